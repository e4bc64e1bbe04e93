//! The account of what the legend does not explain: unknown symbols, missing ends, and the lines outside
//! the grid. Each is an error or a note, whose advice is whole sets of options.

use super::ends;
use super::error::Fault;
use super::grid::Maze;
use super::legend::Legend;
use super::rectangle::{Outside, Rectangle, symbols};
use super::symbols::Given;
use super::wording::{self, MOST_NAMED, Offer, advice};
use crate::quote::excerpt;

pub struct Account<'a> {
    pub rectangle: &'a Rectangle,
    pub legend: &'a Legend,
    pub maze: &'a Maze,
    pub given: Given<'a>,
}

impl Account<'_> {
    pub fn notes(&self) -> Result<Vec<String>, Fault> {
        let Self { rectangle, legend, given, .. } = *self;
        let (written, lines) = self.written_ends();
        let countings =
            if lines.is_empty() { Vec::new() } else { ends::countings(written, self.maze, legend) };
        let elsewhere = ends::at_marks_or_gaps(self.maze, legend);
        // Once the walls are named, other marks are things lying about.
        if !legend.unknown.is_empty() && (given.walls.is_empty() || rectangle.is_map) {
            return Err(self.unplaced(&countings, &elsewhere));
        }
        let mut notes: Vec<String> = passed_over(&rectangle.outside, &lines).into_iter().collect();
        let (quoted, advice_on_them) = (
            quoted(&lines),
            if countings.is_empty() {
                "; give the ends with --start and --goal".into()
            } else {
                advice(&countings)
            },
        );
        if lines.iter().any(|line| !line.numbers.is_empty()) && given.ends == [None; 2] {
            return Err(Fault::Numbers(format!(
                "{quoted}: neither a row nor the size, but perhaps the ends{advice_on_them}"
            )));
        } else if !lines.is_empty() && self.leaves_open(written) {
            notes.push(format!("passed over {quoted}, which may give the ends{advice_on_them}"));
        } else if !lines.is_empty() {
            notes.push(format!("passed over {quoted}"));
        }
        notes.extend(self.about_walls());
        notes.extend(self.about_ends(&elsewhere));
        Ok(notes)
    }

    /// The ends that are written beside the grid, unless it has its own, and the lines that give them.
    fn written_ends(&self) -> (ends::Written, Vec<&Outside>) {
        let outside = &self.rectangle.outside;
        let mut written = ends::in_numbers(outside);
        if self.given.ends == [None; 2] && !self.legend.ends.contains(&None) {
            return ([None; 2], Vec::new());
        } else if written[0].is_some() {
            return (
                written,
                outside.iter().filter(|line| !line.numbers.is_empty()).take(4).collect(),
            );
        }
        let mut lines = Vec::new();
        for (at, line) in outside.iter().enumerate() {
            // A pretty printer puts each number on a line of its own.
            let numbers = outside[at + 1..]
                .iter()
                .take(2)
                .take_while(|next| next.text.starts_with(|it: char| it.is_ascii_digit()));
            let text = numbers.fold(line.text.clone(), |text, next| text + " " + &next.text);
            let stated = ends::in_words(&text, self.maze);
            let before = written;
            written = [0, 1].map(|end| written[end].or(stated[end]));
            lines.extend((written != before).then_some(line));
        }
        (written, lines)
    }

    /// Whether an end that is `written` has been neither marked nor given.
    fn leaves_open(&self, written: ends::Written) -> bool {
        written
            .iter()
            .zip(self.legend.ends)
            .any(|(written, end)| written.is_some() && end.is_none())
    }

    /// The error for unknown symbols. Those that stand once may be ends, unless there are `countings`.
    fn unplaced(&self, countings: &[Offer], elsewhere: &[Offer]) -> Fault {
        let Self { rectangle, legend, .. } = *self;
        let (all, missing) =
            (symbols(&legend.unknown), legend.ends.iter().filter(|end| end.is_none()).count());
        let takes_marks = countings.is_empty() && !rectangle.is_map;
        let marks = symbols(legend.lone_marks.iter().take(if takes_marks { missing } else { 0 }));
        let unplaced: Vec<char> =
            all.iter().copied().filter(|symbol| !marks.contains(symbol)).collect();
        let ends = if takes_marks { elsewhere } else { countings };
        let mut advice = advice(&wording::combined(self.walls_for(&unplaced), ends));
        let is_in_first_row =
            rectangle.find(|symbol| all.contains(&symbol)).all(|cell| cell.row == 0);
        if legend.assumes_one_is_wall && all.iter().all(char::is_ascii_digit) && is_in_first_row {
            advice += "; if the first row is a heading, remove it";
        }
        Fault::Unplaced {
            symbols: format!("{} (first at {})", wording::list(&all), legend.unknown[0].first),
            advice,
        }
    }

    /// The ways to make the `unplaced` symbols wall or ground.
    fn walls_for(&self, unplaced: &[char]) -> Vec<Offer> {
        let Legend { walls, has_ground, .. } = self.legend;
        let offer = |symbols: &[char], meaning: &str, walls: &[char]| Offer {
            meaning: format!("{} as {meaning}", wording::list(symbols)),
            options: wording::option("wall", walls),
        };
        let mut offers = Vec::new();
        if unplaced.is_empty() {
            return offers;
        } else if self.rectangle.is_map {
            return vec![offer(
                unplaced,
                "wall",
                &self.given.walls.chars().chain(unplaced.iter().copied()).collect::<Vec<_>>(),
            )];
        } else if *has_ground && unplaced.len() <= MOST_NAMED {
            offers.push(offer(unplaced, "wall", &[walls, unplaced].concat()));
        }
        if !walls.is_empty() {
            offers.push(offer(unplaced, "ground", walls));
        } else if offers.is_empty() {
            offers
                .extend(unplaced.iter().take(2).map(|&symbol| offer(&[symbol], "wall", &[symbol])));
        }
        offers
    }

    fn about_walls(&self) -> Option<String> {
        let Legend { walls, ends, lone_marks, doubtful_ground, .. } = self.legend;
        // A lone mark is more likely an end, and is named with the ends.
        let as_ends = symbols(lone_marks.iter().filter(|_| ends.contains(&None)));
        let doubtful: Vec<char> = doubtful_ground
            .iter()
            .take(MOST_NAMED)
            .copied()
            .filter(|it| !as_ends.contains(it))
            .collect();
        let option = wording::option("wall", &[&walls[..], &doubtful].concat());
        (!doubtful.is_empty()).then(|| {
            format!("took {} as ground; for a wall, use {option}", wording::list(&doubtful))
        })
    }

    fn about_ends(&self, elsewhere: &[Offer]) -> Option<String> {
        let Self { maze, legend, .. } = *self;
        let taken = maze.ends(None, None).ok()?.map(|index| maze.cell(index));
        let [start, goal] = taken;
        let assumed = match legend.ends {
            [Some(_), Some(_)] => return None,
            [None, Some(_)] => format!("{start} as the start"),
            [Some(_), None] => format!("{goal} as the goal"),
            [None, None] => format!("{start} as the start and {goal} as the goal"),
        };
        let gaps = ends::gaps(maze);
        let has_walled_corners = maze.walls[0] && maze.walls[maze.walls.len() - 1];
        if !legend.lone_marks.is_empty() || !gaps.iter().flatten().all(|gap| taken.contains(gap)) {
            Some(format!("took {assumed}{}", advice(elsewhere)))
        } else {
            (legend.assumes_one_is_wall && has_walled_corners && gaps.is_none()).then(|| {
                format!(
                    "took {assumed}; both corners are walls, so if 1 is the open way, use --wall 0"
                )
            })
        }
    }
}

/// A note on the lines `outside` the grid, other than those that are `named` elsewhere.
fn passed_over(outside: &[Outside], named: &[&Outside]) -> Option<String> {
    let mut others = outside
        .iter()
        .filter(|line| !line.is_declaration && !named.iter().any(|it| std::ptr::eq(*it, *line)));
    let first = quoted(&[others.next()?]);
    Some(match others.count() {
        0 => format!("passed over {first}"),
        more => format!("passed over {first}, and {more} more"),
    })
}

fn quoted(lines: &[&Outside]) -> String {
    let quotes = lines.iter().map(|it| {
        format!("line {} (\"{}\")", it.line, excerpt(it.text.trim_start_matches([',', ' '])))
    });
    quotes.collect::<Vec<_>>().join(" and ")
}
