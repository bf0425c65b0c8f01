import json
import random
import tomllib
from pathlib import Path

import jsonschema
import pytest

from book import every_example, example, gm_examples
from rpgcore import Game, IllegalMove
from rpgcore.evening import Evening
from rpgcore.fate.adventure.moves import (
    CloseScene,
    CloseSession,
    GoBack,
    Grow,
    OpenScene,
    OpenSession,
    PutBack,
    TurnInto,
)
from rpgcore.fate.adventure.recap import recap
from rpgcore.fate.characters import Character
from rpgcore.fate.conflict.moves import Concede
from rpgcore.fate.conflict.opposition import stepped
from rpgcore.fate.harm import Severity
from rpgcore.fate.improvising.moves import BringIn, GivePoints, MarkConsequence, MarkStress
from rpgcore.fate.moves import Compel, UseStunt
from rpgcore.fate.sheet.moves import Raise, Recover
from rpgcore.files import links, preparing
from rpgcore.files.saves import SaveWriter, dump_save, load_json, load_save
from rpgcore.files.shelf import Shelf, shelf_of
from rpgcore.files.uploads import open_file
from rpgcore.files.writing import as_toml
from rpgcore.flaws import Unreadable
from rpgcore.rehearsal import Rehearsal
from rpgcore.work import finish
from tests.adventures import SMALL, long_adventure, played_out

ROUGH_START = (
    OpenScene(scene="roofs"),
    GivePoints(who="ann", points=-3),
    UseStunt(by="ann", stunt="kit"),
    MarkStress(who="ann", box=1),
    MarkConsequence(who="bo", severity=Severity.MILD, name="Winded"),
    MarkConsequence(who="bo", severity=Severity.MODERATE, name="Bitten"),
    CloseScene(),
)


def after(*moves):
    game = Game.loads(SMALL)
    for move in moves:
        game.play(move)
    return game


def wounds(who):
    return [one.name for one in who.consequences]


def test_scenes_are_played_in_any_order_and_open_with_the_party_as_it_stands():
    board = after(*ROUGH_START, OpenScene(scene="vault")).state.board
    assert (board.points, board.stunts_used) == ({"ann": 0, "bo": 3}, (("ann", "kit"),))
    assert (wounds(board.conditions["bo"]), board.conditions["ann"].stress) == (["Winded", "Bitten"], ())
    assert [(one.id, one.side, one.zone) for one in board.cast[:2]] == [
        ("ann", "us", "hall"),
        ("bo", "us", "hall"),
    ]


def test_a_party_that_a_contest_does_not_list_is_one_team():
    assert list(after(OpenScene(scene="roofs")).state.board.scores) == ["party", "dog"]


def test_a_new_session_brings_refresh_and_fresh_stunts_and_a_wound_heals_only_when_it_is_old():
    game = after(*ROUGH_START, CloseSession(milestone="significant"))
    heal = Grow(who="bo", change=Recover(severity=Severity.MODERATE))
    with pytest.raises(IllegalMove, match="You took “Bitten” in this session"):
        game.play(heal)
    game.play(Grow(who="ann", change=Raise(approach="quick")))
    with pytest.raises(IllegalMove, match="only once"):
        game.play(Grow(who="ann", change=Raise(approach="sneaky")))
    game = Game.loads(game.dumps())
    game.play(OpenSession())
    ann, _ = game.state.party
    assert (ann.fate_points, ann.stunts[0].spent, ann.approaches.quick) == (3, False, 4)
    for move in (CloseSession(), heal, OpenSession()):
        game.play(move)
    assert wounds(game.state.party[1]) == ["Winded"]


def test_a_sheet_is_in_the_file_once_and_an_edit_reaches_every_scene():
    adventure = after().history.scene
    assert as_toml(adventure).count("Burglar") == 1
    outline = preparing.outline_of(adventure)
    ann = outline.cast[0].but(concept="Acrobat", trouble=None)
    edited = preparing.with_outline(adventure, outline.but(cast=(ann, outline.cast[1])))
    concepts = {
        one.concept for scene in edited.scenes for one in edited.prepared(scene.id).cast if one.id == "ann"
    }
    assert (concepts, edited.prepared("wall").compels) == ({"Acrobat"}, ())
    assert Game.loads(as_toml(edited)).history.scene == edited.with_everyone_seated()


