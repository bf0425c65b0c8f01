"""What every table shares, tried on the storm ship."""

import json

import pytest

from rpgcore.history import History
from tests.storm import STORM
from tests.widgets.reader import Reader
from widgets import ChallengeTable
from widgets.fate.challenge.challenge_view import ChallengeView


def storm(save=None, language="en", **switches):
    return Reader(ChallengeTable(STORM, language), save, **switches)


def test_the_log_gives_the_arithmetic_the_reason_the_rule_and_its_origin():
    reader = storm().press("stage:rigging", "help:tano").roll("--0+")
    assert reader.read("arithmetic") == (
        "Dice [− − 0 +] −1, Quick +3, stunt +2, help +1. Total +5 against +5: exactly level, so a tie."
    )
    assert "One roll for each task from the source text" in reader.read("log")
    assert "02-challenges.ipynb#challenge.task" in [link[1]["href"] for link in reader.find("rule")]


def test_undo_then_the_same_move_gives_the_same_dice_and_starting_again_gives_new_ones():
    reader = storm().press("roll")
    first, seed = reader.read("arithmetic"), reader.view.history.seed
    assert reader.press("undo").read("arithmetic") == ""
    assert reader.press("redo").read("arithmetic") == first
    assert reader.press("undo", "roll").read("arithmetic") == first
    assert "redo" not in reader.controls
    assert reader.press("again").view.history.seed != seed
    assert reader.read("arithmetic") == ""
    assert reader.press("notice:offer").read("arithmetic") == first


def test_a_save_opens_in_the_other_language_with_its_redo():
    reader = storm().roll("0000").press("settle:minor_cost").roll("0000")
    reader.press("settle:minor_cost", text="My own cost").press("roll").press("real:1", faces="++++").press(
        "undo"
    )
    italian = storm(reader.save, "it").press("log:earlier")
    assert "Se ne va tutta la scorta di vino buono" in italian.read("log")
    assert "My own cost" in italian.read("log")
    assert "Successo con stile" in italian.press("redo").read("verdict")


def test_nothing_is_stored_until_a_move_is_made():
    assert storm().press("who:lia", "real-dice").save is None


@pytest.mark.parametrize(
    ("save", "says"),
    [("{oops", "can’t be read"), ('{"format": 9}', "newer edition"), ("\ud83d", "can’t be read")],
)
def test_a_save_that_cannot_be_opened_is_kept_and_offered(save, says):
    reader = storm(save)
    assert says in reader.read("notice")
    assert (reader.kept, reader.save) == ([save], save)
    reader.press("notice:offer")
    assert reader.sent[-2] == {"type": "download", "name": "storm-ship.json", "text": save}


def test_a_save_with_an_illegal_move_opens_up_to_it_and_is_kept():
    game = json.loads(storm().roll("+000").press("settle:success").save)
    game["moves"].append(game["moves"][0])
    reader = storm(json.dumps(game))
    assert "stops before move 3" in reader.read("notice")
    assert len(reader.view.history.steps) == 2
    assert reader.kept == [json.dumps(game)]


def test_a_save_is_kept_even_when_opening_it_crashes(monkeypatch):
    monkeypatch.setattr(Reader, "faults_are_expected", True)
    save, table = storm().press("roll").save, ChallengeTable(STORM, "en")
    monkeypatch.setattr(History, "of", lambda scene: 1 / 0)
    assert Reader(table, save).kept == [save]


def test_a_good_save_is_not_copied():
    assert storm(storm().press("roll").save).kept == []


def test_a_second_click_on_an_old_position_makes_no_second_move():
    reader = storm().press("advantage").roll("++00").press("settle:two_free").roll("----")
    click = {"type": "event", "key": "invoke:made:1:free:ilario", "revision": reader.revision}
    reader.send(click)
    reader.send(click)
    assert reader.view.history.state.aspect("made:1").free == {"players": 1}


@pytest.mark.parametrize("broken", ["play", "log_view"])
def test_a_failing_handler_is_logged_shown_plainly_and_changes_nothing(monkeypatch, caplog, broken):
    monkeypatch.setattr(Reader, "faults_are_expected", True)
    reader = storm(language="it")
    table, history, working = reader.view, reader.view.history, getattr(ChallengeView, broken)

    def fails_once_moved(self, *arguments):
        result = working(self, *arguments)
        assert not self.history.steps, "secret detail"
        return result

    monkeypatch.setattr(ChallengeView, broken, fails_once_moved)
    reader.press("roll")
    assert "Qualcosa è andato storto" in reader.read("fault")
    assert "secret detail" not in reader.read()
    assert "secret detail" in caplog.text
    assert (table.history, reader.save) == (history, None)
    assert "roll" in reader.controls


def test_a_failed_redraw_also_takes_back_a_first_half_made_choice(monkeypatch):
    monkeypatch.setattr(Reader, "faults_are_expected", True)
    reader = storm(real_dice=True)
    monkeypatch.setattr("widgets.fate.real_dice.turnable_dice", lambda *_: 1 / 0)
    assert reader.press("roll").find("fault")
    assert "roll" in reader.controls


def test_a_failing_handler_fails_any_test_that_does_not_expect_it(monkeypatch):
    reader = storm()
    monkeypatch.setattr(ChallengeView, "play", lambda self, move: 1 / 0)
    with pytest.raises(AssertionError, match="a handler failed"):
        reader.press("roll")


@pytest.mark.parametrize(("language", "says"), [("en", "four dice"), ("it", "quattro dadi")])
def test_wrong_real_dice_are_explained_and_asked_for_again(language, says):
    reader = storm(language=language).roll("+ + 9")
    assert says in reader.read("notice")
    assert "+2" in reader.press("die:0", "die:3", "real:1").read("term")
    assert reader.view.history.state.pending.roll.faces == (1, 0, 0, 1)


@pytest.mark.parametrize(("text", "says"), [("  ", "empty"), ("x" * 10_001, "too long")])
def test_a_cost_needs_a_usable_name(text, says):
    reader = storm().roll("0000").press("settle:minor_cost", text=text)
    assert says in reader.read("notice")
    assert reader.view.history.state.pending


def test_a_table_says_what_is_wrong_with_its_arguments():
    with pytest.raises(ValueError, match="'it' or 'en'"):
        ChallengeTable(STORM, "fr")
    with pytest.raises(ValueError, match="kind 'challenge'"):
        ChallengeTable("storm-ship", "en")
