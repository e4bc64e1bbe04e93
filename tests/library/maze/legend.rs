//! A reading that is not plain is stated whole, in one note.

use super::reading::read;

fn notes(text: &str, options: &str) -> Vec<String> {
    read(text, options).unwrap().1
}

#[test]
fn the_note_has_the_walls_the_ground_and_where_each_end_came_from() {
    for (text, options, note) in [
        (
            "**#\n*--\n**$",
            "--goal $",
            "took '#' as wall, '*', '-' as ground, 0,0 as the start (the first open cell) and 2,2 as the goal (from --goal)",
        ),
        (
            "1111\ni00f\n100f\n1001",
            "--wall 1f --goal i",
            "took '1', 'f' as wall, '0' as ground, 1,0 as the start (the first open cell) and 1,0 as the goal (from --goal)",
        ),
        (
            "S..\n...",
            "",
            "took nothing as wall, '.' as ground, 0,0 as the start (marked 'S') and 1,2 as the goal (the last open cell)",
        ),
    ] {
        assert_eq!(notes(text, options), [note]);
    }
}

#[test]
fn a_plain_maze_has_no_note() {
    for (text, options) in
        [("S#\n.E", ""), ("01\n00", ""), ("+-+\nS E\n|-|", ""), ("p#\n.q", "--start p --goal q")]
    {
        assert_eq!(notes(text, options), [""; 0], "{text}");
    }
}

#[test]
fn advice_keeps_the_options_that_were_given() {
    let note = notes("p#X\nX.q", "--wall # --start p").concat();
    assert!(note.contains("use --wall '#X' --start p;"), "{note}");
    assert!(note.ends_with("use --goal q --start p --wall '#'"), "{note}");
}

#[test]
fn two_mazes_under_their_sizes_are_told_so() {
    for (text, line) in [
        ("2 3\n000\n010\n2 3\n000\n000", 4),
        ("2\n2 2\n0 0\n1 0\n\n3 3\n0 0 0\n0 0 0\n0 0 0", 6),
        ("3 2\nS.#\n..E\n4 1\nS..E", 4),
    ] {
        let error = read(text, "").unwrap_err().to_string();
        assert!(error.starts_with(&format!("line {line}: a second maze")), "{text}: {error}");
    }
}
