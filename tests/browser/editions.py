"""The book's two editions, as the `edition` fixture gives them to a test."""

import pytest

from book.chapters import route

EDITIONS = ("voila", "web")


class Voila:
    ending = ".ipynb"

    def __init__(self, server):
        self.url = server.url

    def address(self, language, chapter):
        return self.url + route(language, chapter)


class Web:
    ending = ".html"

    def __init__(self, host):
        self.url, self.address = host.url, host.address


def only_in(name):
    return pytest.mark.parametrize("edition", [name], indirect=True)


def cases(names, **by_edition):
    """Parametrises a test with its own list of values for each edition."""
    rows = [
        (edition, *(value if isinstance(value, tuple) else (value,)))
        for edition, values in by_edition.items()
        for value in values
    ]
    return pytest.mark.parametrize(f"edition, {names}", rows, indirect=["edition"])
