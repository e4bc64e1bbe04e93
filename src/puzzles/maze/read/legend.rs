//! Which symbols are walls. Apart from the marks of its ends, a maze has one kind of wall and one kind
//! of ground. Anything else is a question.

use std::cmp::Reverse;

use super::error::{Fault, listed};
use super::marks;
use super::options::Options;
use super::sheet::{Sheet, Tally};
use crate::puzzles::maze::Cell;

/// Besides `1`, `#` and `*`. One of these that stands only once may be something else.
const WALLS: &str = "%@XxWw█▓■⬛🧱";
const GROUND: &str = "0 ._Oo-·□░⬜\u{a0}\u{3000}";

pub struct Legend {
    pub walls: Vec<char>,
    /// The ends that are given or marked.
    pub ends: [Option<Cell>; 2],
}

/// The symbols by their usual meaning.
#[derive(Default)]
struct Usual {
    walls: Vec<char>,
    ground: Vec<char>,
    unknown: Vec<char>,
}

impl Legend {
    pub fn new(sheet: &Sheet, options: &Options) -> Result<Self, Fault> {
        let (ends, tallies) = marks::find(sheet, options)?;
        let mut walls: Vec<char> = tallies.iter().map(|tally| tally.symbol).collect();
        walls.retain(|&symbol| marks::is_surely_wall(symbol, sheet, options));
        if options.walls.is_empty() {
            walls = usual_walls(&tallies, &walls, options)?;
        }
        marks::ask_about_lone_symbols(sheet, tallies, ends, options)?;
        Ok(Self { walls, ends })
    }
}

fn usual_walls(tallies: &[Tally], sure: &[char], options: &Options) -> Result<Vec<char>, Fault> {
    let symbols: Vec<char> = tallies.iter().map(|tally| tally.symbol).collect();
    if symbols.contains(&'|') && symbols.contains(&'_') {
        return Err(Fault::new(
            "its walls are _ and | between cells; expected each to fill a cell",
        ));
    }
    let usual = Usual::new(&symbols);
    let is_a_lone_wall = |tally: &Tally| tally.count == 1 && WALLS.contains(tally.symbol);
    if usual.is_plain() && !tallies.iter().any(is_a_lone_wall) {
        return Ok(usual.walls);
    }
    let symbols = listed(&symbols);
    let mut fault = Fault::new(format!("cannot tell the walls among {symbols}; --wall names them"));
    for walls in choices(tallies.to_vec(), sure) {
        fault.offer_walls(&walls, options);
    }
    Err(fault)
}

/// Sets of symbols that may be the walls, the likeliest first. The two commonest symbols are nearly
/// always the wall and the ground.
fn choices(mut tallies: Vec<Tally>, sure: &[char]) -> Vec<Vec<char>> {
    let repeated = tallies.iter().filter(|it| it.count > 1 && !sure.contains(&it.symbol));
    let symbols: Vec<char> = sure.iter().copied().chain(repeated.map(|it| it.symbol)).collect();
    let Usual { walls, unknown, .. } = Usual::new(&symbols);
    tallies.sort_by_key(|tally| Reverse(tally.count));
    let commonest = tallies.iter().take(2).map(|tally| tally.symbol).filter(|&it| it != ' ');
    let (ground, others): (Vec<char>, _) = commonest.partition(|&it| GROUND.contains(it));
    let alone = |symbols: Vec<char>| symbols.into_iter().map(|symbol| vec![symbol]);
    let all = [&walls[..], &unknown].concat();
    [walls].into_iter().chain(alone(others)).chain([all]).chain(alone(ground)).collect()
}

impl Usual {
    fn new(symbols: &[char]) -> Self {
        let mut usual = Self::default();
        for &symbol in symbols {
            let is_drawn_line = is_a_line(symbol) && (!symbol.is_ascii() || symbols.contains(&'|'));
            if is_drawn_line || "1#".contains(symbol) || WALLS.contains(symbol) {
                usual.walls.push(symbol);
            } else if GROUND.contains(symbol) {
                usual.ground.push(symbol);
            } else if symbol != '*' {
                usual.unknown.push(symbol);
            }
        }
        // Stars may be walls, or the route in our own output. Beside both wall and ground, they are unknown.
        match (symbols.contains(&'*'), &usual.walls[..], &usual.ground[..]) {
            (true, [], _) => usual.walls.push('*'),
            (true, _, []) => usual.ground.push('*'),
            (true, ..) => usual.unknown.push('*'),
            _ => {}
        }
        usual
    }

    fn is_plain(&self) -> bool {
        let has_one_wall = match self.walls[..] {
            ['*'] => !self.ground.is_empty(),
            ['1'] => self.ground.iter().all(|&symbol| symbol == '0'),
            [] | [_] => true,
            _ => self.walls.iter().all(|&symbol| is_a_line(symbol)) && !self.ground.is_empty(),
        };
        has_one_wall && self.ground.len() <= 1 && self.unknown.is_empty()
    }
}

/// Such symbols make one kind of wall together.
fn is_a_line(symbol: char) -> bool {
    matches!(symbol, '+' | '-' | '|' | '─'..='╿')
}
