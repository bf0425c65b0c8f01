"""Plotly figures, written as plain JSON, so that no kernel has to import plotly."""

import html
from collections.abc import Callable, Iterable, Sequence
from fractions import Fraction
from typing import Any, NamedTuple

from rpgcore.text import shorten
from widgets.parts.controls import fold
from widgets.runtime.markup import Child, Node, el
from widgets.runtime.wording import Wording, percent

Figure = dict[str, Any]

_LAYOUT = {
    "height": 220,
    "font": {"color": "var(--ink)", "size": 15},
    "paper_bgcolor": "rgba(0,0,0,0)",
    "plot_bgcolor": "rgba(0,0,0,0)",
    "showlegend": False,
}
LONGEST_LABEL = 24
_MARGIN = {"l": 44, "r": 8, "t": 12, "b": 50}
_PERCENT = {"tickformat": ".0%", "gridcolor": "var(--line)", "zeroline": False}
_HATCHED = {"shape": "/", "fillmode": "overlay", "fgcolor": "var(--sheet)", "size": 6, "solidity": 0.3}
# Plotly's name for each marker, and the character that stands for it in a key.
_SYMBOLS = (
    ("circle", "●"), ("square", "■"), ("diamond", "◆"), ("triangle-up", "▲"),
    ("circle-open", "○"), ("square-open", "□"), ("diamond-open", "◇"), ("triangle-down", "▼"),
)  # fmt: skip


class Series(NamedTuple):
    name: str
    chances: Sequence[Fraction]
    # All zero when the chances are exact.
    errors: Sequence[float]


def odds_bars(
    labels: Sequence[str], chances: Sequence[Fraction], colours: Sequence[str], axis: str
) -> Figure:
    """One bar for each label. Colours are CSS variables, which the browser fills in for light or dark."""
    bars = {
        "type": "bar",
        "x": list(range(len(labels))),
        "y": [float(chance) for chance in chances],
        "text": [_text(percent(chance)) for chance in chances],
        "textposition": "outside",
        "constraintext": "none",
        "cliponaxis": False,
        "marker": {"color": [f"var(--{colour})" for colour in colours], "cornerradius": 3},
    }
    ticks = {"tickvals": bars["x"], "ticktext": [_text(label) for label in labels], "tickangle": 0}
    layout = {
        **_LAYOUT,
        "margin": {"l": 4, "r": 4, "t": 26, "b": 50},
        "bargap": 0.18,
        "xaxis": {**_axis(axis), **ticks, "range": [-0.5, len(labels) - 0.5]},
        "yaxis": {"visible": False, "range": [0, float(max(chances)) * 1.15]},
    }
    return {"data": [bars], "layout": layout}


def odds_lines(names: Sequence[str], odds: Sequence[Sequence[Fraction]], axis: str, first: int = 0) -> Figure:
    """One line for each side, through each moment's odds. `series_mark` draws its key."""
    lines = [
        {
            "type": "scatter",
            "name": _text(names[at]),
            "x": list(range(first, first + len(odds))),
            "y": [float(chance) for chance in chances],
            "mode": "lines+markers",
            "cliponaxis": False,
            "line": {"color": f"var(--series{at})", "width": 2},
            "marker": {"symbol": _SYMBOLS[at][0], "size": 9},
        }
        for at, chances in enumerate(zip(*odds, strict=True))
    ]
    last = max(len(odds) - 1, 4)
    across = {
        **_axis(axis),
        "range": [first - 0.3, first + last + 0.3],
        "dtick": last // 10 + 1,
        "showgrid": False,
    }
    up = {**_PERCENT, "range": [0, 1], "dtick": 0.25}
    return {"data": lines, "layout": {**_LAYOUT, "margin": _MARGIN, "xaxis": across, "yaxis": up}}


def grouped_bars(labels: Sequence[str], series: Sequence[Series], axis: str) -> Figure:
    """A bar for each label in each series. The second series is hatched as well as coloured."""
    bars = [
        {
            "type": "bar",
            "name": _text(one.name),
            "x": list(range(len(labels))),
            "y": [float(chance) for chance in one.chances],
            "error_y": _error_bars(one),
            "marker": {"color": f"var(--series{at})", "cornerradius": 3, "pattern": _HATCHED if at else {}},
        }
        for at, one in enumerate(series)
    ]
    ticks = {"tickvals": list(range(len(labels))), "ticktext": [_text(label) for label in labels]}
    across = {**_axis(axis), **ticks, "range": [-0.5, len(labels) - 0.5], "automargin": True}
    up = {**_PERCENT, "rangemode": "tozero", "nticks": 5}
    margin = {**_MARGIN, "b": 50 if axis else 28}
    return {
        "data": bars,
        "layout": {**_LAYOUT, "margin": margin, "bargap": 0.25, "xaxis": across, "yaxis": up},
    }


def staircases(values: Sequence[int], series: Sequence[Series], step: int, mark: int, axis: str) -> Figure:
    """Chances that change in steps, with a grid line at every `step` and a dot at `mark`."""
    lines = [
        {
            "type": "scatter",
            "name": _text(one.name),
            "x": list(values),
            "y": [float(chance) for chance in one.chances],
            "error_y": _error_bars(one),
            "mode": "lines+markers",
            "cliponaxis": False,
            "line": {"color": f"var(--series{at})", "shape": "hv", "dash": "dot" if at else "solid"},
            "marker": {"symbol": _SYMBOLS[at][0], "size": [12 * (x == mark) for x in values], "opacity": 1},
        }
        for at, one in enumerate(series)
    ]
    ends = [values[0] - 0.5, values[-1] + 0.5]
    across = {**_axis(axis), "range": ends, "dtick": step, "tickangle": 0, "gridcolor": "var(--line)"}
    up = {**_PERCENT, "range": [0, 1], "dtick": 0.25}
    return {"data": lines, "layout": {**_LAYOUT, "margin": _MARGIN, "xaxis": across, "yaxis": up}}


