"""Runs every chapter and stores its outputs, as text alone, for nbval to compare."""

import nbformat
from nbclient import NotebookClient

from book.chapters import BOOK

for path in sorted(BOOK.glob("*/*.ipynb")):
    notebook = nbformat.read(path, as_version=4)  # type: ignore[no-untyped-call]
    NotebookClient(notebook, store_widget_state=False, record_timing=False).execute()
    notebook.metadata.pop("language_info", None)
    for cell in notebook.cells:
        for output in cell.get("outputs", ()):
            if "data" in output:
                # A stored widget view would point at a kernel that is long gone.
                output.data = {"text/plain": output.data["text/plain"]}
    nbformat.write(notebook, path)  # type: ignore[no-untyped-call]
    print(path.relative_to(BOOK))
