"""Runs the program of its first line of JSON on the inputs of its second, and prints what each gave."""
import contextlib
import io
import json
import sys

code = compile(json.loads(sys.stdin.readline()), "witness", "exec")
inputs = json.loads(sys.stdin.readline())


class Endless(BaseException):
    pass


def run(text, most_lines):
    """Counts lines, and not time, so that a busy machine changes nothing."""
    lines = 0

    def count(frame, event, arg):
        nonlocal lines
        lines += 1
        if lines > most_lines:
            raise Endless
        return count

    sys.stdin, out = io.StringIO(text), io.StringIO()
    try:
        with contextlib.redirect_stdout(out):
            sys.settrace(count if most_lines else None)
            exec(code, {})  # noqa: S102 (running it is the job)
    except Endless:
        return "hangs"
    except Exception:  # noqa: BLE001 (any is a crash)
        return "crashes"
    finally:
        sys.settrace(None)
    return out.getvalue()


print(json.dumps([run(each["text"], each["lines"]) for each in inputs]))
