//! The total that a phrase states.

use crate::check::cut::{Kind, Token, is_unspaced};
use crate::check::words::{Role, Word};

/// Its digits, if `tokens` say in English or Chinese how many moves there are.
pub fn stated_total(tokens: &[Token]) -> Option<String> {
    let is_number = |token: &Token| token.digits().is_some();
    // What follows in parentheses is a formula or a timing, as is what comes before `=`.
    let first = tokens.iter().position(is_number)?;
    let aside = tokens[first..].iter().position(|token| token.text == "(");
    let mut tokens = &tokens[..aside.map_or(tokens.len(), |aside| first + aside)];
    let word = |token: &Token| token.word().unwrap_or(Word::Filler);
    if let Some(end) =
        tokens.windows(2).position(|pair| is_number(&pair[0]) && word(&pair[1]) == Word::Moves)
    {
        tokens = &tokens[..end + 2];
    }
    let is_formula = |token: &Token| is_number(token) && token.after.trim_start().starts_with('=');
    let start = tokens.iter().rposition(is_formula).map_or(0, |at| at + 1);

    let mut total: Option<String> = None;
    for (at, token) in tokens.iter().enumerate().skip(start).filter(|(_, token)| is_number(token)) {
        let (before, after) = (&tokens[..at], tokens.get(at + 1));
        let is_introduced = |last: &Token| last.after.starts_with(':');
        let counts_disks = after.is_some_and(|next| {
            matches!(word(next), Word::Disks | Word::Label(Role::Disk))
                || "个個层層".contains(next.text)
        });
        let is_named = before.last().is_some_and(|last| {
            matches!(word(last), Word::Disks | Word::Title)
                && (last.blanked == "n" || !is_introduced(last))
        });
        match &mut total {
            _ if counts_disks || is_named => {}
            None => total = Some(token.text.into()),
            // Thousands, as in 59,048.
            Some(total) if token.text.len() == 3 && before.last().is_some_and(is_number) => {
                *total += token.text;
            }
            Some(_) => return None,
        }
    }

    let says = |meant: Word| tokens.iter().any(|token| word(token) == meant);
    let is_unknown =
        |token: &Token| word(token) == Word::Unknown && !token.text.starts_with(is_unspaced);
    let is_of_something_else = says(Word::Disks)
        || says(Word::Label(Role::Disk))
        || tokens.iter().any(|token| word(token) == Word::Unknown && token.text != "一");
    let ends_in_one_move =
        tokens.last().is_some_and(|last| ["move", "step"].contains(&&*last.blanked));
    let is_total = match (says(Word::Total), says(Word::Moves) || ends_in_one_move) {
        (true, true) => true,
        (false, true) => !tokens.iter().any(is_unknown),
        (true, false) => !is_of_something_else,
        (false, false) => false,
    };
    let has_doubt =
        says(Word::Doubt) || tokens[start..].iter().any(|token| token.kind == Kind::Odd);
    total.filter(|_| is_total && !has_doubt)
}
