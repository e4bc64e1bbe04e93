//! What symbols usually mean, and what the user says that they mean.

use super::cell::Cell;
use super::wording::{Offer, quoted};

pub(super) const ENDS: [&str; 2] = ["start", "goal"];
/// The marks of the start, and of the goal.
pub(super) const MARKERS: [&str; 2] = ["SsAa", "EeBb"];
/// A goal too, if it stands once. Many of them are grass or gold.
pub(super) const GOALS_IF_LONE: &str = "Gg";
/// Ground in any drawing. `*` is the route in a solved one.
pub(super) const GROUND: &str = " .*_\u{a0}\u{3000}·";
/// Ground where nothing else is. Beside other ground, they may be things in the way.
pub(super) const GROUND_IF_ALONE: &str = "Oo-□░⬜";
/// The legend of a Moving AI map.
pub(super) const MAP_WALLS: &str = "@OoTtWw";
pub(super) const MAP_GROUND: &str = ".GgSs";

/// Where a start or goal is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    /// At this row and column.
    Cell(Cell),
    /// At the one cell that has this symbol.
    Mark(char),
}

/// What the user says about a maze.
#[derive(Clone, Copy)]
pub(super) struct Given<'a> {
    pub walls: &'a str,
    pub ends: [Option<Place>; 2],
}

impl Given<'_> {
    pub fn is_mark(self, symbol: char) -> bool {
        self.ends.contains(&Some(Place::Mark(symbol)))
    }

    /// All that the user has named.
    pub fn symbols(self) -> String {
        let mark = |end| if let Some(Place::Mark(mark)) = end { Some(mark) } else { None };
        self.walls.chars().chain(self.ends.into_iter().filter_map(mark)).collect()
    }

    /// The `offer` with those of the user's options that it does not replace, so that it is a whole set.
    pub fn completing(self, mut offer: Offer) -> Offer {
        let value = |place: Place| match place {
            Place::Cell(cell) => cell.to_string(),
            Place::Mark(mark) => quoted(&[mark]),
        };
        let walls: Vec<char> = self.walls.chars().collect();
        let ends = ENDS.into_iter().zip(self.ends.map(|end| end.map(value)));
        for (name, value) in ends.chain([("wall", (!walls.is_empty()).then(|| quoted(&walls)))]) {
            if let (Some(value), false) = (value, offer.options.contains(&format!("--{name} "))) {
                offer.options = format!("{} --{name} {value}", offer.options);
            }
        }
        offer
    }

    pub fn names(self, symbol: char) -> bool {
        self.walls.contains(symbol) || self.is_mark(symbol)
    }
}

pub(super) fn is_marker(symbol: char) -> bool {
    MARKERS.iter().any(|marks| marks.contains(symbol))
}

/// For a usual wall, a symbol that stands for all those that draw walls together with it.
pub(super) fn wall_family(symbol: char) -> Option<char> {
    match symbol {
        '#' | '%' | '@' | 'X' | 'x' | 'W' | 'w' | '█' | '▓' | '■' | '⬛' | '🧱' => {
            Some(symbol)
        }
        '+' | '-' | '|' | '─'..='╿' => Some('+'),
        _ => None,
    }
}
