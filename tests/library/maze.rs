use hanoi_adj::puzzles::maze::{Cell, Maze, Options, Order, Place};
use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::seeded;

/// Reads `text` with options as a message writes them.
fn read(text: &str, options: &str) -> Result<Maze, String> {
    let value = |name: &str| {
        let mut words = options.split_whitespace().skip_while(|word| *word != name);
        let quote = if cfg!(windows) { '"' } else { '\'' };
        words.nth(1).map(|word| word.trim_matches(quote))
    };
    let place = |value: &str| match value.split_once(',') {
        Some((row, col)) => {
            Place::Cell(Cell { row: row.parse().unwrap(), col: col.parse().unwrap() })
        }
        None => Place::Mark(value.parse().unwrap()),
    };
    let ends = ["--start", "--goal"].map(|name| value(name).map(place));
    let options = Options { walls: value("--wall").unwrap_or("").into(), ends };
    Maze::parse(text, &options).map_err(|error| error.to_string())
}

/// The picture of the depth-first route with `/` between its rows, or the error.
fn solved(text: &str, options: &str) -> String {
    match read(text, options) {
        Ok(maze) => maze.search(Order::DepthFirst).finish().picture().trim_end().replace('\n', "/"),
        Err(error) => error,
    }
}

fn offers(error: &str) -> Vec<&str> {
    error.lines().skip(1).map(|offer| offer.rsplit_once(", use ").unwrap().1).collect()
}

