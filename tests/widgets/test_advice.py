"""What the tables say that each option would buy is what it buys, found by playing it with every throw."""

from collections import Counter
from dataclasses import replace
from fractions import Fraction
from itertools import product
from random import Random

import pytest

from book import example
from rpgcore import Game
from rpgcore.fate.actions import Aim
from rpgcore.fate.conflict import absorb
from rpgcore.fate.conflict.moves import Absorb, Act, Automate, Concede
from rpgcore.fate.conflict.toll import toll
from rpgcore.fate.harm import Consequence, Severity
from rpgcore.fate.moves import Invoke, Oppose, Reroll, Settle
from rpgcore.fate.prospects import Stakes, Target, weigh_roll
from rpgcore.fate.rolls import Invoked, Roll
from tests.endings import ENOUGH, action_in, after, standing
from tests.games import SCENES, random_game
from tests.storm import faces
from tests.widgets.reader import Reader, text
from tests.widgets.test_true_chances import TOTALS, opposable
from tests.widgets.wandering import table
from widgets.fate.advice import advice
from widgets.parts.drafts import Embedding
from widgets.runtime.wording import Wording, percent

THROWS = list(product((-1, 0, 1), repeat=4))


def with_enough(history, side):
    """The same position, in which this side can invoke as often as it likes."""
    *earlier, last = history.steps
    state = last.state.with_aspect(ENOUGH.with_free(side, 99))
    return Game(replace(history, steps=(*earlier, replace(last, state=state)), undone=()))


def rolls_in(history):
    """The game at each point where there is a roll to invoke on."""
    for made, step in enumerate(history.steps, 1):
        if action_in(step.state) or getattr(step.state, "rolls", None):
            yield history.at(made)


def opposed_challenge(seed):
    game, chance = Game(opposable(example("storm-ship")), seed), Random(seed)
    for _ in range(14):
        moves = [one for one in game.legal_moves() if getattr(one, "against", None) or one.move == "settle"]
        game.play(chance.choice(moves)) if moves else None
    return game.history


def in_words(prospects, language="en"):
    return text(advice(prospects, Wording(language)).to_json(None))


def check(view, history, who):
    view.game.go_to(history)
    game = with_enough(history, view.invoking_board.side_of(who))
    view.game.go_to(game.history)
    plus_two = Invoke(by=who, aspect=ENOUGH.id, free=True) if who else Oppose(aspect=ENOUGH.id, free=True)
    if view.refusal(plus_two):
        return None
    reroll = who and Reroll(by=who, aspect=ENOUGH.id, free=True, faces=faces(0))
    may_reroll = bool(reroll and not view.refusal(reroll))
    told = view.prospects(plus_two, may_reroll)
    sign = -1 if told.opposing else 1
    ladder, boosted = [], game
    for _ in range(18):
        ladder.append(standing(boosted, who))
        boosted = after(boosted, plus_two)
    ranks = [sign * rank for rank, *_ in ladder]
    assert ranks == sorted(ranks), "it knows which side the invocation helps"
    assert told.now[:2] == ladder[0][1:]
    assert bool(told.gains) == (ranks[-1] > ranks[0])
    for gain in told.gains:
        assert gain.upshot[:2] == ladder[gain.invocations][1:] != ladder[gain.invocations - 1][1:]
    if told.gains:
        assert len(set(ranks[: told.gains[0].invocations])) == 1, "fewer invocations change nothing"
        assert bool(told.reroll) == may_reroll
    if told.reroll:
        rolled = [sign * standing(after(game, reroll, dice=dice), who)[0] for dice in THROWS]
        goal = ranks[told.gains[-1].invocations]
        assert told.reroll.as_good == Fraction(sum(rank >= goal for rank in rolled), 81)
        assert told.reroll.worse == Fraction(sum(rank < ranks[0] for rank in rolled), 81)
    for language in ("en", "it"):
        sentences = in_words(told, language)
        assert all(f"+{gain.bonus}" in sentences for gain in told.gains)
        assert all(percent(chance) in sentences for chance in told.reroll or () if chance)
    return told


@pytest.mark.parametrize("seed", [0, *(pytest.param(one, marks=pytest.mark.slow) for one in (1, 2, 3))])
@pytest.mark.parametrize("name", [*SCENES, "opposed"])
def test_every_prospect_is_what_playing_the_option_gives(name, seed):
    history = opposed_challenge(seed) if name == "opposed" else random_game(name, seed)
    view, checked = Reader(table(history.setup), unfolds=False).view, Counter()
    view = type(view)(view.context, Game(history), lambda _: None)
    positions = list(rolls_in(history))
    for position in Random(seed).sample(positions, min(8, len(positions))):
        for who in (None, *(one.id for one in position.state.cast)):
            checked[bool(check(view, position, who))] += 1
    assert checked[True] >= 2


