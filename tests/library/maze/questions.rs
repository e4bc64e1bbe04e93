//! Texts with two readings, which are refused with options that work.

use super::{offers, solved};

/// Asserts that each offer for `text` works, and that the first gives `picture`.
#[track_caller]
fn first_offer_gives(text: &str, picture: &str) {
    let error = solved(text, "");
    let pictures: Vec<String> =
        offers(&error).iter().map(|options| solved(text, options)).collect();
    assert!(pictures.len() <= 2 && pictures.iter().all(|it| !it.contains(' ')), "{pictures:?}");
    assert_eq!(pictures.first().map(String::as_str), Some(picture), "{error}");
}

#[test]
fn ends_that_are_not_clear_are_asked_for() {
    first_offer_gives("0 0 0\n0 1 0\n0 0 1", "S../*#./*E#");
    first_offer_gives("#####\n#.S..\n#####", "#####/#.S*E/#####");
    first_offer_gives("## ##\n#   #\n  #  \n#####", "##S##/#.**#/..#*E/#####");
    first_offer_gives("S.E#E", "S*E#.");
}

#[test]
fn a_symbol_that_stands_once_may_be_an_end() {
    first_offer_gives("#.k.q#", "#.S*E#");
    first_offer_gives("%.  P%", "#E**S#");
    first_offer_gives("1 3 0 2", "#E*S");
    first_offer_gives("S*.\n.*T", "S#./.#E");
}

#[test]
fn the_commonest_symbols_are_offered_as_the_wall() {
    first_offer_gives("200\n001\n003", "S*./.*#/.*E");
    first_offer_gives("S*E", "S#E");
    first_offer_gives("S.TT\nTT.E", "S.##/##.E");
    first_offer_gives("S.XX\n##.E", "S.##/##.E");
    first_offer_gives("TTT\nccc", "###/S*E");
    first_offer_gives("111 1\n1   1\n1 111", "###S#/#***#/#E###");
    first_offer_gives("#####\n#S*E#\n#...#", "#####/#S*E#/#...#");
    first_offer_gives("S-|\n|-E", "S##/##E");
    first_offer_gives("**1****\n*     *\n****2**", "##S####/#.***.#/####E##");
    first_offer_gives("S13#\n##2E", "S**#/##*E");
    first_offer_gives("OO1OO\nO   O\nOO2OO", "##S##/#.*.#/##E##");
}

#[test]
fn zero_may_be_the_wall() {
    first_offer_gives("S 1 0\n0 1 0\n0 1 E", "S*#/#*#/#*E");
    first_offer_gives("00000\n0S1E0\n00000", "#####/#S*E#/#####");
    first_offer_gives("100\n100\n111", "S##/*##/**E");
    first_offer_gives("00000\n11110\n00010\n01111\n00000", "#####/S***#/###*#/#..*E/#####");
    first_offer_gives("// 1 is a path, 0 is a wall\nS 0 E\n1 1 1", "S#E/***");
    first_offer_gives("// 0 is a wall\nS 1 1\n0 0 E", "S**/##E");
    first_offer_gives("00000\n01010\n01010\n01010\n00000", "#####/#S#.#/#.#.#/#.#E#/#####");
}

#[test]
fn text_beside_the_maze_may_give_the_ends() {
    first_offer_gives("// from (1,0) to (1,2)\n...\n.#.", "***/S#E");
    first_offer_gives("{\"grid\": [[0,0,0],[0,0,0]], \"from\": [1,2], \"to\": [1,0]}", ".**/E*S");
    first_offer_gives("2 4\n....\n###.\n1 2\n2 4", ".S**/###E");
    first_offer_gives("...\n...\nthe exit is at the top", "S**/..E");
}

#[test]
fn no_wall_is_offered_that_the_legend_calls_ground() {
    for legend in ["// 1 is a path, 0 is a wall", "# wall: 0, open: 1", "0 = Wall 1 = Free"] {
        assert_eq!(
            offers(&solved(&format!("{legend}\n\nS 0 E\n1 1 1"), "")),
            ["--wall 0"],
            "{legend}"
        );
    }
}

#[test]
fn no_offer_has_a_symbol_that_a_shell_could_read() {
    for symbol in ["$", "'", "\"", "\\", "`", "’"] {
        let as_wall = solved(&"S..\nxx.\nE..".replace('x', symbol), "");
        assert!(
            offers(&as_wall).iter().all(|it| it.replace('"', "'") == "--wall '.'"),
            "{as_wall}"
        );
        let as_goal = solved(&"S..\n##.\nx..".replace('x', symbol), "");
        assert!(offers(&as_goal)[0].ends_with("--goal 2,0"), "{as_goal}");
    }
}
