"""From the text or the bytes of a TOML or JSON file to plain data, however the file was saved."""

import json
import re
import tomllib
from collections import Counter
from typing import Any

from rpgcore.files.limits import MOST_BYTES, MOST_DEPTH, MOST_DIGITS, MOST_MEGABYTES
from rpgcore.flaws import Flaw, Unreadable
from rpgcore.scene import MOST_MOVES

# Strings and comments are matched only to be stepped over. Every repeat is possessive, so one pass is enough.
_PIECES = re.compile(
    r'''(?P<text>"""(?:[^"\\]++|\\.|"(?!""))*+"{0,5} | \'\'\'(?:[^']++|'(?!''))*+'{0,5}
        | "(?:[^"\\\n]++|\\[^\n])*+"? | '[^'\n]*+'? | \#[^\n]*+)
    | (?P<header>^[ ]*+\[\[[ ]*+\w++[ ]*+\]\])
    | (?P<opens>[\[{]) | (?P<closes>[\]}]) | (?P<dot>\.) | (?P<ends>[=,\n])
    | (?P<word>[\w-]++) | (?P<space>[\xa0\u2000-\u200b\u202f\ufeff])''',
    re.VERBOSE | re.DOTALL | re.MULTILINE,
)
# RTF, PDF and zip files begin like this. Word and its kin save their documents as zip files.
_DOCUMENTS = ("{\\rtf", "%PDF", "PK\3")
# How tomllib's own messages begin, since they are in English only.
_TOML_FAULTS = {
    "toml_value": ("Invalid value", "Invalid date", "Expected newline"),
    "toml_twice": ("Cannot ", "Duplicate"),
    "toml_quote": (
        "Unterminated",
        "Illegal character '\\n'",
        "Found invalid character '\\n'",
        "Expected \"'",
    ),
    "toml_backslash": ("Unescaped", "Invalid hex", "Escaped character"),
    "toml_bracket": ("Unclosed", "Expected ']"),
    "toml_key": ("",),
}


def require_size(size: int) -> None:
    if size > MOST_BYTES:
        raise Unreadable(Flaw("too_large", most=MOST_MEGABYTES))


def parse(file: str | bytes) -> Any:  # noqa: ANN401 (whatever the file holds)
    require_size(len(file.encode(errors="replace") if isinstance(file, str) else file))
    text = file.removeprefix("\ufeff") if isinstance(file, str) else _decoded(file)
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    if not text.strip():
        raise Unreadable(Flaw("empty_file"))
    # Almost any bytes make some UTF-16, but TOML and JSON can't begin without a plain character.
    if "\0" in text or text.startswith(_DOCUMENTS) or not any(map(str.isascii, text.lstrip()[:20])):
        raise Unreadable(Flaw("not_text"))
    text = _unfenced(text)
    # JSON has no comments, but one that begins with // should be refused as JSON, and not as TOML.
    is_json = re.match(r"(\s*+//.*+)*+\s*+(\[\s*+)?\{", text)
    return _json(_tidied(text)) if is_json else _toml(_tidied(text), text)


def _decoded(file: bytes) -> str:
    # This is imported here, since a page that opens only the book's own scenes has no use for it.
    from charset_normalizer import from_bytes

    match = from_bytes(
        file,
        cp_isolation=["utf_8", "utf_16", "utf_16_le", "utf_16_be", "cp1252"],
        # All of the file must decode, but only its first bytes are judged by how tidy they look. Those hold
        # keys. Further on, one − in a title would make UTF-8 look worse than its misreading as cp1252.
        steps=1,
        chunk_size=20,
        # No file is refused for looking untidy, and nothing that it says is taken for an encoding's name.
        threshold=float("inf"),
        preemptive_behaviour=False,
    ).best()
    if match is None:
        raise Unreadable(Flaw("not_text"))
    return str(match)


def _unfenced(text: str) -> str:
    """Text copied from a chat may have ``` lines around it. Blanking them keeps each line's number."""
    fence = re.match(r"(\s*+)```\w*+ *+(?=\n)", text)
    return fence[1] + text[fence.end() :].rstrip().removesuffix("```") if fence else text


def _tidied(text: str) -> str:
    """Lowers what is outside quotes, so that [[Cast]] and [[cast]] are one list, and TRUE is true.

    It also refuses what would keep a parser busy for minutes.
    """
    dots = 0
    # The items so far in each open bracket, and under each [[header]].
    commas: list[int] = []
    headers: Counter[str] = Counter()

    def refuse(cause: str, piece: re.Match[str], most: int) -> Unreadable:
        return Unreadable(Flaw(cause, line=text.count("\n", 0, piece.start()) + 1, most=most))

    def mended(piece: re.Match[str]) -> str:
        nonlocal dots
        kind, items = piece.lastgroup, 0
        dots = 0 if kind == "ends" else dots + (kind == "dot")
        if kind == "opens":
            commas.append(0)
        elif kind == "closes":
            del commas[-1:]
        elif kind == "header":
            items = headers[piece[0]] = headers[piece[0]] + 1
        elif piece[0] == "," and commas:
            items = commas[-1] = commas[-1] + 1
        if max(len(commas), dots) > MOST_DEPTH:
            raise refuse("too_deep", piece, MOST_DEPTH)
        if items > MOST_MOVES:
            raise refuse("endless_list", piece, MOST_MOVES)
        if kind == "word" and len(piece[0]) > MOST_DIGITS and piece[0].lstrip("-")[:1].isdecimal():
            raise refuse("too_many_digits", piece, MOST_DIGITS)
        return " " if kind == "space" else piece[0].lower() if kind in ("word", "header") else piece[0]

    return _PIECES.sub(mended, text)


def _toml(text: str, as_typed: str) -> dict[str, Any]:
    try:
        return tomllib.loads(text)
    except ValueError as error:
        lines, at = as_typed.rstrip("\n").split("\n"), re.search(r"at line (\d+)", str(error))
        line = min(int(at[1]), len(lines)) if at else len(lines)
        cause = next(cause for cause, starts in _TOML_FAULTS.items() if str(error).startswith(starts))
        if cause == "toml_value" and re.search(r"[=\[,]\s*[“”‘«]", lines[line - 1]):  # noqa: RUF001
            cause = "toml_curly"
        found = lines[line - 1].strip()[:60].encode(errors="replace").decode()
        raise Unreadable(Flaw(cause, line=line, found=found)) from None


def _json(text: str) -> object:
    def table(pairs: list[tuple[str, object]]) -> dict[str, object]:
        made: dict[str, object] = {}
        for key, value in pairs:
            if key in made:
                raise Flaw("key_twice", (key,))
            made[key] = value
        return made

    try:
        return json.loads(text, object_pairs_hook=table, strict=False)
    except Flaw as flaw:
        raise Unreadable(flaw) from None
    except ValueError as error:
        raise Unreadable(Flaw("json", line=getattr(error, "lineno", 1))) from None
