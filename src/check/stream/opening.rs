//! What the first moves of a list show. The sample holds them, so a guess above them can give way.
//!
//! ```text
//! Allowed: A->B, B->C      as moves, these fit only as far as the third
//! A->B                     without them, all fit: the first line is a title
//! B->C
//! A->B
//! ```

use std::collections::BTreeSet;

use crate::check::cut::Record;
use crate::check::decide::Style;
use crate::check::judge::Replay;
use crate::check::matching::Claim;
use crate::check::problems::Doubt;
use crate::check::rules::{self, Finding, Line, Place};
use crate::check::settings::{Settings, claim_of};
use crate::core::Method;

/// A few titles that list every hop, and then enough moves to tell a whole list.
const MOST_MOVES: usize = 40;
/// Enough moves that cannot be a title's.
const ENOUGH_PLAIN_MOVES: usize = 8;

#[derive(Debug, Default)]
pub struct Opening {
    /// Above this line, what may be a title is one. `None` if most moves look like titles.
    first_line: Option<u64>,
    /// Whether the moves from that line on are those of the shortest way.
    begins_right: bool,
    /// In a list that gives a count at every move, the count after the first move.
    first_count: Option<u64>,
    /// About a guessed move, above a list that begins right without it.
    pub doubt: Option<Doubt>,
}

struct EarlyMove<'a> {
    claim: Claim,
    record: &'a Record,
    may_be_title: bool,
    is_guess: bool,
}

#[derive(Default)]
struct Early<'a> {
    moves: Vec<EarlyMove<'a>>,
    /// How many of those cannot be a title's.
    plain_moves: usize,
    /// The lines that have one number and no move: how many plain moves came before, and the number.
    numbers: Vec<(usize, u64)>,
}

impl Opening {
    pub fn of(records: &[&Record], style: &Style, settings: &Settings) -> Self {
        let early = Early::read(records, style, settings);
        let first_count = (0..=2).find(|&first| early.counts_from(first));
        let titles = early.moves.iter().filter(|it| it.may_be_title).map(|it| it.record.line);
        let title_lines = titles.collect::<BTreeSet<u64>>().len();
        if early.plain_moves < title_lines.max(1) {
            return Self { first_count, ..Self::default() };
        }
        let moves = &early.moves[best_start(&early.moves, |it| it.may_be_title, settings)..];
        let is_right = |moves: &[EarlyMove]| fitting(moves, settings) == moves.len();
        let without_guesses = &moves[best_start(moves, |it| it.is_guess, settings)..];
        let begins_right = is_right(moves);
        let is_spoilt = !begins_right && is_right(without_guesses);
        let doubt = is_spoilt.then(|| Doubt::GuessedMove(moves[0].record.quote()));
        Self { first_line: Some(moves[0].record.line), begins_right, first_count, doubt }
    }

    /// Where `record` stands, after the moves of `replay`.
    pub fn place(&self, record: &Record, replay: &Replay) -> Place {
        let (moves_before, is_at_goal) =
            (replay.moves_read(), replay.has_begun() && replay.is_at_goal());
        Place {
            moves_before,
            is_at_goal,
            is_outside: is_at_goal || (moves_before == 0 && self.begins_right),
            takes_titles: self.first_line.is_some_and(|first| record.line < first || is_at_goal),
            running_count: self.first_count.and_then(|first| (first + moves_before).checked_sub(1)),
        }
    }
}

impl<'a> Early<'a> {
    fn read(records: &[&'a Record], style: &Style, settings: &Settings) -> Self {
        let mut early = Self::default();
        for record in records {
            if early.has_enough() {
                break;
            }
            let place = Place { moves_before: early.plain_moves as u64, ..Place::default() };
            early.take(&Line::new(record, style, settings, place), record);
        }
        early
    }

    fn take(&mut self, line: &Line, record: &'a Record) {
        let (may_be_title, moves_before) = (rules::may_be_a_title(line), self.moves.len());
        rules::read(line, &mut |ruling| {
            if let Finding::Move(claim) = ruling.finding {
                self.moves.push(EarlyMove {
                    claim,
                    record,
                    may_be_title,
                    is_guess: ruling.is_guess,
                });
                self.plain_moves += usize::from(!may_be_title);
            }
            !self.has_enough()
        });
        if self.moves.len() == moves_before && !record.is_comment() {
            self.numbers.extend(line.whole().only_number().map(|it| (self.plain_moves, it)));
        }
    }

    fn has_enough(&self) -> bool {
        self.moves.len() >= MOST_MOVES || self.plain_moves >= ENOUGH_PLAIN_MOVES
    }

    /// Whether a number stands between every two moves, and counts up from `first`.
    fn counts_from(&self, first: u64) -> bool {
        let is_counted = |moves: usize| {
            let count = (first + moves as u64).checked_sub(1);
            count.is_some_and(|count| self.numbers.contains(&(moves, count)))
        };
        let counts = (0..=self.plain_moves).filter(|&moves| is_counted(moves)).count();
        self.plain_moves > 1 && counts > 1 && (1..self.plain_moves).all(is_counted)
    }
}

/// Where the shortest way is followed furthest from, if the first lines that `may_give_way` do.
/// Of two places that are as good, the later.
fn best_start(
    moves: &[EarlyMove],
    may_give_way: fn(&EarlyMove) -> bool,
    settings: &Settings,
) -> usize {
    let last = moves.iter().position(|it| !may_give_way(it)).unwrap_or(0);
    let begins_a_line = |&at: &usize| at == 0 || moves[at - 1].record.line != moves[at].record.line;
    let starts = (0..=last).filter(begins_a_line);
    starts.max_by_key(|&at| at + fitting(&moves[at..], settings)).unwrap_or(0)
}

/// How many of the first `moves` are those of the shortest way.
fn fitting(moves: &[EarlyMove], settings: &Settings) -> usize {
    let right = settings.puzzle.moves(Method::Stack).map(claim_of);
    moves.iter().zip(right).take_while(|(made, right)| made.claim.agrees_with(*right)).count()
}
