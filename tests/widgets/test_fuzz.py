"""Damaged scenes, links and Fari sheets either open and can be drawn, or are refused in words.

For a longer run, set RULEBOOK_FUZZ to the number of cases for each reader.
"""

import base64
import json
import os
import zlib
from random import Random

import pytest

import widgets
from book import every_example
from rpgcore.files.uploads import open_file
from rpgcore.files.writing import plain_data
from tests.fari_sheets import SHAPES, sheet
from tests.servers import ROOT
from tests.widgets.reader import Reader

CASES = int(os.environ.get("RULEBOOK_FUZZ", 150))
FILES = [path.read_bytes() for path in sorted((ROOT / "tests/rpgcore/saves").glob("*.toml"))]
SCENES = [
    plain_data(one) for one in (*every_example(), *filter(None, (open_file(one).scene for one in FILES)))
]
SHEETS = [sheet(shape=shape) for shape in SHAPES]
ODD = [
    None,
    True,
    0,
    -1,
    1,
    7,
    99,
    10**30,
    1.5,
    float("inf"),
    "",
    " ",
    "{0}",
    "\ud800",
    "\0",
    "٣",
    [],
    [[]],
    {},
]


def places(data):
    for key in list(data) if isinstance(data, dict) else range(len(data)):
        yield data, key
        if isinstance(data[key], dict | list):
            yield from places(data[key])


def misshapen(data, chance):
    """Still well formed, with parts dropped, doubled, swapped for one another or made odd."""
    data = json.loads(json.dumps(data))
    for _ in range(chance.randint(1, 3)):
        every = list(places(data))
        holder, key = chance.choice(every)
        alike = [one[at] for one, at in every if type(one[at]) is type(holder[key])]
        harm = chance.randrange(4)
        if harm == 0:
            del holder[key]
        elif harm == 1 and isinstance(holder, list):
            holder.append(holder[key])
        else:
            holder[key] = json.loads(json.dumps(chance.choice(ODD if harm == 2 else alike)))
    return json.dumps(data).encode()


def mangled(file, chance):
    at, length = chance.randrange(len(file)), chance.choice((0, 1, 1, 30, len(file)))
    put = chance.choice(
        (b"", chance.randbytes(2), b'"', b"[", b"\n", b"%", b"9" * 30, file[at : at + 60] * 2)
    )
    return file[:at] + put + file[at + length :]


def scene_file(chance):
    return (
        misshapen(chance.choice(SCENES), chance)
        if chance.random() < 0.7
        else mangled(chance.choice(FILES), chance)
    )


def by_file(chance):
    return Reader(widgets.GmTable([], "it")).upload("shelf:upload", scene_file(chance))


def by_link(chance):
    link = b"scene1." + base64.urlsafe_b64encode(zlib.compress(scene_file(chance)))
    link = link if chance.random() < 0.7 else link[:6] + mangled(link[6:], chance)
    fragment = link.decode(errors="replace")
    return Reader(widgets.GmTable([], "en"), fragment=fragment)


def from_fari(chance):
    file = misshapen(chance.choice(SHEETS), chance)
    return Reader(widgets.GmTable([], "en")).upload(
        "shelf:upload", file if chance.random() < 0.8 else mangled(file, chance)
    )


@pytest.mark.slow
@pytest.mark.parametrize("opened", [by_file, by_link, from_fari])
def test_nothing_but_clear_refusals(opened, monkeypatch):
    monkeypatch.setattr("widgets.runtime.jobs.TURN_SECONDS", 0.002)
    refused = 0
    for seed in range(CASES):
        print("seed", seed)
        reader = opened(Random(seed))
        if reader.find("refusal"):
            refused += 1
            assert len(reader.read("refusal")) > 30
            assert not reader.shelf
        else:
            assert reader.shelf
            reader.press(*(key for key in reader.controls if key.startswith("tab:")))
    assert CASES / 20 < refused < CASES * 19 / 20, "the damage should be neither always fatal nor never"
