//! The account of what the legend does not explain: unknown symbols, missing ends, and the lines outside
//! the grid. Each is an error or a note, whose advice is whole sets of options.

use super::cell::Cell;
use super::ends::{self, Written};
use super::error::Fault;
use super::grid::Maze;
use super::legend::Legend;
use super::rectangle::{Outside, Rectangle, symbols};
use super::symbols::{ENDS, Given};
use super::wording::{self, MOST_NAMED, Offer, wall_option};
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
        let others = about_ignored(&rectangle.outside, &written.lines);
        let on_written = self.about_written(&written, &countings)?;
        let notes = [others, on_written, self.about_the_legend(&elsewhere)];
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
        let mut advice = self.advice(wording::combined(self.walls_for(&unplaced), ends));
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
        let (lines, mut advice) = (quoted(&written.lines), self.advice(offers.to_vec()));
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

    /// The whole reading, unless it is plain and nothing suggests another.
    fn about_the_legend(&self, elsewhere: &[Offer]) -> Option<String> {
        let ends = self.maze.ends([None; 2]).ok()?.map(|index| self.maze.cell(index));
        let offers = [self.other_walls(), self.other_ends(ends, elsewhere)].concat();
        if self.legend.is_plain() && offers.is_empty() {
            return None;
        }
        let [walls, ground] = [&self.legend.walls, &self.legend.ground].map(|symbols| {
            if symbols.is_empty() { "nothing".into() } else { wording::list(symbols) }
        });
        let [start, goal] =
            [0, 1].map(|end| format!("{} as the {} ({})", ends[end], ENDS[end], self.origin(end)));
        Some(format!(
            "took {walls} as wall, {ground} as ground, {start} and {goal}{}",
            self.advice(offers)
        ))
    }

    /// Where the start or the goal came from.
    fn origin(&self, end: usize) -> String {
        match (self.given.ends[end], self.legend.marks[end]) {
            (Some(_), _) => format!("from --{}", ENDS[end]),
            (None, Some(mark)) => format!("marked {mark:?}"),
            (None, None) => format!("the {} open cell", ["first", "last"][end]),
        }
    }

    fn other_walls(&self) -> Vec<Offer> {
        let Legend { walls, ends, lone_marks, doubtful_ground, .. } = self.legend;
        // A lone mark is more likely an end, and is offered with the ends.
        let as_ends = if ends.contains(&None) { symbols(lone_marks) } else { Vec::new() };
        let named = doubtful_ground.iter().take(MOST_NAMED).copied();
        let doubtful: Vec<char> = named.filter(|symbol| !as_ends.contains(symbol)).collect();
        if doubtful.is_empty() {
            return Vec::new();
        }
        let meaning = format!("{} as wall", wording::list(&doubtful));
        vec![Offer { meaning, options: wall_option(&[&walls[..], &doubtful].concat()) }]
    }

    /// The ends that may be meant in place of those that were `taken`.
    fn other_ends(&self, taken: [Cell; 2], elsewhere: &[Offer]) -> Vec<Offer> {
        let Self { maze, legend, .. } = *self;
        if !legend.ends.contains(&None) {
            return Vec::new();
        }
        let gaps = ends::gaps(maze);
        if !legend.lone_marks.is_empty() || !gaps.iter().flatten().all(|gap| taken.contains(gap)) {
            return elsewhere.to_vec();
        }
        let has_walled_corners = maze.walls[0] && maze.walls[maze.walls.len() - 1];
        if legend.assumes_one_is_wall && has_walled_corners && gaps.is_none() {
            let meaning = "1 as ground, since both corners are 1".into();
            return vec![Offer { meaning, options: wall_option(&['0']) }];
        }
        Vec::new()
    }

    fn advice(&self, offers: Vec<Offer>) -> String {
        let whole = offers.into_iter().map(|offer| self.given.completing(offer));
        whole
            .flat_map(|offer| ["; for ".into(), offer.meaning, ", use ".into(), offer.options])
            .collect()
    }
}

/// A note on the lines `outside` the grid, other than those that are `named` elsewhere.
fn about_ignored(outside: &[Outside], named: &[&Outside]) -> Option<String> {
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
