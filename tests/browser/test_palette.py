"""The colours, in a browser that has no light-dark()."""

import pytest
from playwright.sync_api import expect

from book.chapters import BOOK
from widgets.hosts import assets

pytestmark = pytest.mark.slow
INK = {"light": "rgb(38, 33, 26)", "dark": "rgb(236, 229, 214)"}
PAPER = {"light": "rgb(246, 240, 227)", "dark": "rgb(23, 27, 31)"}
LORNAN = {"light": "rgb(93, 53, 133)", "dark": "rgb(201, 174, 242)"}
TABLE = '<div class="rb"><p class="lornan" style="color: var(--series0)">Lornan</p></div>'


def show(page, html, system):
    book = (BOOK / "share/voila/templates/rulebook/static/book.css").read_text(encoding="utf-8")
    page.emulate_media(color_scheme=system)
    page.set_content(html)
    page.add_style_tag(content=(assets.styles() + book).replace("light-dark(", "unheard-of("))


@pytest.mark.parametrize("system", ["light", "dark"])
def test_the_book_follows_the_system(page, system):
    show(page, f'<html class="book">{TABLE}', system)
    expect(page.locator("html")).to_have_css("background-color", PAPER[system])
    expect(page.locator(".rb")).to_have_css("color", INK[system])
    expect(page.locator(".lornan")).to_have_css("color", LORNAN[system])


@pytest.mark.parametrize("system", ["light", "dark"])
@pytest.mark.parametrize(("is_light", "theme"), [("true", "light"), ("false", "dark")])
def test_jupyterlabs_theme_outranks_the_system_except_on_paper(page, system, is_light, theme):
    show(page, f'<body data-jp-theme-light="{is_light}">{TABLE}', system)
    table = page.locator(".rb")
    expect(table).to_have_css("color", INK[theme])
    expect(table).to_have_css("color-scheme", theme)
    expect(page.locator(".lornan")).to_have_css("color", LORNAN[theme])
    table.evaluate("table => table.classList.add('rb-print')")
    page.emulate_media(media="print")
    expect(table).to_have_css("color", INK["light"])
