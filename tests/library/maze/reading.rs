use hanoi_adj::puzzles::maze::{Maze, MazeError, Place};

use super::cell;

/// Reads `text` with options as a message writes them.
pub fn read(text: &str, options: &str) -> Result<(Maze, Vec<String>), MazeError> {
    let value = |name: &str| {
        let mut words = options.split_whitespace().skip_while(|word| *word != name);
        words.nth(1).map(|word| word.trim_matches('\''))
    };
    let place = |name| {
        value(name).map(|value| match value.split_once(',') {
            Some((row, col)) => Place::Cell(cell(row.parse().unwrap(), col.parse().unwrap())),
            None => Place::Mark(value.parse().unwrap()),
        })
    };
    Maze::parse_between(text, value("--wall").unwrap_or(""), place("--start"), place("--goal"))
}

/// The picture of the depth-first route with `/` between its rows, or the error.
pub fn solved_with(text: &str, options: &str) -> String {
    let picture =
        read(text, options).and_then(|(maze, _)| Ok(maze.depth_first(None, None)?.picture()));
    picture.map_or_else(|error| error.to_string(), |picture| picture.trim_end().replace('\n', "/"))
}

fn solved(text: &str, walls: &str) -> String {
    solved_with(text, &format!("--wall {walls}"))
}

#[test]
fn every_way_to_write_a_maze_reads_the_same() {
    for (text, walls) in [
        ("001\n100", ""),
        ("\u{feff}\r\n0 0 1 \r\n1 0 0\r\n\r\n", ""),
        ("001\r100\r", ""),
        ("```\n001\n100\n```", ""),
        ("sep=;\n#Title 1\n# from 0,0 on\nmaze1\n0;0;1\n1;0;0", ""),
        ("Maze 1 (easy)\n,,\n0,0,1,\n1,0,0,\n,,", ""),
        ("\"0\";\"0\";\"1\"\n\"1\";\"0\";\"0\"", ""),
        ("0\t0\t1\n# row 1\n1\t0\t0", ""),
        ("S01\n10E", ""),
        ("M = [0 0 1; 1 0 0];", ""),
        ("[0, 0, 1]\n[1, 0, 0]", ""),
        ("['0', '0', '1'],\n['1', '0', '0']", ""),
        (
            "#define W 3\nint maze[2][3] = {\n  {0, 0, 1}, // 1\n  /* 0\n 1 */ {1,\n// half\n0, 0},\n};\nint n = 1;",
            "",
        ),
        ("int[][] maze = new int[][]{{0,0,1},{1,0,0}};", ""),
        ("int maze[2][3] = { 0,0,1,\n 1,0,0\n};", ""),
        ("maze = np.array([\n # top\n [0, 0, 1],  # 1\n [1, 0, 0]], dtype=int)", ""),
        ("maze = (('S','0','1'),('1','0','E'))", ""),
        ("char *maze[] = {\"001\", \"100\"};", ""),
        ("110\n011", "0"),
        ("2 3\n001\n100", ""),
        ("Maze\n3,2,\n\n0,0,1\n,,\n1,0,0", ""),
        ("2\n3\n0 0 1\n\n1 0 0", ""),
        ("2x3\nS.#\n#.G\nRoute: 3 steps", ""),
        ("0.0 0.0 1.0\n1.000e+00 0. 0.", ""),
        ("int m[2][3] = {0,0,1,1,0,0};", ""),
        ("int m[R][C] = {\n\n0,0,1,\n\n1,0,0,\n\n};", ""),
        ("maze = [\n0 0 1\n\n1 0 0\n]", ""),
        ("top = [0, 0, 1]\nend = [1, 0, 0]", ""),
        ("{\"name\": \"one\", \"maze\": [[\"S\", \" \", \"#\"], [\"#\", \" \", \"E\"]]}", ""),
        ("let m = vec![vec![0, 0, 1], vec![1, 0, 0]];", ""),
        ("[[S, ., #], [#, ., E]]", ""),
        ("maze = \"\"\"\nS.#\n#.E\n\"\"\"", ""),
        ("['S', ' ', '#']\n['#', ' ', 'E']", ""),
        ("S . #\n#  . E", ""),
        (",S,,#\n,#,,E", ""),
        ("S\t.\t#\t\n\t\t\t\n#\t.\tE\t", ""),
        ("S_W\nW_E", ""),
        ("S-%\n%-E", ""),
        ("S ┐\n└ E", ""),
        ("⬜⬜⬛\u{fe0f}\n⬛⬜⬜", ""),
        ("002\n100", "2"),
        ("00#\n/00", "#/"),
        ("S.#\n#*E", ""),
        ("#----\n0 0 1\n1 0 0", ""),
        ("# x\n0 0 1\n1 0 0", ""),
        ("// x\n0 0 1\n1 0 0", ""),
        ("/* x\ny */\n0 0 1\n1 0 0", ""),
        ("0 0 1\n# 1 1 1 1\n1 0 0", ""),
        ("\"S.#\",\n\"#.E\"", ""),
        ("S   .   #\n#   .   E", ""),
        ("start = [[0, 0]]\nm = [[0, 0, 1], [1, 0, 0]]", ""),
        ("m = [[0, 0, 1], [1, 0, 0]]\nstart = [[0, 0]]", ""),
        ("print(\"the maze\")\nm = [[0, 0, 1], [1, 0, 0]]", ""),
        ("m = (\"S.#\", \"#.E\")", ""),
        ("it's = [[0, 0, 1],\n[1, 0, 0]]", ""),
        ("My maze #1\n\n  a #  \n  # b  \n  ", ""),
        ("A #\n# B  ", ""),
        ("Po█\n%..", "%█"),
        ("type octile\nheight 2\nwidth 3\nmap\n.G@\nTS.\n", ""),
        ("Level one\nType octile\nWidth 3\nHeight 2\nMAP\n\n..O\nw..", ""),
        ("type octile\nheight 2\nwidth 3\nmap\n..S\n@..\n", "S"),
    ] {
        assert_eq!(solved(text, walls), "S*#/#*E", "{text}");
    }
}

