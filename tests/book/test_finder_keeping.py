import pytest

from book.chapters import BOOK
from book.finder import keeping
from book.finder.keeping import kept


@pytest.fixture(autouse=True)
def cache(tmp_path, monkeypatch):
    monkeypatch.setattr(keeping, "user_cache_path", lambda name: tmp_path / "cache" / name)
    return tmp_path / "cache"


def test_it_is_made_once():
    assert kept(lambda: "first") == kept(lambda: "second") == "first"


def test_editing_a_chapter_has_it_made_again(tmp_path, monkeypatch):
    (chapter := tmp_path / "book/en/one.ipynb").parent.mkdir(parents=True)
    chapter.write_text("a rule")
    monkeypatch.setattr(keeping, "BOOK", tmp_path / "book")
    kept(lambda: "first")
    chapter.write_text("another rule")
    assert kept(lambda: "second") == kept(lambda: "third") == "second"


def test_a_damaged_file_is_replaced(cache):
    kept(lambda: "first")
    [file] = cache.glob("*/*")
    file.write_bytes(file.read_bytes()[:-5])
    assert kept(lambda: "second") == kept(lambda: "third") == "second"


def test_it_does_without_a_cache_that_cannot_be_written(cache):
    cache.write_text("not a folder")
    assert [kept(lambda: "first"), kept(lambda: "second")] == ["first", "second"]


@pytest.mark.parametrize("pattern", keeping.SOURCES)
def test_each_source_is_still_there(pattern):
    assert any(BOOK.parent.glob(pattern))
