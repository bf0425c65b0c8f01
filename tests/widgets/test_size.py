"""A click costs what it changes and what is on show. These count work, and time nothing."""

import json
import random
from collections import Counter

import pytest

import widgets
from book import example
from rpgcore import Game
from rpgcore.fate.challenge.moves import SetLimits
from rpgcore.files import saves
from rpgcore.files.saves import SaveWriter, dump_save
from rpgcore.files.shelf import KeptScene, shelf_of
from rpgcore.history import History
from rpgcore.kinds import scene_class
from tests.games import games, random_game
from tests.large_scenes import USUAL, crowded, long
from tests.widgets.reader import Reader, nodes
from tests.widgets.wandering import EVERY_WIDGET, EXAMPLES, anything, table
from widgets.gm.stored_shelf import StoredShelf
from widgets.runtime import session
from widgets.runtime.markup import Node, el

kinds = pytest.mark.parametrize("kind", list(USUAL))


@pytest.fixture
def work(kind, monkeypatch):
    """Counts the moves that are played or tried, and the bytes that are turned into JSON."""
    counted, play = Counter(), scene_class(kind).play

    def playing(scene, state, move):
        counted["moves"] += 1
        return play(scene, state, move)

    def dumping(stored):
        counted["bytes"] += len(text := dump_save(stored))
        return text

    monkeypatch.setattr(scene_class(kind), "play", playing)
    monkeypatch.setattr(saves, "dump_save", dumping)
    return counted


def at_gm_table(scene, tab, **more):
    shelf = {"a": dump_save(shelf_of(KeptScene(scene=scene)))}
    view = json.dumps({"name": "a", "tab": tab, "switches": {}})
    return Reader(widgets.GmTable(EXAMPLES, "en"), shelf=shelf, view=view, unfolds=False, **more)


def seated(history, place):
    if place in ("play", "build"):
        return at_gm_table(history.scene, place)
    reader = Reader(table(history.setup), dump_save(history.scene), unfolds=False)
    reader.view.look_as(place == "players")
    reader.send({"type": "inputs"})
    return reader


@kinds
@pytest.mark.parametrize("place", ["gm", "players", "play", "build"])
def test_a_click_late_in_a_game_does_no_more_than_an_early_one(kind, place, work):
    def cost(moves):
        # Half of the game is waiting for redo.
        reader = seated(long(kind, 2 * moves).at(moves), place)
        for title in ("The first save is written whole", "The second is not"):
            work.clear()
            if place == "build":
                reader.press("edit:title", text=title)
            else:
                reader.press("undo", "redo")
        return work + Counter(nodes=len(list(nodes(reader.tree))))

    early, late = cost(60), cost(240)
    assert early["bytes"]
    assert all(late[what] <= early[what] * 1.05 for what in late), (early, late)


@pytest.mark.parametrize("kind", ["challenge", "contest", "conflict"])
def test_aspects_that_are_folded_away_cost_no_moves_and_no_nodes(kind, work):
    def cost(aspects):
        scene = crowded(kind, aspects, on_each_sheet=aspects // 5).but(seed=1)
        reader, drawn = Reader(table(scene), unfolds=False), 0
        work.clear()
        for _ in range(4):
            drawn += len(list(nodes(reader.press_the_main_button().tree)))
        return work["moves"], drawn

    assert cost(100) == cost(25)


@kinds
def test_the_players_copy_of_a_game_with_no_secrets_is_not_played_again(kind, work):
    copy = long(kind, 30).for_players()
    work.clear()
    assert copy.for_players().steps == copy.steps
    assert not work


@games
def test_a_save_that_is_written_move_by_move_is_the_whole_save(name, seed):
    history, chance, writer = random_game(name, seed), random.Random(seed), SaveWriter()
    shelf = StoredShelf()
    for _ in range(8):
        played = chance.choice([history, random_game(name, 0)]).at(chance.randrange(len(history.steps) + 1))
        scene = played.scene.but(title='"moves":[],"undone":[]', intro="{} è \N{GAME DIE}")
        assert writer.dump(scene) == dump_save(scene)
        kept = KeptScene(scene=scene, edited=history.setup)
        assert shelf.with_entries({"a": kept}).text_of("a") == dump_save(shelf_of(kept))


def test_the_players_undo_and_redo_reach_the_same_game_as_a_replay():
    game = Game(example("storm-ship"), seed=1)
    for by_gm in (False, True, False, False, True, False):
        game.play(SetLimits(lifted=not game.state.limits_lifted) if by_gm else game.suggest())
    history = game.history
    for step in [History.without_players_last] * 3 + [History.with_players_next] * 3:
        history = step(history)
        replayed = History.of(history.scene)
        assert (history.steps, history.undone) == (replayed.steps, replayed.undone)
    assert history.state == game.state


def test_a_scene_that_never_came_up_is_offered_and_not_opened(monkeypatch):
    scene, send = example("house"), Reader.send
    monkeypatch.setattr(Reader, "send", lambda reader, message: send(reader, message | {"hung": True}))
    reader = at_gm_table(scene, "play")
    assert reader.view.table is None
    assert "remove:a" in reader.controls
    assert json.loads(reader.bookmark)["name"] is None
    assert reader.press("notice:offer").view.table.setup == scene.without_play()


def built_beforehand(fold):
    """Contents that are built when asked for come whole each time, and share no node with the last."""
    first, second = (list(el("div", fold.contents()).walk()) for _ in range(2))
    return len(first) != len(second) or not set(map(id, first)).isdisjoint(map(id, second))


def every_page():
    for name, make in EVERY_WIDGET.items():
        yield pytest.param(lambda make=make: Reader(make("en"), unfolds=False), id=name)
    for name in USUAL.values():
        for tab in ("build", "rehearse", "play"):
            yield pytest.param(lambda name=name, tab=tab: at_gm_table(example(name), tab), id=f"{name}-{tab}")


@pytest.mark.parametrize("arrive", list(every_page()))
def test_a_closed_fold_builds_nothing(arrive, monkeypatch):
    folds, asked = [], []
    made, fill_in = Node.__init__, session.filled_in

    def making(node, tag, attributes, children, handler=None, contents=None):
        def watched():
            asked.append(attributes["data-key"])
            return contents()

        made(node, tag, attributes, children, handler, contents and watched)
        folds.extend([node] * bool(contents))

    def filling_in(tree, inputs):
        drawn = fill_in(tree, inputs)
        opened = {one.attributes["data-key"] for one in drawn.walk() if one.attributes.get("open")}
        assert set(asked) <= opened
        for fold in list(folds):
            assert not built_beforehand(fold), fold.attributes
        del folds[:], asked[:]
        return drawn

    monkeypatch.setattr(Node, "__init__", making)
    monkeypatch.setattr(session, "filled_in", filling_in)
    monkeypatch.setattr("rpgcore.history.new_seed", lambda: 1)
    reader, chance = arrive(), random.Random(0)
    for _ in range(25):
        _, do = anything(reader, chance, never=("tab:", "edit:rehearse", "edit:play"))
        do(reader)
        for fold in (one for one in nodes(reader.tree) if one[0] == "details" and not one[1]["open"]):
            assert [child[0] for child in fold[2:]] == ["summary"]
