import json

import pytest

import widgets
from book import example
from rpgcore.files.editing import changed
from rpgcore.files.uploads import open_file
from rpgcore.files.writing import as_toml
from tests.fari_sheets import sheet, skills, text, with_stunts
from tests.widgets.reader import Reader
from widgets.gm.import_notes import has_gaps, import_notes
from widgets.runtime.wording import Wording

W = Wording("en")


def imported(data):
    return open_file(json.dumps(data)).imports[0]


def test_the_notes_follow_the_ratings_and_accept_one_zero():
    who, notes = imported(sheet(skills(Careful="3", Clever="2", Flashy="2", Lore="4")))
    who = who.but(stunts=())
    assert "for Forceful, Quick and Sneaky." in import_notes(notes, who, W)[0]
    who = changed(who, {("approaches", "quick"): 1})[0]
    assert "for Forceful and Sneaky." in import_notes(notes, who, W)[0]
    assert has_gaps(notes, who)
    who = changed(who, {("approaches", "sneaky"): 1})[0]
    assert import_notes(notes, who, W) == ["Left out, from “Approaches”: Lore: 4"]
    assert not has_gaps(notes, who)


@pytest.mark.parametrize(
    "changes",
    [
        {("stunts", 0): None},
        {("stunts", 0, "approach"): "quick", ("stunts", 0, "action"): "attack"},
        {("stunts", 0, "text"): "Once a session, things go my way."},
    ],
    ids=["removed", "given its +2", "reworded"],
)
def test_a_stunt_is_mentioned_until_it_is_settled(changes):
    who, notes = imported(with_stunts(text("Luck", "Things go my way."), text("Ally", "Once a session.")))
    (said,) = import_notes(notes, who, W)
    assert "what “Luck” does" in said
    assert "che cosa fa «Luck»" in import_notes(notes, who, Wording("it"))[0]
    assert has_gaps(notes, who)
    who = changed(who, changes)[0]
    assert (import_notes(notes, who, W), has_gaps(notes, who)) == ([], False)


def test_the_notes_outlast_a_reload():
    reader = Reader(widgets.GmTable([], "en")).upload("shelf:upload", json.dumps(sheet(skills(Lore="4"))))
    assert "Lore: 4" in reader.read()
    assert "Lore: 4" in reader.reloaded(widgets.GmTable([], "it")).read()


@pytest.mark.parametrize(
    ("widget", "key"),
    [
        (lambda: widgets.GmTable([], "en"), "shelf:upload"),
        (lambda: widgets.ConflictTable(example("duel"), "en"), "keep:upload"),
    ],
    ids=["the GM's table", "a chapter's table"],
)
def test_a_file_read_as_windows_1252_says_so_on_the_page(widget, key):
    file = f"# Perché\n{as_toml(example('duel'))}"
    assert "Windows-1252" not in Reader(widget()).upload(key, file).read("notice")
    assert "Windows-1252" in Reader(widget()).upload(key, file.encode("cp1252", "replace")).read("notice")