#[test]
fn spaces_in_a_drawing_are_ground() {
    for (text, picture) in [
        ("S#E\n \n###", "S#E/***/###"),
        ("#S \n## \n#E ", "#S/##/#E"),
        ("S  \n## \nE  ", "S**/##*/E**"),
        (" #E\nS", ".#E/S**"),
    ] {
        assert_eq!(solved(text, ""), picture, "{text}");
    }
}

#[test]
fn stars_are_walls_only_if_they_stand_in_every_corner() {
    assert_eq!(solved("****\nS. E\n****", ""), "####/S**E/####");
    for open_corner in
        [".***\nS**E\n****", "***.\nS**E\n****", "****\nS**E\n.***", "****\nS**E\n***."]
    {
        assert!(!solved(open_corner, "").contains(['#', ':']), "{open_corner}");
    }
}

#[test]
fn a_fault_is_named_with_its_place() {
    let map = |rest: &str| format!("type octile\n{rest}");
    for (text, message) in [
        ("", "no maze found"),
        ("only words", "no maze found"),
        ("11", "the maze is all wall"),
        ("\r\n000\r\n00", "line 3: row 1 has 2 cells, but the rows must all have 3"),
        ("m = [\n[0,\n0],\n\n[0,0,0]]", "line 5: row 1 has 3 cells"),
        ("\n\n[[0,0],\n[0,0", "line 4: expected an array of rows"),
        ("m = [\r[0,0],\r[0,0,0]]", "line 3: row 1 has 3 cells"),
        ("m = [\r\n[0,0],\r\n[0,0,0]]", "line 3: row 1 has 3 cells"),
        ("[[0,,0],[0,,0]]", "line 1: a cell is empty"),
        ("[[0,''],[0,0]]", "line 1: row 1 has 2 cells"),
        ("[[0,'\\t'],[0,0]]", "line 1: a string has a backslash"),
        ("[[0,'ab'],[0,0]]", "line 1: \"ab\" stands where one cell should"),
        ("0 0.5\n0 0", "line 1: \"0.5\" stands where one cell should"),
        ("S%%\nWWE", "'%', 'W' (first at 0,1): not known"),
        ("[[0,0], x]", "line 1: expected an array of rows"),
        (
            "0?0\n000",
            "'?' (first at 0,1): not known as wall, ground, start or goal; for '?' as the goal, use --goal '?'; for '?' as the start, use --start '?'",
        ),
        ("0xyxy010\n00000000", "'x', 'y' (first at 0,1): not known"),
        ("inf,0,1\n0,0,0", "line 1: \"inf\" stands where one cell should"),
        ("#NUM!,0,1\n0,0,0", "line 1: \"#NUM!\" stands where one cell should"),
        ("#,0,1\n0,0,0", "'#' (first at 0,0): not known"),
        ("P..o\n####", "'P', 'o' (first at 0,0): not known"),
        ("SOO\n..#\nWWE", "'O', 'W' (first at 0,1): not known"),
        ("0 2 0\n0 0 0", "'2' (first at 0,1): not known"),
        (
            "S.B\n..B\n..E",
            "the goal is marked twice, at 0,2 and at 1,2; choose one, as with --goal 0,2, or for 'B' as wall, use --wall B",
        ),
        ("0 -1\n0 0", "line 1: \"-1\" stands where one cell should"),
        ("10 10\n0000", "line 1: the size is given as 10 by 10, but the grid is 1 by 4"),
        ("4 4\nS.\n.E", "line 1: the size is given as 4 by 4, but the grid is 2 by 2"),
        ("2 2\n[[0, 0, 0]]", "line 1: the size is given as 2 by 2"),
        ("int m[2][2] = {0,0,0};", "line 1: the size is given as 2 by 2"),
        ("int m[R][C] = {0,0,0,0};", "line 1: the array has no rows"),
        ("...\n#..\n0 0 1 2", "line 3 (\"0 0 1 2\"): not a row of 3 cells and not the size"),
        ("0 0 1\n0 1 0 0\n0 1 1 0", "line 1 (\"0 0 1\"): not a row of 4 cells"),
        ("// 0 0\n// 1 0", "every line is a comment"),
        ("# m = [[0, 0],\n#      [1, 0]]", "every line is a comment"),
        ("int main() {\n  go(1);\n}", "this is source code or prose"),
        (
            "1. the quick brown fox\n---\n2. jumps over a lazy dog\n---",
            "this is source code or prose",
        ),
        ("d = [(0,1),(1,0)]\nm = [[0,0],[1,0]]", "line 2: a second array"),
        ("A = [0 0; 0 0]\nB = [0 0; 0 0]", "line 2: a second array"),
        ("[\"S\\u2588\", \".E\"]", "line 1: a string has a backslash"),
        ("0,0;1,0\n0,0;0,0", "line 2: these may be numbers with decimal commas"),
        (" _ _\n|  _|\n|_ _|", "its walls are _ and |"),
        ("\u{fffd}PNG\r\n\u{1a}\n\0", "this is an image"),
        ("0\u{0}1\u{0}", "its encoding is not UTF-8"),
        ("\u{fffd}\u{fffd}\nSE", "its encoding is not UTF-8"),
        ("0,,0\n0,,0", "line 1: a cell is empty"),
        ("00\n\n00", "line 3: more follows after a blank line"),
        ("S.\n\n.E", "line 3: more follows after a blank line"),
        (
            "S%E",
            "'%' (first at 0,1): not known as wall, ground, start or goal; for '%' as wall, use --wall '%'",
        ),
        ("S.E\n.A.", "the start is marked twice, at 0,0 and at 1,1"),
        ("EB", "the goal is marked twice"),
        (&map("height 1\nwidth 0\nmap\n."), "line 1: expected the header"),
        (&map("height 1\nwidth 1\n.\n."), "line 1: expected the header"),
        (&map("height 2\nwidth 1\nmap\n."), "the header promises 2 rows, but there are 1"),
        (&map("height 1\nwidth 1\nmap\n.."), "line 5: row 0 has 2 cells"),
        (&map("height 10000\nwidth 10000\nmap"), "the header promises 10000 rows"),
        (
            &map("height 10001\nwidth 10000\nmap"),
            "the maze has more than the limit of 100000000 cells",
        ),
    ] {
        assert!(solved(text, "").starts_with(message), "{text}: {}", solved(text, ""));
    }
    assert!(solved("%\t%\n%%%", "%").starts_with("'\\t' (first at 0,1)"));
    assert!(solved("0,1,2\n0,0,1", "").ends_with("if the first row is a heading, remove it"));
    assert!(!solved("0,0,1\n0,2,2", "").contains("heading"));
    let maze = Maze::parse("010\n000", "").unwrap();
    let refusal = |start, goal| maze.depth_first(start, goal).unwrap_err().to_string();
    assert_eq!(refusal(Some(cell(0, 1)), None), "the start 0,1 is in a wall");
    assert_eq!(
        refusal(None, Some(cell(0, 3))),
        "the goal 0,3 is outside the maze, whose last cell is 1,2"
    );
    assert_eq!(
        refusal(Some(cell(2, 0)), None),
        "the start 2,0 is outside the maze, whose last cell is 1,2"
    );
    assert_eq!(maze.depth_first(Some(cell(1, 2)), None).unwrap().steps(), Some(0));
}

