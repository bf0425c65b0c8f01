from book import example
from tests.fights import HIT, HOUSE, absorb, act, passes, throw
from tests.storm import played
from tests.widgets.reader import Reader
from widgets import ConflictTable


def conflict(name, **options):
    return Reader(ConflictTable(example(name), "en", **options))


def test_a_plain_attack_takes_four_clicks():
    reader = Reader(ConflictTable(example("duel").but(seed=0), "en"))
    assert "Failure 26%" in reader.read("figures")
    reader.press("act", "roll", "settle:hit", "absorb")
    assert "Malaspina to act" in reader.read("desk")
    assert len(reader.find("taken")) == 1


def test_the_map_says_where_one_can_go_why_and_whom_one_reaches():
    """conflict.scene"""
    reader = conflict("house", part="setting")
    assert reader.read("zone-name") == (
        "Kitchen free move | Living room here | "
        "Porch takes the action (Front door) | Yard takes the action (Front door)"
    )
    assert "same zone, within reach: the Gang." in reader.read("reach")
    assert "within reach with pots and pans: the Gang." in reader.press("pawn:bruno").read("reach")
    reader.press("pawn:ada")
    assert "a roll against +2 (Kitchen door)" in reader.press("border:kitchen-door").read("zone-name")
    assert "Porch free move" in reader.press("pawn:lookout").read("zone-name")
    assert "My idea" in reader.press("aspect", name="My idea").read("cards")


def test_a_part_has_its_own_save():
    keys = {conflict("house", part=part).widget._page["save"] for part in (None, "setting", "order")}
    assert len(keys) == 3


def test_the_order_shows_its_reasons():
    reader = conflict("house", part="order")
    assert "Whistler counts as Quick +2. Tied with Ada." in reader.read("order")
    assert reader.press("earlier:lookout").read("order").startswith("Whistler")
    assert reader.press("nature:mental").read("order").startswith("Bruno Careful +3")


def test_a_tap_on_the_map_moves_and_a_distant_attack_states_its_means():
    reader = conflict("house").press("zone:kitchen", "act")
    assert "Ada to act" in reader.read("desk")
    assert "Ada attacks the Gang, with a melon" in reader.press("act", means="a melon").read("desk")


def test_a_target_out_of_reach_is_explained():
    reader = conflict("house").press("object:bruiser")
    assert "nothing can be thrown" in reader.read("why-not")
    assert "act" not in reader.controls


def test_a_hit_offers_every_legal_way_and_being_taken_out():
    reader = conflict("lesson-harm")
    offered = [key for key in reader.controls if key.startswith(("way:", "waste:"))]
    assert offered[:5] == ["way:2-2", "way:3-2", "way:0-4", "way:0-6", "way:out"]
    assert len(offered) == 2 + 6 * 4 + 1
    assert "Consequence · MalaspinaLimping1 free: Livia" in reader.press("way:0-4").press(
        "absorb", moderate="Limping"
    ).read("cards")


def test_conceding_is_on_offer_only_before_the_dice_and_the_end_says_what_stays():
    reader = conflict("lesson-harm").press("absorb", "act")
    assert "concede:desk:livia" in reader.controls
    assert not [key for key in reader.roll("0000/0000").controls if key.startswith("concede")]
    reader.press("undo", "concede:sheet:count")
    assert "Clears after a restMalaspina: “A cut on the wrist” (mild)" in reader.read("aftermath")
    assert "2 fate points more" in reader.read("ending")


def test_the_automatic_player_says_why_and_can_be_stood_in_the_way_of():
    reader = conflict("house").press("deed:pass", "act")
    assert "it is best to head for the nearest" in reader.read("proposal")
    assert "Ada opposes" in reader.press("oppose:ada").read("desk")
    assert "deed:attack" in reader.press("undo", "automate:thugs").controls


def test_an_automatic_side_stands_in_the_way_of_the_wounded():
    blow = act("gang", "attack", target="ada"), throw(3, 0), HIT, absorb(None, 2)
    scene = played(*passes("ada", "lookout"), *blow, *passes("bruiser", "bruno"), scene=HOUSE).scene
    reader = Reader(ConflictTable(scene, "en")).press("zone:kitchen")
    assert "slip away" in reader.read("desk")
    assert "the Gang opposes" in reader.press("act").read("desk")


def test_an_ally_can_step_in():
    reader = conflict("interrogation").press("automate:defence", "act", "cover:lawyer")
    assert "How does Bellini defend?" in reader.read("desk")
