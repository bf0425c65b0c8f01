from fractions import Fraction
from itertools import product

import pytest

from book import example
from rpgcore.fate.challenge import story
from rpgcore.fate.challenge.moves import AddStage, ChangeStage, Drop, End, Hide, Reveal, SetLimits
from rpgcore.fate.challenge.plans import tasks_done_odds
from rpgcore.fate.challenge.stages import Stage
from tests.storm import STORM, act, played, refusal, settle

PUMPS = Stage(id="pumps", name="Man the pumps", difficulty=1)


def change(stage, name, difficulty=1):
    return ChangeStage(stage=stage, name=name, difficulty=difficulty, advantage_difficulty=0)


def run(results, scene=STORM):
    """Play the named stages, each to a plain failure or to some success."""
    history = played(scene=scene)
    for stage, done in results.items():
        if history.state.task(stage).stage.hidden:
            history = history.play(Reveal(stage=stage))
        history = history.play(act(stage, 4 if done else -4, by=scene.cast[0].id, approach="careful"))
        history = history.play(settle(history.state.pending.roll.effects[0]))
    return history


def test_a_total_is_dice_approach_stunt_and_help():
    """approach.choice stunt.bonus help.bonus"""
    roll = played(act("rigging", -1, stunt="aloft", helpers=("tano", "mara"))).state.pending.roll
    assert (roll.total, roll.opposition, roll.outcome) == (-1 + 3 + 2 + 2, 5, "success")


@pytest.mark.parametrize(
    ("dice", "effect", "done"),
    [(-1, "failure", False), (-1, "serious_cost", True), (0, "minor_cost", True), (2, "success", True)],
)
def test_a_task_is_done_unless_it_plainly_fails(dice, effect, done):
    """aspect.remove challenge.task challenge.ending"""
    state = played(act(dice=dice), settle(effect)).state
    assert state.task("passengers").done is done
    assert ("panic" in [aspect.id for aspect in state.aspects]) is not done
    assert len(state.open_tasks) == 2, "a failure doesn't end the challenge"


def test_one_character_may_take_every_task():
    """challenge.who"""
    state = run(dict.fromkeys(["course", "passengers", "rigging"], True)).play(End()).state
    assert state.ended
    assert {task.result.by for task in state.tasks} == {"mara"}


@pytest.mark.parametrize(
    ("aim", "dice", "effect", "name", "free", "gm_free"),
    [
        ("new", 0, "one_free", "Something", 1, 0),
        ("new", 2, "two_free", "Something", 2, 0),
        ("new", -1, "boost", "Something", 1, 0),
        ("new", -2, "backfire", "Something", 0, 1),
        ("discover", -1, "one_free", STORM.aspects[2].name, 1, 0),
        ("discover", 2, "two_free", STORM.aspects[2].name, 2, 0),
        ("discover", -2, "backfire", STORM.aspects[2].name, 0, 1),
        ("known", -1, "one_free", STORM.aspects[0].name, 1, 0),
        ("known", 2, "two_free", STORM.aspects[0].name, 2, 0),
    ],
)
def test_advantages(aim, dice, effect, name, free, gm_free):
    """challenge.advantage"""
    state = played(act(dice=dice, aim=aim, aspect="decks" if aim == "known" else None), settle(effect)).state
    (aspect,) = (one for one in state.aspects if one.free)
    assert (aspect.name, aspect.free_for("players"), aspect.free_for("(gm)")) == (name, free, gm_free)
    assert aspect.lasting is (effect != "boost")
    assert len(state.open_tasks) == 3, "an advantage completes no task"


def test_a_failed_discovery_can_leave_the_secret_hidden():
    state = played(act(dice=-3, aim="discover"), settle("nothing")).state
    assert state.aspects == STORM.start().aspects
    assert len(state.undiscovered) == 1


def test_a_secret_tied_to_a_stage_is_found_only_there():
    tower = example("bell-tower")

    def found(stage):
        looking = act(stage, aim="discover", by="nives", approach="quick")
        return played(looking, settle("one_free", "Invented"), scene=tower).state.aspects[-1].name

    assert (found("path"), found("tower")) == ("Invented", tower.aspects[1].name)


PREPARED = act(aim="new"), settle("one_free")
DONE = act(dice=1), settle("success")


