"""Vignettes, portraits, icons and maps, as the tables draw them."""

import json
import re
from base64 import b64decode
from itertools import product
from pathlib import Path
from typing import get_args
from xml.etree import ElementTree

import pytest

import widgets
from book import example, first_game, gm_examples, ready_characters
from rpgcore import Game
from rpgcore.fate.actions import Action, Outcome
from rpgcore.fate.characters import Approach
from rpgcore.fate.conflict.zones import Border, Zone
from rpgcore.files.saves import load_save
from rpgcore.pictures import Ground, Portrait, Vignette, without_pictures
from tests.widgets.reader import Reader, nodes
from widgets.fate.conflict.sketch import way_across
from widgets.hosts.assets import PICTURES, STATIC
from widgets.hosts.notebook_site import NotebookSite
from widgets.hosts.web_site import WebSite
from widgets.parts.pictures import image, portrait, storm_ship, vignette
from widgets.runtime.site import Picture
from widgets.runtime.wording import Wording

EN = Wording("en")
OLD_SAVES = Path(__file__).parent / "saves_without_pictures"


def pictures_in(*trees):
    found = (node[1]["src"] for tree in trees for node in nodes(tree) if node[0] == "img")
    return [source.partition("pictures/")[2].removesuffix(".svg") for source in found]


def drawn(node):
    return pictures_in(node.to_json(WebSite()))


def test_every_picture_has_a_use_and_every_name_a_picture():
    stages = ("course", "rigging", "passengers")
    results = (dict(zip(stages, done, strict=True)) for done in product((None, True, False), repeat=3))
    storms = (storm_ship(done, EN, is_over) for done in results for is_over in (False, True))
    grounds = [Zone(id="a", name="A", at=(0, 0), ground=one) for one in (None, *get_args(Ground))]
    border = Border(id="b", name="B", between=("a", "c"))
    borders = border, border.but(hinders=True), border.but(blocked=True)
    used = {
        *(name for node in storms for name in drawn(node)),
        *(name for one in get_args(Vignette) for name in drawn(vignette(one, EN))),
        *(f"portraits/{one}" for one in get_args(Portrait)),
        *(f"grounds/{one.ground or 'plain'}" for one in grounds),
        *(f"ways/{way_across(*three)}" for three in product(borders, grounds, grounds)),
    }
    assert used == {path.relative_to(PICTURES).with_suffix("").as_posix() for path in PICTURES.rglob("*.svg")}


@pytest.mark.parametrize("path", sorted(PICTURES.rglob("*.svg")), ids=lambda path: path.stem)
def test_a_picture_is_an_svg_that_needs_nothing_else(path):
    assert ElementTree.parse(path).getroot().tag == "{http://www.w3.org/2000/svg}svg"
    assert not re.search(r'href="[^#]|<(script|image|text)', path.read_text(encoding="utf-8"))


@pytest.mark.parametrize("language", ["it", "en"])
def test_each_picture_is_described_in_words_of_its_own(language):
    w = Wording(language)
    keys = [f"portrait.{one}" for one in get_args(Portrait)] + [f"ground.{one}" for one in get_args(Ground)]
    keys += [f"picture_name.{one}" for one in get_args(Vignette)]
    keys += [f"picture.{one}" for one in get_args(Vignette) if one != "storm-ship"]
    assert len({w(key) for key in keys}) == len(keys)


def test_every_example_has_its_vignette_and_everyone_in_it_a_portrait():
    scenes = gm_examples()
    scenes += example("false-light").scenes
    assert [one.id for one in scenes if not one.picture and not one.id.startswith("lesson-")] == []
    people = [who for one in scenes for who in getattr(one, "party", getattr(one, "cast", ()))]
    people += [one.character for one in ready_characters()]
    assert len(people) > 60
    assert [who.id for who in people if not who.portrait] == []


def test_each_action_approach_and_outcome_has_an_icon_of_its_own():
    icons = dict(re.findall(r'\n\[data-icon="(\w+)"\] \{\s+--icon: (.+)', (STATIC / "icons.css").read_text()))
    assert set(icons) == {*Action, *Approach, *Outcome}
    assert len(set(icons.values())) == len(icons)


def test_the_cheat_sheet_has_every_icon():
    sheet = Reader(widgets.CheatSheet("fate", "it"))
    assert {node[1]["data-icon"] for node in sheet.find("icon")} == {*Action, *Approach, *Outcome}


def test_the_storm_ship_shows_each_result_and_undo_takes_it_back():
    reader = Reader(widgets.ChallengeTable(example("storm-ship"), "en"))
    opening = reader.find("vignette")[0]
    assert "storm-ship/passengers-open" in pictures_in(opening)
    reader.roll("----").press_the_main_button()
    after = reader.find("vignette")[0]
    assert {"storm-ship/passengers-failed", "storm-ship/rigging-open"} < set(pictures_in(after))
    assert EN("storm.passengers-failed") in after[1]["aria-label"]
    assert reader.press("undo").find("vignette") == [opening]


