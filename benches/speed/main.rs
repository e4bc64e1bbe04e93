//! `cargo bench`: checks the answers, then races the programs against their rivals.
//!
//! It needs Linux, `cc`, `bc` and coreutils. `OTHER_YES=/path/to/yes` adds a second `yes` to the race,
//! and `EARLIER=/path/to/folder` the two programs of an earlier release.

mod lessons;
mod race;

use std::hint::black_box;
use std::time::Instant;
use std::{env, fs, io};

use hanoi_adj::{Method, Puzzle};
use race::{
    Contender, first_byte, into_file, into_wc, output, peak_memory, race, reader_busy, timed,
};

const TEMPLATE: &str = " --template {disk}_{from}_{to}_{step}";

fn main() -> io::Result<()> {
    let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR"))?;
    env::set_current_dir(&folder)?;
    prepare()?;
    check_answers();
    lessons::run()?;

    let line = "move_1_from_A_to_B";
    let mut lines = vec![format!("yes {line}")];
    lines.extend(env::var("OTHER_YES").map(|yes| format!("{yes} {line}")));
    lines.push("./printf 30".into());
    let rivals = lines.len();
    let options =
        ["-m recursive", "-m stack", "-m recursive -n", "-m stack -n", "-f json", "-f json -n"];
    lines.extend(options.map(|options| format!("./hanoi-adj 30 {options}")));
    // Too few descriptors for private pipes, so this one makes plain writes.
    lines.push("sh -c ulimit_-n_6;exec_./hanoi-adj_30".into());
    race(
        "Million lines a second into wc -l",
        31,
        rivals,
        lines.iter().map(|line| into_wc(line)).collect(),
    );

    let writers = [&lines[0][..], "./printf 30", "./hanoi-adj 30", "./hanoi-adj 30 -n"];
    race("Percent of the time that wc -l is busy", 31, 0, writers.map(reader_busy).into());

    let files = ["./printf 15", "./hanoi-adj 15", "./hanoi-adj 15 -m stack", "./hanoi-adj 15 -n"];
    race("Milliseconds to write a file", 7, 1, files.map(into_file).into());
    race(
        "Million moves a second, with no output",
        11,
        1,
        [Method::Recursive, Method::Stack].map(solver).into(),
    );
    race("Milliseconds for a small run", 501, 1, ["/bin/echo", "./hanoi-adj 5"].map(timed).into());
    for list in ["short", "reworded"] {
        against_md5sum(
            "Milliseconds for a small check",
            201,
            list,
            &format!("hanoi-adj 5 --check {list}"),
        );
    }
    for list in ["debugging", "words"] {
        against_md5sum(
            "Milliseconds to ignore 11 MB",
            11,
            list,
            &format!("hanoi-adj 1 --lenient --check {list}"),
        );
    }
    for (list, options) in [("plain", ""), ("numbered", ""), ("templated", TEMPLATE)] {
        let line = format!("hanoi-adj 15 --check {list}{options}");
        against_md5sum("Milliseconds to check 15 disks", 11, list, &line);
    }
    for (list, disks) in [("line", 12), ("pretty", 12), ("spaces", 1), ("dashes", 1)] {
        against_md5sum(
            "Milliseconds to check",
            11,
            list,
            &format!("hanoi-adj {disks} --check {list}"),
        );
    }
    for layout in ["digits", "spaced", "array", "drawn"] {
        let line = format!("stack-puzzles maze {layout} --start 0,0 --goal 0,1");
        against_md5sum("Milliseconds to read a maze", 11, layout, &line);
    }
    for options in ["", " --shortest"] {
        let line = format!("stack-puzzles maze winding --goal 3999,0{options}");
        against_md5sum("Milliseconds to solve a maze", 11, "winding", &line);
    }
    let mut queens = vec![timed("./queens 16")];
    queens.extend((16..=19).map(|n| timed(&format!("./stack-puzzles queens {n} --count"))));
    race("Milliseconds to count queens", 3, 1, queens);
    race("Milliseconds at the limit", 7, 0, vec![timed("./hanoi-adj 1000000 --count")]);

    let far = format!("./hanoi-adj 1000 -n --skip {}", "7".repeat(470));
    let long = format!("./hanoi-adj 1000 --template {}", "{step}".repeat(20_000));
    let listings = ["./hanoi-adj 40", "./hanoi-adj 1000 --draw", &far, &long];
    race("Milliseconds to the first byte", 11, 0, listings.map(first_byte).into());
    race("Peak MiB", 1, 0, listings.map(peak_memory).into());
    Ok(())
}

