//! The words that the traces, the screens and the pictures share.

use crate::UBig;
use crate::core::recursive::Way;
use crate::core::simulator::RuledOut;
use crate::core::{Move, Position, Rule};
use crate::listing::PegNames;
use crate::listing::layout::TOTAL_WORDS;
use crate::plural::counted;
use crate::quote::excerpt;

/// Such as `carry 2 disks from A to C`.
pub fn call(disks: usize, way: Way, names: &PegNames) -> String {
    let [from, to] = way.ends();
    format!("carry {} from {}", counted(disks as u64, "disk"), names.way(from, to))
}

/// The peg of a tower, or else a letter for each disk.
pub fn position(position: &Position, names: &PegNames) -> String {
    match position.tower_peg() {
        Some(peg) => names[peg].into(),
        None => excerpt(&position.to_string()),
    }
}

/// Such as `move disk 1 from A to B`.
pub fn make_move(made: Move, names: &PegNames) -> String {
    format!("move {}", names.spoken(made))
}

/// Such as `Total moves: 8`.
pub fn total(digits: &str) -> String {
    TOTAL_WORDS.replace("{total}", digits)
}

/// What the three-stack method makes of a hop.
pub fn choice(choice: Result<Move, RuledOut>) -> &'static str {
    match choice {
        Ok(_) => "yes",
        Err(RuledOut::Reverses) => "reverse",
        Err(RuledOut::Illegal(Rule::EmptyPeg)) => "empty",
        Err(RuledOut::Illegal(_)) => "larger",
    }
}

/// `count` in few enough characters for a heading.
pub fn shortened(count: &UBig) -> String {
    match count.to_string() {
        digits if digits.len() > 24 => {
            format!("about {}.{}e{}", &digits[..1], &digits[1..3], digits.len() - 1)
        }
        digits => digits,
    }
}
