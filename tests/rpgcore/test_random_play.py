"""What must hold in any game."""

from collections import Counter

from rpgcore.fate.challenge.plans import tasks_done_odds
from rpgcore.fate.contest.odds import odds_now
from rpgcore.files.saves import dump_save, load_save
from rpgcore.history import History
from tests.games import FORWARD, games, random_game


def pairs(history):
    return zip([history.opening, *(step.state for step in history.steps)], history.steps, strict=False)


def free(state):
    return sum(sum(aspect.free.values()) for aspect in state.aspects)


@games
def test_no_point_or_free_invocation_comes_from_nowhere(name, seed):
    history = random_game(name, seed)
    pcs = set(history.opening.points)
    ledger, owed = Counter({**history.opening.points, "gm": len(pcs)}), Counter()
    for before, step in pairs(history):
        move, state = step.move, step.state
        who = getattr(move, "by", getattr(move, "who", None))
        purse = who if who in pcs else "gm"
        if move.move == "compel":
            ledger[move.who if move.who in pcs else "gm"] += 1 if move.accepted else -1
            ledger[purse] -= move.accepted and move.by in pcs and move.who not in pcs
        elif move.move in ("invoke", "reroll", "oppose") and not move.free:
            ledger[purse] -= 1
            owner = before.aspect(move.aspect).owner
            owed[owner] += {who, owner} <= pcs and before.side_of(owner) != before.side_of(who)
        elif move.move == "concede" and who in pcs:
            ledger[who] += 1 + len(before.conditions[who].consequences)
        if state.ended:
            ledger.update(+owed)
        assert {**state.points, "gm": state.gm_points} == dict(ledger)
        assert min(ledger.values()) >= 0
        most = {"settle": 2, "absorb": len(getattr(move, "consequences", ()))}.get(move.move, 0)
        assert free(state) - free(before) <= (-1 if getattr(move, "free", False) else most)


@games
def test_results_stand_and_harm_comes_only_from_a_hit(name, seed):
    history = random_game(name, seed)
    for before, step in pairs(history):
        move, state = step.move, step.state
        if history.setup.kind == "challenge":
            assert all(task in state.tasks for task in before.tasks if task.result)
            assert sum(tasks_done_odds(state)) == 1
        elif history.setup.kind == "contest":
            gained = sorted(state.scores[who] - before.scores[who] for who in state.scores)
            assert gained[:-1] == [0] * (len(gained) - 1)
            assert 0 <= gained[-1] <= (2 if move.move == "accept" else 0)
            assert sum(odds_now(state, state.efforts)) == 1
            assert state.ended == (max(state.scores.values()) >= 3)
        else:
            check_harm(before, move, state)


def check_harm(before, move, state):
    assert state.ended == (len({one.side for one in state.standing}) == 1)
    assert state.ended or not state.conditions[state.turn].out
    for who, now in state.conditions.items():
        was, hit = before.conditions[who], move.move == "absorb" and who == before.clash.defender
        ticked = (move.box,) if hit and move.box else ()
        assert now.stress == (() if state.ended else was.stress + ticked)
        assert len(set(now.stress)) == len(now.stress) <= len(state.fighter(who).boxes)
        assert now.consequences == was.consequences + (move.consequences if hit else ())
        assert not hit or sum(ticked) + sum(one.severity for one in move.consequences) >= before.clash.hit


@games
def test_a_save_replays_to_the_same_game_and_keeps_its_redo(name, seed):
    whole = random_game(name, seed)
    history = whole.at(len(whole.steps) // 2)
    restored = History.of(load_save(dump_save(history.scene)))
    assert (restored.steps, restored.undone, restored.seed) == (history.steps, history.undone, seed)
    assert restored.at(len(whole.steps)).state == whole.state


@games
def test_trying_a_move_out_of_its_time_never_touches_the_state(name, seed):
    history = random_game(name, seed)
    for state in history.states[::7]:
        snapshot = state.model_dump_json()
        for step in history.steps:
            history.setup.refusal(state, step.move)
        assert state.model_dump_json() == snapshot


def asked_for(state):
    """The moves that carry play forward, of which each moment has its own. This restates the rules."""
    if hasattr(state, "tasks"):
        return {"settle"} if state.pending else {"act"} if state.open_tasks else {"end"}
    if hasattr(state, "scores"):
        return {"settle"} if state.preparing else {"accept"} if state.rolls else {"exchange"}
    if (clash := state.clash) is None:
        return {"act"}
    return {"absorb", "take_out"} if clash.hit else {"settle"} if clash.roll else {"throw"}


@games
def test_every_move_that_carries_play_forward_is_refused_out_of_its_time(name, seed):
    history, refused = random_game(name, seed), 0
    for state in history.states[::3]:
        for move in (step.move for step in history.steps):
            if state.ended or (move.move in FORWARD and move.move not in asked_for(state)):
                assert history.setup.refusal(state, move), f"{move} was allowed"
                refused += 1
    assert refused