#[test]
fn a_row_is_never_taken_for_a_title_a_comment_or_a_size() {
    for (text, options, picture) in [
        ("S.xy.\n####.\nE....", "--wall #", "S****/####*/E****"),
        ("Sxyz\n###.\nE...", "--wall #", "S***/###*/E***"),
        ("S...\n###.\nExyz", "--wall #", "S***/###*/E***"),
        ("Level one\nOXO\nOXO\nOOO", "", "S#./*#./**E"),
        ("ccw\nwcc", "--wall w", "S*#/#*E"),
        ("#00\n000", "", "#S*/..E"),
        ("#M00#\n###0#\n#G00#", "--start M", "#S**#/###*#/#E**#"),
        ("# S 1 2 #\n# # # 3 #\n# E 1 1 #", "--wall #", "#S**#/###*#/#E**#"),
        ("000\n000\n0 0\n0 0 0 2", "--start 0,0 --goal 0,2", "S*E/..."),
        ("1 1\n0 0", "", "##/SE"),
        ("10\n10", "", "#S/#E"),
        ("2 2\n0 0", "--wall 2", "##/SE"),
        ("111 1\n1   1\n1 111", "--wall 1", "###S#/#***#/#E###"),
        ("1 4\nOXXO", "", "S##E"),
        ("10\n11\nDone", "", "#S/##"),
        ("1\n2 3\n001\n100", "", "S*#/#*E"),
        ("2 4\n1 1 2 4\n0 0 0 1\n1 1 0 0", "--start 0,0", "S**#/##*E"),
        ("2 4 0 0 1 3\n...#\n##..", "--start 0,0", "S**#/##*E"),
        ("3\nS.E\n###\n###", "", "S*E/###/###"),
        (
            &format!("10\nS........E{}", "\n##########".repeat(9)),
            "",
            &format!("S********E{}", "/##########".repeat(9)),
        ),
    ] {
        assert_eq!(solved_with(text, options), picture, "{text}");
    }
}

