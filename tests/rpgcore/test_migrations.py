"""Files, links and browser saves are all brought up to date in one place."""

import json
import subprocess
import sys
from pathlib import Path
from typing import get_args

import pytest

from rpgcore.files import migrations
from rpgcore.files.saves import load_json
from rpgcore.files.shelf import Shelf
from rpgcore.files.uploads import open_file
from rpgcore.flaws import Unreadable
from rpgcore.kinds import KINDS
from rpgcore.model import FORMAT, Format

SAVES = Path(__file__).parent / "saves"

# The models are made when they are imported, so a book of the next format needs a process of its own.
NEXT_EDITION = """
import json, sys
from pathlib import Path
from typing import Literal
from rpgcore import model
model.FORMAT, model.Format = 2, Literal[2]

from rpgcore.files.progress import Progress
from rpgcore.files import links, migrations
from rpgcore.files.opening import open_scene
from rpgcore.files.saves import dump_save, load_json, load_save
from rpgcore.files.shelf import Shelf
from rpgcore.files.uploads import open_file
from rpgcore.kinds import KINDS

migrations.STEPS[1] = lambda old: old | {"id": old["id"] + "-new"} if "id" in old else old

def released(name):
    return (Path(sys.argv[1]) / name).read_bytes()

def on(shelf):
    return [shelf, shelf.scenes[0].scene, shelf.scenes[0].edited]

linked = links.unpack(released("contest-1.link").decode())
opened = {
    "files": [open_scene(released(f"{kind}-1.toml")) for kind in KINDS],
    "saves": [load_save(released(f"{kind}-1.json")) for kind in KINDS],
    "link": [linked],
    "shelf file": on(open_file(released("shelf-1.toml")).shelf),
    "shelf save": on(load_json(released("shelf-1.json"), Shelf)),
    "progress": [load_json('{"format": 1, "kind": "progress"}', Progress)],
    "written again": [links.unpack(links.pack(linked)), load_save(dump_save(linked))],
}
print(json.dumps(opened, default=lambda one: [one.format, getattr(one, "id", None)]))
"""


def released(name):
    return json.loads((SAVES / f"{name}-1.json").read_bytes())


@pytest.fixture
def format_3(monkeypatch):
    monkeypatch.setattr(migrations, "FORMAT", 3)
    monkeypatch.setitem(migrations.STEPS, 1, lambda old: old | {"id": old["id"] + "b"})
    monkeypatch.setitem(migrations.STEPS, 2, lambda old: old | {"id": old["id"] + "c"})


def test_every_older_format_has_its_step():
    assert get_args(Format) == (FORMAT,)
    assert sorted(migrations.STEPS) == list(range(1, FORMAT))


def test_the_next_format_opens_what_was_released_by_every_route():
    printed = subprocess.check_output([sys.executable, "-c", NEXT_EDITION, SAVES], cwd=SAVES.parents[2])
    scenes = {kind: [2, released(kind)["id"] + "-new"] for kind in KINDS}
    shelf = [[2, None], *[[2, released("shelf")["scenes"][0]["scene"]["id"] + "-new"]] * 2]
    assert json.loads(printed) == {
        "files": list(scenes.values()),
        "saves": list(scenes.values()),
        "link": [scenes["contest"]],
        "shelf file": shelf,
        "shelf save": shelf,
        "progress": [[2, None]],
        "written again": [scenes["contest"]] * 2,
    }


@pytest.mark.usefixtures("format_3")
@pytest.mark.parametrize(("number", "becomes"), [(1, "abc"), ("2", "ac"), (3, "a")])
def test_the_steps_are_taken_in_order_from_the_format_that_is_stated(number, becomes):
    assert migrations.up_to_date({"format": number, "id": "a"}) == {"format": 3, "id": becomes}


@pytest.mark.usefixtures("format_3")
def test_a_scene_on_a_shelf_has_its_own_format_or_else_the_shelfs():
    kept = {"Scene": {"FORMAT": 1, "ID": "a"}, "edited": {"id": "a"}}
    assert migrations.up_to_date({"format": 2, "id": "", "scenes": kept})["scenes"] == {
        "Scene": {"format": 3, "id": "abc"},
        "edited": {"format": 3, "id": "ac"},
    }


@pytest.mark.usefixtures("format_3")
def test_what_a_step_cant_make_sense_of_is_refused():
    with pytest.raises(Unreadable, match="damaged"):
        migrations.up_to_date({"format": 1, "id": 7})


@pytest.mark.parametrize("opening", [open_file, lambda text: load_json(text, Shelf)], ids=["file", "save"])
def test_a_newer_scene_on_a_shelf_says_so(opening):
    shelf = released("shelf")
    shelf["scenes"][0]["edited"]["format"] = FORMAT + 1
    with pytest.raises(Unreadable, match="newer edition"):
        opening(json.dumps(shelf))
