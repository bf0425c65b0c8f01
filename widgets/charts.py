"""Plotly figures, written as plain JSON, so that no kernel has to import plotly."""

from collections.abc import Sequence
from fractions import Fraction
from html import escape
from typing import Any

from widgets.markup import Node, el
from widgets.wording import percent

Figure = dict[str, Any]

_LAYOUT = {
    "height": 220,
    "font": {"color": "var(--ink)", "size": 15},
    "paper_bgcolor": "rgba(0,0,0,0)",
    "plot_bgcolor": "rgba(0,0,0,0)",
    "showlegend": False,
}
# Plotly's name for each marker, and the character that stands for it in a key.
_SYMBOLS = (
    ("circle", "●"), ("square", "■"), ("diamond", "◆"), ("triangle-up", "▲"),
    ("circle-open", "○"), ("square-open", "□"), ("diamond-open", "◇"), ("triangle-down", "▼"),
)  # fmt: skip


def odds_bars(
    labels: Sequence[str], chances: Sequence[Fraction], colours: Sequence[str], axis: str
) -> Figure:
    """One bar for each label. Colours are CSS variables, which the browser fills in for light or dark."""
    bars = {
        "type": "bar",
        "x": list(range(len(labels))),
        "y": [float(chance) for chance in chances],
        # Plotly reads its labels as HTML.
        "text": [escape(percent(chance)) for chance in chances],
        "textposition": "outside",
        "constraintext": "none",
        "cliponaxis": False,
        "marker": {"color": [f"var(--{colour})" for colour in colours], "cornerradius": 3},
    }
    ticks = {"tickvals": bars["x"], "ticktext": [escape(label) for label in labels], "tickangle": 0}
    layout = {
        **_LAYOUT,
        "margin": {"l": 4, "r": 4, "t": 26, "b": 50},
        "bargap": 0.18,
        "xaxis": {**_axis(axis), **ticks, "range": [-0.5, len(labels) - 0.5]},
        "yaxis": {"visible": False, "range": [0, float(max(chances)) * 1.15]},
    }
    return {"data": [bars], "layout": layout}


def odds_lines(odds: Sequence[Sequence[Fraction]], axis: str) -> Figure:
    """One line for each side, through each moment's odds. `series_mark` draws its key."""
    lines = [
        {
            "type": "scatter",
            "x": list(range(len(odds))),
            "y": [float(chance) for chance in chances],
            "mode": "lines+markers",
            "cliponaxis": False,
            "line": {"color": f"var(--series{at})", "width": 2},
            "marker": {"symbol": _SYMBOLS[at][0], "size": 9},
        }
        for at, chances in enumerate(zip(*odds, strict=True))
    ]
    last = max(len(odds) - 1, 4)
    across = {**_axis(axis), "range": [-0.3, last + 0.3], "dtick": last // 10 + 1, "showgrid": False}
    up = {"range": [0, 1], "tickformat": ".0%", "dtick": 0.25, "gridcolor": "var(--line)", "zeroline": False}
    margin = {"l": 44, "r": 8, "t": 12, "b": 50}
    return {"data": lines, "layout": {**_LAYOUT, "margin": margin, "xaxis": across, "yaxis": up}}


def series_mark(at: int) -> Node:
    return el("span.series-mark", _SYMBOLS[at][1], style=f"color:var(--series{at})", aria_hidden="true")


def _axis(title: str) -> Figure:
    name = {"text": escape(title), "font": {"color": "var(--faint)", "size": 15}}
    return {"title": name, "showline": True, "linecolor": "var(--line)", "zeroline": False}


def with_mark(figure: Figure, bar: int, label: str) -> Figure:
    """A labelled band behind one bar."""
    place = {"xref": "x", "yref": "paper"}
    band = {"type": "rect", "x0": bar - 0.5, "x1": bar + 0.5, "y0": 0, "y1": 1, "layer": "below"}
    name = {"x": bar, "y": 1, "text": escape(label), "showarrow": False, "yanchor": "bottom"}
    marks = {
        "shapes": [{**band, **place, "fillcolor": "var(--wash)", "line": {"width": 0}}],
        "annotations": [{**name, **place}],
    }
    return {**figure, "layout": {**figure["layout"], **marks}}


def chart(figure: Figure, labels: Sequence[str], chances: Sequence[Fraction], title: str) -> Node:
    """The figure, with the same numbers as text for whoever can't see it."""
    figures = "; ".join(f"{label}: {percent(chance)}" for label, chance in zip(labels, chances, strict=True))
    return el("div.chart", figure=figure, role="img", aria_label=f"{title}. {figures}")
