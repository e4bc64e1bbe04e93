//! Tables and brackets.

use super::{CUTTING, Case, cases};
use crate::check::report::SURE;

pub fn tables_and_brackets_as_people_write_them() -> Vec<Case> {
    cases(&[
        ("header", "1", "\"time, s\";to;from\n5;B;A\n7;C;B", "optimal"),
        ("header", "1", "To   From   Piece\nB    A      1\nC    B      1", "optimal"),
        ("header", "1", "from,to\nsource,spare\nsource,target", "illegal: line 3"),
        ("comment", "1", "to,from\n# B,A\nB,A\n// x\nC,B", SURE),
        ("header", "1", "note,from,to\n\"two\nlines\",A,B\nx,B,C", SURE),
        ("header", "1", "note,from,to\n\"open,A,B\nx,B,C", "error: line 2…'\"'"),
        ("no_text", "1", "int m[][3] = {\n  {1,0,1},\n/*\n  {1,1,2}\n*/\n};", "unfinished"),
        ("main_wording", "1", "[[1,0,1], /* [1,1,0], */ [1,1,2]]", SURE),
        ("comment", "1", "# was [[1,0,2]]\n// or [[1,0,2]]\n((\"A\",\"B\"),(\"B\",\"C\"))", SURE),
        ("main_wording", "1", "moves = [  # all\n'A->B',\n'B->C']", SURE),
        ("main_wording", "1", "[\"A->B\", \"B->C\"]", SURE),
        ("main_wording", "1", "[\nmove #1 from A to B\nmove #1 from B to C\n]", "optimal"),
        ("main_wording", "1", "[\nAB,\nBC\n]", SURE),
        ("main_wording", "1", "[\nit's A->B,\nit's B->C\n]", SURE),
        (
            "key_beside_the_list",
            "1",
            "{\"run\": {\"moves\": [[1,0,1],[1,1,2]], \"total\": 3}}",
            "miscounted",
        ),
        (
            "main_wording",
            "1",
            "[{\"from\":\"A\",\"to\":\"B\",\"state\":[[],[1],[]],\"total\":1},{\"from\":\"B\",\"to\":\"C\",\"state\":[[],[],[1]],\"total\":2}]",
            "optimal",
        ),
        ("main_wording", "1", "\x1b[1;32mA\x1b[0m -> B\nB -> C\x1b[K", SURE),
    ])
}

pub fn a_list_is_cut_out_of_the_text_around_it() -> Vec<Case> {
    cases::<String>(&[
        (
            "remark",
            "1",
            "Results (see below) ((draft))\n{x}\nA=[] is empty\nAB\nBC".into(),
            "optimal",
        ),
        ("main_wording", "1", "m = [ // all\n[1,0,1], // one/two\n[1,1,2]]".into(), SURE),
        ("main_wording", "1", "[\n'A',\n'B'\n]".into(), "unfinished: 1"),
        ("no_text", "1", "[[1,0,1],[1,1,2],[]]".into(), SURE),
        ("main_wording", "1", "[\nstep 1: A -> B,\nstep 2: B -> C\n]".into(), SURE),
        (
            "main_wording",
            "1",
            "[{\"from\":\"A\",\"to\":\"B\",\"at\": 12:30},{\"from\":\"B\",\"to\":\"C\"}]".into(),
            SURE,
        ),
        ("main_wording", "1", "{\"b\":[[1,0,1],[1,1,2]],\"z\":[[7]]}".into(), SURE),
        ("main_wording", "1", "```A->B```\n```B->C```".into(), SURE),
        ("header", "1", "from,to,note\nA,B,x\nB,C,y\n,,the end".into(), SURE),
        (CUTTING, "1", format!("from,to\n\"{}", "x\n".repeat(1 << 21)), "error: line 2…1 MiB"),
        (
            "start_and_goal",
            "1 --lenient",
            "Like so: A -> B\n```\nfrom,to\nA,B\nB,C\n```\nor A -> C".into(),
            "optimal…opens on line 2",
        ),
        (
            "remark",
            "1 --lenient",
            "[[1,0,1],[1,1,2]]\n[[1,0,2]]\nThanks".into(),
            "optimal…sure…opens on line 1",
        ),
        ("no_text", "1 --lenient", "Say [[1,0,2]].\nA -> B".into(), "unfinished: 1"),
        (
            "remark",
            "1 --lenient",
            "m = [\n'A->B'\n'B->C'\n]\nBye".into(),
            "optimal…opens on line 1",
        ),
        (
            "remark",
            "1 --lenient",
            "[[1,0,1],[1,1,0]] or [[1,0,1],[1,1,2]]".into(),
            "optimal…1 earlier list",
        ),
    ])
}

pub fn a_row_must_fit_its_header() -> Vec<Case> {
    cases(&[
        ("missing_disk", "1", "disk,from,to\n1,A,B\n,B,C", "error: line 3…the disk's number"),
        ("misfit_row", "1", "disk,from,to\n1,A,B\n1,B,", "error: line 3…the columns of the header"),
    ])
}

pub fn files_from_terminals_and_spreadsheets() -> Vec<Case> {
    cases(&[
        ("main_wording", "1", "\x1b[2J\x1b[1;1HA -> B\n\x1bc\x1b[?25lB -> C\x1b(B\x1b[m", SURE),
        ("misplaced_word", "1", "A -> B\nB -> C\x1b[", "error: line 2…has no place in a move"),
        ("header", "1", "\"Target\npeg\",\"Source\npeg\"\nB,A\nC,B", SURE),
        ("comment", "1", "from,to\nA,B\n# then,\"the last\nB,C\n# one\"", SURE),
        ("header", "1", "size,source,target\n2,A,B\n2,B,C", "illegal: line 2"),
        ("header", "1", "size,from,to\nsmall,A,B\nsmall,B,C", SURE),
        ("main_wording", "1", r#"{"size": 2, "from": "A", "to": "B"}"#, "illegal"),
        ("header", "1", "size,disk,source,target\n5,1,A,B\n5,1,B,C", SURE),
        ("remark", "1", "C:\\Users\\kim>hanoi.exe\nA --1--> B\nB --1--> C", SURE),
        ("prompt", "1", "C:\\code>A -> B\nB -> C", SURE),
    ])
}
