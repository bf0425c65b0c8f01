"""What happened can be read off the page: copies differ, and a name doesn't spoil its sentence."""

import pytest

import widgets
from book import example
from rpgcore.fate.characters import Character
from rpgcore.files.links import FOR_PLAYERS, pack
from rpgcore.files.shelf import shelf_of
from rpgcore.files.validate import read
from rpgcore.files.writing import as_toml, plain_data
from tests.widgets.reader import Reader


def test_copies_on_the_shelf_are_told_apart():
    mara = example("storm-ship").cast[0]
    hurt = read(Character, plain_data(mara) | {"consequences": [{"severity": "mild", "name": "Black eye"}]})
    shelf = as_toml(shelf_of(mara, hurt, mara.but(trouble="Debts")))
    reader = Reader(widgets.GmTable([], "en")).upload("shelf:upload", shelf)
    for ending in ("", FOR_PLAYERS):
        reader = Reader(
            widgets.GmTable([], "en"), shelf=reader.shelf, fragment=pack(example("duel")) + ending
        )
    entries = Reader(widgets.GmTable([], "en"), shelf=reader.shelf).read("entry").split(" | ")
    assert len(set(entries)) == len(entries) == 5
    assert sum("Black eye" in one for one in entries) == sum("layers’ copy" in one for one in entries) == 1


@pytest.mark.parametrize(
    ("name", "shown"), [("Ve\u202era", "Vera"), ("שרה", "\u2068שרה\u2069")], ids=["override", "Hebrew"]
)
def test_a_name_keeps_its_direction_to_itself(name, shown):
    chase = example("car-chase")
    chase = chase.but(cast=(chase.cast[0].but(name=name), *chase.cast[1:]))
    reader = Reader(widgets.ContestTable(chase, "en")).roll("++++/----")
    assert f"{shown} leads" in reader.read("desk")
    assert "\u202e" not in reader.read()


def test_too_few_says_of_what():
    data = plain_data(example("car-chase"))
    with pytest.raises(ValueError, match="leaves 1 character, and there must be at least 2"):
        read(type(example("car-chase")), data | {"cast": data["cast"][:1]})