def said(aim, dice, bonus, difficulty):
    roll = Roll(aim=aim, faces=faces(dice), rating=bonus, difficulty=difficulty)
    return in_words(weigh_roll(roll))


@pytest.mark.parametrize(
    ("roll", "words"),
    [
        (
            (Aim.OVERCOME, -1, 2, 2),
            "+2 makes it a success. "
            "A reroll does that or better 38% of the time, and can’t make things worse.",
        ),
        (
            (Aim.OVERCOME, 0, 0, 4),
            "+2 is not enough. With 2 invocations, the bonus is +4. "
            "That makes it a tie, which succeeds at a minor cost. "
            "A reroll does that or better 1% of the time, and can’t make things worse.",
        ),
        (
            (Aim.KNOWN, 3, 0, 3),
            "+2 is not enough. With 2 invocations, the bonus is +4. "
            "That earns two free invocations of the aspect. "
            "A reroll can’t do that, and makes things worse 94% of the time.",
        ),
        (
            (Aim.DEFEND, -1, 2, 4),
            "+2 cuts the hit from 3 to 1. "
            "A reroll does that or better 38% of the time, and makes things worse 19% of the time.",
        ),
        ((Aim.OVERCOME, 3, 2, 2), "There is nothing to gain for now: this is already the best result."),
    ],
)
def test_a_total_against_a_difficulty(roll, words):
    assert said(*roll) == words


@pytest.mark.parametrize("aim", [one for one in Aim if one is not Aim.DEFEND])
def test_every_prospect_has_its_words(aim):
    defence = Roll(aim=Aim.DEFEND, faces=faces(0), rating=0)
    targets = [None, *(Target("Ugo", bears) for bears in (0, 1, 4) if aim is Aim.ATTACK)]
    for total, floor, target in product(range(-7, 9), (None, 3), targets):
        roll = Roll(aim=aim, faces=faces(0), rating=total, difficulty=floor or 0)
        for gain, on in (("bonus", roll), ("bonus", defence), ("oppose", roll)):
            invoked = Invoked(rules=(), who=None, aspect="So", price="paid", gain=gain, roll=on)
            prospects = Stakes(roll, defence, floor, target).prospects(invoked, may_reroll=True)
            assert in_words(prospects, "en") != in_words(prospects, "it")


def at_table(game, language="en", **switches):
    reader = Reader(table(game.history.setup, language), **switches)
    reader.widget.game.go_to(game.history)
    return reader


def test_the_advice_follows_the_roll_and_whoever_pays():
    reader = Reader(table(example("storm-ship"))).roll("-000")
    assert reader.read("counsel").startswith("Should Ilario invoke? +2 makes it a success. A reroll does")
    assert "Should Lia invoke? +2 makes it a success. |" in reader.press("payer:lia").read("counsel")
    assert "Should the GM invoke? There is nothing to gain" in reader.press("payer:(gm)").read("counsel")
    reader.press("payer:ilario", "invoke:ilario.concept:paid")
    assert "+2 makes it a success with style" in reader.read("counsel")
    assert "Should the GM invoke? +2 makes the opponent’s attempt fail." in reader.press("payer:(gm)").read(
        "counsel"
    )


def test_a_contest_is_weighed_by_who_scores():
    reader = Reader(table(example("car-chase"))).roll("----/0000")
    assert reader.read("counsel") == (
        "Should Vera invoke? +2 still leaves Sarti ahead, but for one victory instead of two. "
        "With 2 invocations, the bonus is +4. That gives Vera the lead in this exchange, for one victory. "
        "A reroll does that or better 62% of the time, and can’t make things worse."
    )


def attacked(dice, scene=None):
    """The first fighter of the duel has attacked the second."""
    game = Game(scene or example("duel"), seed=1)
    while not (game.state.clash and game.state.clash.act.deed == "attack"):
        game.play(game.suggest())
    game.play(game.suggest(), dice)
    return game


def test_the_players_are_not_told_what_an_npc_can_absorb():
    duel = example("duel")
    frail = [Consequence(severity=one, name="Old wound") for one in Severity]
    hurt = duel.but(cast=tuple(one if one.is_pc else one.but(consequences=tuple(frail)) for one in duel.cast))

    def told(scene, players):
        reader = at_table(attacked("+++0/0000", scene))
        reader.view.look_as(players)
        reader.send({"type": "inputs"})
        return reader.read("counsel"), reader.read("brief")

    assert told(duel, players=True) == told(hurt, players=True)
    assert "the full hit takes Malaspina out, and the smaller one doesn’t" in told(hurt, players=False)[0]
    assert "absorb" not in told(duel, players=False)[0]
    assert "Take care" not in told(duel, players=False)[0]


