//! Where else the start and the goal may be: at numbers or words beside the grid, at lone marks, or at
//! gaps in the border.

use super::cell::Cell;
use super::grid::Maze;
use super::legend::Legend;
use super::rectangle::Outside;
use super::symbols::ENDS;
use super::wording::{self, Offer};

/// The words that name the start, and the goal.
const NAMES: [&str; 2] = [
    "start entrance entry source src begin origin",
    "goal end exit target destination dest finish",
];

/// A row and a column as they are written, for the start and for the goal.
pub type Written = [Option<[usize; 2]>; 2];

/// The ends in lines of numbers alone: the start, and then the goal.
pub fn in_numbers(outside: &[Outside]) -> Written {
    let numbers: Vec<usize> =
        outside.iter().flat_map(|line| line.numbers.clone()).take(4).collect();
    [0, 2].map(|at| numbers.get(at..at + 2).map(|pair| [pair[0], pair[1]]))
}

/// The ends that `text` names, as in `entrance = [0,1]` or `start = bottom left`. A corner counts from 0.
pub fn in_words(text: &str, maze: &Maze) -> Written {
    let text = text.to_lowercase();
    let words: Vec<&str> =
        text.split(|it: char| !it.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    let (rows, cols) = maze.size();
    let place = |word: &&str| match *word {
        "top" | "upper" | "left" => Some(0),
        "bottom" | "lower" => Some(rows - 1),
        "right" => Some(cols - 1),
        number => number.parse().ok(),
    };
    NAMES.map(|names| {
        let mut named =
            (0..words.len()).filter(|&at| names.split(' ').any(|name| name == words[at]));
        // "Start is at row 2, column 3" has six words after its name.
        named.find_map(|at| {
            words[at + 1..]
                .iter()
                .take(6)
                .filter_map(place)
                .take(2)
                .collect::<Vec<_>>()
                .try_into()
                .ok()
        })
    })
}

/// The `written` ends, in each way of counting that fits the maze.
pub fn countings(written: Written, maze: &Maze, legend: &Legend) -> Vec<Offer> {
    let offers = |is_turned: bool| -> Vec<Offer> {
        let ways = [0, 1]
            .into_iter()
            .filter_map(|first| counting(written, first, is_turned, maze, legend));
        ways.collect()
    };
    Some(offers(false)).filter(|offers| !offers.is_empty()).unwrap_or_else(|| offers(true))
}

fn counting(
    written: Written,
    first: usize,
    is_turned: bool,
    maze: &Maze,
    legend: &Legend,
) -> Option<Offer> {
    let (mut options, mut walls) = (Vec::new(), Vec::new());
    for (end, mut pair) in
        ENDS.into_iter().zip(written).filter_map(|(end, pair)| Some((end, pair?)))
    {
        pair.rotate_left(is_turned.into());
        let cell = Cell { row: pair[0].checked_sub(first)?, col: pair[1].checked_sub(first)? };
        walls.push(maze.walls[maze.index_of(cell)?]);
        options.push(format!("--{end} {cell}"));
    }
    let mut meaning =
        format!("counting from {first}{}", if is_turned { ", column first" } else { "" });
    if legend.assumes_one_is_wall && !walls.contains(&false) {
        meaning += ", with 1 as the way";
        options.push("--wall 0".into());
    } else if walls.contains(&true) {
        return None;
    }
    Some(Offer { meaning, options: options.join(" ") })
}

/// The ways to put the missing ends at lone marks and, when those run out, at gaps in the border.
pub fn at_marks_or_gaps(maze: &Maze, legend: &Legend) -> Vec<Offer> {
    let missing: Vec<&str> =
        ENDS.into_iter().zip(legend.ends).filter(|end| end.1.is_none()).map(|end| end.0).collect();
    let marks = legend.lone_marks.iter().take(missing.len());
    let mut places: Vec<_> =
        marks.map(|it| (wording::list(&[it.symbol]), wording::quoted(&[it.symbol]))).collect();
    if places.len() < missing.len() {
        let is_free = |gap: &Cell| {
            !legend.ends.contains(&Some(*gap))
                && legend.lone_marks.iter().all(|it| it.first != *gap)
        };
        places.extend(
            gaps(maze)
                .into_iter()
                .flatten()
                .filter(is_free)
                .map(|gap| (format!("the gap at {gap}"), gap.to_string())),
        );
    }
    let offer = |ends: &[&str], places: &[&(String, String)]| {
        let parts = ends.iter().zip(places).map(|(end, (name, value))| {
            (format!("{name} as the {end}"), format!("--{end} {value}"))
        });
        let (meanings, options): (Vec<_>, Vec<_>) = parts.unzip();
        Offer { meaning: meanings.join(" and "), options: options.join(" ") }
    };
    match (&missing[..], &places[..]) {
        ([_, _], [first, second, ..]) => {
            vec![offer(&missing, &[first, second]), offer(&missing, &[second, first])]
        }
        _ => missing
            .iter()
            .rev()
            .flat_map(|end| places.iter().map(|place| offer(&[end], &[place])))
            .collect(),
    }
}

/// The gaps in the wall around the maze, if it has one: its corners, and all but two cells.
pub fn gaps(maze: &Maze) -> Option<Vec<Cell>> {
    let (rows, cols) = maze.size();
    let (bottom, right) = (rows - 1, cols - 1);
    let border = (0..rows).flat_map(|row| {
        let stride = if row == 0 || row == bottom { 1 } else { right.max(1) };
        (0..cols).step_by(stride).map(move |col| Cell { row, col })
    });
    let gaps: Vec<Cell> = border.filter(|&cell| !maze.is_wall(cell)).take(3).collect();
    let is_corner = |gap: &Cell| [0, bottom].contains(&gap.row) && [0, right].contains(&gap.col);
    (rows > 2 && cols > 2 && gaps.len() <= 2 && !gaps.iter().any(is_corner)).then_some(gaps)
}
