"""An edit changes its own field, and the page tells of anything else. A form shows what is stored."""

import re
from random import Random

import pytest

from book import example
from rpgcore.fate.actions import Action
from rpgcore.fate.aspects import aspects_of
from rpgcore.fate.board import Board
from rpgcore.fate.challenge.moves import ChangeStage
from rpgcore.fate.characters import Approach
from rpgcore.fate.harm import Consequence
from rpgcore.fate.situation import Complication
from tests.storm import STORM, played
from tests.widgets.editing import editor, leaves, stored
from tests.widgets.reader import Reader, nodes, text
from tests.widgets.wandering import EXAMPLES, SEEDS, anything, runs, table
from widgets.fate.pieces import rating
from widgets.runtime.wording import Wording, signed

EN, HOUSE = Wording("en"), example("house")
FATE = [one for one in EXAMPLES if hasattr(one, "compels")]


# The editor.

# A character from the shelf is a whole sheet, and not one field.
NOT_EDITS = re.compile(r"edit:(rehearse|play|bring|.*:replace$)")
# The controls whose field has another name, or is stored as several.
STORED_AS = {
    "role": ["npc", "mook"],
    "effect": ["approach", "action"],
    "clear": ["ways", "told", "suggest"],
    **{name: ["consequences"] for name in ("mild", "moderate", "severe")},
    **{name: ["between"] for name in ("end0", "end1")},
}


def weight_of(key):
    # There are dozens of portraits to press, and all of them edit one field.
    return 4 if key.endswith((":remove", "undo", "redo")) else 0.05 if ":portrait:" in key else 1


def edit_anything(reader, chance):
    """Returns the key of the control. Those of an unfolded item are likeliest, since there are most."""
    keys = [key for key in reader.controls if key.startswith("edit:") and not NOT_EDITS.match(key)]
    key = chance.choices(keys, [weight_of(one) for one in keys])[0]
    tag, attributes, *inside = reader.controls[key]
    print(key)
    if tag == "select":
        reader.pick(key, chance.choice(inside)[1]["value"])
    elif tag == "textarea":
        lines = attributes["value"].split("\n")
        shuffled = "\n".join(chance.sample(lines, len(lines)))
        reader.pick(
            key, chance.choice(["", "1", "3", f"Mine {chance.random()}", shuffled, "\n".join(lines[1:])])
        )
    else:
        reader.press(key)
    return key


def asked_for(key, before, after):
    """The paths under which this control is meant to change things."""
    *part, last = path = key.split(":")[1:]
    if last in ("remove", "copy") or "add" in path:
        # Whole items come or go, in one list. Those without ids are renumbered.
        holder = part[:-1] if "add" in path else part[:-2]
        odd = [one for one in before.keys() ^ after.keys() if list(one[: len(holder)]) == holder]
        if last == "remove":
            return [part[:-1] if part[0] in ("compels", "endings") else part]
        return [[*holder, "cast"]] if last == "copy" else [list(one[: len(holder) + 2]) for one in odd]
    if last in ("left", "up", "down", "right"):
        return [list(one) for one in before if one[0] == "zones" and one[-1] == "at"]
    if "reading" in path:
        return [path[:2]]
    is_tick = any(tuple(part) in one for one in (before, after))
    return [part] if is_tick else [path, *([*part, name] for name in STORED_AS.get(last, ()))]


def compelled(scene):
    """The words of each ready compel's aspect, by the compel's own text."""
    if not getattr(scene, "compels", None):
        return {}
    names = {
        one.id: one.name for one in (*scene.aspects, *(one for who in scene.cast for one in aspects_of(who)))
    }
    texts = [EN.as_typed(one.text) for one in scene.compels]
    once = [one for one in scene.compels if texts.count(EN.as_typed(one.text)) == 1]
    return {EN.as_typed(one.text): EN.as_typed(names[one.aspect]) for one in once}


def lines_of(values):
    lines = (one for value in values.values() for one in (value if isinstance(value, tuple) else [value]))
    return {EN.as_typed(one) for one in lines if isinstance(one, str) or hasattr(one, "en")}


