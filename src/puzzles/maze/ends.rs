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

/// "Start is at row 2, column 3" has this many words after its name.
const MOST_WORDS: usize = 6;

/// A row and a column, for the start and for the goal.
type Pairs = [Option<[usize; 2]>; 2];

/// The ends that are written beside the grid.
#[derive(Default)]
pub struct Written<'a> {
    pub ends: Pairs,
    pub lines: Vec<&'a Outside>,
}

/// Lines of numbers alone give the start, and then the goal. Failing that, words may name them.
pub fn written<'a>(outside: &'a [Outside], maze: &Maze) -> Written<'a> {
    let lines: Vec<_> = outside.iter().filter(|line| !line.numbers.is_empty()).take(4).collect();
    let numbers: Vec<usize> = lines.iter().flat_map(|line| line.numbers.clone()).collect();
    if numbers.len() > 1 {
        return Written { ends: [0, 2].map(|at| numbers.get(at..)?.first_chunk().copied()), lines };
    }
    let mut written = Written::default();
    for (at, line) in outside.iter().enumerate() {
        // A pretty printer puts each number on a line of its own.
        let next = outside[at + 1..].iter().take(2).map(|next| &next.text);
        let numbers = next.take_while(|next| next.starts_with(|it: char| it.is_ascii_digit()));
        let text = numbers.fold(line.text.to_lowercase(), |text, next| text + " " + next);
        let ends = [0, 1].map(|end| written.ends[end].or(in_words(&text, NAMES[end], maze)));
        written.lines.extend((ends != written.ends).then_some(line));
        written.ends = ends;
    }
    written
}

/// The place after one of `names`, as in `entrance = [0,1]` or `start = bottom left`.
fn in_words(text: &str, names: &str, maze: &Maze) -> Option<[usize; 2]> {
    let words = text.split(|it: char| !it.is_alphanumeric()).filter(|word| !word.is_empty());
    let (words, (rows, cols)) = (words.collect::<Vec<_>>(), maze.size());
    let place = |word: &&str| match *word {
        "top" | "upper" | "left" => Some(0),
        "bottom" | "lower" => Some(rows - 1),
        "right" => Some(cols - 1),
        number => number.parse().ok(),
    };
    (0..words.len()).filter(|&at| names.split(' ').any(|name| name == words[at])).find_map(|at| {
        let mut places = words[at + 1..].iter().take(MOST_WORDS).filter_map(place);
        Some([places.next()?, places.next()?])
    })
}

/// The `written` ends, in each way of counting that fits the maze. Only if none does are they x and y.
pub fn countings(written: &Written, maze: &Maze, legend: &Legend) -> Vec<Offer> {
    let offers = |ends, order| [0, 1].map(|first| counting(ends, first, order, maze, legend));
    let turned = written.ends.map(|end| end.map(|[x, y]| [y, x]));
    let both = [offers(written.ends, ""), offers(turned, ", column first")];
    let fitting = both.into_iter().find(|offers| offers.iter().any(Option::is_some));
    fitting.into_iter().flatten().flatten().collect()
}

fn counting(ends: Pairs, first: usize, order: &str, maze: &Maze, legend: &Legend) -> Option<Offer> {
    let (mut options, mut walls) = (Vec::new(), Vec::new());
    for (end, [row, col]) in ENDS.into_iter().zip(ends).filter_map(|(end, at)| Some((end, at?))) {
        let cell = Cell { row: row.checked_sub(first)?, col: col.checked_sub(first)? };
        walls.push(maze.walls[maze.index_of(cell)?]);
        options.push(format!("--{end} {cell}"));
    }
    let (meaning, options) = (format!("counting from {first}{order}"), options.join(" "));
    match (walls.contains(&false), walls.contains(&true)) {
        (true, false) => Some(Offer { meaning, options }),
        (false, true) if legend.assumes_one_is_wall && legend.unknown.is_empty() => {
            Some(Offer { meaning: meaning + ", with 1 as ground", options: options + " --wall 0" })
        }
        _ => None,
    }
}

/// The ways to put the missing ends at lone marks and, when those run out, at gaps in the border.
pub fn at_marks_or_gaps(maze: &Maze, Legend { ends, lone_marks, .. }: &Legend) -> Vec<Offer> {
    let missing: Vec<_> = (0..2).filter(|&end| ends[end].is_none()).map(|end| ENDS[end]).collect();
    let marks = lone_marks.iter().take(missing.len()).map(|mark| [mark.symbol]);
    let mut places: Vec<_> = marks.map(|it| (wording::list(&it), wording::quoted(&it))).collect();
    if places.len() < missing.len() {
        let gaps = gaps(maze).into_iter().flatten().filter(|&gap| !ends.contains(&Some(gap)));
        let gaps = gaps.filter(|&gap| lone_marks.iter().all(|mark| mark.first != gap));
        places.extend(gaps.map(|gap| (format!("the gap at {gap}"), gap.to_string())));
    }
    let offer = |end: &str, (name, value): &(String, String)| Offer {
        meaning: format!("{name} as the {end}"),
        options: format!("--{end} {value}"),
    };
    if let ([start, goal], [one, other, ..]) = (&missing[..], &places[..]) {
        let both = |[from, to]: [_; 2]| offer(start, from).and(" and ", &offer(goal, to));
        return vec![both([one, other]), both([other, one])];
    }
    missing.iter().rev().flat_map(|end| places.iter().map(|place| offer(end, place))).collect()
}

/// The gaps in the wall around the maze, if it has one: its corners, and all but two cells.
pub fn gaps(maze: &Maze) -> Option<Vec<Cell>> {
    let size @ (rows, cols) = maze.size();
    if rows <= 2 || cols <= 2 {
        return None;
    }
    let border = (0..rows).flat_map(|row| {
        let stride = if row == 0 || row == rows - 1 { 1 } else { cols - 1 };
        (0..cols).step_by(stride).map(move |col| Cell { row, col })
    });
    let gaps: Vec<Cell> = border.filter(|&cell| !maze.is_wall(cell)).take(3).collect();
    (gaps.len() <= 2 && !gaps.iter().any(|gap| gap.is_corner(size))).then_some(gaps)
}
