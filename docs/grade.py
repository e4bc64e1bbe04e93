#!/usr/bin/env python3
"""Build and run each student's program with each N, and write the worst grade of each to grades.csv.

Any other option goes to hanoi-adj --check. Write such options last.
"""

# The script knows how to run programs, and hanoi-adj --check how to judge what they print:
#
#   the class's folder -> a submission -> a scratch copy -> build -> run for each N -> --check

from __future__ import annotations

import argparse
import contextlib
import csv
import itertools
import json
import os
import re
import shutil
import signal
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple, NoReturn


class Language(NamedTuple):
    name: str
    suffixes: list[str]
    main: str  # A pattern for the code that starts a program.
    compiler: str
    runner: str


TOP_LEVEL_CALL = r"^(if|for|while|try|with|await)\b|^[\w.]*\("
C_MAIN = r"\bmain\s*\("
JAVA_MAIN = r"\bvoid\s+main\s*\("
C_OPTIONS = "-w -o {program} {includes} {sources} -lm"
JAVAC = "javac -encoding UTF-8 -d {build} {sources}"
# The first option is for a JDK before 19, and the second for later ones.
JAVA = "java -Dfile.encoding=UTF-8 -Dstdout.encoding=UTF-8 -cp {build} {class}"
# build() fills in the words in braces. A file belongs to the first language that has its suffix.
LANGUAGES = [
    Language("Python", [".py"], TOP_LEVEL_CALL, "", "{python} -EsuXutf8 {main}"),
    Language("JavaScript", [".js", ".mjs", ".cjs"], TOP_LEVEL_CALL, "", "node {main}"),
    Language("C", [".c"], C_MAIN, f"cc -xc {C_OPTIONS}", "{program}"),
    Language("C++", [".cpp", ".cc", ".cxx", ".c"], C_MAIN, f"c++ -xc++ {C_OPTIONS}", "{program}"),
    Language("Java", [".java"], JAVA_MAIN, JAVAC, JAVA),
]

MOST_OUTPUT = 10_000_000
MOST_ERRORS = 100_000
LONGEST_QUOTE = 200
BUILD_SECONDS = 30
# Node reads 64 kB at a time, and answers only one question from each such piece.
ENTER_PRESSES = "\n" * 200_000
GRADES, OUT, EARLIER = "grades.csv", "out", "old-grades"
COLUMNS = ["status", "file", "grade", "verdict", "moves", "stated", "disks", "reason", "lists", "n", "student"]
NOT_READ = {"verdict": "unreadable", "moves": "", "stated": "", "disks": "", "lists": ""}
WORST_FIRST = ["fail", "look", "pass"]
STOPPED = ["out of time", "too much output"]
# Editors and other tools leave these, and some have sources that are not the student's.
LITTER = ["__MACOSX", "__pycache__", "CMakeFiles", "site-packages", "node_modules", "module-info.java"]

Row = dict[str, str]


class Job(NamedTuple):
    """What the teacher asked for."""

    folder: Path
    sizes: list[int]
    seconds: float
    options: list[str]


class Program(NamedTuple):
    """A command, and the folder to run it in."""

    command: list[str]
    folder: Path


class Run(NamedTuple):
    """What a program did."""

    status: str  # Its exit status, the name of a signal, or one of STOPPED.
    last_errors: str
    written: list[str]  # The files that it made or changed.


class CannotRun(Exception):
    """A submission has no program that can be run. The message says why."""


class Signalled(Exception):
    """A signal has asked the script to end."""


def give_up(message: str) -> NoReturn:
    print(f"error: {message}", file=sys.stderr)
    sys.exit(2)


# Signals. Each is only noted when it comes, so that it cannot stop the script between starting a
# program and ending it, or while the results are half moved.

ending_signals: list[int] = []
pause_signals: list[int] = []


def note_signals() -> None:
    ending = [signal.SIGINT, signal.SIGTERM]
    if sys.platform != "win32":
        ending.append(signal.SIGQUIT)
        if signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:  # nohup ignores it.
            ending.append(signal.SIGHUP)
        signal.signal(signal.SIGTSTP, lambda caught, _: pause_signals.append(caught))
    for number in ending:
        signal.signal(number, lambda caught, _: ending_signals.append(caught))


