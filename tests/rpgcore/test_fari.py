import json

import pytest

from rpgcore.files.uploads import open_file
from rpgcore.flaws import Unreadable
from tests.fari_sheets import ENGLISH, ITALIAN, SHAPES, sheet, skills


def imported(data):
    return open_file(json.dumps(data).encode()).imports


@pytest.mark.parametrize("approaches", [ENGLISH, ITALIAN])
@pytest.mark.parametrize("shape", SHAPES)
def test_every_shape_gives_the_same_character(shape, approaches):
    ((who, left_out, unrated),) = imported(sheet(approaches, shape))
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
    assert (who.fate_points, who.refresh, left_out, unrated) == (4, 2, (), ())


@pytest.mark.parametrize("boxes", [[True, False], [{"checked": True, "label": "1"}, {"checked": False}]])
def test_the_flat_shapes(boxes):
    ((who, left_out, unrated),) = imported(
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
    assert (who.refresh, who.fate_points, who.consequences[0].name, len(unrated)) == (2, 0, "Scottato", 5)
    assert [block.value for block in left_out] == ["☒☐"]


@pytest.mark.parametrize(
    "unknown",
    [
        skills(Cuidadoso="3", esperto="2", forte="2", estiloso="1", Sorrateiro="1"),
        skills(Athletics="4", Fight="3"),
        skills(Quick="fast", Careful="99"),
        skills(Quick="1", Rapido="3"),
    ],
)
def test_what_is_not_recognised_is_listed_and_never_guessed(unknown):
    ((who, left_out, unrated),) = imported(sheet(unknown))
    assert (set(who.approaches.model_dump().values()), len(unrated), who.concept) == ({0}, 6, "Thief & poet")
    assert [(one.label, one.value) for one in left_out] == [(one["label"], one["value"]) for one in unknown]


def test_a_bulk_export():
    characters = imported({"fariType": "full", "characters": [sheet(), sheet() | {"name": None}]})
    assert [getattr(one.character.name, "en", one.character.name) for one in characters] == ["Zoë", "No name"]


@pytest.mark.parametrize(
    "data", [{"fariType": "scene", "aspects": []}, {"fariType": "full", "characters": []}, {"pages": 3}, [{}]]
)
def test_a_file_with_no_character_says_so(data):
    with pytest.raises(Unreadable, match="no Fari character"):
        imported(data)
