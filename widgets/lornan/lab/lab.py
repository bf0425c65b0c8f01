"""Lays out the lab: its experiments, its controls and its charts."""

from rpgcore.lornan import odds
from rpgcore.lornan.pools import RATINGS, SIDES, Pool
from rpgcore.lornan.variants import Modifiers, Reading
from widgets.lornan.lab.experiments import EXPERIMENTS, Bench, Contender
from widgets.lornan.lab.findings import CURVE_SAMPLES, Findings, side_name
from widgets.lornan.pieces import pool_in_words
from widgets.lornan.switches import modifier_dial, summary, switches
from widgets.parts.charts import announced
from widgets.parts.controls import button, choice, fold, slider, toggle
from widgets.runtime.markup import Child, Node, el
from widgets.runtime.notices import Notice
from widgets.runtime.view import Context, View


class LabView(View[Bench]):
    accent = "lornan"

    def __init__(self, context: Context) -> None:
        super().__init__(context, EXPERIMENTS["even"])

    def draw(self) -> Child:
        w, bench = self.w, self.draft
        tried = next((name for name, one in EXPERIMENTS.items() if one == bench._replace(spare=None)), None)
        experiments = ((name, w(f"lab.try.{name}")) for name in EXPERIMENTS)
        compare = toggle("compare", w("lab.compare"), len(bench.readings) > 1, self._compare)
        findings = Findings(bench, self.context.jobs, w)
        exact = len(bench.sides) == SIDES[0]
        method = (
            w("lab.exact")
            if exact
            else w("lab.sampled_lab", n=w.thousands(odds.SAMPLES), curve=w.thousands(CURVE_SAMPLES))
        )
        return el(
            "div.sheet.wide.stack.lab",
            el("h3", w("lab.title")),
            choice("try", w("lab.try.title"), experiments, tried, self._try, style="small"),
            el(
                "div.stack.bench",
                el("div.contenders", map(self._side, range(len(bench.sides)))),
                el("div.actions", self._more_and_fewer(), compare),
                el("div.two-sides", map(self._reading, range(len(bench.readings)))),
                findings.in_brief(),
            ),
            announced(el("div.findings", findings.charts())),
            el("p.note", method),
        )

    def _try(self, name: str) -> None:
        before, self.draft = self.draft, EXPERIMENTS[name]
        if before not in EXPERIMENTS.values():
            offer = self.w("table.undo"), lambda: self.choose(before)
            self.notify(Notice(self.w("lab.replaced"), "info", offer=offer))

    def _compare(self, on: bool) -> None:
        first = self.draft.readings[0]
        other = self.draft.spare or first.but(die=6 if first.die != 6 else 20)
        spare = None if on else self.draft.readings[-1]
        self.draft = self.draft._replace(readings=(first, other) if on else (first,), spare=spare)

    def _more_and_fewer(self) -> Child:
        def resize(name: str, sides: tuple[Contender, ...]) -> Node:
            def press() -> None:
                self.draft = self.draft._replace(sides=sides)

            return button(f"sides:{name}", self.w(f"lab.{name}"), press, enabled=len(sides) in SIDES)

        sides = self.draft.sides
        return resize("more", (*sides, sides[-1])), resize("fewer", sides[:-1])

    def _side(self, at: int) -> Node:
        w, bench = self.w, self.draft
        side, name = bench.sides[at], side_name(at, w)

        def change(**changes: int) -> None:
            self.draft = bench.with_side(at, side._replace(**changes))

        pools = dict.fromkeys(pool_in_words(bench.pools(one)[at], w) for one in bench.readings)
        typing = [one for one in bench.readings if one.modifiers is Modifiers.TYPED]
        dials = (
            modifier_dial(
                f"modifier:{at}",
                w("lornan.modifier_of", who=name),
                Pool.of(side.rating, one, side.typed).modifier,
                lambda typed: change(typed=typed),
                w,
            )
            for one in typing[:1]
        )
        label = w("lab.intent_of", side=name)
        rating = slider(f"intent:{at}", label, side.rating, RATINGS, lambda to: change(rating=to), w)
        return el("div.party-card", rating, dials, el("p.note", " / ".join(pools)), key=f"side:{at}")

    def _reading(self, at: int) -> Node:
        w, bench = self.w, self.draft
        reading = bench.readings[at]

        def change(to: Reading) -> None:
            if to.modifiers is Modifiers.TYPED:
                # From now on a modifier stays put when its Intent moves.
                pools = bench.pools(to)
                sides = (
                    side._replace(typed=pool.modifier) for side, pool in zip(bench.sides, pools, strict=True)
                )
                self.draft = bench._replace(sides=tuple(sides))
            self.draft = self.draft.with_reading(at, to)

        title = el(f"span.swatch.s{at}"), w("lab.reading", n=at + 1), " ", el("small", summary(reading, w))

        def controls() -> Child:
            return switches(f"reading:{at}", reading, change, w), el("p.note", w("lab.order_note"))

        return el("div.folds", fold(f"reading:{at}", title, controls))
