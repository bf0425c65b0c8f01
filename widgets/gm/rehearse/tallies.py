"""Charts of a conflict's rehearsals: one, or one from before a change and one from after."""

from collections import Counter
from collections.abc import Callable, Hashable, Mapping, Sequence
from fractions import Fraction
from functools import partial
from typing import Any

from rpgcore.fate.conflict.setup import Conflict
from rpgcore.fate.harm import Severity
from rpgcore.rehearsal import Tally
from rpgcore.sampling import margin_of_error
from rpgcore.text import shorten
from widgets.parts.charts import (
    LONGEST_LABEL,
    Series,
    figures_table,
    finding,
    grouped_bars,
    named_bars,
    under_each,
)
from widgets.runtime.markup import Child, Node, el
from widgets.runtime.wording import Wording


def charts(rehearsed: Sequence[tuple[Conflict, Tally]], w: Wording) -> Child:
    scenes, tallies = [scene for scene, _ in rehearsed], [tally for _, tally in rehearsed]
    names = [w("rehearse.before"), w("rehearse.after")] if tallies[1:] else [w("rehearse.chance")]

    def panel(
        name: str,
        labels: Mapping[Any, str],
        counts: Callable[[Tally], Counter[Any]],
        among: slice = slice(None),
    ) -> Node:
        """Its sentence is about the likeliest of the labels `among`."""
        title = el("h4", w(f"rehearse.{name}.title"))
        if not labels:
            return el(
                "section.finding.slim", title, el("p.note", w(f"rehearse.{name}.none")), key=f"finding:{name}"
            )
        series = [
            _series(one, tally, counts(tally), list(labels))
            for one, tally in zip(names, tallies, strict=True)
        ]
        texts, corner = list(labels.values()), w(f"rehearse.{name}.corner")
        figure = grouped_bars(texts, series, corner) if name == "length" else named_bars(texts, series)
        top = max(range(len(texts))[among], key=series[-1].chances.__getitem__)
        said = w(f"rehearse.{name}.said", what=texts[top], chance=under_each(series, top, w))
        shown = finding(name, figure, said, partial(figures_table, corner, texts, series, w), w)
        return el("section.finding.slim", title, shown, key=f"finding:{name}")

    sides: dict[str | None, str] = {side.id: w.text(side.name) for scene in scenes for side in scene.sides}
    called_off = {None: w("rehearse.called_off")} if any(tally.wins[None] for tally in tallies) else {}
    cast = {one.id: w.text(one.name) for scene in scenes for one in scene.cast}
    lengths = range(1, max(length for tally in tallies for length in tally.lengths) + 1)

    def marked(who: str, mark: str) -> str:
        return f"{shorten(cast[who], LONGEST_LABEL - len(mark) - 2)}: {mark}"

    def exits(tally: Tally) -> Counter[tuple[str, bool]]:
        ways = ((tally.taken_out, False), (tally.conceded, True))
        return Counter({(who, conceded): n for counts, conceded in ways for who, n in counts.items()})

    out = {
        (who, conceded): marked(who, w("rehearse.concedes")) if conceded else cast[who]
        for who in cast
        for conceded in (False, True)
        if not conceded or any(tally.conceded[who] for tally in tallies)
    }
    wounds = {
        (who, severity): marked(who, w(f"severity.{severity.name.lower()}"))
        for who in cast
        for severity in Severity
        if any(tally.consequences[who, severity] for tally in tallies)
    }
    fought = w.listing(dict.fromkeys(w.thousands(tally.fights) for tally in tallies))
    return (
        el(
            "div.findings",
            panel("wins", {**sides, **called_off}, lambda tally: tally.wins, slice(1)),
            panel("length", {n: str(n) for n in lengths}, lambda tally: tally.lengths),
            panel("out", out, exits),
            panel("wounds", wounds, lambda tally: tally.consequences),
        ),
        el("p.note", w("rehearse.error", n=fought)),
    )


def _series(name: str, tally: Tally, counts: Counter[Any], values: Sequence[Hashable]) -> Series:
    shares = [Fraction(counts[value], tally.fights) for value in values]
    return Series(name, shares, [margin_of_error(share, tally.fights) for share in shares])
