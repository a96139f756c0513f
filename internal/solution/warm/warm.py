"""Runs a solution many times, in forks of this process. See warm.go for the protocol."""

from __future__ import annotations

import gc
import os
import resource
import signal
import sys
import time
from types import CodeType, ModuleType

PR_SET_PDEATHSIG = 1
LONGEST_LINE, MOST_LEFT_OPEN = 1 << 14, 16


class Request:
    def __init__(self, line: bytes) -> None:
        self.verb, self.path, _, self.encoding, _, micros, most_output = os.fsdecode(line.rstrip(b"\n")).split("\t")
        self.limit, self.most_output = int(micros) / 1e6, int(most_output)


class Outcome:
    def __init__(self, exit_code: int, micros: int, peak: int) -> None:
        self.exit_code, self.micros, self.peak = exit_code, micros, peak


class Server:
    def __init__(self) -> None:
        # sys.stdin and sys.stdout are never used here, so each fork finds them untouched.
        self.requests = os.fdopen(os.dup(0), "rb")
        self.replies = os.fdopen(os.dup(1), "wb")
        self.out, self.err = nameless_file(), nameless_file()
        self.compiled: dict[bytes | str, CodeType] = {}
        self.most_memory = int(sys.argv[1])
        self.worker: Worker | None = None
        self.die_with_parent = None
        if sys.platform == "linux":
            import ctypes

            self.die_with_parent = ctypes.CDLL(None).prctl

    def serve(self) -> None:
        for line in self.requests:
            request = Request(line)
            if request.verb == "sift" and sys.implementation.name == "cpython":  # PyPy is slower to collect than to fork
                self.worker = self.worker or Worker(self)
                outcome = self.worker.ask(line)
                self.worker = None if self.worker.has_ended else self.worker
            else:
                outcome = self.run_in_fork(request)
            self.conclude(outcome, request.most_output)

    def code_of(self, request: Request) -> CodeType | None:
        """Returns None, and says why, if it does not compile."""
        with open(request.path, "rb") as file:
            raw = file.read()
        try:
            text = raw.decode(request.encoding) if request.encoding else raw
            if text not in self.compiled:
                self.compiled = {text: compile(text, request.path, "exec", dont_inherit=True)}
        except (SyntaxError, ValueError) as error:
            os.write(self.err, repr(error).encode())
            return None
        return self.compiled[text]

    def run_in_fork(self, request: Request) -> Outcome:
        code = self.code_of(request)
        if code is None:
            return Outcome(1, 0, 0)
        began = time.perf_counter()
        child = self.fork()
        if child == 0:
            try:
                self.confine(request)
                os._exit(execute(code, request.path))
            finally:
                os._exit(1)
        return wait_for(child, began)

    def fork(self) -> int:
        child = os.fork()
        if child == 0 and self.die_with_parent:
            self.die_with_parent(PR_SET_PDEATHSIG, int(signal.SIGKILL))
        return child

    def confine(self, request: Request) -> None:
        os.dup2(self.out, 1)
        os.dup2(self.err, 2)
        os.dup2(os.open("gridsim.stdin", os.O_RDONLY), 0)
        resource.setrlimit(resource.RLIMIT_FSIZE, (request.most_output, resource.getrlimit(resource.RLIMIT_FSIZE)[1]))
        # The limit is on computing, so a busy machine fails nothing. The clock is for a solution that only waits.
        signal.setitimer(signal.ITIMER_PROF, request.limit)
        signal.setitimer(signal.ITIMER_REAL, 2 * request.limit + 0.2)

    def conclude(self, outcome: Outcome, most_output: int) -> None:
        out, err = drain(self.out), drain(self.err)
        if outcome.exit_code in (-signal.SIGALRM, -signal.SIGPROF):
            ending = "time"
        elif max(len(out), len(err)) >= most_output:
            ending = "output"
        elif outcome.peak > self.most_memory:
            ending = "memory"
        else:
            ending = "crashed" if outcome.exit_code else "exited"
        self.replies.write(f"{ending} {outcome.exit_code} {outcome.micros} {len(out)} {len(err)}\n".encode() + out + err)
        self.replies.flush()


class Worker:
    """A fork that makes one run after another, since a fork for each costs more than most runs do.

    One run may leave something in a module for the next, so these only sift edits. A run that breaks a limit ends the worker.
    """

    MOST_RUNS = 200

    def __init__(self, server: Server) -> None:
        self.server, self.runs, self.has_ended = server, 0, False
        requests, self.requests = os.pipe()
        self.replies, replies = os.pipe()
        self.child = server.fork()
        if self.child == 0:
            try:
                os.close(self.requests)
                self.work(requests, replies)
            finally:
                os._exit(1)
        os.close(requests)
        os.close(replies)

    def ask(self, line: bytes) -> Outcome:
        began = time.perf_counter()
        self.runs += 1
        os.write(self.requests, line)
        reply = os.read(self.replies, LONGEST_LINE)
        if not reply:
            return self.end(began)
        outcome = Outcome(*map(int, reply.split()))
        if self.runs == self.MOST_RUNS or outcome.peak > self.server.most_memory:
            self.end(began)
        return outcome

    def end(self, began: float) -> Outcome:
        self.has_ended = True
        os.close(self.requests)
        os.close(self.replies)
        return wait_for(self.child, began)

    def work(self, requests: int, replies: int) -> None:
        recursion_limit, first_unused = sys.getrecursionlimit(), max(requests, replies) + 1
        for line in iter(lambda: os.read(requests, LONGEST_LINE), b""):
            exit_code, micros = self.run(Request(line))
            sys.setrecursionlimit(recursion_limit)
            os.closerange(first_unused, first_unused + MOST_LEFT_OPEN)
            os.write(replies, f"{exit_code} {micros} {peak_of(resource.getrusage(resource.RUSAGE_SELF))}".encode())

    def run(self, request: Request) -> tuple[int, int]:
        code = self.server.code_of(request)
        if code is None:
            return 1, 0
        began = time.perf_counter()
        self.server.confine(request)
        open_streams()
        exit_code = execute(code, request.path)
        micros = micros_since(began)
        signal.setitimer(signal.ITIMER_PROF, 0)
        signal.setitimer(signal.ITIMER_REAL, 0)
        # What the solution has opened must close now. A later open(0) would else lose its input.
        sys.modules["__main__"].__dict__.clear()
        sys.stdin = None
        gc.collect()
        os.dup2(self.server.out, 0)  # so that no other file is given that number
        return exit_code, micros


def open_streams() -> None:
    """Makes them anew: the last run may have closed or replaced them, or left input in a buffer."""
    for number, name in enumerate(("stdin", "stdout", "stderr")):
        first = getattr(sys, f"__{name}__")
        stream = open(number, first.mode, encoding=first.encoding, errors=first.errors, newline="\n", closefd=False)  # noqa: SIM115
        setattr(sys, name, stream)
        setattr(sys, f"__{name}__", stream)


def wait_for(child: int, began: float) -> Outcome:
    _, status, usage = os.wait4(child, 0)
    exit_code = os.WEXITSTATUS(status) if os.WIFEXITED(status) else -os.WTERMSIG(status)
    return Outcome(exit_code, micros_since(began), peak_of(usage))


def micros_since(began: float) -> int:
    return int((time.perf_counter() - began) * 1e6)


def peak_of(usage: resource.struct_rusage) -> int:
    return usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024)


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