#[test]
fn either_digit_may_draw_the_walls_with_spaces_for_ground() {
    for (text, picture) in [
        ("11111\n  1 1\n1    \n11111", "#####/S*#.#/#***E/#####"),
        ("1 111\n1   1\n111 1", "#S###/#***#/###E#"),
        ("3 5\n1 111\n1   1\n111 1", "#S###/#***#/###E#"),
        ("m = [\"1 111\", \"1   1\", \"111 1\"]", "#S###/#***#/###E#"),
    ] {
        assert_eq!(solved(text, "1"), picture, "{text}");
        assert_eq!(solved(&text.replace('1', "0"), "0"), picture, "{text}");
        assert!(solved(text, "").contains("--wall 1"), "{text}");
    }
    for side in [10, 11] {
        let (wall, ground) = ("1".repeat(side), " ".repeat(side - 2));
        let text =
            format!("{side} {side}\n{wall}\n{}{wall}", format!("1{ground}1\n").repeat(side - 2));
        assert_eq!(read(&text, "--wall 1").unwrap().0.size(), (side, side));
    }
}

#[test]
fn marks_are_the_ends() {
    for (text, options, picture) in [
        ("#SG.#", "", "#SE.#"),
        ("#SG.#", "--wall #", "#SE.#"),
        ("SGE", "--wall #", "S*E"),
        ("%. P%", "--start P --goal .", "#E*S#"),
        ("1 3 0 2", "--start 3 --goal 2", "#S*E"),
        ("1 3 0 2", "--start 0,1 --goal 0,3", "#S*E"),
        ("S.E", "--start E --goal S", "E*S"),
        ("S.X#", "--goal X", "S*E#"),
    ] {
        assert_eq!(solved_with(text, options), picture, "{text}");
    }
    assert!(solved_with("S.E", "--goal x").starts_with("the goal 'x' is not in the maze"));
    assert!(solved_with("S..", "--goal .").starts_with("the goal is marked twice"));
}

