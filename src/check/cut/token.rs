//! Text to tokens. Spaces, comments, colours and most punctuation leave none.

use std::borrow::Cow;

use crate::check::words::{Role, Word};
use crate::core::Peg;
use crate::text::PegNames;

const RIGHT_ARROWS: &str = ">→⇒⟶⟹↦➔➜➡＞";
const LEFT_ARROWS: &str = "<←⇐⟵⟸↤⬅";
pub const PEG: &str = "{peg}";
pub const NUMBER: &str = "{number}";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Word(Word),
    Peg,
    /// A whole number, or the name of a peg when some pegs have numbers for names.
    Number,
    /// A key or a column's heading.
    Heading(Role),
    RightArrow,
    LeftArrow,
    /// `#`, a dash or an opening bracket.
    Mark,
    /// What a move seldom holds: a fraction, a time, `?`, an undecodable byte.
    Odd,
}

#[derive(Clone, Debug)]
pub struct Token<'a> {
    pub kind: Kind,
    pub text: &'a str,
    /// How it stands in a shape: in lower case, or as a placeholder.
    pub blanked: Cow<'a, str>,
    pub peg: Option<Peg>,
    /// What follows it, to the end of the text.
    pub after: &'a str,
}

/// The words that stand for pegs.
#[derive(Clone, Debug, Default)]
pub struct Alphabet {
    pub names: Vec<(String, Peg)>,
    /// A capital is a peg even at the head of a word, as in `AtoB`.
    pub glued: bool,
}

impl Alphabet {
    pub fn new<'a, Names: IntoIterator<Item = &'a str>>(names: [Names; 3]) -> Self {
        let of_peg = |(names, peg): (Names, Peg)| names.into_iter().map(move |n| (n.into(), peg));
        Self { names: names.into_iter().zip(Peg::ALL).flat_map(of_peg).collect(), glued: false }
    }

    pub fn has_numbers(&self) -> bool {
        self.names.iter().any(|(name, _)| name.bytes().all(|byte| byte.is_ascii_digit()))
    }

    /// The peg that `text` begins with, and the length of its name.
    pub fn peg_at(&self, text: &str) -> Option<(usize, Peg)> {
        let matches = self.names.iter().filter_map(|(name, peg)| {
            let (head, rest) = text.split_at_checked(name.len())?;
            let same = head.eq_ignore_ascii_case(name)
                || (!name.is_ascii() && head.to_lowercase() == name.to_lowercase());
            let is_glued = self.glued && head == name && rest.starts_with("to");
            let fits = is_glued || (same && !runs_on(head, rest));
            fits.then_some((name.len(), *peg))
        });
        matches.max_by_key(|&(length, _)| length)
    }

    /// Whether `word` is two pegs of a letter each, as `ab` and `LM` are, and `am` is not.
    fn is_code(&self, word: &str) -> bool {
        let (first, second) = word.split_at(word.chars().next().map_or(0, char::len_utf8));
        let is_abc = |letter: &str| "abcABC".contains(letter);
        let is_usual = self.names.len() > 3;
        second.chars().count() == 1
            && [first, second].iter().all(|letter| self.peg_at(letter).is_some())
            && !(is_usual && is_abc(first) != is_abc(second))
    }
}

/// Scripts that put no spaces between words. Each character is then a token.
pub fn is_unspaced(character: char) -> bool {
    matches!(character, '\u{e00}'..='\u{eff}' | '\u{2e80}'..='\u{d7af}')
}

/// Whether the token that ends `head` goes on in `rest`. A capital begins a new word: `toPeg`.
fn runs_on(head: &str, rest: &str) -> bool {
    let (Some(last), Some(next)) = (head.chars().next_back(), rest.chars().next()) else {
        return false;
    };
    let is_letter = |c: char| PegNames::allows(c) && !c.is_ascii_digit() && !is_unspaced(c);
    (last.is_ascii_digit() && next.is_ascii_digit())
        || (is_letter(last) && is_letter(next) && !(last.is_lowercase() && next.is_uppercase()))
}

fn word_length(text: &str) -> usize {
    let ends_here = |&at: &usize| {
        let (head, rest) = text.split_at(at);
        let in_contraction = head.ends_with('\'') || runs_on(head, rest.trim_start_matches('\''));
        !in_contraction || (head.ends_with('\'') && !rest.starts_with(char::is_alphabetic))
    };
    text.char_indices().skip(1).map(|(at, _)| at).find(ends_here).unwrap_or(text.len())
}

/// A number's kind, its length, and the length with the `.0` that data frames add.
fn number(text: &str) -> (Kind, usize, usize) {
    let digits = |text: &str| text.bytes().take_while(u8::is_ascii_digit).count();
    let (whole, rest) = (digits(text), &text[digits(text)..]);
    let fraction = rest.strip_prefix('.').map_or(0, digits);
    let is_time = rest.get(3..4) == Some(":") && rest.strip_prefix(':').map(digits) == Some(2);
    if fraction == 1 && rest.starts_with(".0") {
        (Kind::Number, whole, whole + 2)
    } else if fraction > 0 || is_time {
        let length = text.bytes().take_while(|b| b.is_ascii_digit() || b".:".contains(b)).count();
        (Kind::Odd, length, length)
    } else {
        (Kind::Number, whole, whole)
    }
}

