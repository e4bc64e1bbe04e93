use predicates::str::{contains, starts_with};
#[cfg(target_os = "linux")]
use serde_json::{Value, json};

use crate::{HANOI, assert_refused, output, run, utf16};

/// Each format as it was first released. Every later release must read these, so never change them.
const SAVED: [&str; 14] = [
    "move 1 from A to B\nmove 1 from B to C\nTotal moves: 2\n",
    "1: move 1 from A to B\n2: move 1 from B to C\nTotal moves: 2\n",
    "Move From Left to Middle\nMove From Middle to Right\nTotal moves: 2\n",
    "1: Move From Left to Middle\n2: Move From Middle to Right\nTotal moves: 2\n",
    "Move 1 from left to mid\nMove 1 from mid to right\nIt will move 2 steps.\n",
    "1: Move 1 from left to mid\n2: Move 1 from mid to right\nIt will move 2 steps.\n",
    "disk,from,to\n1,A,B\n1,B,C\n",
    "step,disk,from,to\n1,1,A,B\n2,1,B,C\n",
    "{\"disk\":1,\"from\":\"A\",\"to\":\"B\"}\n{\"disk\":1,\"from\":\"B\",\"to\":\"C\"}\n",
    "{\"step\":1,\"disk\":1,\"from\":\"A\",\"to\":\"B\"}\n{\"step\":2,\"disk\":1,\"from\":\"B\",\"to\":\"C\"}\n",
    "{\"total\":2,\"moves\":[\n{\"disk\":1,\"from\":\"A\",\"to\":\"B\"},\n{\"disk\":1,\"from\":\"B\",\"to\":\"C\"}\n]}\n",
    "{\"total\":2,\"moves\":[\n{\"step\":1,\"disk\":1,\"from\":\"A\",\"to\":\"B\"},\n{\"step\":2,\"disk\":1,\"from\":\"B\",\"to\":\"C\"}\n]}\n",
    "[\n[1,0,1],\n[1,1,2]\n]\n",
    "disk\tfrom\tto\n1\tA\tB\n1\tB\tC\n",
];

#[test]
fn saved_lists_open_in_any_encoding() {
    for list in SAVED {
        for bytes in [list.into(), format!("\u{feff}{list}").into_bytes(), utf16(list)] {
            run(HANOI, "1 --check", bytes).success().stdout(starts_with("optimal: 2 moves"));
        }
    }
}

#[test]
fn a_saved_template_opens_with_the_options_that_wrote_it() {
    let done = run(
        HANOI,
        "1 --check --pegs X,Y,Z --template {{{to}}}<{from}{disk}",
        "1: {Y}<X1\n2: {Z}<Y1\n",
    );
    done.success().stdout(starts_with("optimal: 2 moves"));
}

#[test]
fn the_exit_code_goes_with_the_verdict() {
    for (list, verdict, code) in [
        ("ab\nba\nab\nbc", "longer: ", 1),
        ("", "unfinished: ", 1),
        ("ac", "illegal: ", 1),
        ("ab\nbc\nTotal moves: 3", "miscounted: ", 1),
        ("ab\nbc\nDrag: 3", "unsure: ", 2),
    ] {
        run(HANOI, "1 --check -", list).code(code).stdout(starts_with(verdict));
    }
    run(HANOI, "--check 1", "A title\nab\nbc").success().stderr("");
}

#[test]
fn all_that_we_write_is_read_back() {
    let formats = ["text", "direction", "judge", "csv", "tsv", "jsonl", "json", "triples"];
    let templates = [
        "{to}{from}{disk}",
        "{disk}{step}{from}{to}",
        "#{from}//{to}",
        "/*{from}{{{to}",
        "\"{from}\":\"{to}\"",
    ];
    let spellings = formats
        .map(|it| format!("-f {it}"))
        .into_iter()
        .chain(templates.map(|it| format!("--template {it}")));
    let puzzles = [
        "0",
        "1 --from mid",
        "2 --from AB --to BC",
        "3 --from right --to left",
        "4 --from CABB --to mid",
        "8",
    ];
    let names = [
        "",
        "L,C,R",
        "C,B,A",
        "3,2,1",
        "1,11,111",
        "to,from,disk",
        "total,moves,step",
        "起始柱,T1,मध्य",
    ];
    let mut turn = 0;
    for spelling in spellings {
        for names in names {
            for number in ["", "-n"] {
                if spelling == "-f triples" && (names, number) != ("", "") {
                    continue;
                }
                // Each puzzle comes up with each spelling and each set of names.
                for puzzle in [puzzles[turn % 6], puzzles[(turn + 3) % 6]] {
                    let common = if names.is_empty() {
                        puzzle.into()
                    } else {
                        format!("{puzzle} --pegs {names}")
                    };
                    let list = output(HANOI, &format!("{common} {spelling} {number}"));
                    let template = if spelling.starts_with("-f") { "" } else { &spelling };
                    let done = run(HANOI, &format!("{common} {template} --check"), list);
                    done.append_context("written by", format!("{common} {spelling} {number}"))
                        .success();
                }
                turn += 1;
            }
        }
    }
}

#[test]
fn trouble_names_the_input() {
    let between = "standard input: line 2: cannot read 'hello'";
    assert_refused(run(HANOI, "1 --check", "ab\nhello\nbc"), between);
    assert_refused(run(HANOI, "1 --check missing.txt", ""), "cannot open missing.txt");
}

