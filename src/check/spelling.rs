//! What one phrase means, given how this list spells its moves.

use super::Claim;
use super::columns::Columns;
use super::error::Fault;
use super::pattern::Pattern;
use super::phrase::Phrase;
use super::words::{spreadsheet_error, without_comment};
use crate::core::PegNames;

#[derive(Debug)]
pub(super) enum Meaning {
    Blank,
    Move(Claim),
    Total(String),
    Header(Columns),
    /// Text that is fit for a title.
    Prose,
    Broken(Fault),
}

#[derive(Debug, Default)]
pub(super) struct Spelling {
    pub(super) names: Option<PegNames>,
    pub(super) pattern: Option<Pattern>,
    pub(super) columns: Option<Columns>,
    /// Whether bare numbers count the steps; `None` until the list has shown it.
    pub(super) bare_steps: Option<bool>,
}

impl Spelling {
    pub(super) fn meaning(&self, text: &str, next_step: u64) -> Meaning {
        if text.contains('\0') {
            return Meaning::Broken(Fault::NotText);
        }
        let text = text.trim_start_matches('\u{feff}');
        let meaning = match &self.pattern {
            Some(pattern) => self.by_pattern(pattern, text.trim(), next_step),
            None => self.freely(text),
        };
        match (meaning, self.bare_steps) {
            (Meaning::Move(claim), Some(steps)) if claim.bare => {
                Meaning::Move(claim.settled(steps))
            }
            (meaning, _) => meaning,
        }
    }

    fn by_pattern(&self, pattern: &Pattern, text: &str, next_step: u64) -> Meaning {
        match pattern.read(text, &self.names.clone().unwrap_or_default(), next_step) {
            Ok(claim) => Meaning::Move(claim),
            Err(Fault::NotTheTemplate) => match self.freely(text) {
                meaning @ (Meaning::Blank | Meaning::Total(_)) => meaning,
                Meaning::Prose | Meaning::Header(_) if !pattern.begins(text) => Meaning::Prose,
                _ => Meaning::Broken(Fault::NotTheTemplate),
            },
            Err(fault) => Meaning::Broken(fault),
        }
    }

    fn freely(&self, line: &str) -> Meaning {
        let text = without_comment(line);
        if let Some(error) = spreadsheet_error(&line[text.len()..]) {
            return Meaning::Broken(Fault::LostCell(error));
        }
        // What is left of an empty spreadsheet row, or of a Markdown fence.
        if text.chars().all(|c| c.is_whitespace() || ",;|\"'`".contains(c)) {
            return Meaning::Blank;
        }
        let meaning = self.of_phrase(text);
        // With pegs named like headings, a line can be both. Only our own header is then a header.
        if (!matches!(meaning, Meaning::Move(_)) || text.trim_end().ends_with("disk,from,to"))
            && let Some(columns) = Columns::from_header(text)
        {
            return Meaning::Header(columns);
        }
        match (meaning, &self.columns) {
            // "#3" turned out not to number a move.
            (Meaning::Prose | Meaning::Total(_), _) if text.trim_start().starts_with('#') => {
                Meaning::Blank
            }
            (meaning @ (Meaning::Move(_) | Meaning::Broken(_)), Some(columns)) => {
                self.of_row(text, columns, meaning)
            }
            // Titles stand above the header; below it there is at most a rule.
            (Meaning::Prose, Some(_)) if text.contains(char::is_alphanumeric) => {
                Meaning::Broken(Fault::NotTheColumns)
            }
            (meaning, _) => meaning,
        }
    }

    fn of_row(&self, row: &str, columns: &Columns, without_header: Meaning) -> Meaning {
        match columns.label(row).map(|labelled| self.of_phrase(&labelled)) {
            Some(Meaning::Move(Claim { disk: None, .. })) if columns.has_disks() => {
                Meaning::Broken(Fault::NotTheColumns)
            }
            Some(meaning @ (Meaning::Move(_) | Meaning::Broken(_))) => meaning,
            None if columns.in_usual_order() => without_header,
            _ => Meaning::Broken(Fault::NotTheColumns),
        }
    }

    fn of_phrase(&self, text: &str) -> Meaning {
        let names = self.names.as_ref();
        let mut fallback = Meaning::Prose;
        // The second reading differs only when a peg is named like one of our words.
        for words_first in [false, true] {
            let phrase = Phrase::read(text, names, words_first);
            if let Some(total) = phrase.as_total() {
                return Meaning::Total(total);
            }
            fallback = match phrase.as_move(names) {
                Ok(claim) if !phrase.has_title_word() => return Meaning::Move(claim),
                reading if phrase.resembles_a_move(&reading) => {
                    Meaning::Broken(reading.err().unwrap_or(Fault::NotAMove))
                }
                _ => fallback,
            };
            if names.is_none() {
                break;
            }
        }
        fallback
    }
}
