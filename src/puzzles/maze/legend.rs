//! Deciding once, from the whole rectangle, what each symbol means.

use super::advice;
use super::cell::Cell;
use super::error::Fault;
use super::rectangle::{Rectangle, Tally};
use super::symbols::{
    ENDS, GOALS_IF_LONE, GROUND, GROUND_IF_ALONE, Given, MARKERS, Place, is_marker, wall_family,
};

/// The walls, the start and the goal. Every other symbol is ground.
pub struct Legend {
    pub walls: Vec<char>,
    pub ends: [Option<Cell>; 2],
    /// Ground that stands once, and so may mean more.
    pub lone_marks: Vec<char>,
    /// Ground that may have been meant as wall.
    pub doubtful_ground: Vec<char>,
    /// Whether 1 is the wall only because nobody said otherwise.
    pub assumes_one_is_wall: bool,
}

impl Legend {
    pub fn decide(rectangle: &Rectangle, given: Given) -> Result<Self, Fault> {
        let census = Census::new(rectangle, given);
        census.ensure_legible()?;
        let (ends, walls) = ([census.end(0)?, census.end(1)?], census.walls());
        let is_open = |tally: &&Tally| {
            let is_an_end = tally.count == 1 && ends.contains(&Some(tally.first));
            !walls.contains(&tally.symbol) && !is_an_end
        };
        let usual_ground = census.usual_ground(&walls);
        let (ground, unknown): (Vec<&Tally>, Vec<&Tally>) = (census.tallies.iter().filter(is_open))
            .partition(|tally| usual_ground.contains(&tally.symbol) || census.is_marker(tally));

        // One dot among spaces is a mark too.
        let is_odd_one = |tally: &&&Tally| ground.len() > 1 && ".*".contains(tally.symbol);
        let lone = unknown.iter().chain(ground.iter().filter(is_odd_one));
        let lone_marks = symbols(lone.filter(|tally| tally.count == 1).copied());

        // Once the walls are named, other marks are things lying about.
        if !unknown.is_empty() && (given.walls.is_empty() || rectangle.is_map) {
            return Err(census.refuse(&unknown, &walls, !ground.is_empty(), ends, &lone_marks));
        }

        let looks_like_wall = |tally: &&Tally| {
            let is_suspect = wall_family(tally.symbol).is_some() || tally.symbol == '\u{fffd}';
            census.is_binary || (is_suspect && tally.count > 1)
        };
        let may_be_wall = |tally: &&Tally| {
            tally.count > 1
                && (census.is_marker(tally) || (tally.symbol == '*' && walls.is_empty()))
        };
        let doubtful = unknown
            .into_iter()
            .filter(looks_like_wall)
            .chain(ground.into_iter().filter(may_be_wall));
        Ok(Self {
            doubtful_ground: symbols(doubtful),
            assumes_one_is_wall: census.is_binary && given.walls.is_empty(),
            walls,
            ends,
            lone_marks,
        })
    }
}

fn symbols<'a>(tallies: impl IntoIterator<Item = &'a Tally>) -> Vec<char> {
    tallies.into_iter().map(|tally| tally.symbol).collect()
}

/// The evidence.
struct Census<'a> {
    rectangle: &'a Rectangle,
    given: Given<'a>,
    tallies: Vec<Tally>,
    /// Whether 0 and 1 are its ground and walls, and not marks in a drawing.
    is_binary: bool,
}

impl<'a> Census<'a> {
    fn new(rectangle: &'a Rectangle, given: Given<'a>) -> Self {
        let mut census = Self { rectangle, given, tallies: rectangle.tallies(), is_binary: false };
        let has_digits = census.has("0") || (census.has("1") && !census.has("#"));
        census.is_binary = has_digits && !census.has(" .") && !rectangle.is_map;
        census
    }

    fn those(&self, wanted: impl Fn(char) -> bool) -> impl Iterator<Item = &Tally> {
        self.tallies.iter().filter(move |tally| wanted(tally.symbol))
    }

    fn has(&self, any_of: &str) -> bool {
        self.those(|symbol| any_of.contains(symbol)).next().is_some()
    }

    fn is_marker(&self, tally: &Tally) -> bool {
        let is_lone_goal = tally.count == 1 && GOALS_IF_LONE.contains(tally.symbol);
        !self.rectangle.is_map && (is_marker(tally.symbol) || is_lone_goal)
    }

    /// Refuses symbols that no option could make sense of.
    fn ensure_legible(&self) -> Result<(), Fault> {
        if self.has("\0") || (self.has("\u{fffd}") && !self.has(self.given.walls)) {
            return Err(Fault::Encoding);
        }
        if self.has("_") && self.has("|") && !self.has("#+") && self.given.walls.is_empty() {
            return Err(Fault::ThinWalls);
        }
        match self.those(|symbol| symbol.is_control() && !self.given.names(symbol)).next() {
            Some(Tally { symbol, first, .. }) => Err(Fault::Unplaced {
                symbols: format!("{symbol:?} (first at {first})"),
                advice: "; put a space or a visible symbol in its place".into(),
            }),
            None => Ok(()),
        }
    }