#[cfg(target_os = "linux")]
const CLASS: &str =
    r"hanoi-adj 1 > a; printf 'AB\n?? x\nBC' > b; echo AC > $'=c\e'; printf 'AB\nBC\n@x 7' > d";

#[cfg(target_os = "linux")]
#[test]
fn a_class_is_judged_in_order_and_exits_with_the_highest_code() {
    let judge =
        |arguments: &str| crate::shell(&format!("{CLASS}; hanoi-adj 1 --check {arguments}"));
    judge("a missing")
        .code(2)
        .stdout("a: optimal: 2 moves, the fewest possible\nmissing: unreadable: No such file or directory (os error 2)\n")
        .stderr("2 lists: 1 pass, 0 fail, 1 look\n");
    judge("a =c*").code(1).stderr(starts_with("note: =c\\u{1b}: line 1, move 1 leaves"));
    judge("a --lenient b").success();
    judge("-f csv a b =c* d").code(2).stderr("4 lists: 1 pass, 1 fail, 2 look\n").stdout(
        "file,grade,verdict,moves,stated,disks,reason,lists\n\
         a,pass,optimal,2,2,yes,,1\n\
         b,look,unreadable,,,,\"line 2: cannot read '?? x': it stands between two moves but is not one; \
         --lenient ignores such lines\",\n\
         '=c\\u{1b},fail,illegal,0,,no,\"line 1, move 1: disk 1 cannot go from A to C: the pegs are not \
         neighbours; this is the classic solution, which jumps between A and C\",0\n\
         d,look,unsure,2,,no,\"line 3 ('@x 7') may be a wrong total; --no-total judges the moves alone, and \
         --require-total fails a list that lacks its count\",1\n",
    );
}

#[cfg(target_os = "linux")]
#[test]
fn each_file_has_a_json_record() {
    let done = crate::shell(&format!("{CLASS}; hanoi-adj 1 --json --check a b =c* d"));
    let done = done.code(2).stderr("4 lists: 1 pass, 1 fail, 2 look\n");
    let lines = String::from_utf8_lossy(&done.get_output().stdout).into_owned();
    let records: Vec<Value> = lines.lines().map(|line| line.parse().unwrap()).collect();
    let column = |key: &str| records.iter().map(|record| record[key].clone()).collect::<Value>();
    assert_eq!(column("file"), json!(["a", "b", "=c\x1b", "d"]));
    assert_eq!(column("verdict"), json!(["optimal", "unreadable", "illegal", "unsure"]));
    assert_eq!(column("stated"), json!([2, null, null, null]));
    assert_eq!(column("disks"), json!([true, null, false, false]));
    assert_eq!(column("lists"), json!([1, null, 0, 1]));
    assert_eq!(column("line"), json!([null, null, 1, null]));
    assert_eq!(column("doubts"), json!([[], [], [], ["line 3 ('@x 7') may be a wrong total"]]));
    assert!(records[2]["notes"][0].as_str().unwrap().contains("leaves the shortest way"));
}

#[test]
fn a_gradebook_keeps_a_students_text_in_one_cell() {
    let reason = "\"line 1: cannot read 'hello;=7+7,=7': the text has no move in it; expected";
    let csv = run(HANOI, "1 --check -f csv", "hello;=7+7,=7");
    csv.code(2).stdout(contains(format!("\n-,look,unreadable,,,,{reason}")));
    let tsv = run(HANOI, "1 --check -f tsv", "hello;=7+7,=7");
    tsv.stdout(starts_with("file\tgrade\t")).stdout(contains(format!("\t\t\t\t{reason}")));
}

#[test]
fn json_escapes_what_could_steer_a_terminal() {
    for format in ["--json", "-f jsonl"] {
        let done = run(HANOI, &format!("1 --check {format} a\u{202e}b\u{9b}"), "");
        done.code(2).stdout(contains(r#""file":"a\u202eb\u009b"}"#));
    }
}

#[test]
fn what_is_no_text_is_called_what_it_is() {
    assert_refused(run(HANOI, "1 --check .", ""), "this is a folder");
    assert_refused(run(HANOI, "1 --check", "%PDF-1.7\nA B\nB C\n"), "this is a PDF");
    assert_refused(run(HANOI, "1 --check", b"\x7fELF\0\xff\nA B\nB C\n"), "this is a binary file");
    run(HANOI, "1 --check", "A B\0\nB C\n").success();
}

#[test]
fn a_record_has_all_the_digits_of_a_count() {
    run(HANOI, "64 --check --json", "")
        .stdout(contains(r#""optimum":3433683820292512484657849089280,"#));
}

#[test]
fn options_that_cannot_work_are_refused() {
    assert_refused(run(HANOI, "1 --check - -", ""), "only once");
    assert_refused(run(HANOI, "1 a.txt", ""), "a FILE goes with --check");
    assert_refused(run(HANOI, "1 --check -f json", ""), "csv, tsv or jsonl prints a gradebook");
    assert_refused(run(HANOI, "1 --require-total", ""), "goes with --check");
    for options in
        ["--json --trace", "--json -f csv", "--trace -f csv", "--no-total --require-total"]
    {
        assert_refused(run(HANOI, &format!("1 --check {options}"), ""), "cannot be used with");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn the_verdict_counts_though_the_reader_of_a_trace_leaves() {
    let script = "hanoi-adj 9 --limit 19000 > a; hanoi-adj 9 --check a --trace | head -n 1";
    crate::shell(script).code(1);
}
