//! Lists in brackets, such as JSON, where a line may hold many moves or part of one.
//!
//! The text is cut into phrases at every bracket. A phrase that begins with an opening bracket runs
//! on over line ends; any other ends with its line.

use super::Stop;
use super::error::Fault;

pub(super) const DEEPEST: usize = 32;
/// The most bytes in a phrase that runs on over line ends.
pub(super) const LONGEST: usize = 1 << 20;

#[derive(Debug, Default)]
pub(super) struct Brackets {
    /// The brackets that are open, with their lines.
    open: Vec<(char, u64)>,
    phrase: String,
    phrase_line: u64,
    /// Whether `phrase` has anything to read.
    begun: bool,
}

/// A piece of text for the list to read.
#[derive(Clone, Copy)]
pub(super) struct Cut<'a> {
    pub(super) line: u64,
    pub(super) text: &'a str,
    pub(super) place: Place,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Place {
    /// Before an opening bracket, as `"moves":` is.
    BeforeList,
    /// In brackets of its own inside a list, where only a move belongs.
    Element,
    Elsewhere,
}

impl Brackets {
    /// Whether the next line could be a move by itself.
    #[inline]
    pub(super) fn between_moves(&self) -> bool {
        self.open.last().is_none_or(|&(bracket, _)| bracket != '{' && !self.begun)
    }

    /// Notes that a line was a move by itself, so the innermost bracket holds a list of them.
    #[inline]
    pub(super) fn pass_line(&mut self) {
        self.phrase.clear();
    }

    /// Whether `text` has to go through [`Self::cut`].
    pub(super) fn concern(&self, text: &str) -> bool {
        !self.open.is_empty() || text.contains(['[', ']', '{', '}'])
    }

    /// Gives `read` each phrase that ends in this line.
    pub(super) fn cut(
        &mut self,
        line: u64,
        text: &str,
        mut read: impl FnMut(Cut) -> Result<(), Stop>,
    ) -> Result<(), Stop> {
        for character in text.chars() {
            // Outside a list, parentheses are mere punctuation, as in "1) A to B".
            let counts = !matches!(character, '(' | ')') || !self.open.is_empty();
            match character {
                '[' | '{' | '(' if counts => {
                    if self.open.len() == DEEPEST {
                        return Err(Fault::TooDeep.at(line).into());
                    }
                    self.flush(Place::BeforeList, &mut read)?;
                    self.open.push((character, line));
                    self.push(character, line);
                }
                ']' | '}' | ')' if counts => {
                    if self.open.pop().map(|(opener, _)| closer(opener)) != Some(character) {
                        return Err(Fault::Unmatched(character).at(line).into());
                    }
                    self.push(character, line);
                    let place =
                        if self.open.is_empty() { Place::Elsewhere } else { Place::Element };
                    self.flush(place, &mut read)?;
                }
                _ => self.push(character, line),
            }
        }
        if self.open.is_empty() || !self.phrase.starts_with(['[', '{', '(']) {
            return self.flush(Place::Elsewhere, &mut read);
        }
        if self.phrase.len() > LONGEST {
            return Err(Fault::RunsOn.at(self.phrase_line).into());
        }
        self.push(' ', line);
        Ok(())
    }

    /// Checks that every bracket was closed.
    pub(super) fn end(&self) -> Result<(), Stop> {
        self.open
            .last()
            .map_or(Ok(()), |&(bracket, line)| Err(Fault::Unmatched(bracket).at(line).into()))
    }

    fn push(&mut self, character: char, line: u64) {
        if self.phrase.is_empty() {
            self.phrase_line = line;
        }
        self.phrase.push(character);
        self.begun |= character.is_alphanumeric();
    }

    fn flush(
        &mut self,
        place: Place,
        read: &mut impl FnMut(Cut) -> Result<(), Stop>,
    ) -> Result<(), Stop> {
        if std::mem::take(&mut self.begun) {
            read(Cut { line: self.phrase_line, text: &self.phrase, place })?;
        }
        self.phrase.clear();
        Ok(())
    }
}

fn closer(opener: char) -> char {
    match opener {
        '[' => ']',
        '{' => '}',
        _ => ')',
    }
}

/// Whether every bracket in `text` is closed before the next one opens.
pub(super) fn flat(text: &str) -> bool {
    let mut brackets = text.chars().filter(|character| "[]{}".contains(*character));
    while let Some(opener) = brackets.next() {
        if brackets.next() != Some(closer(opener)) {
            return false;
        }
    }
    true
}
