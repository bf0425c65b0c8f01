"""What Voilà calls before it starts a page's kernel."""

from pathlib import PurePosixPath
from typing import Any

from nbformat.v4 import new_code_cell

from book.page_finder import game_of_page
from book.pages.dialogs import rule_cards, unopened_finder
from book.pages.prepare import prepare_page
from book.server import abandoned
from book.server.tails import tail_sender
from widgets.hosts.notebook_site import NotebookSite

FINDER_CELL = "rule-finder-cell"
FINDER_SOURCE = """from book.page_finder import PageFinderView
from widgets.hosts.jupyter import Widget

Widget(lambda context: PageFinderView(context, {game!r}), {language!r})"""


def before_launch(request: Any, notebook: Any, cwd: str) -> None:  # noqa: ANN401 (Voilà's own untyped objects)
    prepare_page(notebook, PurePosixPath(cwd).name, PurePosixPath(request.path_args[0]).stem, NotebookSite())
    _add_dialogs(notebook)
    page, visit = notebook.metadata["page"], abandoned.Visit()
    page.update(early_goodbye=abandoned.ROUTE + visit.ticket, tail=tail_sender(request, visit))
    # Reading the token sets its cookie too. Without both, the page can't stop its kernel.
    page.update(xsrf=request.xsrf_token.decode())


def _add_dialogs(notebook: Any) -> None:  # noqa: ANN401 (nbformat's)
    """The finder runs in the page's own kernel, from a cell that no notebook has to carry."""
    page, game = notebook.metadata["page"], game_of_page(notebook.metadata)
    source = FINDER_SOURCE.format(game=game, language=page["language"])
    notebook.cells.append(new_code_cell(source, id=FINDER_CELL))  # type: ignore[no-untyped-call]
    finder = unopened_finder(page["language"], game) | {"cell": FINDER_CELL}
    page.update(finder=finder, cards=rule_cards(page["language"], NotebookSite()))
