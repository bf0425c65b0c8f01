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


def on_the_web(argument, values, *, and_in_voila):
    """For what the editions share: every value in the web edition, and one in Voilà, for its template."""
    cases = [("web", value) for value in values] + [("voila", and_in_voila)]
    return pytest.mark.parametrize(("edition", argument), cases, indirect=["edition"])
