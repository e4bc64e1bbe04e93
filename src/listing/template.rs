//! How a move is spelled, for both writing and reading.

use std::str::FromStr;

use crate::quote::excerpt;

/// One line of text with `{disk}`, `{from}`, `{to}` and `{step}` in it. `{{` and `}}` are braces.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Template(pub(crate) Vec<Piece>);

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Piece {
    Text(String),
    Disk,
    From,
    To,
    Step,
}

/// Why a text is not a template.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum TemplateError {
    /// A brace begins none of the placeholders.
    #[error(
        "expected {{disk}}, {{from}}, {{to}} or {{step}}, or {{{{ and }}}} for braces, but found \
         '{}'", excerpt(.0)
    )]
    UnknownPlaceholder(String),
    /// It holds a line break, or another control character than a tab.
    #[error("expected one line of text, but found the control character {0:?}")]
    ControlCharacter(char),
}

const PLACEHOLDERS: [(&str, Piece); 4] = [
    ("{disk}", Piece::Disk),
    ("{from}", Piece::From),
    ("{to}", Piece::To),
    ("{step}", Piece::Step),
];

impl Template {
    /// Whether it has `{from}` and `{to}`, so that its lines can be read back.
    pub fn has_both_pegs(&self) -> bool {
        self.0.contains(&Piece::From) && self.0.contains(&Piece::To)
    }

    /// This template after a `3: ` prefix.
    pub(crate) fn numbered(&self) -> Self {
        Self([&[Piece::Step, Piece::Text(": ".into())], &self.0[..]].concat())
    }

    /// The bytes in a line whose placeholders are filled with texts of these lengths.
    pub(crate) fn length(&self, disk: usize, from: usize, to: usize, step: usize) -> usize {
        let lengths = self.0.iter().map(|piece| match piece {
            Piece::Text(text) => text.len(),
            Piece::Disk => disk,
            Piece::From => from,
            Piece::To => to,
            Piece::Step => step,
        });
        lengths.sum()
    }
}

impl FromStr for Template {
    type Err = TemplateError;

    fn from_str(mut rest: &str) -> Result<Self, TemplateError> {
        if let Some(control) = rest.chars().find(|&c| c.is_control() && c != '\t') {
            return Err(TemplateError::ControlCharacter(control));
        }
        let mut pieces = Vec::new();
        while !rest.is_empty() {
            let (piece, length) = first_piece(rest)?;
            pieces.push(piece);
            rest = &rest[length..];
        }
        Ok(Self(pieces))
    }
}

/// The piece that `text` begins with, and how many bytes it takes up.
fn first_piece(text: &str) -> Result<(Piece, usize), TemplateError> {
    if text.starts_with("{{") || text.starts_with("}}") {
        return Ok((Piece::Text(text[..1].into()), 2));
    }
    if let Some((name, piece)) = PLACEHOLDERS.into_iter().find(|(name, _)| text.starts_with(name)) {
        return Ok((piece, name.len()));
    }
    match text.find(['{', '}']).unwrap_or(text.len()) {
        0 => Err(TemplateError::UnknownPlaceholder(text.split_inclusive('}').take(1).collect())),
        length => Ok((Piece::Text(text[..length].into()), length)),
    }
}
