"""A view's charts as real plotly figures, for someone who wants to go on working with them."""

import json
import re

from plotly.graph_objects import Figure

from widgets.hosts.assets import STATIC
from widgets.runtime.markup import Node


def as_figures(tree: Node) -> list[Figure]:
    """In the page, the browser fills in a chart's colours. Here they are those of the book's light theme."""
    colours = _light_colours(lornan=any(node.has_class("lornan") for node in tree.walk()))

    def colour(name: str) -> str:
        return colours[name] if colours[name].startswith("#") else colour(colours[name])

    def figure(chart: Node) -> Figure:
        written = json.dumps(chart.attributes["figure"])
        made = Figure(json.loads(re.sub(r"var\(--(\w+)\)", lambda found: colour(found[1]), written)))
        # The page draws the key itself, beside the chart.
        return made.update_layout(showlegend=len(made.data) > 1, paper_bgcolor=colour("sheet"))

    return [figure(node) for node in tree.walk() if "figure" in node.attributes]


def _light_colours(*, lornan: bool) -> dict[str, str]:
    """Each colour in the style sheet, or the name of the one that it stands for."""
    styles = (STATIC / "theme.css").read_text(encoding="utf-8")
    found = re.findall(
        r"--(\w+): var\(--(?:light, (#\w+)|(\w+)\))", styles if lornan else styles.partition(".lornan")[0]
    )
    return {name: value or other for name, value, other in found}
