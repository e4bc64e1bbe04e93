//! The ways to write a maze.

use super::{read, solved};

/// Asserts that `text` is the maze whose rows are `S.#` and `#.E`.
#[track_caller]
fn is_the_small_maze(text: &str, options: &str) {
    is_solved_as(text, options, "S*#/#*E");
}

#[track_caller]
fn is_solved_as(text: &str, options: &str, picture: &str) {
    assert_eq!(solved(text, options), picture);
}

#[test]
fn digits_may_have_any_separator_and_line_end() {
    is_the_small_maze("001\n100", "");
    is_the_small_maze("\r\n0 0 1 \r\n1 0 0\r\n\r\n", "");
    is_the_small_maze("001\r100\r", "");
    is_the_small_maze("001/100", "");
    is_the_small_maze("\"0\";\"0\";\"1\"\n\"1\";\"0\";\"0\"", "");
    is_the_small_maze("# rows\n0\t0\t1\n1\t0\t0", "");
    is_the_small_maze("0.0 0.0 1.0\n1.000e+00 0. 0.", "");
}

#[test]
fn titles_and_rules_are_no_rows() {
    is_the_small_maze("```\n001\n100\n```", "");
    is_the_small_maze("sep=;\n#Title\nmaze1\n0;0;1\n1;0;0", "");
    is_the_small_maze("Maze 1 (easy)\n,,\n0,0,1,\n1,0,0,\n,,", "");
    is_the_small_maze("print(\"it's\", \"a maze\")\nm = [[0, 0, 1], [1, 0, 0]]", "");
    is_the_small_maze("Level\n-----\n001\n100", "");
    is_the_small_maze("Level\n---\n001\n100\n+-+", "");
    is_the_small_maze("0 0 1\n1 0 0\n____________________", "");
    is_the_small_maze("S.#\n#..\nDone", "");
}

#[test]
fn other_symbols_may_be_named_as_walls() {
    is_the_small_maze("110\n011", "--wall 0");
    is_the_small_maze("002\n100", "--wall 2");
    is_the_small_maze("00#\n/00", "--wall #/");
    is_the_small_maze("2 3\n332\n233", "--wall 2");
    is_the_small_maze("1,1,2\n2,1,1", "--wall 2");
    is_the_small_maze("7 7 5\n5 7 7", "--wall 5");
    is_the_small_maze("ccw\nwcc", "--wall w");
}

#[test]
fn a_size_and_ends_may_stand_beside_the_grid() {
    is_the_small_maze("2 3\n001\n100", "");
    is_the_small_maze("Maze\n3,2,\n\n0,0,1\n1,0,0", "");
    is_the_small_maze("2\n3\n0 0 1\n1 0 0", "");
    is_the_small_maze("2x3\nS.#\n#.G\nRoute: 3 steps", "");
    is_the_small_maze("2 3\n0 0 1\n1 0 0\n1 1\n2 3", "--start 0,0 --goal 1,2");
    is_the_small_maze("2 3\n0 0\n1 2\n..#\n#..", "--start 0,0 --goal 1,2");
}

#[test]
fn comments_are_ignored() {
    is_the_small_maze("// x\n/* a\nb */\n0 0 1 // top\n1 0 0", "");
    is_the_small_maze("#----\n0 0 1\n1 0 0", "");
    is_the_small_maze("S.# # the top\n#.E", "");
}

#[test]
fn an_array_may_be_in_any_language() {
    is_the_small_maze("M = [0 0 1; 1 0 0];", "");
    is_the_small_maze("[0, 0, 1]\n[1, 0, 0]", "");
    is_the_small_maze("['0', '0', '1'],\n['1', '0', '0']", "");
    is_the_small_maze(
        "#define W 3\nint maze[2][W] = {\n  {0, 0, 1}, // top\n  /* a\n b */ {1,\n// half\n0, 0},\n};",
        "--start 0,0 --goal 1,2",
    );
    is_the_small_maze("int[][] maze = new int[][]{{0,0,1},{1,0,0}};", "");
    is_the_small_maze("int m[2][3] = {0,0,1,1,0,0};", "");
    is_the_small_maze("int m[R][C] = {\n\n0,0,1,\n\n1,0,0,\n\n};", "");
    is_the_small_maze("m = np.array([\n # top\n [0, 0, 1],\n [1, 0, 0]], dtype=int)", "");
    is_the_small_maze("maze = (('S','.','#'),('#','.','E'))", "");
    is_the_small_maze("char *maze[] = {\"001\", \"100\"};", "");
    is_the_small_maze("m = (\"S.#\", \"#.E\")", "");
    is_the_small_maze(
        "{\"name\": \"one\", \"maze\": [[\"S\", \" \", \"#\"], [\"#\", \" \", \"E\"]]}",
        "",
    );
    is_the_small_maze("[[S, ., #], [#, ., E]]", "");
    is_the_small_maze("let m = vec![vec![0, 0, 1], vec![1, 0, 0]];", "");
    is_the_small_maze("char m[2][4] = {\"S.#\", \"#.E\"};", "");
    is_the_small_maze("String[] m = new String[] {\n \"S #\",\n \"# E\"\n};", "");
}

