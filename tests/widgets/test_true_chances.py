"""Each chance on show is that of the position on the table, found here by trying every throw."""

import re
from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import product
from math import prod
from random import Random

import pytest

from book import example
from rpgcore import lornan
from rpgcore.fate.actions import Outcome
from rpgcore.fate.contest.autoplay import suggest
from rpgcore.fate.contest.moves import Accept
from tests.lornan_oracles import final_pools
from tests.storm import faces
from tests.widgets.editing import editor
from tests.widgets.reader import Reader, nodes, text
from tests.widgets.wandering import EXAMPLES, anything, runs, table
from widgets.runtime.wording import Wording, percent

EN = Wording("en")
TOTALS = Counter(map(sum, product((-1, 0, 1), repeat=4)))
# These lead away from the game, or to a view in which some chances aren't shown.
ELSEWHERE = ("keep", "send", "aside", "notice", "view:", "real-dice", "again", "conceding", "concede")


def of_kind(*kinds):
    return [one for one in EXAMPLES if one.kind in kinds]


def throws(sides):
    """Each side's total on the dice, and the chance of that."""
    for totals in product(TOTALS, repeat=sides):
        yield totals, Fraction(prod(TOTALS[one] for one in totals), 81**sides)


def percents(said):
    """An exact fraction of 81 may run straight into the next figure."""
    return re.findall(r"[<>]?[\d.]+%", said.replace("/81", " "))


def rolls_of(scene, state, move):
    """Every way that this move could fall: the roll as the referee judges it, and its chance."""
    for totals, chance in throws(move.throws):
        after, _ = scene.play(state, move.with_dice([faces(one) for one in totals]))
        held = getattr(after, "pending", None) or getattr(after, "clash", None)
        yield (held or getattr(after, "preparing", None) or after.last).roll, chance


def outcomes_of(scene, state, move):
    odds = dict.fromkeys(Outcome, Fraction())
    for roll, chance in rolls_of(scene, state, move):
        odds[roll.outcome] += chance
    return odds


def opposable(scene):
    """Someone rolls against the first stage of a challenge that has a cast to spare."""
    if scene.kind != "challenge" or not (scene.stages and scene.cast[2:]):
        return scene
    return scene.but(stages=(scene.stages[0].but(against=scene.cast[-1].id), *scene.stages[1:]))


ROLLED = [one for one in of_kind("challenge", "conflict", "overcome") if one.id != "lesson-compels"]


@pytest.mark.parametrize(("scene", "seed"), runs(ROLLED, ["storm-ship", "duel"]))
def test_the_odds_beside_a_roll_are_those_of_the_roll_that_its_button_makes(scene, seed):
    chance, reader, checked = Random(f"{scene.id}{seed}"), Reader(table(opposable(scene).but(seed=seed))), 0
    game = reader.widget.game
    while checked < 6:
        for _ in range(chance.randint(0, 4)):
            anything(reader, chance, ELSEWHERE)[1](reader)
        planned = percents(reader.read("figures"))
        if planned and "act" in reader.controls:
            # In a conflict the action is declared first, and the same odds must hold for its dice.
            assert percents(reader.press("act", means="A stone").read("figures")) == planned
        if "roll" not in reader.controls:
            reader.press(reader.main_key if reader.find("primary") else "again")
            continue
        state, shown, notes = game.state, percents(reader.read("figures")), reader.read("desk")
        move = reader.press("roll").widget.game.moves[-1]
        assert shown == list(map(percent, outcomes_of(game.history.setup, state, move).values()))
        if move.move == "throw" and state.clash.act.deed == "attack":
            bears = state.can_absorb(state.clash.defender)
            fatal = sum(odds for roll, odds in rolls_of(scene, state, move) if roll.shifts > bears)
            assert percents(notes)[4:] == [percent(Fraction(fatal))]
        checked += 1


def chance_done(view, task):
    state, pending = view.state, view.state.pending
    if task.result:
        return Fraction(task.result.effect != "failure")
    if pending and (pending.act.stage, pending.act.aim) == (task.stage.id, "overcome"):
        return Fraction(pending.roll.total >= pending.roll.opposition)
    ready = state.with_task(task.but(stage=task.stage.but(hidden=False))).but(pending=None)
    return 1 - outcomes_of(view.setup, ready, view.plan_for(task))["fail"]


