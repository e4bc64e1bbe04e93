//! A list from top to bottom: remarks, then moves, then remarks, with a total anywhere.

use super::meaning::Meaning;
use crate::check::cut::Record;
use crate::check::error::{Fault, MOST_TITLES, ReadError, Stop};
use crate::check::replay::Replay;
use crate::core::{Move, Puzzle};
use crate::quote::excerpt;

/// Lines that were passed over: the first of them, and how many.
#[derive(Debug, Default)]
struct Remarks {
    first: Option<Record>,
    last_line: u64,
    lines: usize,
}

#[derive(Debug)]
pub struct Order {
    pub replay: Replay,
    /// The totals that the list states. Two that differ are enough to be wrong.
    pub totals: Vec<String>,
    pub notes: Vec<String>,
    disks: usize,
    lenient: bool,
    totals_above: usize,
    has_echo: bool,
    above: Remarks,
    between: Remarks,
    /// The remarks since the last move.
    below: Remarks,
    /// What is wrong if no move follows or, once there is one, if another does.
    doubt: Option<ReadError>,
}

impl Order {
    pub fn new(puzzle: &Puzzle, lenient: bool) -> Self {
        let (totals, notes, above, between, below) = Default::default();
        let (replay, disks) = (Replay::new(puzzle), puzzle.start().pegs().len());
        Self {
            replay,
            totals,
            notes,
            disks,
            lenient,
            totals_above: 0,
            has_echo: false,
            above,
            between,
            below,
            doubt: None,
        }
    }

    /// Whether a move that came next would need nothing but replaying.
    pub fn is_among_moves(&self) -> bool {
        self.replay.moves > 0 && self.doubt.is_none()
    }

    /// Takes the next phrase, and gives its move if it is plainly one.
    pub fn follow(&mut self, record: &Record, meaning: Meaning) -> Result<Option<Move>, Stop> {
        let has_moves = self.replay.moves > 0;
        match meaning {
            Meaning::Move(claim) => {
                self.before_move()?;
                return self.replay.make(record.line, claim).map(Some);
            }
            Meaning::Prompted(claim) => {
                self.notes.push(format!(
                    "took line {} for a prompt and then the first move",
                    record.line
                ));
                self.follow(record, Meaning::Move(claim))?;
            }
            Meaning::Blank => {}
            Meaning::Header if !has_moves => self.doubt = None,
            Meaning::Count(digits)
                if !has_moves && !self.has_echo && digits.parse() == Ok(self.disks) =>
            {
                self.has_echo = true;
                self.pass_over(record)?;
            }
            Meaning::Total(digits) if !(has_moves && self.lenient) => self.state(&digits),
            Meaning::Total(digits) | Meaning::Count(digits) => {
                self.state(&digits);
                if has_moves {
                    self.doubt.get_or_insert_with(|| {
                        Fault::BetweenMoves.quoting(record.line, &record.text)
                    });
                }
            }
            Meaning::Suspect(_) if self.lenient => self.pass_over(record)?,
            Meaning::Remark | Meaning::Header => self.pass_over(record)?,
            Meaning::Suspect(fault) | Meaning::Broken(fault) => {
                return Err(fault.quoting(record.line, &record.text).into());
            }
        }
        Ok(None)
    }

    /// Checks that the text was not all remarks.
    pub fn end(&self) -> Result<(), ReadError> {
        self.doubt.clone().filter(|_| self.replay.moves == 0).map_or(Ok(()), Err)
    }

    pub fn passed_over(&self) -> impl Iterator<Item = String> {
        let places = [(&self.above, "above"), (&self.between, "between"), (&self.below, "below")];
        places.into_iter().filter_map(|(remarks, place)| {
            let Record { line, text, .. } = remarks.first.as_ref()?;
            let more = if remarks.lines > 1 {
                format!(" and {} more", remarks.lines - 1)
            } else {
                String::new()
            };
            Some(format!(
                "passed over line {line} ('{}'){more} {place} the moves",
                excerpt(text.trim())
            ))
        })
    }

    fn before_move(&mut self) -> Result<(), ReadError> {
        match self.doubt.take() {
            _ if self.replay.moves == 0 => self.totals_above = self.totals.len(),
            None => {}
            Some(doubt) if !self.lenient => return Err(doubt),
            Some(_) => {
                // A number among the debugging output is no total.
                self.totals.truncate(self.totals_above);
                let below = std::mem::take(&mut self.below);
                self.between.lines += below.lines;
                self.between.first = self.between.first.take().or(below.first);
            }
        }
        Ok(())
    }

    fn pass_over(&mut self, record: &Record) -> Result<(), ReadError> {
        let (remarks, fault) = match self.replay.moves {
            0 if self.above.lines == MOST_TITLES && !self.lenient => {
                return Err(Fault::NoMoves.quoting(record.line, &record.text));
            }
            0 => (&mut self.above, Fault::NoMoves),
            _ => (&mut self.below, Fault::BetweenMoves),
        };
        remarks.first.get_or_insert_with(|| record.clone());
        remarks.lines +=
            usize::from(std::mem::replace(&mut remarks.last_line, record.line) != record.line);
        self.doubt.get_or_insert_with(|| fault.quoting(record.line, &record.text));
        Ok(())
    }

    fn state(&mut self, digits: &str) {
        self.totals.push(format!("{:0>1}", digits.trim_start_matches('0')));
        self.totals.dedup();
        self.totals.truncate(self.totals_above + 2);
    }
}
