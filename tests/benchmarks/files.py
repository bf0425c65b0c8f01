"""Times the reader of files and links: how soon it refuses the largest, and how soon it opens them."""

import base64
import json
import sys
import time
import zlib

from book import every_example
from rpgcore.files.limits import MOST_BYTES
from rpgcore.files.links import unpack
from rpgcore.files.shelf import KeptScene, shelf_of
from rpgcore.files.uploads import open_file
from rpgcore.files.writing import as_toml, plain_data
from rpgcore.flaws import Unreadable
from tests.games import long_game

MOST_REFUSAL_SECONDS = 1
TOML = 'format = 1\nkind = "challenge"\nid = "x"\ntitle = "x"\n'
JSON = '{"format": 1, "kind": "challenge", "id": "x", "title": "x", '
SHELF = 'format = 1\nkind = "shelf"\n'
FARI = '{"fariType": "character", "pages": [{"label": "Aspects", "blocks": ['
NUMBERS = "[" + "1," * 3999 + "1]"


def filled(start, part, end=""):
    """As many parts as a file can hold. Each has its own number in place of an @."""
    room = MOST_BYTES - len((start + end).encode())
    if "@" not in part:
        return start + part * (room // len(part)) + end
    parts = []
    while room >= len(part) + 10:
        parts.append(part.replace("@", str(len(parts))))
        room -= len(parts[-1])
    return start + "".join(parts) + end


REFUSED = {
    "empty lines": (TOML, "\n"),
    "empty lines, then a mistake": (TOML, "\n", "oops"),
    "empty lines first": ("", "\n", TOML),
    "lines of spaces": (TOML, " \n"),
    "spaces": (TOML, " "),
    "comments": (TOML, "#\n"),
    "comments between keys": (TOML, "k@=1#\n"),
    "arrays of numbers": (TOML, f"k@ = {NUMBERS}\n"),
    "arrays of numbers, with no format": ("", f"k@ = {NUMBERS}\n"),
    "arrays of numbers, then the format": ("", f"k@ = {NUMBERS}\n", TOML),
    "arrays in an array": (TOML + "aspects = [", "[],", "]"),
    "texts in an array": (TOML + "aspects = [", '"",', "]"),
    "inline tables": (TOML + "moves = [", "{},", "]"),
    "unknown keys": (TOML, "k@=1\n"),
    "unknown keys of a character": (TOML + "[[cast]]\n", "k@=1\n"),
    "unknown keys after a whole scene": (as_toml(every_example()[0]), "k@=1\n"),
    "dotted keys": (TOML, "a.b.c.d.e.f.g.h.k@=1\n"),
    "tables": (TOML, "[t@]\n"),
    "characters": (TOML, "[[cast]]\n"),
    "stunts": (TOML + "[[cast]]\n", "[[cast.stunts]]\n"),
    "moves": (TOML, '[[moves]]\nmove = "end"\n'),
    "empty scenes on a shelf": (SHELF, "[[scenes]]\n"),
    "one text": (TOML + 'intro = "', "x", '"'),
    "one text of escapes": (TOML + 'intro = "', "\\t", '"'),
    "one text of lines": (TOML + 'intro = """', "x\n", '"""'),
    "one key": (TOML, "k", "=1"),
    "one number": (TOML + "seed = ", "9"),
    "brackets": (TOML + "a = ", "["),
    "dots": (TOML, "a."),
    "quotes": (TOML, '" '),
    "chatter": ("", "Here it is. "),
    "fences": ("", "```\n"),
    "empty lines in a fence": (f"Here:\n```\n{TOML}", "\n", "```"),
    "JSON, empty lines": (JSON, "\n", '"a": 1}'),
    "JSON, arrays of numbers": (JSON, f'"k@":{NUMBERS},', '"a": 1}'),
    "JSON, unknown keys": (JSON, '"k@":1,', '"a": 1}'),
    "JSON, unknown keys first": ("{", '"k@":1,', JSON[1:] + '"a": 1}'),
    "JSON, tables": (JSON + '"moves": [', "{},", "{}]}"),
    "JSON, moves": (JSON + '"moves": [', '{"move":"end"},', "{}]}"),
    "JSON, texts": (JSON + '"aspects": [', '"",', '""]}'),
    "JSON, empty scenes on a shelf": ('{"format": 1, "kind": "shelf", "scenes": [', "{},", "{}]}"),
    "JSON, a list of tables": ("[", "{},", "{}]"),
    "JSON, a list of texts": ("[", '"",', '""]'),
    "Fari, aspects": (FARI, '{"type":"Text","value":"a@"},', "{}]}]}"),
}


def seconds(work, given):
    """The quicker of two runs, and whether it was refused."""
    times, is_refused = [], False
    for _ in range(2):
        start = time.process_time()
        try:
            work(given)
        except Unreadable:
            is_refused = True
        times.append(time.process_time() - start)
    return min(times), is_refused


def refusal(name, work, given):
    taken, is_refused = seconds(work, given)
    assert is_refused, name
    return taken


def link_to(text):
    return "scene1." + base64.urlsafe_b64encode(zlib.compress(text.encode(), 1)).decode()


slowest = 0
for name, parts in REFUSED.items():
    text = filled(*parts)
    times = refusal(name, open_file, text.encode()), refusal(name, unpack, link_to(text))
    slowest = max(slowest, *times)
    print(f"Refusing 5 MB of {name}: {times[0]:.2f} s as a file, {times[1]:.2f} s as a link")
print(f"Slowest of these {len(REFUSED)}: {slowest:.2f} s")

examples = every_example()
shelf = shelf_of(*(KeptScene(scene=examples[at % len(examples)].but(id=f"s{at}")) for at in range(500)))
for name, stored in (("a shelf of 500 scenes", shelf), ("5,000 moves", long_game(5000).scene)):
    toml, as_json = as_toml(stored), json.dumps(plain_data(stored))
    for form, text, spoilt in (
        ("TOML", toml, toml + "oops = 1\n"),
        ("JSON", as_json, as_json[:-1] + ', "oops": 1}'),
    ):
        taken, is_refused = seconds(open_file, text.encode())
        assert not is_refused, name
        late = refusal(name, open_file, spoilt.encode())
        print(f"Opening {name}, {len(text) / 1e6:.1f} MB of {form}: {taken:.2f} s; ", end="")
        print(f"refusing it for a mistake on its last line: {late:.2f} s")
sys.exit(slowest > MOST_REFUSAL_SECONDS)