fn against_md5sum(title: &str, rounds: usize, file: &str, line: &str) {
    race(title, rounds, 1, vec![timed(&format!("md5sum {file}")), timed(&format!("./{line}"))]);
}

/// Puts the programs and their inputs in the current folder.
fn prepare() -> io::Result<()> {
    fs::copy(env!("CARGO_BIN_EXE_hanoi-adj"), "hanoi-adj")?;
    fs::copy(env!("CARGO_BIN_EXE_stack-puzzles"), "stack-puzzles")?;
    for (name, source) in
        [("printf", include_str!("printf.c")), ("queens", include_str!("queens.c"))]
    {
        fs::write("rival.c", source)?;
        output(&format!("cc -O2 -o {name} rival.c"));
    }
    fs::write("short", output("./hanoi-adj 5"))?;
    fs::write(
        "reworded",
        output("./hanoi-adj 5 --template Move_disk_{disk}_from_rod_{from}_to_rod_{to}"),
    )?;
    for (name, line) in
        [("debugging", "debug: entering solve(12, depth 7) with x\n"), ("words", "checking\n")]
    {
        fs::write(name, format!("A -> B\n{}B -> C\n", line.repeat(11_000_000 / line.len())))?;
    }
    fs::write("plain", output("./hanoi-adj 15"))?;
    fs::write("numbered", output("./hanoi-adj 15 -n"))?;
    fs::write("templated", output(&format!("./hanoi-adj 15{TEMPLATE}")))?;
    fs::write("line", output("./hanoi-adj 12 -f triples").replace('\n', ""))?;
    let json: serde_json::Value = output("./hanoi-adj 12 -f json -n").parse()?;
    fs::write("pretty", format!("{json:#}"))?;
    fs::write("spaces", format!("A -> B{}\nB -> C", " ".repeat(4_000_000)))?;
    fs::write("dashes", format!("{}\nA -> B\nB -> C", "-".repeat(4_000_000)))?;
    for (name, [before, row, after]) in [
        ("digits", [String::new(), "001".repeat(1000) + "\n", String::new()]),
        ("spaced", [String::new(), "0 0 1 ".repeat(1000) + "\n", String::new()]),
        ("array", ["[\n".into(), format!("[{}],\n", "0,0,1,".repeat(1000)), "]".into()]),
        ("drawn", [String::new(), "..#".repeat(1000) + "\n", String::new()]),
    ] {
        fs::write(name, before + &row.repeat(3000) + &after)?;
    }
    // 4,000 × 4,000, and the only route goes along every second row.
    let (open, wall) = ("0".repeat(4000), "1".repeat(3999));
    fs::write("winding", format!("{open}\n{wall}0\n{open}\n0{wall}\n").repeat(1000))
}

fn check_answers() {
    let rival = output("./printf 13");
    for method in ["recursive", "stack"] {
        assert!(output(&format!("./hanoi-adj 13 -m {method}")) == rival);
        let numbered = output(&format!("./hanoi-adj 13 -m {method} -n --no-total"));
        let expected =
            (1..3_u32.pow(13)).zip(rival.lines()).map(|(step, line)| format!("{step}: {line}"));
        assert!(numbered.lines().eq(expected));
    }
    assert_eq!(output("./stack-puzzles queens 15 --count"), output("./queens 15"));
    // OEIS A000170.
    for (n, count) in (16..).zip([14_772_512_u64, 95_815_104, 666_090_624, 4_968_057_848]) {
        assert_eq!(output(&format!("./stack-puzzles queens {n} --count")), format!("{count}\n"));
    }
    assert!(
        output("./stack-puzzles maze winding --goal 3999,0").ends_with("Route: 8001999 steps\n")
    );
}

/// A method on its own, with no blocks and no text.
fn solver(method: Method) -> Contender<'static> {
    let measure = move || {
        let (puzzle, began) = (Puzzle::standard(16).expect("a puzzle"), Instant::now());
        let moves = puzzle.moves(method).map(black_box).fold(0_u32, |count, _| count + 1);
        f64::from(moves) / began.elapsed().as_secs_f64() / 1e6
    };
    (format!("{method:?}"), Box::new(measure))
}