def stale_fields(reader):
    values = leaves(stored(reader))
    for key, (tag, attributes, *_) in reader.controls.items():
        path = tuple(key.split(":")[1:])
        if not key.startswith("edit:") or attributes.get("aria-invalid") or path[-1] == "side":
            continue
        if tag == "input" and isinstance(values.get(path), bool):
            is_fresh = bool(attributes.get("checked")) == values[path]
        elif tag == "input" and isinstance(ticked := values.get(path[:-1]), tuple):
            is_fresh = bool(attributes.get("checked")) == (path[-1] in ticked)
        elif tag in ("select", "textarea") and path in values:
            is_fresh = attributes["value"] in ways_to_write(values[path])
        else:
            continue
        if not is_fresh:
            yield key, attributes, values.get(path)


def ways_to_write(value):
    if isinstance(value, int):
        return str(value), signed(value), rating(value, EN)
    return (
        "\n".join(" ".join(EN.as_typed(one).split()) for one in value)
        if isinstance(value, tuple)
        else EN.as_typed(value),
    )


@pytest.mark.parametrize(("scene", "seed"), runs(EXAMPLES, ["house"]))
def test_an_edit_changes_its_own_field_and_tells_of_any_other(scene, seed):
    chance, reader, edits = Random(f"{scene.id}{seed}"), editor(scene), 0
    for _ in range(50):
        was, key = stored(reader), edit_anything(reader, chance)
        now = stored(reader)
        assert not list(stale_fields(reader))
        if now == was or key.endswith(("undo", "redo")):
            continue
        before, after, edits = leaves(was), leaves(now), edits + 1
        asked = asked_for(key, before, after)
        others = [
            path
            for path in before | after
            if before.get(path) != after.get(path)
            and not any(list(path[: len(one)]) == one for one in asked)
            # A compel that follows its aspect to another line is the same compel.
            and not (path[0] == "compels" and compelled(was) == compelled(now) and key.endswith(":aspects"))
        ]
        assert not others or "also" in reader.read("notice")
        for compel, aspect in compelled(now).items():
            is_reworded = aspect not in compelled(was).values() and aspect not in lines_of(before)
            is_reworded |= key.endswith((":concept", ":trouble"))
            assert compelled(was).get(compel, aspect) == aspect or is_reworded or ":compels:" in key
        assert stored(reader.press("edit:undo")) == was
        assert stored(reader.press("edit:redo")) == now
    assert edits


def with_compel_on_a_line():
    mara = STORM.cast[0].but(aspects=("Salt", "Tar", "Rope"))
    compel = Complication(who="mara", aspect="mara.2", text="It sticks")
    return editor(STORM.but(cast=(mara, *STORM.cast[1:]), compels=(compel,))).press("edit:cast:mara")


@pytest.mark.parametrize(
    ("lines", "aspect"),
    [
        ("Tar\nRope", "Tar"),
        ("Rope\nSalt\nTar", "Tar"),
        ("New\nSalt\nTar\nRope", "Tar"),
        ("Salt\nPitch\nRope", "Pitch"),
        ("Tarry\nRope", "Tarry"),
    ],
)
def test_a_ready_compel_stays_with_its_aspect(lines, aspect):
    reader = with_compel_on_a_line().pick("edit:cast:mara:aspects", lines)
    assert (compelled(stored(reader)), reader.read("notice")) == ({"It sticks": aspect}, "")


def test_a_ready_compel_goes_with_its_aspect_and_the_page_says_so():
    reader = with_compel_on_a_line().pick("edit:cast:mara:aspects", "Salt\nRope")
    assert (stored(reader).compels, "also removed a compel" in reader.read("notice")) == ((), True)
    assert compelled(stored(reader.press("notice:offer"))) == {"It sticks": "Tar"}


def test_a_planned_advantage_never_slides_to_another_aspect():
    reader = with_compel_on_a_line().press("tab:play", "advantage", "aim:known").pick("known", "mara.2")
    reader.press("tab:build").pick("edit:cast:mara:aspects", "Tar\nRope").press("tab:play")
    assert reader.controls["known"][1]["value"] == "mara.1"
    reader.press("tab:build").pick("edit:cast:mara:aspects", "Rope").press("tab:play")
    assert "known" not in reader.controls


