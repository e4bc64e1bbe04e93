//! Text to tokens.

use super::error::{ExpressionError, Fault};
use super::notation::Notation;
use super::token::{Binary, Bracket, Token, TokenKind};

/// The tokens of `text`, and then [`TokenKind::End`].
pub(super) fn split(text: &str, notation: Notation) -> Result<Vec<Token>, ExpressionError> {
    let mut characters = Vec::with_capacity(text.len());
    characters.extend(text.chars().map(narrow));
    if notation == Notation::Infix {
        refuse_a_line_number(&characters)?;
        refuse_units_and_labels(&characters)?;
    }
    for character in &mut characters {
        *character = plain(*character);
    }
    let characters = unwrapped(characters, notation);
    let mut at = characters.iter().take_while(|c| c.is_whitespace()).count();
    let is_infix = notation == Notation::Infix;
    let packed = !is_infix && is_packed(&characters[at..]);
    if let (Notation::Prefix, &['-', a @ '0'..='9', b @ '0'..='9']) = (notation, &characters[at..])
    {
        return Err(Fault::Ambiguous(a, b).at(at + 1));
    }
    let mut tokens = Vec::with_capacity(characters.len() + 1);
    while at < characters.len() {
        let (rest, column) = (&characters[at..], at + 1);
        if rest[0].is_whitespace() {
            at += 1;
            continue;
        }
        if lowered(rest[0]).is_some() {
            let (exponent, length) = exponent(rest, notation).map_err(|fault| fault.at(column))?;
            at += length;
            tokens.extend(exponent.into_iter().map(|kind| Token { kind, column }));
            continue;
        }
        let begins_word = characters[..at].last().is_none_or(|c| c.is_whitespace());
        let may_have_sign = !is_infix && !packed && begins_word;
        let is_negative = may_have_sign && matches!(rest, ['-', '0'..='9' | '.', ..]);
        let unsigned = &rest[usize::from(is_negative)..];
        if let Some(kind) = symbol(unsigned[0]) {
            tokens.push(Token { kind, column });
            at += 1;
            continue;
        }
        let length = word_length(unsigned, packed).map_err(|fault| fault.at(column))?;
        let word = &unsigned[..length];
        let kind = if is_neg(word) {
            TokenKind::Negate
        } else {
            TokenKind::Operand(word.iter().copied().collect())
        };
        // A negative number is a number and its `neg`, in the notation's order.
        tokens.push(Token { kind, column });
        if is_negative {
            let place = tokens.len() - usize::from(notation == Notation::Prefix);
            tokens.insert(place, Token { kind: TokenKind::Negate, column });
        }
        at += usize::from(is_negative) + length;
    }
    if is_infix || (!packed && lacks_operands(&tokens)) {
        join_double_stars(&mut tokens);
    }
    tokens.push(Token { kind: TokenKind::End, column: at + 1 });
    Ok(tokens)
}

/// In `1. -5+1` and `1.- 5+1`, the `1.` may number the line.
fn refuse_a_line_number(text: &[char]) -> Result<(), ExpressionError> {
    let characters = || text.iter().copied().map(plain);
    let point = characters().take_while(|c| c.is_whitespace() || c.is_ascii_digit()).count();
    let signs = characters().skip(point).filter(|c| !c.is_whitespace()).take(2);
    if signs.eq(['.', '-']) { Err(Fault::LineNumber.at(point + 1)) } else { Ok(()) }
}

/// In `10% + 5` and `5 $ - 3`, the `%` or `$` may be a unit and not an operator. In `7 % -3`, the
/// spaces show that the sign belongs to the 3. In `2: 5+1`, they show that the `:` may end a label.
fn refuse_units_and_labels(characters: &[char]) -> Result<(), ExpressionError> {
    let has_a_space = |at: usize| characters.get(at).is_some_and(|it| it.is_whitespace());
    for (at, &character) in characters.iter().enumerate().skip(1) {
        let fault = match character {
            ':' if has_a_space(at + 1) && !has_a_space(at - 1) => {
                return Err(Fault::Label.at(at + 1));
            }
            '%' => Fault::Percent,
            '$' => Fault::Dollar,
            _ => continue,
        };
        let mut after = characters[at + 1..].iter().skip_while(|c| c.is_whitespace());
        let has_a_sign = after.next().is_some_and(|&next| matches!(plain(next), '+' | '-'));
        let sign_is_attached = after.next().is_some_and(|next| !next.is_whitespace());
        let may_be_a_unit = match characters[at - 1] {
            '0'..='9' | '.' | ')' | ']' | '}' => true,
            _ => !sign_is_attached,
        };
        if has_a_sign && may_be_a_unit {
            return Err(fault.at(at + 1));
        }
    }
    Ok(())
}

/// The ASCII character that a full-width one stands for.
fn narrow(character: char) -> char {
    match character {
        '！'..='～' => char::from_u32(u32::from(character) - 0xfee0).unwrap_or(character),
        _ => character,
    }
}

/// The same for a typographic character too.
#[inline]
fn plain(character: char) -> char {
    match narrow(character) {
        '×' | '∗' | '·' | '⋅' | '∙' | '•' => '*',
        '÷' | ':' | '∶' => '/',
        '−' | '–' | '—' => '-',
        '$' | '↑' => '^',
        '\'' | '‘' | '’' | '“' | '”' => '"',
        other => other,
    }
}

/// The ordinary character that a raised one, such as the 2 of `3²`, stands for.
fn lowered(character: char) -> Option<char> {
    let mut pairs = "⁰¹²³⁴⁵⁶⁷⁸⁹⁻ⁿ".chars().zip("0123456789-n".chars());
    if character.is_ascii() { None } else { Some(pairs.find(|pair| pair.0 == character)?.1) }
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

/// The length of the number or the name that `text` begins with.
fn word_length(text: &[char], packed: bool) -> Result<usize, Fault> {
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
    Ok(length)
}