def obey(number: int) -> None:
    """Do what the signal does to any program, so that the shell sees it."""
    handler = signal.signal(number, signal.SIG_DFL)
    signal.raise_signal(number)
    signal.signal(number, handler)


def heed_signals(child: subprocess.Popen[bytes] | None = None) -> float:
    """End or pause, if a signal asked for that. The child pauses too. Give the seconds that it took."""
    began = time.monotonic()
    if pause_signals:
        pause_signals.clear()
        send(child, signal.SIGSTOP)
        obey(signal.SIGTSTP)
        send(child, signal.SIGCONT)
    if ending_signals:
        raise Signalled
    return time.monotonic() - began


def send(child: subprocess.Popen[bytes] | None, number: int) -> None:
    """Signal the child, and whatever it has started."""
    if child:
        with contextlib.suppress(OSError):
            os.killpg(child.pid, number)


# Running a program within its limits.


def run(program: Program, typed: str, seconds: float, output: Path, errors: Path) -> Run:
    before = times_of_files(program.folder)
    with tempfile.TemporaryFile() as given, output.open("wb") as out, errors.open("ab") as err:
        given.write(typed.encode())
        given.seek(0)
        err.truncate(0)
        try:
            child = subprocess.Popen(
                program.command, stdin=given, stdout=out, stderr=err, cwd=program.folder, start_new_session=True
            )
        except OSError as error:
            name = Path(program.command[0]).name
            raise CannotRun(f"{name} could not be started: {error.strerror}") from error
        try:
            status = watch(child, seconds, output, errors)
        finally:
            child.kill() if sys.platform == "win32" else send(child, signal.SIGKILL)
            child.wait()
    last_errors = end_of(errors)
    os.truncate(errors, min(errors.stat().st_size, MOST_ERRORS))
    if output.stat().st_size > MOST_OUTPUT:
        with output.open("rb") as text:  # Half a line would be a broken move.
            os.truncate(output, text.read(MOST_OUTPUT).rfind(b"\n") + 1 or MOST_OUTPUT)
    written = [it.name for it, when in times_of_files(program.folder).items() if before.get(it) != when]
    return Run(status, last_errors, sorted(written))


def watch(child: subprocess.Popen[bytes], seconds: float, output: Path, errors: Path) -> str:
    """Wait until the child ends or passes a limit, and give its status."""
    deadline = time.monotonic() + seconds
    while True:
        time.sleep(0.005)
        deadline += heed_signals(child)
        code = child.poll()
        if output.stat().st_size > MOST_OUTPUT:
            return "too much output"
        if code is not None:
            return next((it.name for it in signal.Signals if it == -code), str(code))
        if time.monotonic() > deadline:
            return "out of time"
        if errors.stat().st_size > MOST_OUTPUT:
            os.truncate(errors, MOST_ERRORS)


def times_of_files(folder: Path) -> dict[Path, float]:
    files = [Path(place, name) for place, _, names in os.walk(folder) for name in names]
    return {it: os.path.getmtime(it) for it in files if os.path.isfile(it)}


def end_of(errors: Path) -> str:
    """The exception stands at the end, perhaps below a very long traceback."""
    with errors.open("rb") as file:
        file.seek(max(0, errors.stat().st_size - MOST_ERRORS))
        return file.read().decode(errors="replace")


def text_of(file: Path) -> str:
    return file.read_text(encoding="utf-8-sig", errors="replace")


# From a submission to a program.


def is_litter(path: Path) -> bool:
    return path.name.startswith(".") or path.name in LITTER


def files_in(path: Path) -> Iterator[Path]:
    """The file itself, or all the files in the folder. A link counts as a file."""
    if path.is_symlink() or not path.is_dir():
        yield path
    else:
        for child in sorted(path.iterdir()):
            is_a_virtual_environment = os.path.exists(child / "pyvenv.cfg")
            if not is_litter(child) and not is_a_virtual_environment:
                yield from files_in(child)


