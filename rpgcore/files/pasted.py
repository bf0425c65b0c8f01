"""Finds the file in text that was copied from a chat. Each line keeps its number."""

import re
from collections.abc import Iterator
from itertools import islice

from rpgcore.files.parsing import is_json
from rpgcore.files.pieces import JSON_QUOTED, QUOTED
from rpgcore.flaws import Flaw, Unreadable

_MOST_BLOCKS = 50
_WIDEST_MARGIN = 20
_SPACE = r"[\s\u200b\ufeff]"
_KEY = rf"{_SPACE}*+(?:[\w-]++|{QUOTED}){_SPACE}*+"
# Every file begins with a key or a brace, after any comments. Fences further on are then part of its texts.
_A_FILE = re.compile(rf'(?:{_SPACE}++|#.*+)*+(?:(?:\[\s*+)?\{{\s*+"|{_KEY}(?:\.{_KEY})*+=)')
# A fence may follow the chatter on its line, and the file may follow the fence on that line too.
_OPENING = re.compile(
    r"(?P<fence>```++|~~~++)"
    r"(?:[ \t]*+(?:toml|json[c5]?)\b[^\n{\[]*+|[ \t]*+[\w.+-]*+[ \t]*+(?=\n)|[ \t]*+\{\..*+)?",
    re.IGNORECASE,
)
# Selecting a chat's code by hand also takes the words above it.
_CAPTION = re.compile(r"(?:\s*+(?:toml|json|copy(?: code)?|copia(?: codice)?|edit|modifica) *+\n){1,4}", re.I)
_OURS = re.compile(r"""format["']?\s*+[=:]|"(?:faritype|pages|stresstracks)\"""")


def unwrapped(text: str) -> str:
    if _A_FILE.match(text):
        return text
    blocks = list(islice(_fenced(text), _MOST_BLOCKS))
    files = [(start, block) for start, block in blocks if _OURS.search(block.lower())]
    if files[1:]:
        raise Unreadable(Flaw("several_files", n=len(files)))
    # A stray fence after a file that begins badly must not hide that file's mistake.
    if blocks and (files or blocks[0][1].strip() or not _OURS.search(text.lower())):
        start, block = (files or blocks)[0]
        if not block.strip():
            raise Unreadable(Flaw("empty_file"))
    elif (bare := text.strip())[0] == bare[-1] == "`":
        start, block = text.index("`"), bare.strip("`")
    else:
        start = caption.end() if (caption := _CAPTION.match(text)) else 0
        block = text[start:]
    return "\n" * text.count("\n", 0, start) + block


def _fenced(text: str) -> Iterator[tuple[int, str]]:
    """Each block, and where it starts. One that was never closed runs to the end."""
    end = 0
    while opening := _OPENING.search(text, end):
        mark, start = opening["fence"][0], opening.end()
        quoted = JSON_QUOTED if is_json(text[start : start + 100]) else QUOTED
        inside = re.compile(rf"""(?:[^"'#{mark}]++|{quoted}|'|#.*+|{mark}{{1,2}}+(?!{mark}))*+({mark}*+)""")
        block = inside.match(text, start)
        assert block
        line = text[text.rfind("\n", 0, opening.start()) + 1 : opening.start()]
        margin = line.removesuffix(line.lstrip(" \t>"))
        yield start, _without_margin(text[start : block.start(1)], margin)
        end = block.end()


def _without_margin(block: str, margin: str) -> str:
    """A block in a quotation or a list has its fence's margin on every line."""
    if not 0 < len(margin) < _WIDEST_MARGIN:
        return block
    return re.sub(rf"\n(?:{margin}|{margin.rstrip()}(?=\n))", "\n", block)
