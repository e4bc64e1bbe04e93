//! In `3/4 ÷ 1/2` and `3/4 / 1/2`, a person sees two fractions. From left to right, each is three
//! divisions.

use super::error::{ExpressionError, Fault};
use super::token::{Binary, Token, TokenKind};
use crate::quote::excerpt;

/// The operators that one product has had so far.
#[derive(Clone, Copy, Default)]
struct Product {
    /// The index of its first token.
    first: usize,
    has_a_slash: bool,
    /// The column of a `÷` or `:`.
    other_sign: Option<usize>,
    /// The column of a `/` with a space beside it, and whether one without comes after that.
    spaced_slash: Option<usize>,
    divides_by_a_fraction: bool,
}

/// Refuses a product that may be read in both ways. `tokens` are well-formed infix.
pub(super) fn refuse_mixed(text: &str, tokens: &[Token]) -> Result<(), ExpressionError> {
    if tokens.iter().filter(|token| token.kind == TokenKind::Binary(Binary::Divide)).count() < 2 {
        return Ok(());
    }
    let characters: Vec<char> = text.chars().collect();
    let is_other_sign = |token: &Token| {
        token.kind == TokenKind::Binary(Binary::Divide)
            && !"/／".contains(characters[token.column - 1])
    };
    let stands_free = |token: &Token| {
        let has_a_space = |at: usize| characters.get(at).is_some_and(|it| it.is_whitespace());
        has_a_space(token.column - 2) || has_a_space(token.column)
    };
    let is_spaced = |it: &Token| it.kind == TokenKind::Binary(Binary::Divide) && stands_free(it);
    // In `60 / 2 * 3/4`, nobody divides by more than the 2.
    let ends_a_product = |token: &Token| match token.kind {
        TokenKind::Binary(Binary::Add | Binary::Subtract)
        | TokenKind::Close(_)
        | TokenKind::End => true,
        TokenKind::Binary(Binary::Multiply) => stands_free(token),
        _ => false,
    };
    // One product for each bracket that is open.
    let (mut outer, mut product) = (Vec::new(), Product::default());
    for (index, token) in tokens.iter().enumerate() {
        let next = Product { first: index + 1, ..Product::default() };
        let follows_an_operand = index > 0
            && matches!(tokens[index - 1].kind, TokenKind::Operand(_) | TokenKind::Close(_));
        match token.kind {
            TokenKind::Open(_) => outer.push(std::mem::replace(&mut product, next)),
            TokenKind::Binary(Binary::Divide) if is_other_sign(token) => {
                product.other_sign = Some(token.column);
            }
            TokenKind::Binary(Binary::Divide) => {
                product.has_a_slash = true;
                if is_spaced(token) {
                    product.spaced_slash.get_or_insert(token.column);
                } else {
                    product.divides_by_a_fraction = product.spaced_slash.is_some();
                }
            }
            _ if follows_an_operand && ends_a_product(token) => {
                if let (true, Some(column)) = (product.has_a_slash, product.other_sign) {
                    let readings = readings(&tokens[product.first..index], is_other_sign);
                    return Err(Fault::MixedDivisions(readings).at(column));
                }
                if let (true, Some(column)) = (product.divides_by_a_fraction, product.spaced_slash)
                {
                    let readings = readings(&tokens[product.first..index], is_spaced);
                    return Err(Fault::MixedDivisions(readings).at(column));
                }
                let is_closed = matches!(token.kind, TokenKind::Close(_));
                product = if is_closed { outer.pop().expect("it has a partner") } else { next };
            }
            _ => {}
        }
    }
    Ok(())
}

/// The product with brackets around its fractions, and with brackets from left to right.
fn readings(product: &[Token], is_other_sign: impl Fn(&Token) -> bool) -> [String; 2] {
    let (mut fractions, mut from_the_left) = (Vec::new(), String::new());
    let (mut part, mut depth, mut divisions) = (String::new(), 0, 0);
    for token in product {
        match token.kind {
            TokenKind::Open(_) => depth += 1,
            TokenKind::Close(_) => depth -= 1,
            _ => {}
        }
        let text = if is_other_sign(token) { "÷" } else { token.kind.text() };
        if depth == 0 && token.kind == TokenKind::Binary(Binary::Divide) {
            from_the_left += if divisions > 0 { ")" } else { "" };
            divisions += 1;
        }
        from_the_left += if depth == 0 && text == "÷" { "/" } else { text };
        if depth == 0 && is_other_sign(token) {
            fractions.push(std::mem::take(&mut part));
        } else {
            part += text;
        }
    }
    fractions.push(part);
    let bracketed =
        |part: &String| if part.contains('/') { format!("({part})") } else { part.clone() };
    let fractions = fractions.iter().map(bracketed).collect::<Vec<_>>().join(" ÷ ");
    [fractions, "(".repeat(divisions - 1) + &from_the_left].map(|reading| excerpt(&reading))
}
