"""Gets a notebook ready for the template: its place in the book, and the origin of each rule."""

import re
from html import escape
from pathlib import PurePosixPath
from typing import Any

from book.chapters import COVER, chapters, shell_wording
from book.learning import ANCHOR, exercised_rules, glossary
from book.pages.terms import with_terms
from book.server.abandoned import on_page_sent
from rpgcore.glossary import Term
from rpgcore.phrases import LANGUAGES
from rpgcore.rules import Origin, Rule
from rpgcore.text import in_language
from widgets.runtime.wording import Wording

# Cells with this tag are for readers of the notebook itself. The book's pages leave them out.
TINKERING = "tinker"


def prepare_page(request: Any, notebook: Any, cwd: str) -> None:  # noqa: ANN401 (Voilà's own untyped objects)
    """Voilà's `prelaunch_hook`."""
    folder, name = PurePosixPath(cwd).name, PurePosixPath(request.path_args[0]).stem
    w = shell_wording(folder if folder in LANGUAGES else "en")
    notebook.cells = [cell for cell in notebook.cells if TINKERING not in cell.metadata.get("tags", ())]
    prose = [cell for cell in notebook.cells if cell.cell_type == "markdown"]
    terms = [term for term in glossary() if term.game == notebook.metadata.get("game", "fate")]
    used: set[int] = set()
    for cell in prose:
        if name != COVER and cell.get("id") != "credits":
            cell.source = with_terms(cell.source, terms, w.language, used)
        cell.source = with_origins(cell.source, Wording(w.language))
    contents = [
        {**one._asdict(), "number": one.number, "rules": exercised_rules(one.name)}
        for one in chapters(w.language)
    ]
    at = next((at for at, one in enumerate(contents) if one["name"] == name and folder in LANGUAGES), None)
    notebook.metadata["page"] = {
        "language": w.language,
        "name": name,
        # Reading the token sets its cookie too. Without both, the page can't stop its kernel.
        "xsrf": request.xsrf_token.decode(),
        "sent": on_page_sent(request),
        "is_cover": name == COVER,
        "words": w.phrases,
        "contents": [] if at is None else contents,
        "at": at,
        "terms": {str(number): _entry(terms[number], w) for number in sorted(used)},
        "sections": [
            {"id": cell.get("id"), "title": heading[1]}
            for cell in prose
            if (heading := re.match(r"## (.+)", cell.source))
        ],
    }


def _other_editions(language: str) -> list[str]:
    return [one for one in LANGUAGES if one != language]


def _entry(term: Term, w: Wording) -> dict[str, str]:
    other = in_language(term.word, _other_editions(w.language)[0])
    link = f"{term.rule.chapter}.ipynb#{term.rule}"
    return {"word": w.text(term.word), "other": other, "meaning": w.text(term.meaning), "link": link}


def with_origins(markdown: str, w: Wording) -> str:
    """Label each rule's paragraph. A ruling says what it is in its own words, so that it does everywhere."""

    def labelled(anchor: re.Match[str]) -> str:
        if anchor[1] not in set(Rule) or (origin := Rule(anchor[1]).origin) is Origin.RULING:
            return anchor[0]
        return f'{anchor[0]}<span class="origin {origin}">{escape(w(f"origin.{origin}"))}</span> '

    return ANCHOR.sub(labelled, markdown)
