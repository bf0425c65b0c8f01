import json
from pathlib import Path

import pytest

from book import example
from book.examples import SCENES
from rpgcore.fate.challenge import story
from rpgcore.history import History
from rpgcore.scene_files import NewerScene, UnreadableScene, dump_save, load_save, read_scene
from tests.storm import STORM, act, played, settle

SAVES = Path(__file__).parent / "saves"
STORM_TOML = (SCENES / "storm-ship.toml").read_text(encoding="utf-8")


@pytest.mark.parametrize("path", sorted(SCENES.glob("*.toml")), ids=lambda path: path.stem)
def test_every_example_opens_and_survives_a_save(path):
    scene = read_scene(path)
    assert path.read_text(encoding="utf-8").startswith("format = 1\n")
    assert scene.id == path.stem, "the id keys the autosave, so it must be unique"
    assert History.of(scene).cut_short is None
    assert load_save(dump_save(scene)) == scene


def test_a_released_challenge_save_still_opens_whole():
    history = History.of(load_save((SAVES / "challenge-1.json").read_text(encoding="utf-8")))
    assert history.cut_short is None
    assert (len(history.steps), len(history.undone)) == (20, 1)
    assert history.state.points == {"mara": 2, "ilario": 3, "lia": 4, "tano": 3}
    assert [task.result.effect for task in history.state.standing] == ["success", "serious_cost", "failure"]
    assert story.ending(history.setup, history.at(21).state).title.en == "Safe, sound and lost"


def test_a_released_contest_save_still_opens_whole():
    history = History.of(load_save((SAVES / "contest-1.json").read_text(encoding="utf-8")))
    assert (history.cut_short, history.state.scores) == (None, {"elsa": 2, "furio": 1, "baldi": 0})


def test_a_released_conflict_save_still_opens_whole():
    history = History.of(load_save((SAVES / "conflict-1.json").read_text(encoding="utf-8")))
    assert (history.cut_short, history.state.ended) == (None, True)
    assert history.state.points == {"ada": 2, "bruno": 4}
    assert {one.side for one in history.state.standing} == {"thugs"}


def test_a_released_overcome_save_still_opens_whole():
    history = History.of(load_save((SAVES / "overcome-1.json").read_text(encoding="utf-8")))
    assert (history.cut_short, history.state.roll.total, history.state.effect) == (None, 0, "serious_cost")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_file_as_windows_saves_it(tmp_path, encoding):
    path = tmp_path / "scene.toml"
    path.write_text(STORM_TOML, encoding=encoding, newline="\r\n")
    assert read_scene(path) == STORM


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("format = 1\n", "", "format version"),
        ("format = 1", "format = 2", "newer"),
        ('kind = "challenge"', 'kind = "duel"', "kind must be"),
        ("difficulty = 3", "dificulty = 3", "stages.0.dificulty"),
        ("difficulty = 3", "difficulty = 300", "stages.0.difficulty"),
        ("difficulty = 3", "difficulty = ", "not valid TOML.*line"),
        ('by = "ilario"', 'by = "ilaria"', "no character has the id 'ilaria'"),
        ('id = "tano"', 'id = "lia"', "two characters"),
        ('done = ["course"]', 'done = ["curse"]', "no stage has the id 'curse'"),
    ],
)
def test_a_wrong_file_is_named_with_its_fault(tmp_path, old, new, message):
    path = tmp_path / "mine.toml"
    path.write_text(STORM_TOML.replace(old, new), encoding="utf-8")
    with pytest.raises(UnreadableScene, match=f"mine.toml: .*{message}"):
        read_scene(path)


@pytest.mark.parametrize(
    "save", ["", "[]", "null", "{", '{"format": true}', "[" * 10**5, '{"format": 1, "kind": []}']
)
def test_a_broken_save_is_refused(save):
    with pytest.raises(UnreadableScene):
        load_save(save)


def test_a_newer_save_says_so():
    with pytest.raises(NewerScene):
        load_save(json.dumps({"format": 2, "kind": "something new"}))


def test_a_scene_opens_up_to_a_move_that_is_no_longer_legal():
    scene = played(act(dice=1), settle("success")).scene
    history = History.of(scene.but(moves=(*scene.moves, act(), act("course"))))
    assert (len(history.steps), history.cut_short.reason) == (2, "rolled_already")


def test_an_unknown_example_lists_the_known():
    with pytest.raises(ValueError, match="storm-ship"):
        example("../storm")


def test_the_scene_in_the_docs_opens(tmp_path):
    page = (SCENES.parent.parent / "docs/scenes.md").read_text(encoding="utf-8")
    path = tmp_path / "fire.toml"
    path.write_text(page.split("```toml")[1].split("```")[0], encoding="utf-8")
    assert read_scene(path).start().task("guests").stage.difficulty == 2
