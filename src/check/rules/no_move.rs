//! Rules for a line that has no move in it.

use super::finding::Finding;
use super::leftover::{Leftover, names_a_disk, speaks_of_disks};
use super::line::Line;
use super::near::is_nearly_a_move;
use crate::check::cut::RecordKind;
use crate::check::decide::Style;
use crate::check::problems::{Doubt, Fault};
use crate::check::settings::Settings;
use crate::check::tokens::{MOST_TOKENS, Token, Word, gives_direction, is_suspicious, says};
use crate::core::Peg;
use crate::quote::excerpt;

/// An unknown word of at most this many letters may be a peg or a slip.
const LONGEST_SLIP: usize = 2;

/// `#first try` or `#9 moves`. But `#9` is a number, and `#9 A -> D` a move gone wrong.
pub fn hash_comment(line: &Line) -> Option<Finding> {
    if !line.record.text.trim_start().starts_with('#') {
        return None;
    }
    let text = line.whole();
    let may_matter = text.count().is_some() || is_nearly_a_move(line) || may_be_a_move(text);
    (text.total().is_some() || !may_matter).then_some(Finding::Blank)
}

/// `Total moves: 8`, `Solved in 8 steps`, `共8步`.
pub fn labelled_total(line: &Line) -> Option<Finding> {
    line.whole().total().map(Finding::Total)
}

/// `1,A,` under the header `disk,from,to`.
pub fn misfit_row(line: &Line) -> Option<Finding> {
    let is_misfit = line.record.kind == RecordKind::Misfit && line.whole().has_pegs();
    is_misfit.then_some(Finding::Broken(Fault::NotTheColumns))
}

/// `{"from": null, "to": null}`: the keys or columns of a move, with no move in them.
pub fn broken_fields(line: &Line) -> Option<Finding> {
    line.record.fields.as_ref().map(|_| Finding::Broken(line.style.unlike_the_others()))
}

/// `8` alone, or the 8 of `How many disks? 8`.
pub fn bare_number(line: &Line) -> Option<Finding> {
    line.whole().count().map(|digits| Finding::Count(digits.into()))
}

/// `~~~~` or `]`. But `...` stands for moves that were left out.
pub fn no_text(line: &Line) -> Option<Finding> {
    let tokens = &line.whole().tokens;
    if matches!(tokens[..], [Token { text: "..." | "…", .. }]) || tokens.len() == MOST_TOKENS {
        return None;
    }
    let is_text = |it: char| it.is_alphanumeric() || it == char::REPLACEMENT_CHARACTER;
    (!tokens.iter().any(|token| token.text.contains(is_text))).then_some(Finding::Blank)
}

/// `move 1 from A to D`, in a list of `move 1 from A to B`.
pub fn nearly_a_move(line: &Line) -> Option<Finding> {
    is_nearly_a_move(line).then(|| Finding::Broken(line.style.unlike_the_others()))
}

/// `A -> B`, with `--template '{to} {from}'`.
pub fn unlike_the_template(line: &Line) -> Option<Finding> {
    line.style.given.as_ref()?;
    suspect(line, Fault::NotTheTemplate)
}

/// `A <-> B` or `1 2 3 A B`: it has a move's form, but not one meaning.
pub fn unreadable_wording(line: &Line) -> Option<Finding> {
    if line.matches().next().is_some() {
        return None;
    }
    let Some(Err(fault)) = line.own_wording() else { return None };
    suspect(line, fault.clone())
}

/// `do not move A to B`, `A to B?`.
pub fn misplaced_word(line: &Line) -> Option<Finding> {
    let token = line.whole().tokens.iter().find(|token| is_suspicious(token))?;
    suspect(line, Fault::Misplaced(excerpt(token.text)))
}

/// `mvoe 1 frm A ot B`.
pub fn two_pegs_in_a_remark(line: &Line) -> Option<Finding> {
    if line.whole().pegs().len() != 2 {
        return None;
    }
    suspect(line, Fault::MoveOrRemark)
}

/// `go to C`.
pub fn not_two_pegs(line: &Line) -> Option<Finding> {
    suspect(line, Fault::NotTwoPegs)
}

/// `A=[2, 1] B=[] C=[]`.
pub fn towers(line: &Line) -> Option<Finding> {
    line.whole().is_picture().then_some(Finding::Remark)
}

/// `Pegs: A B C`.
pub fn names_of_the_pegs(line: &Line) -> Option<Finding> {
    line.whole().only_names_the_pegs().then_some(Finding::Remark)
}

/// `Going from C to A`.
pub fn stray_pegs(line: &Line) -> Option<Finding> {
    line.whole().has_stray_pegs(line.is_above_the_moves()).then_some(Finding::Doubtful(Doubt::Pegs))
}

/// `Antal drag: 9`, where 9 is neither N nor the right count.
pub fn stray_number(line: &Line) -> Option<Finding> {
    line.whole().has_unknown_number().then_some(Finding::Doubtful(Doubt::Number))
}

/// `Going from A to C`.
pub fn start_and_goal(line: &Line) -> Option<Finding> {
    line.whole().is_aim().then_some(Finding::Remark)
}

/// `Towers of Hanoi`, `Done!`.
#[expect(clippy::unnecessary_wraps, reason = "all rules have one type")]
pub fn remark(_: &Line) -> Option<Finding> {
    Some(Finding::Remark)
}

/// The line cannot be ignored, for this `fault`, if it may be a move.
fn suspect(line: &Line, fault: Fault) -> Option<Finding> {
    may_be_a_move(line.whole()).then_some(Finding::Suspect(fault))
}

/// Two neighbouring pegs, a disk and two pegs, or a move's words with too few or too many pegs.
fn may_be_a_move(text: &Leftover) -> bool {
    let tokens = &text.tokens;
    if says(tokens, Word::Title) || speaks_of_disks(tokens) {
        return false;
    }
    match text.pegs()[..] {
        [] | [_, _, _] => false,
        [from, to] if from != to => {
            names_a_disk(tokens) || ([from, to].contains(&Peg::B) && !text.is_aim())
        }
        _ => tokens.iter().any(gives_direction) && tokens.iter().all(is_familiar),
    }
}

fn is_familiar(token: &Token) -> bool {
    token.text.is_ascii() && (!token.is(Word::Unknown) || token.text.len() <= LONGEST_SLIP)
}

/// What is wrong with a text that has no move, going by one `typical` line of it.
pub fn why_no_moves(typical: &str, style: &Style, settings: &Settings) -> Fault {
    let text = Leftover::new(typical, &style.alphabet, settings);
    if text.is_picture() {
        Fault::Towers
    } else if matches!(text.pegs().len(), 1 | 3) && text.tokens.iter().any(gives_direction) {
        Fault::NotTwoPegs
    } else if style.given.is_some() {
        Fault::NotTheTemplate
    } else {
        Fault::NoMoves
    }
}