def test_the_page_says_what_else_changed_in_a_compel_or_an_ending():
    reader = with_compel_on_a_line().press("edit:compels:0").pick("edit:compels:0:who", "lia")
    assert "For “It sticks”, that also changed “Which aspect”" in reader.read("notice")
    reader.pick("edit:compels:0:by", "tano").press("edit:cast:tano", "edit:cast:tano:remove")
    assert "For “It sticks”, that also changed “Who proposes a compel”" in reader.read("notice")
    reader.press("edit:endings:0", f"edit:endings:0:failed:{STORM.endings[0].done[0]}")
    assert "also changed “When these got done”" in reader.read("notice")


def test_a_character_who_was_made_a_mook_gets_their_consequences_back():
    hurt = HOUSE.cast[0].but(consequences=(Consequence(severity=4, name="A limp"),))
    scene = HOUSE.but(cast=(hurt, *HOUSE.cast[1:]))
    reader = editor(scene).press("edit:cast:ada").pick("edit:cast:ada:role", "mook")
    assert "a mook has none" in reader.read("notice")
    assert stored(reader.pick("edit:cast:ada:role", "pc")).cast == scene.cast


def test_the_page_says_who_a_removed_zone_moves_and_which_zone_gives_way():
    reader = editor(HOUSE).press("edit:zones:living", "edit:zones:living:left")
    assert "“Kitchen”, that also changed its place" in reader.read("notice")
    said = reader.press("edit:zones:living:remove").read("notice")
    moved = [EN.as_typed(one.name) for one in HOUSE.cast if one.zone == "living"]
    assert moved
    assert all(name in said for name in [*moved, "where they start", "2 borders"])


@pytest.mark.parametrize("name", ["car-chase", "debate", "archery"])
def test_a_contests_advice_changes_only_npcs(name):
    scene = example(name)
    rivals = [one.but(npc=True, approach=None) for one in scene.cast[-1:]]
    scene = scene.but(
        cast=(*(one.but(npc=False) for one in scene.cast[:-1]), *(one.but(mook=None) for one in rivals))
    )
    reader = editor(scene).press("tab:rehearse", *["wanted:less"] * 10, "use:rivals")
    assert stored(reader).cast[:-1] == scene.cast[:-1]
    assert stored(reader).cast[-1].approaches != scene.cast[-1].approaches
    assert "also changed “Usual approach”" in reader.read("notice")


# The tables.


def test_a_stage_that_is_renamed_in_play_keeps_its_plan_its_story_and_its_endings():
    reader, again = Reader(table(STORM)), Reader(table(STORM))
    reader.press("change:rigging", name="Mend the torn rigging")
    assert reader.view.state.task("rigging").stage == STORM.stages[1].but(name="Mend the torn rigging")
    assert reader.read("stage-status") == again.read("stage-status")
    for one in (reader, again):
        for stage in STORM.stages:
            one.press(*[f"card-reveal:{stage.id}"] * stage.hidden).roll("++++").press_the_main_button()
    assert reader.press("end").read("tale") == again.press("end").read("tale") != ""


def test_a_saved_change_of_name_still_makes_another_task():
    change = ChangeStage(stage="rigging", name="Bail", difficulty=3, advantage_difficulty=2)
    task = played(change).state.task("rigging")
    assert (task.rewritten, task.stage.by, task.stage.told) == (True, None, {})


@pytest.mark.parametrize("seed", SEEDS)
def test_the_form_for_a_stage_shows_the_stage_after_any_saves_undos_and_redos(seed):
    chance, reader = Random(seed), Reader(table(STORM))
    for _ in range(25):
        if key := chance.choice([None, *(one for one in ("undo", "redo") if one in reader.controls)]):
            reader.press(key)
        else:
            reader.type("change:rigging/difficulty", str(chance.randint(-2, 8)))
            reader.type("change:rigging/name", f"Task {chance.random()}").press("change:rigging")
        stage = reader.view.state.task("rigging").stage
        shown = [reader.fields[f"change:rigging/{name}"] for name in ("name", "difficulty")]
        assert shown == [EN.as_typed(stage.name), str(stage.difficulty)]


