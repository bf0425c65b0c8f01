"""Times Lornan's exact odds against icepool. Each run is a new process, so that every cache is cold."""

import statistics
import subprocess
import sys
import time
import tracemalloc
from itertools import product

from rpgcore import lornan
from tests.lornan_oracles import with_icepool

RUNS = 3
LEAST_RATIO, MOST_SECONDS, MOST_MB = 10, 3, 100
SWITCHES = {
    "elision": ("one_for_one", "all_copies"),
    "successes": ("above_best", "by_rank"),
    "margin": ("summed", "top_pair"),
}


def measure(what, dice, *switches):
    question = (int(dice), int(dice)), (0, 0), 20
    if what == "memory":
        tracemalloc.start()
        lornan.conflict_odds(*question)
        return tracemalloc.get_traced_memory()[1] / 1e6
    count = with_icepool if what == "icepool" else lornan.conflict_odds
    start = time.process_time()
    count(*question, **dict(zip(SWITCHES, switches, strict=False)))
    return time.process_time() - start


def cold(*arguments, runs=RUNS):
    command = [sys.executable, "-m", __spec__.name, *map(str, arguments)]
    return statistics.median(float(subprocess.check_output(command)) for _ in range(runs))


if sys.argv[1:]:
    print(measure(*sys.argv[1:]))
    sys.exit()

five, theirs, ten, memory = cold("ours", 5), cold("icepool", 5), cold("ours", 10), cold("memory", 10, runs=1)
print(f"Lornan odds, 5 dice each: {five:.2f} s; icepool {theirs:.2f} s, {theirs / five:.0f} times as long")
print(f"Lornan odds, 10 dice each: {ten:.2f} s, {memory:.0f} MB")
slowest, reading = max((cold("ours", 10, *one, runs=1), one) for one in product(*SWITCHES.values()))
print(f"Lornan odds, 10 dice each, slowest reading {reading}: {slowest:.2f} s")
sys.exit(theirs / five < LEAST_RATIO or ten > MOST_SECONDS or memory > MOST_MB)
