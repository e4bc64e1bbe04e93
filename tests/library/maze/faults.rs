//! Texts that are refused, with the place and the cause.

use super::solved;

const DOUBTFUL: &str = "the answer depends on blank space round the maze";

#[track_caller]
fn is_refused(text: &str, options: &str, message: &str) {
    let error = solved(text, options);
    assert!(error.starts_with(message), "{error}");
}

#[test]
fn a_text_must_have_a_maze() {
    is_refused("", "", "no maze found");
    is_refused("only words", "", "no maze found");
    is_refused("// 0 0\n// 1 0", "", "no maze found");
}

#[test]
fn the_rows_must_be_equally_long() {
    is_refused(
        "\r\n000\r\n00\r\n000",
        "",
        "line 3: row 1 has 2 cells, but the rows must all have 3",
    );
    is_refused("S..\n#\n..E", "", "line 2: row 1 has 1 cell");
    is_refused("00000\n00000\n0000", "--start 0,0 --goal 0,1", "line 3: row 2 has 4 cells");
    is_refused("[[0,0],[0,0,0]]", "", "line 1: row 1 has 3 cells");
    is_refused("S 0 0 0\n0 0 0 E\n1 1 1", "", "line 3: row 2 has 3 cells");
}

#[test]
fn a_stated_size_must_be_true() {
    is_refused("5\nS.\n.E", "", "the size is given as 5 by 5");
    is_refused("4 4\nS.\n.E", "", "the size is given as 4 by 4, but the grid is 2 by 2");
    is_refused("int m[2][2] = {0,0,0};", "", "line 1: the size is given as 2 by 2");
    is_refused(r#"char m[2][2] = {"S", ".", ".", ".", "E"};"#, "", "line 1: the size is given as");
    is_refused(r#"char m[2][0] = {"S", "E"};"#, "", "line 1: the size is given as 2 by 0");
    is_refused(r#"char m[2][2] = {"S..", "..E"};"#, "", "line 1: the size is given as 2 by 2");
    is_refused("2\n00\n00\n01\n00", "", "the size is given as 2 by 2, but the grid is 4 by 2");
    is_refused("int m[4][4] = {{0,0},{1,0}};", "", "line 1: the size is given as 4 by 4");
    is_refused("type octile\nheight 2\nwidth 1\nmap\n.", "", "the header gives the size as 2 by 1");
}

#[test]
fn blank_rows_and_columns_at_the_edge_may_be_ground() {
    is_refused("Title,,\n,,\nS,#,E\n,,", "", "line 2: this blank row may be ground");
    is_refused("S,\n#,\nE,", "", DOUBTFUL);
    is_refused(",S,#\n,#,#\n,,E", "", DOUBTFUL);
    is_refused("'S '\n'# '\n'E '", "", DOUBTFUL);
    is_refused("#S \n## \n#E ", "", DOUBTFUL);
    is_refused("  S\n ##\n  E", "", DOUBTFUL);
    is_refused("S   # \n### # \n      \n##### \nE     ", "", DOUBTFUL);
    is_refused("     E#  #\n    # #   \n    S#    \n       #  ", "", DOUBTFUL);
    is_refused("S# \n #E\n\n", "", DOUBTFUL);
}

#[test]
fn an_end_with_no_mark_must_not_move_with_the_margin() {
    is_refused("    #\n  #  ", "", DOUBTFUL);
    is_refused("    #\n  #  ", "--start 0,0 --goal 0,1", DOUBTFUL);
}

#[test]
fn a_cell_is_one_character() {
    is_refused("#DIV/0!,0,1\nS,0,E", "", "line 1: \"#DIV/0!\" stands where");
    is_refused("S.\x1b", "", "the cell at 0,2 is the control character");
    is_refused("[[0,'ab'],[0,0]]", "", "line 1: \"ab\" stands where one cell should");
    is_refused("0 -1\n0 0", "", "line 1: \"-1\" stands where");
    is_refused("[\"S\\u2588\", \".E\"]", "", "line 1: a string has a backslash");
    is_refused("\u{fffd}\u{fffd}\nSE", "", "this is not UTF-8");
}

#[test]
fn there_is_one_whole_array() {
    is_refused("[[0,0],[0,0],[0,0", "", "line 1: expected an array of rows");
    is_refused("d = [(0,1),(1,0)]\nm = [[0,0],[1,0]]", "", "line 2: a second array");
}

#[test]
fn the_rows_are_one_block() {
    is_refused("S.\n\n.E", "", "line 2: this row is empty; remove it");
    is_refused("00\n00\n# hard\n01\n00", "", "line 3: this is not like the rows");
    is_refused("2\n00\n00\n\n01\n00", "", "line 4: this row is empty; remove it");
    is_refused("0,0\n,\n0,0", "", "line 2: this row is empty; remove it");
}

#[test]
fn a_line_beside_the_rows_must_not_look_like_one() {
    is_refused("S#E\n.#.\n...  <- corridor", "", "line 3: this may be a row");
    is_refused("top: 0 0 0\nS 1 E\n0 1 0", "", "line 1: this may be a row");
    is_refused("#####\n#S#E#\n#   # corridor\n#####", "", "line 3: a # before a word");
}

#[test]
fn no_route_rests_on_cells_that_the_text_lacks() {
    is_refused("##S#E##\n## # ##\n## # ##\n \n", "", DOUBTFUL);
    for margin in ["", "  "] {
        let text = format!("{margin}#######\n      #S #E #\n      #  #  #\n      #######");
        is_refused(&text, "", "line 1: this row may have lost its margin");
    }
    is_refused("S#E\n \n###", "", DOUBTFUL);
    is_refused("   \n## \n#", "", DOUBTFUL);
}

#[test]
fn rows_that_do_not_line_up_may_be_hexagons() {
    for text in [
        "# S # #\n # # # #\n# E # #",
        "   # # # #\n  # S #   #\n   # #   #\n  #   E # #",
        "# # # #\n# S # #\n # # # #\n# E # #",
        "# S . #\n # . # #\n# E . #",
        "'# S # #',\n' # # # #',\n'# E # #'",
        "['# S # # ', ' # # # #', '# E # # ']",
        "0 1 0\n 0 0 0\n1 1 0\n 0 0 0",
    ] {
        is_refused(text, "", "the rows do not line up");
    }
    assert_eq!(super::solved("S 1\n 0 1\n 0 E", ""), "S#/*#/*E");
}

#[test]
fn the_missing_end_of_a_short_row_is_wall() {
    assert_eq!(super::solved("S #\nE", ""), "S.#/E##");
    is_refused("S##\n#", "--goal 1,2", DOUBTFUL);
}

#[test]
fn cells_are_columns_on_the_screen() {
    is_refused("🧱🧱🧱\n🧱S 🧱\n🧱E 🧱", "", "'🧱' may be as wide as two spaces");
    is_refused("■■■■\n■S   ■\n■■■■\n■E   ■\n■■■■", "", "'■' may be as wide");
    is_refused("S   #   #\n    #   #\n#     # E", "", "every second column is blank");
    is_refused("# # #\nS   E", "", "every second column is blank");
    is_refused("    S\nE # #\n     ", "", "every second column is blank");
    is_refused("0 000\n0   0\n000 0", "", "cannot tell the walls");
    is_refused("|_  |\n|  _|", "", "its walls are _ and |");
}

#[test]
fn the_ends_must_be_on_the_ground() {
    is_refused("S.E", "--goal x", "the goal 'x' is not in the maze");
    is_refused("010\n000", "--start 0,1", "the start 0,1 is in a wall");
    is_refused(
        "010\n000",
        "--goal 0,3",
        "the goal 0,3 is outside the maze, whose last cell is 1,2",
    );
}
