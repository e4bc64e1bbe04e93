//! Deciding once, from the whole rectangle, what each symbol means.

use super::cell::Cell;
use super::census::Census;
use super::error::Fault;
use super::rectangle::{Rectangle, Tally, symbols};
use super::symbols::{Given, wall_family};

/// The walls, the start and the goal. Every other symbol is ground.
pub struct Legend {
    pub walls: Vec<char>,
    /// With no wall known, what is unknown and repeated is the best guess to base advice on.
    pub likely_walls: Vec<char>,
    pub ends: [Option<Cell>; 2],
    /// The symbols at those cells, where each stands just once.
    pub marks: [Option<char>; 2],
    /// Every symbol that is neither a wall nor one of those.
    pub ground: Vec<char>,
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
        let (ground, unknown) = ground_and_unknown(&census, &walls, ends);
        let knows_only_ground = walls.is_empty() && given.walls.is_empty() && !ground.is_empty();
        let likely_walls = if knows_only_ground {
            symbols(unknown.iter().filter(|tally| tally.count > 1))
        } else {
            walls.clone()
        };
        let mark_at = |end: Option<Cell>| {
            census
                .those(|_| true)
                .find(|it| it.count == 1 && Some(it.first) == end)
                .map(|it| it.symbol)
        };
        Ok(Self {
            marks: ends.map(mark_at),
            ground: symbols(ground.iter().chain(&unknown)),
            likely_walls,
            lone_marks: lone_marks(&ground, &unknown),
            doubtful_ground: doubtful_ground(&census, &walls, &ground, &unknown),
            assumes_one_is_wall: census.is_binary && given.walls.is_empty(),
            has_ground: !ground.is_empty(),
            walls,
            ends,
            unknown,
        })
    }

    /// Whether it has one kind of wall, one kind of ground, and both ends or neither. The `+`, `-` and
    /// `|` of a drawing are one kind.
    pub fn is_plain(&self) -> bool {
        let kind = |&symbol: &char| wall_family(symbol).unwrap_or(symbol);
        let has_one_wall = self.walls.iter().all(|wall| kind(wall) == kind(&self.walls[0]));
        has_one_wall && self.ground.len() <= 1 && self.ends[0].is_some() == self.ends[1].is_some()
    }
}

/// The symbols other than the walls and the marks of the ends: those that usually are ground, and the rest.
fn ground_and_unknown(
    census: &Census,
    walls: &[char],
    ends: [Option<Cell>; 2],
) -> (Vec<Tally>, Vec<Tally>) {
    let marks_an_end = |tally: &Tally| tally.count == 1 && ends.contains(&Some(tally.first));
    let open = census.those(|symbol| !walls.contains(&symbol)).filter(|it| !marks_an_end(it));
    let usual_ground = census.usual_ground(walls);
    open.partition(|tally| usual_ground.contains(&tally.symbol) || census.is_marker(tally))
}

/// One dot among spaces is a mark too.
fn lone_marks(ground: &[Tally], unknown: &[Tally]) -> Vec<Tally> {
    let dots = ground.iter().filter(|tally| ground.len() > 1 && ".*".contains(tally.symbol));
    unknown.iter().chain(dots).filter(|tally| tally.count == 1).copied().collect()
}

fn doubtful_ground(
    census: &Census,
    walls: &[char],
    ground: &[Tally],
    unknown: &[Tally],
) -> Vec<char> {
    let like_walls = unknown.iter().filter(|tally| census.is_binary || is_like_a_wall(tally));
    let is_mark = |it: &Tally| census.is_marker(it) || (it.symbol == '*' && walls.is_empty());
    let repeated_marks = ground.iter().filter(|tally| tally.count > 1 && is_mark(tally));
    symbols(like_walls.chain(repeated_marks))
}

/// Punctuation may mean that the rows were split wrongly.
fn is_like_a_wall(&Tally { symbol, count, .. }: &Tally) -> bool {
    count > 1 && (wall_family(symbol).is_some() || "\u{fffd},;\"'([{".contains(symbol))
}