    /// The error for `unknown` symbols, with options that would place them.
    fn refuse(
        &self,
        unknown: &[&Tally],
        walls: &[char],
        has_ground: bool,
        ends: [Option<Cell>; 2],
        lone_marks: &[char],
    ) -> Fault {
        let all = symbols(unknown.iter().copied());
        let mut advice = if self.rectangle.is_map {
            let walls: Vec<char> = self.given.walls.chars().chain(all.clone()).collect();
            format!("; for a wall, use {}", advice::option("wall", &walls))
        } else {
            let end_options = advice::marks_as_ends(ends.map(|end| end.is_none()), lone_marks);
            let mut unplaced = all.clone();
            unplaced.retain(|symbol| !lone_marks[..end_options.len()].contains(symbol));
            advice::ways_out(&unplaced, walls, has_ground, &end_options)
        };
        let are_digits = self.is_binary && all.iter().all(char::is_ascii_digit);
        if are_digits
            && self.rectangle.find(|symbol| all.contains(&symbol)).all(|cell| cell.row == 0)
        {
            advice += "; if the first row is a heading, remove it";
        }
        Fault::Unplaced {
            symbols: format!("{} (first at {})", advice::list(&all), unknown[0].first),
            advice,
        }
    }

    /// The cell of the start or the goal, by its index in [`ENDS`].
    fn end(&self, which: usize) -> Result<Option<Cell>, Fault> {
        let end = ENDS[which];
        let marks: Vec<&Tally> = match self.given.ends[which] {
            Some(Place::Cell(cell)) => return Ok(Some(cell)),
            Some(Place::Mark(mark)) => {
                let symbols = advice::list(&symbols(&self.tallies));
                let found = self.those(|symbol| symbol == mark).next();
                vec![found.ok_or(Fault::Missing { end, mark, symbols })?]
            }
            None => self.usual_marks(which),
        };
        let marked = symbols(marks.iter().copied());
        let mut cells = self.rectangle.find(|symbol| marked.contains(&symbol));
        match marks[..] {
            [] => Ok(None),
            [Tally { count: 1, first, .. }] => Ok(Some(*first)),
            [Tally { first, .. }, ..] => {
                let (first, second) = (*first, cells.nth(1).unwrap_or(*first));
                let mut advice = format!("choose one, as with --{end} {first}");
                if let Some(many) = marks.iter().find(|tally| tally.count > 1) {
                    let option = advice::option("wall", &[many.symbol]);
                    advice = format!("{advice}, or for {:?} as wall, use {option}", many.symbol);
                }
                Err(Fault::Repeated { end, first, second, advice })
            }
        }
    }

    fn usual_marks(&self, which: usize) -> Vec<&Tally> {
        let takes_g = which == 1 && (self.given.walls.is_empty() || !self.has(MARKERS[1]));
        let is_usual =
            |symbol| MARKERS[which].contains(symbol) || (takes_g && GOALS_IF_LONE.contains(symbol));
        let free = self.those(|symbol| is_usual(symbol) && !self.given.names(symbol));
        free.filter(|tally| self.is_marker(tally)).collect()
    }

    fn walls(&self) -> Vec<char> {
        let always = match (self.rectangle.is_map, self.is_binary) {
            (true, _) => "@OoTtWw",
            (_, true) if self.given.walls.contains('0') => "",
            (_, true) if self.has("1") => "1",
            _ => "#",
        };
        let is_known = |symbol| always.contains(symbol) || self.given.walls.contains(symbol);
        let known = symbols(self.those(|symbol| is_known(symbol) && !self.given.is_mark(symbol)));
        let may_guess = known.is_empty() && self.given.walls.is_empty() && !self.rectangle.is_map;
        if may_guess { self.guess_walls() } else { known }
    }

    /// The usual walls, if just one family of them stands more than once.
    fn guess_walls(&self) -> Vec<char> {
        // A dash is a wall only in a drawing made of lines.
        let family = |symbol| {
            wall_family(symbol)
                .filter(|_| (symbol != '-' || self.has("|")) && !self.given.is_mark(symbol))
        };
        let members = |of| self.those(move |symbol| family(symbol) == Some(of));
        let mut families = (self.tallies.iter().filter_map(|tally| family(tally.symbol)))
            .filter(|&of| members(of).map(|tally| tally.count).sum::<usize>() > 1);
        match families.next() {
            Some(first) if families.all(|other| other == first) => symbols(members(first)),
            None if self.has("*") && self.rectangle.has_in_every_corner('*') => vec!['*'],
            _ => Vec::new(),
        }
    }

    fn usual_ground(&self, walls: &[char]) -> Vec<char> {
        let among = |usual: &str| {
            symbols(self.those(|symbol| usual.contains(symbol) && !walls.contains(&symbol)))
        };
        match (among(GROUND), among(GROUND_IF_ALONE)) {
            _ if self.rectangle.is_map => among(".GgSs"),
            _ if self.is_binary => among("01"),
            (ground, other) if other.len() == 1 && ground.iter().all(|&symbol| symbol == '*') => {
                [ground, other].concat()
            }
            (ground, _) => ground,
        }
    }
}