def test_whoever_leaves_the_party_leaves_its_scenes_and_a_copied_scene_takes_the_party_in():
    adventure = after().history.scene
    outline = preparing.outline_of(adventure)
    adventure = preparing.with_outline(adventure, outline.but(cast=outline.cast[1:]))
    adventure = preparing.with_new_scene(adventure, example("house"))
    assert {one.id for scene in adventure.scenes for one in scene.cast if one.is_pc} == {"bo"}
    assert played_out(Game.loads(as_toml(adventure))).is_over


def test_going_back_takes_back_all_that_came_later():
    later = OpenScene(scene="vault"), Concede(by="guard", text="Runs"), CloseScene(rested=True)
    growth = CloseSession(milestone="major"), Grow(who="ann", change=Raise(approach="quick")), OpenSession()
    game = after(*ROUGH_START, *later, *growth, OpenScene(scene="wall"))
    assert game.state.board.gm_points == 3
    game.play(GoBack(to=1))
    assert game.state == after(*ROUGH_START, *later[:2]).state
    game.play(GoBack(to=0))
    assert game.state == after(*ROUGH_START[:-1]).state


def test_a_scene_that_turns_keeps_its_stress_and_a_newcomer_joins_the_party():
    cy = BringIn(character=Character(id="cy", name="Cy"), side="party")
    game = after(*ROUGH_START[:-1], cy, TurnInto(kind="conflict"))
    assert (game.state.board.conditions["ann"].stress, len(game.state.board.sides)) == ((1,), 2)
    game.play(CloseScene())
    assert [(one.id, one.fate_points) for one in game.state.party] == [("ann", 0), ("bo", 3), ("cy", 3)]
    assert [one.id for one in game.state.unplayed] == ["wall", "vault"]


@pytest.mark.parametrize(
    ("before", "move", "reason"),
    [
        ((), CloseScene(), "no_scene_in_play"),
        ((), OpenScene(scene="moon"), "unknown"),
        ((), OpenSession(), "no_milestone"),
        ((), GoBack(to=0), "unknown"),
        ((), GivePoints(), "not_a_move"),
        (ROUGH_START[:1], CloseSession(), "scene_in_play"),
        (ROUGH_START[:2], PutBack(), "scene_begun"),
        (ROUGH_START[:1], TurnInto(kind="contest"), "same_frame"),
        ((CloseSession(),), OpenScene(scene="wall"), "between_sessions"),
    ],
)
def test_a_move_out_of_its_time_is_refused(before, move, reason):
    with pytest.raises(IllegalMove) as refused:
        after(*before).play(move)
    assert refused.value.reason == reason


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("sneaky = 2", "sneeky = 2", "party #1 > approaches > sneeky"),
        ('by = "ann"', 'by = "anne"', "scenes #1 > stages #1 > by"),
        ('id = "roofs"', 'id = "wall"', "scenes #3 > id"),
        ('name = "Bo"', 'name = "Bo"\nnpc = true', "party #2 > npc: The party holds only"),
        (
            'cast = [{ id = "dog"',
            'cast = [{ id = "ann", refresh = 5 }, { id = "dog"',
            "scenes #3 > cast #1 > refresh: This character is in the party",
        ),
        ('kind = "contest"', 'kind = "lornan-conflict"', "scenes #3 > kind"),
        ("notes =", "between_sessions = true\nnotes =", "between_sessions: The adventure can be"),
    ],
)
def test_a_wrong_file_is_told_its_place_and_cause_once(old, new, said):
    with pytest.raises(Unreadable) as refused:
        open_file(SMALL.replace(old, new))
    (line,) = str(refused.value).splitlines()
    assert line.replace("\u203a", ">").startswith(said)


def test_keys_and_ids_in_a_seat_are_forgiven_like_any_others():
    typed = SMALL.replace(
        'cast = [{ id = "guard"', 'Cast = [{ ID = " Bo ", Side = "US", zone = "safe" }, { id = "guard"'
    )
    cast = Game.loads(typed).state.prepared("vault").cast
    assert [(one.name, one.zone) for one in cast] == [("Ann", "safe"), ("Bo", "safe"), ("Guard", "hall")]


