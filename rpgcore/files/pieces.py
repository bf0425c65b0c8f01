"""Looks over TOML or JSON without parsing it. Every repeat is possessive, so one pass is always enough."""

import re
from array import array
from itertools import accumulate
from operator import indexOf
from typing import NamedTuple

from rpgcore.files.limits import MOST_DEPTH, MOST_DIGITS
from rpgcore.flaws import Flaw, Unreadable
from rpgcore.text import LONGEST_TEXT

QUOTED = (
    r'"""(?:[^"\\]++|\\[\s\S]|"(?!""))*+"{0,5}'
    r"|'''(?:[^']++|'(?!''))*+'{0,5}"
    r'|"(?:[^"\\\n]++|\\.)*+"?'
    r"|'[^'\n]*+'?"
)
# We let a JSON string run over several lines.
JSON_QUOTED = r'"(?:[^"\\]++|\\[\s\S])*+"?'
_LONG_GAP = 40
# A run of comments, or a long run of empty lines, is one piece however long it is.
_GAP = rf"#.*+(?:[ \t\n]*+#.*+)*+|\n[ \t\n]{{{_LONG_GAP},}}(?=\n)"
_TEXTS = re.compile(f"({QUOTED}|{_GAP})")
_MARKS = re.compile(rf"{QUOTED}|{_GAP}|[\[\]{{}},\n]")
_JSON_TEXTS = re.compile(f"({JSON_QUOTED})")
_JSON_MARKS = re.compile(rf"{JSON_QUOTED}|[\[\]{{}},]")

_ODD_SPACE = re.compile("[\xa0\u2000-\u200b\u202f\ufeff]")
_STEPS = bytes(1 if byte in b"[{" else 255 if byte in b"]}" else 0 for byte in range(256))
_NOT_IN_A_PATH = bytes(byte for byte in range(256) if byte not in b".=,\n")
_WORDS = bytes(ord("w" if chr(byte).isalnum() or byte in b"_-" else " ") for byte in range(256))
_LONG_PATH = re.compile(rf"(?<![^=,\n])(?:[^.=,\n]*+\.){{{MOST_DEPTH + 1}}}")
_LONG_NUMBER = re.compile(rf"\d(?<![\w-]\d)[\w-]{{{MOST_DIGITS}}}|-(?<![\w-]-)\d[\w-]{{{MOST_DIGITS - 1}}}")

# An escape may take ten letters to write one.
_ENDLESS_TEXT = 11 * LONGEST_TEXT
# A parser gets through this many marks in about a twentieth of a second.
_BEGINNING = 15_000


class Tidied(NamedTuple):
    text: str
    # Each line of that text after which lines were taken out, and how many.
    gaps: list[tuple[int, int]]

    def line_as_typed(self, line: int) -> int:
        return line + sum(lines for after, lines in self.gaps if after < line)


def tidied(text: str, *, is_toml: bool) -> Tidied:
    """Lowers what is outside quotes, so that [[Cast]] and [[cast]] are one list, and TRUE is true.

    It also takes out long gaps, and refuses what would keep a parser busy for minutes.
    """
    parts = (_TEXTS if is_toml else _JSON_TEXTS).split(text)
    # No text has a NUL, so one can stand for each string and each gap.
    bare = "\0".join(parts[::2]).lower()
    bare = bare if bare.isascii() else _ODD_SPACE.sub(" ", bare)
    bare = re.sub("  +", " ", bare) if " " * 100 in bare else bare
    if fault := _beyond_limits(bare):
        cause, at, most = fault
        line = bare.count("\n", 0, at) + "".join(parts[1 : 2 * bare.count("\0", 0, at) : 2]).count("\n") + 1
        raise Unreadable(Flaw(cause, line=line, most=most))
    parts[::2] = bare.split("\0")
    return _without_gaps(parts) if is_toml else Tidied("".join(parts), [])


def _without_gaps(parts: list[str]) -> Tidied:
    """TOML's parser takes a step for each line and each letter, so only long pieces need a second look."""
    gaps: list[tuple[int, int]] = []
    line, counted = 1, 0
    for at in (at for at in range(1, len(parts), 2) if len(parts[at]) > _LONG_GAP):
        line += "".join(parts[counted:at]).count("\n")
        piece, counted = parts[at], at
        if piece[0] in "#\n":
            parts[at] = ""
            gaps.append((line, piece.count("\n")))
        elif len(piece) - sum(map(piece.count, " \t\n")) > _ENDLESS_TEXT:
            raise Unreadable(Flaw("endless_text", line=line + sum(n for _, n in gaps), most=LONGEST_TEXT))
    return Tidied("".join(parts), gaps)


def _beyond_limits(bare: str) -> tuple[str, int, int] | None:
    letters = bare.encode("ascii", "replace")
    # Telling whether there is a fault is much quicker than finding where it is, so that comes first.
    steps = letters.translate(_STEPS)
    if max(accumulate(array("b", steps.replace(b"\0", b""))), default=0) > MOST_DEPTH:
        return "too_deep", indexOf(accumulate(array("b", steps)), MOST_DEPTH + 1), MOST_DEPTH
    has_long_path = b"." * (MOST_DEPTH + 1) in letters.translate(None, _NOT_IN_A_PATH)
    if has_long_path and (path := _LONG_PATH.search(bare)):
        return "too_deep", path.start(), MOST_DEPTH
    words = letters.translate(_WORDS)
    if b"w" * (MOST_DIGITS + 1) in words and (number := _LONG_NUMBER.search(bare)):
        return "too_many_digits", number.start(), MOST_DIGITS
    if (at := words.find(b"w" * _ENDLESS_TEXT)) >= 0:
        return "endless_text", at, LONGEST_TEXT
    return None


def beginning(text: str, *, is_toml: bool) -> str | None:
    """The start of a text that would take long to parse, cut between two values, with its brackets closed."""
    if _effort(text) < 4 * _BEGINNING:
        return None
    closing: list[str] = []
    spent = last = 0
    for marks, piece in enumerate((_MARKS if is_toml else _JSON_MARKS).finditer(text)):
        mark = piece[0]
        spent += 1 + _effort(text[last : piece.start() if mark[0] in "#\n" else piece.end()])
        last = piece.end()
        if mark in ("[", "{"):
            closing.append("]" if mark == "[" else "}")
        elif mark in ("]", "}"):
            del closing[-1:]
        if spent > _BEGINNING and (mark == "," if closing or not is_toml else mark[0] == "\n"):
            return text[: piece.start()] + "".join(reversed(closing))
        if marks > 2 * _BEGINNING:
            # A sound text has a place to cut every few marks, so the parser will find the fault in this one.
            return text[: piece.end()]
    return None


def times_set(key: str, text: str, *, is_toml: bool) -> int:
    if not is_toml:
        # Within a JSON string, the closing quote would have a backslash before it.
        return len(re.findall(rf'"{key}"\s*+:', text))
    return len(re.findall(rf"{key}(?<![\w-]{key})[ \t]*+=", _TEXTS.sub(" ", text).lower()))


def _effort(text: str) -> int:
    """Roughly how many steps a parser takes over it."""
    return sum(map(text.count, ",\n.\\[{")) + len(text) // 30
