//! What a text has come to so far: its lists, and the lines that may have been misread.

use super::lists::{FIRST_MOVES, Lists};
use super::repeats::Repeats;
use super::wordings::Wordings;
use crate::check::error::ReadError;
use crate::check::form::{Claim, Form};
use crate::check::options::Options;
use crate::check::read::{Counts, Place, Reading, Sense};
use crate::check::text::{Quote, Record};
use crate::core::{Move, Puzzle};

pub struct Findings<'a> {
    pub form: &'a Form,
    pub options: &'a Options,
    pub lists: Lists,
    pub wordings: Wordings,
    pub repeats: Repeats,
    pub suspects: Suspects,
    /// How many records with text were read in full.
    pub records: usize,
    pub has_too_much_text: bool,
    optimum: u64,
    gap: Gap,
}

/// The first line of each kind.
#[derive(Default)]
pub struct Suspects {
    /// It is neither a move, a heading nor a total.
    pub other_text: Option<Quote>,
    /// It was taken for a move only because it names the one that was due.
    pub other_words: Option<Quote>,
    /// It may be a move, and stands above or below a list.
    pub move_outside: Option<Quote>,
    /// It may be a move, and stands between two others.
    pub move_inside: Option<Quote>,
    /// It names pegs where a move may be missing.
    pub names_pegs: Option<Quote>,
}

/// The records since the last move. Only the next move shows whether they are below the list.
#[derive(Default)]
struct Gap {
    /// The line of that move.
    line: u64,
    /// Two make a gap. The end of a line that has several moves counts as two.
    line_ends: u64,
    has_text: bool,
    /// The first that may not stand between two moves.
    remark: Option<Quote>,
    may_be_a_move: Option<Quote>,
}

impl<'a> Findings<'a> {
    pub fn new(puzzle: &Puzzle, form: &'a Form, options: &'a Options) -> Self {
        let lists = Lists::new(puzzle, form.opening.has_runs);
        let optimum = puzzle.total().try_into().unwrap_or(u64::MAX);
        let (wordings, repeats, suspects, records, has_too_much_text, gap) = Default::default();
        Self {
            form,
            options,
            lists,
            wordings,
            repeats,
            suspects,
            records,
            has_too_much_text,
            optimum,
            gap,
        }
    }

    /// Where the next record stands.
    pub fn place(&self) -> Place {
        let (is_above, replay) = (self.lists.length == 0, &self.lists.current.replay);
        Place {
            index: self.records,
            is_above,
            is_under_way: replay.is_under_way(),
            moves: replay.length,
            count: if is_above { self.optimum } else { replay.length },
            due: self.lists.due(),
        }
    }

