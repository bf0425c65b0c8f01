import base64
import json
import zlib
from pathlib import Path

import pytest

from book import every_example, example
from rpgcore import Game
from rpgcore.fate.challenge.moves import AddStage, ChangeStage, Drop, Hide, Reveal
from rpgcore.fate.challenge.stages import Stage
from rpgcore.files import link_dictionaries
from rpgcore.files.links import pack, unpack
from rpgcore.files.writing import as_toml
from rpgcore.flaws import Unreadable
from rpgcore.history import History
from tests.games import games, random_game
from tests.storm import STORM, act, played, settle

LINK = pack(played(act(), settle("minor_cost")).scene.but(id="my-own"))


def players_copy(scene):
    return Game(scene).for_players().history.scene


def cause(fragment):
    with pytest.raises(Unreadable) as refused:
        unpack(fragment)
    return refused.value.flaws[0].cause


def packed(data):
    return "scene1." + base64.urlsafe_b64encode(zlib.compress(data)).decode()


def test_a_link_outlasts_what_chat_and_mail_do_to_it():
    wrapped = "%0A".join(LINK[at : at + 70] for at in range(0, len(LINK), 70))
    assert LINK[-1] == "A"
    assert unpack(LINK + ").") == unpack(wrapped) == unpack(LINK)
    assert len(unpack(LINK).moves) == 2


def test_a_link_cut_anywhere_says_so():
    lengths = [*range(6, 40), *range(40, len(LINK) - 9, 97), *range(len(LINK) - 9, len(LINK) - 2)]
    assert {cause(LINK[:length] + "…") for length in lengths} == {"link_cut"}


def test_other_bad_links():
    assert cause(LINK[:900] + ("A" if LINK[900] != "A" else "B") + LINK[901:]) == "link_damaged"
    assert cause("scene2." + LINK[7:]) == cause(packed(b'{"format": 2}')) == "newer"
    assert cause(packed(b" " * 200_000_000)) == "too_large"
    assert cause(packed(json.dumps({"format": 1, "kind": "shelf"}).encode())) == "not_a_scene"


def after_five_moves(scene, seed):
    game = Game(scene, seed=seed)
    while len(game.moves) < 5 and not game.is_over:
        game.play(game.suggest())
    return game


@pytest.mark.parametrize("scene", every_example(), ids=lambda scene: scene.id)
def test_a_link_to_an_example_in_play_fits_a_chat_message(scene):
    """If an edit makes this fail, run `make outputs`."""
    for seed in range(3):
        game = after_five_moves(scene.but(id=f"{scene.id}-copy"), seed)
        for sent in (game.history.scene, game.for_players().history.scene):
            assert len(pack(sent)) <= 800
            assert unpack(pack(sent)) == sent


def test_a_short_link_opens_whatever_becomes_of_its_example(monkeypatch, tmp_path):
    monkeypatch.setattr("book.examples.SCENES", tmp_path)
    scene = unpack((Path(__file__).parent / "saves/storm-ship-1.short-link").read_text())
    assert (scene.id, len(scene.cast), len(Game(scene).moves)) == ("storm-ship", 4, 5)
    edited = scene.but(title="The caravan", cast=scene.cast[::-1])
    assert unpack(pack(edited)) == edited


def test_no_frozen_example_has_been_edited_or_lost():
    files = list(link_dictionaries.FOLDER.iterdir())
    assert len(files) >= 26
    assert [one.name for one in files if one.suffixes[0] != f".{zlib.adler32(one.read_bytes()):08x}"] == []


def test_a_short_link_that_is_cut_or_comes_from_a_later_release_says_so(monkeypatch, tmp_path):
    link = pack(after_five_moves(STORM, 1).history.scene)
    assert {cause(link[:length]) for length in range(6, len(link) - 2)} == {"link_cut"}
    monkeypatch.setattr(link_dictionaries, "FOLDER", tmp_path)
    assert cause(link) == "link_unknown"


def in_the_open(state):
    return state.but(tasks=tuple(task for task in state.tasks if not task.stage.hidden))


@pytest.mark.slow
@games
def test_the_players_copy_opens_in_the_same_state_with_nothing_hidden(name, seed):
    whole = random_game(name, seed)
    for history in (whole.at(moves) for moves in range(0, len(whole.steps) + 1, 9)):
        copy, state = unpack(pack(players_copy(history.scene))), history.state
        theirs, written = History.of(copy), as_toml(copy)
        assert (copy.seed, copy.undone, theirs.cut_short) == (None, (), None)
        secrets = [one.name for one in state.undiscovered]
        if copy.kind == "challenge":
            secrets += [task.stage.name for task in state.tasks if task.stage.hidden]
            assert not [task for task in state.tasks if task.stage.hidden and f'"{task.stage.id}"' in written]
            state = in_the_open(state)
        assert theirs.state == state.but(undiscovered=())
        assert not [secret for secret in secrets if secret.en in written or secret.it in written]


def test_what_the_gm_did_behind_the_screen_stays_there():
    def renamed(stage, name):
        return ChangeStage(stage=stage, name=name, difficulty=1, advantage_difficulty=1)

    def added(name):
        return AddStage(stage=Stage(id=name.lower(), name=f"The {name}", difficulty=7, hidden=True))

    history = played(
        *(added("Kraken"), renamed("kraken", "A shadow"), Reveal(stage="kraken")),
        *(added("Pirates"), Drop(stage="pirates")),
        *(Hide(stage="course"), renamed("course", "Mutiny")),
    )
    copy = players_copy(history.scene)
    written = as_toml(copy)
    assert [word for word in ("The Kraken", "irates", "Mutiny", "Hold the course") if word in written] == []
    assert [move.move for move in copy.moves] == ["add"]
    assert [task.stage for task in History.of(copy).state.tasks] == [
        task.stage for task in in_the_open(history.state).tasks
    ]
    assert (copy.compels, copy.endings) == ((), ())
    assert players_copy(STORM).endings == STORM.endings


def test_a_spare_lucky_die_is_not_sent():
    throws = players_copy(example("lornan-bridge")).moves[2:]
    assert [move.lucky for move in throws] == [17, None]
