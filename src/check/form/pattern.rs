//! A move's text with holes in it, and matching a record against that.
//!
//! Letter case, spaces and the marks at both ends do not count. So both sides are first *squeezed*:
//! `  Move 1: A -> B.` becomes `move1:a->b`. A space is kept only between two digits.

use std::fmt;

use super::claim::Claim;
use crate::check::text::{Alphabet, number_length};
use crate::listing::{PegNames, Piece, Template, lower_case};
use crate::spaces::is_invisible;

/// The last step of a thousand disks has 478 digits.
pub const MOST_DIGITS: usize = 500;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Part {
    Text(String),
    /// Spaces, which matter only where two numbers would run together.
    Space,
    /// A hole that has the same text wherever it stands in one record.
    Hole(Role),
    /// A number that says nothing about the move, such as a time.
    SpareNumber,
    /// A peg that is neither the source nor the target: `from A to B using C`.
    SparePeg,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Disk,
    From,
    To,
    Step,
}

/// The text in the hole of each role, as far as a match has got.
type Filled<'a> = [Option<&'a str>; 4];

/// It prints as a template.
#[derive(Clone, Debug)]
pub struct Pattern {
    pub written: Vec<Part>,
    squeezed: Vec<Part>,
    /// Then a minus before the text belongs to that number, and is no bullet.
    begins_with_a_bare_disk: bool,
    /// A mark that every move has.
    inner_mark: Option<u8>,
}

impl Pattern {
    pub fn new(written: Vec<Part>) -> Self {
        let mut squeezed = Vec::new();
        for part in &written {
            let Part::Text(text) = part else {
                squeezed.push(part.clone());
                continue;
            };
            for (index, word) in text.split(is_invisible).enumerate() {
                if index > 0 && squeezed.last() != Some(&Part::Space) {
                    squeezed.push(Part::Space);
                }
                if !word.is_empty() {
                    squeezed.push(Part::Text(lower_case(word).collect()));
                }
            }
        }
        let has_its_own_minus = squeezed.windows(2).any(
            |pair| matches!(pair, [Part::Text(text), Part::Hole(Role::Disk)] if text.ends_with('-')),
        );
        let squeezed = without_outer_marks(&squeezed);
        let begins_with_a_bare_disk =
            squeezed.first() == Some(&Part::Hole(Role::Disk)) && !has_its_own_minus;
        let inner_mark = squeezed.iter().find_map(|part| match part {
            Part::Text(text) => text.bytes().find(u8::is_ascii_punctuation),
            _ => None,
        });
        Self { written, squeezed, begins_with_a_bare_disk, inner_mark }
    }

    pub fn of_template(template: &Template) -> Self {
        let part = |piece: &Piece| match piece {
            Piece::Text(text) => Part::Text(text.clone()),
            Piece::Disk => Part::Hole(Role::Disk),
            Piece::From => Part::Hole(Role::From),
            Piece::To => Part::Hole(Role::To),
            Piece::Step => Part::Hole(Role::Step),
        };
        Self::new(template.0.iter().map(part).collect())
    }

    pub fn has(&self, part: &Part) -> bool {
        self.written.contains(part)
    }

    /// Every move that `text` can be. There are several only where holes touch: `{disk}{step}`.
    pub fn read(&self, text: &str, alphabet: &Alphabet) -> Vec<Claim> {
        if self.plainly_differs(text, alphabet) {
            return Vec::new();
        }
        if self.begins_with_a_bare_disk && outer_marks(text)[0].ends_with('-') {
            return Vec::new();
        }
        let mut matcher = Matcher { text: &squeeze(text), alphabet, found: Vec::new() };
        matcher.fit(&self.squeezed, 0, [None; 4]);
        matcher.found
    }

    /// This saves squeezing most remarks.
    fn plainly_differs(&self, text: &str, alphabet: &Alphabet) -> bool {
        if self.inner_mark.is_some_and(|mark| !text.as_bytes().contains(&mark)) {
            return true;
        }
        let Some(letter) = text.chars().next().filter(char::is_ascii_alphabetic) else {
            return false;
        };
        let letter = letter.to_ascii_lowercase();
        match self.squeezed.first() {
            Some(Part::Text(text)) => !text.starts_with(letter),
            _ => !alphabet.names.iter().any(|(name, _)| name.starts_with(letter)),
        }
    }
}

struct Matcher<'a> {
    text: &'a str,
    alphabet: &'a Alphabet,
    found: Vec<Claim>,
}

