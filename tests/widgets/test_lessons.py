import random
from functools import partial
from itertools import cycle

import plotly.graph_objects as go
import pytest

import widgets
from book import every_example, example, exercises_for, first_game, lookup, ready_characters
from book.examples import SCENES
from tests.widgets.reader import Reader
from widgets.parts.charts import odds_bars

TABLES = {
    "challenge": widgets.ChallengeTable,
    "contest": widgets.ContestTable,
    "conflict": widgets.ConflictTable,
    "overcome": widgets.OvercomeTable,
    "sheet": widgets.SheetTable,
    "lornan-conflict": widgets.ElisionTable,
    "lornan-actions": widgets.LornanActionTable,
}
EXAMPLES = [example(path.stem).but(seed=1) for path in sorted(SCENES.glob("*.toml"))]
EXAMPLES = [scene for scene in EXAMPLES if scene.kind != "adventure"]
EVERY_WIDGET = {
    **{scene.id: partial(TABLES[scene.kind], scene) for scene in EXAMPLES},
    **{part: partial(widgets.ConflictTable, example("house"), part=part) for part in ("setting", "order")},
    "cover": partial(widgets.DiceRoller, ladder=False),
    **{
        name: getattr(widgets, name)
        for name in widgets.__all__
        if getattr(widgets, name) not in TABLES.values()
    },
    "GmTable": partial(widgets.GmTable, [one for one in EXAMPLES if one.kind != "sheet"]),
    "CharacterSheet": partial(widgets.CharacterSheet, ready_characters(), examples=every_example),
    "FirstGame": partial(widgets.FirstGame, first_game()),
    "ExerciseTable": partial(widgets.ExerciseTable, exercises_for()),
    **{name: partial(getattr(widgets, name), lookup()) for name in ("RuleFinder", "Glossary")},
}


def opened(name):
    return Reader(EVERY_WIDGET[name]("en"))


# Those with controls, in each language by turns.
PRESSABLE = [name for name in EVERY_WIDGET if name not in ("CheatSheet", "Rulings", "Review")]


@pytest.mark.slow
@pytest.mark.parametrize(("name", "language"), list(zip(PRESSABLE, cycle(["it", "en"]))))
def test_pressing_anything_in_any_order_breaks_nothing(name, language, monkeypatch):
    monkeypatch.setattr("widgets.runtime.jobs.TURN_SECONDS", 0.005)
    reader, chance = Reader(EVERY_WIDGET[name](language)), random.Random(name + language)
    for turn in range(100 if name.startswith(("lesson", "LornanLab")) else 250):
        reader.press_anything(
            chance, never=("again", "keep", "send", "concede:sheet", "undo" if turn % 5 else "-")
        )
    assert len(reader.sent) > turn, "every press is answered, and the reader fails the test on any fault"


def test_the_ladder_follows_the_dice():
    reader = opened("DiceRoller").press("die:1", "bonus:more")
    assert reader.read("reading") == "Dice +2, bonus +3: Superb (+5)"
    assert "This total is off the ladder" in reader.press("die:2", "die:2", "bonus:more", "bonus:more").read()


def test_every_cell_of_the_action_table_reads_differently():
    reader, seen = opened("ActionTable"), set()
    for outcome in ("fail", "tie", "success", "style"):
        seen |= {
            reader.press(f"cell:{one}:{outcome}").read("story") for one in ("overcome", "attack", "defend")
        }
        reader.press(f"cell:advantage:{outcome}")
        seen |= {reader.press(f"aim:{aim}").read("story") for aim in ("new", "discover", "known")}
    assert len(seen) == 24
    assert "one shift smaller" in reader.press("cell:attack:success", "total:more", "total:more").read()


def test_the_odds_wait_for_a_guess():
    reader = opened("OddsGuess")
    assert "62%" not in reader.read()
    assert "More often" in reader.press("guess:50").read()
    assert "Well judged. Four dice can fall in 81 ways, and 50 of them" in reader.press("guess:60").read()


def test_the_chart_is_valid_plotly_and_follows_the_controls():
    reader = opened("river-and-phone").press("obstacle:phone", "difficulty:more")
    (bars,) = go.Figure(reader.find("chart")[0][1]["figure"]).data
    assert [round(81 * chance) for chance in bars.y] == [1, 4, 10, 16, 19, 16, 10, 4, 1]
    assert bars.marker.color.count("var(--fail)") == 4
    assert "31/81" in reader.read("figures")
    assert "15/81" in reader.press("bonus:more").read("figures").partition("Tie")[0]


def test_chart_labels_stay_text():
    layout = odds_bars(["<a href=x>"], [1], ["accent"], "<b>")["layout"]["xaxis"]
    assert (layout["ticktext"], layout["title"]["text"]) == (["&lt;a href=x&gt;"], "&lt;b&gt;")


def test_a_failed_swim_can_be_bought_once():
    """overcome.plain"""
    reader = opened("river-and-phone").roll("----")
    assert "throws you back" in reader.read("desk")
    assert "Done, serious cost" in reader.press("pay").read("desk")
    assert "your pack" in reader.read("desk")
    assert "pay" not in reader.controls


def test_a_dial_turned_while_real_dice_are_awaited_counts_for_that_roll():
    reader = opened("river-and-phone").press("real-dice", "roll", "difficulty:more", "bonus:less")
    (move,) = reader.dice("+000").view.history.scene.moves
    assert (move.bonus, move.difficulty, move.faces) == (1, 4, (1, 0, 0, 0))


def test_an_empty_purse_says_why():
    reader = opened("Purse").press("spend", "spend", "spend", "spend")
    assert "no fate point left" in reader.read("notice")
    assert "4 fate points" in reader.press("refresh", "earn", "refresh").read()


def test_the_invoking_lesson_opens_on_its_roll_and_returns_to_it():
    reader = opened("lesson-invoking").press("invoke:mara.1:paid")
    assert "invoke:mara.1:paid" not in reader.controls
    assert "pay for an aspect only once" in reader.read("desk")
    assert "Success" in reader.press("invoke:mara.concept:paid").read("verdict")
    assert "3 short" in reader.press("again").read("verdict")


def test_the_boost_lesson_carries_the_boost_on():
    reader = opened("lesson-boosts").press("settle:success_and_boost").roll("0000")
    assert "In full swing" in reader.read("cards")
    assert "Success" in reader.press("invoke:made:1:free:lia").read("verdict")
    assert not reader.find("cards")


def test_the_advantage_lesson_stacks_two_free_invocations_and_a_paid_one():
    reader = opened("lesson-advantage").press("settle:two_free").roll("-000")
    reader.press("invoke:made:1:free:tano", "invoke:made:1:free:tano", "invoke:made:1:paid")
    assert "Success" in reader.read("verdict")
    assert "Several invocations on one roll our ruling" in reader.read("log")


def test_the_compel_lesson_cannot_be_refused_twice():
    assert "none left to pay with" in opened("lesson-compels").press("refuse:0", "refuse:0").read("notice")


def test_a_lesson_shows_nothing_that_it_has_not_taught():
    reader = opened("lesson-approaches").press("roll")
    assert not any(word in reader.read() for word in ("Invoke", "stunt", "help", "task"))


def test_with_nothing_left_to_invoke_accepting_the_failure_is_the_main_button():
    reader = Reader(widgets.ChallengeTable(example("lesson-boosts").but(seed=3), "en"))
    reader.press_the_main_button().press_the_main_button()
    assert not reader.find("primary")
    assert reader.press("invoke:made:1:free:lia").main_key == "settle:failure"
