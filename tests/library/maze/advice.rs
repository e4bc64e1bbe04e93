//! The promise: a maze is read rightly at once, or by one of the sets of options that are offered.

use hanoi_adj::puzzles::maze::{Cell, Maze, Place};
use proptest::prelude::*;
use proptest::sample::select;

use super::cell;
use super::reading::read;
use super::styles::layouts;
use crate::seeded;

/// How a text gives its ends.
#[derive(Clone, Copy, Debug)]
enum Ends {
    Marks(char, char),
    /// The start is a gap in the border, and the goal is marked.
    Exit(char),
    Gaps,
    /// A line in which the two places are `@`, counted from a number.
    Below(&'static str, usize),
}

const LEGENDS: &[[char; 2]] = &[['1', '0'], ['#', '.'], ['#', ' '], ['T', '.'], ['X', 'O']];
const ENDS: &[Ends] = &[
    Ends::Marks('S', 'E'),
    Ends::Marks('P', 'F'),
    Ends::Marks('3', '2'),
    Ends::Exit('F'),
    Ends::Exit('2'),
    Ends::Gaps,
    Ends::Below("@\n@", 0),
    Ends::Below("@\n@", 1),
    Ends::Below("@ @", 1),
    Ends::Below("start: (@), end: (@)", 0),
];
const TITLES: &[&str] = &["", "Type your maze:\n", "Level 2 (hard)\n\n"];
const FOOTERS: &[&str] = &["", "\nDone", "\nEnd of maze\n"];

fn picture(maze: &Maze) -> String {
    maze.breadth_first(None, None).map_or(String::new(), |search| search.picture())
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn the_answer_is_right_or_an_offer_makes_it_so(
        walls in (5..9_usize).prop_flat_map(|width| prop::collection::vec(prop::collection::vec(prop::bool::weighted(0.3), width), 4..8)),
        [wall, ground] in select(LEGENDS), ends in select(ENDS), title in select(TITLES), footer in select(FOOTERS),
    ) {
        let (bottom, right) = (walls.len() - 1, walls[0].len() - 1);
        let (start, goal) = (cell(2, 0), cell(bottom, 2));
        let written = |[wall, ground]: [char; 2], marks: [char; 2]| -> Vec<Vec<char>> {
            let symbol = |row, col| match cell(row, col) {
                here if here == start => marks[0],
                here if here == goal => marks[1],
                Cell { row: 1, col: 1 | 2 } => ground,
                _ if row % bottom == 0 || col % right == 0 || walls[row][col] => wall,
                _ => ground,
            };
            (0..=bottom).map(|row| (0..=right).map(|col| symbol(row, col)).collect()).collect()
        };
        let plain: Vec<String> = written(['1', '0'], ['0'; 2]).iter().map(String::from_iter).collect();
        let meant = picture(&Maze::parse_between(&plain.join("\n"), "", Some(Place::Cell(start)), Some(Place::Cell(goal))).unwrap().0);
        let (marks, below) = match ends {
            Ends::Marks(start, goal) => ([start, goal], String::new()),
            Ends::Exit(goal) => ([ground, goal], String::new()),
            Ends::Gaps => ([ground; 2], String::new()),
            Ends::Below(line, first) => {
                let places = [start, goal].map(|it| format!("{} {}", it.row + first, it.col + first));
                ([ground; 2], format!("\n{}", line.replacen('@', &places[0], 1).replacen('@', &places[1], 1)))
            }
        };
        for layout in layouts(&written([wall, ground], marks)) {
            let text = format!("{title}{layout}{below}{footer}");
            let messages = match read(&text, "") {
                Ok((maze, _)) if picture(&maze) == meant => continue,
                Ok((_, notes)) => notes.join(";"),
                Err(error) => error.to_string(),
            };
            let mut offers = messages.split(';').filter_map(|offer| Some(offer.split_once(", use ")?.1));
            let is_right = |options| read(&text, options).is_ok_and(|(maze, _)| picture(&maze) == meant);
            prop_assert!(offers.any(is_right), "{}\n{}", text, messages);
        }
    }
}
