//! Deciding once, from the whole rectangle, what each symbol means.

use super::cell::Cell;
use super::error::Fault;
use super::rectangle::{Rectangle, Tally, symbols};
use super::symbols::{
    ENDS, GOALS_IF_LONE, GROUND, GROUND_IF_ALONE, Given, MARKERS, Place, is_marker, wall_family,
};
use super::wording::{self, wall_option};

/// A drawing may have this many kinds of small letter for marks.
const FEW_LETTERS: usize = 5;

/// The walls, the start and the goal. Every other symbol is ground.
pub struct Legend {
    pub walls: Vec<char>,
    /// With no wall known, what is unknown and repeated is the best guess to base advice on.
    pub likely_walls: Vec<char>,
    pub ends: [Option<Cell>; 2],
    /// The symbols that nothing gives a meaning. They are ground only once the walls are named.
    pub unknown: Vec<Tally>,
    pub has_ground: bool,
    /// Ground that stands once, and so may mean more.
    pub lone_marks: Vec<Tally>,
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
        let open = census.those(|symbol| !walls.contains(&symbol));
        let open = open.filter(|it| it.count > 1 || !ends.contains(&Some(it.first)));
        let usual_ground = census.usual_ground(&walls);
        let (ground, unknown): (Vec<Tally>, Vec<Tally>) =
            open.partition(|it| usual_ground.contains(&it.symbol) || census.is_marker(it));
        // One dot among spaces is a mark too.
        let odd_ones = ground.iter().filter(|it| ground.len() > 1 && ".*".contains(it.symbol));
        let lone_marks = unknown.iter().chain(odd_ones).filter(|it| it.count == 1);
        let like_walls = unknown.iter().filter(|it| census.is_binary || is_doubtful(it));
        let is_mark = |it: &Tally| census.is_marker(it) || (it.symbol == '*' && walls.is_empty());
        let repeated_marks = ground.iter().filter(|it| it.count > 1 && is_mark(it));
        let guesses = walls.is_empty() && given.walls.is_empty() && !ground.is_empty();
        let repeated = symbols(unknown.iter().filter(|it| it.count > 1));
        Ok(Self {
            likely_walls: if guesses { repeated } else { walls.clone() },
            lone_marks: lone_marks.copied().collect(),
            doubtful_ground: symbols(like_walls.chain(repeated_marks)),
            assumes_one_is_wall: census.is_binary && given.walls.is_empty(),
            has_ground: !ground.is_empty(),
            walls,
            ends,
            unknown,
        })
    }
}

/// Punctuation may mean that the rows were split wrongly.
fn is_doubtful(&Tally { symbol, count, .. }: &Tally) -> bool {
    count > 1 && (wall_family(symbol).is_some() || "\u{fffd},;\"'([{".contains(symbol))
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

    fn cells(&self, wanted: impl Fn(char) -> bool) -> usize {
        self.those(wanted).map(|tally| tally.count).sum()
    }

    fn has(&self, any_of: &str) -> bool {
        self.cells(|symbol| any_of.contains(symbol)) > 0
    }

    fn is_marker(&self, tally: &Tally) -> bool {
        let is_lone_goal = tally.count == 1 && GOALS_IF_LONE.contains(tally.symbol);
        !self.rectangle.is_map && (is_marker(tally.symbol) || is_lone_goal)
    }

    /// Whether it has a statement's punctuation, or more kinds of letter than walls, with nothing named.
    fn is_text(&self) -> bool {
        let walls = self.cells(|symbol| !symbol.is_alphabetic() && wall_family(symbol).is_some());
        let has_many_letters = self.those(char::is_lowercase).count() > FEW_LETTERS;
        let is_prose = has_many_letters && self.has(" ") && self.cells(char::is_lowercase) > walls;
        self.given.walls.is_empty() && !self.rectangle.is_map && (is_prose || self.has("{};"))
    }

    /// Refuses symbols that no option could make sense of.
    fn ensure_legible(&self) -> Result<(), Fault> {
        if self.has("\0") || (self.has("\u{fffd}") && !self.has(self.given.walls)) {
            return Err(Fault::Encoding);
        } else if self.is_text() {
            return Err(Fault::Prose);
        } else if self.has("_") && self.has("|") && !self.has("#+") && self.given.walls.is_empty() {
            return Err(Fault::ThinWalls);
        }
        let control = self.those(|symbol| symbol.is_control() && !self.given.names(symbol)).next();
        let Some(&Tally { symbol, first, .. }) = control else { return Ok(()) };
        let advice = "; put a space or a visible symbol in its place".into();
        Err(Fault::Unplaced { symbols: wording::list(&[symbol]), first, advice })
    }

    /// The cell of the start or the goal, by its index in [`ENDS`].
    fn end(&self, which: usize) -> Result<Option<Cell>, Fault> {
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
        let may_be_wall = |symbol| (symbol != '-' || self.has("|")) && !self.given.is_mark(symbol);
        let family = |symbol| wall_family(symbol).filter(|_| may_be_wall(symbol));
        let families = self.tallies.iter().filter_map(|tally| family(tally.symbol));
        let mut families = families.filter(|&of| self.cells(|it| family(it) == Some(of)) > 1);
        match families.next() {
            Some(first) if families.any(|other| other != first) => Vec::new(),
            Some(only) => symbols(self.those(|symbol| family(symbol) == Some(only))),
            None if self.has("*") && self.rectangle.has_in_every_corner('*') => vec!['*'],
            None => Vec::new(),
        }
    }

    fn usual_ground(&self, walls: &[char]) -> Vec<char> {
        let among =
            |usual: &str| symbols(self.those(|it| usual.contains(it) && !walls.contains(&it)));
        match (among(GROUND), among(GROUND_IF_ALONE)) {
            _ if self.rectangle.is_map => among(".GgSs"),
            _ if self.is_binary => among("01"),
            (ground, other) if other.len() == 1 && matches!(ground[..], [] | ['*']) => {
                [ground, other].concat()
            }
            (ground, _) => ground,
        }
    }
}
