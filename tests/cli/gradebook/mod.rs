//! `docs/grade.py`, on classes of model-written programs.

mod grades;
mod results;
mod submissions;

use assert_cmd::assert::Assert;

use crate::shell;

const RECIPE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/docs/grade.py");

const HELPERS: &str = r##"
    put() { mkdir -p "$(dirname "class/$1")"; printf '%s\n' "$2" > "class/$1"; }
    add() { put "$1" "#!/bin/sh
$2"; chmod +x "class/$1"; }
    grade() { python3 "$recipe" "$@"; }
    show() { python3 -c 'import csv, sys
for row in csv.DictReader(open("grades.csv", encoding="utf-8")):
    print(*(row[it].split("; open out/")[0] for it in sys.argv[1:] if row[it]))' "$@"; }"##;

/// In `script`, `put NAME TEXT` adds a file to `class`, and `add NAME CODE` a shell script. `grade`
/// runs the recipe, and `show COLUMN...` prints a part of the gradebook.
fn with_a_class(script: &str) -> Assert {
    shell(&format!("mkdir class; recipe='{RECIPE}'; {HELPERS}\n{script}"))
}
