//! The total that a line states.

use crate::check::tokens::vocabulary::{DISK_COUNTERS, ONE_MOVE};
use crate::check::tokens::{Kind, Role, Token, Word, is_unspaced, says, without_marks};

/// Its digits, if `tokens` say in English or Chinese how many moves there are.
pub fn stated_total(tokens: &[Token]) -> Option<String> {
    let tokens = statement(tokens)?;
    // What comes before `=` is a formula.
    let is_formula = |token: &Token| token.is_number() && token.after.trim_start().starts_with('=');
    let start = tokens.iter().rposition(is_formula).map_or(0, |at| at + 1);
    let mut numbers = (start..tokens.len()).filter(|&at| may_be_total(&tokens, at));
    let mut total = tokens[numbers.next()?].text.to_string();
    for at in numbers {
        let is_thousands = tokens[at].text.len() == 3 && tokens[at - 1].is_number();
        total += is_thousands.then_some(tokens[at].text)?;
    }
    let is_odd = |token: &Token| matches!(token.kind, Kind::Odd | Kind::Measure | Kind::Signed);
    let is_unclear = says(&tokens, Word::Caution) || tokens[start..].iter().any(is_odd);
    (is_labelled(&tokens) && !is_unclear).then_some(total)
}

/// `tokens` up to "8 moves", or to a formula or a timing in parentheses.
fn statement<'a>(tokens: &[Token<'a>]) -> Option<Vec<Token<'a>>> {
    let first = tokens.iter().position(Token::is_number)?;
    let aside = tokens[first..].iter().position(|token| token.text == "(");
    let mut tokens = without_marks(&tokens[..aside.map_or(tokens.len(), |aside| first + aside)]);
    let count = tokens.windows(2).position(|pair| pair[0].is_number() && pair[1].is(Word::Moves));
    tokens.truncate(count.map_or(tokens.len(), |at| at + 2));
    Some(tokens)
}

/// Whether it is a number, and not the 3 of "3 disks", "N = 3" or "problem 3".
fn may_be_total(tokens: &[Token], at: usize) -> bool {
    let counts_disks = tokens.get(at + 1).is_some_and(|next| {
        next.is(Word::Disks) || next.is(Word::Label(Role::Disk)) || DISK_COUNTERS.has(next.text)
    });
    let is_named = tokens[..at].last().is_some_and(|last| {
        (last.is(Word::Disks) || last.is(Word::Title) || last.is(Word::Label(Role::Disk)))
            && (last.text.len() == 1 || !last.after.starts_with(':'))
    });
    tokens[at].is_number() && !counts_disks && !is_named
}

/// "Total moves" is enough. "Moves" or "total" alone is, where no other word could change its sense.
fn is_labelled(tokens: &[Token]) -> bool {
    let mut unknown = tokens.iter().filter(|token| token.is(Word::Unknown) && token.peg.is_none());
    let is_singular = tokens.last().is_some_and(|it| ONE_MOVE.has(it.text));
    let is_of_disks = says(tokens, Word::Disks) || says(tokens, Word::Label(Role::Disk));
    match (says(tokens, Word::Total), says(tokens, Word::Moves) || is_singular) {
        (true, true) => true,
        (false, true) => unknown.all(|token| token.text.starts_with(is_unspaced)),
        (true, false) => !is_of_disks && unknown.next().is_none(),
        (false, false) => false,
    }
}
