//! The tokens of a program, as far as an array needs them. Comments are left out.

use super::line::{CLOSERS, OPENERS};
use crate::lines::line_ending;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Token<'a> {
    Open(char),
    Close,
    Comma,
    /// What stands between quotes.
    Quoted(&'a str),
    Word(&'a str),
}

/// Yields each token with the number of its line.
#[derive(Clone)]
pub struct Tokens<'a> {
    rest: &'a str,
    line: usize,
}

impl<'a> Tokens<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { rest: text, line: 1 }
    }

    /// How many bytes are left, which tells two places in a text apart.
    pub fn left(&self) -> usize {
        self.rest.len()
    }

    fn take_front(&mut self, length: usize) -> &'a str {
        let (front, rest) = self.rest.split_at(length);
        self.rest = rest;
        front
    }

    /// The length of the space or comment that comes next, if any.
    fn filler(&self, first: char) -> Option<usize> {
        let rest = self.rest;
        let to_line_end = || rest.find(['\n', '\r']).unwrap_or(rest.len());
        match first {
            '\r' => line_ending(rest.as_bytes()).or(Some(1)),
            // As in `[#, ., #]`, a `#` may be a cell.
            '#' if rest[1..].starts_with(',') || rest[1..].starts_with(CLOSERS) => None,
            '#' => Some(to_line_end()),
            '/' if rest.starts_with("//") => Some(to_line_end()),
            '/' if rest.starts_with("/*") => Some(rest.find("*/").map_or(rest.len(), |at| at + 2)),
            'v' if rest.starts_with("vec!") => Some(4),
            _ => first.is_whitespace().then(|| first.len_utf8()),
        }
    }
}

impl<'a> Iterator for Tokens<'a> {
    type Item = (usize, Token<'a>);

    fn next(&mut self) -> Option<Self::Item> {
        let mut first = self.rest.chars().next()?;
        while let Some(length) = self.filler(first) {
            let filler = self.take_front(length);
            self.line +=
                usize::from(filler == "\r") + filler.bytes().filter(|&it| it == b'\n').count();
            first = self.rest.chars().next()?;
        }
        let after = &self.rest[first.len_utf8()..];
        let (token, length) = match first {
            ',' | ';' => (Token::Comma, 1),
            _ if OPENERS.contains(&first) => (Token::Open(first), 1),
            _ if CLOSERS.contains(&first) => (Token::Close, 1),
            '"' | '\'' => match after.find([first, '\n', '\r']) {
                Some(end) if after[end..].starts_with(first) => {
                    (Token::Quoted(&after[..end]), end + 2)
                }
                _ => (Token::Word(&self.rest[..1]), 1),
            },
            _ => {
                let ends_word = |it: char| it.is_whitespace() || ",;[]{}()\"'#/=".contains(it);
                let length = first.len_utf8() + after.find(ends_word).unwrap_or(after.len());
                (Token::Word(&self.rest[..length]), length)
            }
        };
        self.take_front(length);
        Some((self.line, token))
    }
}
