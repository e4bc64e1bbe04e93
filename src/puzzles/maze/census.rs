//! The symbols of a rectangle, counted, and what their numbers show about the walls, ground and ends.

use super::cell::Cell;
use super::error::Fault;
use super::rectangle::{Rectangle, Tally, symbols};
use super::symbols::{
    ENDS, GOALS_IF_LONE, GROUND, GROUND_IF_ALONE, Given, MAP_GROUND, MAP_WALLS, MARKERS, Place,
    is_marker, wall_family,
};
use super::wording::{self, wall_option};

/// A drawing may have this many kinds of small letter for marks.
const FEW_LETTERS: usize = 5;

pub struct Census<'a> {
    rectangle: &'a Rectangle,
    given: Given<'a>,
    tallies: Vec<Tally>,
    /// Whether 0 and 1 are its ground and walls, and not marks in a drawing.
    pub is_binary: bool,
}

impl<'a> Census<'a> {
    pub fn new(rectangle: &'a Rectangle, given: Given<'a>) -> Self {
        let mut census = Self { rectangle, given, tallies: rectangle.tallies(), is_binary: false };
        let has_digits = census.has("0") || (census.has("1") && !census.has("#"));
        census.is_binary = has_digits && !census.has(" .") && !rectangle.is_map;
        census
    }

    pub fn those(&self, wanted: impl Fn(char) -> bool) -> impl Iterator<Item = &Tally> {
        self.tallies.iter().filter(move |tally| wanted(tally.symbol))
    }

    fn cells(&self, wanted: impl Fn(char) -> bool) -> usize {
        self.those(wanted).map(|tally| tally.count).sum()
    }

    fn has(&self, any_of: &str) -> bool {
        self.cells(|symbol| any_of.contains(symbol)) > 0
    }

    pub fn is_marker(&self, tally: &Tally) -> bool {
        let is_lone_goal = tally.count == 1 && GOALS_IF_LONE.contains(tally.symbol);
        !self.rectangle.is_map && (is_marker(tally.symbol) || is_lone_goal)
    }

    /// Whether it has a statement's punctuation, or more letters than walls, of many kinds.
    fn is_text(&self) -> bool {
        if !self.given.walls.is_empty() || self.rectangle.is_map {
            return false;
        }
        let walls = self.cells(|symbol| !symbol.is_alphabetic() && wall_family(symbol).is_some());
        let has_many_letters = self.those(char::is_lowercase).count() > FEW_LETTERS;
        let is_prose = has_many_letters && self.has(" ") && self.cells(char::is_lowercase) > walls;
        is_prose || self.has("{};")
    }

    /// Walls of `_` and `|` lie between the cells.
    fn has_thin_walls(&self) -> bool {
        self.has("_") && self.has("|") && !self.has("#+") && self.given.walls.is_empty()
    }

    /// Refuses symbols that no option could make sense of.
    pub fn ensure_legible(&self) -> Result<(), Fault> {
        if self.has("\0") || (self.has("\u{fffd}") && !self.has(self.given.walls)) {
            return Err(Fault::Encoding);
        }
        if self.is_text() {
            return Err(Fault::Prose);
        }
        if self.has_thin_walls() {
            return Err(Fault::ThinWalls);
        }
        let control = self.those(|symbol| symbol.is_control() && !self.given.names(symbol)).next();
        let Some(&Tally { symbol, first, .. }) = control else { return Ok(()) };
        let advice = "; put a space or a visible symbol in its place".into();
        Err(Fault::Unplaced { symbols: wording::list(&[symbol]), first, advice })
    }

