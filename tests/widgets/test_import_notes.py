import json

import pytest

from rpgcore.files.editing import changed
from rpgcore.files.uploads import open_file
from tests.fari_sheets import sheet, skills, text, with_stunts
from widgets.gm.import_notes import has_gaps, import_notes
from widgets.runtime.wording import Wording

W = Wording("en")


def imported(data):
    return open_file(json.dumps(data)).imports[0]


def test_the_notes_follow_the_ratings_and_accept_one_zero():
    who, notes = imported(sheet(skills(Careful="3", Clever="2", Flashy="2", Lore="4")))
    who = who.but(stunts=())
    assert "for Forceful, Quick and Sneaky." in import_notes(notes, who, W)[0]
    who, _ = changed(who, {("approaches", "quick"): 1})
    assert "for Forceful and Sneaky." in import_notes(notes, who, W)[0]
    assert has_gaps(notes, who)
    who, _ = changed(who, {("approaches", "sneaky"): 1})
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
    who, _ = changed(who, changes)
    assert (import_notes(notes, who, W), has_gaps(notes, who)) == ([], False)
