//! Text to tokens.

use super::{ExpressionError, Fault, Notation};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Binary {
    Add,
    Subtract,
    Multiply,
    Divide,
    Power,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    /// A number or a name.
    Operand(String),
    Binary(Binary),
    Negate,
    Open,
    Close,
    End,
}

#[derive(Clone, Debug)]
pub(super) struct Token {
    pub(super) kind: Kind,
    pub(super) column: usize,
}

impl Kind {
    pub(super) fn text(&self) -> &str {
        match self {
            Self::Operand(text) => text,
            Self::Binary(operator) => ["+", "-", "*", "/", "^"][*operator as usize],
            Self::Negate => "neg",
            Self::Open => "(",
            Self::Close => ")",
            Self::End => "end",
        }
    }

    /// How tightly it binds. A parenthesis binds nothing, and nothing splits an operand.
    pub(super) fn precedence(&self) -> u8 {
        match self {
            Self::Open | Self::Close | Self::End => 0,
            Self::Binary(Binary::Add | Binary::Subtract) => 1,
            Self::Binary(Binary::Multiply | Binary::Divide) => 2,
            Self::Negate => 3,
            Self::Binary(Binary::Power) => 4,
            Self::Operand(_) => 5,
        }
    }

    /// In `a self b next c`, whether `self` is applied first. Only `^` goes right to left.
    pub(super) fn goes_before(&self, next: &Self) -> bool {
        self.precedence() >= next.precedence() + u8::from(*next == Self::Binary(Binary::Power))
    }
}

/// The tokens of `text`, and then [`Kind::End`].
pub(super) fn split(text: &str, notation: Notation) -> Result<Vec<Token>, ExpressionError> {
    let characters: Vec<char> = text.trim_end().chars().map(plain).collect();
    let mut at = characters.iter().take_while(|c| c.is_whitespace()).count();
    let packed = notation != Notation::Infix && is_packed(&characters[at..]);
    if let (Notation::Prefix, &['-', a @ '0'..='9', b @ '0'..='9']) = (notation, &characters[at..])
    {
        return Err(Fault::Ambiguous(a, b).at(at + 1));
    }
    let mut tokens = Vec::new();
    while at < characters.len() {
        let (rest, column) = (&characters[at..], at + 1);
        let begins_word = characters[..at].last().is_none_or(|c| c.is_whitespace());
        let negative = notation != Notation::Infix
            && !packed
            && begins_word
            && matches!(rest, ['-', '0'..='9' | '.', ..]);
        let (kind, length) = match rest[0] {
            space if space.is_whitespace() => (None, 1),
            _ => first(&rest[usize::from(negative)..], packed)
                .map(|(kind, length)| (Some(kind), length))
                .map_err(|fault| fault.at(column))?,
        };
        // A negative number is a number and its `neg`, in the notation's order.
        let sign = negative.then_some(Kind::Negate);
        let kinds = if notation == Notation::Prefix { [sign, kind] } else { [kind, sign] };
        tokens.extend(kinds.into_iter().flatten().map(|kind| Token { kind, column }));
        at += usize::from(negative) + length;
    }
    tokens.push(Token { kind: Kind::End, column: at + 1 });
    Ok(tokens)
}

/// The ASCII character that a typographic or full-width one stands for.
fn plain(character: char) -> char {
    match character {
        '×' => '*',
        '÷' => '/',
        '−' => '-',
        '！'..='～' => char::from_u32(u32::from(character) - 0xfee0).unwrap_or(character),
        _ => character,
    }
}

/// Whether this is the textbook's spelling, with no spaces and one character an operand. A number or
/// name that stands alone is not.
fn is_packed(characters: &[char]) -> bool {
    let unsigned = match characters {
        ['-', number @ ..] if number.iter().all(|&c| is_numeric(c)) => number,
        _ => characters,
    };
    unsigned.iter().any(|&c| "+-*/^".contains(c)) && !characters.iter().any(|c| c.is_whitespace())
}

fn is_numeric(character: char) -> bool {
    character.is_ascii_digit() || character == '.'
}

fn is_neg(word: &[char]) -> bool {
    matches!(word, ['n' | 'N', 'e' | 'E', 'g' | 'G'])
}

/// The token that `text` begins with, and its length.
fn first(text: &[char], packed: bool) -> Result<(Kind, usize), Fault> {
    let run = |belongs: fn(char) -> bool| &text[..text.iter().take_while(|&&c| belongs(c)).count()];
    let word = match text[0] {
        '+' => return Ok((Kind::Binary(Binary::Add), 1)),
        '-' => return Ok((Kind::Binary(Binary::Subtract), 1)),
        '*' => return Ok((Kind::Binary(Binary::Multiply), 1)),
        '/' => return Ok((Kind::Binary(Binary::Divide), 1)),
        '^' => return Ok((Kind::Binary(Binary::Power), 1)),
        '(' => return Ok((Kind::Open, 1)),
        ')' => return Ok((Kind::Close, 1)),
        '.' if packed => return Err(Fault::PackedDecimal),
        other if !is_numeric(other) && !other.is_alphabetic() && other != '_' => {
            return Err(Fault::Character(other));
        }
        _ if packed => text.get(..3).filter(|word| is_neg(word)).unwrap_or(&text[..1]),
        '0'..='9' | '.' => run(is_numeric),
        _ if text.get(3).is_some_and(char::is_ascii_digit) && is_neg(&text[..3]) => &text[..3],
        _ => run(|c| c.is_alphanumeric() || c == '_'),
    };
    if word == ['.'] || word.iter().filter(|&&c| c == '.').count() > 1 {
        return Err(Fault::BadNumber);
    }
    Ok((if is_neg(word) { Kind::Negate } else { Kind::Operand(word.iter().collect()) }, word.len()))
}