def named_bars(labels: Sequence[str], series: Sequence[Series]) -> Figure:
    """As `grouped_bars`, but lying down, which leaves room for names."""
    figure = grouped_bars([shorten(label, LONGEST_LABEL) for label in labels], series, "")
    bars = [
        {**one, "orientation": "h", "x": one["y"], "y": one["x"], "error_x": one["error_y"], "error_y": {}}
        for one in figure["data"]
    ]
    layout = figure["layout"]
    names = {**layout["xaxis"], "range": layout["xaxis"]["range"][::-1], "ticklabelstandoff": 6}
    height = 44 + len(labels) * (14 + 16 * len(series))
    across = {**layout["yaxis"], "tickangle": 0}
    return {"data": bars, "layout": {**layout, "xaxis": across, "yaxis": names, "height": height}}


def _text(label: str) -> str:
    """Plotly reads a label as HTML, and `chart.js` would take one like var(--ink) for a colour."""
    return html.escape(label, quote=False).replace("var(", "var&#40;")


def _error_bars(series: Series) -> Figure:
    pairs = list(zip(map(float, series.chances), series.errors, strict=True))
    return {
        "type": "data",
        "symmetric": False,
        "array": [min(error, 1 - chance) for chance, error in pairs],
        "arrayminus": [min(error, chance) for chance, error in pairs],
        "color": "var(--ink)",
        "thickness": 1,
        "width": 2,
        "visible": any(series.errors),
    }


def series_mark(at: int) -> Node:
    return el("span.series-mark", _SYMBOLS[at][1], style=f"color:var(--series{at})", aria_hidden="true")


def _axis(title: str) -> Figure:
    name = {"text": _text(title), "font": {"color": "var(--faint)", "size": 15}}
    return {"title": name, "showline": True, "linecolor": "var(--line)", "zeroline": False}


def with_mark(figure: Figure, bar: int, label: str) -> Figure:
    """A labelled band behind one bar."""
    place = {"xref": "x", "yref": "paper"}
    band = {"type": "rect", "x0": bar - 0.5, "x1": bar + 0.5, "y0": 0, "y1": 1, "layer": "below"}
    name = {"x": bar, "y": 1, "text": _text(label), "showarrow": False, "yanchor": "bottom"}
    marks = {
        "shapes": [{**band, **place, "fillcolor": "var(--wash)", "line": {"width": 0}}],
        "annotations": [{**name, **place}],
    }
    return {**figure, "layout": {**figure["layout"], **marks}}


def chart(figure: Figure, labels: Sequence[str], chances: Sequence[Fraction], title: str) -> Node:
    """The figure, with the same numbers as text for whoever can't see it."""
    figures = "; ".join(f"{label}: {percent(chance)}" for label, chance in zip(labels, chances, strict=True))
    return el("div.chart", figure=figure, role="img", aria_label=f"{title}. {figures}")


def figures_table(corner: str, labels: Sequence[str], series: Sequence[Series], w: Wording) -> Node:
    """A chart's numbers, with a row for each label."""
    head = el("tr", el("th", corner, scope="col"), (el("th", one.name, scope="col") for one in series))
    rows = (
        el(
            "tr",
            el("th", label, scope="row"),
            (el("td", w.chance(one.chances[at], one.errors[at])) for one in series),
        )
        for at, label in enumerate(labels)
    )
    return el("table.numbers", el("thead", head), el("tbody", rows))


def finding(key: str, figure: Figure, said: str, numbers: Callable[[], Node], w: Wording) -> Child:
    """A chart, what it shows in a sentence, and all its numbers folded away."""
    height = f"height:{figure['layout']['height']}px"
    names = [html.unescape(trace["name"]) for trace in figure["data"]]
    swatches = (el("span", el(f"span.swatch.s{at}"), name) for at, name in enumerate(names))
    return (
        el("p.chart-key", swatches) if names[1:] else None,
        el("div.chart", figure=figure, role="img", aria_label=said, style=height),
        el("p.note.headline", said),
        fold(f"figures:{key}", w("lab.figures"), numbers),
    )


def announced(findings: Node) -> Child:
    """Has a screen reader say their headlines, once the last is ready."""

    def of_class(name: str) -> list[Node]:
        return [node for node in findings.walk() if node.has_class(name)]

    headlines = [] if of_class("working") else of_class("headline")
    return findings, el("p.spoken", ((*node.children, " ") for node in headlines), role="status")


def under_each(series: Sequence[Series], at: int, w: Wording) -> str:
    """One figure from each series, or just once if they agree."""
    figures = [w.chance(one.chances[at], one.errors[at]) for one in series]
    named = (f"{figure} ({one.name.lower()})" for figure, one in zip(figures, series, strict=True))
    return figures[0] if len(set(figures)) == 1 else w.listing(named)


def meters(rows: Iterable[tuple[str, Fraction, float]], w: Wording) -> Node:
    """Each name with its chance and error, over a plain bar."""
    return el(
        "ul.meters",
        (
            el(
                "li",
                el("span", name),
                el("b", w.chance(chance, error)),
                el("span.meter", style=f"--share:{float(chance):.4f}"),
            )
            for name, chance, error in rows
        ),
    )