    /// A text may have no end, so reading stops at these limits. No right list comes near them.
    pub fn limit_reached(&self) -> Option<&'static str> {
        match self.lists {
            Lists { wrong_moves: 1_000_000.., .. } => Some("a million wrong moves"),
            Lists { solutions: 1000.., .. } => Some("1,000 lists"),
            _ if !self.has_too_much_text => None,
            Lists { wrong_moves: 0, .. } => Some("64 MiB of text with no move"),
            _ => Some("64 MiB of text below a wrong move"),
        }
    }

    /// Adds the next record, and returns the last move that this made.
    pub fn add(&mut self, record: &Record, reading: &Reading) -> Result<Option<Move>, ReadError> {
        self.records += usize::from(!record.is_blank());
        let mut made = None;
        match &reading.sense {
            Sense::Blank => self.add_blank(record),
            &Sense::Move(claim) => {
                // Other marks may set a title apart from the list: `=== A -> C ===`.
                self.gap.has_text |= self.wordings.note_marks(record, self.form);
                made = self.play(record, claim);
                self.add_wording(record, true, made);
                self.add_numbers(record, &reading.counts);
            }
            &Sense::AfterPrompt(claim) => {
                self.add_numbers(record, &reading.counts);
                made = self.play(record, claim);
            }
            Sense::InOtherWords(claims) => {
                for &claim in claims {
                    made = self.play(record, claim);
                }
                self.add_wording(record, false, made);
                keep_first(&mut self.suspects.other_words, record);
            }
            Sense::AlmostAMove if !self.lists.has_an_illegal_move() => {
                let pegs = self.form.alphabet.spelled.join("/");
                let cause = format!("expected a move like the others, with two pegs out of {pegs}");
                return Err(ReadError::at(&record.quote(), &(cause + "; begin a remark with #")));
            }
            _ => self.add_remark(record, reading),
        }
        Ok(made)
    }

    /// Whether moves that are due can be made all at once, with the same result as one by one.
    pub fn can_skip(&self) -> bool {
        let Lists { current, restarts, .. } = &self.lists;
        let is_plain = restarts.is_empty() && !current.is_lost() && !self.wordings.has_several();
        is_plain && current.replay.length >= FIRST_MOVES
    }

    /// At the end of the text, the last gap is below the list.
    pub fn move_outside(&self) -> Option<&Quote> {
        self.suspects.move_outside.as_ref().or(self.gap.may_be_a_move.as_ref())
    }

    fn add_blank(&mut self, record: &Record) {
        self.gap.line_ends += record.next.line - record.line;
        if record.text.contains(|it| !"[]{}(),; ".contains(it)) {
            self.gap.has_text = true;
            // A text with no moves may be drawn towers, which say more than an empty list does.
            keep_first(&mut self.suspects.other_text, record);
        }
    }

    fn add_remark(&mut self, record: &Record, Reading { sense, counts, names_pegs }: &Reading) {
        self.add_numbers(record, counts);
        self.gap.has_text = true;
        let may_be_a_move = matches!(sense, Sense::AlmostAMove | Sense::MayBeAMove);
        let is_ignored = self.options.lenient || (counts.is_plain() && self.options.no_total);
        if (may_be_a_move || matches!(sense, Sense::Remark)) && !is_ignored {
            keep_first(&mut self.gap.remark, record);
        }
        if !matches!(sense, Sense::Comment) && !counts.is_plain() {
            self.repeats.add(record, &self.form.alphabet, &self.lists, self.records);
        }
        if may_be_a_move {
            keep_first(&mut self.gap.may_be_a_move, record);
        }
        if *names_pegs && !self.lists.has_an_illegal_move() {
            keep_first(&mut self.suspects.names_pegs, record);
        }
        // Several bare numbers may be moves, such as `12` and `23`.
        let is_a_count = self.records == 1 && record.text.parse::<u64>().is_ok();
        if !counts.is_plain() && !is_a_count && !matches!(sense, Sense::Heading) {
            keep_first(&mut self.suspects.other_text, record);
        }
    }

    fn add_numbers(&mut self, record: &Record, counts: &Counts) {
        if self.options.no_total || counts.is_empty() {
            return;
        }
        let (place, list) = (self.place(), &mut self.lists.current);
        if place.is_above { &mut list.above } else { &mut list.below }.add(counts, &place, record);
    }

    fn add_wording(&mut self, record: &Record, fits: bool, made: Option<Move>) {
        let is_late = self.lists.current.replay.length > FIRST_MOVES;
        self.wordings.add(record, self.form, fits, made, is_late);
    }

    fn play(&mut self, record: &Record, claim: Claim) -> Option<Move> {
        let line_ends = record.ends_after + u64::from(record.line == self.gap.line);
        let next = Gap { line: record.line, line_ends, ..Gap::default() };
        let gap = std::mem::replace(&mut self.gap, next);
        let follows_a_gap = gap.has_text || gap.line_ends > 1;
        let made = self.lists.play(claim, record.line, follows_a_gap, gap.remark);
        let Suspects { move_outside, move_inside, .. } = &mut self.suspects;
        let begins_a_list = self.lists.current.replay.length == 1;
        let suspect = if begins_a_list { move_outside } else { move_inside };
        *suspect = suspect.take().or(gap.may_be_a_move);
        if begins_a_list {
            self.wordings.begin_a_list();
        }
        made
    }
}

fn keep_first(first: &mut Option<Quote>, record: &Record) {
    first.get_or_insert_with(|| record.quote());
}
