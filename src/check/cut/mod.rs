//! The first stage: bytes become lines, records and tokens, with no opinion on which are moves.

mod brackets;
mod record;
mod table;
mod token;

use brackets::{Brackets, start_of_list};
pub use record::{ListId, Record, RecordKind};
use table::Table;
pub use token::{Alphabet, Kind, NUMBER, PEG, Token, is_unspaced, tokens};

use super::error::{Fault, LONGEST_MOVE, MOST_TITLES, ReadError};

const SPREADSHEET_ERRORS: [&str; 6] = ["#N/A", "#DIV/0!", "#NAME?", "#NUM!", "#REF!", "#VALUE!"];

#[derive(Debug, Default)]
pub struct Cutter {
    /// A template says what a whole line is, so nothing else is looked for.
    pub lines_only: bool,
    /// Names that the user gave the pegs, which can make a move look like a header.
    pub given: Alphabet,
    brackets: Brackets,
    table: Option<Table>,
    fenced: Option<ListId>,
    bracketed: Option<ListId>,
    lists: u64,
}

/// All that decides how a line is cut, besides the line itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Context {
    pub list: Option<ListId>,
    bracket_line: u64,
    in_table: bool,
}

impl Cutter {
    /// `None` in the middle of a record.
    pub fn context(&self) -> Option<Context> {
        let in_row = self.table.as_ref().and_then(Table::unfinished).is_some();
        let bracket_line = self.brackets.context().filter(|_| !in_row)?;
        Some(Context { list: self.list(), bracket_line, in_table: self.table.is_some() })
    }

    pub fn list(&self) -> Option<ListId> {
        self.fenced.or(self.bracketed)
    }

    /// Gives `take` each record that ends in this line.
    pub fn cut(
        &mut self,
        line: u64,
        text: &str,
        take: &mut impl FnMut(Record),
    ) -> Result<(), ReadError> {
        let mut rest = text.trim_start_matches('\u{feff}');
        let mut take = |record, list| take(Record { list, ..record });
        if rest.contains('\0') {
            return Err(Fault::NotText.quoting(line, rest));
        } else if let Some(row) = self.table.as_ref().and_then(Table::unfinished) {
            if row.text.len() > LONGEST_MOVE {
                return Err(Fault::RunsOn.at(row.line));
            }
        } else if rest.trim().is_empty() {
            return Ok(());
        } else if self.lines_only {
            take(Record::new(line, rest, RecordKind::Text), None);
            return Ok(());
        } else if is_fence(rest) {
            self.brackets.end()?;
            self.table = None;
            self.fenced = if self.fenced.is_some() { None } else { Some(self.new_list(line)) };
            return Ok(());
        }
        if let Some(table) = &mut self.table {
            table.row(line, rest).into_iter().for_each(|row| take(row, self.fenced));
            return Ok(());
        } else if let Some(error) = lost_cell(rest).filter(|_| self.brackets.depth() == 0) {
            return Err(Fault::LostCell(error).quoting(line, rest));
        }
        while !rest.is_empty() {
            let opens = self.brackets.depth() == 0;
            if opens {
                let Some(start) = start_of_list(rest) else {
                    self.table = self.header(line, rest);
                    let kind = self.table.as_ref().map_or(RecordKind::Text, |_| RecordKind::Header);
                    take(Record::new(line, rest, kind), self.fenced);
                    break;
                };
                let before = rest[..start].trim_end();
                let is_declaration = before.is_empty() || before.ends_with('=');
                if !is_declaration {
                    take(Record::new(line, before, RecordKind::Text), self.fenced);
                }
                self.bracketed = Some(self.new_list(line));
                rest = &rest[start..];
            }
            for record in self.brackets.next(line, &mut rest)? {
                // A move in brackets of its own, as in JSON Lines, is not a list.
                let is_short = !record.fields.is_empty() || record.text.matches(',').count() < 4;
                let is_alone = opens && self.brackets.depth() == 0 && is_short;
                take(record, if is_alone { self.fenced } else { self.list() });
            }
            self.bracketed = self.bracketed.filter(|_| self.brackets.depth() > 0);
        }
        self.brackets.end_line()?.into_iter().for_each(|record| take(record, self.list()));
        Ok(())
    }

    /// Checks that every bracket and quote was closed.
    pub fn end(&self) -> Result<(), ReadError> {
        match self.table.as_ref().and_then(Table::unfinished) {
            Some(row) => Err(Fault::Unmatched('"').at(row.line)),
            None => self.brackets.end(),
        }
    }

    /// Forgets the brackets that are open, so as to go on after the fault in `text`.
    pub fn recover(&mut self, line: u64, text: &str) {
        (self.brackets, self.bracketed, self.table) = (Brackets::default(), None, None);
        if is_fence(text) {
            self.fenced = if self.fenced.is_some() { None } else { Some(self.new_list(line)) };
        }
    }

    fn new_list(&mut self, line: u64) -> ListId {
        self.lists += 1;
        ListId { line, number: self.lists }
    }

    fn header(&self, line: u64, text: &str) -> Option<Table> {
        let pegs = tokens(text, &self.given).take(100).filter(|token| token.peg.is_some());
        let is_early = line <= MOST_TITLES as u64 + 1;
        let may_be_header =
            is_early && (pegs.count() < 2 || text.trim_end().ends_with("disk,from,to"));
        may_be_header.then(|| Table::from_header(text))?
    }
}

fn is_fence(line: &str) -> bool {
    line.trim_start().starts_with("```") && line.matches("```").count() == 1
}

/// A spreadsheet's error looks like a comment, but stands for lost data.
fn lost_cell(line: &str) -> Option<&'static str> {
    let comment = &line[line.find('#')?..];
    SPREADSHEET_ERRORS.into_iter().find(|error| comment.starts_with(error))
}
