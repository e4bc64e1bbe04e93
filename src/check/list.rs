//! A list from top to bottom: titles and a header, then moves, with a total anywhere.

use super::brackets::{self, Brackets, Cut, Place};
use super::error::{Fault, ReadError};
use super::memo::Memo;
use super::spelling::{Meaning, Spelling};
use super::verdict::Replay;
use super::words::without_comment;
use super::{Claim, Stop};
use crate::core::Puzzle;

/// After this many lines of titles, the text is taken to be something else.
const MOST_TITLES: usize = 1000;

#[derive(Debug)]
pub(super) struct List {
    pub(super) spelling: Spelling,
    pub(super) replay: Replay,
    brackets: Brackets,
    memo: Memo,
    /// The first moves, while it is unclear what their bare numbers are.
    held: Vec<(u64, Claim)>,
    titles: Vec<ReadError>,
}

impl List {
    pub(super) fn new(puzzle: &Puzzle) -> Self {
        Self {
            spelling: Spelling::default(),
            replay: Replay::new(puzzle),
            brackets: Brackets::default(),
            memo: Memo::default(),
            held: Vec::new(),
            titles: Vec::new(),
        }
    }

    #[inline]
    pub(super) fn read(&mut self, line: u64, bytes: &[u8]) -> Result<(), Stop> {
        if self.brackets.between_moves()
            && let Some(claim) = self.memo.get(bytes)
        {
            self.brackets.pass_line();
            return self.replay.make(line, claim);
        }
        self.read_anew(line, &String::from_utf8_lossy(bytes))
    }

    pub(super) fn end(&mut self) -> Result<(), Stop> {
        self.release(false)?;
        self.brackets.end()?;
        match self.titles.first() {
            Some(no_moves) if !self.has_moves() && self.spelling.columns.is_none() => {
                Err(no_moves.clone().into())
            }
            _ => Ok(()),
        }
    }

    #[cold]
    fn read_anew(&mut self, line: u64, text: &str) -> Result<(), Stop> {
        let (whole, code) = (Cut { line, text, place: Place::Elsewhere }, without_comment(text));
        if self.spelling.pattern.is_some() || !self.brackets.concern(code) {
            return self.take(whole, self.meaning(text));
        }
        if self.brackets.between_moves()
            && brackets::flat(code)
            && let meaning @ (Meaning::Move(_) | Meaning::Blank) = self.meaning(text)
        {
            if matches!(meaning, Meaning::Move(_)) {
                self.brackets.pass_line();
            }
            return self.take(whole, meaning);
        }
        let mut brackets = std::mem::take(&mut self.brackets);
        let read = brackets.cut(line, code, |cut| match self.memo.get(cut.text.as_bytes()) {
            Some(claim) => self.replay.make(cut.line, claim),
            None => self.take(cut, self.meaning(cut.text)),
        });
        self.brackets = brackets;
        read
    }

    fn meaning(&self, text: &str) -> Meaning {
        self.spelling.meaning(text, self.replay.moves + 1)
    }

    fn has_moves(&self) -> bool {
        self.replay.moves > 0 || !self.held.is_empty()
    }

    fn take(&mut self, Cut { line, text, place }: Cut, meaning: Meaning) -> Result<(), Stop> {
        let refuse = |fault: Fault| Err(fault.quoting(line, text).into());
        let is_declaration = place == Place::BeforeList && text.trim_end().ends_with('=');
        match meaning {
            Meaning::Blank => {}
            Meaning::Total(digits) => self.replay.note_total(&digits),
            Meaning::Move(claim) if claim.bare => self.hold(line, claim)?,
            Meaning::Move(claim) => {
                self.release(false)?;
                self.memo.insert(text.as_bytes(), claim, |other| {
                    match self.spelling.meaning(&String::from_utf8_lossy(other), 0) {
                        Meaning::Move(claim) => Some(claim),
                        _ => None,
                    }
                });
                self.replay.make(line, claim)?;
            }
            _ if is_declaration && !self.has_moves() => {}
            Meaning::Broken(fault) => return refuse(fault),
            _ if self.has_moves() || place == Place::Element => return refuse(Fault::NotAMove),
            Meaning::Header(columns) => self.spelling.columns = Some(columns),
            Meaning::Prose if place == Place::BeforeList => {}
            Meaning::Prose if self.titles.len() == MOST_TITLES => return refuse(Fault::NoMoves),
            Meaning::Prose => self.titles.push(Fault::NoMoves.quoting(line, text)),
        }
        Ok(())
    }

    /// In `3 A B`, the 3 is a disk, unless the first three such numbers count up. Disks never do:
    /// of any two moves in a row, one is disk 1's, or both are the same disk's.
    fn hold(&mut self, line: u64, claim: Claim) -> Result<(), Stop> {
        let follows =
            |&(_, last): &(u64, Claim)| last.disk.and_then(|n| n.checked_add(1)) == claim.disk;
        let counts_up = self.held.last().is_none_or(follows);
        self.held.push((line, claim));
        if counts_up && self.held.len() < 3 { Ok(()) } else { self.release(counts_up) }
    }

    /// Makes the held moves, now that it is known whether their numbers are `steps`.
    fn release(&mut self, steps: bool) -> Result<(), Stop> {
        let steps = *self.spelling.bare_steps.get_or_insert(steps);
        for (line, claim) in std::mem::take(&mut self.held) {
            self.replay.make(line, claim.settled(steps))?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbered_lines_are_remembered_whatever_their_number() {
        let mut list = List::new(&Puzzle::standard(2).unwrap());
        for line in ["1 A B", "2 B C", "3 A B", "4 C B"] {
            list.read(1, line.as_bytes()).unwrap();
        }
        assert!(list.memo.get(b"56 C B").is_some());
    }
}