#[test]
fn an_empty_cell_of_a_spreadsheet_is_ground() {
    is_the_small_maze(",S,,#\n,#,,E", "");
    is_the_small_maze("S\t.\t#\t\n#\t.\tE\t\n\t\t\t", "");
    is_the_small_maze("S,,1\n1,,E", "--wall 1");
    is_the_small_maze(";;1\n1;;", "--wall 1");
}

#[test]
fn a_drawing_may_have_any_usual_symbols() {
    is_the_small_maze("maze = \"\"\"\nS.#\n#.E\n\"\"\"", "");
    is_the_small_maze("\"S.#\",\n\"#.E\"", "");
    is_the_small_maze("S . #\n#  . E", "");
    is_the_small_maze("My maze\n\n  a #  \n  # b  \n", "");
    is_the_small_maze("S_W\nW_E", "");
    is_the_small_maze("S-%\n%-E", "");
    is_the_small_maze("S ┐\n└ E", "");
    is_the_small_maze("S.*\n*.E", "");
    is_the_small_maze("S*#\n#*E", "");
    is_the_small_maze("⬜⬜⬛\u{fe0f}\n⬛⬜⬜", "");
    is_the_small_maze("⬜ ⬜ ⬛\n⬛ ⬜ ⬜", "");
}

#[test]
fn a_map_has_its_own_symbols() {
    is_the_small_maze("type octile\nheight 2\nwidth 3\nmap\n..S\n@..\n", "--wall S");
    is_the_small_maze("type octile\nheight 2\nwidth 3\nmap\n.G@\nTS.\n", "");
}

#[test]
fn no_row_is_dropped() {
    is_solved_as("S,#,E\n,,\n", "", "S#E/***");
    is_solved_as("S#E\n # \n   \n", "", "S#E/*#*/***");
    is_solved_as("S.xy.\n####.\nE....", "--wall #", "S****/####*/E****");
    is_solved_as("S...#\n###.#\nEfun#", "--wall #", "S***#/###*#/E***#");
    is_solved_as("S...\n###.\nEfun", "--wall #", "S***/###*/E***");
    is_solved_as("111 1\n1   1\n1 111", "--wall 1", "###S#/#***#/#E###");
    is_solved_as("3\nS.E\n###\n###", "", "S*E/###/###");
    is_solved_as("2 4\n0 0 0 1\n1 1 0 0\n1 1 2 4", "--start 0,0 --goal 1,3", "S**#/##*E");
    is_solved_as("[[0, 0, 0]]", "", "S*E");
    is_solved_as("S,,,\n1,,1,\n,,,1\n,1,,E", "--wall 1", "S*../#*#./.**#/.#*E");
}

#[test]
fn only_margins_and_spacing_are_dropped() {
    is_solved_as("# # #\nS   E\n# # #", "", "###/S*E/###");
    is_solved_as(",#,#,#,\n,S,,E,\n,#,#,#,", "", "###/S*E/###");
    is_solved_as("■■■■■\n■S■E■\n■   ■", "", "#####/#S#E#/#***#");
}

#[test]
fn what_lies_outside_a_border_is_no_part_of_the_maze() {
    is_solved_as("\n  #S#E#\n  # # #\n  #   #\n  #####\n\n", "", "#S#E#/#*#*#/#***#/#####");
    is_solved_as(",,,,\n#,S,#,E,#\n#,,#,,#\n#,#,#,#,#", "", "#S#E#/#.#.#/#####");
    let wide_openings = "\n  +  +--+\n  |     |\n  +--+  +\n\n";
    is_solved_as(wide_openings, "--start 0,2 --goal 1,2", "#.S####/#.E...#/####..#");
}

#[test]
fn a_short_row_may_make_a_gap_in_the_border() {
    is_solved_as(
        "██████\n██  ██\n██  \n██████",
        "--start 1,2 --goal 2,5",
        "######/##S*##/##.**E/######",
    );
    is_solved_as("#####\nS\n#####", "--goal 1,4", "#####/S***E/#####");
    is_solved_as("###\nSE#\n###\n ", "", "###/SE#/###");
}

#[test]
fn the_ends_are_marks_or_gaps_or_corners() {
    is_solved_as("#SG.#", "", "#SE.#");
    is_solved_as("%.  P%", "--start P --goal .", "#E**S#");
    is_solved_as("S.E", "--start E --goal S", "E*S");
    is_solved_as("1 3 0 2", "--start 0,1 --goal 0,3", "#S*E");
    is_solved_as("###\n...\n###", "", "###/S*E/###");
    is_solved_as("###\n..S\n###", "", "###/E*S/###");
    is_solved_as("+ +-+\n|   |\n+-+ +", "", "#S###/#***#/###E#");
    is_solved_as("000/000/000", "", "S**/..*/..E");
    is_solved_as("010\n010\n010", "", "S#./.#./.#E");
    is_solved_as("11111\n10001\n10111\n10001\n11111", "", "#####/#S..#/#*###/#**E#/#####");
    is_solved_as("00000", "--goal 0,2", "S*E..");
}

#[test]
fn a_size_may_have_four_digits() {
    let grid = ("0".repeat(1000) + "\n").repeat(1000);
    for size in ["1000", "1000 1000"] {
        assert_eq!(read(&format!("{size}\n{grid}"), "").unwrap().size(), (1000, 1000));
    }
}