def copy(submission: Path, folder: Path) -> list[Path]:
    """Copy the submission's files into the folder, and give the copies."""
    home = submission.parent.resolve() / submission.name
    copies = []
    for file in files_in(home):
        heed_signals()
        is_inside = Path(os.path.realpath(file)).is_relative_to(home)
        if is_inside and file.is_file() and file.suffix != ".class":
            target = folder / (file.name if file == home else file.relative_to(home))
            target.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(file, target)
            target.chmod(0o700 if os.access(file, os.X_OK) else 0o600)
            copies.append(target)
    return copies


def language_of(file: Path) -> Language | None:
    return next((it for it in LANGUAGES if file.suffix.lower() in it.suffixes), None)


def code_of(source: Path) -> str:
    """The text of a source, without its comments and strings."""
    strings = r""""{3}[\s\S]*?"{3}|'{3}[\s\S]*?'{3}|"(\\.|[^"\\\n])*"|'(\\.|[^'\\\n])*'"""
    comments = r"#.*" if source.suffix.lower() == ".py" else r"//.*|/\*[\s\S]*?(\*/|\Z)"
    return re.sub(f"{strings}|{comments}", " ", text_of(source))


def is_a_unit_test(source: Path) -> bool:
    imports_a_tool = re.search(r"\b(junit|unittest|pytest)\b", code_of(source))
    return "test" in source.name.lower() and bool(imports_a_tool)


def has_a_main(source: Path) -> bool:
    language = language_of(source)
    return bool(language and re.search(language.main, code_of(source), re.MULTILINE))


def is_named_by_another(source: Path, sources: list[Path], pattern: str) -> bool:
    return any(re.search(pattern, text_of(other)) for other in sources if other != source)


def name_in_code(source: Path) -> str:
    """What other sources call it. A site may rename a Java file, but not its public class."""
    classes = java_classes(source) if source.suffix.lower() == ".java" else []
    return next((it.name for it in classes if it.is_public and "$" not in it.name), source.stem)


def is_a_helper(source: Path, sources: list[Path]) -> bool:
    """Whether another source uses it, and it does not read N. Its main is then a test of its own."""
    reads_n = re.search(r"\b(input|stdin|argv|scanf|cin|readline|readFileSync|System\.in)\b|args\[", code_of(source))
    uses_it = rf"\b(import|from|require|new)\b.*\b{re.escape(name_in_code(source))}\b"
    return not reads_n and is_named_by_another(source, sources, uses_it)


def is_included(source: Path, sources: list[Path]) -> bool:
    return is_named_by_another(source, sources, rf'(?m)^\s*#\s*include\s*"(.*/)?{re.escape(source.name)}"')


def find_the_main_file(submission: Path, files: list[Path], sources: list[Path]) -> Path:
    if sources:
        with_a_main = [it for it in sources if has_a_main(it)] or sources
        candidates = [it for it in with_a_main if not is_a_helper(it, sources)] or with_a_main
    else:
        candidates = [it for it in files if os.access(it, os.X_OK)]
        # In a folder from Windows, reports and pictures may be marked as executable too.
        if submission.is_dir():
            candidates = [it for it in candidates if it.suffix in ("", ".exe", ".out", ".sh")]
    if len(candidates) > 1:
        raise CannotRun(f"it is not clear which file is the program: {listed([str(it) for it in candidates])}")
    if not candidates:
        names = [it.name + (" (a link)" if it.is_symlink() else "") for it in files_in(submission)]
        raise CannotRun(f"no source or executable was found in {listed(names) or 'this empty folder'}")
    return candidates[0]


def listed(names: list[str]) -> str:
    return ", ".join(names if len(names) <= 10 else [*names[:10], "..."])


class JavaClass(NamedTuple):
    name: str  # A class in another has a name such as Outer$Inner.
    is_public: bool
    has_a_main: bool