fn assert_all(wrong: impl Iterator<Item = Option<String>>) {
    let wrong: Vec<String> = wrong.flatten().collect();
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[rustfmt::skip]
const ONE_MAZE: &[(&str, &str)] = &[
    ("001\n100", ""), ("\r\n0 0 1 \r\n1 0 0\r\n\r\n", ""), ("001\r100\r", ""), ("001/100", ""), ("```\n001\n100\n```", ""),
    ("sep=;\n#Title\nmaze1\n0;0;1\n1;0;0", ""), ("Maze 1 (easy)\n,,\n0,0,1,\n1,0,0,\n,,", ""),
    ("\"0\";\"0\";\"1\"\n\"1\";\"0\";\"0\"", ""), ("# rows\n0\t0\t1\n1\t0\t0", ""), ("0.0 0.0 1.0\n1.000e+00 0. 0.", ""),
    ("110\n011", "--wall 0"), ("002\n100", "--wall 2"), ("00#\n/00", "--wall #/"),
    ("2 3\n001\n100", ""), ("Maze\n3,2,\n\n0,0,1\n1,0,0", ""), ("2\n3\n0 0 1\n1 0 0", ""), ("2x3\nS.#\n#.G\nRoute: 3 steps", ""),
    ("2 3\n0 0 1\n1 0 0\n1 1\n2 3", "--start 0,0 --goal 1,2"), ("2 3\n0 0\n1 2\n..#\n#..", "--start 0,0 --goal 1,2"),
    ("// x\n/* a\nb */\n0 0 1 // top\n1 0 0", ""), ("#----\n0 0 1\n1 0 0", ""), ("S.# # the top\n#.E", ""),
    ("M = [0 0 1; 1 0 0];", ""), ("[0, 0, 1]\n[1, 0, 0]", ""), ("['0', '0', '1'],\n['1', '0', '0']", ""),
    ("#define W 3\nint maze[2][W] = {\n  {0, 0, 1}, // top\n  /* a\n b */ {1,\n// half\n0, 0},\n};", "--start 0,0 --goal 1,2"),
    ("int[][] maze = new int[][]{{0,0,1},{1,0,0}};", ""), ("int m[2][3] = {0,0,1,1,0,0};", ""),
    ("int m[R][C] = {\n\n0,0,1,\n\n1,0,0,\n\n};", ""), ("m = np.array([\n # top\n [0, 0, 1],\n [1, 0, 0]], dtype=int)", ""),
    ("maze = (('S','.','#'),('#','.','E'))", ""), ("char *maze[] = {\"001\", \"100\"};", ""), ("m = (\"S.#\", \"#.E\")", ""),
    ("{\"name\": \"one\", \"maze\": [[\"S\", \" \", \"#\"], [\"#\", \" \", \"E\"]]}", ""), ("[[S, ., #], [#, ., E]]", ""),
    ("let m = vec![vec![0, 0, 1], vec![1, 0, 0]];", ""), ("print(\"it's\", \"a maze\")\nm = [[0, 0, 1], [1, 0, 0]]", ""),
    ("maze = \"\"\"\nS.#\n#.E\n\"\"\"", ""), ("\"S.#\",\n\"#.E\"", ""), ("S . #\n#  . E", ""), (",S,,#\n,#,,E", ""),
    ("S\t.\t#\t\n#\t.\tE\t\n\t\t\t", ""), ("My maze\n\n  a #  \n  # b  \n", ""), ("S_W\nW_E", ""), ("S-%\n%-E", ""), ("S ┐\n└ E", ""),
    ("S.*\n*.E", ""), ("S*#\n#*E", ""), ("⬜⬜⬛\u{fe0f}\n⬛⬜⬜", ""), ("S.#\n#..\nDone", ""), ("ccw\nwcc", "--wall w"),
    ("String[] m = new String[] {\n \"S #\",\n \"# E\"\n};", ""), ("char m[2][4] = {\"S.#\", \"#.E\"};", ""), ("⬜ ⬜ ⬛\n⬛ ⬜ ⬜", ""),
    ("7 7 5\n5 7 7", "--wall 5"), ("2 3\n332\n233", "--wall 2"), ("1,1,2\n2,1,1", "--wall 2"),
    ("type octile\nheight 2\nwidth 3\nmap\n.G@\nTS.\n", ""), ("type octile\nheight 2\nwidth 3\nmap\n..S\n@..\n", "--wall S"),
];

#[test]
fn every_way_to_write_a_maze_reads_the_same() {
    assert_all(ONE_MAZE.iter().map(|(text, options)| {
        let found = solved(text, options);
        (found != "S*#/#*E").then(|| format!("{text:?}: {found}"))
    }));
}

#[rustfmt::skip]
const ROWS_AND_ENDS: &[(&str, &str, &str)] = &[
    // No row is dropped, and only spaces fill a short one.
    ("S,#,E\n,,\n", "", "S#E/***"), ("S#E\n # \n   \n", "", "S#E/*#*/***"), ("S#E\n \n###", "", "S#E/***/###"),
    ("S  \n## \nE  ", "", "S**/##*/E**"), ("  S\n ##\n  E", "", "**S/*##/**E"), ("#S \n## \n#E ", "", "#S/##/#E"),
    ("S.xy.\n####.\nE....", "--wall #", "S****/####*/E****"), ("S...#\n###.#\nEfun#", "--wall #", "S***#/###*#/E***#"),
    ("S...\n###.\nEfun", "--wall #", "S***/###*/E***"),
    ("111 1\n1   1\n1 111", "--wall 1", "###S#/#***#/#E###"), ("3\nS.E\n###\n###", "", "S*E/###/###"),
    ("2 4\n0 0 0 1\n1 1 0 0\n1 1 2 4", "--start 0,0 --goal 1,3", "S**#/##*E"), ("[[0, 0, 0]]", "", "S*E"),
    ("# # #\nS   E", "", "###/S*E"), (",#,#,#,\n,S,,E,\n,#,#,#,", "", "###/S*E/###"),
    ("■■■■■\n■S■E■\n■   ■", "", "#####/#S#E#/#***#"), ("██████\n██  ██\n██  \n██████", "--start 1,2 --goal 2,5", "######/##S*##/##.**E/######"),
    // Marks, gaps and corners.
    ("#SG.#", "", "#SE.#"), ("%.  P%", "--start P --goal .", "#E**S#"), ("S.E", "--start E --goal S", "E*S"),
    ("1 3 0 2", "--start 0,1 --goal 0,3", "#S*E"), ("###\n...\n###", "", "###/S*E/###"), ("###\n..S\n###", "", "###/E*S/###"),
    ("+ +-+\n|   |\n+-+ +", "", "#S###/#***#/###E#"), ("000/000/000", "", "S**/..*/..E"), ("010\n010\n010", "", "S#./.#./.#E"),
    ("11111\n10001\n10111\n10001\n11111", "", "#####/#S..#/#*###/#**E#/#####"), ("00000", "--goal 0,2", "S*E.."),
];

#[test]
fn the_rows_and_the_ends_are_those_of_the_text() {
    assert_all(ROWS_AND_ENDS.iter().map(|(text, options, picture)| {
        let found = solved(text, options);
        (found != *picture).then(|| format!("{text:?}: {found}"))
    }));
}

/// A text with two readings, and what the first offer makes of it.
#[rustfmt::skip]
const QUESTIONS: &[(&str, &str)] = &[
    ("0 0 0\n0 1 0\n0 0 1", "S../*#./*E#"), ("#####\n#.S..\n#####", "#####/#.S*E/#####"), ("## ##\n#   #\n  #  \n#####", "##S##/#.**#/..#*E/#####"),
    ("#.k.q#", "#.S*E#"), ("%.  P%", "#E**S#"), ("1 3 0 2", "#E*S"), ("S*.\n.*T", "S#./.#E"), ("S.E#E", "S*E#."), ("S*E", "S#E"),
    ("S.TT\nTT.E", "S.##/##.E"), ("S.XX\n##.E", "S.##/##.E"), ("TTT\nccc", "###/S*E"), ("111 1\n1   1\n1 111", "###S#/#***#/#E###"),
    ("S 1 0\n0 1 0\n0 1 E", "S*#/#*#/#*E"), ("00000\n0S1E0\n00000", "#####/#S*E#/#####"), ("100\n100\n111", "S##/*##/**E"),
    ("00000\n11110\n00010\n01111\n00000", "#####/S***#/###*#/#..*E/#####"), ("// 1 is a path, 0 is a wall\nS 0 E\n1 1 1", "S#E/***"),
    ("// from (1,0) to (1,2)\n...\n.#.", "***/S#E"), ("{\"grid\": [[0,0,0],[0,0,0]], \"from\": [1,2], \"to\": [1,0]}", ".**/E*S"),
    ("2 4\n....\n###.\n1 2\n2 4", ".S**/###E"), ("...\n...\nthe exit is at the top", "S**/..E"),
    ("// 0 is a wall\nS 1 1\n0 0 E", "S**/##E"), ("#####\n#S*E#\n#...#", "#####/#S*E#/#...#"), ("00000\n01010\n01010\n01010\n00000", "#####/#S#.#/#.#.#/#.#E#/#####"),
    ("S-|\n|-E", "S##/##E"),
];

#[test]
fn a_text_with_two_readings_is_refused_with_options_that_work() {
    assert_all(QUESTIONS.iter().map(|(text, picture)| {
        let error = solved(text, "");
        let pictures: Vec<String> =
            offers(&error).iter().map(|options| solved(text, options)).collect();
        let all_work = pictures.len() <= 2 && pictures.iter().all(|picture| !picture.contains(' '));
        (!all_work || pictures.first().is_none_or(|first| first != picture))
            .then(|| format!("{text:?}: {error} {pictures:?}"))
    }));
}

#[rustfmt::skip]
const FAULTS: &[(&str, &str, &str)] = &[
    ("", "", "no maze found"), ("only words", "", "no maze found"), ("// 0 0\n// 1 0", "", "no maze found"),
    ("\r\n000\r\n00\r\n000", "", "line 3: row 1 has 2 cells, but the rows must all have 3"), ("S..\n#\n..E", "", "line 2: row 1 has 1 cell"),
    ("00000\n00000\n0000", "--start 0,0 --goal 0,1", "line 3: row 2 has 4 cells"), ("[[0,0],[0,0,0]]", "", "line 1: row 1 has 3 cells"),
    ("S 0 0 0\n0 0 0 E\n1 1 1", "", "line 3: row 2 has 3 cells"), ("5\nS.\n.E", "", "the size is given as 5 by 5"),
    ("Title,,\n,,\nS,#,E\n,,", "", "line 2: this blank row may be ground"), ("#DIV/0!,0,1\nS,0,E", "", "line 1: \"#DIV/0!\" stands where"),
    ("S,\n#,\nE,", "", "the last column is empty"), (",S,#\n,#,#\n,,E", "", "the first column is empty"),
    ("'S '\n'# '\n'E '", "", "the last column is empty"),
    ("S.\x1b", "", "the cell at 0,2 is the control character"),
    ("[[0,0],[0,0],[0,0", "", "line 1: expected an array of rows"), ("[[0,'ab'],[0,0]]", "", "line 1: \"ab\" stands where one cell should"),
    ("0 -1\n0 0", "", "line 1: \"-1\" stands where"), ("[\"S\\u2588\", \".E\"]", "", "line 1: a string has a backslash"),
    ("4 4\nS.\n.E", "", "the size is given as 4 by 4, but the grid is 2 by 2"), ("int m[2][2] = {0,0,0};", "", "line 1: the size is given as 2 by 2"),
    ("d = [(0,1),(1,0)]\nm = [[0,0],[1,0]]", "", "line 2: a second array"), ("S.\n\n.E", "", "line 2: this is not like the rows"),
    ("00\n00\n# hard\n01\n00", "", "line 3: this is not like the rows"), ("2\n00\n00\n\n01\n00", "", "line 4: this is not like the rows"),
    ("0,0\n,\n0,0", "", "line 2: this is not like the rows"), ("2\n00\n00\n01\n00", "", "the size is given as 2 by 2, but the grid is 4 by 2"),
    ("S#E\n.#.\n...  <- corridor", "", "line 3: this may be a row"), ("top: 0 0 0\nS 1 E\n0 1 0", "", "line 1: this may be a row"),
    ("#####\n#S#E#\n#   # corridor\n#####", "", "line 3: a # before a word"), ("int m[4][4] = {{0,0},{1,0}};", "", "line 1: the size is given as 4 by 4"),
    ("🧱🧱🧱\n🧱S 🧱\n🧱E 🧱", "", "'🧱' may be as wide as two spaces"), ("■■■■\n■S   ■\n■■■■\n■E   ■\n■■■■", "", "'■' may be as wide"),
    ("S   #   #\n    #   #\n#     # E", "", "every second column is blank"), ("0 000\n0   0\n000 0", "", "cannot tell the walls"),
    ("|_  |\n|  _|", "", "its walls are _ and |"), ("\u{fffd}\u{fffd}\nSE", "", "this is not UTF-8"),
    ("type octile\nheight 2\nwidth 1\nmap\n.", "", "the header gives the size as 2 by 1"), ("S.E", "--goal x", "the goal 'x' is not in the maze"),
    ("010\n000", "--start 0,1", "the start 0,1 is in a wall"), ("010\n000", "--goal 0,3", "the goal 0,3 is outside the maze, whose last cell is 1,2"),
];

#[test]
fn a_fault_is_named_with_its_place() {
    assert_all(FAULTS.iter().map(|(text, options, message)| {
        let found = solved(text, options);
        (!found.starts_with(message)).then(|| format!("{text:?}: {found}"))
    }));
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
fn a_size_may_have_four_digits() {
    let grid = ("0".repeat(1000) + "\n").repeat(1000);
    for size in ["1000", "1000 1000"] {
        assert_eq!(read(&format!("{size}\n{grid}"), "").unwrap().size(), (1000, 1000));
    }
}

#[test]
fn depth_first_tries_up_right_down_left_and_breadth_first_is_shortest() {
    let maze = read("...\nES.\n...", "").unwrap();
    let [deep, broad] =
        [Order::DepthFirst, Order::BreadthFirst].map(|order| maze.search(order).finish());
    assert_eq!((deep.steps(), deep.picture().as_str()), (Some(7), ".**\nES*\n***\n"));
    assert_eq!((broad.steps(), broad.picture().as_str()), (Some(1), "...\nES.\n...\n"));
}

fn grids() -> impl Strategy<Value = Vec<Vec<bool>>> {
    use prop::collection::vec;
    (2..8_usize).prop_flat_map(|width| vec(vec(prop::bool::weighted(0.3), width), 2..8))
}

/// The wall, the ground, what is between the cells, and what is around a row.
#[rustfmt::skip]
const STYLES: &[[&str; 5]] = &[
    ["1", "0", "", "", "\n"], ["1", "0", " ", "  ", " \r\n"], ["1", "0", ",", "", "\n"], ["#", ".", "", "", "\n"],
    ["#", ".", " ", "", "\n"], ["1", "0", ", ", "[", "],\n"], ["'#'", "' '", ",", "{", "},"], ["#", ".", "\t", "", "\n"],
];

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn a_grid_is_read_whole_and_every_route_is_a_walk(rows in grids(), style in select(STYLES), ends: [Index; 2]) {
        let cells: Vec<Cell> = (0..rows.len()).flat_map(|row| (0..rows[0].len()).map(move |col| Cell { row, col })).collect();
        let ground: Vec<Cell> = cells.iter().copied().filter(|cell| !rows[cell.row][cell.col]).collect();
        prop_assume!(ground.len() > 1);
        let ([start, goal], [wall, open, between, before, after]) = (ends.map(|index| *index.get(&ground)), style);
        let spell = |row: &Vec<bool>| row.iter().map(|&is_wall| if is_wall { wall } else { open }).collect::<Vec<_>>().join(between);
        let text: String = rows.iter().flat_map(|row| [before.into(), spell(row), after.into()]).collect();
        let maze = read(&text, &format!("--start {start} --goal {goal}")).unwrap();
        prop_assert_eq!(maze.size(), (rows.len(), rows[0].len()));
        prop_assert!(cells.iter().all(|&cell| maze.is_wall(cell) == rows[cell.row][cell.col]));

        let [deep, broad] = [Order::DepthFirst, Order::BreadthFirst].map(|order| maze.search(order).finish());
        prop_assert_eq!(deep.steps().is_some(), broad.steps().is_some());
        prop_assert!(broad.steps() <= deep.steps());
        for search in [deep, broad].iter().filter(|search| search.steps().is_some()) {
            let route: Vec<_> = search.route().collect();
            prop_assert_eq!((route[0], route[search.steps().unwrap()]), (start, goal));
            prop_assert!(route.iter().all(|cell| ground.contains(cell)));
            prop_assert!(route.windows(2).all(|step| step[0].row.abs_diff(step[1].row) + step[0].col.abs_diff(step[1].col) == 1));
        }
    }

    #[test]
    fn any_text_is_read_or_refused_and_its_offers_work(text in "([01 #.SE,;\"/*x3é\n\r\\[\\](){}=-]|\n|00|##){0,30}") {
        if let Err(error) = read(&text, "") {
            // This test cannot take such symbols out of a message.
            for options in offers(&error).into_iter().filter(|options| !options.contains('\\') && !options.contains("\"\"")) {
                prop_assert!(read(&text, options).is_ok(), "{}", error);
            }
        }
    }
}
