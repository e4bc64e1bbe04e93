#!/usr/bin/env python3
"""Run each student's program with each N, and write the worst grade of each to grades.csv.

Any other option goes to hanoi-adj --check. Write such options last.
"""

import argparse
import contextlib
import csv
import os
import shutil
import signal
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import NoReturn

MOST_OUTPUT = 10_000_000
MOST_ERRORS = 100_000
RUNNERS = {
    ".py": [sys.executable, "-IuXutf8"],
    ".js": ["node"],
    # The first option is for a JDK before 19, and the second for later ones.
    ".java": ["java", "-Dfile.encoding=UTF-8", "-Dstdout.encoding=UTF-8"],
}
COLUMNS = ["status", "file", "grade", "verdict", "moves", "stated", "disks", "reason", "lists", "n"]
WORST_FIRST = ["fail", "look", "pass"]
# A signal is only noted, so that it cannot come between starting a program and stopping it.
signals: list[int] = []


def give_up(message: str) -> NoReturn:
    print(f"error: {message}", file=sys.stderr)
    sys.exit(2)


def keep_the_start(errors: Path) -> None:
    if errors.stat().st_size > MOST_ERRORS:
        os.truncate(errors, MOST_ERRORS)


def run(program: Path, n: int, seconds: float, output: Path, errors: Path) -> str:
    """Give the program's exit status, or why it was stopped."""
    command = [*RUNNERS.get(program.suffix.lower(), []), str(program.absolute())]
    with tempfile.TemporaryDirectory() as scratch, output.open("wb") as out, errors.open("ab") as err:
        err.truncate(0)
        Path(scratch, "input").write_text(f"{n}\n")
        with Path(scratch, "input").open() as given:
            try:
                child = subprocess.Popen(
                    command, stdin=given, stdout=out, stderr=err, cwd=scratch, start_new_session=True
                )
            except OSError:
                return "not started"
        status, end = "", time.monotonic() + seconds
        while not status and not signals:
            time.sleep(0.005)
            if output.stat().st_size > MOST_OUTPUT:
                status = "too much output"
            elif child.poll() is not None:
                status = str(child.returncode)
            elif time.monotonic() > end:
                status = "out of time"
            keep_the_start(errors)
        with contextlib.suppress(OSError):
            # On Unix, this also stops whatever the program has started.
            child.kill() if os.name == "nt" else os.killpg(child.pid, signal.SIGKILL)
        child.wait()
        keep_the_start(errors)
        if output.stat().st_size > MOST_OUTPUT:
            with output.open("rb") as text:  # Half a line would be a broken move.
                out.truncate(text.read(MOST_OUTPUT).rfind(b"\n") + 1 or MOST_OUTPUT)
    return status


def check(n: int, file: str, options: list[str]) -> dict[str, str]:
    """Give the row that hanoi-adj makes of one file."""
    total = [] if "--no-total" in options else ["--require-total"]
    command = ["hanoi-adj", str(n), file, "--check", "--lenient", *total, "--format", "csv", *options]
    done = subprocess.run(command, input="", capture_output=True, encoding="utf-8", check=False)
    if signals:
        sys.exit(128 + signals[0])
    rows = list(csv.DictReader(done.stdout.split("\n")))
    if done.stderr.startswith("error: "):
        give_up(done.stderr.split("\n")[0].removeprefix("error: "))
    if len(rows) != 1 or "grade" not in rows[0]:
        give_up("the options for --check must come last, and may not name a file or a format")
    return rows[0]


def grade(program: Path, n: int, seconds: float, options: list[str]) -> dict[str, str]:
    output, errors = (Path("out", str(n), program.name + suffix) for suffix in (".txt", ".err"))
    output.parent.mkdir(parents=True, exist_ok=True)
    status = run(program, n, seconds, output, errors)
    row = {**check(n, str(output), options), "status": status, "n": str(n)}
    was_stopped = status in ("out of time", "too much output")
    ending = f"it was stopped ({status})" if was_stopped else f"it ended with status {status}"
    both_files = f"open {row['file']} and {row['file'].removesuffix('.txt')}.err"
    unread = {"verdict": "unreadable", "moves": "", "stated": "", "disks": "", "lists": ""}
    if status == "not started":
        cause = "it is a folder" if program.is_dir() else "compile it, or install what runs it"
        row.update(unread, grade="look", reason=f"it could not be started: {cause}; open {str(program)!r}")
    elif status != "0" and not output.read_bytes().strip():
        row.update(unread, grade="look", reason=f"it printed nothing, and {ending}; {both_files}")
    elif was_stopped and row["verdict"] in ("unfinished", "miscounted") and int(row["moves"]) < 3**n:
        row.update(grade="look", verdict="unsure", reason=f"{ending}, perhaps too soon; {both_files}")
    elif row["grade"] == "look":
        row["reason"] += f"; {ending}; {both_files}"
    return row


def cell(text: str) -> str:
    """Quote as hanoi-adj does, since a spreadsheet may split a cell at a semicolon too."""
    return '"' + text.replace('"', '""') + '"' if any(mark in text for mark in ',;"') else text


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, allow_abbrev=False)
    parser.add_argument("folder", type=Path, help="has one program for each student")
    parser.add_argument("sizes", metavar="N", nargs="+", help="a number of disks, given as input")
    parser.add_argument("--seconds", type=float, default=10, help="the time for one run (default: 10)")
    arguments, options = parser.parse_known_args()
    stopping = [signal.SIGINT, signal.SIGTERM]
    if os.name != "nt" and signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:  # nohup ignores it.
        stopping.append(signal.SIGHUP)
    for number in stopping:
        signal.signal(number, lambda caught, _: signals.append(caught))

    if not all(size.isdecimal() and len(size) < 5 for size in arguments.sizes):
        give_up(f"each N must be a whole number from 0 to 1000, but found {' '.join(arguments.sizes)!r}")
    sizes = sorted({int(size) for size in arguments.sizes})
    programs = sorted(it for it in arguments.folder.iterdir() if not it.name.startswith("."))
    if not programs:
        give_up(f"there is no program in {str(arguments.folder)!r}")
    if not shutil.which("hanoi-adj"):
        give_up("hanoi-adj is not on the PATH; install it first")
    for n in sizes:
        check(n, "-", options)  # A wrong N or option is found before any program runs.

    rows = []
    for program in programs:
        grades = [grade(program, n, arguments.seconds, options) for n in sizes]
        rows.append(min(grades, key=lambda row: WORST_FIRST.index(row["grade"])))
    lines = [COLUMNS, *([cell(row[column]) for column in COLUMNS] for row in rows)]
    Path(".grades.csv").write_bytes("".join(",".join(line) + "\n" for line in lines).encode())
    Path(".grades.csv").replace("grades.csv")
    given = [row["grade"] for row in rows]
    counts = ", ".join(f"{given.count(name)} {name}" for name in ("pass", "fail", "look"))
    print(f"grades.csv: {counts}", file=sys.stderr)


if __name__ == "__main__":
    try:
        main()
    except OSError as error:
        give_up(f"{error.filename!r}: {error.strerror}" if error.filename else str(error))
