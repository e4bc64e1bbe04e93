//! Whether a line is nearly a move: it has the pattern's wording, but a fourth peg, a broken number
//! or a lost field, or it is cut short.

use crate::check::alphabet::Alphabet;
use crate::check::pattern::Pattern;
use crate::check::token::{Token, without_marks, words_of};
use crate::text::Piece;

/// With more placeholders gone wrong than this, a line is something else.
const MOST_FAULTS: usize = 2;
/// A line with this many of the pattern's words is a move whatever stands between them.
const TELLING_WORDS: usize = 3;

enum Slot {
    Word(String),
    Peg,
    Number,
}

/// What has fitted so far.
#[derive(Clone, Copy, Default)]
struct Fit {
    words: usize,
    pegs: usize,
    faults: usize,
    /// Whether a whole word stands in a placeholder. A short one passes for a peg gone wrong.
    has_long_fault: bool,
}

/// After a prompt, a lone peg is an answer, and so `is_whole_line` must hold for a lost field.
pub fn is_nearly(pattern: &Pattern, text: &[Token], pegs: &Alphabet, is_whole_line: bool) -> bool {
    let slots: Vec<Slot> = pattern.parts.iter().flat_map(slots_of).collect();
    let line = without_marks(text);
    let is_broken_code = matches!((&slots[..], &line[..]), ([Slot::Peg, Slot::Peg], [code])
        if code.text.len() == 2 && code.text.matches(|_| true).any(|it| pegs.peg_at(it).is_some()));
    let is_long_enough = is_whole_line || line.len() >= slots.len();
    is_broken_code || (is_long_enough && fits(&slots, &line, Fit::default()))
}

fn slots_of(part: &Piece) -> Vec<Slot> {
    let slot =
        |it: &Token| if it.is_number() { Slot::Number } else { Slot::Word(it.likeness().into()) };
    match part {
        Piece::From | Piece::To => vec![Slot::Peg],
        Piece::Disk | Piece::Step => vec![Slot::Number],
        Piece::Text(text) => words_of(text).iter().map(slot).collect(),
    }
}

fn fits(slots: &[Slot], line: &[Token], fit: Fit) -> bool {
    match (slots, line) {
        ([], []) if fit.faults == 0 => false,
        ([], _) if fit.words >= TELLING_WORDS => true,
        ([], []) if fit.words > 0 => fit.pegs > 0 || !fit.has_long_fault,
        (_, []) => fit.pegs > 0 && (fit.words > 0 || !fit.has_long_fault),
        ([], _) => false,
        ([Slot::Word(word), slots @ ..], [token, line @ ..]) => {
            let is_cut = line.is_empty() && word.starts_with(&*token.likeness());
            (*word == token.likeness() || is_cut)
                && fits(slots, line, Fit { words: fit.words + 1, ..fit })
        }
        ([slot, slots @ ..], [token, rest @ ..]) => {
            let is_peg = matches!(slot, Slot::Peg) && token.peg.is_some();
            let is_right = is_peg || (matches!(slot, Slot::Number) && token.is_number());
            // A fault may be nothing, one token, or two with no gap between, as `NaN` and `n/a` are.
            let mut gap = token.after.chars().take_while(|next| !next.is_alphanumeric());
            let longest = if gap.any(char::is_whitespace) { 1 } else { line.len().min(2) };
            let mut faults = (0..=if is_right { 0 } else { longest }).map(|it| line.split_at(it));
            (is_right && fits(slots, rest, Fit { pegs: fit.pegs + usize::from(is_peg), ..fit }))
                || (fit.faults < MOST_FAULTS
                    && faults.any(|(fault, rest)| fits(slots, rest, with_fault(fit, fault))))
        }
    }
}

fn with_fault(fit: Fit, fault: &[Token]) -> Fit {
    let is_long = fault.iter().any(|token| token.word().is_some() && token.text.len() > 2);
    Fit { faults: fit.faults + 1, has_long_fault: fit.has_long_fault || is_long, ..fit }
}
