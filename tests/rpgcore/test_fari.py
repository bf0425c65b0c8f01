import json
import random

import pytest

from rpgcore.fate.characters import Approach
from rpgcore.files.fari_notes import FariNotes
from rpgcore.files.saves import dump_save, load_json
from rpgcore.files.uploads import open_file
from rpgcore.files.validate import read
from rpgcore.files.writing import plain_data
from rpgcore.flaws import Unreadable
from tests.fari_sheets import (
    ENGLISH,
    ITALIAN,
    LABELS,
    SHAPES,
    sheet,
    skills,
    text,
    translated_sheet,
    with_stunts,
)


def imported(data):
    return open_file(json.dumps(data).encode()).imports


@pytest.mark.parametrize("approaches", [ENGLISH, ITALIAN])
@pytest.mark.parametrize("shape", SHAPES)
def test_every_shape_gives_the_same_character(shape, approaches):
    ((who, notes),) = imported(sheet(approaches, shape))
    assert (who.name, who.concept, who.trouble, who.aspects) == (
        "Zoë",
        "Thief & poet",
        "Owes everyone",
        ("1 < 2",),
    )
    assert who.approaches.model_dump() == {
        "careful": 1,
        "clever": 2,
        "flashy": 1,
        "forceful": 0,
        "quick": 2,
        "sneaky": 3,
    }
    assert [(one.name, one.text) for one in who.stunts] == [("Cat’s feet", "Quiet on roofs")]
    assert [(one.severity, one.name) for one in who.consequences] == [(4, "A limp")]
    assert (who.fate_points, who.refresh, notes.left_out, notes.unrated) == (4, 2, (), ())


@pytest.mark.parametrize("boxes", [[True, False], [{"checked": True, "label": "1"}, {"checked": False}]])
def test_the_flat_shapes(boxes):
    ((who, notes),) = imported(
        {
            "name": "Old",
            "aspects": [{"name": "Concetto base", "value": "Fabbro"}, {"name": "", "value": "Testardo"}],
            "skills": [{"name": "Forceful", "value": "3"}],
            "stressTracks": [{"name": "Stress", "value": boxes}],
            "consequences": [{"name": "Lieve", "value": "Scottato"}],
            "refresh": 2,
            "fatePoints": 0,
        }
    )
    assert (who.concept, who.aspects, who.approaches.forceful) == ("Fabbro", ("Testardo",), 3)
    assert (who.refresh, who.fate_points, who.consequences[0].name, len(notes.unrated)) == (
        2,
        0,
        "Scottato",
        5,
    )
    assert [block.value for block in notes.left_out] == ["☒☐"]


@pytest.mark.parametrize(
    "unknown",
    [
        skills(Varovainen="3", Nopea="2"),
        skills(Esperto="3"),
        skills(Athletics="4", Fight="3"),
        skills(Quick="fast", Careful="99"),
        skills(Quick="1", Rapido="3"),
    ],
)
def test_what_is_not_recognised_is_listed_and_never_guessed(unknown):
    ((who, notes),) = imported(sheet(unknown))
    assert (set(who.approaches.model_dump().values()), len(notes.unrated), who.concept) == (
        {0},
        6,
        "Thief & poet",
    )
    assert [(one.label, one.value) for one in notes.left_out] == [
        (one["label"], one["value"]) for one in unknown
    ]


def test_a_bulk_export():
    characters = imported({"fariType": "full", "characters": [sheet(), sheet() | {"name": None}]})
    assert [getattr(one.character.name, "en", one.character.name) for one in characters] == ["Zoë", "No name"]


@pytest.mark.parametrize("data", [{"fariType": "full", "characters": []}, {"pages": 3}, [{}]])
def test_a_file_with_no_character_says_so(data):
    with pytest.raises(Unreadable, match="no Fari character"):
        imported(data)


@pytest.mark.parametrize("seed", range(20))
def test_one_character_is_the_same_in_every_language_and_shape(seed):
    chance = random.Random(seed)
    ratings = dict(zip(Approach, chance.sample([3, 2, 2, 1, 1, 0], 6), strict=True))
    points, refresh = chance.randrange(6), chance.randrange(1, 5)
    for language in LABELS:
        for shape in ("flat", *SHAPES):
            ((who, notes),) = imported(translated_sheet(language, shape, ratings, points, refresh, chance))
            assert (who.concept, who.trouble, who.aspects) == ("Miller", "In debt", ("Ada’s sister",))
            assert (who.approaches.model_dump(), who.fate_points, who.refresh) == (ratings, points, refresh)
            assert {one.severity: one.name for one in who.consequences} == {2: "Sore", 4: "Lame", 6: "Blind"}
            assert [(one.approach, one.action) for one in who.stunts] == [("quick", "attack"), (None, None)]
            assert notes == FariNotes()


def test_a_stunt_arrives_as_what_its_sentence_says():
    ((who, notes),) = imported(
        with_stunts(
            text("River", "Because I know the river, I get a <b>+2</b> when I Quickly overcome in water."),
            text("Glider", "I get +2 when I Quickly overcome or create an advantage in the air."),
            text("Friends", "Because I am liked, once per game session I can find an ally."),
            text("Luck", "Things go my way."),
            text("+2 to attack Sneakily from behind", ""),
        )
    )
    assert [(one.approach, one.action) for one in who.stunts] == [
        ("quick", "overcome"),
        ("quick", ("overcome", "advantage")),
        (None, None),
        (None, None),
        ("sneaky", "attack"),
    ]
    assert notes.unclear_stunts == (who.stunts[3].id,)
    assert read(type(who), plain_data(who)) == who


@pytest.mark.parametrize("placeholder", ["description", "Description<br>", "…", "-", "", "descrizione"])
def test_a_placeholder_is_no_stunt(placeholder):
    ((who, notes),) = imported(with_stunts(text("Stunt 1", placeholder), text("Extra #2", placeholder)))
    assert (who.stunts, notes.unclear_stunts, notes.left_out) == ((), (), ())


def test_six_zeros_are_a_sheet_that_was_not_filled_in():
    ((_, notes),) = imported(sheet(skills(**dict.fromkeys(Approach, "0"))))
    assert notes.unrated == tuple(Approach)


def test_what_else_a_bulk_export_holds_is_remarked_on():
    bulk = {"fariType": "full", "characters": [sheet()], "scenes": [{"name": "Barn"}, {}], "decks": [1]}
    assert list(map(str, open_file(json.dumps(bulk)).remarks)) == [
        "2 scenes in this Fari export were left out, since only characters are imported: Barn, ?.",
        "This Fari export also holds “decks”, which was left out: only characters are imported.",
    ]
    assert open_file(json.dumps(bulk | {"scenes": [], "decks": []})).remarks == ()


def test_the_longest_notes_can_be_stored_and_read_back():
    lore = [text("Lore", "x" * 20_000), *(text(f"Note {n}", "y") for n in range(600))]
    ((_, notes),) = imported(sheet(lore))
    assert (len(notes.left_out), notes.more_left_out, len(notes.unrated)) == (500, 101, 6)
    assert load_json(dump_save(notes), FariNotes) == read(FariNotes, plain_data(notes)) == notes


def test_a_long_bulk_export_opens_wherever_its_type_is_written():
    characters = [sheet() | {"name": f"N{n}"} for n in range(500)]
    assert len(imported({"characters": characters, "fariType": "full"})) == 500
    assert len(imported({"fariType": "full", "characters": characters})) == len(imported(characters)) == 500
