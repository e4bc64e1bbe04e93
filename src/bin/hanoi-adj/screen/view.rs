//! Fitting what a scene shows into a window of any size.

use hanoi_adj::output::Canvas;
use hanoi_adj::{Peg, PegNames, Position, UBig};
use unicode_width::UnicodeWidthStr;

pub struct View<'a> {
    pub heading: String,
    pub position: Position,
    pub names: &'a PegNames,
    /// Sentences for under the picture.
    pub notes: Vec<String>,
    /// The rows to keep for them, so that the keys below do not jump about.
    pub note_rows: usize,
    /// What each key does.
    pub keys: &'static [&'static str],
}

impl View<'_> {
    /// `count` in few enough characters for a heading.
    pub fn number(count: &UBig) -> String {
        match count.to_string() {
            digits if digits.len() > 24 => {
                format!("about {}.{}e{}", &digits[..1], &digits[1..3], digits.len() - 1)
            }
            digits => digits,
        }
    }

    /// At most `rows` lines. In a small window the towers shrink to rows of numbers, and then the
    /// blank lines and the notes go.
    pub fn lines(&self, columns: usize, rows: usize, colour: bool) -> Vec<String> {
        let heading = wrap(self.heading.split(' '), " ", columns);
        let keys = wrap(self.keys.iter().copied(), "   ", columns);
        let Some(spare) = rows.checked_sub(heading.len() + Peg::ALL.len() + keys.len()) else {
            let mut lines = wrap("Window too small; q quits".split(' '), " ", columns);
            lines.truncate(rows);
            return lines;
        };
        let mut notes: Vec<_> =
            self.notes.iter().flat_map(|note| wrap(note.split(' '), " ", columns)).collect();
        notes.resize(notes.len().max(self.note_rows), String::new());
        if notes.len() > spare {
            notes = vec!["(enlarge to see more)".into(); spare.min(1)];
        }
        let room = spare - notes.len() + Peg::ALL.len();
        let picture = Canvas { columns, rows: Some(room), colour }.draw(&self.position, self.names);
        let picture: Vec<_> = picture.lines().map(String::from).collect();
        let gap = vec![String::new(); usize::from(room >= picture.len() + 3)];
        let parts: Vec<_> =
            [heading, picture, notes, keys].into_iter().filter(|part| !part.is_empty()).collect();
        parts.join(&gap[..])
    }
}

/// Joins `words` with `between` into lines of at most `columns`, where the words allow.
fn wrap<'a>(words: impl Iterator<Item = &'a str>, between: &str, columns: usize) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in words {
        match lines.last_mut() {
            Some(line) if line.width() + between.len() + word.width() <= columns => {
                line.extend([between, word]);
            }
            _ => lines.push(word.into()),
        }
    }
    lines
}
