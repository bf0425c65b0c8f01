"""Runs every chapter and stores its outputs, for nbval to compare."""

import nbformat
from nbclient import NotebookClient

from book.chapters import BOOK

for path in sorted(BOOK.glob("*/*.ipynb")):
    notebook = nbformat.read(path, as_version=4)  # type: ignore[no-untyped-call]
    client = NotebookClient(notebook, store_widget_state=False, record_timing=False)
    # A chart that is drawn inside an Output widget stays with its cell, which is where nbval looks for it.
    client.widget_registry.clear()
    client.execute()
    notebook.metadata.pop("language_info", None)
    for cell in notebook.cells:
        for output in cell.get("outputs", ()):
            # A stored widget view would point at a kernel that is long gone.
            output.get("data", {}).pop("application/vnd.jupyter.widget-view+json", None)
    nbformat.write(notebook, path)  # type: ignore[no-untyped-call]
    print(path.relative_to(BOOK))
