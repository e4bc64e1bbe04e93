//! Rules for a line that has no move in it.

use super::finding::Finding;
use super::leftover::{Leftover, names_a_disk, speaks_of_disks};
use super::line::Line;
use super::near::{has_words_of_its_own, is_nearly_a_move};
use crate::check::decide::Style;
use crate::check::problems::{Doubt, Fault};
use crate::check::settings::Settings;
use crate::check::tokens::vocabulary::is_role_of_a_peg;
use crate::check::tokens::{MOST_TOKENS, Token, Word, gives_direction, is_suspicious, says};
use crate::core::Peg;
use crate::quote::excerpt;

/// An unknown word of at most this many letters may be a peg or a slip.
const LONGEST_SLIP: usize = 2;
const TWO_WAY_ARROWS: [&str; 7] = ["<->", "<-->", "<=>", "<>", "↔", "⇄", "⇔"];
/// As in `Move the disk from A to B`.
pub const MOST_WORDS_IN_A_MOVE: usize = 5;

/// `#first try` or `#9 moves`. But `#9` is a number, and `#9 A -> D` a move gone wrong.
pub fn hash_comment(line: &Line) -> Option<Finding> {
    if !line.record.text.trim_start().starts_with('#') {
        return None;
    }
    let text = line.whole();
    let may_matter = text.bare_number().is_some() || is_nearly_a_move(line) || may_be_a_move(text);
    (text.total().is_some() || !may_matter).then_some(Finding::Blank)
}

/// `1,A,` under the header `disk,from,to`.
pub fn misfit_row(line: &Line) -> Option<Finding> {
    let is_misfit = line.is_a_misfit_row() && line.whole().has_pegs();
    is_misfit.then_some(Finding::Broken(Fault::NotTheColumns))
}

/// `{"from": null, "to": null}`: the keys or columns of a move, with no move in them.
pub fn broken_fields(line: &Line) -> Option<Finding> {
    line.record.fields.as_ref().map(|_| Finding::Broken(line.style.unlike_the_others()))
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

/// `move 1 from A to D`, in a list of `move 1 from A to B`. Above or below a whole list,
/// `Never move straight from A to C` has words of its own, and is only a doubt.
pub fn nearly_a_move(line: &Line) -> Option<Finding> {
    if !is_nearly_a_move(line) {
        return None;
    }
    if line.place.is_outside && has_words_of_its_own(line) && line.style.given.is_none() {
        return Some(Finding::Doubtful(Doubt::Pegs));
    }
    Some(Finding::Broken(line.style.unlike_the_others()))
}

/// `Only A<->B and B<->C`, `Disks go between A and B, or B and C`, above or below the moves.
pub fn states_the_rule(line: &Line) -> Option<Finding> {
    let text = line.whole();
    let goes_both_ways = TWO_WAY_ARROWS.iter().any(|arrow| line.text.contains(arrow));
    let every_peg = || text.tokens.iter().filter_map(|token| token.peg).collect();
    let pegs: Vec<Peg> = if goes_both_ways { every_peg() } else { text.pegs() };
    let names_all = Peg::ALL.iter().all(|peg| pegs.contains(peg));
    if !names_all || !line.place.is_outside || names_a_disk(&text.tokens) {
        return None;
    }
    let could_go_on = line.place.is_at_goal && Some(pegs[0]) == line.settings.ends[1];
    let is_rule = (pegs.len() > Peg::ALL.len() || goes_both_ways) && !could_go_on;
    is_rule.then(|| {
        if text.has_unknown_number() { Finding::Doubtful(Doubt::Number) } else { Finding::Remark }
    })
}

/// `1: <Start peg>`, `Target = C`.
pub fn key_to_a_peg(line: &Line) -> Option<Finding> {
    let tokens = &line.whole().tokens;
    let mut values = tokens.iter().filter(|token| token.is_value());
    let has_one_peg = values.next().is_some_and(|it| it.peg.is_some()) && values.next().is_none();
    let has_a_role = tokens.iter().any(|token| token.peg.is_none() && is_role_of_a_peg(token.text));
    let is_key =
        has_one_peg && has_a_role && !says(tokens, Word::Move) && !says(tokens, Word::Moves);
    (is_key && line.place.is_outside).then_some(Finding::Remark)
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

/// `Pegs: A B C`.
pub fn names_of_the_pegs(line: &Line) -> Option<Finding> {
    line.whole().only_names_the_pegs().then_some(Finding::Remark)
}

/// `Going from C to A`.
pub fn stray_pegs(line: &Line) -> Option<Finding> {
    line.whole().has_stray_pegs(line.is_above_the_moves()).then_some(Finding::Doubtful(Doubt::Pegs))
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

/// The line cannot be ignored, for this `fault`, if it may be a move. Where the list needs no
/// move, a sentence is only a doubt.
fn suspect(line: &Line, fault: Fault) -> Option<Finding> {
    let text = line.whole();
    let gives_way = line.place.is_outside && line.style.given.is_none() && is_a_sentence(text);
    (may_be_a_move(text) && !gives_way).then_some(Finding::Suspect(fault))
}

/// `Everything passes through B on its way to C`. A move gone wrong has a number, or few words.
fn is_a_sentence(text: &Leftover) -> bool {
    let words: Vec<&Token> = text.tokens.iter().filter(|token| token.is_other_word()).collect();
    let unfamiliar = words.iter().filter(|word| !is_familiar(word)).count();
    let has_number = text.tokens.iter().any(|token| token.is_number() && token.peg.is_none());
    (unfamiliar > 1 || words.len() > MOST_WORDS_IN_A_MOVE) && !has_number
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