def java_classes(source: Path) -> list[JavaClass]:
    heading = r"(?P<public>\bpublic\s+(\w+\s+)*?)?\b(class|interface|enum|record)\s+(?P<name>\w+)[^{};]*\{"
    classes: dict[str, JavaClass] = {}
    around = [""]  # For each brace that is open, the class that it is in.
    for found in re.finditer(f"{heading}|{JAVA_MAIN}|[{{}}]", code_of(source)):
        if found["name"]:
            name = f"{around[-1]}${found['name']}".removeprefix("$")
            classes[name] = JavaClass(name, bool(found["public"]), False)
            around.append(name)
        elif found[0] == "{":
            around.append(around[-1])
        elif found[0] == "}":
            around = around[:-1] or [""]
        elif around[-1]:
            classes[around[-1]] = classes[around[-1]]._replace(has_a_main=True)
    return list(classes.values())


def java_main_class(source: Path) -> str:
    mains = [it for it in java_classes(source) if it.has_a_main]
    names = [it.name for it in mains if it.is_public] or [it.name for it in mains]
    if len(names) > 1:
        raise CannotRun(f"it is not clear which class of {source.name} is the program: {listed(names)}")
    package = re.search(r"\bpackage\s+([\w.]+)", code_of(source))
    # A new JDK takes a main with no class round it, and names the class after the file.
    return (f"{package[1]}." if package else "") + (names[0] if names else source.stem)


def name_for_javac(source: Path) -> Path:
    """Give a Java file the name of its public class, and save it as javac reads it."""
    target = source.with_name(f"{name_in_code(source)}.java")
    source.write_text(text_of(source), encoding="utf-8")
    return source if target.exists() else source.rename(target)


def build(submission: Path, scratch: Path, output: Path, errors: Path) -> Program:
    """Copy the submission, and compile it. The compiler writes to the output and the errors."""
    try:
        files = copy(submission, scratch / "copy")
    except OSError as error:
        raise CannotRun(f"it could not be copied: {error.strerror}") from error
    sources = [it for it in files if language_of(it)]
    sources = [it for it in sources if not is_a_unit_test(it)] or sources
    main = find_the_main_file(submission, files, sources)
    language = language_of(main)
    if not language:
        return Program([str(main)], main.parent)

    sources = [it for it in sources if it.suffix.lower() in language.suffixes and not is_included(it, sources)]
    values = {
        "{main}": [str(main)],
        "{build}": [str(scratch / "build")],
        "{program}": [str(scratch / "build" / "program")],
        "{includes}": sorted({f"-idirafter{it.parent}" for it in files if it.suffix in (".h", ".hpp")}),
        # Without -I, a lone file that a site has named queue.py would import itself.
        "{python}": [sys.executable, "-I"] if len(sources) == 1 else [sys.executable],
    }
    if language.name == "Java":
        values["{class}"] = [java_main_class(main)]
        sources = [name_for_javac(it) for it in sources]
    values["{sources}"] = [str(it) for it in sources]
    if language.compiler:
        (scratch / "build").mkdir()
        compile_with(Program(filled_in(language.compiler, values), main.parent), output, errors)
    return Program(filled_in(language.runner, values), main.parent)


def filled_in(command: str, values: dict[str, list[str]]) -> list[str]:
    return [argument for word in command.split() for argument in values.get(word, [word])]


def compile_with(compiler: Program, output: Path, errors: Path) -> None:
    status = run(compiler, "", BUILD_SECONDS, output, errors).status
    if status in STOPPED:
        raise CannotRun(f"its build was stopped ({status})")
    if status != "0":
        lines = text_of(errors).splitlines() or [f"the compiler ended with status {status}"]
        is_an_error = re.compile(r"\berror: |undefined (reference|symbol)|multiple definition", re.IGNORECASE)
        raise CannotRun(next(filter(is_an_error.search, lines), lines[0]))


# Judging what a program printed.


def check(n: int, file: Path, job: Job, *report: str) -> str:
    """Give what hanoi-adj --check says of a file."""
    total = [] if "--no-total" in job.options else ["--require-total"]
    # With a template, --lenient would drop a true move that has a slip in its wording.
    lenient = [] if "--template" in job.options else ["--lenient"]
    command = ["hanoi-adj", str(n), str(file), "--check", *lenient, *total, *report, *job.options]
    done = subprocess.run(
        command, input="", capture_output=True, encoding="utf-8", check=False, start_new_session=True
    )
    heed_signals()
    if not done.stdout:
        give_up(done.stderr.split("\n")[0].removeprefix("error: ") or "hanoi-adj gave no answer")
    return done.stdout