def test_whoever_has_just_paid_stays_the_payer():
    reader = Reader(table(example("car-chase"))).roll("-000/0000").press("payer:vera")
    reader.press("invoke:vera.concept:paid", "invoke:lanes:paid")
    assert reader.view.state.points["vera"] == 1
    assert all(move.by == "vera" for move in reader.widget.game.moves[1:])


def pressed_label(reader, key, value):
    node = reader.controls[key]
    submits = [one for one in nodes(node) if one[1].get("type") == "submit"]
    return text(
        next((one for one in submits if one[1].get("value", "") == value["pressed"]), node)
        if submits
        else node
    )


@pytest.mark.parametrize(("scene", "seed"), runs(FATE, ["car-chase"]))
def test_every_button_that_spends_a_point_names_the_payer(scene, seed):
    chance, reader = Random(f"{scene.id}{seed}"), Reader(table(scene.but(seed=seed)))
    game, send, spent = reader.widget.game, reader.send, []

    def watched(message):
        if message["type"] != "event":
            send(message)
            return
        label, was = pressed_label(reader, message["key"], message["value"]), game.history
        # An automatic side's move is told in full above the button that lets it go on.
        label += reader.read("proposal") * (message["key"] == "continue")
        send(message)
        if len(game.moves) == len(was.steps) + 1 and message["key"] not in ("redo", "again", "replay"):
            for who in (None, *was.state.points):
                if Board.purse(game.state, who) < was.state.purse(who):
                    spent.append(game.moves[-1])
                    assert reader.view.name(who) in label or (game.moves[-1].why and "point" in label)

    reader.send = watched
    for _ in range(100):
        paying = [
            key for key in reader.controls if key.startswith(("refuse:", "payer:")) or key.endswith(":paid")
        ]
        if "compel" in reader.controls and chance.random() < 0.1:
            for key in ("compel:who", "compel:by"):
                reader.pick(key, chance.choice(reader.controls[key][2:])[1]["value"])
            if "compel" in reader.controls:
                reader.press("compel", text="Trouble", pressed=chance.choice(["accept", "refuse"]))
        elif paying and chance.random() < 0.3:
            reader.press(chance.choice(paying))
        else:
            anything(reader, chance, ("keep", "aside", "notice", "send"))[1](reader)
    assert spent or scene.is_lesson


def test_the_form_for_a_compel_names_whoever_would_pay():
    reader = Reader(table(HOUSE)).pick("compel:who", "gang")
    assert "The GM earns a point" in text(reader.controls["compel"])
    assert "Bruno pays the GM a point" in text(reader.pick("compel:by", "bruno").controls["compel"])
    assert reader.press("compel", text="They bicker", pressed="accept").view.state.points["bruno"] == 2
    assert "Refuse" not in text(reader.pick("compel:who", "bruno").controls["compel"])


def with_a_stunt_for_advantages(name):
    scene = example(name)
    stunt = STORM.cast[0].stunts[0].but(id="knack", approach=Approach.QUICK, action=Action.ADVANTAGE)
    return scene.but(cast=tuple(one.but(stunts=(stunt,)) for one in scene.cast), stunts=())


@pytest.mark.parametrize(
    ("name", "opening", "others"),
    [
        ("car-chase", ["advantages", "advantage"], ["aim:discover", "aim:known"]),
        ("duel", ["deed:advantage"], ["opposed:count", "opposed:None", "aim:discover"]),
    ],
)
def test_a_stunt_stays_ticked_when_the_rest_of_a_plan_changes(name, opening, others):
    reader = Reader(table(with_a_stunt_for_advantages(name))).press(*opening, "approach:quick", "stunt:knack")
    assert all(reader.press(key).controls["stunt:knack"][1].get("checked") for key in others)


def test_a_dispute_that_is_played_again_opens_on_its_headline():
    reader = Reader(table(example("lornan-dispute").but(seed=1)))

    def play_to_the_margin():
        while not [key for key in reader.controls if key.startswith("loser:")]:
            reader.press_the_main_button()
        return [key for key in reader.controls if key.startswith("loser:")]

    reader.press(play_to_the_margin()[-1])
    assert reader.view.defeat != reader.view.state.settlement.defeats[0]
    while "replay" not in reader.controls:
        reader.press_the_main_button()
    reader.press("replay")
    headline, *_ = play_to_the_margin()
    assert reader.controls[headline][1].get("checked")
