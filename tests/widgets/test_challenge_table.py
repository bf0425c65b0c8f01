import random

import pytest
from hypothesis import example as also_with
from hypothesis import given, settings
from hypothesis import strategies as st

from book import example
from rpgcore.fate.challenge.moves import AddStage, ChangeStage, Drop
from rpgcore.fate.challenge.stages import Stage
from tests.storm import STORM
from tests.widgets.reader import Reader
from widgets import ChallengeTable


def storm(scene=STORM, **switches):
    return Reader(ChallengeTable(scene, "en"), **switches)


def tally(reader):
    return reader.find("chart")[0][1]["aria-label"]


def test_the_odds_follow_the_plan():
    reader = storm()
    assert reader.read("stage-status").count("62%") == 2
    assert tally(reader).endswith("0: 9%; 1: 35%; 2: 42%; 3: 15%")
    reader.press("help:mara", "help:lia")
    assert reader.read("stage-status").startswith("94%")
    assert tally(reader).endswith("3: 22%")


def test_a_third_helper_is_refused_until_the_gm_lifts_the_limit():
    reader = storm().press("help:mara", "help:lia", "help:tano")
    assert "Two helpers" in reader.read("notice")
    assert "help +3" in reader.press("limits", "help:tano").read("desk")
    assert "help +" not in reader.press("limits").read("desk")


def test_a_stunt_is_ticked_where_it_holds_and_offered_where_it_might():
    reader = storm().press("who:lia", "approach:quick")
    assert "checked" not in reader.controls["stunt:aloft"][1]
    assert reader.press("stage:rigging").controls["stunt:aloft"][1]["checked"]
    assert "stunt:aloft" not in reader.press("approach:clever").controls


def test_a_second_advantage_goes_to_someone_else_and_the_first_is_told_why_not():
    reader = storm().press("advantage").roll("0000").press("settle:one_free", "advantage")
    assert "Roll for Ilario" in reader.read("desk")
    assert "Mara has already tried" in reader.press("who:mara").read("why-not")
    assert "roll" not in reader.controls


def test_the_ending_tells_results_costs_and_complications():
    reader = storm().press("accept:0").roll("----").press("settle:failure")
    reader.roll("0000").press("settle:minor_cost", text="A finger").roll("++00").press(
        "settle:success", "end"
    )
    ending = reader.read("ending")
    for told in ("A sound ship and a bad name", "Fear wins", "ugly knot", "A finger", "her savings"):
        assert told in ending


def test_the_gm_adds_hides_changes_and_drops_stages():
    reader = storm().press("add", name="Pumps", pressed="hidden").press("drop:rigging", "hide:course")
    reader.press("change:passengers", difficulty="0")
    assert reader.read("stage-name") == "Calm the passengers | Hold the course | Pumps"
    assert reader.press("view:True").read("stage-name") == "Calm the passengers"
    assert tally(reader).endswith("0: 1%; 1: 99%")
    assert "Pumps" not in str(reader.tree)
    assert "Hold the course" not in str(reader.tree)
    reader.press("view:False", "card-reveal:course", "view:True")
    assert "reveals the stage “Hold the course”" in reader.read("log")


def test_hiding_a_stage_again_takes_it_out_of_the_players_log():
    reader = storm(example("bell-tower")).press("card-reveal:wake", "hide:wake", "view:True")
    assert "listen" not in str(reader.tree)


def test_the_players_undo_leaves_the_gms_secrets_standing():
    reader = storm().roll("+000").press("hide:course").press("add", name="Pumps", pressed="hidden")
    reader.press("view:True", "undo")
    assert reader.read("stage-name") == "Calm the passengers | Mend the rigging"
    assert not {"undo", "again"} & set(reader.controls)
    assert reader.press("redo").find("verdict")
    assert len(reader.press("undo", "roll", "real:1", "view:False").find("hidden")) == 2


def secret_edit(chance, hidden, number):
    if not hidden or chance.random() < 0.4:
        return AddStage(stage=Stage(id=f"secret-{number}", name="Secret", difficulty=8, hidden=True))
    stage = chance.choice(hidden)
    changed = ChangeStage(stage=stage, name="Other", difficulty=0, advantage_difficulty=0)
    return chance.choice([Drop(stage=stage), changed])


@pytest.mark.slow
@settings(max_examples=12)
@given(st.integers(0, 10**6))
@also_with(1).via("a hidden move while a notice is shown")
def test_the_players_view_is_the_same_with_hidden_stages_as_without(seed):
    """Two tables get the same clicks, but on one the GM is busy behind the screen."""
    reef = Stage(id="reef", name="The reef", difficulty=6, hidden=True)
    plain = storm(STORM.but(seed=seed), players_view=True)
    secretive = storm(STORM.but(seed=seed, stages=(reef, *STORM.stages)), players_view=True)
    gm, table = random.Random(seed), secretive.view
    for turn in range(40):
        state = table.history.state
        # Any move, even a hidden one, ends the chance to redo.
        idle = not (state.ended or table.game.history.undone or table.draft.advantage or table.draft.dice)
        if idle and gm.random() < 0.3:
            table.play(secret_edit(gm, [t.stage.id for t in state.standing if t.stage.hidden], turn))
        assert secretive.tree == plain.tree
        for reader in (plain, secretive):
            never = ("view", "to-gm", "again", "replay", "approach", "who", "known", "die", "send")
            reader.press_anything(random.Random(f"{seed} {turn}"), never)
    assert secretive.press("send:players").clipboard == plain.press("send:players").clipboard