impl<'a> Matcher<'a> {
    /// Fits `parts` to the text from `at` on. At a hole it tries each text that could fill it.
    fn fit(&mut self, parts: &[Part], mut at: usize, mut filled: Filled<'a>) {
        for (index, part) in parts.iter().enumerate() {
            let rest = &self.text[at..];
            let length = match part {
                Part::Text(text) => rest.starts_with(text).then_some(text.len()),
                Part::Space => self.space_length(at),
                Part::SpareNumber => Some(number_length(rest)).filter(|&length| length > 0),
                Part::SparePeg => self.name_lengths(rest).into_iter().max(),
                &Part::Hole(role) => {
                    let Some(text) = filled[role as usize] else {
                        for length in self.hole_lengths(role, rest) {
                            filled[role as usize] = Some(&rest[..length]);
                            self.fit(&parts[index + 1..], at + length, filled);
                        }
                        return;
                    };
                    rest.starts_with(text).then_some(text.len())
                }
            };
            let Some(length) = length else { return };
            at += length;
        }
        if at == self.text.len() {
            self.found.extend(self.claim(filled));
        }
    }

    fn space_length(&self, at: usize) -> Option<usize> {
        let (before, rest) = self.text.split_at(at);
        let splits_a_number = before.ends_with(is_digit) && rest.starts_with(is_digit);
        (!splits_a_number).then_some(usize::from(rest.starts_with(' ')))
    }

    fn hole_lengths(&self, role: Role, rest: &str) -> Vec<usize> {
        match role {
            Role::From | Role::To => self.name_lengths(rest),
            Role::Disk | Role::Step => {
                let digits = rest.bytes().take(MOST_DIGITS).take_while(u8::is_ascii_digit).count();
                (1..=digits).collect()
            }
        }
    }

    fn name_lengths(&self, rest: &str) -> Vec<usize> {
        let names = self.alphabet.names.iter().map(|(name, _)| name);
        names.filter(|name| rest.starts_with(*name)).map(String::len).collect()
    }

    fn claim(&self, [disk, from, to, _step]: Filled) -> Option<Claim> {
        // A number that is too large for the machine is no disk of the puzzle either.
        let disk = disk.map(|digits| digits.parse().unwrap_or(usize::MAX));
        Some(Claim { disk, from: self.alphabet.peg(from?)?, to: self.alphabet.peg(to?)? })
    }
}

fn is_digit(character: char) -> bool {
    character.is_ascii_digit()
}

fn is_mark(character: char) -> bool {
    !PegNames::allows(character)
}

/// The marks and spaces at the start of `text`, and those at its end.
pub fn outer_marks(text: &str) -> [&str; 2] {
    let start = text.len() - text.trim_start_matches(is_mark).len();
    [&text[..start], &text[text.trim_end_matches(is_mark).len()..]]
}

fn squeeze(text: &str) -> String {
    let mut squeezed = String::with_capacity(text.len());
    let mut follows_a_space = false;
    for character in text.trim_matches(is_mark).chars() {
        if follows_a_space && is_digit(character) && squeezed.ends_with(is_digit) {
            squeezed.push(' ');
        }
        follows_a_space = is_invisible(character);
        match character {
            _ if follows_a_space => {}
            '\0'..='~' => squeezed.push(character.to_ascii_lowercase()),
            _ => squeezed.extend(character.to_lowercase()),
        }
    }
    squeezed
}

fn without_outer_marks(parts: &[Part]) -> Vec<Part> {
    let counts = |part: &Part| match part {
        Part::Text(text) => !text.chars().all(is_mark),
        other => *other != Part::Space,
    };
    let first = parts.iter().position(counts).unwrap_or(0);
    let end = parts.iter().rposition(counts).map_or(0, |last| last + 1);
    let mut parts = parts[first..end].to_vec();
    if let Some(Part::Text(text)) = parts.first_mut() {
        *text = text.trim_start_matches(is_mark).into();
    }
    if let Some(Part::Text(text)) = parts.last_mut() {
        *text = text.trim_end_matches(is_mark).into();
    }
    parts
}

impl fmt::Display for Pattern {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.written.iter().try_for_each(|part| match part {
            Part::Text(text) => f.write_str(&text.replace('{', "{{").replace('}', "}}")),
            Part::Space => f.write_str(" "),
            Part::Hole(role) => write!(f, "{{{}}}", ["disk", "from", "to", "step"][*role as usize]),
            Part::SpareNumber => f.write_str("<number>"),
            Part::SparePeg => f.write_str("<peg>"),
        })
    }
}
