"""Whole challenges, played with random legal moves."""

import random
from collections import Counter
from functools import cache

from hypothesis import given
from hypothesis import strategies as st

from book import example
from rpgcore.fate.challenge import referee
from rpgcore.fate.challenge.plans import tasks_done_odds
from rpgcore.fate.dice import throw
from rpgcore.history import History
from rpgcore.scene_files import dump_save, load_save

games = given(st.sampled_from(["storm-ship", "bell-tower"]), st.integers(0, 14))


@cache
def random_game(name, seed):
    chance, history = random.Random(seed), History.of(example(name).but(seed=seed))
    while not history.state.ended and len(history.steps) < 40:
        moves = referee.legal_moves(history.state)
        kinds = {(move.move, getattr(move, "aim", "")) for move in moves}
        assert {kind for kind, _ in kinds} & {"act", "settle", "end"}, "play can always go forward"
        kind = chance.choices(sorted(kinds), [0.2 if k in ("drop", "hide") else 1 for k, _ in sorted(kinds)])[
            0
        ]
        move = chance.choice([move for move in moves if (move.move, getattr(move, "aim", "")) == kind])
        history = history.play(move.but(faces=throw(seed, history.throws)) if move.throws else move)
    return history


@games
def test_nothing_comes_from_nowhere(name, seed):
    history = random_game(name, seed)
    points, gm_points, before = Counter(history.opening.points), history.opening.gm_points, history.opening
    for step in history.steps:
        move, state = step.move, step.state
        if move.move == "compel":
            points[move.who] += 1 if move.accepted else -1
        elif move.move == "oppose":
            gm_points -= not move.free
        elif move.move in ("invoke", "reroll"):
            points[getattr(move, "by", before.pending.act.by)] -= not move.free
        assert (state.points, state.gm_points) == (dict(points), gm_points)
        assert min(gm_points, *points.values()) >= 0
        gained = sum(a.free + a.gm_free for a in state.aspects) - sum(
            a.free + a.gm_free for a in before.aspects
        )
        assert gained <= (2 if move.move == "settle" else -1 if getattr(move, "free", False) else 0)
        assert all(task in state.tasks for task in before.tasks if task.result), "a result stands"
        assert sum(tasks_done_odds(state)) == 1
        before = state


@games
def test_a_save_replays_to_the_same_game_and_keeps_its_redo(name, seed):
    whole = random_game(name, seed)
    history = whole.at(len(whole.steps) // 2)
    restored = History.of(load_save(dump_save(history.scene)))
    assert (restored.steps, restored.undone, restored.seed) == (history.steps, history.undone, seed)
    assert restored.at(len(whole.steps)).state == whole.state


@games
def test_a_move_out_of_its_time_is_played_or_refused_and_never_touches_the_state(name, seed):
    history = random_game(name, seed)
    state = random.Random(seed).choice(history.steps).state
    snapshot = state.model_dump_json()
    for step in history.steps:
        referee.refusal(state, step.move)
    assert state.model_dump_json() == snapshot
