use predicates::str::starts_with;

use crate::{HANOI, assert_refused, output, run, utf16};

/// What release 1.0 wrote for one disk. Every later release must read these, so never change them.
const SAVED_BY_1_0: [&str; 13] = [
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
];

#[test]
fn saved_lists_open_in_any_encoding() {
    for list in SAVED_BY_1_0 {
        for bytes in [list.into(), format!("\u{feff}{list}").into_bytes(), utf16(list)] {
            run(HANOI, "1 --check", bytes).success().stdout(starts_with("optimal: 2 moves"));
        }
    }
}

#[test]
fn a_wrong_list_exits_1() {
    for (list, verdict) in [
        ("ab\nba\nab\nbc", "longer: "),
        ("", "unfinished: "),
        ("ac", "illegal: "),
        ("ab\nbc\nTotal moves: 3", "miscounted: "),
    ] {
        run(HANOI, "1 --check -", list).code(1).stdout(starts_with(verdict));
    }
}

#[test]
fn the_puzzle_and_spelling_options_apply() {
    let options = "7 --from CABBACA --to mid --pegs 1,2,3 --template {to}{from}{disk}";
    let done = run(HANOI, &format!("{options} --check --json"), output(HANOI, options)).success();
    let record: serde_json::Value = serde_json::from_slice(&done.get_output().stdout).unwrap();
    assert_eq!((&record["verdict"], &record["position"]), (&"optimal".into(), &"BBBBBBB".into()));
}

#[test]
fn trouble_names_the_input() {
    assert_refused(
        run(HANOI, "1 --check", "ab\nhello\nbc"),
        "standard input: line 2: cannot read 'hello'",
    );
    assert_refused(run(HANOI, "1 --check missing.txt", ""), "cannot open missing.txt");
}

#[cfg(unix)]
#[test]
fn a_class_is_judged_in_order_and_exits_with_the_highest_code() {
    use crate::shell;

    let class = "hanoi-adj 1 > a; printf 'AB\\n?? x\\nBC' > b; printf 'Title\\nAB' > $'c\\e'";
    shell(&format!("{class}; hanoi-adj 1 --check a b missing c*"))
        .code(2)
        .stdout(
            "a: optimal: 2 moves, the fewest possible\n\
             b: unreadable: line 2: cannot read '?? x': it stands between two moves but is not one; \
             --lenient ignores such lines\n\
             missing: unreadable: No such file or directory (os error 2)\n\
             c\\u{1b}: unfinished: 1 move made, 1 left; next, move 1 from B to C\n",
        )
        .stderr("note: c\\u{1b}: ignored line 1 ('Title') above the moves\n");
    shell(&format!("{class}; hanoi-adj --check a c* 1")).code(1);
    shell(&format!("{class}; hanoi-adj --check a 1")).success().stdout(starts_with("optimal"));
    shell(&format!("{class}; hanoi-adj 1 --check a b --lenient")).success();

    let done = shell(&format!("{class}; hanoi-adj 1 --json --check a b c*")).code(2);
    let lines = String::from_utf8_lossy(&done.get_output().stdout).into_owned();
    let records: Vec<serde_json::Value> = lines.lines().map(|line| line.parse().unwrap()).collect();
    let column = |key: &str| records.iter().map(|record| record[key].clone()).collect::<Vec<_>>();
    assert_eq!(column("file"), ["a", "b", "c\x1b"]);
    assert_eq!(column("verdict"), ["optimal", "unreadable", "unfinished"]);
    assert_eq!(records[0]["stated"], 2);
    assert_eq!(records[0]["summary"], "optimal: 2 moves, the fewest possible");
    assert!(records[1]["summary"].as_str().unwrap().starts_with("unreadable: line 2: cannot read"));
    assert_eq!(records[2]["notes"][0], "ignored line 1 ('Title') above the moves");
}

#[test]
fn options_that_cannot_work_are_refused() {
    assert_refused(run(HANOI, "1 --lenient", ""), "--lenient goes with --check");
    assert_refused(run(HANOI, "--check a.txt b.txt", ""), "N, the number of disks, is missing");
    assert_refused(run(HANOI, "1 --check - -", ""), "only once");
}

#[cfg(unix)]
#[test]
fn a_doubt_changes_the_exit_code_only_when_strict() {
    let list = "AB\nBC\nDrag: 3";
    let doubt = || predicates::str::contains("doubt: line 3 ('Drag: 3')");
    run(HANOI, "1 --check", list).success().stdout(starts_with("optimal")).stderr(doubt());
    run(HANOI, "1 --check --strict", list).code(2).stdout("").stderr(doubt());
    // The trace's reader leaves early, and the verdict still counts.
    crate::shell("hanoi-adj 9 --limit 19000 > a; hanoi-adj 9 --check a --trace | head -n 1")
        .code(1);
}

#[cfg(unix)]
#[test]
fn files_may_follow_the_options_and_a_lone_unreadable_one_has_a_record() {
    let files = "hanoi-adj 1 > a; echo hello > b";
    let done = crate::shell(&format!("{files}; echo a b | xargs -n 1 hanoi-adj 1 --check --json"));
    let lines = String::from_utf8_lossy(&done.get_output().stdout).into_owned();
    let records: Vec<serde_json::Value> = lines.lines().map(|line| line.parse().unwrap()).collect();
    assert_eq!(
        (&records[0]["verdict"], &records[0]["doubts"]),
        (&"optimal".into(), &serde_json::json!([]))
    );
    assert_eq!((&records[1]["verdict"], &records[1]["file"]), (&"unreadable".into(), &"b".into()));
    assert_refused(run(HANOI, "1 a.txt", ""), "a FILE goes with --check");
    assert_refused(run(HANOI, "1 --strict", ""), "--strict goes with --check");
    assert_refused(run(HANOI, "1 --check --json --trace", ""), "cannot be used with");
}

#[test]
fn a_trace_can_name_the_rule_that_read_each_line() {
    let list = "Going from A to C\nDisks? A -> B\nB -> C\nDo not A -> C\nTotal moves: 2";
    run(HANOI, "1 --check --trace=rules", list).success().stdout(
        "pattern  {from} -> {to}\n\
         pegs     A,B,C\n\
         line 1   remark              start_and_goal            Going from A to C\n\
         line 2   move 1 from A to B  prompt+main_wording       Disks? A -> B\n\
         line 3   move 1 from B to C  main_wording              B -> C\n\
         line 4   doubt               more_than_a_move+stray_pegs  Do not A -> C\n\
         line 5   total 2             plain_total               Total moves: 2\n\
         optimal: 2 moves, the fewest possible\n",
    );
    assert_refused(run(HANOI, "1 --trace=rules", ""), "--trace=rules goes with --check");
}

#[test]
fn a_record_states_a_right_count_in_any_language_and_puts_the_mistake_first() {
    let record = |list: &str| -> serde_json::Value {
        let done = run(HANOI, "1 --check --json", list);
        serde_json::from_slice(&done.get_output().stdout).unwrap()
    };
    for list in
        ["AB\nBC\nTotal de movimientos: 2", "sum=2\nAB\nBC", "A->B B->C summa 2", "AB\nBC\n2\n1"]
    {
        assert_eq!(record(list)["stated"], 2, "{list}");
    }
    for list in ["AB\nBC", "Problem 2\nAB\nBC", "AB\nBC\nDrag: 3", "AB\nBC\n# 2 moves"] {
        assert_eq!(record(list).get("stated"), None, "{list}");
    }
    let notes = &record("Title\nDisks? A -> C")["notes"];
    assert!(notes[0].as_str().unwrap().contains("leaves the shortest way"), "{notes}");
}