@pytest.mark.parametrize(
    ("dice", "title", "layers"),
    [
        ("+++", "Into port", ["sky-dawn", "course-done", "rigging-done", "passengers-done", "sea-calm"]),
        ("++-", "and lost", ["sky-dawn", "course-failed", "rigging-done", "passengers-done", "sea-calm"]),
        ("+--", "Adrift", ["sky-dawn", "rigging-failed", "passengers-done", "sea-calm"]),
        ("---", "Shipwreck", ["shipwreck"]),
    ],
)
def test_the_storm_ships_ending_has_the_picture_that_its_words_describe(dice, title, layers):
    reader = Reader(widgets.ChallengeTable(example("storm-ship"), "en"))
    for face in dice:
        reader.roll(face * 4).press_the_main_button()
    reader.press("end")
    assert title in reader.read("finale")
    assert pictures_in(*reader.find("vignette")) == [f"storm-ship/{one}" for one in layers]


def test_the_house_has_its_rooms_and_a_door_that_is_seen_to_be_blocked():
    reader = Reader(widgets.ConflictTable(example("house"), "en", part="setting"))
    assert pictures_in(*reader.find("gate")) == ["ways/open-door", "ways/shut-door", "ways/steps"]
    assert pictures_in(*reader.find("zone"))[:2] == ["grounds/kitchen", "portraits/cook"]
    assert pictures_in(*reader.press("border:kitchen-door").find("gate"))[0] == "ways/barricade"


def test_zones_that_lie_apart_are_joined_by_a_trail():
    house = example("house")
    tunnel = Border(id="tunnel", name="Tunnel", between=("kitchen", "porch"))
    reader = Reader(widgets.ConflictTable(house.but(borders=(*house.borders, tunnel)), "en"))
    ((_, _, trail),) = reader.find("trails")
    assert trail[1]["d"] == "M0.74 0.74Q1.00 1.00 1.26 1.26"


@pytest.mark.parametrize(
    ("name", "initial"),
    [("ada", "A"), ("The Gang", "G"), ("Mara Bianchi", "M"), ("L’Orso", "O"), ("<img>", "I"), ("…", "?")],
)
def test_someone_with_no_portrait_gets_an_initial(name, initial):
    who = ready_characters()[0].character.but(name=name, portrait=None)
    assert portrait(who, Wording("it" if "’" in name else "en")).attributes["data-initial"] == initial


def test_a_reader_chooses_a_portrait_and_a_correction_keeps_it():
    reader = Reader(widgets.CharacterSheet(ready_characters(), "en")).press("own:make", "portrait:owl")
    while not reader.find("nameplate"):
        reader.press_the_main_button()
    assert pictures_in(*reader.find("nameplate")) == ["portraits/owl"]
    reader.press("own:correct").press("make:concept", pressed="save")
    assert pictures_in(*reader.find("nameplate")) == ["portraits/owl"]


def test_a_gm_chooses_a_picture_a_portrait_and_a_ground():
    gm = Reader(widgets.GmTable(gm_examples(), "en")).press("example:house", "tab:build")
    gm.pick("edit:picture", "inn").press("edit:cast:ada", "edit:cast:ada:portrait:wolf", "edit:zones:yard")
    gm.pick("edit:zones:yard:ground", "woods").press("tab:play")
    assert {"scenes/inn", "portraits/wolf", "grounds/woods"} < set(pictures_in(gm.tree))
    gm.press("tab:build").pick("edit:picture", "")
    assert not gm.press("tab:play").find("vignette")


def test_a_misspelt_picture_is_refused_with_the_nearest_name():
    text = Game(example("house")).dumps().replace('"bouncer"', '"bouncr"')
    with pytest.raises(ValueError, match=r"(?s)portrait.*bouncr.*bouncer"):
        Game.loads(text)


def test_a_game_saved_before_there_were_pictures_gets_them_and_no_notice():
    save = (OLD_SAVES / "house.json").read_text(encoding="utf-8")
    reader = Reader(widgets.ConflictTable(example("house"), "en"), save)
    assert reader.widget.game.moves == list(load_save(save).moves) != []
    assert "portraits/bouncer" in pictures_in(reader.tree)
    assert not reader.find("notice")


def test_a_scene_that_differs_in_more_than_its_pictures_stays_as_it_was():
    house = example("house")
    other = without_pictures(house).but(title="Mine")
    assert other.illustrated_as(house) is other


def test_a_first_game_begun_before_there_were_pictures_goes_on_as_a_lesson():
    save = (OLD_SAVES / "first-game.json").read_text(encoding="utf-8")
    reader = Reader(widgets.FirstGame(first_game(), "en"), save)
    assert len(json.loads(save)["scenes"]) == 3
    assert reader.view.table is None
    assert "scenes/first-quay" in pictures_in(reader.tree)


def test_each_site_has_an_address_for_a_picture():
    owl, hub = Picture("portraits/owl"), NotebookSite("https://hub.example/user/ada/voila/render/book/it/")
    assert hub.src(owl) == "/user/ada/voila/labextensions/pictures/portraits/owl.svg"
    assert drawn(image(owl.name)) == [owl.name]
    in_a_notebook = NotebookSite().src(owl).removeprefix("data:image/svg+xml;base64,")
    assert b64decode(in_a_notebook) == (PICTURES / "portraits/owl.svg").read_bytes()
