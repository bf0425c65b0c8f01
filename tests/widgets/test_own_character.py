import json

import pytest

import widgets
from book import every_example, example, ready_characters
from rpgcore.fate.sheet.setup import Sheet
from rpgcore.files import links
from rpgcore.files.own_sheets import OwnSheets
from rpgcore.files.saves import dump_save
from tests.widgets.reader import Reader


def sheet(language="en"):
    return widgets.CharacterSheet(ready_characters(), language, examples=every_example)


def made(language="en"):
    reader = Reader(sheet(language)).press("own:make")
    reader.press("make:concept", name="Ugo <b>", line0="A  locksmith\nwith a conscience")
    reader.press("example:0", "make:trouble").press("make:aspect", line0="One", line2="Three")
    reader.press(*(f"place:{one}" for one in ("sneaky", "clever", "careful", "quick", "flashy", "forceful")))
    reader.press("make:next").press(
        "stunt", because="because I know locks.", when="When I pick one", action="overcome"
    )
    return reader


def who(reader):
    return reader.view.table.state.character


def test_five_steps_make_a_legal_character():
    reader = made().press("make:finish")
    ugo = who(reader)
    assert (ugo.name, ugo.concept, ugo.aspects) == (
        "Ugo <b>",
        "A locksmith with a conscience",
        ("One", "Three"),
    )
    assert ugo.trouble == ready_characters()[1].character.trouble
    assert (ugo.approaches.sneaky, ugo.approaches.forceful, ugo.refresh, ugo.departures) == (3, 0, 3, [])
    (stunt,) = ugo.stunts
    assert stunt.text == "Because I know locks, I get +2 to overcome Sneakily when I pick one."
    assert (stunt.name, stunt.approach, stunt.action) == ("My speciality", "sneaky", "overcome")
    assert who(reader.reloaded(sheet("it"))) == ugo


@pytest.mark.parametrize("language", ["it", "en"])
def test_the_main_button_alone_makes_one_too(language):
    reader = Reader(sheet(language), unfolds=False)
    for _ in range(8):
        reader.press_the_main_button()
    assert who(reader).departures == []
    assert len(who(reader).stunts) == 1


def test_refresh_follows_the_stunts_and_the_sixth_is_not_offered():
    reader = made()
    for refresh in (3, 3, 2, 1):
        assert f"Refresh {refresh}:" in reader.press("stunt").read()
    assert "stunt" not in reader.controls
    assert "can’t have another" in reader.read()
    assert "Refresh 2:" in reader.press("drop:stunt-2").read()


def test_half_a_stunt_or_a_long_line_is_refused_and_nothing_is_lost():
    reader = made().press("stunt", because="I can")
    assert "“when…”" in reader.read("notice")
    assert len(reader.view.draft.making.stunts) == 1
    reader.press(*["make:back"] * 3).type("desk/make:trouble/line0", "x" * 151).press("make:trouble")
    assert "150" in reader.read("notice")
    assert reader.fields["desk/make:trouble/line0"] == "x" * 151


def test_a_sheet_is_played_undone_and_found_again():
    reader = Reader(sheet()).press("ready:juno").roll("--00").pick("against", "2")
    assert "1 short" in reader.read("verdict")
    assert "+2" in reader.read("counsel")
    reader.press("invoke:concept", "tick:3").press("write:2", name="Winded")
    reader = reader.reloaded(sheet())
    state = reader.view.table.state
    assert (state.roll.total, state.points, state.stress, who(reader).consequences[0].name) == (
        3,
        2,
        (3,),
        "Winded",
    )
    assert reader.press("undo").fields["write:2/name"] == "Winded"
    assert not who(reader).consequences


def test_a_correction_keeps_what_was_earned_and_can_be_undone():
    reader = Reader(sheet()).press("ready:juno", "point:earn", "end:major", "raise:quick", "begin")
    reader.press("own:others", "own:make").press("make:concept", name="Unfinished").press(
        "make:back", "make:back"
    )
    reader.press(next(key for key in reader.controls if key.startswith("take:")), "own:correct")
    reader.press("make:concept", name="Giuno").press(
        "make:trouble", "make:aspect", "make:next", "make:finish"
    )
    juno = who(reader)
    assert (juno.name, juno.refresh, juno.fate_points, juno.approaches.quick) == ("Giuno", 4, 4, 4)
    assert juno.concept == ready_characters()[1].character.concept
    assert who(reader.press("undo")).name == "Juno"
    assert reader.view.draft.making.name == "Unfinished"


