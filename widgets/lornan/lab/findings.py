"""The lab's charts. Each shows its figures once they are counted, and a progress bar until then."""

from collections.abc import Callable, Hashable, Sequence
from functools import partial
from operator import itemgetter
from string import ascii_uppercase
from typing import Any, TypeVar

from rpgcore.lornan import odds
from rpgcore.lornan.odds import Odds
from rpgcore.lornan.passages import Block
from rpgcore.lornan.pools import POINTS_PER_DIE, RATINGS, next_die_at
from widgets.lornan.lab.experiments import Bench
from widgets.lornan.pieces import block_name
from widgets.parts.charts import Figure, Series, figures_table, finding, grouped_bars, staircases, under_each
from widgets.parts.controls import progress
from widgets.runtime.jobs import Job, Jobs
from widgets.runtime.markup import Child, Node, el
from widgets.runtime.wording import Wording

T = TypeVar("T", bound=Hashable)
# For each point of the Intent chart, which has many.
CURVE_SAMPLES = 2_000


def side_name(at: int, w: Wording) -> str:
    return w("lab.side", letter=ascii_uppercase[at])


class Findings:
    def __init__(self, bench: Bench, jobs: Jobs, w: Wording) -> None:
        self.bench, self.jobs, self.w = bench, jobs, w
        self.names = [w("lab.reading", n=at + 1) for at in range(len(bench.readings))]
        self.sides = range(len(bench.sides))
        self.results = [jobs.ask(odds.results, bench.pools(one), one.counting) for one in bench.readings]

    def charts(self) -> list[Node]:
        return [
            self._panel("block", self.results, self._blocks),
            self._panel("wins", self.results, self._winners),
            self._panel("successes", self.results, self._successes),
            self._luck(),
            self._intents(),
        ]

    def in_brief(self) -> Node:
        """The main figures, small enough to stay on screen beside whichever control is being moved."""
        w = self.w

        def figure(name: str, part: int, value: Any) -> Node:  # noqa: ANN401 (that part of a result)
            found = (job.result and job.result.by(itemgetter(part)) for job in self.results)
            shown = (
                el("b", el(f"span.swatch.s{at}"), w.chance(one.of(value), one.error(value)) if one else "…")
                for at, one in enumerate(found)
            )
            return el("div", el("small", w(f"lab.brief.{name}")), shown)

        figures = figure("wins", 0, 0), figure("successes", 1, 1), figure("block", 2, Block.INTENT)
        return el("div.in-brief", figures, aria_hidden="true")

    def _panel(self, name: str, jobs: Sequence[Job[Any]], draw: Callable[[list[Any]], Child]) -> Node:
        w = self.w
        if waiting := any(job.result is None for job in jobs):
            body: Child = progress(w("lab.working"), sum(job.progress for job in jobs) / len(jobs))
        else:
            body = draw([job.result for job in jobs])
        title = el("h4", w(f"lab.{name}.title"))
        return el(f"section.finding.{name}", title, body, key=f"finding:{name}", aria_busy=waiting and "true")

    def _series(self, found: Sequence[Odds[T]], values: Sequence[T]) -> list[Series]:
        return [
            Series(name, [one.of(value) for value in values], [one.error(value) for value in values])
            for name, one in zip(self.names, found, strict=True)
        ]

    def _figures(self, series: Sequence[Series], at: int) -> str:
        return under_each(series, at, self.w)

    def _shown(
        self, name: str, figure: Figure, labels: Sequence[str], series: Sequence[Series], said: str
    ) -> Child:
        w = self.w
        numbers = partial(figures_table, w(f"lab.{name}.corner"), labels, series, w)
        return finding(name, figure, said, numbers, w)

    def _blocks(self, found: list[Odds[odds.Result]]) -> Child:
        w = self.w
        values: list[Block | None] = [*Block, None]
        labels = [block_name(block, w) for block in values]
        series = self._series([one.by(lambda result: result[2]) for one in found], values)
        said = w("lab.block.said", chance=self._figures(series, values.index(Block.INTENT)))
        return self._shown("block", grouped_bars(labels, series, ""), labels, series, said)

    def _winners(self, found: list[Odds[odds.Result]]) -> Child:
        w = self.w
        winners = [one.by(lambda result: result[0]) for one in found]
        series = self._series(winners, [*self.sides, None])
        earning = [
            odds.scale_odds(one, 0, reading)
            for one, reading in zip(winners, self.bench.readings, strict=True)
        ]
        scales = self._series(earning, [True])
        said = w("lab.wins.said", chance=self._figures(series, 0))
        if not all(reading.earns_a_scale(won=False) for reading in self.bench.readings):
            said += " " + w("lab.wins.scale", chance=self._figures(scales, 0))
        labels = [*(side_name(at, w) for at in self.sides), w("lornan.stalemate")]
        ticks = [*ascii_uppercase[: len(self.sides)], w("lornan.stalemate")]
        return self._shown("wins", grouped_bars(ticks, series, ""), labels, series, said)

    def _successes(self, found: list[Odds[odds.Result]]) -> Child:
        w = self.w
        counts = [one.by(lambda result: result[1]) for one in found]
        values = range(1, max(pool.most_dice for pool in self.bench.pools(self.bench.readings[0])) + 1)
        labels, series = list(map(str, values)), self._series(counts, values)
        said = w("lab.successes.said", chance=self._figures(series, 0))
        return self._shown(
            "successes", grouped_bars(labels, series, w("lab.successes.corner")), labels, series, said
        )

    def _luck(self) -> Node:
        w, pools = self.w, [self.bench.pools(reading) for reading in self.bench.readings]

        def draw(found: list[Odds[bool]]) -> Child:
            series = [
                Series(
                    name,
                    [*(pool.luck_odds for pool in own), one.of(True)],
                    [*[0] * len(own), one.error(True)],
                )
                for name, own, one in zip(self.names, pools, found, strict=True)
            ]
            letters = ascii_uppercase[: len(self.sides)]
            labels = [*(w("lab.luck.of", letter=letter) for letter in letters), w("lab.luck.elision")]
            ticks = labels if len(letters) <= 3 else [*(f"★{letter}" for letter in letters), labels[-1]]
            said = w("lab.luck.said", luck=self._figures(series, 0), elision=self._figures(series, -1))
            return self._shown("luck", grouped_bars(ticks, series, ""), labels, series, said)

        return self._panel("luck", [self.jobs.ask(odds.elisions, own) for own in pools], draw)

    def _intents(self) -> Node:
        w, bench, first = self.w, self.bench, self.bench.sides[0]
        benches = [bench.with_side(0, first._replace(rating=rating)) for rating in RATINGS]
        jobs = [
            self.jobs.ask(odds.winners, one.pools(reading), reading.counting, CURVE_SAMPLES)
            for reading in bench.readings
            for one in benches
        ]

        def draw(found: list[Odds[int | None]]) -> Child:
            curves = (found[at : at + len(RATINGS)] for at in range(0, len(found), len(RATINGS)))
            series = [
                Series(name, [one.of(0) for one in curve], [one.error(0) for one in curve])
                for name, curve in zip(self.names, curves, strict=True)
            ]
            figure = staircases(RATINGS, series, POINTS_PER_DIE, first.rating, w("lab.intents.corner"))
            jump = next_die_at(first.rating)
            before, after = (self._figures(series, RATINGS.index(rating)) for rating in (jump - 1, jump))
            said = w("lab.intents.said", low=jump - 1, high=jump, before=before, after=after)
            return self._shown("intents", figure, list(map(str, RATINGS)), series, said)

        return self._panel("intents", jobs, draw)
