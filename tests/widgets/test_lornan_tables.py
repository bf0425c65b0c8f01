import plotly.graph_objects as go
import pytest

import widgets
from book import example
from tests.widgets.reader import Reader, nodes


def table(name, save=None):
    return Reader(widgets.ElisionTable(example(f"lornan-{name}").but(seed=1), "en"), save)


def marked(reader, mark):
    return [node[3][2] for node in reader.find(mark) if "bone" in node[1]["class"]]


def lines(reader):
    return [node[1]["class"] for node in nodes(reader.tree) if node[0] == "line"]


def test_an_action_says_why_equalling_fails_and_its_odds_follow_the_controls():
    reader = Reader(widgets.LornanActionTable(example("lornan-errand"), "en"))
    assert reader.read("chance") == "55% to succeed: 11 faces in 20"
    assert "Failure 12 only equals 12" in reader.press("face:9").read("verdict")
    assert "Success" in reader.press("face:10").read("verdict")
    assert reader.press("intent:guile", "target:less").read("chance").startswith("40%")
    assert not reader.find("verdict"), "the old roll isn't about these controls"
    assert "element:agility" not in reader.controls
    reader.press("reading:die:10", "reading:modifiers:typed", *["bonus:more"] * 3)
    assert reader.read("chance") == "10% to succeed: 1 face in 10"
    assert "12 only equals 12" in reader.press("undo").read("verdict")


def test_two_ways_marks_the_answer():
    """lornan.ways"""
    reader = Reader(widgets.TwoWays("en"))
    assert reader.press("situation:flood", "way:action").read("answer").startswith("Not this time.")
    assert reader.read("fits").startswith("A Conflict")
    assert reader.press("situation:wall", "way:action").read("answer").startswith("Yes.")


def test_each_passage_happens_on_the_dice_forwards_and_back():
    """lornan.gloss"""
    reader = table("bridge")
    assert (marked(reader, "lucky"), len(marked(reader, "bone"))) == ([], 7)
    reader.press("next")
    assert (marked(reader, "paired"), marked(reader, "lucky")) == (["17", "17"], ["20"])
    reader.press("next")
    assert (marked(reader, "struck"), lines(reader)) == (["20", "20"], ["twins"])
    assert marked(reader.press("next"), "won") == ["17", "17"]
    reader.press("next")
    assert (reader.read("difference"), lines(reader)) == ("+1 | +2", ["gap", "gap"])
    assert "(17 − 16) + (17 − 15) = 3, so Orso is blocked at initiation" in reader.read("story-side")
    assert "It never starts.He is still reaching" in reader.read("story-side")
    reader.press("back", "back", "back")
    assert (marked(reader, "won"), marked(reader, "paired")) == ([], ["17", "17"])


def test_a_die_changed_by_hand_changes_the_result_and_survives_a_reload():
    reader = table("bridge").press("step:4", "die:nives:0", "hand:1")
    assert (marked(reader, "lucky"), marked(reader, "won")) == ([], ["20"])
    assert "Nives is blocked at initiation" in table("bridge", reader.save).read("story-side")
    assert marked(reader.press("hand:14"), "lucky") == ["20"]
    assert marked(reader.press("undo"), "won") == ["20"]


def test_a_duel_with_real_dice_to_the_death():
    reader = table("duel").press("real-dice").press("call", stake="<b>Honour</b>")
    assert "3 dice 12 ÷ 4" in reader.press("isaura:intent:guile").read("becomes")
    assert "3 in all, and you gave 2" in reader.press("choose").press("throw:isaura", faces="1 2").read(
        "notice"
    )
    reader.press("throw:isaura", faces="4 4 9").press("throw:corrado", faces="1 2 3 4", act="Flee")
    assert "Isaura has rolled a pair" in reader.read("story-side")
    assert marked(reader.press("luck:isaura:20"), "lucky") == ["21"]
    assert "“Flee” The very will" in reader.press("step:4").read("story-side")
    reader.press("next").press("inflict:corrado", pressed="death").press("end")
    assert "Isaura wins" in reader.read("ending")
    assert "takes back every word" not in reader.read("ending")
    assert reader.read("stake").startswith("The Stake <b>Honour</b>")


@pytest.mark.parametrize("name", ["bridge", "duel", "dispute", "storm"])
@pytest.mark.parametrize("seed", range(5))
def test_the_main_button_alone_leads_to_the_end(name, seed):
    reader = Reader(widgets.ElisionTable(example(f"lornan-{name}").but(seed=seed), "it"))
    for _ in range(13):
        if not reader.find("ending"):
            reader.press_the_main_button()
    assert reader.find("ending")


