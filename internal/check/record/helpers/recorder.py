"""Records a Python solution. See recording.go for the form."""

from __future__ import annotations

import itertools
import os
import sys
import time
from collections import deque

NAMES = "GRIDSIM_NAMES".split()  # noqa: SIM905 - the names are filled in
IS_GLIMPSE = os.path.exists("gridsim.glimpse")
SHARE = 8 if IS_GLIMPSE else 1
MOST_STEPS, MOST_BYTES, SECONDS = 60_000 // SHARE, (6 << 20) // SHARE, 2
# The search for a fix may ask for only the first steps of a run.
WANTED_STEPS: int = globals().get("WANTED_STEPS", 0)
PLAIN_LIST, OTHER_LIST, DEEPEST, LONGEST_TEXT = 128, 32, 5, 128
UNSAFE = {ord(c): "?" for c in "'\t\r\n"}
SEQUENCES = (list, tuple, deque)


def show(value: object, depth: int) -> str:
    kind = type(value)
    if kind is int:
        return str(value) if -(1 << 200) < value < 1 << 200 else "huge"  # type: ignore[operator]
    if kind is bool or kind is float:
        return str(value)
    if isinstance(value, str):
        return "'" + value[:LONGEST_TEXT].rstrip("\r\n").translate(UNSAFE) + "'"
    if depth > DEEPEST or value is None or callable(value):
        return ""
    if isinstance(value, (set, frozenset)):
        return "[" + ",".join(sorted(show(item, depth + 1) for item in itertools.islice(value, PLAIN_LIST))) + "]"
    if isinstance(value, SEQUENCES):
        is_plain = depth == 0 and not (value and isinstance(value[0], SEQUENCES))
        items = itertools.islice(value, PLAIN_LIST if is_plain else OTHER_LIST)
        return "[" + ",".join([str(item) if type(item) is int and item < 1 << 200 else show(item, depth + 1) for item in items]) + "]"
    if isinstance(value, dict):
        entries = itertools.islice(value.items(), PLAIN_LIST)
        return "{" + ",".join([show(key, depth + 1) + ":" + show(item, depth + 1) for key, item in entries]) + "}"
    if kind.__module__ == "__main__" and hasattr(value, "__dict__"):
        return "{" + ",".join([name + ":" + show(item, depth + 2) for name, item in vars(value).items()]) + "}"
    return ""


class Recorder:
    def __init__(self) -> None:
        self.file = os.open("gridsim.recording", os.O_WRONLY | os.O_CREAT | os.O_TRUNC | getattr(os, "O_BINARY", 0))
        self.last = [""] * len(NAMES)
        self.steps = self.bytes = 0
        self.deadline = time.monotonic() + SECONDS
        self.cut = False

    def at(self, point: int, *variables: int) -> None:
        if self.cut:
            return
        self.steps += 1
        if 0 < WANTED_STEPS < self.steps:
            os._exit(0)
        if self.steps > MOST_STEPS or self.bytes > MOST_BYTES or time.monotonic() > self.deadline:
            self.cut = True
            os.write(self.file, b"cut\n")
            if IS_GLIMPSE:
                os._exit(0)
            return
        line = str(point)
        frame = sys._getframe(1)
        own, shared = frame.f_locals, frame.f_globals
        for number in variables:
            name = NAMES[number]
            text = show(own[name] if name in own else shared.get(name), 0)
            if text and text != self.last[number]:
                self.last[number] = text
                line += f"\t{number}={text}"
        self.bytes += os.write(self.file, (line + "\n").encode(errors="replace"))


at = Recorder().at