def test_a_hit_is_too_big_only_for_now_while_the_book_can_still_invoke():
    reader = at_table(attacked("++00/-000", example("house")))
    assert "The Gang pays a fate point to invoke" in reader.read("proposal")
    assert "For now, the hit is too big for the Gang to absorb. Invoking helps only if" in reader.read(
        "counsel"
    )
    assert "+2 makes the hit too big for the Gang" in reader.press_the_main_button().read("counsel")


def hits_in(name, seed):
    history = random_game(name, seed)
    for made, step in enumerate(history.steps, 1):
        if step.move.move == "settle" and step.state.clash:
            yield Game(history.at(made))


def absorbing(way):
    taken = tuple(Consequence(severity=one, name="Ouch") for one in way.consequences)
    return Absorb(box=way.box, consequences=taken)


@pytest.mark.parametrize("name", ["duel", "house", "shoot-out", "interrogation"])
def test_each_way_of_absorbing_a_hit_leaves_what_it_says(name):
    risky = 0
    for game in (game for seed in range(4) for game in hits_in(name, seed)):
        clash = game.state.clash
        who, side = clash.defender, game.state.side_of(clash.act.by)
        for way in absorb.ways(game.state):
            told, left = toll(game.state, way), after(game, absorbing(way))
            state = left.state
            assert told.attackers_invocations == sum(
                one.free_for(side) for one in state.aspects if one not in game.state.aspects
            )
            (conceded, *_) = left.play(Concede(by=who, text="Enough"))
            assert told.points == conceded.points

            def is_out(hit, state=state, clash=clash):
                return not absorb.ways(state.but(clash=clash.but(hit=hit)))

            assert is_out(told.bears + 1)
            assert not (told.bears and is_out(told.bears))
            fatal = 0
            for mine, theirs in product(TOTALS, repeat=2):
                attack = clash.roll.but(faces=faces(mine), invocations=0)
                hit = attack.total - clash.defence.but(faces=faces(theirs), invocations=0).total
                fatal += TOTALS[mine] * TOTALS[theirs] * (hit > 0 and is_out(hit))
            assert told.risk == Fraction(fatal, 81**2)
            risky += bool(fatal)
    assert risky


def test_a_hit_shows_what_each_way_costs():
    reader = Reader(table(example("lesson-harm")))
    while not reader.widget.game.state.clash or not reader.widget.game.state.clash.hit:
        reader.press_the_main_button()
    assert reader.read("toll").startswith(
        "clears after a rest · can still take a hit of 13 | "
        "clears after a rest · can still take a hit of 12 | "
        "lasts through next session · can still take a hit of 11 | lasts the whole scenario"
    )
    assert reader.press("way:0-6").read("counsel") == (
        "After this, the biggest hit that Malaspina can absorb is 9. "
        "Livia can invoke the consequence once for free."
    )


def test_someone_near_the_end_is_told_the_risk_and_what_conceding_earns():
    frail = tuple(Consequence(severity=one, name="Old wound") for one in Severity if one > 2)
    duel = example("duel")
    game = Game(duel.but(cast=tuple(one.but(consequences=frail) for one in duel.cast)), seed=1)
    game.play(Act(by=game.state.turn, deed="pass"))
    game.play(game.suggest())
    game.play(next(one for one in game.legal_moves() if one.move == "throw"), "++++/0000")
    game.play(Settle(effect="hit"))
    assert at_table(game).read("counsel") == (
        "After this, the biggest hit that Livia can absorb is 2. "
        "If the same attack comes again, the risk of being taken out is 26% "
        "(with the same defence, and no invocations). "
        "Malaspina can invoke the consequence once for free. "
        "Conceding before the next roll would earn 2 fate points."
    )


@pytest.mark.parametrize("settled", [False, True], ids=["roll", "hit"])
def test_a_puzzle_gives_no_advice(settled):
    game = attacked("+++0/0000")
    reader = at_table(after(game, Settle(effect="hit")) if settled else game)
    reader.view.play(Automate(side=game.state.side_of(game.state.clash.defender), on=False))
    reader.send({"type": "inputs"})
    assert reader.find("counsel")
    reader.view.embedding = Embedding(puzzle_moves=("invoke", "reroll", "settle", "absorb", "concede"))
    reader.send({"type": "inputs"})
    assert not reader.find("counsel") + reader.find("toll") + reader.find("brief")