WHOLE = [one for one in of_kind("challenge") if not one.is_lesson]


@pytest.mark.parametrize(("scene", "seed"), runs(WHOLE, ["first-storm"]))
def test_a_challenges_cards_and_its_tally_count_the_dice_on_the_table(scene, seed):
    chance, reader, mid_roll = Random(f"{scene.id}{seed}"), Reader(table(opposable(scene).but(seed=seed))), 0
    for _ in range(40):
        anything(reader, chance, ELSEWHERE)[1](reader)
        view, state = reader.view, reader.view.state
        if state.ended:
            continue
        each = [chance_done(view, task) for task in state.standing]
        for task, done, card in zip(state.standing, each, reader.find("stage-status"), strict=True):
            is_rolled = task.result or (state.pending and state.pending.act.stage == task.stage.id)
            assert percents(text(card)) == ([] if is_rolled else [percent(done)])
        tally = [Fraction()] * (len(each) + 1)
        for results in product((0, 1), repeat=len(each)):
            tally[sum(results)] += prod(
                p if is_done else 1 - p for p, is_done in zip(each, results, strict=True)
            )
        assert percents(reader.find("chart")[0][1]["aria-label"]) == list(map(percent, tally))
        mid_roll += bool(state.pending)
    assert mid_roll


@cache
def exchanges(bonuses):
    """Who scores, and how much. A side that has forfeited has None for its bonus."""
    rolling, results = [at for at, one in enumerate(bonuses) if one is not None], Counter()
    for dice, chance in throws(len(rolling)):
        totals = sorted(
            ((one + bonuses[at], at) for one, at in zip(dice, rolling, strict=True)), reverse=True
        )
        lead = totals[0][0] - totals[1][0] if totals[1:] else len(totals)
        results[(totals[0][1], 1 + (lead >= 3)) if lead else None] += chance
    return results


@cache
def to_win(bonuses, scores, now=None):
    """`now` has the bonuses for the next exchange alone, if they differ."""
    if max(scores) >= 3:
        return [Fraction(one >= 3) for one in scores]
    results, odds = dict(exchanges(now or bonuses)), [Fraction()] * len(scores)
    # Where a tie leaves the same position, it is as if it had never been rolled.
    whole = 1 if now else 1 - results.pop(None, 0)
    for result, chance in results.items():
        side, won = result or (0, 0)
        later = to_win(bonuses, tuple(one + won * (at == side) for at, one in enumerate(scores)))
        odds = [so_far + one * chance / whole for so_far, one in zip(odds, later, strict=True)]
    return odds


def contest_chances(view):
    scene, state = view.setup, view.state
    if state.rolls or state.preparing:
        state, _ = scene.play(state, Accept(text="…") if state.rolls else suggest(scene, state))
    bonuses = {
        one.id: one.rating(view.plans[one.id].approach) + 2 * bool(view.plans[one.id].stunt)
        for one in state.cast
    }
    now = tuple(None if who in state.forfeited else one for who, one in bonuses.items())
    return to_win(tuple(bonuses.values()), tuple(state.scores.values()), now)


@pytest.mark.parametrize(("scene", "seed"), runs(of_kind("contest"), ["car-chase"]))
def test_a_contests_chances_count_the_dice_invocations_and_forfeits(scene, seed):
    chance, mid_roll = Random(f"{scene.id}{seed}"), 0
    reader = Reader(table(scene.but(seed=seed, advantages_allowed=True)))
    for _ in range(60):
        if "advantage" in reader.controls and chance.random() < 0.3:
            before, shown = reader.view.state, percents(reader.press("advantage").read("figures"))
            move = reader.press("roll").widget.game.moves[-1]
            assert shown == list(map(percent, outcomes_of(scene, before, move).values()))
        else:
            anything(reader, chance, ELSEWHERE)[1](reader)
        right = list(map(percent, contest_chances(reader.view)))
        assert percents(reader.read("series")) == right
        assert percents(reader.read("to-win")) in (right, [])
        mid_roll += bool(reader.view.state.rolls)
    assert mid_roll


