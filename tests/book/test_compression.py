import gzip
import re
from urllib.parse import urljoin
from urllib.request import Request

import pytest

from book.chapters import route
from tests.servers import DIRECT, TAIL, like_binder, rulebook

pytestmark = pytest.mark.slow
FILES = [
    "voila/static/voila.js",
    "voila/labextensions/plotly.min.js",
    "voila/labextensions/CrimsonPro%5Bwght%5D.ttf",
    "voila/labextensions/theme.css",
    "voila/templates/rulebook/static/book.css",
]


def fetch(server, path, accepts="gzip"):
    headers = {"Accept-Encoding": accepts, "Authorization": "token test"}
    with DIRECT.open(Request(urljoin(server.url, path), headers=headers), timeout=60) as answer:
        return answer.read()


@pytest.mark.parametrize(("serve", "folder"), [(rulebook, ""), (like_binder, "book/")])
def test_the_first_page_and_its_files_are_compressed_for_a_browser_that_asks(tmp_path, serve, folder):
    with serve(tmp_path) as server:
        assert b'class="prose"' in gzip.decompress(fetch(server, route("en", "index", folder)))
        for path in FILES:
            assert gzip.decompress(fetch(server, path)) == fetch(server, path, "identity"), path


def test_on_binder_a_tail_is_compressed_and_jupyters_own_pages_are_not(tmp_path):
    with like_binder(tmp_path) as server:
        page = fetch(server, route("en", "index", "book/"), "identity").decode()
        assert b"widget-view" in gzip.decompress(fetch(server, re.search(TAIL, page)[1]))
        assert b"jupyter-config-data" in fetch(server, "lab")
