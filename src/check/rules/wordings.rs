//! Rules for the wordings that are moves.

use std::ptr;

use super::line::Line;
use super::near::is_nearly_a_move;
use crate::check::decide::Wording;
use crate::check::tokens::Tone;

/// `Never A -> B`, in a list of `A -> B`: the main wording, with words that other moves lack.
pub fn main_wording_among_words(line: &Line, wording: &Wording) -> bool {
    main_wording(line, wording) && wording.is_tidy && line.is_a_match_among_words()
}

/// The wording that most of the list's moves have: the first `pattern` of the trace.
pub fn main_wording(line: &Line, wording: &Wording) -> bool {
    // A template is one wording, with step numbers or without.
    line.style.given.is_some() || line.style.main().is_some_and(|main| ptr::eq(main, wording))
}

/// Another wording that several moves have: a later `pattern` of the trace.
pub fn second_wording(line: &Line, wording: &Wording) -> bool {
    line.style.wordings.iter().any(|known| ptr::eq(known, wording))
}

/// `Now take disk 1 from B to C`, in a list of `A -> B`. All its words are known ones.
pub fn plain_own_wording(line: &Line, own: &Wording) -> bool {
    own.tone == Tone::Plain && line.style.admits(own)
}

/// `and finally C -> B`. It has unknown words, but an arrow, a label or the same words between the
/// pegs as in the main wording show the direction.
pub fn foreign_own_wording(line: &Line, own: &Wording) -> bool {
    if own.tone != Tone::Foreign || !line.style.admits(own) {
        return false;
    }
    // From one end to the other, with no disk, is more likely the aim.
    if own.only_jumps() && !own.labels_disk {
        return false;
    }
    let is_something_else = match line.matches().next() {
        // Unknown words before the first move are a prompt.
        Some(_) => line.is_above_the_moves(),
        None => is_nearly_a_move(line) || line.whole().total().is_some(),
    };
    let has_the_main_link =
        !own.link.is_empty() && line.style.main().is_some_and(|main| main.link == own.link);
    !is_something_else && (has_the_main_link || (own.is_directed && !line.ignores_variants()))
}
