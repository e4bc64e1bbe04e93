//! Rules for a line that looks like moves, but may be about the puzzle.

use super::finding::Finding;
use super::leftover::names_a_disk;
use super::line::Line;
use super::no_move::MOST_WORDS_IN_A_MOVE;
use super::wordings::main_wording;
use crate::check::decide::Wording;
use crate::check::matching::{Claim, Match};
use crate::check::problems::Doubt;
use crate::check::tokens::{Role, Token, Word, says};
use crate::core::Peg;

/// The four hops and the two jumps, and some to spare.
pub const MOST_HOPS: usize = 8;

pub struct Title<'l, 'a> {
    line: &'l Line<'a>,
    claims: Vec<Claim>,
}

/// `Allowed: A->B, B->C, C->B, B->A`.
pub fn lists_the_hops(title: &Title) -> Option<Finding> {
    let names = |peg| title.claims.iter().any(|claim| claim.pegs().contains(&peg));
    if title.claims.len() < 2 || !names(Peg::A) || !names(Peg::C) {
        return None;
    }
    Some(title.finding(title.could_go_on()))
}

/// `Origin: A   Destination: C`.
pub fn labelled_aim(title: &Title) -> Option<Finding> {
    let tokens = &title.line.whole().tokens;
    let speaks_of_moving = says(tokens, Word::Move) || tokens.iter().any(Token::is_arrow);
    let is_labelled = says(tokens, Word::Label(Role::From)) && !speaks_of_moving;
    (title.is_aim() && is_labelled).then(|| title.finding(!title.line.is_above_the_moves()))
}

/// `Move from A to C`, in a list of `Disk 1: A to B`.
pub fn aim_like_a_move(title: &Title) -> Option<Finding> {
    title.is_aim().then(|| title.finding(true))
}

/// `Every disk passes through B on its way to C`, `src: the source`. Below the moves, one that could
/// be made is a move.
pub fn sentence_like_a_move(title: &Title) -> Option<Finding> {
    let [only] = title.claims[..] else { return None };
    let clause = title.line.whole().clauses().last()?;
    let is_long =
        clause.iter().filter(|token| token.is_other_word()).count() > MOST_WORDS_IN_A_MOVE;
    (only.from == only.to || (is_long && !title.could_go_on())).then(|| title.finding(true))
}

impl<'l, 'a> Title<'l, 'a> {
    /// `None` if the `matches` of the line name a disk or a step, or are written as the moves are.
    pub fn new(line: &'l Line<'a>, matches: &[Match<Wording>]) -> Option<Self> {
        let (first, last) = (matches.first()?, matches.last()?);
        let is_one_disk = |it: &Match<Wording>| {
            it.reading.claim.disk.is_some() || it.reading.step.is_some() || it.wording.labels_disk
        };
        if matches.len() > MOST_HOPS
            || matches.iter().any(is_one_disk)
            || line.record.fields.is_some()
        {
            return None;
        }
        if names_a_disk(&line.whole().tokens) {
            return None;
        }
        let between = matches.windows(2).map(|pair| pair[0].span.end..pair[1].span.start);
        let mut beside = between.chain([0..first.span.start, last.span.end..line.text.len()]);
        let has_own_form = beside.any(|span| line.leftover(&line.text[span]).has_words())
            || matches.iter().any(|found| !main_wording(line, found.wording));
        let claims = matches.iter().map(|found| found.reading.claim).collect();
        has_own_form.then_some(Self { line, claims })
    }

    /// Whether it stands below the moves, and begins with a hop from the peg that the disks are on.
    fn could_go_on(&self) -> bool {
        let (first, goal) = (self.claims[0], self.line.settings.ends[1]);
        self.line.place.is_at_goal && Some(first.from) == goal && !first.jumps()
    }

    fn is_aim(&self) -> bool {
        let [only] = self.claims[..] else { return false };
        // A classic solution may well begin with a jump, but then it has more of them.
        let jumps = self.line.style.main().map_or(0, Wording::jumps);
        let follows_a_prompt = self.line.whole().clauses().count() > 1;
        let is_classic = jumps > usize::from(!follows_a_prompt);
        only.pegs().map(Some) == self.line.settings.ends && !is_classic
    }

    fn finding(&self, may_be_a_move: bool) -> Finding {
        if may_be_a_move {
            Finding::Doubtful(Doubt::Pegs)
        } else if self.line.whole().has_unknown_number() {
            Finding::Doubtful(Doubt::Number)
        } else {
            Finding::Remark
        }
    }
}
