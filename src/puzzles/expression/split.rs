//! Text to tokens.

use super::characters::{lowered, plain};
use super::error::{ExpressionError, Fault};
use super::notation::Notation;
use super::token::{Binary, Bracket, Token, TokenKind};

/// The tokens of `text`, and then [`TokenKind::End`].
pub(super) fn split(text: &str, notation: Notation) -> Result<Vec<Token>, ExpressionError> {
    let mut characters = Vec::with_capacity(text.len());
    characters.extend(text.chars().map(plain));
    let characters = unwrapped(characters, notation);
    let mut at = characters.iter().take_while(|c| c.is_whitespace()).count();
    let is_infix = notation == Notation::Infix;
    let packed = !is_infix && is_packed(&characters[at..]);
    let mut tokens = Vec::with_capacity(characters.len() + 1);
    while at < characters.len() {
        let (rest, column) = (&characters[at..], at + 1);
        let token = |kind| Token { kind, column };
        let begins_a_word = at == 0 || characters[at - 1].is_whitespace();
        let has_a_minus = matches!(rest, ['-', '0'..='9' | '.', ..]);
        if rest[0].is_whitespace() {
            at += 1;
        } else if has_a_minus && begins_a_word && !is_infix && !packed {
            // A negative number is a number and its `neg`, in the notation's order.
            let (number, length) = word(&rest[1..], packed).map_err(|fault| fault.at(column))?;
            let (sign, number) = (token(TokenKind::Negate), token(number));
            let is_prefix = notation == Notation::Prefix;
            tokens.extend(if is_prefix { [sign, number] } else { [number, sign] });
            at += 1 + length;
        } else if let Some(kind) = symbol(rest[0]) {
            tokens.push(token(kind));
            at += 1;
        } else if lowered(rest[0]).is_some() {
            let (kinds, length) = exponent(rest, notation).map_err(|fault| fault.at(column))?;
            tokens.extend(kinds.into_iter().map(token));
            at += length;
        } else {
            let (kind, length) = word(rest, packed).map_err(|fault| fault.at(column))?;
            tokens.push(token(kind));
            at += length;
        }
    }
    if is_infix || (!packed && lacks_operands(&tokens)) {
        join_double_stars(&mut tokens);
    }
    tokens.push(Token { kind: TokenKind::End, column: at + 1 });
    Ok(tokens)
}

/// The `^`, the sign and the operand that the raised characters at the start of `text` stand for,
/// and how many those are.
fn exponent(text: &[char], notation: Notation) -> Result<(Vec<TokenKind>, usize), Fault> {
    let raised: String = text.iter().map_while(|&c| lowered(c)).collect();
    let next =
        text[raised.len()..].iter().filter(|c| !c.is_whitespace()).take(2).collect::<String>();
    let operand = raised.strip_prefix('-').unwrap_or(&raised);
    let is_number = !operand.is_empty() && operand.bytes().all(|byte| byte.is_ascii_digit());
    // `3²^2` could be grouped either way.
    let is_raised_again = next.starts_with(|c| c == '^' || lowered(c).is_some()) || next == "**";
    if notation != Notation::Infix || is_raised_again || !(is_number || operand == "n") {
        return Err(Fault::Raised);
    }
    let sign = raised.starts_with('-').then_some(TokenKind::Binary(Binary::Subtract));
    let kinds =
        [Some(TokenKind::Binary(Binary::Power)), sign, Some(TokenKind::Operand(operand.into()))];
    Ok((kinds.into_iter().flatten().collect(), raised.len()))
}

fn is_in_a_name(character: char) -> bool {
    (character.is_alphanumeric() || character == '_') && lowered(character).is_none()
}

/// Without what only frames the tokens. Spaces take its place, so that columns stay true.
fn unwrapped(mut characters: Vec<char>, notation: Notation) -> Vec<char> {
    let is_list = notation != Notation::Infix;
    if is_list {
        characters.iter_mut().filter(|c| matches!(c, ',' | '"')).for_each(|c| *c = ' ');
    }
    let first = characters.iter().position(|c| !c.is_whitespace()).unwrap_or(0);
    while let Some(&last) = characters.last() {
        let is_pair = first + 1 < characters.len()
            && match (characters[first], last) {
                ('(', ')') | ('[', ']') | ('{', '}') => is_list,
                ends => ends == ('"', '"'),
            };
        if is_pair {
            characters[first] = ' ';
        } else if !last.is_whitespace() && !"=#@;".contains(last) {
            break;
        }
        characters.pop();
    }
    characters
}

