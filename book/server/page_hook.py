"""What Voilà calls before it starts a page's kernel."""

from pathlib import PurePosixPath
from typing import Any

from book.pages.prepare import prepare_page
from book.server.tails import tail_sender
from widgets.hosts.notebook_site import NotebookSite


def before_launch(request: Any, notebook: Any, cwd: str) -> None:  # noqa: ANN401 (Voilà's own untyped objects)
    prepare_page(notebook, PurePosixPath(cwd).name, PurePosixPath(request.path_args[0]).stem, NotebookSite())
    # Reading the token sets its cookie too. Without both, the page can't stop its kernel.
    notebook.metadata["page"].update(xsrf=request.xsrf_token.decode(), tail=tail_sender(request))
