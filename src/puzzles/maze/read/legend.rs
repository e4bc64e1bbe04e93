//! Which symbols are walls. Apart from the marks of its ends, a maze has one kind of wall and one kind
//! of ground. Anything else is a question.

use super::error::{Fault, listed};
use super::marks;
use super::options::Options;
use super::sheet::{Kind, Sheet};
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
        let (ends, kinds) = marks::find(sheet, options)?;
        let symbols: Vec<char> = kinds.iter().map(|kind| kind.symbol).collect();
        if !options.walls.is_empty() {
            // `1` stays a wall only in a grid of digits.
            let is_digits = symbols.contains(&'0') && !symbols.contains(&'#');
            let mut walls = symbols;
            walls.retain(|&it| {
                options.is_surely_wall(it) && (it != '1' || is_digits || options.names(it))
            });
            return Ok(Self { walls, ends });
        }
        if symbols.contains(&'|') && symbols.contains(&'_') {
            let cause =
                "its walls are _ and | between the cells; expected each wall to fill a cell";
            return Err(Fault::new(cause));
        }
        let usual = Usual::new(&symbols);
        let is_a_lone_wall = |kind: &Kind| kind.count == 1 && WALLS.contains(kind.symbol);
        if usual.is_plain() && !kinds.iter().any(is_a_lone_wall) {
            return Ok(Self { walls: usual.walls, ends });
        }
        let mut fault =
            Fault::new(format!("cannot tell the walls from the ground among {}", listed(&symbols)));
        for walls in usual.choices() {
            fault.offer_walls(&walls, options);
        }
        Err(fault)
    }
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

    /// Sets of symbols that may be the walls, the likeliest first.
    fn choices(&self) -> Vec<Vec<char>> {
        if self.walls.is_empty() && (self.ground.is_empty() || self.unknown.is_empty()) {
            let symbols = self.unknown.iter().chain(self.ground.iter().rev());
            return symbols.filter(|&&symbol| symbol != ' ').map(|&symbol| vec![symbol]).collect();
        }
        let surest = self.walls.iter().copied().filter(|&it| "1#|".contains(it)).collect();
        vec![self.walls.clone(), [&self.walls[..], &self.unknown].concat(), surest]
    }
}

/// Such symbols make one kind of wall together.
fn is_a_line(symbol: char) -> bool {
    matches!(symbol, '+' | '-' | '|' | '─'..='╿')
}