#[test]
fn the_first_options_that_an_error_offers_solve_the_file() {
    for (text, picture) in [
        ("#.k.q#", "#.S*E#"),
        ("%. P%", "#E*S#"),
        ("1 3 0 2", "#S*E"),
        ("S.%\n..E", "S*#/.*E"),
        ("S.T\nT.E", "S*#/#*E"),
        ("P.T\nT.Q", "S*#/#*E"),
        ("S.X\n#.E", "S*#/#*E"),
        ("TTT\nccc", "###/S*E"),
        ("S.E.E", "S*E.."),
        ("002\n200", "S*#/#*E"),
    ] {
        let error = read(text, "").unwrap_err().to_string();
        let options = error[error.find("--").unwrap()..]
            .split(';')
            .next()
            .unwrap()
            .split(", or")
            .next()
            .unwrap();
        assert_eq!(solved_with(text, options), picture, "{error}");
    }
}

#[test]
fn an_error_offers_only_the_options_that_make_sense() {
    for (text, advice) in [
        ("S.T\nT.E", "goal; for 'T' as wall, use --wall T"),
        ("TTT\nccc", "goal; for 'T' as wall, use --wall T; for 'c' as wall, use --wall c"),
        (
            "2 2\nT.\nT.\n1 2\n2 2",
            "goal; for 'T' as wall, and counting from 1, use --wall T --start 0,1 --goal 1,1",
        ),
        (
            "...\n...\n1 1\n1 2",
            "ends; for counting from 0, use --start 1,1 --goal 1,2; for counting from 1, use --start 0,0 --goal 0,1",
        ),
        (
            "....\n....\n3 0 0 1",
            "ends; for counting from 0, column first, use --start 0,3 --goal 1,0",
        ),
        (
            "1 1 0\n0 1 1\n0 0\n1 2",
            "ends; for counting from 0, with 1 as ground, use --start 0,0 --goal 1,2 --wall 0",
        ),
        ("...\n...\n7 7", "ends; give the ends with --start and --goal"),
        (
            "#.#\n#.#\n#F#",
            "goal; for 'F' as the start and the gap at 0,1 as the goal, use --start F --goal 0,1; for the gap at 0,1 as the start and 'F' as the goal, use --start 0,1 --goal F",
        ),
        ("type octile\nheight 1\nwidth 2\nmap\n.k", "goal; for 'k' as wall, use --wall k"),
        ("1 1 4\n0 1 4\n0 0\n1 1", "for '4' as ground, use --wall 1"),
        ("S.TT\nUU.E", "goal; for 'T', 'U' as wall, use --wall TU"),
        ("S.TT\n#..E", "as wall, use --wall '#T'; for 'T' as ground, use --wall '#'"),
    ] {
        let error = read(text, "").unwrap_err().to_string();
        assert!(error.ends_with(advice), "{text}: {error}");
    }
}