def test_an_adventure_in_mid_play_survives_every_way_of_keeping_it():
    adventure = long_adventure(6, 3).with_everyone_seated()
    schema = json.loads((Path(__file__).parents[2] / "docs/scene.schema.json").read_bytes())
    for text in (SMALL, as_toml(adventure)):
        jsonschema.validate(tomllib.loads(text), schema)
    saved = SaveWriter().dump_around(shelf_of(adventure.but(in_play=None)), adventure.in_play)
    assert load_json(saved, Shelf) == open_file(as_toml(shelf_of(adventure))).shelf == shelf_of(adventure)
    assert links.unpack(links.pack(adventure)) == load_save(dump_save(adventure)) == adventure


def test_the_players_get_the_scene_in_play_and_nothing_that_is_prepared():
    copy = after(*ROUGH_START, OpenScene(scene="vault")).for_players().dumps()
    assert "The vault" in copy
    assert not [secret for secret in ("owner", "A pit", "The wall", "signs") if secret in copy]


@pytest.mark.parametrize("seed", range(3))
def test_random_play_always_leaves_an_adventure_that_opens_as_it_was(seed):
    chance, game = random.Random(seed), Game(after().history.scene, seed)
    for _ in range(40):
        moves = game.legal_moves()
        kind = chance.choice(sorted({one.move for one in moves}))
        game.play(chance.choice([one for one in moves if one.move == kind]))
        again = Game.loads(game.dumps()).state
        assert (again.board, again.party, again.played) == (
            game.state.board,
            game.state.party,
            game.state.played,
        )


def test_a_recap_tells_what_happened_and_no_secret():
    compel = Compel(who="ann", aspect="ann.trouble", text="She signs her work", accepted=True)
    wound = MarkConsequence(who="bo", severity=Severity.MILD, name="Winded")
    game = after(OpenScene(scene="vault"), compel, wound, Concede(by="guard", text="Runs"))
    assert recap(game.state.in_play) == [
        ("compel", "Ann", "She signs her work"),
        ("conceded", "Guard", "Runs"),
        ("wound", "Bo", "Winded"),
        ("won", "Us", ""),
    ]


def test_the_books_adventure_starts_with_the_storm_ship_and_is_no_single_example():
    adventure, storm = example("false-light"), example("storm-ship")
    assert adventure in gm_examples()
    first = adventure.prepared("storm-ship")
    assert (adventure.scenes[0].id, first.cast, first.stages, first.aspects) == (
        storm.id,
        storm.cast,
        storm.stages,
        storm.aspects,
    )
    assert not {one.kind for one in every_example()} & {"adventure", "free-play"}


def test_a_rehearsed_evening_wears_the_party_down_and_ends_in_a_close_fight():
    tally = finish(Evening(example("false-light"), rests=False).run(150))
    totals = [
        sum(n for (at, _), n in tally.points.items() if at == scene)
        for scene in ("storm-ship", "cliffs", "tower")
    ]
    assert totals[0] == 150 * 12
    assert totals[0] > totals[1] > totals[2]
    assert 0.45 < tally.wins["tower"] / 150 < 0.75


def test_wounds_are_brought_to_the_next_fight_unless_a_rest_clears_them():
    adventure = after(*ROUGH_START).history.scene
    bo = adventure.party[1]
    adventure = adventure.but(party=(adventure.party[0], bo.but(consequences=bo.consequences[:1])))
    wounded = [finish(Evening(adventure, rests).run(5)).wounded["vault", "bo"] for rests in (False, True)]
    assert wounded == [5, 0]


@pytest.mark.parametrize("name", ["house", "shoot-out"])
def test_the_books_fights_are_close(name):
    scene = example(name)
    assert 0.45 < finish(Rehearsal(scene).run(200)).wins[scene.sides[0].id] / 200 < 0.75


def test_a_step_changes_the_opposition_and_the_odds_but_no_players_sheet():
    fight = example("false-light").prepared("tower")
    casts = [stepped(fight, step) for step in (-1, 1)]
    assert all(
        [one for one in cast if one.is_pc] == [one for one in fight.cast if one.is_pc] for cast in casts
    )
    weaker, tougher = (finish(Rehearsal(fight.but(cast=cast)).run(40)).wins["crew"] for cast in casts)
    assert weaker > tougher