def test_at_two_all_the_dice_on_the_table_decide_a_contest_until_someone_invokes():
    reader = Reader(table(example("car-chase")))
    for dice in ("++++/----", "----/++++"):
        reader.roll(dice).press("accept")
    assert reader.view.state.scores == {"vera": 2, "sarti": 2}
    assert percents(reader.roll("0000/++00").read("series")) == ["0%", "100%"]
    assert "the dice on the table as they stand" in reader.read("aside")
    assert percents(reader.press("invoke:vera.concept:paid").read("series")) == ["100%", "0%"]


@pytest.mark.parametrize("thrown", [(), (1, 6), (4, 4), (6, 6)], ids=str)
@pytest.mark.parametrize("elision", ["one_for_one", "all_copies"])
def test_a_lornan_conflicts_chances_count_a_pool_that_has_been_thrown(thrown, elision):
    duel = example("lornan-duel")
    cast = [
        one.but(intents=(one.intents[0].but(rating=n),)) for one, n in zip(duel.cast, (10, 12), strict=True)
    ]
    scene = duel.but(cast=tuple(cast), reading=type(duel.reading)(die=6, elision=elision))
    reader, hers = Reader(table(scene)).press("real-dice", "call", "choose"), final_pools(2, 0, 6)
    if thrown:
        reader.press("throw:isaura", faces=" ".join(map(str, thrown)))
        is_pair = len(set(thrown)) == 1
        hers = {(*thrown, lucky): Fraction(1, 6) for lucky in range(1, 7)} if is_pair else {thrown: 1}
    won = Counter()
    for (mine, p), (theirs, q) in product(hers.items(), final_pools(3, 1, 6).items()):
        won[lornan.settle([mine, theirs], elision=elision).winner] += p * q
    shown = [text(one) for one in nodes(reader.wait().find("meters")[0]) if one[0] == "b"]
    assert shown == [EN.chance(Fraction(won[side])) for side in (0, 1, None)]


@pytest.mark.parametrize(("scene", "seed"), runs(of_kind("lornan-actions"), ["lornan-errand"]))
def test_a_lornan_actions_chance_is_the_share_of_faces_that_succeed(scene, seed):
    chance, reader = Random(seed), Reader(table(scene))
    for _ in range(30):
        anything(reader, chance, ELSEWHERE)[1](reader)
        plan, state = reader.view.plan, reader.view.state
        results = [scene.play(state, plan.but(face=n + 1))[0].last.succeeded for n in range(plan.reading.die)]
        assert percents(reader.read("chance")) == [percent(Fraction(sum(results), len(results)))]


@pytest.mark.parametrize("wanted", [[], ["wanted:less"] * 7, ["wanted:more"] * 6], ids=["60", "25", "90"])
@pytest.mark.parametrize(
    ("name", "key", "place"),
    [
        ("storm-ship", "use:all", "tally"),
        ("storm-ship", "use:course", "stages"),
        ("debate", "use:rivals", "series"),
    ],
)
def test_advice_that_is_taken_gives_the_chance_that_it_promised(name, key, place, wanted):
    reader = editor(opposable(example(name))).press("tab:rehearse", *wanted)
    (promised,) = percents(text(reader.find("advice")[-2 if key == "use:course" else -1]))
    reader.press(*[key] * (key in reader.controls), "tab:play")
    shown = reader.find("chart")[0][1]["aria-label"] if place == "tally" else reader.read(place)
    assert percents(shown)[0 if place == "series" else -1] == promised


@pytest.mark.parametrize(
    ("chance", "shown"),
    [("1/8", "13%"), ("3/8", "38%"), ("0", "0%"), ("1/1000", "<1%"), ("999/1000", ">99%"), ("1", "100%")],
)
def test_a_half_rounds_up_and_nothing_rounds_to_a_false_certainty(chance, shown):
    assert percent(Fraction(chance)) == shown


@pytest.mark.parametrize(
    ("chance", "error", "shown"),
    [
        (1, 0.078, "92.2–100%"),
        (0, 0.078, "0–7.8%"),
        (0.5, 0.078, "50.0%\xa0±7.8"),
        (Fraction(1, 16), 0, "6.3%"),
    ],
)
def test_a_margin_of_error_never_runs_past_a_certainty(chance, error, shown):
    assert EN.chance(chance, error) == shown
