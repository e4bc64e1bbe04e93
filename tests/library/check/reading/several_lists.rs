//! Texts with more than one list, and debugging output.

use super::{CUTTING, Case, cases};
use crate::check::report::SURE;

pub fn moves_that_start_again_at_the_goal_are_another_list() -> Vec<Case> {
    cases(&[
        (
            "remark",
            "1",
            "Recursive:\nAB\nBC\nStack:\nAB\nBC",
            "optimal…sure…2 lists, and each is optimal",
        ),
        (
            "plain_total",
            "1",
            "AB\nBC\nTotal moves: 2\nAB\nBC\nTotal moves: 2\nAB\nBC",
            "optimal…3 lists",
        ),
        ("comment", "1", "AB\nBC\n----\nAB\nBC", SURE),
        ("prompt", "1", "A -> B\nB -> C\nStack: A -> B\nB -> C", SURE),
        ("header", "1", "from,to\nA,B\nB,C\nfrom,to\nA,B\nB,C", SURE),
        ("remark", "1", "AB\nBC\nStack:\nAB", "unfinished…of list 2"),
        ("remark", "1", "AB\nBC\nStack:\nAC", "illegal: line 4, move 1"),
        ("remark", "1", "AB\nBA\nAB\nBC\nStack:\nAB", "longer…of list 1"),
        ("bare_number", "1", "AB\nBC\n3\nAB\nBC\n2", "miscounted…of list 1"),
        ("bare_number", "1", "2\nAB\nBC\n3\nAB\nBC", "miscounted…of list 2"),
        ("main_wording", "1", "AB\nBC\nAB\nBC", "illegal: line 3"),
        ("plain_total", "1", "AB\nBC\nTotal moves: 2\nBA", "illegal: line 4, move 3"),
        ("remark", "1", "AB\nBC\nStack:\nCB", "error: line 3…between two moves"),
        ("remark", "1", "AB\nBA\nStack:\nAB\nBC", "error: line 3…between two moves"),
        ("comment", "1", "AB\nBA\n# c\nAB\nBC", "longer: 4"),
        ("remark", "2 --from AA --to AC", "AB\nBC\nStack:\nAB\nBC", SURE),
        ("remark", "2 --from AB --to BB", "BC\nAB\nCB\nStack:\nBC\nAB\nCB", SURE),
        ("comment", "2 --from AB --to BB", "BC\nAB\nCB\n# c\nBA\nAB", "longer: 5"),
    ])
}

pub fn a_lenient_reader_takes_the_last_list_of_any_kind() -> Vec<Case> {
    let chosen = "optimal…one list was chosen";
    cases(&[
        (
            "header",
            "1 --lenient",
            "Draft: [[1,0,1],[1,1,2]]\nFinal:\ndisk,from,to\n1,0,2",
            "illegal: line 4",
        ),
        ("remark", "1 --lenient", "Draft: [[1,0,1],[1,1,0]]\nFinal:\nA -> B\nB -> C", chosen),
        ("header", "1 --lenient", "from,to\nA,C\nNo:\nto,from\nB,A\nC,B", chosen),
        ("header", "1 --lenient", "from,to\nA,C\nmoves = [[1,0,1],[1,1,2]]", chosen),
        (
            "remark",
            "2 --lenient --to AC",
            "A -> B\nA -> C\nNo, again:\nA -> B\nB -> C",
            "optimal…chosen…the last of 2 lists",
        ),
        ("remark", "1 --lenient", "A -> B\ndebug\nA -> B\nB -> C", "illegal: line 3"),
        (
            "remark",
            "2 --lenient",
            "A -> B\nx\nB -> C\nx\nC -> B\nx\nA -> B\nx\nB -> C",
            "illegal: line 7",
        ),
        ("remark", "2 --lenient", "A -> B\nB -> C\ndebug\nA -> B", "unfinished: 3"),
        ("remark", "1 --lenient", "AB\nBA\nAB\nBC\nShorter:\nAB\nBC", chosen),
        (
            "names_of_the_pegs",
            "1 --lenient",
            "m = [[1,0,1],[1,1,2]]\n```\ndef f(a, b, c):\n  move(a, b)\n  move(b, a)\n```",
            SURE,
        ),
        ("remark", "1 --lenient", "```\ndef f():\n  return [[1,0,1],[1,1,2]]\n```", SURE),
        (
            "prompt",
            "1 --lenient",
            "[[1,0,1],[1,1,2]]\nSo it goes A -> B.\nThen we rest.\nAnd think.\nAt length.\nIndeed.\nIt goes B -> C.",
            chosen,
        ),
        ("remark", "1 --lenient", "Only this: [[1,0,2]]", "illegal"),
        ("main_wording", "1 --lenient", "A -> B\n[[1,0,2]]\nB -> C", "optimal"),
        (
            "main_wording",
            "1 --lenient",
            "{\n\"from\": \"A\",\n\"to\": \"B\"\n}\n{\n\"from\": \"B\",\n\"to\": \"C\"\n}",
            SURE,
        ),
        (
            "debugging_variant",
            "2 --lenient",
            "A -> B\nB -> C\ntrying C -> B\nA -> B\nC -> B",
            "unfinished: 4…line 3",
        ),
        (
            "two_pegs_in_a_remark",
            "2 --lenient",
            "A -> B\nB -> C\nperhaps C to B\nA -> B\nC -> B",
            "unfinished: 4…line 3",
        ),
        ("prompt", "2 --lenient", "First A -> B\nSecond B -> C\nThird A -> B", "unfinished: 3"),
        (
            "stray_number",
            "1 --lenient",
            "0 -> 1\nhanoi(1, 0, 1, 2)\n1 -> 2\nhanoi(1, 0, 1, 2)",
            "optimal",
        ),
        ("bare_number", "1 --lenient", "A -> B\n17\nB -> C", "optimal…line 2 ('17')"),
        (CUTTING, "1 --lenient", "AB\nx\0\nBC", "error…NUL"),
        (
            "names_of_the_pegs",
            "1 --lenient",
            "=1=  |  |\nA B C\nA -> B\nA B C\nB -> C\n|  |  =1=\nA B C",
            SURE,
        ),
        (
            "whole_tower",
            "2 --lenient",
            "carry 2 from A to C\ncarry 1 from A to C\nmove 1 from A to B\nmove 1 from B to C\nmove 2 from A to B\ncarry 1 from C to A",
            "unfinished: 3",
        ),
    ])
}
