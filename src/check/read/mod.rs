//! The third stage: each record fits the list's style or does not, and its moves are replayed.

mod meaning;
mod order;
mod pattern;
mod reader;
mod total;

use meaning::{Meaning, Phrases};
use order::Order;
use reader::Reader;
use rustc_hash::FxHashMap;

use super::cut::{Record, RecordKind};
use super::decide::{Claim, Disk, GivenShape, Origin, Style, Wording, key_of_moves};
use super::error::{Fault, MOST_TITLES, ReadError, Stop};
use super::replay::{Replay, tower_of};
use super::verdict::Verdict;
use crate::core::{Method, Move, Puzzle};
use crate::text::{PegNames, Template};

/// The sample has room for the most titles that a list may have, and then enough moves.
const SAMPLE_RECORDS: usize = MOST_TITLES + 64;
const SAMPLE_BYTES: usize = 256 << 10;
const MOST_KNOWN: usize = 1000;

#[derive(Clone, Debug)]
pub struct Settings {
    pub puzzle: Puzzle,
    pub names: Option<PegNames>,
    pub template: Option<Template>,
    pub lenient: bool,
}

/// One list of moves. Its first records are held until they have shown its style.
#[derive(Debug)]
pub struct List {
    settings: Settings,
    sample: Vec<Record>,
    sample_bytes: usize,
    reader: Option<Reader>,
    first_moves: Vec<Claim>,
    /// Moves in brackets, which need not have a line each and so miss the fast path.
    known: FxHashMap<String, Claim>,
    order: Order,
    pub stopped: Option<Stop>,
}

impl List {
    pub fn new(settings: &Settings) -> Self {
        let (order, (sample, first_moves)) =
            (Order::new(&settings.puzzle, settings.lenient), Default::default());
        Self {
            settings: settings.clone(),
            sample,
            sample_bytes: 0,
            reader: None,
            first_moves,
            known: FxHashMap::default(),
            order,
            stopped: None,
        }
    }

    /// Takes the next record, and gives its move if it would be that one move anywhere in the list.
    pub fn take(&mut self, record: Record) -> Option<Move> {
        if self.reader.is_some() {
            return self.read(&record);
        }
        self.sample_bytes += record.text.len();
        self.sample.push(record);
        if self.sample.len() == SAMPLE_RECORDS || self.sample_bytes > SAMPLE_BYTES {
            self.settle();
        }
        None
    }

    /// The replay, if the next move may go straight to it.
    pub fn replay(&mut self) -> Option<&mut Replay> {
        (self.stopped.is_none() && self.order.is_among_moves()).then_some(&mut self.order.replay)
    }

    /// Whether other digits in place of `number` would leave `line` the move `made`.
    pub fn is_free(&self, number: &str, line: &str, made: Move) -> bool {
        self.reader.as_ref().is_some_and(|reader| reader.is_free(number, line, made))
    }

    /// How many phrases of the sample are moves, and how many there are.
    pub fn share_of_moves(&mut self) -> (usize, usize) {
        self.settle();
        self.reader
            .as_ref()
            .map_or((0, 0), |reader| (reader.phrases.style.fit().2, reader.phrases.style.phrases))
    }

    /// Decides the style, if that is still to do, and reads the sample by it.
    pub fn settle(&mut self) {
        if self.reader.is_some() {
            return;
        }
        let sample = std::mem::take(&mut self.sample);
        self.decide(&sample);
        for (at, record) in sample.iter().enumerate() {
            self.read(record);
            if matches!(self.stopped, Some(Stop::Illegal { .. })) {
                // A reply may try one list, and then mend it.
                let mut later = sample[at..].iter().skip_while(|later| later.list.is_some());
                let prose = later
                    .find(|later| later.list.is_none() && later.text.contains(char::is_alphabetic));
                if let (Some(_), Some(prose), true) =
                    (record.list, prose, later.any(|r| r.list.is_some()))
                {
                    self.stopped =
                        Some(Fault::BetweenLists.quoting(prose.line, &prose.text).into());
                }
                break;
            }
        }
    }

