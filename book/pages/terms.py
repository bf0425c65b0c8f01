"""Marks the game's own words in a chapter, so that each one's meaning is a tap away."""

import re
from collections.abc import Sequence
from functools import partial
from html import escape

from book.pages.origins import RULINGS
from rpgcore.glossary import Term
from rpgcore.text import Language

# Headings, tags, links, code, and the names of controls in italics are left alone.
LEFT_ALONE = r"^#.*$|<span[^>]*>[^<]*</span>|<[^>]*>|\[[^\]]*\]\([^)]*\)|`[^`]*`|(?<!\*)\*[^*\n]+\*(?!\*)"
BOLD = r"\*\*[^*]+\*\*"


def with_terms(markdown: str, terms: Sequence[Term], language: Language, used: set[int]) -> str:
    """A term is marked once in a cell, and not after the bold type that defines it. Adds to `used`.

    The reader may never unfold a ruling, so a mark inside one doesn't count for the prose after it.
    """
    by_form = {
        spelt: at
        for at, term in enumerate(terms)
        for form in term.forms.get(language, ())
        for spelt in (form, form[0].upper() + form[1:])
    }
    words = "|".join(map(re.escape, sorted(by_form, key=len, reverse=True)))
    pattern = re.compile(rf"{BOLD}|{LEFT_ALONE}|\b(?P<term>{words})\b", re.MULTILINE)

    def marked(seen: set[int], found: re.Match[str]) -> str:
        at = by_form.get(found[0].strip("*"))
        if at is None or at in seen:
            return found[0]
        seen.add(at)
        if not found["term"]:
            return found[0]
        used.add(at)
        return f'<button type="button" class="term" popovertarget="term-{at}">{escape(found[0])}</button>'

    in_the_prose: set[int] = set()
    parts = re.split(f"({RULINGS.pattern})", markdown, flags=re.MULTILINE)
    return "".join(
        pattern.sub(partial(marked, set(in_the_prose) if RULINGS.match(part) else in_the_prose), part)
        for part in parts
    )
