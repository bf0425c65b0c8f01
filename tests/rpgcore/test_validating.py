"""How plain data becomes a model: any type of field, the flaws that are told, and who is forgiven."""

import datetime
import json
from typing import Annotated, Literal

import pytest
from pydantic import AfterValidator, Field, ValidationError

from rpgcore.fate.challenge.setup import Challenge
from rpgcore.fate.characters import Approach, Character
from rpgcore.fate.ladder import Rating
from rpgcore.files.editing import changed
from rpgcore.files.saves import dump_save, load_json, load_save
from rpgcore.files.validate import read
from rpgcore.files.writing import plain_data
from rpgcore.flaws import Unreadable
from rpgcore.model import FORMAT, Frozen, Id
from rpgcore.text import Text

ADA = {"id": "ada", "name": "Ada"}
SCENE = {"format": 1, "kind": "challenge", "id": "x", "title": "X", "cast": [ADA]}
ACT = {"move": "act", "stage": "a", "by": "ada", "approach": "quick", "faces": [0, 0, 0, 0]}


class Novel(Frozen):
    """No stored model has fields of these types."""

    format: int = FORMAT
    kind: Literal["novel"] = "novel"
    weight: Annotated[float, Field(le=10)] = 0
    mixed: tuple[Id, Rating, Text] | None = None
    either: int | str = 0
    tags: frozenset[Approach] = frozenset()
    hit_points: Annotated[int, Field(gt=0, alias="hitPoints")] = 1
    grid: tuple[tuple[int, ...], ...] = ()
    rows: list[list[bool]] = Field(default_factory=list)
    note: str = ""
    scores: dict[str, int] = Field(default_factory=dict)
    day: datetime.date | None = None
    limit: int | None = 5
    guests: "tuple[Novel | int, ...]" = ()
    child: "Novel | None" = None


def flaws(model, data):
    with pytest.raises(Unreadable) as refused:
        read(model, data)
    return [(flaw.cause, *flaw.place) for flaw in refused.value.flaws]


def told(model, data):
    with pytest.raises(Unreadable) as refused:
        read(model, data)
    return str(refused.value).replace("\N{SINGLE RIGHT-POINTING ANGLE QUOTATION MARK}", ">")


@pytest.mark.parametrize(
    ("data", "field", "value"),
    [
        ({"weight": 2.5}, "weight", 2.5),
        ({"mixed": [" Ada", "Fair", "Her Words"]}, "mixed", ("ada", 2, "Her Words")),
        ({"either": 3}, "either", 3),
        ({"either": "3"}, "either", "3"),
        ({"either": "Two Words"}, "either", "Two Words"),
        ({"tags": ["Rapido", "quick", "clever"]}, "tags", frozenset({Approach.QUICK, Approach.CLEVER})),
        ({"hitPoints": 7}, "hit_points", 7),
        ({"HITPOINTS": "7"}, "hit_points", 7),
        ({"grid": [[1, "+2"], []]}, "grid", ((1, 2), ())),
        ({"rows": [["sì"], [False]]}, "rows", [[True], [False]]),
        ({"note": " Two Words "}, "note", " Two Words "),
        ({"scores": {"Red-Team": "1", "grave": 2}}, "scores", {"Red-Team": 1, "grave": 2}),
        ({"day": "2024-05-01"}, "day", datetime.date(2024, 5, 1)),
        ({"limit": None}, "limit", None),
        ({"guests": [*range(30), {"limit": 2}]}, "guests", (*range(30), Novel(limit=2))),
        ({"child": {"Child": {"LIMIT": "+2"}}}, "child", Novel(child=Novel(limit=2))),
    ],
    # A set prints in another order in each process, and parallel workers must agree on the tests' names.
    ids=lambda value: str(value) if isinstance(value, dict) else "",
)
def test_a_field_of_any_type_is_read(data, field, value):
    found = getattr(read(Novel, data), field)
    assert (found, type(found)) == (value, type(value))