#[test]
fn what_was_assumed_is_noted() {
    for (text, options, note) in [
        (
            "#.k.q#",
            "--wall #",
            "(the last open cell); for 'k' as the start and 'q' as the goal, use --start k --goal q --wall '#'",
        ),
        ("11111\n10001\n10001\n10101", "", "use --start 3,1 --goal 3,3"),
        ("solve(m)\nend\nm = [[0, 0], [0, 0]]", "", "ignored line 1 (\"solve(m)\"), and 1 more"),
        (
            "#S .  ##",
            "",
            "0,5 as the goal (the last open cell); for '.' as the goal, use --goal '.'",
        ),
        ("100\n100\n111", "", "since both corners are 1, use --wall 0"),
        ("1111\n1000\n0001\n1111", "", "use --start 1,3 --goal 2,0"),
        ("S.X\nX.E", "--wall #", "for 'X' as wall, use --wall X"),
        ("S.*\n*.E", "", "for '*' as wall"),
        ("Level one\n00", "", "ignored line 1 (\"Level one\")"),
        ("Type your maze:\n00", "", "ignored line 1"),
        ("S.#.\n....\nDone", "--wall #", "ignored line 3"),
        ("S..\n...\nEnd", "--wall #", "ignored line 3"),
        ("m = [[0, 0], [0, 0]], entrance = [0,1]", "", "use --start 0,1"),
        (
            "{\"maze\": [[0, 0], [0, 0]],\n\"start\": [\n1,\n0\n],\n\"end\": [0, 1]}",
            "",
            "use --start 1,0 --goal 0,1",
        ),
        ("...\n...\nstart = bottom left\ngoal = top right", "", "use --start 1,0 --goal 0,2"),
        ("...\n...\nstart = [1, 0]", "--start 1,0", "ignored line 3 (\"start = [1, 0]\")"),
        ("...\n...\n0 0\n1 1", "--start 0,0", "use --start 0,0 --goal 1,1"),
        ("S..\n..E\n0 0", "", "ignored line 3"),
        ("S..\n#\n..E", "", "line 2 is short"),
        ("0,0\n,\n0,0", "", "an empty row at line 2"),
        ("# # #\nS   E", "", "took the empty columns as gaps"),
        ("m = [[0, 0], [0, 0]]\nsolve(m)", "", "ignored line 2"),
    ] {
        let notes = read(text, options).unwrap().1.concat();
        assert!(notes.contains(note), "{text}: {notes}");
    }
    for clean in [
        "1111\n1001\n1111",
        "00\n10",
        "2 2\nS#\n.E",
        "S . .\n# # E",
        "m = [[0, 0],\n[0, 0]]",
        "m =\n[[0, 0],\n[0, 0]] as int",
        "2 2\n\n[[0, 0], [0, 0]]",
        "10\n00",
        "00\n01",
    ] {
        assert_eq!(read(clean, "").unwrap().1, [""; 0], "{clean}");
    }
}
