//! What the writer of an ill-formed expression may have meant.

use super::Expression;
use super::error::{ExpressionError, Fault};
use super::notation::Notation;
use super::split::split;
use super::token::{Binary, TokenKind};
use crate::quote::excerpt;

/// The `error` that `text` has in `notation`, with advice.
pub(super) fn added(error: ExpressionError, text: &str, notation: Notation) -> ExpressionError {
    let tokens = split(text, notation).unwrap_or_default();
    let count =
        |wanted: fn(&TokenKind) -> bool| tokens.iter().filter(|it| wanted(&it.kind)).count();
    let says_mod = count(|kind| kind.text().eq_ignore_ascii_case("mod")) > 0;
    if says_mod {
        return error.with_advice("; for the remainder, write % in place of mod".into());
    }
    if let Some(call) =
        function_call(text).filter(|it| notation == Notation::Infix && it.column() < error.column())
    {
        return call;
    }
    let other = other_reading(text, notation);
    let has_minus = count(|kind| *kind == TokenKind::Binary(Binary::Subtract)) > 0;
    // `3 - 4` is infix, but `- 3` may as well be prefix with a sign.
    let may_be_sign = other.is_empty() || count(|kind| matches!(kind, TokenKind::Operand(_))) == 1;
    let means_neg = error.lacks_an_operand() && has_minus && may_be_sign;
    let sign =
        if means_neg { "; - needs two operands, so for a negative value write neg" } else { "" };
    error.with_advice(format!("{sign}{other}"))
}

/// A word before a bracket is a call, as in `sqrt(16)`. One letter there is likelier a factor.
fn function_call(text: &str) -> Option<ExpressionError> {
    let tokens = split(&text.replace(',', " "), Notation::Infix).ok()?;
    let is_a_word = |name: &str| name.starts_with(char::is_alphabetic) && name.chars().count() > 1;
    tokens.windows(2).find_map(|pair| match (&pair[0].kind, &pair[1].kind) {
        (TokenKind::Operand(name), TokenKind::Open(_)) if is_a_word(name) => {
            Some(Fault::Function(excerpt(name)).at(pair[0].column))
        }
        _ => None,
    })
}

/// How `text` could be read, other than in its `notation`.
fn other_reading(text: &str, notation: Notation) -> String {
    let all = [Notation::Infix, Notation::Prefix, Notation::Postfix];
    let names = all.into_iter().zip(["infix", "prefix", "postfix"]);
    let reads_as = |other| other != notation && Expression::read(text, other).is_ok();
    if let Some((_, name)) = names.clone().find(|&(other, _)| reads_as(other)) {
        return format!("; it reads as {name}, so try --notation {name}");
    }
    // Spaces may only group tokens of one character each: `AB+ CD- *`.
    let packed: String = text.split_whitespace().collect();
    let is_grouped = |other| Expression::read(&packed, other).is_ok_and(|it| it.tokens.len() > 2);
    let reading = names.skip(1).find(|&(other, _)| is_grouped(other));
    reading.map_or(String::new(), |(_, name)| {
        format!("; if this is {name} with one character an operand, put spaces between all its tokens, or none")
    })
}
