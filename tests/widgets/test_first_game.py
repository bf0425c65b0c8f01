import pytest

import widgets
from book import first_game
from rpgcore.exercises.kinds import after
from tests.widgets.reader import Reader

GAME = first_game()
WOUNDED = GAME.acts[-1].tips[-1]


def seeded(seed):
    return GAME.but(acts=tuple(act.but(scene=act.scene.but(seed=seed)) for act in GAME.acts))


@pytest.mark.slow
def test_the_main_button_alone_leads_through_all_three_scenes_and_every_tip_has_its_day():
    seen = set()
    for seed in range(12):
        reader, told = Reader(widgets.FirstGame(seeded(seed), "en")), []
        for _ in range(200):
            if "That was Fate" in reader.read():
                break
            told += [
                tip.text.en for act in GAME.acts for tip in act.tips if tip.text.en in reader.read("tip")
            ]
            reader.press_the_main_button()
        assert "Mara" in reader.read("ending")
        seen |= set(told)
    # The main button neither wounds anyone nor creates an advantage.
    unseen = {tip.text.en for act in GAME.acts for tip in act.tips} - seen - {WOUNDED.text.en}
    assert [text.partition(",")[0] for text in unseen] == ["This roll creates an advantage"]


def test_wounds_and_fate_points_carry_from_scene_to_scene():
    """cost.wound"""
    storm = after(
        GAME.acts[0].scene,
        [
            {"move": "act", "stage": "sail", "by": "lia", "approach": "quick", "faces": [-1, -1, -1, -1]},
            {"move": "invoke", "by": "lia", "aspect": "wind"},
            {"move": "settle", "effect": "serious_cost", "text": "Burnt hands"},
            {"move": "act", "stage": "reef", "by": "mara", "approach": "careful", "faces": [0, 0, 0, 0]},
            {"move": "invoke", "by": "mara", "aspect": "mara.concept"},
            {"move": "settle", "effect": "success"},
            {"move": "end"},
        ],
    )
    efforts = [{"by": "mara", "approach": "careful"}, {"by": "corvo", "approach": "forceful"}]
    race = after(
        GAME.next_scene([storm]),
        [{"move": "exchange", "efforts": efforts}, {"move": "invoke", "by": "mara", "aspect": "swell"}],
    )
    fight = after(GAME.next_scene([storm, race]), [])
    quay = fight.state
    assert WOUNDED in GAME.acts[-1].tips_now(fight)
    assert quay.points == {"mara": 1, "lia": 2}
    assert (quay.aspect("lia.mild").name, quay.free_slots("lia")) == ("Burnt hands", [4, 6])


def test_a_reload_resumes_in_the_middle():
    reader = Reader(widgets.FirstGame(seeded(1), "it"))
    while "La corsa al porto" not in reader.read():
        reader.press_the_main_button()
    reader.press_the_main_button()
    assert Reader(widgets.FirstGame(GAME, "it"), reader.save).read("desk") == reader.read("desk")


@pytest.mark.parametrize(
    ("presses", "frame"),
    [
        (["harm:True"], "A conflict"),
        (["harm:False", "rivals:True"], "A contest"),
        (["harm:False", "rivals:False", "parts:True"], "A challenge"),
        (["harm:False", "rivals:False", "parts:False"], "A single overcome"),
        (["example:row"], "A conflict"),
        (["example:debate", "rivals:False"], "A single overcome"),
    ],
)
def test_which_frame(presses, frame):
    """contest.goal conflict.harm"""
    reader = Reader(widgets.FrameChooser("en"))
    assert not reader.find("feedback")
    assert reader.press(*presses).read("feedback").startswith(frame)


def test_the_compel_has_to_be_answered():
    reader = Reader(widgets.FirstGame(seeded(1), "en")).press_the_main_button().press_the_main_button()
    assert "roll" not in reader.controls
    assert reader.press_the_main_button().view.table.state.points["lia"] == 4