def checked_row(n: int, file: Path, job: Job) -> Row:
    rows = list(csv.DictReader(check(n, file, job, "--format", "csv").split("\n")))
    if len(rows) != 1 or "grade" not in rows[0]:
        give_up("the options for --check must come last, and may not name a file or a format")
    return rows[0]


def has_a_wrong_move(row: Row, n: int, output: Path, job: Job) -> bool:
    if row["verdict"] == "illegal":
        return True
    answer = json.loads(check(n, output, job, "--json"))
    return bool(answer["moves"] + answer["remaining"] > answer["optimum"])


def has_one_move_at_most(n: int, output: Path, job: Job) -> bool:
    return len(re.findall(r"(?m)^line \d+ +move", check(n, output, job, "--trace"))) <= 1


def waits_for_enter(program: Program, row: Row, n: int, job: Job) -> bool:
    """Whether the program gets further if Enter is pressed after N."""
    with tempfile.TemporaryDirectory() as folder:
        output = Path(folder, "output")
        run(program, f"{n}\n" + ENTER_PRESSES, job.seconds, output, Path(folder, "errors"))
        again = checked_row(n, output, job)
    return (again["moves"], again["stated"]) != (row["moves"], row["stated"])


def first_line(output: Path) -> str:
    without_colours = re.sub(r"\x1b\[[0-9;?]*[A-Za-z]", "", text_of(output))
    return without_colours.strip().split("\n")[0]


def is_usage(output: Path) -> bool:
    return bool(re.search(r"(?im)^[ \t]*usage\b", text_of(output)))


def made_no_move(row: Row, done: Run, n: int, output: Path, job: Job) -> bool:
    if row["verdict"] == "unreadable":
        return "the text has no move in it" in row["reason"]
    if row["verdict"] == "illegal" and row["moves"] == "0":
        # "Moving 3 disks from A to C" reads as an illegal move, if no true move follows it.
        may_be_a_title = done.status != "0" or bool(done.written)
        return is_usage(output) or (may_be_a_title and has_one_move_at_most(n, output, job))
    if done.status != "0" and not first_line(output):
        return True
    return row["verdict"] == "unfinished" and row["moves"] == "0"


def doubt_about_failure(program: Program, row: Row, done: Run, n: int, output: Path, job: Job) -> str:
    """Why a list that fails is no evidence against its program. It is empty if the list is evidence."""
    if has_a_wrong_move(row, n, output, job) or (row["verdict"] == "miscounted" and row["stated"]):
        return ""
    if done.status in STOPPED or (done.status != "0" and row["verdict"] == "unfinished"):
        return f"its moves were right until then, and it had made {row['moves']}"
    if waits_for_enter(program, row, n, job):
        return "it waits for more input than N, such as Enter"
    return ""


def what_it_printed(done: Run, output: Path) -> str:
    start = shortened(first_line(output))
    printed = f"it printed no list of moves, and began with: {start}" if start else "it printed nothing"
    return f"it wrote to {listed(done.written)}; {printed}" if done.written else printed


def what_happened(done: Run) -> str:
    """How a program ended, in its own words. It is empty for a quiet and normal end."""
    if done.status in STOPPED:
        return f"it was stopped ({done.status})"
    # The lines of a traceback are indented.
    lines = [it for it in done.last_errors.splitlines() if it[:1].strip()]
    lines = [re.sub(r'^Exception in thread ".*?" ', "", it) for it in lines]
    exceptions = [it for it in lines if re.match(r"[\w.$]*(Error|Exception)\b", it)]
    last_words = [shortened(it) for it in (exceptions or lines)[-1:]]
    if done.status.startswith("SIG"):
        return ": ".join([done.status, *last_words])
    if last_words:
        return last_words[0]
    return "" if done.status == "0" else f"it ended with status {done.status}"