def test_a_second_character_leaves_the_first_alone_and_a_removed_one_comes_back():
    reader = Reader(sheet()).press("ready:juno", "tick:1", "own:others", "ready:mei", "own:others")
    mei, juno = (one.id for one in reader.view.own.sheets)
    reader.press(f"remove:{juno}")
    assert [one["id"] for one in json.loads(reader.save)["sheets"]] == [mei]
    assert reader.press("notice:offer").view.table.state.stress == (1,)


def test_the_link_puts_the_character_on_the_gms_shelf_and_into_their_scene():
    player = made().press("make:finish", "point:earn", "own:link")
    gm = Reader(widgets.GmTable(every_example(), "en"), fragment=player.clipboard.partition("#")[2])
    assert list(gm.view.shelf.things.values()) == [who(player)]
    assert "Ugo <b>’s sheet is now on your shelf" in gm.read("notice")
    (name,) = gm.view.shelf.things
    gm.press("tab:shelf", "example:storm-ship").press("edit:cast:lia").pick("edit:cast:lia:replace", name)
    assert [one.name for one in gm.view.thing.setup.cast] == ["Mara", "Ilario", "Ugo <b>", "Tano"]
    assert not player.press("tick:1").find("sent"), "that link is out of date"


def test_a_sheets_file_opens_on_another_device_and_a_scenes_does_not():
    first = made().press("make:finish", "tick:2", "own:download")
    second = Reader(sheet()).upload("own:upload", first.file)
    assert second.view.table.state == first.view.table.state
    second.press("own:others").upload("own:upload", first.file).press("own:others")
    assert len(second.view.own.sheets) == 1
    scene = Reader(widgets.ChallengeTable(example("storm-ship"), "en")).press("keep:download").file
    assert "is a scene, not a sheet" in second.upload("own:upload", scene).read("notice")


def test_a_damaged_save_is_kept():
    reader = Reader(sheet(), '{"format":1,"kind":"sheets","sheets":[{}]}')
    assert reader.kept
    assert "own:make" in reader.controls


def test_the_sheet_leads_aboard_the_storm_ship():
    reader = Reader(sheet()).press("ready:mei", "own:place:tano", "own:play")
    (going,) = (one for one in reader.sent if one["type"] == "go")
    scene = links.unpack(going["href"].partition("#")[2])
    assert [one.name for one in scene.cast] == ["Mara", "Ilario", "Lia", "Mei"]


def test_a_chapters_table_takes_the_readers_own_character():
    reader = Reader(widgets.ConflictTable(example("duel"), "en"))
    assert "no character in this browser" in reader.read()
    own = OwnSheets(sheets=(Sheet.of(ready_characters()[4].character),))
    reader.send({"type": "sheets", "sheets": dump_save(own)})
    reader.press("stand-in", "again")
    assert "Rocco" in reader.read()
    assert "Livia" not in reader.read()
    assert "Rocco" in reader.reloaded(widgets.ConflictTable(example("duel"), "it")).read()
    assert "Livia" in reader.press("keep:example").read()


def test_the_main_button_belongs_to_the_form_that_is_open():
    reader = Reader(widgets.SheetTable(example("lesson-milestone"), "en"), unfolds=False)
    assert (reader.main_key, reader.turn("desk/way:aspect").main_key) == ("begin", "rename:aspect")
    assert reader.press("rename:aspect", name="New").main_key == "begin"
    assert made().main_key == "stunt"


def test_a_stunt_counts_only_for_its_own_action_and_a_correction_is_saved_from_any_step():
    reader = Reader(sheet()).press("ready:juno").roll("0000").press("stunt:tight-gap").pick("against", "4")
    assert "1 shift over" in reader.read("verdict")
    assert "1 short" in reader.pick("aim", "defend").read("verdict")
    assert "another action" in reader.read("why-not")
    assert (
        who(reader.press("own:correct").press("make:concept", name="Giuno", pressed="save")).name == "Giuno"
    )
