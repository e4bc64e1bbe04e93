//! The words of a move list, and what each stands for.

use std::sync::LazyLock;

use rustc_hash::FxHashMap;

use crate::core::{Peg, PegNames};

/// What a number or peg is in its move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Role {
    Step,
    Disk,
    From,
    To,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Word {
    /// Gives the next value its role.
    Label(Role),
    /// Says that the next number is a peg's.
    PegNoun,
    Move,
    Total,
    /// Follows or precedes the number of disks.
    Disks,
    /// Makes "1 disk" a number of disks.
    For,
    /// Belongs in a title.
    Title,
    /// Would change a move's meaning if it were passed over.
    Doubt,
    Filler,
    Unknown,
}

const VOCABULARY: [(Word, &str); 12] = [
    (Word::Label(Role::Step), "step turn index"),
    (Word::Label(Role::Disk), "disk disc ring plate"),
    (Word::Label(Role::From), "from off source src origin"),
    (Word::Label(Role::To), "to onto into target destination dest dst"),
    (Word::PegNoun, "peg rod tower pole post pillar stack needle"),
    (Word::Move, "move moved moving shift transfer take put place carry go goes send slide"),
    (Word::Total, "total moves steps count solved took"),
    (Word::Disks, "disks discs rings plates"),
    (Word::For, "for with"),
    (
        Word::Title,
        "hanoi solution solve solving puzzle list sequence output answer result part problem \
         exercise question task homework group pegs rods towers",
    ),
    (
        Word::Doubt,
        "not don't cannot can't never undo illegal invalid error or one two three four five six \
         seven eight nine ten",
    ),
    (
        Word::Filler,
        "the top then next now and i we it it's will is are was were of in number num no \
         id done completed finished made taken needed required minimum optimal",
    ),
];

impl Word {
    /// What the lower-case `word` stands for.
    pub(super) fn of(word: &str) -> Self {
        static MEANINGS: LazyLock<FxHashMap<&str, Word>> = LazyLock::new(|| {
            let entries = |(meaning, words): (Word, &'static str)| {
                words.split(' ').map(move |word| (word, meaning))
            };
            VOCABULARY.into_iter().flat_map(entries).collect()
        });
        MEANINGS.get(word).copied().unwrap_or(Self::Unknown)
    }
}

/// The peg that the lower-case `word` names: one of `names` if there are any, or else a usual name.
pub(super) fn peg(word: &str, names: Option<&PegNames>) -> Option<Peg> {
    match (names, word) {
        (Some(names), _) => Peg::ALL.into_iter().find(|&peg| names[peg].to_lowercase() == word),
        (None, "l") => Some(Peg::A),
        (None, "m" | "centre" | "center") => Some(Peg::B),
        (None, "r") => Some(Peg::C),
        (None, _) => Peg::named(word),
    }
}

/// The pegs of a two-letter code such as `ab` or `lm`.
pub(super) fn code(word: &str, names: Option<&PegNames>) -> Option<[Peg; 2]> {
    let (first, second) = word.split_at(word.chars().next()?.len_utf8());
    // The two alphabets do not mix, or "am" would be a move.
    let mixed = names.is_none() && "abc".contains(first) != "abc".contains(second);
    (second.chars().count() == 1 && !mixed).then_some([peg(first, names)?, peg(second, names)?])
}

/// `line` up to its comment. `#3` is a number where a step, disk or peg could have one.
pub(super) fn without_comment(line: &str) -> &str {
    let line = line.split_once("//").map_or(line, |(before, _)| before);
    let first_word = line.find(char::is_alphanumeric).unwrap_or(line.len());
    let comment = line.match_indices('#').map(|(at, _)| at).find(|&at| {
        let last_word = line[..at].trim_end().rsplit(|c: char| !c.is_alphabetic()).next();
        let last_word = Word::of(&last_word.unwrap_or_default().to_lowercase());
        let expects_number =
            at < first_word || matches!(last_word, Word::Label(_) | Word::PegNoun | Word::Move);
        !(expects_number && line[at + 1..].starts_with(|c: char| c.is_ascii_digit()))
    });
    &line[..comment.unwrap_or(line.len())]
}

/// The spreadsheet error that `text` begins with. It looks like a comment, but stands for lost data.
pub(super) fn spreadsheet_error(text: &str) -> Option<&'static str> {
    ["#N/A", "#DIV/0!", "#NAME?", "#NUM!", "#REF!", "#VALUE!"]
        .into_iter()
        .find(|error| text.starts_with(error))
}

/// A word, a number or any other one character.
#[derive(Clone, Copy, Debug)]
pub(super) enum Token<'a> {
    Word(&'a str),
    Number(&'a str),
    Symbol(char),
}

/// The token that `text` begins with, and the rest. `disk1` is two tokens unless it names a peg.
pub(super) fn first_token<'a>(
    text: &'a str,
    after_word: bool,
    names: Option<&PegNames>,
) -> Option<(Token<'a>, &'a str)> {
    let first = text.chars().next()?;
    let run =
        |belongs: fn(char) -> bool| text.split_at(text.find(|c| !belongs(c)).unwrap_or(text.len()));
    if !PegNames::allows(first) {
        return Some((Token::Symbol(first), &text[first.len_utf8()..]));
    }
    // Looking for a name only where a word starts keeps the time linear.
    if names.is_some() && !after_word {
        let (word, rest) = run(PegNames::allows);
        if !word.bytes().all(|byte| byte.is_ascii_digit())
            && peg(&word.to_lowercase(), names).is_some()
        {
            return Some((Token::Word(word), rest));
        }
    }
    if first.is_ascii_digit() {
        let (digits, rest) = run(|c| c.is_ascii_digit());
        return Some((Token::Number(digits), rest));
    }
    let (word, _) = run(|c| c == '\'' || (PegNames::allows(c) && !c.is_ascii_digit()));
    let word = word.trim_end_matches('\'');
    Some((Token::Word(word), &text[word.len()..]))
}
