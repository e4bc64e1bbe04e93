//! The total that a line states.

use super::leftover::speaks_of_disks;
use crate::check::tokens::vocabulary::{
    BEFORE_A_TIME, DISK_COUNTERS, IN_PLACE_OF_A_COUNT, NO_NUMBER, OF_ANOTHER_COUNT, ONE_MOVE,
    PEG_COUNTERS, PLAIN_IN_A_TOTAL,
};
use crate::check::tokens::{Kind, Role, Token, Word, is_unspaced, label, says, without_marks};

#[derive(Clone)]
pub struct Total {
    pub digits: String,
    pub label: Label,
}

/// What the words around a total say.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Label {
    /// Only "total", "moves" and the like.
    Plain,
    /// Words that we do not know, or another number of disks.
    Worded,
    /// That it counts one disk, another puzzle, what is left, or the pegs.
    OfSomethingElse,
}

/// The total, if the `clause` after a `prompt` says in English or Chinese how many moves there are.
pub fn stated_total(prompt: &[Token], clause: &[Token], disks: usize) -> Option<Total> {
    let digits = digits_of(clause)?;
    // A prompt for the disks says nothing of the total that has joined it.
    let is_prompted = speaks_of_disks(prompt) && !prompt.iter().any(Token::is_number);
    let words = [if is_prompted { &[] } else { prompt }, up_to_an_aside(clause)].concat();
    Some(Total { label: label_of(&without_marks(&words), &digits, disks), digits })
}

/// `tokens`, with `27.000000` made the number 27. But `0.00` and `took 2.00` are times.
pub fn with_whole_decimals<'a>(tokens: &[Token<'a>]) -> Vec<Token<'a>> {
    let follows_a_verb = tokens.iter().any(|token| BEFORE_A_TIME.has(token.text));
    let says_moves = says(tokens, Word::Moves);
    let may_be_time = |digits: &str| (digits == "0" || follows_a_verb) && !says_moves;
    let made_whole = |token: &Token<'a>| match token.whole_part() {
        Some((text, true)) if !may_be_time(text) => Token { kind: Kind::Number, text, ..*token },
        _ => *token,
    };
    tokens.iter().map(made_whole).collect()
}

/// Whether `tokens` are a total's label with no whole number after it.
pub fn lacks_its_number(tokens: &[Token]) -> bool {
    let has_number = (0..tokens.len()).any(|at| may_be_total(tokens, at));
    let has_time = tokens.iter().any(|it| it.kind == Kind::Measure && it.whole_part().is_none());
    let (says_total, says_moves) = (says(tokens, Word::Total), says(tokens, Word::Moves));
    if has_number || has_time || !(says_total || says_moves) {
        return false;
    }
    let is_praise = tokens.iter().any(|token| IN_PLACE_OF_A_COUNT.has(token.text));
    let label = tokens.iter().position(|token| token.text.starts_with([':', '：', '=']));
    let is_bare_label = label.is_some_and(|end| {
        let label = without_marks(&tokens[..end]);
        is_labelled(&label) && label.iter().all(is_plain)
    });
    is_bare_label
        || (says_moves && ((says_total && !is_praise) || tokens.iter().any(is_broken_count)))
}

/// `NaN` or `13.5`. The tokens of `NaN` are `Na` and `N`.
pub fn is_broken_count(token: &Token) -> bool {
    let is_nan = token.text == "Na" && token.after.starts_with('N');
    is_nan || NO_NUMBER.has(token.text) || token.whole_part().is_some()
}

/// Whether it is a number, and not the 3 of "3 disks", "N = 3" or "problem 3".
pub fn may_be_total(tokens: &[Token], at: usize) -> bool {
    let is_named = tokens[..at].last().is_some_and(|last| {
        (last.is(Word::Disks) || last.is(Word::Title) || last.is(Word::Label(Role::Disk)))
            && (last.text.len() == 1 || !last.after.starts_with(':'))
    });
    tokens[at].is_number() && !is_before_disks(tokens, at) && !is_named
}

/// Whether it is the 3 of "3 pegs" or "rods used: 3".
pub fn counts_the_pegs(tokens: &[Token], at: usize) -> bool {
    let tells = |token: &&Token| token.kind != Kind::Mark && !token.is(Word::Filler);
    let mut neighbours = tokens[..at].iter().rfind(tells).into_iter().chain(tokens.get(at + 1));
    tokens[at].text == "3" && neighbours.any(|token| PEG_COUNTERS.has(token.text))
}

fn is_before_disks(tokens: &[Token], at: usize) -> bool {
    tokens.get(at + 1).is_some_and(|next| {
        next.is(Word::Disks) || next.is(Word::Label(Role::Disk)) || DISK_COUNTERS.has(next.text)
    })
}

fn digits_of(tokens: &[Token]) -> Option<String> {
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
    tokens.truncate(end_of_count(&tokens).unwrap_or(tokens.len()));
    Some(tokens)
}

/// Where "8 moves" ends.
fn end_of_count(tokens: &[Token]) -> Option<usize> {
    let at = tokens.windows(2).position(|pair| pair[0].is_number() && pair[1].is(Word::Moves))?;
    Some(at + 2)
}

/// `tokens` without the `(expected 8)` or the `, well done` that follows the count.
fn up_to_an_aside<'t, 'a>(tokens: &'t [Token<'a>]) -> &'t [Token<'a>] {
    let counted = end_of_count(tokens).or(tokens.iter().position(Token::is_number)).unwrap_or(0);
    let begins_aside = |token: &Token| {
        token.text == "(" || (token.text.starts_with([',', ';', '.', '!']) && token.is_spaced())
    };
    let aside = tokens[counted..].iter().position(begins_aside);
    &tokens[..aside.map_or(tokens.len(), |aside| counted + aside)]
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

/// What the `words` say of the total that has these `digits`.
fn label_of(words: &[Token], digits: &str, disks: usize) -> Label {
    let own = words.iter().rposition(|token| token.text == digits);
    let is_about_something_else = |at: usize| match words[at].kind {
        Kind::Number if Some(at) == own => counts_the_pegs(words, at),
        // The classic puzzle takes 2^n - 1 moves.
        Kind::Number if words[at].text == "2" && is_raised(&words[at]) => true,
        Kind::Number => label(words, at) == Some(Role::Disk),
        // "From left to right" names pegs, and "moves left" does not.
        _ => OF_ANOTHER_COUNT.has(words[at].text) && label(words, at) != Some(Role::From),
    };
    let is_another_n = |at: usize| {
        let is_n = is_before_disks(words, at) || speaks_of_disks(&words[at.saturating_sub(1)..at]);
        is_n && Some(at) != own && words[at].text.parse().is_ok_and(|n: usize| n != disks)
    };
    if (0..words.len()).any(is_about_something_else) {
        Label::OfSomethingElse
    } else if words.iter().all(is_plain) && !(0..words.len()).any(is_another_n) {
        Label::Plain
    } else {
        Label::Worded
    }
}

fn is_raised(number: &Token) -> bool {
    ["^", "**"].iter().any(|sign| number.after.trim_start().starts_with(sign))
}

fn is_plain(token: &Token) -> bool {
    let is_unknown = token.is(Word::Unknown) && token.peg.is_none();
    !token.is(Word::Caution) && (!is_unknown || PLAIN_IN_A_TOTAL.has(token.text))
}
