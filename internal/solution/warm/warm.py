"""Runs a solution many times, each time in a fork of this process. See warm.go for the protocol."""

from __future__ import annotations

import gc
import os
import resource
import signal
import sys
import time
from types import CodeType, ModuleType

PR_SET_PDEATHSIG = 1


class Server:
    def __init__(self) -> None:
        # sys.stdin and sys.stdout are never used here, so each fork finds them untouched.
        self.requests = os.fdopen(os.dup(0), "rb")
        self.replies = os.fdopen(os.dup(1), "wb")
        self.out, self.err = nameless_file(), nameless_file()
        self.compiled: dict[bytes | str, CodeType] = {}
        self.die_with_parent = None
        if sys.platform == "linux":
            import ctypes

            self.die_with_parent = ctypes.CDLL(None).prctl

    def serve(self) -> None:
        for line in self.requests:
            _, path, _, encoding, _, limit, most_output = os.fsdecode(line.rstrip(b"\n")).split("\t")
            try:
                code = self.code_of(path, encoding)
            except (SyntaxError, ValueError) as error:
                self.reply("crashed", 1, 0, b"", repr(error).encode())
            else:
                self.run(code, path, int(limit) / 1e6, int(most_output))

    def code_of(self, path: str, encoding: str) -> CodeType:
        with open(path, "rb") as file:
            raw = file.read()
        text = raw.decode(encoding) if encoding else raw
        if text not in self.compiled:
            self.compiled = {text: compile(text, path, "exec", dont_inherit=True)}
        return self.compiled[text]

    def run(self, code: CodeType, path: str, limit: float, most_output: int) -> None:
        began = time.perf_counter()
        child = os.fork()
        if child == 0:
            try:
                self.confine(limit, most_output)
                os._exit(execute(code, path))
            finally:
                os._exit(1)
        _, status, usage = os.wait4(child, 0)
        micros = int((time.perf_counter() - began) * 1e6)
        out, err = drain(self.out), drain(self.err)
        exit_code = os.WEXITSTATUS(status) if os.WIFEXITED(status) else -os.WTERMSIG(status)
        if exit_code in (-signal.SIGALRM, -signal.SIGPROF):
            ending = "time"
        elif max(len(out), len(err)) >= most_output:
            ending = "output"
        elif usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024) > int(sys.argv[1]):
            ending = "memory"
        else:
            ending = "crashed" if exit_code else "exited"
        self.reply(ending, exit_code, micros, out, err)

    def confine(self, limit: float, most_output: int) -> None:
        if self.die_with_parent:
            self.die_with_parent(PR_SET_PDEATHSIG, int(signal.SIGKILL))
        os.dup2(os.open("gridsim.stdin", os.O_RDONLY), 0)
        os.dup2(self.out, 1)
        os.dup2(self.err, 2)
        resource.setrlimit(resource.RLIMIT_FSIZE, (most_output, most_output))
        # The limit is on computing, so a busy machine fails nothing. The clock is for a solution that only waits.
        signal.setitimer(signal.ITIMER_PROF, limit)
        signal.setitimer(signal.ITIMER_REAL, 2 * limit + 0.2)

    def reply(self, ending: str, exit_code: int, micros: int, out: bytes, err: bytes) -> None:
        self.replies.write(f"{ending} {exit_code} {micros} {len(out)} {len(err)}\n".encode() + out + err)
        self.replies.flush()


def nameless_file() -> int:
    """With a name, it would pass what a cancelled run wrote on to the next helper."""
    name = f"gridsim.{os.getpid()}"
    fd = os.open(name, os.O_RDWR | os.O_CREAT | os.O_TRUNC | os.O_APPEND)
    os.unlink(name)
    return fd


def drain(fd: int) -> bytes:
    size = os.fstat(fd).st_size
    if size == 0:
        return b""
    data = os.pread(fd, size, 0)
    os.ftruncate(fd, 0)
    return data


def execute(code: CodeType, path: str) -> int:
    """Runs the solution as the interpreter would, and returns its exit code."""
    main = sys.modules["__main__"] = ModuleType("__main__")
    main.__file__ = path
    sys.argv = [path]
    status = 0
    try:
        exec(code, main.__dict__)  # noqa: S102 (running it is the job)
    except SystemExit as stop:
        status = stop.code if isinstance(stop.code, int) else int(stop.code is not None)
    except BaseException as error:  # noqa: BLE001 - whatever it is, the interpreter would print it
        sys.excepthook(type(error), error, error.__traceback__)
        status = 1
    for stream in (sys.stdout, sys.__stdout__, sys.stderr):
        if stream and not stream.closed:
            stream.flush()
    return status & 0xFF


def start() -> None:
    """Takes the memory limit, then the modules that the solution imports."""
    for name in sys.argv[2:]:
        __import__(name)
    server = Server()
    if hasattr(gc, "freeze"):
        gc.freeze()  # so that a collection in a fork copies no pages
    server.serve()


if __name__ == "__main__":
    helper = sys.modules["__main__"]  # kept alive when the solution takes its name
    start()
