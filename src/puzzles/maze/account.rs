//! The account of what the legend does not explain: unknown symbols, missing ends, and the lines outside
//! the grid. Each is an error or a note, whose advice is whole sets of options.

use super::ends::{self, Written};
use super::error::Fault;
use super::grid::Maze;
use super::legend::Legend;
use super::rectangle::{Outside, Rectangle, symbols};
use super::symbols::Given;
use super::wording::{self, MOST_NAMED, Offer, advice, wall_option};
use crate::quote::excerpt;

pub struct Account<'a> {
    pub rectangle: &'a Rectangle,
    pub legend: &'a Legend,
    pub maze: &'a Maze,
    pub given: Given<'a>,
}

impl Account<'_> {
    pub fn notes(&self) -> Result<Vec<String>, Fault> {
        let Self { rectangle, legend, given, maze } = *self;
        // A grid that marks both its ends needs no others.
        let is_marked = given.ends == [None; 2] && !legend.ends.contains(&None);
        let written = ends::written(if is_marked { &[] } else { &rectangle.outside }, maze);
        let countings = ends::countings(&written, maze, legend);
        let elsewhere = ends::at_marks_or_gaps(maze, legend);
        // Once the walls are named, other marks are things lying about.
        if !legend.unknown.is_empty() && (given.walls.is_empty() || rectangle.is_map) {
            return Err(self.unplaced(&countings, &elsewhere));
        }
        let others = passed_over(&rectangle.outside, &written.lines);
        let on_written = self.about_written(&written, &countings)?;
        let notes = [others, on_written, self.about_walls(), self.about_ends(&elsewhere)];
        Ok(notes.into_iter().flatten().collect())
    }

    /// The error for unknown symbols. Those that stand once may be ends, unless there are `countings`.
    fn unplaced(&self, countings: &[Offer], elsewhere: &[Offer]) -> Fault {
        let Self { rectangle, legend, .. } = *self;
        let (all, first) = (symbols(&legend.unknown), legend.unknown[0].first);
        let takes_marks = countings.is_empty() && !rectangle.is_map;
        let missing = legend.ends.iter().filter(|end| end.is_none() && takes_marks).count();
        let marks = symbols(legend.lone_marks.iter().take(missing));
        let unplaced = symbols(legend.unknown.iter().filter(|it| !marks.contains(&it.symbol)));
        let ends = if takes_marks { elsewhere } else { countings };
        let mut advice = advice(&wording::combined(self.walls_for(&unplaced), ends));
        let is_in_first_row = rectangle.find(|it| all.contains(&it)).all(|cell| cell.row == 0);
        if legend.assumes_one_is_wall && all.iter().all(char::is_ascii_digit) && is_in_first_row {
            advice += "; if the first row is a heading, remove it";
        }
        Fault::Unplaced { symbols: wording::list(&all), first, advice }
    }

    /// The ways to make the `unplaced` symbols wall or ground.
    fn walls_for(&self, unplaced: &[char]) -> Vec<Offer> {
        let Legend { walls, has_ground, .. } = self.legend;
        let offer = |symbols: &[char], meaning: &str, walls: &[char]| Offer {
            meaning: format!("{} as {meaning}", wording::list(symbols)),
            options: wall_option(walls),
        };
        let as_wall = |others: &[char]| offer(unplaced, "wall", &[others, unplaced].concat());
        match (*has_ground && unplaced.len() <= MOST_NAMED, !walls.is_empty()) {
            _ if unplaced.is_empty() => Vec::new(),
            _ if self.rectangle.is_map => {
                vec![as_wall(&self.given.walls.chars().collect::<Vec<_>>())]
            }
            (true, true) => vec![as_wall(walls), offer(unplaced, "ground", walls)],
            (true, false) => vec![as_wall(walls)],
            (false, true) => vec![offer(unplaced, "ground", walls)],
            (false, false) => unplaced.chunks(1).take(2).map(|it| offer(it, "wall", it)).collect(),
        }
    }

    fn about_written(&self, written: &Written, offers: &[Offer]) -> Result<Option<String>, Fault> {
        let Some(first) = written.lines.first() else { return Ok(None) };
        let (lines, mut advice) = (quoted(&written.lines), advice(offers));
        if offers.is_empty() {
            advice += "; give the ends with --start and --goal";
        }
        let is_open = |end: usize| written.ends[end].is_some() && self.legend.ends[end].is_none();
        if !first.numbers.is_empty() && self.given.ends == [None; 2] {
            Err(Fault::Numbers { lines, width: self.maze.width, advice })
        } else if is_open(0) || is_open(1) {
            Ok(Some(format!("ignored {lines}, which may give the ends{advice}")))
        } else {
            Ok(Some(format!("ignored {lines}")))
        }
    }

    fn about_walls(&self) -> Option<String> {
        let Legend { walls, ends, lone_marks, doubtful_ground, .. } = self.legend;
        // A lone mark is more likely an end, and is named with the ends.
        let as_ends = if ends.contains(&None) { symbols(lone_marks) } else { Vec::new() };
        let named = doubtful_ground.iter().take(MOST_NAMED).copied();
        let doubtful: Vec<char> = named.filter(|symbol| !as_ends.contains(symbol)).collect();
        let (list, option) =
            (wording::list(&doubtful), wall_option(&[&walls[..], &doubtful].concat()));
        (!doubtful.is_empty()).then(|| format!("took {list} as ground; for a wall, use {option}"))
    }

    fn about_ends(&self, elsewhere: &[Offer]) -> Option<String> {
        let Self { maze, legend, .. } = *self;
        let taken @ [start, goal] = maze.ends([None; 2]).ok()?.map(|index| maze.cell(index));
        let took = match legend.ends {
            [Some(_), Some(_)] => return None,
            [None, Some(_)] => format!("took {start} as the start"),
            [Some(_), None] => format!("took {goal} as the goal"),
            [None, None] => format!("took {start} as the start and {goal} as the goal"),
        };
        let gaps = ends::gaps(maze);
        if !legend.lone_marks.is_empty() || !gaps.iter().flatten().all(|gap| taken.contains(gap)) {
            return Some(took + &advice(elsewhere));
        }
        let has_walled_corners = maze.walls[0] && maze.walls[maze.walls.len() - 1];
        (legend.assumes_one_is_wall && has_walled_corners && gaps.is_none())
            .then(|| took + "; both corners are walls, so if 1 is the open way, use --wall 0")
    }
}

/// A note on the lines `outside` the grid, other than those that are `named` elsewhere.
fn passed_over(outside: &[Outside], named: &[&Outside]) -> Option<String> {
    let mut others = outside.iter().filter(|line| !line.is_declaration && !named.contains(line));
    Some(match (quoted(&[others.next()?]), others.count()) {
        (first, 0) => format!("ignored {first}"),
        (first, more) => format!("ignored {first}, and {more} more"),
    })
}

fn quoted(lines: &[&Outside]) -> String {
    let quotes = lines.iter().map(|Outside { line, text, .. }| {
        format!("line {line} (\"{}\")", excerpt(text.trim_start_matches([',', ' '])))
    });
    quotes.collect::<Vec<_>>().join(" and ")
}
