//! The judge hears what each record is. It makes the moves, and notes what stands around them.

use super::findings::{Findings, Suspects};
use super::lists::{Entry, Lists};
use super::wordings::{Wording, Wordings};
use crate::check::error::{Fault, Refusal};
use crate::check::form::{Claim, Form};
use crate::check::options::Options;
use crate::check::read::{Counts, NO_COUNTS, Place, Reading, Sense};
use crate::check::text::{Quote, Record};
use crate::core::{Move, Puzzle};

pub struct Judge<'a> {
    pub found: Findings<'a>,
    gap: Gap,
    wordings: Wordings,
    /// The last move, if it was in other words. The next may show that it was only announced.
    announced: Option<(Claim, Wording)>,
    optimum: u64,
}

/// The records since the last move. Only the next move shows whether they are below the list.
#[derive(Default)]
struct Gap {
    line_ends: u64,
    has_text: bool,
    /// The first that may not stand between two moves.
    remark: Option<Quote>,
    may_be_a_move: Option<Quote>,
}

impl<'a> Judge<'a> {
    pub fn new(puzzle: &Puzzle, form: &'a Form, options: &'a Options) -> Self {
        let (lists, suspects) = (Lists::new(puzzle, form.opening.has_runs), Suspects::default());
        Self {
            found: Findings {
                form,
                options,
                lists,
                suspects,
                records: 0,
                other_wordings: 0,
                first_other: None,
            },
            gap: Gap::default(),
            wordings: Wordings::default(),
            announced: None,
            optimum: puzzle.total().try_into().unwrap_or(u64::MAX),
        }
    }

    /// Where the next record stands.
    pub fn place(&self) -> Place {
        let lists = &self.found.lists;
        let (is_above, replay) = (lists.length == 0, &lists.current.replay);
        Place {
            index: self.found.records,
            is_above,
            is_under_way: replay.is_under_way(),
            moves: replay.length,
            count: if is_above { self.optimum } else { replay.length },
            due: lists.due(),
        }
    }

    /// Hears the next record, and returns the last move that this made.
    pub fn hear(&mut self, record: &Record, reading: &Reading) -> Result<Option<Move>, Fault> {
        self.found.records += usize::from(!record.is_blank());
        let mut made = None;
        match &reading.sense {
            Sense::Blank => self.hear_blank(record),
            &Sense::Move(claim) => {
                let Findings { form, options, .. } = self.found;
                self.gap.has_text |= self.wordings.add_fitting(record, form, options.pegs.as_ref());
                made = self.play(record, claim);
                self.add_numbers(record, &reading.counts);
            }
            &Sense::AfterPrompt(claim) => {
                self.add_numbers(record, &reading.counts);
                made = self.play(record, claim);
            }
            Sense::InOtherWords(claims) => made = self.play_other_words(record, claims),
            Sense::AlmostAMove if !self.found.lists.has_an_illegal_move() => {
                let pegs = self.found.form.alphabet.spelled.clone();
                return Err(Refusal::AlmostAMove(pegs).of(record.quote()));
            }
            _ => self.hear_remark(record, reading),
        }
        Ok(made)
    }

    /// Ends the text.
    pub fn close(mut self) -> Findings<'a> {
        keep_first(&mut self.found.suspects.move_outside, self.gap.may_be_a_move);
        if let Some((_, wording)) = self.announced {
            self.wordings.add(wording);
        }
        self.found.suspects.lone_wording = self.wordings.lone().cloned();
        self.found
    }

    fn hear_blank(&mut self, record: &Record) {
        self.gap.line_ends += record.next.line - record.line;
        if record.text.contains(|it| !"[]{}(),; ".contains(it)) {
            self.gap.has_text = true;
            // A text with no moves may be drawn towers, which say more than an empty list does.
            self.found.first_other.get_or_insert_with(|| record.quote());
        }
    }

    fn hear_remark(&mut self, record: &Record, Reading { sense, counts, names_pegs }: &Reading) {
        let note = |first: &mut Option<Quote>| _ = first.get_or_insert_with(|| record.quote());
        self.add_numbers(record, counts);
        self.found.lists.count_a_record();
        self.gap.has_text = true;
        let is_a_total = matches!(counts, Counts::Total(_));
        let may_be_a_move = matches!(sense, Sense::AlmostAMove | Sense::MayBeAMove);
        let is_ignored = self.found.options.lenient || (is_a_total && self.found.options.no_total);
        if (may_be_a_move || matches!(sense, Sense::Remark)) && !is_ignored {
            note(&mut self.gap.remark);
        }
        if may_be_a_move {
            note(&mut self.gap.may_be_a_move);
        }
        if *names_pegs && !self.found.lists.has_an_illegal_move() {
            note(&mut self.found.suspects.names_pegs);
        }
        // Several bare numbers may be moves, such as `12` and `23`.
        let is_a_count = self.found.records == 1 && record.text.parse::<u64>().is_ok();
        let says_none = self.optimum == 0 && counts.numbers() == ["0"];
        if !is_a_total && !is_a_count && !says_none && !matches!(sense, Sense::Heading) {
            note(&mut self.found.first_other);
        }
    }

    fn add_numbers(&mut self, record: &Record, counts: &Counts) {
        if self.found.options.no_total || *counts == NO_COUNTS {
            return;
        }
        let Place { is_above, count, .. } = self.place();
        let list = &mut self.found.lists.current;
        if is_above { &mut list.above } else { &mut list.below }.add(counts, count, record);
    }

    fn play_other_words(&mut self, record: &Record, claims: &[Claim]) -> Option<Move> {
        let made = claims.iter().fold(None, |_, &claim| self.play(record, claim));
        let wording = Wording::new(record, self.found.form, self.found.options.pegs.as_ref());
        self.found.other_wordings += 1;
        self.found.suspects.other_words.get_or_insert_with(|| record.quote());
        match *claims {
            [claim] => self.announced = Some((claim, wording)),
            _ => self.wordings.add(wording),
        }
        made
    }

    fn play(&mut self, record: &Record, claim: Claim) -> Option<Move> {
        let gap = Gap { line_ends: record.ends_after, ..Gap::default() };
        let gap = std::mem::replace(&mut self.gap, gap);
        match self.announced.take() {
            Some((announced, Wording { quote, .. })) if claim.may_repeat(announced) => {
                self.found.other_wordings -= 1;
                if !self.found.options.lenient {
                    keep_first(&mut self.found.lists.current.interruption, Some(quote));
                }
                return None;
            }
            Some((_, wording)) => self.wordings.add(wording),
            None => {}
        }
        let follows_a_gap = gap.has_text || gap.line_ends > 1;
        let entry = Entry { claim, line: record.line, follows_a_gap, interruption: gap.remark };
        let made = self.found.lists.play(entry);
        let Suspects { move_outside, move_inside, .. } = &mut self.found.suspects;
        let begins_a_list = self.found.lists.current.replay.length == 1;
        keep_first(if begins_a_list { move_outside } else { move_inside }, gap.may_be_a_move);
        made
    }
}

fn keep_first(first: &mut Option<Quote>, next: Option<Quote>) {
    if first.is_none() {
        *first = next;
    }
}
