"""What lies on the first game's table. Each piece looks as it does at the full tables."""

from collections.abc import Callable, Mapping

from rpgcore.exercises.guided import AnyHistory
from rpgcore.exercises.guided_run import Run
from rpgcore.fate.aspects import Aspect
from rpgcore.fate.board import Board
from rpgcore.fate.characters import Approach, Character
from rpgcore.fate.conflict import state as conflict
from rpgcore.fate.contest import state as contest
from rpgcore.fate.rolls import Roll
from rpgcore.game import Game
from widgets.fate.conflict.sketch import area, sketch, standing_token
from widgets.fate.contest.victories import victories
from widgets.fate.pieces import bonus_in_words, dice, fate_points, index_card
from widgets.parts.controls import button
from widgets.parts.drafts import Embedding
from widgets.parts.pictures import portrait, with_icon
from widgets.runtime.markup import Child, Node, el
from widgets.runtime.view import Context
from widgets.runtime.wording import Wording, signed


def progress(run: Run, w: Wording, is_news: bool) -> Node:
    """The scenes and, with arranged dice, a mark for each thing to do in them."""

    def marks(at: int) -> Node:
        done = [run.has_done(at, goal) for goal in run.game.acts[at].goals]
        pips = (el("span.pip.filled" if one else "span.pip") for one in done)
        return el("span.pips", pips, role="img", aria_label=w("first.progress", done=sum(done), of=len(done)))

    acts = (
        el(
            "li",
            w.text(act.name),
            marks(at) if run.arranged else None,
            aria_current=at == run.at and not run.is_over and "step",
        )
        for at, act in enumerate(run.game.acts)
    )
    return el("ol.acts-strip", acts, data_news=is_news)


def rated(who: Character, approach: Approach, w: Wording) -> str:
    return f"{w(f'approach.{approach}')}\N{NO-BREAK SPACE}{signed(who.rating(approach))}"


def approaches(who: Character, chosen: Approach | None, w: Wording) -> Node:
    ranked = sorted(Approach, key=lambda one: -who.rating(one))
    return el(
        "ul.approach-row",
        (
            el("li", with_icon(one, rated(who, one, w)), aria_current=one is chosen and "true")
            for one in ranked
        ),
    )


def aspect_card(aspect: Aspect, state: Board, hero: str, w: Wording, *more: Child) -> Node:
    """Given more to say, that takes the place of its free invocations."""
    ours = state.side_of(hero)
    free = (
        el(
            "span.card-free",
            el("span.token.free"),
            w("fate.free" if side == ours else "first.theirs", n=count),
        )
        for side, count in aspect.free.items()
    )
    kind = w(f"first.kind.{aspect.kind}")
    return index_card(kind, w.text(aspect.name), more or free, style=aspect.kind)


def harm_tracks(history: AnyHistory, who: str, context: Context) -> Node | None:
    # The first roll shouldn't wait for the conflict's table to be imported.
    from widgets.fate.cast import tracks
    from widgets.fate.conflict import conflict_layout

    table = conflict_layout.table(context, Game(history), Embedding(guided=True))
    return tracks(table, table.state.fighter(who))


def hero_sheet(run: Run, context: Context) -> Node | None:
    """It grows as its parts are explained."""
    if not run.knows("approaches"):
        return None
    w, state, hero = context.w, run.position.state, run.game.hero
    who, in_play = state.character(hero), state.aspects if run.knows("aspects") else ()

    def cards(own: bool) -> Node | None:
        fitting = [one for one in in_play if (one.owner == hero if own else _is_in_scene(one, hero))]
        return el("div.cards", (aspect_card(one, state, hero, w) for one in fitting)) if fitting else None

    name = el("h4.label.portrayed", portrait(who, w), w("first.sheet", who=who.name))
    return el(
        "div.stack.hero",
        el("div.told-head", name, fate_points(state.purse(hero), w) if in_play else None),
        approaches(who, None, w),
        harm_tracks(run.history, hero, context)
        if isinstance(state, conflict.State) and run.knows("harm")
        else None,
        cards(True),
        (el("h4.label", w("first.in_scene")), scene) if (scene := cards(False)) else None,
    )


def _is_in_scene(aspect: Aspect, hero: str) -> bool:
    return aspect.owner != hero and not aspect.on_sheet


def rivals(run: Run, rolls: Mapping[str, Roll], w: Wording) -> Node:
    """A row for each side of a contest or of an attack, with its dice once they are rolled."""
    state = run.position.state

    def row(who: Character) -> Node:
        won = victories(state.scores[who.id], w) if isinstance(state, contest.State) else None
        side = el("div.side", None if rolls else portrait(who, w), el("b", w.text(who.name)), won)
        if (roll := rolls.get(who.id)) is None:
            return el("li", side)
        is_ahead = all(roll.total > other.total for other in rolls.values() if other is not roll)
        rolled = el(
            "div.doing",
            dice(roll.faces, run.history.throws, w),
            el("span.bonuses", el("small", bonus_in_words(roll, w))),
            el("b.total", signed(roll.total)),
        )
        return el("li.leading" if is_ahead else "li", side, rolled)

    return el("ol.scoreboard" if rolls else "ol.scoreboard.waiting", map(row, state.cast))


def zone_map(state: conflict.State, going: Mapping[str, Callable[[], None]], hero: str, w: Wording) -> Node:
    """`going` has the zones that can be tapped."""
    areas = []
    for zone in state.zones:
        pawns = [standing_token(state, one, w) for one in state.standing if state.where(one.id) == zone.id]
        name = el("b", w.text(zone.name))
        if zone.id in going:
            label = name, " ", el("small", w("map.price.free"))
            head = button(f"zone:{zone.id}", label, going[zone.id], style="zone-name", is_move=True)
            areas.append(area(zone, "free", head, pawns, w))
        else:
            areas.append(
                area(zone, "here" * (state.where(hero) == zone.id), el("div.zone-name", name), pawns, w)
            )
    return sketch(state, areas, w)
