from collections import Counter
from fractions import Fraction

from book import example
from rpgcore.fate import carry_over, difficulty
from rpgcore.fate.conflict.moves import Concede
from rpgcore.fate.harm import Consequence
from rpgcore.history import History
from rpgcore.rehearsal import Rehearsal
from rpgcore.work import finish

DUEL, HOUSE = example("duel"), example("house")


def test_the_tally_is_of_fights_that_can_be_played_again_at_the_table():
    rehearsal = Rehearsal(DUEL)
    tally = finish(rehearsal.run(25))
    replays = [rehearsal.replay(n).history for n in range(1, 26)]
    ends = [one.at(len(one.undone)).state for one in replays]
    assert tally.wins == Counter(end.standing[0].side for end in ends)
    assert len(tally.wins) == 2
    assert tally.lengths == Counter(end.exchange for end in ends)
    assert (tally.taken_out + tally.conceded).total() == 25
    assert tally.consequences.total() == sum(
        len(one.consequences) for end in ends for one in end.conditions.values()
    )
    assert all(ends[number - 1].standing[0].side == side for side, number in tally.first_won_by.items())


def test_stopping_and_going_on_changes_nothing():
    stopped = Rehearsal(HOUSE)
    work = stopped.run(12)
    for _ in range(7):
        next(work)
    assert 0 < stopped.tally.fights < 12
    assert finish(stopped.run(12)) == finish(Rehearsal(HOUSE).run(12))


def test_a_fight_in_which_nobody_can_be_reached_is_called_off():
    apart = HOUSE.but(borders=(), cast=tuple(one for one in HOUSE.cast if one.id != "gang"))
    assert finish(Rehearsal(apart).run(2)).wins == {None: 2}


def test_from_a_chance_back_to_a_number():
    assert difficulty.difficulty_for(2, Fraction(60, 100)) == (2, Fraction(50, 81))
    assert difficulty.difficulty_for(2, Fraction(40, 100)) == (3, Fraction(31, 81))
    assert difficulty.difficulty_for(22, Fraction(5, 100))[0] == 20
    assert difficulty.shift_for([(2, 4), (3, 5)], Fraction(40, 100)) == (-2, Fraction(50, 81) ** 2)
    bonus, chance = difficulty.npcs_for([3, None, None], 0, Fraction(70, 100))
    assert (bonus, round(float(chance), 6)) == (2, 0.724881)


def test_a_consequence_brought_along_fills_its_slot_and_earns_nothing_for_conceding():
    wounds = Consequence(severity=2, name="Sore"), Consequence(severity=4, name="A limp")
    ada, *rest = HOUSE.cast
    history = History.of(HOUSE.but(cast=(ada.but(consequences=wounds), *rest), gm_bonus=2))
    assert (history.state.free_slots("ada"), history.state.gm_points) == ([6], 4)
    assert history.state.aspect("ada.moderate").name == "A limp"
    state = history.play(Concede(by="ada", text="…")).play(Concede(by="gang", text="…")).state
    tired, rested = (carry_over.going_on(state, rested=rested)[0] for rested in (False, True))
    assert (tired.fate_points, tired.consequences, rested.consequences) == (4, wounds, wounds[1:])
    assert carry_over.gm_bonus(state) == 1