def test_each_loser_has_their_own_result():
    reader = table("dispute").press("real-dice", "call", "choose")
    for side, faces in (("berta", "17 9 2 1"), ("anselmo", "17 3 4"), ("duccio", "8 1 2")):
        reader.press(f"throw:{side}", faces=faces)
    assert "20 − 19 = 1, so Anselmo" in reader.press("step:4").read("story-side")
    assert "(20 − 10) + (12 − 3) = 19, so Duccio" in reader.press("loser:2").read("story-side")
    assert {"inflict:anselmo", "inflict:duccio"} <= set(reader.press("next").controls)


def test_playing_again_keeps_the_cast_and_the_reading_and_starting_again_does_not():
    reader = table("duel").press("join", name="Gale", role="(event)").press("reading:die:6", "call")
    assert "Estimated from 10,000" in reader.wait().read()
    while "replay" not in reader.controls:
        reader.press_the_main_button()
    assert not reader.find("tale"), "the scene's own ending is about its own cast"
    assert "Gale" in reader.press("replay").read("parties")
    assert "with the cast and the rules that you chose" in reader.read("notice")
    assert reader.controls["reading:die:6"][1]["checked"]
    assert "Gale" not in reader.press("again").read("parties")
    assert reader.controls["reading:die:20"][1]["checked"]


def test_the_guess_is_marked_against_the_exact_figure():
    assert "Well judged. It lands there 64%" in Reader(widgets.BlockGuess("en")).press("guess:65").read()


def test_the_lab_lays_two_readings_side_by_side_in_valid_plotly():
    reader = Reader(widgets.LornanLab("en")).press("try:die").wait()
    assert "as early as intent: 64.0% (reading 1) and 36.5%" in reader.read("headline")
    assert "78.3% (reading 2). At 16, it is 76.2%" in reader.read("headline")
    figures = [go.Figure(node[1]["figure"]) for node in reader.find("chart")]
    assert [len(figure.data) for figure in figures] == [2] * 5
    assert [round(chance, 4) for chance in figures[0].data[1].y] == [0.3251, 0.1738, 0.1187, 0.3651, 0.0173]


@pytest.mark.slow
@pytest.mark.parametrize(
    "switch", ["die:8", "elision:all_copies", "successes:by_rank", "margin:top_pair", "scales:winner"]
)
def test_every_switch_moves_the_lab(switch):
    reader = Reader(widgets.LornanLab("en"))
    before = reader.wait().read("findings")
    assert reader.press(f"reading:0:{switch}").wait().read("findings") != before


def test_a_typed_modifier_stays_put_and_counts():
    reader = Reader(widgets.LornanLab("en")).press("reading:0:modifiers:typed").pick("intent:0", "15")
    assert "Chance that side A wins: 50.0%" in reader.wait().read("headline")
    assert "Chance that side A wins: 59.0%" in reader.press("modifier:0:more").wait().read("headline")


def test_three_sides_show_their_error():
    reader = Reader(widgets.LornanLab("it")).press("try:three").wait()
    assert "% ±" in reader.read("headline")
    assert all(go.Figure(node[1]["figure"]).data[0].error_y.visible for node in reader.find("chart"))


def test_long_work_shows_no_older_result_and_is_dropped_when_the_question_changes(monkeypatch):
    reader = Reader(widgets.LornanLab("en")).wait()
    first = reader.read("findings")
    monkeypatch.setattr("widgets.runtime.jobs.TURN_SECONDS", 0)
    ticket = reader.pick("intent:1", "40").sent[-1]["work"]
    assert (len(reader.find("working")), reader.find("chart")) == (5, [])
    assert reader.pick("intent:1", "12").read("findings") == first
    assert "work" not in reader.sent[-1]
    sent = len(reader.sent)
    reader.send({"type": "work", "ticket": ticket})
    assert len(reader.sent) == sent, "an old ticket starts nothing"


def test_what_is_in_the_way_of_a_change_can_be_taken_back_in_one_click():
    reader = table("bridge").press("step:4", "next", "inflict:orso", "end", "die:nives:0")
    assert "This Conflict is over" in reader.read("notice")
    assert marked(reader.press("notice:offer", "hand:1"), "won") == ["20"]
    reader.press("reading:die:6", "notice:offer", "throw:nives")
    assert len(reader.find("d6")) == 7


def test_a_suggested_consequence_follows_its_victim():
    reader = table("storm").press("real-dice", "call", "choose").press("throw:crew", faces="1 2 3 4")
    reader.press("throw:libeccio", faces="17 18 19 20").press("step:4", "next", "victim:crew:tano")
    assert reader.press("inflict:crew").read("cards") == "TanoThree broken ribs"


def test_the_labs_headlines_are_announced_once_they_are_ready():
    reader = Reader(widgets.LornanLab("en")).wait()
    assert reader.read("headline").split(" | ")[0] in reader.read("spoken")
    assert "%" not in reader.press("try:three").read("spoken")