@pytest.mark.parametrize(
    ("data", "says"),
    [
        ({"weight": "heavy"}, "weight: “heavy” won’t do here."),
        ({"weight": 11}, "weight: “11” won’t do here."),
        ({"mixed": ["a", 1]}, "mixed: That leaves 2 items, and there must be at least 3."),
        ({"mixed": ["a", 1, 1]}, "mixed #3: This should be text in quotes, not “1”."),
        ({"either": []}, "either: “[…]” won’t do here."),
        ({"hitPoints": 0}, "hitPoints: This must be from 1 to 1000000, not 0."),
        ({"hit_points": 1}, "hit_points: There is no such key. Did you mean “hitPoints”?"),
        ({"grid": [[1], [2, "x"]]}, "grid #2 #2: This should be a whole number, not “x”."),
        ({"rows": [[True] * 501]}, "rows #1: That makes 501 items, and the limit is 500."),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_mistake_in_a_field_of_any_type_is_told(data, says):
    assert told(Novel, data) == says


def test_a_field_of_any_type_outlasts_the_editor_and_a_save():
    novel = Novel(weight=0.5, tags={Approach.QUICK}, hitPoints=3, grid=[[1], [2, 3]], mixed=("a", 1, "B"))
    assert changed(novel, {("either",): "4"}).model == novel.but(either="4")
    assert load_json(dump_save(novel), Novel) == novel


@pytest.mark.parametrize(
    ("title", "says"),
    [
        ({"it": "Ciao", "eng": "Hi"}, "title > eng: There is no such key. Did you mean “en”?"),
        ({"Italiano": "Ciao"}, "title > italiano: There is no such key. Did you mean “it”?"),
        ({"colour": 5}, "title > colour: There is no such key."),
        ({"it": "Ciao", " IT": "Salve"}, "title > it: This key is given twice."),
        ({"it": 5}, "title > it: This should be text in quotes, not “5”."),
        ({}, "title: This text is empty."),
        (["Ciao"], "title: This should be text in quotes, not “[…]”."),
    ],
    ids=str,
)
def test_a_mistake_in_a_text(title, says):
    assert told(Challenge, SCENE | {"title": title}) == says


def test_a_text_needs_only_one_language_and_null_stands_for_what_is_left_out():
    scene = read(Challenge, SCENE | {"title": {"FR ": " Salut", "en": None}, "intro": None, "stages": None})
    assert (scene.title, scene.intro, scene.stages) == ({"fr": "Salut"}, None, ())
    assert flaws(Challenge, SCENE | {"title": None}) == [("missing", "title")]


@pytest.mark.parametrize(
    ("move", "flaw"),
    [
        ("end", ("needs_table",)),
        (datetime.date(2024, 5, 1), ("needs_table",)),
        ({}, ("missing", "move")),
        ({"mvoe": "end"}, ("unknown_key", "mvoe")),
        ({"Move": "ned"}, ("not_one_of", "move")),
        ({"move": ["end"]}, ("not_one_of", "move")),
        ({"move": "end", "Move": "end"}, ("key_twice", "move")),
        ({"move": "limits", "lifted": 1}, ("needs_truth", "lifted")),
        (ACT | {"faces": [0, 0, 0, True]}, ("not_one_of", "faces", 3)),
        (ACT | {"faces": [9, 9, 9]}, ("too_few", "faces")),
        (ACT | {"aspect": "two words"}, ("needs_id", "aspect")),
    ],
    ids=str,
)
def test_a_mistake_in_a_move_is_one_flaw_at_its_place_in_the_file(move, flaw):
    assert flaws(Challenge, SCENE | {"moves": [move]}) == [(flaw[0], "moves", 0, *flaw[1:])]


def test_a_move_is_forgiven_its_spelling():
    typed = {key.upper(): value for key, value in ACT.items()} | {"MOVE": " Act", "Aspect": "Ada.Concept "}
    assert plain_data(read(Challenge, SCENE | {"moves": typed}).moves) == [ACT | {"aspect": "ada.concept"}]


def test_a_list_is_not_called_short_because_its_items_are_wrong():
    assert flaws(Challenge, SCENE | {"cast": [{"id": "ada"}]}) == [("missing", "cast", 0, "name")]


def test_flaws_in_keys_come_first_and_the_rest_in_the_order_of_the_file():
    assert flaws(Character, {"npc": 7, "Refresh": -1, "concept": "", "nmae": "Ada"}) == [
        ("unknown_key", "nmae"),
        ("missing", "id"),
        ("needs_truth", "npc"),
        ("out_of_range", "refresh"),
        ("empty_text", "concept"),
    ]


def test_a_list_is_read_no_further_than_it_takes_to_refuse_it():
    seen = []

    def refuse(number):
        seen.append(number)
        raise ValueError

    class Grid(Frozen):
        rows: tuple[tuple[Annotated[int, AfterValidator(refuse)], ...], ...]

    assert flaws(Grid, {"rows": [[0] * 501]}) == [("too_many", "rows", 0)]
    assert seen == []
    assert flaws(Grid, {"rows": [list(range(500))] * 500}) == [("unfit", "rows", 0, at) for at in range(10)]
    assert seen == list(range(10))


@pytest.mark.parametrize(
    "typed", [{"id": "X"}, {"Intro": "Hi"}, {"cast": ADA}, {"format": "1"}, {"title": {"IT": "X"}}], ids=str
)
def test_only_a_file_is_forgiven_its_spelling(typed):
    assert read(Challenge, SCENE | typed).id == "x"
    with pytest.raises(Unreadable, match="damaged"):
        load_save(json.dumps(SCENE | typed))
    with pytest.raises(ValidationError):
        Challenge(**SCENE | typed)


@pytest.mark.parametrize(
    ("beyond", "cause"),
    [
        ({"cast": [ADA | {"aspects": ["Tall"] * 501}]}, "too_many"),
        ({"moves": [{"move": "end"}] * 5001}, "too_many"),
        ({"moves": [ACT | {"aspect": "a" * 101}]}, "needs_id"),
    ],
    ids=["list", "moves", "aspect"],
)
def test_only_a_file_is_held_to_a_files_limits(beyond, cause):
    assert flaws(Challenge, SCENE | beyond)[0][0] == cause
    assert plain_data(load_save(json.dumps(SCENE | beyond))) == SCENE | beyond
    assert plain_data(Challenge(**SCENE | beyond)) == SCENE | beyond