    pub fn finish(mut self) -> Result<Verdict, ReadError> {
        self.settle();
        let illegal = match self.stopped {
            Some(Stop::Unreadable(error)) => return Err(error),
            Some(Stop::Illegal { line, tried }) => Some((line, tried)),
            None => self.order.end().map(|()| None)?,
        };
        let names = self.settings.names.unwrap_or_default();
        let mut notes: Vec<String> = self.order.passed_over().collect();
        notes.append(&mut self.order.notes);
        notes.extend(self.order.replay.advice(&self.first_moves, &names));
        Ok(Verdict::new(&self.order.replay, illegal, &self.order.totals, notes, names))
    }

    fn decide(&mut self, sample: &[Record]) {
        let Settings { puzzle, names, template, lenient } = &self.settings;
        let (start, goal) = (puzzle.start(), puzzle.goal());
        let (disks, ends) = (start.pegs().len(), [&start, &goal].map(tower_of));
        let phrases = Phrases { disks, ends, lenient: *lenient, style: Style::default() };
        let mut reader = Reader { phrases, key: key_of_moves(sample), template: None };
        let sample = sample
            .iter()
            .filter(|record| record.kind == RecordKind::Text && reader.is_among_moves(record));
        let sample: Vec<&Record> = sample.collect();
        match template {
            Some(template) => {
                reader.give(GivenShape::new(template, names.clone().unwrap_or_default(), &sample));
            }
            None => reader.phrases.style = Style::of(&sample, names.as_ref(), disks),
        }
        let right =
            puzzle.moves(Method::Stack).next().map(|first| [first.hop.from(), first.hop.to()]);
        let mut claims = reader.claims(&sample, SAMPLE_RECORDS);
        if let (Origin::Found, Some(&(_, first)), Some(right)) =
            (reader.phrases.style.origin, claims.first(), right)
        {
            reader.phrases.style = reader.phrases.style.placed(first, right, &sample, disks);
            claims = reader.claims(&sample, SAMPLE_RECORDS);
            let names = reader.phrases.style.peg_names();
            self.order.notes.push(format!("took the pegs to be {names}, from left to right, by the first move; --pegs names them"));
        }
        if let (Some((_, main)), Some(&(record, first))) =
            (&reader.phrases.style.main, claims.first())
        {
            // In a language that we do not know, the target may come first.
            if main.wording == Wording::Foreign && Some([first.to, first.from]) == right {
                self.stopped = Some(Fault::NoDirection.quoting(record.line, &record.text).into());
            }
            if matches!(main.disk, Disk::Lone(_))
                && reader.phrases.style.lone_is_step
                && claims.len() < 3
            {
                self.order.notes.push("took the numbers for steps, not disks".into());
                if main.wording < Wording::Plain {
                    self.stopped =
                        Some(Fault::StrayNumber.quoting(record.line, &record.text).into());
                }
            }
        }
        self.first_moves = claims.into_iter().map(|(_, claim)| claim).collect();
        self.reader = Some(reader);
    }

    fn read(&mut self, record: &Record) -> Option<Move> {
        let reader = self.reader.as_ref().filter(|_| self.stopped.is_none())?;
        let (mut meanings, mut last, moves) = (0, None, self.order.replay.moves);
        let mut follow = |meaning: Meaning| {
            let claim = if let Meaning::Move(claim) = meaning { Some(claim) } else { None };
            (meanings, last) = (meanings + 1, claim.zip(self.order.follow(record, meaning)?));
            Ok(self.order.replay.moves)
        };
        let is_element = record.key.is_some() && record.key == reader.key && moves > 0;
        let known = self.known.get(&record.text).filter(|_| is_element).copied();
        let read = match known {
            Some(claim) => follow(Meaning::Move(claim)).map(drop),
            None => reader.read(record, moves, follow),
        };
        self.stopped = read.err();
        let (claim, made) = last.filter(|_| meanings == 1 && self.stopped.is_none())?;
        if is_element && known.is_none() && self.known.len() < MOST_KNOWN && record.text.len() < 200
        {
            self.known.insert(record.text.clone(), claim);
        }
        reader.template.as_ref().is_none_or(|given| given.is_certain(&record.text)).then_some(made)
    }
}
