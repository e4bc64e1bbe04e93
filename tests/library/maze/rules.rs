//! For each small rule of the reader, an input that needs it.

use hanoi_adj::puzzles::maze::Maze;

use super::cell;
use super::reading::{read, solved_with};

/// Each expectation is the start of the picture or the error, and after ` | ` the start of the notes.
fn assert_readings(cases: &[(&str, &str, &str)]) {
    let mut wrong = Vec::new();
    for (text, options, expected) in cases {
        let mut notes = read(text, options).map(|(_, notes)| notes).unwrap_or_default();
        // The note that only states the reading has tests of its own.
        notes.retain(|note| !note.contains(" as wall, ") || note.contains("; for "));
        let notes = notes.join("; ");
        let answer = solved_with(text, options);
        let (start, note) = expected.split_once(" | ").unwrap_or((expected, ""));
        if !answer.starts_with(start)
            || !notes.starts_with(note)
            || note.is_empty() != notes.is_empty()
        {
            wrong.push(format!(
                "{text:?} {options}\n  expected {expected}\n  found {answer} | {notes}"
            ));
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

const USUAL: &str = "S*#/#*E";

#[test]
fn comments_and_arrays() {
    assert_readings(&[
        ("/*\n1 1 1\n*/\n0 0 1\n1 0 0", "", USUAL),
        ("#\n0 0 1\n1 0 0", "", USUAL),
        ("0 0 1 # - -\n1 0 0 # - -", "", USUAL),
        ("0 0 1 # Top\n1 0 0 # then, the end", "", USUAL),
        ("0,0,1, // the first row\n1,0,0, // the second row", "", USUAL),
        ("001 # the first row\n100 /* the second row */", "", USUAL),
        ("001 # 0\n100 # 1", "", USUAL),
        ("0 0 1 # 第0行\n1 0 0 # ROW 1", "", USUAL),
        ("S.X // top\n// half\nX.E # r1", "", USUAL),
        ("S.XX # the top\nX.E  ", "", "S*##/#*E."),
        ("S #ab\n    E", "--wall # --start S --goal E", "S*#**/.***E"),
        ("S # E\n. . .", "", "S#E/***"),
        ("S #XX\n    E", "--wall X", "S*###/.***E"),
        ("2x3\n(\"S.#\", // 0\n\"#.E\")", "", USUAL),
        ("'S.#'\n'#.E'", "", USUAL),
        ("'S' ' ' '#'\n'#' ' ' 'E'", "", USUAL),
        ("\tS,.,#\n\t#,.,E", "", USUAL),
        ("(S#)\n(.E)", "--wall #", ".S#./.*E. | took '#' as wall, '.', '(', ')' as ground"),
        ("S.# # row 0\n#.E # row 1", "", USUAL),
        ("S.# # 0\n#.E # 1", "", "line 1: \"S.#\" stands where one cell should"),
        ("# 1 #\n00001\n10000", "", "S***#/#..*E"),
        ("# maze 1 #\n0 0 0 1\n1 0 0 0", "", "S**#/#.*E"),
        ("m = [ # [0, 0]\n[0, 0, 1],\n[1, 0, 0]]", "", USUAL),
        ("[[0, #, 0, # ]]", "--wall #", "S#E#"),
        ("# maze\n00\n\n00", "", "line 4: more follows after a blank line"),
        ("print(\"Maze\")\n001\n100", "", "S*#/#*E | ignored line 1"),
        ("return [\"S.#\", \"#.E\"]", "", USUAL),
        ("(Sample maze,\nfrom class)\n001\n100", "", "S*#/#*E | ignored line 1"),
        ("[[\"S.\", \"#\"], [\"#.\", \"E\"]]", "", "line 1: \"S.\" stands where"),
        ("[[\"\", 0, 0, 1], [\"\", 1, 0, 0]]", "", USUAL),
        ("[\"0 0 1\", \"1 0 0\"]", "", USUAL),
        ("[\"0  0 1\", \"1 0  0\"]", "", USUAL),
        ("2 3\nint m[2][3] = {0,0,1,1,0,0};", "", USUAL),
        ("\"0 0 1\"\n\"1 0 0\"", "", USUAL),
        ("\"0\"\n\"0\"", "", "S/E"),
        (",,0,0,1\n,,1,0,0", "", USUAL),
    ]);
}

#[test]
fn rows_and_sizes() {
    assert_readings(&[
        ("S E\n0 0", "", "SE/.."),
        ("232\nS.E", "--wall 2", "#.#/S*E"),
        ("1234\nS.E", "--wall 2", "line 1: the size is given as 1234"),
        ("10\nS.\n.E", "", "line 1: the size is given as 10"),
        ("2 2\n0 0\n0 0", "", "S*/.E"),
        ("#ab#\nS..E", "--wall # --start S --goal E", "#**#/S**E"),
        (
            "0x1y0z\n000000",
            "--wall 1",
            "S*#***/.***.E | took '1' as wall, '0', 'x', 'y', 'z' as ground",
        ),
        ("x,y,.,.\nS,.,.,E", "--wall #", "****/S..E"),
        ("m1.tx\n0 0 1\n1 0 0", "", "S*#/#*E | ignored line 1"),
        ("0 0\nDone", "", "SE | ignored line 2"),
        ("2 4\n0 0 0 1\n1 1 0 0\n1 1 2 4", "--start 0,0 --goal 1,3", "S**#/##*E | ignored line 4"),
        ("2 4\n0 0 0 1\n1 1 0 0\n0 0 1 1", "--start 0,0 --goal 1,3", "S**#/##*E | ignored line 4"),
        ("2 4\n0 0 1 3\n0 0 0 1\n1 1 0 0", "--start 0,0 --goal 1,3", "S**#/##*E | ignored line 2"),
        ("3 2\n0 0 0\n0 0 0", "", "S**/..E"),
        ("0 4\n0 0 0 1", "", "line 1 (\"0 4\"): not a row"),
        ("1 1\n...\n...\n2 3", "", "line 1 (\"1 1\") and line 4 (\"2 3\"): not a row"),
        ("1 1 2 3\n...\n...", "", "line 1 (\"1 1 2 3\"): not a row"),
        ("...\n...\n7", "", "S**/..E | ignored line 3"),
    ]);
}

#[test]
fn spaced_drawings() {
    assert_readings(&[
        ("c c w\nw c c", "--wall w", USUAL),
        (" S . #\n # . E", "", USUAL),
        ("  c c w\n  w c c", "--wall w", USUAL),
        ("S   .   #   .\n#   .       E", "", "S*#./#**E"),
        ("S #\n# E", "", "S*#/#*E | took the empty columns as ground"),
        ("S # E", "", "S.#.E"),
        ("S  #\n#  E", "", "S**#/#.*E | took the empty columns as ground"),
        ("S      \n#  #  E", "", "S**/##E | took the empty columns as gaps"),
        ("    S   #\n# #     E", "", "....S***#/#.#....*E | took the empty columns as ground"),
        ("S   # # #\n#       E", "", "S*###/#***E | took the empty columns as gaps"),
    ]);
}

#[test]
fn symbols_and_ends() {
    assert_readings(&[
        ("S.kk\n#..E", "--wall #", "S***/#..E"),
        ("S.X.\n#..E", "--wall #", "S***/#..E"),
        ("S.\u{fffd}\n#.E", "--wall \u{fffd}", "S*#/#*E"),
        ("S.*\n..E", "", "S**/..E"),
        ("#.#\n#.#", "", "#S#/#E#"),
        ("#.##", "", "#S##"),
        ("S _\n ..", "", "S**/..E"),
        ("S\tE", "--wall #", "SE"),
        ("S.#\nE..", "--start #", "**S/E**"),
        ("A.S\nA.E", "--wall A", "#.S/#.E"),
        ("P.S", "--start P --goal S", "S*E"),
        (
            "S.E\nA..",
            "",
            "the start is marked twice, at 0,0 and at 1,0; choose one, as with --start 0,0",
        ),
        ("011\n011\n110", "--wall 0", "#S*/#**/.E#"),
        (
            "..#\n...\nstart = [0, 1]",
            "--start 0,1",
            ".S#/.*E | ignored line 3 (\"start = [0, 1]\")",
        ),
        (
            "...\n...\nThe goal is at the row 1, column 0",
            "",
            "S**/..E | ignored line 3 (\"The goal is at the row 1, column 0\")",
        ),
        (
            "##.#\n#S.#\n#k.#\n####",
            "",
            "'k' (first at 2,1): not known as wall, ground, start or goal; for 'k' as the goal, use --goal k",
        ),
        ("#########\n#Sh#i#j #\n#k#l#m#E#", "", "'h'"),
        ("S.h.i.j\nk.l.m.E", "", "'h'"),
        ("S h i j\nk l   E", "", "'h'"),
    ]);
    let whole = |text| solved_with(text, "");
    assert!(!whole("S.E\nA..").contains("--wall"));
    assert!(!whole("##.#\n#S.#\n#k.#\n####").contains("gap"));
    assert!(!read("..#\n...\nstart = [0, 1]", "--start 0,1").unwrap().1[0].contains("may give"));
}

#[test]
fn a_search_says_where_it_has_been() {
    let maze = Maze::parse("SE.", "").unwrap();
    let search = maze.depth_first(None, None).unwrap();
    assert_eq!(
        [0, 1, 2, 3].map(|col| search.has_entered(cell(0, col))),
        [true, true, false, false]
    );
}