def shortened(text: str) -> str:
    return text if len(text) <= LONGEST_QUOTE else text[:LONGEST_QUOTE] + "..."


def grade_one_run(program: Program, n: int, output: Path, errors: Path, job: Job) -> Row:
    program = Program([*program.command, str(n)], program.folder)
    done = run(program, f"{n}\n", job.seconds, output, errors)
    row = {**checked_row(n, output, job), "status": done.status}
    if made_no_move(row, done, n, output, job):
        row.update(NOT_READ, grade="look", reason=what_it_printed(done, output))
    elif row["grade"] == "fail":
        if doubt := doubt_about_failure(program, row, done, n, output, job):
            row.update(grade="look", verdict="unsure", reason=doubt)
    elif done.status != "0" or is_usage(output):
        # Other names for the pegs would not help a program that never got to its moves.
        row["reason"] = "; ".join(part for part in row["reason"].split("; ") if "--pegs" not in part)
    has_gone_wrong = done.status != "0" or not row["moves"]
    if row["grade"] != "pass" and has_gone_wrong and (ending := what_happened(done)):
        row["reason"] = f"{ending}; {row['reason']}"
    return row


def grade(submission: Path, results: Path, job: Job) -> Row:
    """Give the worst row of one student. What the program prints is kept in the results."""
    rows, program = [], None
    with tempfile.TemporaryDirectory() as folder:
        scratch = Path(folder).resolve()
        for n in job.sizes:
            stem = f"{OUT}/{n}/{submission.name}"
            output, errors = results / f"{stem}.txt", results / f"{stem}.err"
            output.parent.mkdir(parents=True, exist_ok=True)
            output.touch()
            errors.touch()
            try:
                program = program or build(submission, scratch, output, errors)
                row = grade_one_run(program, n, output, errors, job)
            except CannotRun as error:
                row = {**NOT_READ, "grade": "look", "status": "not started", "reason": str(error)}
            row["reason"] = row["reason"].replace(f"{scratch / 'copy'}{os.sep}", "")
            if row["grade"] == "look" and (output.stat().st_size or errors.stat().st_size):
                row["reason"] += f"; open {stem}.txt and {stem}.err"
            rows.append({**row, "file": f"{stem}.txt", "n": str(n), "student": submission.name})
            if not program:
                break
    return min(rows, key=lambda row: WORST_FIRST.index(row["grade"]))


# The class, and its results.


def is_our_own(path: Path) -> bool:
    """Whether this is the script or its results, which may lie in the class's folder."""
    if path.name in (GRADES, OUT, EARLIER) or os.path.realpath(path) == os.path.realpath(__file__):
        return True
    return os.path.realpath(path) == os.getcwd() and not submissions_in(path)


def submissions_in(folder: Path) -> list[Path]:
    return sorted(it for it in folder.iterdir() if not is_litter(it) and not is_our_own(it))


def show_progress(text: str) -> None:
    if sys.stderr.isatty():
        with contextlib.suppress(OSError):  # The terminal may have been closed.
            print(f"\r{'':20}\r{text}", end="", file=sys.stderr, flush=True)


def grade_all(submissions: list[Path], results: Path, job: Job) -> list[Row]:
    rows = []
    try:
        for number, submission in enumerate(submissions, start=1):
            show_progress(f"{number} of {len(submissions)}")
            rows.append(grade(submission, results, job))
    finally:
        show_progress("")
    return rows


def cell(text: str) -> str:
    """Keep the text as text, in a terminal and in a spreadsheet."""
    # Control codes, marks that turn the direction of writing, and a name's bytes that are not UTF-8.
    unsafe = r"[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]"
    text = re.sub(unsafe, lambda found: ascii(found[0]).strip("'"), text)
    if text.lstrip().startswith(tuple("=+-@＝＋－＠")):
        text = "'" + text
    # A spreadsheet may split a cell at a semicolon too, and a piece may be a formula.
    return '"' + text.replace('"', '""') + '"' if any(mark in text for mark in ',;"') else text


