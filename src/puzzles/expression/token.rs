//! The tokens of an expression, and how tightly each binds.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Binary {
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
    Power,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Bracket {
    Round,
    Square,
    Curly,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum TokenKind {
    /// A number or a name.
    Operand(String),
    Binary(Binary),
    Negate,
    Open(Bracket),
    Close(Bracket),
    End,
}

#[derive(Clone, Debug)]
pub(super) struct Token {
    pub(super) kind: TokenKind,
    pub(super) column: usize,
}

impl TokenKind {
    pub(super) fn text(&self) -> &str {
        match self {
            Self::Operand(text) => text,
            Self::Binary(operator) => ["+", "-", "*", "/", "%", "^"][*operator as usize],
            Self::Negate => "neg",
            Self::Open(bracket) => ["(", "[", "{"][*bracket as usize],
            Self::Close(bracket) => [")", "]", "}"][*bracket as usize],
            Self::End => "end",
        }
    }

    /// How tightly it binds. A bracket binds nothing, and nothing splits an operand.
    pub(super) fn precedence(&self) -> u8 {
        match self {
            Self::Open(_) | Self::Close(_) | Self::End => 0,
            Self::Binary(Binary::Add | Binary::Subtract) => 1,
            Self::Binary(Binary::Multiply | Binary::Divide | Binary::Remainder) => 2,
            Self::Negate => 3,
            Self::Binary(Binary::Power) => 4,
            Self::Operand(_) => 5,
        }
    }

    /// In `a self b next c`, whether `self` is applied first. Only `^` goes right to left.
    pub(super) fn goes_before(&self, next: &Self) -> bool {
        if *next == Self::Binary(Binary::Power) {
            self.precedence() > next.precedence()
        } else {
            self.precedence() >= next.precedence()
        }
    }
}
