"""How the bytes of a file become text."""

import base64
import gzip
import io
import json
import subprocess
import sys
import zipfile
import zlib
from pathlib import Path

import pytest

from rpgcore import Game
from rpgcore.files.links import unpack
from rpgcore.files.opening import open_scene, open_scene_with_remarks
from rpgcore.flaws import Unreadable

UNICODE = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"]
WESTERN = [
    "X",
    "Città",
    "È",
    "Perché no? Sì",
    "L’ultima “notte”…",
    "«Ciò» – 5 €",
    "À" * 25,
    "coding: cp1252 è",
]
# Judged by the look of the whole file, the first of these would be taken for Windows-1252.
BEYOND = ["−2", "🔥", "🔥🎲🐉" * 70, "★☆ ☒☐ →", "龍の城", "Дракон"]


def toml(title):
    return f'format = 1\nkind = "challenge"\nid = "x"\ntitle = "{title}"\n[[cast]]\nid = "a"\nname = "A"\n'


def as_json(title):
    scene = {"format": 1, "kind": "challenge", "id": "x", "title": title, "cast": {"id": "a", "name": "A"}}
    return json.dumps(scene, ensure_ascii=False)


def zipped():
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        archive.writestr(zipfile.ZipInfo("scene.toml"), toml("X"))
    return file.getvalue()


def cause(opening, file):
    with pytest.raises(Unreadable) as refused:
        opening(file)
    return refused.value.flaws[0].cause


@pytest.mark.parametrize("title", WESTERN + BEYOND, ids=lambda title: ascii(title[:8]))
def test_a_short_file_is_read_exactly_in_each_encoding(title):
    texts = [toml(title), as_json(title), "# La città è in fiamme\n" + toml(title)]
    encodings = UNICODE + ["cp1252"] * (title in WESTERN)
    # Only an even number of bytes can be taken for UTF-16, so both lengths are tried.
    files = [(text + space).encode(one) for text in texts for space in ("", " ") for one in encodings]
    assert {open_scene(file).title for file in files} == {title}


@pytest.mark.parametrize("padding", [b"", b" "])
@pytest.mark.parametrize(
    "file",
    [
        b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\1\0\0\0\1\x08\x06\0\0\0\x1f\x15\xc4\x89",
        b"\xff\xd8\xff\xe0\0\x10JFIF\0\1\1\0\0\1\0\1\0\0",
        zipped(),
        gzip.compress(toml("X").encode(), mtime=0),
        b"%PDF-1.7\n%\xe2\xe3\xcf\xd3\n1 0 obj\n<< /Type /Catalog >>\nstream\n\x81\x8d\x90",
        b"{\\rtf1\\ansi\\ansicpg1252 format = 1\\par}",
        toml("X").encode().replace(b"X", b"\x81"),
    ],
    ids=["png", "jpeg", "zip", "gzip", "pdf", "rtf", "no encoding"],
)
def test_what_is_not_text_is_named(file, padding):
    assert cause(open_scene, file + padding) == "not_text"


def test_text_is_taken_as_it_is():
    assert Game.loads("\ufeff" + as_json("Ã¨")).history.setup.title == "Ã¨"
    assert cause(Game.loads, toml("\ud800")) == "needs_text"
    assert cause(Game.loads, "é" * 3_000_000) == "too_large"


def test_a_link_is_always_utf_8():
    def link(encoding):
        return "scene1." + base64.urlsafe_b64encode(zlib.compress(as_json("Città").encode(encoding))).decode()

    assert unpack(link("utf-8")).title == "Città"
    assert cause(unpack, link("cp1252")) == "link_damaged"


def test_text_and_links_import_neither_the_decoder_nor_another_kind_of_scene():
    code = f"""
import sys
from rpgcore import Game
from rpgcore.files.links import pack, unpack
from rpgcore.kinds import KINDS
watched = ["charset_normalizer", *(folder + ".setup" for folder, _ in KINDS.values())]
def imported():
    return [name.removesuffix(".setup") for name in watched if name in sys.modules]
unpack(pack(Game.loads({toml("X")!r}).history.scene))
print(*imported())
Game.loads({toml("X").encode()!r})
print(*imported())
"""
    printed = subprocess.check_output([sys.executable, "-c", code], text=True, cwd=Path(__file__).parents[2])
    assert printed.splitlines() == ["rpgcore.fate.challenge", "charset_normalizer rpgcore.fate.challenge"]


@pytest.mark.parametrize(
    "start", ["# −2", "# ★☆→☒☐", "#🔥🎲🐉🔥", "# ±±±±±±±±", "# Ã¨", "#龍", "# €€€€€"], ids=ascii
)
def test_valid_utf_8_is_read_as_utf_8_however_it_begins(start):
    for padding in ("", " "):
        scene, remarks = open_scene_with_remarks(f"{start}\n{toml('Perché')}{padding}".encode())
        assert (scene.title, remarks) == ("Perché", ())


@pytest.mark.parametrize("start", ["", "# ±±±±±±±± €€€\n", "#" * 41 + "\n"], ids=ascii)
@pytest.mark.parametrize("padding", ["", " "])
def test_a_file_read_as_windows_1252_says_so(start, padding):
    scene, (remark,) = open_scene_with_remarks((start + toml("Perché") + padding).encode("cp1252"))
    assert scene.title == "Perché"
    assert "read as Windows-1252" in str(remark)


def test_one_stray_byte_in_utf_8_is_not_silent():
    scene, remarks = open_scene_with_remarks(toml("Perché").encode() + b"# \xe8\n")
    assert (scene.title, [one.cause for one in remarks]) == ("PerchÃ©", ["windows_1252"])


@pytest.mark.parametrize("encoding", [*UNICODE, "cp1252"])
def test_a_file_with_no_accents_needs_no_remark(encoding):
    assert open_scene_with_remarks(toml("X").encode(encoding))[1] == ()
