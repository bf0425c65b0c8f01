"""Gets a notebook ready for the template: its place in the book, and the marks in its prose."""

from typing import Any

from book.chapters import BOOK, COVER, chapters, shell_wording
from book.exercise_files import exercised_rules
from book.pages.dialogue import DIALOGUE, as_script
from book.pages.icons import with_icons
from book.pages.lessons import TINKERING, heading_of, lessons_of, tags_of
from book.pages.origins import with_origins, with_rulings_folded
from book.pages.terms import with_terms
from book.pages.unbroken import kept_unbroken
from book.reference import glossary
from rpgcore.glossary import Term
from rpgcore.phrases import LANGUAGES
from rpgcore.text import FALLBACK, in_language
from widgets.runtime.site import PagedSite, Place
from widgets.runtime.wording import Wording


def cells_on_the_page(notebook: Any) -> list[Any]:  # noqa: ANN401 (nbformat's)
    return [cell for cell in notebook.cells if TINKERING not in tags_of(cell)]


def prepare_page(notebook: Any, folder: str, name: str, site: PagedSite) -> None:  # noqa: ANN401 (nbformat's)
    """Marks up the prose, and puts all else that the template needs in the notebook's metadata."""
    w = shell_wording(folder if folder in LANGUAGES else FALLBACK)
    notebook.cells = cells_on_the_page(notebook)
    prose = [cell for cell in notebook.cells if cell.cell_type == "markdown"]
    game, of_rules = notebook.metadata.get("game", "fate"), Wording(w.language)
    terms = [term for term in glossary() if term.game == game]
    used: set[int] = set()
    for cell in prose:
        if name != COVER and cell.get("id") != "credits":
            cell.source = with_icons(cell.source, w.language) if game == "fate" else cell.source
            cell.source = with_terms(cell.source, terms, w.language, used)
        cell.source = with_rulings_folded(with_origins(cell.source, of_rules), of_rules)
        if DIALOGUE in tags_of(cell):
            cell.source = as_script(cell.source, w)
        cell.source = kept_unbroken(cell.source)
    contents = [
        {
            **one._asdict(),
            "part": one.part and w(f"part.{one.part}"),
            "href": site.href(Place(one.name)),
            "rules": exercised_rules(one.name),
            "lessons": lessons_of(w.language, one.name),
        }
        for one in chapters(w.language)
    ]
    at = next((at for at, one in enumerate(contents) if one["name"] == name and folder in LANGUAGES), None)
    notebook.metadata["page"] = {
        "language": w.language,
        "name": name,
        "is_cover": name == COVER,
        "opening": w.phrases.get(f"opening.{name}"),
        "words": w.phrases,
        "contents": [] if at is None else contents,
        "at": at,
        "lessons": [] if at is None else contents[at]["lessons"],
        "onward": None if at is None else next(iter(contents[at + 1 :]), None),
        "cover": site.href(Place(COVER)),
        "editions": [_edition(language, name, site) for language in LANGUAGES],
        "terms": {str(number): _entry(terms[number], w, site) for number in sorted(used)},
        "sections": [{"id": cell.get("id"), "title": title} for cell in prose if (title := heading_of(cell))],
    }


def _edition(language: str, name: str, site: PagedSite) -> dict[str, str]:
    """A language's own name for itself, and where this page and the cover are in it."""
    w, has_it = shell_wording(language), (BOOK / language / f"{name}.ipynb").exists()
    cover = site.edition(Place(COVER), language)
    return {
        "language": language,
        "name": w("page.edition"),
        "invitation": w("page.read_edition"),
        "href": site.edition(Place(name), language) if has_it else cover,
        "cover": cover,
    }


def _entry(term: Term, w: Wording, site: PagedSite) -> dict[str, str]:
    """A term is shown beside its English word or, in English, beside that of the first other language."""
    other = LANGUAGES[0] if w.language == FALLBACK else FALLBACK
    return {
        "word": w.text(term.word),
        "other": in_language(term.word, other),
        "other_language": other,
        "meaning": w.text(term.meaning),
        "link": site.href(Place(term.rule.chapter, term.rule)),
    }
