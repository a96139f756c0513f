"""Times the lines of a Python solution. See profile.go for the form."""

from __future__ import annotations

import atexit
import os
from collections.abc import Callable
from time import perf_counter

SECONDS = 2
LEAST_OWN_SHARE = 0.1
spent: dict[int, float] = {}
visits: dict[int, int] = {}


def own_time(line: int) -> float:
    """Keeps a share in any case, since PyPy makes the marks far cheaper once they have been timed."""
    return max(spent[line] - visits[line] * overhead, spent[line] * LEAST_OWN_SHARE)


def finish() -> None:
    with open("gridsim.profile", "w") as file:
        file.writelines(f"{line} {own_time(line):.6f}\n" for line in spent)


def marker() -> Callable[[int], None]:
    current, since = 0, perf_counter()
    deadline = since + SECONDS

    def mark(line: int) -> None:
        nonlocal current, since
        now = perf_counter()
        spent[current] = spent.get(current, 0) + now - since
        visits[current] = visits.get(current, 0) + 1
        if now > deadline:
            finish()
            os._exit(0)
        current = line
        since = perf_counter()

    return mark


at = marker()
for _ in range(2000):
    at(0)
overhead = spent[0] / visits[0]
atexit.register(finish)
