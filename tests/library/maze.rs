use hanoi_adj::puzzles::maze::{Cell, Maze};
use proptest::prelude::*;

use crate::seeded;

fn cell(row: usize, col: usize) -> Cell {
    Cell { row, col }
}

/// The picture of the depth-first route with `/` between its rows, or the error.
fn solved(text: &str, walls: &str) -> String {
    let picture =
        Maze::parse(text, walls).and_then(|maze| Ok(maze.depth_first(None, None)?.picture()));
    picture.map_or_else(|error| error.to_string(), |picture| picture.trim_end().replace('\n', "/"))
}

#[test]
fn the_textbook_traps_are_avoided() {
    for (text, goal, picture, trail) in [
        ("000/000/000", None, "S**/..*/..E/", "222/002/002/"),
        (
            "11111/10001/10111/10001/11111",
            None,
            "#####/#S..#/#*###/#**E#/#####/",
            "11111/12221/12111/12221/11111/",
        ),
        ("00000", Some(cell(0, 2)), "S*E../", "22200/"),
        (
            "11111/10101/10001/11111",
            Some(cell(1, 3)),
            "#####/#S#E#/#***#/#####/",
            "11111/12121/12221/11111/",
        ),
        ("00", Some(cell(0, 0)), "S./", "20/"),
        ("010/100", None, "S#./#.E/", "210/100/"),
    ] {
        let maze = Maze::parse(text, "").unwrap();
        let search = maze.depth_first(None, goal).unwrap();
        assert_eq!(
            [search.picture(), search.trail()].map(|grid| grid.replace('\n', "/")),
            [picture, trail]
        );
    }
}

#[test]
fn depth_first_tries_up_right_down_left_and_breadth_first_is_shortest() {
    let maze = Maze::parse("...\nES.\n...", "").unwrap();
    let [deep, broad] =
        [Maze::depth_first, Maze::breadth_first].map(|find| find(&maze, None, None).unwrap());
    assert_eq!((deep.steps(), deep.picture().as_str()), (Some(7), ".**\nES*\n***\n"));
    assert_eq!((broad.steps(), broad.trail().as_str()), (Some(1), "020\n222\n020\n"));
    assert_eq!(broad.ends(), [cell(1, 1), cell(1, 0)]);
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
        ("002\n100", "2"),
        ("00#\n/00", "#/"),
        ("S.#\n#*E", ""),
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
fn a_fault_is_named_with_its_place() {
    let map = |rest: &str| format!("type octile\n{rest}");
    for (text, message) in [
        ("", "no maze found"),
        ("only words", "no maze found"),
        ("11", "the maze is all wall"),
        ("\r\n000\r\n00", "line 3: row 1 has 2 cells, but the rows must all have 3"),
        ("m = [\n[0,\n0],\n\n[0,0,0]]", "line 5: row 1 has 3 cells"),
        ("\n\n[[0,0],\n[0,0", "line 4: expected an array of rows"),
        ("[[0,0], x]", "line 1: expected an array of rows"),
        ("0x0\n000", "line 1: 'x' at cell 0,1 is not a wall"),
        ("0xyxy010\n00000000", "line 1: 'x' at cell 0,1 is not a wall"),
        ("inf,0,1\n0,0,0", "line 1: 'i' at cell 0,0 is not a wall"),
        ("#NUM!,0,1\n0,0,0", "line 1: '#' at cell 0,0 is not a wall"),
        ("P..o\n####", "line 1: 'P' at cell 0,0 is not a wall"),
        ("#xy#\n#SE#", "line 1: 'x' at cell 0,1 is not a wall"),
        ("0xx0\n0000", "line 1: 'x' at cell 0,1 is not a wall"),
        ("00\nthe end", "line 2: 't' at cell 1,0 is not a wall"),
        ("0 2\n0 0", "line 1: '2' at cell 0,1 is not a wall"),
        ("10 10\n0000", "line 1: cells are packed in one place"),
        ("0,,0\n0,,0", "line 1: a cell is empty"),
        ("00\n\n00", "line 3: more follows after a blank line"),
        ("S.\n\n.E", "line 3: more follows after a blank line"),
        (
            "S%E",
            "line 1: '%' at cell 0,1 is not a wall, ground or a marker; if it is a wall, name it with --wall",
        ),
        ("S.E\n.A.", "line 2: the start is marked twice, at 0,0 and at 1,1"),
        ("EB", "line 1: the goal is marked twice"),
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
    assert!(solved("%\t%", "%").starts_with("line 1: '\\t' at cell 0,1"));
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

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn every_route_is_a_walk_and_the_searches_agree(
        rows in (1..8_usize).prop_flat_map(|width| {
            prop::collection::vec(prop::collection::vec(prop::bool::weighted(0.3), width), 1..8)
        }),
        ends: [prop::sample::Index; 2],
    ) {
        let cells = (0..rows.len()).flat_map(|row| (0..rows[0].len()).map(move |col| cell(row, col)));
        let ground: Vec<_> = cells.filter(|cell| !rows[cell.row][cell.col]).collect();
        prop_assume!(!ground.is_empty());
        let [start, goal] = ends.map(|index| *index.get(&ground));
        let digits = |row: &Vec<bool>| row.iter().map(|&wall| if wall { '1' } else { '0' }).collect::<String>();
        let maze = Maze::parse(&rows.iter().map(digits).collect::<Vec<_>>().join("\n"), "").unwrap();
        let [deep, broad] = [Maze::depth_first, Maze::breadth_first].map(|find| find(&maze, Some(start), Some(goal)).unwrap());
        prop_assert_eq!(deep.steps().is_some(), broad.steps().is_some());
        prop_assert!(broad.steps() <= deep.steps());
        for search in [deep, broad].iter().filter(|search| search.steps().is_some()) {
            let route: Vec<_> = search.route().collect();
            prop_assert_eq!((route[0], route[search.steps().unwrap()]), (start, goal));
            prop_assert!(route.iter().all(|cell| ground.contains(cell)));
            prop_assert!(route.windows(2).all(|step| step[0].row.abs_diff(step[1].row) + step[0].col.abs_diff(step[1].col) == 1));
        }
    }
}