impl<'a> Token<'a> {
    pub fn heading(role: Role) -> Self {
        let blanked = ["{step}", "{disk}", "{from}", "{to}"][role as usize].into();
        Self { kind: Kind::Heading(role), text: "", blanked, peg: None, after: "" }
    }

    /// What it means as a word, which a peg's name may be too.
    pub fn word(&self) -> Option<Word> {
        match self.kind {
            Kind::Word(word) => Some(word),
            Kind::Heading(role) => Some(Word::Label(role)),
            _ if self.peg.is_some() && self.text != "A" => {
                Some(Word::of(&self.text.to_lowercase())).filter(|&word| word != Word::Unknown)
            }
            _ => None,
        }
    }

    pub fn digits(&self) -> Option<&'a str> {
        Some(self.text).filter(|text| self.kind == Kind::Number && text.as_bytes()[0] <= b'9')
    }
}

pub fn tokens<'a>(text: &'a str, alphabet: &Alphabet) -> impl Iterator<Item = Token<'a>> {
    let peg_kind = if alphabet.has_numbers() { Kind::Number } else { Kind::Peg };
    let (mut at, mut pegs, mut after_label) = (0, 0, false);
    std::iter::from_fn(move || {
        loop {
            let (before, rest) = text.split_at(at);
            let first = rest.chars().next()?;
            let (mut length, mut peg) = (first.len_utf8(), alphabet.peg_at(rest));
            let digit_follows = rest[length..].starts_with(|c: char| c.is_ascii_digit());
            // `#3` is a number where a move could still have one.
            let is_comment = first == '#' && !(digit_follows && (pegs < 2 || after_label));
            if is_comment || rest.starts_with("//") {
                return None;
            }
            let (kind, blanked, skipped): (Kind, &str, usize);
            (kind, blanked, skipped) = match first {
                '0'..='9' if peg.is_none_or(|(length, _)| length <= number(rest).1) => {
                    let (kind, digits, skipped) = number(rest);
                    (length, peg) = (digits, peg.filter(|_| kind == Kind::Number));
                    (kind, if kind == Kind::Number { NUMBER } else { "{odd}" }, skipped)
                }
                _ if PegNames::allows(first) => {
                    let word = &rest[..word_length(rest)];
                    if peg.is_none() && alphabet.is_code(word) {
                        peg = alphabet.peg_at(&word[..length]);
                    }
                    length = peg.map_or(word.len(), |(length, _)| length);
                    match peg {
                        Some(_) if peg_kind == Kind::Peg => (peg_kind, PEG, length),
                        Some(_) => (peg_kind, NUMBER, length),
                        None => (Kind::Word(Word::Unknown), word, length),
                    }
                }
                _ if RIGHT_ARROWS.contains(first) => (Kind::RightArrow, ">", length),
                _ if LEFT_ARROWS.contains(first) => (Kind::LeftArrow, "<", length),
                '-' | '−' if digit_follows && before.ends_with([' ', ',', '[']) => {
                    (Kind::Odd, "{odd}", length)
                }
                '-' if digit_follows => (Kind::Mark, "-", length),
                '#' => (Kind::Mark, "#", length),
                '[' | '(' | '{' => (Kind::Mark, "[", length),
                '\x1b' if colour_code(rest) > 0 => {
                    at += colour_code(rest);
                    continue;
                }
                '?' | '？' | '\u{fffd}' | '←'..='⇿' | '⟰'..='⟿' | '\0'..'\t' | '\x0e'..' ' => {
                    (Kind::Odd, "{odd}", length)
                }
                _ => {
                    at += length;
                    continue;
                }
            };
            at += skipped;
            let blanked: Cow<str> = match kind {
                Kind::Word(_) if blanked.chars().any(char::is_uppercase) => {
                    blanked.to_lowercase().into()
                }
                _ => blanked.into(),
            };
            let kind = if let Kind::Word(_) = kind { Kind::Word(Word::of(&blanked)) } else { kind };
            pegs += usize::from(peg.is_some());
            after_label = matches!(kind, Kind::Word(Word::Label(_) | Word::PegNoun | Word::Move));
            let blanked = if kind == Kind::Word(Word::Ordinal) { "th".into() } else { blanked };
            let peg = peg.map(|(_, peg)| peg);
            return Some(Token { kind, text: &rest[..length], blanked, peg, after: &text[at..] });
        }
    })
}

/// The length of the terminal's colour code that `text` begins with, or 0.
fn colour_code(text: &str) -> usize {
    let end = text.strip_prefix("\x1b[").and_then(|code| {
        code.trim_start_matches(|c: char| c.is_ascii_digit() || c == ';').strip_prefix('m')
    });
    end.map_or(0, |end| text.len() - end.len())
}
