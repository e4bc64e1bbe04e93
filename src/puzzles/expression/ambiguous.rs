//! Refusing text that has two readings. Those of a division are in `divisions.rs`.

use super::Expression;
use super::characters::{narrow, plain};
use super::error::{ExpressionError, Fault};
use super::notation::Notation;
use super::token::{Binary, Token, TokenKind};
use crate::quote::excerpt;

/// In `1. -5+1` and `1.- 5+1`, the `1.` may number the line.
pub(super) fn refuse_a_line_number(text: &str) -> Result<(), ExpressionError> {
    let characters = || text.chars().map(plain);
    let point = characters().take_while(|c| c.is_whitespace() || c.is_ascii_digit()).count();
    let signs = characters().skip(point).filter(|c| !c.is_whitespace()).take(2);
    if signs.eq(['.', '-']) { Err(Fault::LineNumber.at(point + 1)) } else { Ok(()) }
}

/// In `10% + 5` and `5 $ - 3`, the `%` or `$` may be a unit and not an operator. In `2: 5+1`, the
/// spaces show that the `:` may end a label.
pub(super) fn refuse_units_and_labels(text: &str) -> Result<(), ExpressionError> {
    let mut characters = text.chars();
    let (Some(mut before), mut column) = (characters.next(), 1) else { return Ok(()) };
    while let Some(character) = characters.next() {
        let after = characters.as_str();
        column += 1;
        match narrow(character) {
            ':' if !before.is_whitespace() && after.starts_with(char::is_whitespace) => {
                return Err(Fault::Label.at(column));
            }
            '%' if may_be_a_unit(before, after) => return Err(Fault::Percent.at(column)),
            '$' if may_be_a_unit(before, after) => return Err(Fault::Dollar.at(column)),
            _ => before = character,
        }
    }
    Ok(())
}

/// A unit needs an operator `after` it. In `7 % -3`, the spaces show that the sign belongs to the 3.
fn may_be_a_unit(before: char, after: &str) -> bool {
    let Some(after_the_sign) = after.trim_start().strip_prefix(|it| matches!(plain(it), '+' | '-'))
    else {
        return false;
    };
    let follows_a_number = matches!(narrow(before), '0'..='9' | '.' | ')' | ']' | '}');
    follows_a_number || after_the_sign.chars().next().is_none_or(char::is_whitespace)
}

/// Prefix `-31` may be a negative number, or 3 - 1.
pub(super) fn refuse_a_minus_before_two_digits(tokens: &[Token]) -> Result<(), ExpressionError> {
    let [sign, Token { kind: TokenKind::Operand(number), column }, _end] = tokens else {
        return Ok(());
    };
    // The `neg` that comes from a number's own minus has that number's column.
    match *number.as_bytes() {
        [a @ b'0'..=b'9', b @ b'0'..=b'9'] if sign.column == *column => {
            Err(Fault::Ambiguous(a.into(), b.into()).at(*column))
        }
        _ => Ok(()),
    }
}

/// `+31` and `-+123` are numbers with signs, but in textbooks they are 3 + 1 and 1 + 2 - 3.
pub(super) fn refuse_signs_that_may_be_prefix(
    infix: &Expression,
    text: &str,
) -> Result<(), ExpressionError> {
    let is_a_sign = |token: &&Token| matches!(token.kind, TokenKind::Binary(_));
    let signs: Vec<&TokenKind> =
        infix.tokens.iter().take_while(is_a_sign).map(|it| &it.kind).collect();
    let has_a_plus = signs.contains(&&TokenKind::Binary(Binary::Add));
    // One minus is far likelier a sign, and so are two before a name.
    if !has_a_plus && (signs.len() < 2 || text.contains(char::is_alphabetic)) {
        return Ok(());
    }
    let Ok(prefix) = Expression::read(text, Notation::Prefix) else { return Ok(()) };
    let readings = [infix, &prefix].map(|reading| excerpt(&reading.convert(Notation::Infix)));
    Err(Fault::SignOrSum(readings).at(infix.tokens[0].column))
}
