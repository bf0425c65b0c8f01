"""A long save is sent as the part that has changed, and is stored whole."""

import json

from hypothesis import given
from hypothesis import strategies as st

from widgets.parts.splices import LONG, Splices

PIECES = st.lists(st.sampled_from(["a" * 700, "é" * 1024, "🎲" * 300, "ab" * 5000, "x"]), max_size=8).map(
    "".join
)


def joined(old, splice):
    """As a browser does it, counting in UTF-16."""
    units = old.encode("utf-16-le")
    head, tail = units[: 2 * splice["head"]], units[len(units) - 2 * splice["tail"] :]
    return head.decode("utf-16-le") + splice["between"] + tail.decode("utf-16-le")


@given(st.lists(st.tuples(PIECES, PIECES, PIECES), min_size=2, max_size=4))
def test_each_text_can_be_made_from_the_last(versions):
    splices, old, number = Splices(is_wanted=True), "", None
    for parts in versions:
        text = ("a" * (LONG // 2)).join(parts)
        splices, splice = splices.sending("save", text)
        assert (splice["of"], joined(old, splice)) == (number, text)
        old, number = text, splice["number"]


def test_a_small_change_is_a_small_message():
    splices, _ = Splices(is_wanted=True).sending("save", "[" + "move," * 100_000 + "]" + "cast" * 9000)
    _, splice = splices.sending("save", "[" + "move," * 100_001 + "]" + "cast" * 9000)
    assert len(json.dumps(splice)) < 2200


def test_short_texts_and_pages_that_take_no_splices_get_it_whole():
    assert Splices.for_page({"type": "open"}).sending("save", "a" * LONG)[1] == "a" * LONG
    assert Splices(is_wanted=True).sending("save", "short")[1] == "short"