@pytest.mark.parametrize(
    ("moves", "reason", "rule"),
    [
        ((*DONE, act()), "rolled_already", "challenge.task"),
        ((*DONE, act(aim="new")), "rolled_already", "challenge.task"),
        ((act(), act("course")), "settle_first", "challenge.series"),
        ((act(aim="attack"),), "not_in_a_challenge", "challenge.series"),
        ((act(), settle("success")), "other_outcome", "overcome.outcomes"),
        ((act(), settle("minor_cost", None)), "name_it", "overcome.outcomes"),
        ((act(dice=-3, aim="known", aspect="decks"), settle("backfire")), "other_outcome", "advantage.known"),
        ((act(aim="known", aspect="lull"),), "unknown", "aspect.truth"),
        ((*PREPARED, act(aim="discover")), "prepared_already", "challenge.preparing"),
        ((act(helpers=("mara", "lia", "tano")),), "too_many_helpers", "challenge.preparing"),
        ((act(helpers=("ilario",)),), "helping_twice", "help.bonus"),
        ((act(helpers=("lia", "lia")),), "helping_twice", "help.bonus"),
        ((act("rigging", approach="clever", stunt="aloft"),), "stunt_misfit", "stunt.bonus"),
        ((act("rigging", aim="new", stunt="aloft"),), "stunt_misfit", "stunt.bonus"),
        ((act(by="nobody"),), "unknown", "action.four"),
        ((Hide(stage="course"), act("course")), "still_hidden", "challenge.hidden"),
        ((Reveal(stage="course"),), "not_hidden", "challenge.hidden"),
        ((*PREPARED, Hide(stage="passengers")), "under_way", "challenge.changes"),
        ((*DONE, Drop(stage="passengers")), "rolled_already", "challenge.changes"),
        ((act(), change("passengers", "Easier")), "settle_first", "challenge.changes"),
        ((Drop(stage="course"), act("course")), "unknown", "challenge.task"),
        ((AddStage(stage=PUMPS), AddStage(stage=PUMPS)), "id_taken", "challenge.changes"),
        ([AddStage(stage=PUMPS.but(id=f"s{n}")) for n in range(48)], "too_many_stages", "challenge.changes"),
        ((*DONE, End()), "tasks_open", "challenge.ending"),
        ((*(Drop(stage=one.id) for one in STORM.stages), End(), End()), "over", "challenge.result"),
    ],
)
def test_refusals(moves, reason, rule):
    """challenge.series challenge.hidden challenge.preparing"""
    assert refusal(*moves) == (reason, rule)


def test_the_limit_on_preparing_is_for_one_character_and_one_stage():
    assert played(*PREPARED, act(aim="new", by="lia")).state.pending
    assert played(*PREPARED, act("course", aim="new", by="ilario")).state.pending


def test_the_gm_can_lift_both_limits():
    again = act(aim="new", helpers=("mara", "lia", "tano"))
    assert played(SetLimits(lifted=True), *PREPARED, again).state.pending.roll.bonus == 6


def test_stages_change_mid_challenge():
    """challenge.changes"""
    history = played(*DONE, AddStage(stage=PUMPS), Drop(stage="rigging"), change("course", "Anchor", 7))
    assert [task.stage.name for task in history.state.open_tasks] == ["Anchor", "Man the pumps"]
    assert history.play(act("course")).state.pending.roll.opposition == 7
    assert history.play(act("course", aim="new")).state.pending.roll.opposition == 0


def test_odds_of_how_many_get_done_against_enumeration():
    """challenge.odds"""
    totals = [sum(dice) for dice in product((-1, 0, 1), repeat=4)]
    ways = [0] * 4
    for calm, mend, steer in product(totals, repeat=3):
        ways[(calm + 3 >= 3) + (mend + 5 >= 5) + (steer + 3 >= 4)] += 1
    assert tasks_done_odds(STORM.start()) == [Fraction(count, 81**3) for count in ways]


def test_odds_follow_results_plans_and_the_screen():
    state = played(*DONE, Hide(stage="rigging")).state
    helped = {"course": act("course", helpers=("tano",))}
    assert tasks_done_odds(
        state.but(tasks=tuple(one for one in state.tasks if not one.stage.hidden)), helped
    ) == [0, Fraction(31, 81), Fraction(50, 81)]
    assert len(tasks_done_odds(state)) == 4
    assert tasks_done_odds(played(act(dice=-1)).state)[3] == 0


def test_every_set_of_results_has_an_ending_of_its_own():
    """challenge.result"""
    stages = [stage.id for stage in STORM.stages]
    runs = [run(dict(zip(stages, results, strict=True))) for results in product((True, False), repeat=3)]
    endings = [story.ending(STORM, history.state) for history in runs]
    assert len({ending.title.en for ending in endings}) == 8
    assert (endings[0].title.en, endings[-1].title.en) == ("Into port under full sail", "Shipwreck")


@pytest.mark.parametrize("stages", [("path", "tower"), ("path", "tower", "wake")])
def test_the_bell_tower_always_has_an_ending(stages):
    tower = example("bell-tower")
    for results in product((True, False), repeat=len(stages)):
        assert story.ending(tower, run(dict(zip(stages, results, strict=True)), tower).play(End()).state)


def test_a_rewritten_stage_loses_its_old_story_but_a_harder_one_keeps_it():
    def told_after(name):
        state = played(change("course", name, 3), act("course", 1), settle("success")).state
        return story.told(state.task("course")), story.ending(STORM, state)

    assert told_after("Fight the kraken") == (None, None)
    assert all(told_after(STORM.stages[2].name))
