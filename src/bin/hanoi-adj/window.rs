//! The part of a solution that a listing, a trace or a picture shows, and the words for it.

use hanoi_adj::{Method, Move, PegNames, Puzzle, UBig};

pub struct Window {
    /// The moves that `--skip` and `--limit` leave.
    pub puzzle: Puzzle,
    /// How many come before them.
    pub skipped: UBig,
    /// Of the whole solution, unless `--no-total` is given.
    pub total: Option<UBig>,
    pub method: Method,
    pub names: PegNames,
}

/// A move as the default format spells it.
pub fn spelled(Move { disk, hop }: Move, names: &PegNames) -> String {
    format!("move {disk} from {} to {}", &names[hop.from()], &names[hop.to()])
}

/// A move as a screen spells it, where other numbers count steps.
pub fn spelled_out(Move { disk, hop }: Move, names: &PegNames) -> String {
    format!("move disk {disk} from {} to {}", &names[hop.from()], &names[hop.to()])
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