    /// The cell of the start or the goal, by its index in [`ENDS`].
    pub fn end(&self, which: usize) -> Result<Option<Cell>, Fault> {
        let end = ENDS[which];
        let marks: Vec<&Tally> = match self.given.ends[which] {
            Some(Place::Cell(cell)) => return Ok(Some(cell)),
            Some(Place::Mark(mark)) => {
                let symbols = wording::list(&symbols(&self.tallies));
                let found = self.those(|symbol| symbol == mark).next();
                vec![found.ok_or(Fault::Missing { end, mark, symbols })?]
            }
            None => self.usual_marks(which),
        };
        match marks[..] {
            [] | [Tally { count: 1, .. }] => Ok(marks.first().map(|mark| mark.first)),
            _ => Err(self.repeated(end, &marks)),
        }
    }

    fn repeated(&self, end: &'static str, marks: &[&Tally]) -> Fault {
        let mut cells = self.rectangle.find(|symbol| marks.iter().any(|it| it.symbol == symbol));
        let (first, second) = (marks[0].first, cells.nth(1).unwrap_or(marks[0].first));
        let mut advice = format!("choose one, as with --{end} {first}");
        if let Some(&&Tally { symbol, .. }) = marks.iter().find(|tally| tally.count > 1) {
            advice = format!("{advice}, or for {symbol:?} as wall, use {}", wall_option(&[symbol]));
        }
        Fault::Repeated { end, first, second, advice }
    }

    fn usual_marks(&self, which: usize) -> Vec<&Tally> {
        let takes_g = which == 1 && (self.given.walls.is_empty() || !self.has(MARKERS[1]));
        let usual = [MARKERS[which], if takes_g { GOALS_IF_LONE } else { "" }].concat();
        let free = self.those(|symbol| usual.contains(symbol) && !self.given.names(symbol));
        free.filter(|tally| self.is_marker(tally)).collect()
    }

    pub fn walls(&self) -> Vec<char> {
        let is_known =
            |symbol| self.usual_walls().contains(symbol) || self.given.walls.contains(symbol);
        let known = symbols(self.those(|symbol| is_known(symbol) && !self.given.is_mark(symbol)));
        let may_guess = known.is_empty() && self.given.walls.is_empty() && !self.rectangle.is_map;
        if may_guess { self.guess_walls() } else { known }
    }

    /// The symbols that are walls without being named.
    fn usual_walls(&self) -> &'static str {
        if self.rectangle.is_map {
            MAP_WALLS
        } else if self.is_binary && self.given.walls.contains('0') {
            ""
        } else if self.is_binary && self.has("1") {
            "1"
        } else {
            "#"
        }
    }

    /// The usual walls, if just one family of them stands more than once. Failing any, a frame of `*`.
    fn guess_walls(&self) -> Vec<char> {
        let is_in = |family| move |symbol| self.family_of(symbol) == Some(family);
        let families = self.tallies.iter().filter_map(|tally| self.family_of(tally.symbol));
        let mut repeated = families.filter(|&family| self.cells(is_in(family)) > 1);
        let Some(family) = repeated.next() else {
            let is_framed = self.has("*") && self.rectangle.has_in_every_corner('*');
            return if is_framed { vec!['*'] } else { Vec::new() };
        };
        if repeated.any(|other| other != family) {
            return Vec::new();
        }
        symbols(self.those(is_in(family)))
    }

    /// A dash is a wall only in a drawing made of lines.
    fn family_of(&self, symbol: char) -> Option<char> {
        if self.given.is_mark(symbol) || (symbol == '-' && !self.has("|")) {
            return None;
        }
        wall_family(symbol)
    }

    pub fn usual_ground(&self, walls: &[char]) -> Vec<char> {
        let among =
            |usual: &str| symbols(self.those(|it| usual.contains(it) && !walls.contains(&it)));
        if self.rectangle.is_map {
            return among(MAP_GROUND);
        }
        if self.is_binary {
            return among("01");
        }
        let (ground, other) = (among(GROUND), among(GROUND_IF_ALONE));
        // A route of `*` does not count as other ground.
        let is_alone = other.len() == 1 && matches!(ground[..], [] | ['*']);
        if is_alone { [ground, other].concat() } else { ground }
    }
}