/// Whether this is the textbook's spelling, with no spaces and one character an operand. A number or
/// name that stands alone is not.
fn is_packed(characters: &[char]) -> bool {
    let unsigned = characters.strip_prefix(&['-']).unwrap_or(characters);
    let is_one_number = number_length(unsigned) == unsigned.len();
    let has_operator = characters.iter().any(|&c| matches!(symbol(c), Some(TokenKind::Binary(_))));
    has_operator && !is_one_number && !characters.iter().any(|c| c.is_whitespace())
}

/// In `2 3 4 **` the stars are two products. In `2 3 **` there are too few operands for that.
fn lacks_operands(tokens: &[Token]) -> bool {
    let count =
        |wanted: fn(&TokenKind) -> bool| tokens.iter().filter(|token| wanted(&token.kind)).count();
    count(|kind| matches!(kind, TokenKind::Operand(_)))
        <= count(|kind| matches!(kind, TokenKind::Binary(_)))
}

fn join_double_stars(tokens: &mut Vec<Token>) {
    const STAR: TokenKind = TokenKind::Binary(Binary::Multiply);
    tokens.dedup_by(|second, first| {
        let is_double =
            first.kind == STAR && second.kind == STAR && first.column + 1 == second.column;
        if is_double {
            first.kind = TokenKind::Binary(Binary::Power);
        }
        is_double
    });
}

fn symbol(character: char) -> Option<TokenKind> {
    Some(match character {
        '+' => TokenKind::Binary(Binary::Add),
        '-' => TokenKind::Binary(Binary::Subtract),
        '*' => TokenKind::Binary(Binary::Multiply),
        '/' => TokenKind::Binary(Binary::Divide),
        '%' => TokenKind::Binary(Binary::Remainder),
        '^' => TokenKind::Binary(Binary::Power),
        '(' => TokenKind::Open(Bracket::Round),
        '[' => TokenKind::Open(Bracket::Square),
        '{' => TokenKind::Open(Bracket::Curly),
        ')' => TokenKind::Close(Bracket::Round),
        ']' => TokenKind::Close(Bracket::Square),
        '}' => TokenKind::Close(Bracket::Curly),
        _ => return None,
    })
}

/// The length of the number that `text` begins with, such as `12`, `.5` or `2e-3`, or 0.
fn number_length(text: &[char]) -> usize {
    let mantissa = text.iter().take_while(|&&c| c.is_ascii_digit() || c == '.').count();
    let exponent = match &text[mantissa..] {
        ['e' | 'E', '+' | '-', '0'..='9', ..] if mantissa > 0 => mantissa + 2,
        ['e' | 'E', '0'..='9', ..] if mantissa > 0 => mantissa + 1,
        _ => return mantissa,
    };
    exponent + text[exponent..].iter().take_while(|c| c.is_ascii_digit()).count()
}

fn is_neg(word: &[char]) -> bool {
    matches!(word, ['n' | 'N', 'e' | 'E', 'g' | 'G'])
}

/// The number, the name or the `neg` that `text` begins with, and its length.
fn word(text: &[char], packed: bool) -> Result<(TokenKind, usize), Fault> {
    let begins_number = text[0].is_ascii_digit() || text[0] == '.';
    let begins_name = text[0].is_alphabetic() || text[0] == '_';
    let length = match text[0] {
        '.' if packed => return Err(Fault::PackedDecimal),
        other if !begins_number && !begins_name => return Err(Fault::Character(other)),
        _ if packed => text.get(..3).filter(|word| is_neg(word)).map_or(1, <[char]>::len),
        _ if begins_number => number_length(text),
        _ if text.get(3).is_some_and(char::is_ascii_digit) && is_neg(&text[..3]) => 3,
        _ => text.iter().take_while(|&&c| is_in_a_name(c)).count(),
    };
    let word = &text[..length];
    let lacks_digits = matches!(word, ['.'] | ['.', 'e' | 'E', ..]);
    if lacks_digits || word.iter().filter(|&&c| c == '.').count() > 1 {
        return Err(Fault::BadNumber);
    }
    let kind =
        if is_neg(word) { TokenKind::Negate } else { TokenKind::Operand(word.iter().collect()) };
    Ok((kind, length))
}
