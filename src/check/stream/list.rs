//! One list of moves: its sample is held, and then each record is read and judged.

use std::sync::Arc;

use super::sample::{Decision, Sample, Share};
use super::second_try::SecondTry;
use super::trace::Trace;
use crate::check::cut::Record;
use crate::check::judge::{Ledger, Replay, Verdict};
use crate::check::problems::{Doubt, Doubts, ReadError};
use crate::check::rules::{self, Line, MemoKey, Ruling};
use crate::check::settings::Settings;
use crate::core::Move;

#[derive(Debug)]
pub struct List {
    pub line: u64,
    settings: Arc<Settings>,
    sample: Sample,
    decision: Option<Arc<Decision>>,
    ledger: Ledger,
    error: Option<ReadError>,
    second_try: Option<SecondTry>,
    pub trace: Trace,
}

impl List {
    pub fn new(line: u64, settings: &Settings) -> Self {
        Self {
            line,
            settings: Arc::new(settings.clone()),
            sample: Sample::default(),
            decision: None,
            ledger: Ledger::new(settings),
            error: None,
            second_try: None,
            trace: Trace::new(settings),
        }
    }

    /// Takes the next record, and gives its move if it would be that one move anywhere in the list.
    pub fn take(&mut self, record: Record) -> Option<(Move, MemoKey)> {
        if let Some(decision) = self.decision.clone() {
            return if self.has_stopped() { None } else { self.read_next(&record, &decision) };
        }
        if self.sample.needs(&record, &self.settings) {
            self.sample.hold(record, &self.settings);
        } else if self.settings.traced {
            self.trace.add_waiting(&record);
        }
        if self.sample.is_full() {
            self.decide();
        }
        None
    }

    pub fn has_stopped(&self) -> bool {
        let is_waiting = self.second_try.as_ref().is_some_and(SecondTry::may_still_come);
        self.error.is_some() || (self.has_illegal_move() && !is_waiting)
    }

    /// The replay, if the next move may go straight to it.
    pub fn replay(&mut self) -> Option<&mut Replay> {
        (self.error.is_none() && !self.settings.traced && self.ledger.is_among_moves())
            .then_some(&mut self.ledger.replay)
    }

    pub fn share(&mut self) -> Share {
        self.decide().share
    }

    /// An illegal move above the `error` still comes first.
    pub fn record_error(&mut self, error: ReadError) {
        self.decide();
        self.second_try = None;
        if !self.has_stopped() {
            self.fail(error);
        }
    }

    pub fn finish(&mut self) -> Result<(Verdict, Doubts), ReadError> {
        let without_moves = self.decide().without_moves.clone();
        if let Some(error) = self.error.take() {
            return Err(error);
        }
        match self.ledger.finish(without_moves) {
            Ok(verdict) => Ok((verdict, std::mem::take(&mut self.ledger.doubts))),
            Err(error) => Err(error.with_notes(self.ledger.advice(false))),
        }
    }

    /// Decides the style, if that is still to do, and reads the sample by it.
    fn decide(&mut self) -> Arc<Decision> {
        if let Some(decision) = &self.decision {
            return decision.clone();
        }
        let sample = std::mem::take(&mut self.sample);
        let decision = Arc::new(sample.decide(&self.settings));
        self.decision = Some(decision.clone());
        if self.settings.traced && decision.has_text {
            self.trace.add_heading(&decision.style);
        }
        if let Some(doubt) = decision.opening.doubt.clone() {
            self.ledger.doubts.add(doubt);
        }
        for record in &sample.held {
            self.trace_comments_before(record.line);
            if self.error.is_none() {
                self.read_next(record, &decision);
            }
        }
        self.trace_comments_before(u64::MAX);
        decision
    }

    /// Reads `record`, and watches for a second try if a move has been illegal.
    fn read_next(&mut self, record: &Record, decision: &Decision) -> Option<(Move, MemoKey)> {
        let between_lists = self.second_try.as_mut().and_then(|watch| watch.take(record));
        if between_lists.is_some() && !self.settings.lenient {
            self.error = between_lists;
            return None;
        }
        let was_legal = !self.has_illegal_move();
        let made = self.read(record, decision);
        if !self.has_illegal_move() {
            self.second_try = None;
        } else if was_legal && (self.settings.lenient || record.list.is_some()) {
            self.second_try = Some(SecondTry::new(self.ledger.advice(false)));
        }
        made
    }

    fn read(&mut self, record: &Record, decision: &Decision) -> Option<(Move, MemoKey)> {
        let settings = self.settings.clone();
        let place = decision.opening.place(record, &self.ledger.replay);
        let line = Line::new(record, &decision.style, &settings, place);
        if !decision.is_among_moves(record) {
            if rules::has_move(&line) {
                self.ledger.doubts.add(Doubt::Chosen);
            }
            return None;
        }
        if self.ledger.replay.is_over() && !settings.lenient {
            return None;
        }
        let mut made = None;
        let key = rules::read(&line, &mut |ruling| {
            made = self.follow(record, ruling);
            self.error.is_none() && !self.ledger.replay.is_over()
        });
        self.trace.end_record(record);
        // The fast path would not count a doubt about the line again.
        if self.ledger.doubts.are_about(record.line) { None } else { made.zip(key) }
    }

    /// Gives the move that the `ruling` found, if it is a legal one.
    fn follow(&mut self, record: &Record, ruling: Ruling) -> Option<Move> {
        if self.is_tracing() {
            self.trace.add(&ruling, &self.ledger.replay.towers);
        }
        self.ledger.enter(record, ruling.finding, ruling.is_guess).unwrap_or_else(|error| {
            self.fail(error);
            None
        })
    }

    fn fail(&mut self, error: ReadError) {
        self.error = Some(error.with_notes(self.ledger.advice(false)));
    }

    fn has_illegal_move(&self) -> bool {
        self.ledger.replay.illegal.is_some()
    }

    /// A trace ends at the line that settles the result.
    fn is_tracing(&self) -> bool {
        let is_settled =
            self.error.is_some() || (self.has_illegal_move() && !self.settings.lenient);
        self.settings.traced && !is_settled
    }

    fn trace_comments_before(&mut self, line: u64) {
        if self.is_tracing() {
            self.trace.release_waiting(line);
        }
    }
}
