import re
from urllib.parse import parse_qs, quote, urlsplit

import pytest
import segno
from mistune import html

import widgets
from book import example
from rpgcore.files.links import unpack
from rpgcore.files.opening import open_scene
from rpgcore.files.writing import as_toml
from tests.storm import STORM
from tests.widgets.reader import HOME, Reader
from widgets.hosts.notebook_site import NotebookSite
from widgets.parts.markdown import literal
from widgets.parts.qr import qr_code
from widgets.runtime.site import Place

PAGE = "07-gm-table.ipynb#scene1.x"


def storm(save=None, **browser):
    return Reader(widgets.ChallengeTable(STORM, "en"), save, **browser)


def test_a_downloaded_game_goes_on_at_another_table_and_the_old_one_can_come_back():
    file = storm().roll("++++").press("keep:download").file
    other = storm().roll("----").upload("keep:upload", file)
    assert "Success with style" in other.read("verdict")
    assert "Fail" in other.press("notice:offer").read("verdict")


def test_a_scene_of_ones_own_stays_through_a_reload_and_a_restart():
    reader = storm().upload("keep:upload", as_toml(STORM.but(title="The caravan")))
    reader = storm(reader.save).roll("0000").press("again")
    assert "The caravan" in reader.read("masthead")
    assert "The storm ship" in reader.press("keep:example").read("masthead")


@pytest.mark.parametrize(
    ("file", "says"),
    [("format = 1\nkind = 3", "kind: “3” isn’t one of"), (as_toml(example("duel")), "another kind of scene")],
)
def test_a_file_that_will_not_do_leaves_the_table_as_it_was(file, says):
    reader = storm().roll("++++")
    save = reader.save
    assert says in reader.upload("keep:upload", file).read("notice")
    assert (reader.save, bool(reader.find("verdict"))) == (save, True)


def test_a_file_that_is_too_large_is_refused_by_its_size():
    assert "5 MB" in storm().pick("keep:upload", {"name": "film", "size": 10**9}).read("notice")


def test_nothing_hidden_leaves_the_players_view():
    reader = storm().press("hide:course", "send:whole")
    assert unpack(urlsplit(reader.clipboard).fragment).moves[0].move == "hide"
    reader.press("view:True")
    assert ("send:whole" in reader.controls, reader.find("sent")) == (False, [])
    assert [one.id for one in open_scene(reader.press("keep:download").file.encode()).stages] == [
        "passengers",
        "rigging",
    ]
    assert "course" not in reader.press("keep:export").file


def test_a_link_in_one_language_is_shorter_and_goes_when_the_scene_moves_on():
    assert "send:short" not in storm().controls
    reader = Reader(widgets.ChallengeTable(example("storm-ship").but(id="own"), "en")).press("send:players")
    long = reader.clipboard
    assert len(reader.press("send:short", "send:players").clipboard) < 0.6 * len(long)
    assert unpack(urlsplit(reader.clipboard).fragment).title == "The storm ship"
    assert not reader.press("roll").find("sent")


def test_the_log_is_exported_oldest_first_with_its_rules():
    lines = storm().roll("++++").press("settle:success_and_boost", "keep:export").file.splitlines()
    assert lines[0] == "# The storm ship"
    assert [line[:9] for line in lines if re.match(r"\d", line)] == ["1. Ilario", "2. “Calm ", "3. With t"]
    assert "(from the source text)" in "".join(lines)


@pytest.mark.parametrize(
    "text", ["<img src=x> & *a* `b` [c](d) ![e](f)", "# a", "1. a", "- a", "a\\_b ~~c~~ |"]
)
def test_text_stays_text_in_markdown(text):
    escaped = text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")
    assert html(literal(text)).strip() == f"<p>{escaped}</p>"


@pytest.mark.parametrize(
    ("environment", "home", "url", "reach"),
    [
        ({}, HOME, HOME + PAGE, "computer"),
        ({}, None, HOME + PAGE, "notebook"),
        (
            {},
            "http://me:pw@10.0.0.2:80/voila/render/en/",
            "http://10.0.0.2:80/voila/render/en/" + PAGE,
            "network",
        ),
        (
            {"RULEBOOK_ADDRESS": "http://10.0.0.2:8877/"},
            HOME,
            "http://10.0.0.2:8877/voila/render/en/" + PAGE,
            "network",
        ),
        (
            {"JUPYTERHUB_SERVICE_PREFIX": "/j/user/ada/"},
            "https://hub.example/j/user/ada/voila/render/book/en/",
            "https://hub.example/j/hub/login?next="
            + quote("/j/hub/user-redirect/voila/render/book/en/" + PAGE, safe=""),
            "hub",
        ),
    ],
)
def test_where_a_link_points(environment, home, url, reach, monkeypatch):
    for name, value in environment.items():
        monkeypatch.setenv(name, value)
    assert NotebookSite(home).link(Place("07-gm-table", "scene1.x"), "en")[:2] == (url, reach)


def test_on_binder_a_link_launches_the_book_and_holds_nothing_of_this_server(monkeypatch):
    monkeypatch.setenv("BINDER_LAUNCH_HOST", "https://mybinder.org/")
    monkeypatch.setenv("BINDER_PERSISTENT_REQUEST", "v2/gh/me/book/abc123")
    monkeypatch.setenv("JUPYTERHUB_SERVICE_PREFIX", "/user/x/")
    link = urlsplit(
        storm(home="https://hub.example/user/x/voila/render/book/en/?token=SECRET")
        .press("send:players")
        .clipboard
    )
    assert link[:3] == ("https", "mybinder.org", "/v2/gh/me/book/abc123")
    (path,) = parse_qs(link.query).pop("urlpath")
    page, _, fragment = path.partition("#")
    assert (page, unpack(fragment).id) == ("voila/render/book/en/07-gm-table.ipynb", "storm-ship")


def test_the_qr_code_has_each_dot_of_the_encoder():
    strokes = re.findall(r"M(\d+) (\d+)\.5h(\d+)", qr_code(HOME, "").children[0].attributes["d"])
    drawn = {(int(x) + step - 4, int(y) - 4) for x, y, length in strokes for step in range(int(length))}
    rows = segno.make_qr(HOME, error="L").matrix
    assert drawn == {(x, y) for y, row in enumerate(rows) for x, dark in enumerate(row) if dark}
