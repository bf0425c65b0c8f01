"""What the reference chapter looks things up in: the glossary, and each rule's paragraph."""

import json
import re
from functools import cache

from book.chapters import BOOK
from rpgcore.data_files import data_files, read_data
from rpgcore.glossary import Term
from rpgcore.phrases import LANGUAGES
from rpgcore.rules import Rule
from rpgcore.text import Translations
from widgets.learning.lookup import Lookup

ANCHOR = re.compile(r'<a id="([a-z]+\.[a-z]+)"></a>')


@cache
def glossary() -> tuple[Term, ...]:
    return tuple(map(Term.model_validate, read_data(data_files(BOOK)["glossary"])["terms"]))


def lookup() -> Lookup:
    """The paragraphs are read from the chapters themselves, so the two can't drift apart."""
    texts = {language: dict(_paragraphs(language)) for language in LANGUAGES}
    return Lookup(
        {rule: Translations({one: own[rule] for one, own in texts.items() if rule in own}) for rule in Rule},
        glossary(),
    )


def _paragraphs(language: str) -> list[tuple[str, str]]:
    found = []
    for path in (BOOK / language).glob("*.ipynb"):
        for cell in json.loads(path.read_bytes())["cells"]:
            for paragraph in "".join(cell["source"]).split("\n\n"):
                if anchor := ANCHOR.search(paragraph):
                    text = paragraph[anchor.end() :]
                    # A ruling begins by saying that it is one.
                    text = text.split("**", 2)[2] if paragraph.startswith(">") else text
                    found.append((anchor[1], re.sub(r"\*|\[|\]\([^)]*\)", "", text).strip()))
    return found