def write_gradebook(rows: list[Row], file: Path) -> None:
    lines = [COLUMNS, *([cell(row[column]) for column in COLUMNS] for row in rows)]
    file.write_bytes("".join(",".join(line) + "\n" for line in lines).encode())


def copy_permissions(old: Path, new: Path) -> None:
    if old.exists() and old.is_dir() == new.is_dir():
        shutil.copymode(old, new)
        if old.stat().st_gid != new.stat().st_gid:
            with contextlib.suppress(PermissionError):
                os.chown(new, -1, old.stat().st_gid)


def new_folder_in(parent: Path) -> Path:
    parent.mkdir(exist_ok=True)
    folders = (parent / str(number) for number in itertools.count(1))
    folder = next(it for it in folders if not os.path.lexists(it))
    folder.mkdir()
    return folder


def put_in_place(results: Path) -> Path | None:
    """Move the results into the current folder. Give the folder that now has the earlier ones, if any."""
    earlier = [Path(name) for name in (GRADES, OUT) if os.path.lexists(name)]
    kept = new_folder_in(Path(EARLIER)) if earlier else None
    moves = [(it, kept / it.name) for it in earlier] if kept else []
    moves += [(results / name, Path(name)) for name in (OUT, GRADES)]
    for old in earlier:
        copy_permissions(old, results / old.name)
    # If one move fails, those before it are undone.
    with contextlib.ExitStack() as undo:
        for source, target in moves:
            source.rename(target)
            undo.callback(target.rename, source)
        undo.pop_all()
    return kept


def read_the_command_line() -> Job:
    parser = argparse.ArgumentParser(description=__doc__, allow_abbrev=False)
    parser.add_argument("folder", type=Path, help="has a file or a folder for each student")
    parser.add_argument("sizes", metavar="N", nargs="+", help="a number of disks, given as input and as argument")
    parser.add_argument("--seconds", type=float, default=10, help="the time for one run (default: 10)")
    # argparse would take --template='{from} to {to}' for an N, since it has a space.
    words = [part for word in sys.argv[1:] for part in (word.split("=", 1) if word.startswith("--") else [word])]
    arguments, options = parser.parse_known_args(words)
    if not all(size.isdecimal() and len(size) < 5 for size in arguments.sizes):
        give_up(f"each N must be a whole number from 0 to 1000, but found {' '.join(arguments.sizes)!r}")
    if not arguments.seconds > 0:
        give_up(f"--seconds must be more than 0, but is {arguments.seconds}")
    return Job(arguments.folder, sorted({int(size) for size in arguments.sizes}), arguments.seconds, options)


def grade_the_class(job: Job) -> None:
    submissions = submissions_in(job.folder)
    if not submissions:
        give_up(f"there is no program in {str(job.folder)!r}")
    if job.folder.resolve().is_relative_to(Path(OUT).resolve()):
        give_up(f"the class lies in {OUT!r}, where the results go; run the script from another folder")
    if not shutil.which("hanoi-adj"):
        give_up("hanoi-adj is not on the PATH; install it first")
    for n in job.sizes:
        checked_row(n, Path("-"), job)  # A wrong N or option is found before any program runs.

    # The results are made apart, so a run that does not finish changes nothing.
    with tempfile.TemporaryDirectory(prefix=".grading-", dir=Path.cwd()) as folder:
        results = Path(folder)
        rows = grade_all(submissions, results, job)
        write_gradebook(rows, results / GRADES)
        heed_signals()
        kept = put_in_place(results)
    if kept:
        print(f"note: the earlier results are now in {kept}", file=sys.stderr)
    given = [row["grade"] for row in rows]
    counts = ", ".join(f"{given.count(name)} {name}" for name in ("pass", "fail", "look"))
    print(f"{GRADES}: {counts}", file=sys.stderr)


def main() -> None:
    job = read_the_command_line()
    note_signals()
    try:
        with contextlib.suppress(Signalled):
            grade_the_class(job)
    except OSError as error:
        give_up(f"{error.filename!r}: {error.strerror}" if error.filename else str(error))
    finally:
        if ending_signals:
            obey(ending_signals[0])


if __name__ == "__main__":
    main()
