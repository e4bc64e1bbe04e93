//! What the numbers in a remark may say about the count of moves.

use crate::check::text::{Phrase, Word};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Counts {
    /// A number with a plain label: `Total moves: 26`.
    Total(String),
    /// Numbers with other words, or with none. Most remarks have no number.
    Numbers(Vec<String>),
    /// `Total moves: undefined`
    Missing,
}

pub const NO_COUNTS: Counts = Counts::Numbers(Vec::new());

impl Counts {
    pub fn numbers(&self) -> &[String] {
        match self {
            Self::Total(number) => std::slice::from_ref(number),
            Self::Numbers(numbers) => numbers,
            Self::Missing => &[],
        }
    }
}

/// A remark, and what is known about its place.
pub struct Remark<'a> {
    pub phrase: &'a Phrase<'a>,
    /// The indices of its tokens that are the start and the goal.
    pub aim: &'a [usize],
    pub disks: usize,
    pub is_above: bool,
    /// What a right total would say here.
    pub count: u64,
}

impl Remark<'_> {
    pub fn counts(&self) -> Counts {
        let mut numbers = self.numbers();
        match &numbers[..] {
            [] if self.lacks_its_total() => return Counts::Missing,
            [number] if self.is_a_plain_total(number) => return Counts::Total(number.clone()),
            [_, _, ..] if self.is_a_tower(&numbers) => return NO_COUNTS,
            _ => {}
        }
        // One N is the program repeating its input, unless nothing else could be the total.
        let is_a_title = self.is_above && (self.speaks_of_disks() || !self.phrase.has(Word::Total));
        let is_n = |number: &String| number.parse() == Ok(self.disks) && !self.is_the_count(number);
        match numbers.iter().position(is_n) {
            Some(at) if is_a_title || numbers.len() > 1 => drop(numbers.remove(at)),
            _ => {}
        }
        Counts::Numbers(numbers)
    }

    fn numbers(&self) -> Vec<String> {
        let (mut numbers, mut next) = (Vec::new(), 0);
        for index in self.phrase.numbers() {
            if index < next || self.aim.contains(&index) {
                continue;
            }
            let (number, tokens) = self.number_at(index);
            next = index + tokens;
            if !self.counts_something_else(next - 1, &number) {
                numbers.push(number);
            }
        }
        numbers
    }

    /// The number that begins at a token, and how many tokens it has. `2,186` is one number. So are
    /// `2.186` and `2 186`, if that makes them the count.
    fn number_at(&self, index: usize) -> (String, usize) {
        let Phrase { text, tokens } = self.phrase;
        let is_a_group = |&at: &usize| {
            let has_three_digits = tokens[at].text.split('.').all(|digits| digits.len() == 3);
            tokens[at].is_number && has_three_digits && self.phrase.marks_before(at).len() <= 3
        };
        let groups = (index + 1..tokens.len()).take_while(is_a_group).count();
        if groups == 0 && !tokens[index].text.contains('.') {
            return (plain(tokens[index].text).into(), 1);
        }
        let written = &text[tokens[index].start..tokens[index + groups].end()];
        let digits: String = written.chars().filter(char::is_ascii_digit).collect();
        let is_grouped = written.replace(',', "") == digits || self.is_the_count(&digits);
        if digits.len() > 3 && is_grouped && !written.starts_with(['0', '-']) {
            return (digits, groups + 1);
        }
        (plain(tokens[index].text).into(), 1)
    }

    fn is_the_count(&self, number: &str) -> bool {
        number.parse() == Ok(self.count)
    }

    fn speaks_of_disks(&self) -> bool {
        self.phrase.has(Word::Disks) || self.phrase.has(Word::Disk)
    }

    fn counts_something_else(&self, index: usize, number: &str) -> bool {
        // The 3 of `int moves[][3] = {`.
        let is_a_size =
            self.phrase.text.ends_with('{') && self.phrase.marks_before(index).ends_with('[');
        is_a_size
            || number.starts_with("0.")
            || self.is_a_time(index)
            || self.counts_disks(index)
            || self.is_in_the_formula(index)
    }

    /// `12 ms` or `Time taken: 12`.
    fn is_a_time(&self, index: usize) -> bool {
        let before = self.phrase.tokens[..index].iter().rev().take_while(|token| !token.is_number);
        let label = before.map(|it| it.word).find(|word| matches!(word, Word::Time | Word::Total));
        match self.phrase.word(index + 1) {
            Word::Unit => true,
            Word::Total => false,
            _ => label == Some(Word::Time),
        }
    }

    /// `3 disks`, `n = 3`, or the range in `How many disks (1-9)?`.
    fn counts_disks(&self, index: usize) -> bool {
        let (phrase, token) = (self.phrase, self.phrase.tokens[index]);
        let is_a_noun = |index: usize| matches!(phrase.word(index), Word::Disks | Word::Disk);
        // In `2 disks, 2 moves`, the noun belongs to the first number.
        let follows_its_noun = match index {
            0 => false,
            1 => is_a_noun(0),
            _ => is_a_noun(index - 1) && phrase.tokens[index - 2].text != token.text,
        };
        if token.text.parse() == Ok(self.disks) && (is_a_noun(index + 1) || follows_its_noun) {
            return true;
        }
        let before = &phrase.text[..token.start];
        let is_a_prompt = self.is_above && self.speaks_of_disks() && !phrase.has(Word::Total);
        is_a_prompt && before.rfind('(') > before.rfind(')')
    }

    /// The three numbers of `3^5 - 1`.
    fn is_in_the_formula(&self, index: usize) -> bool {
        let Phrase { tokens, .. } = self.phrase;
        let begins_it = |first: usize| {
            let texts = [first, first + 2].map(|index| tokens.get(index).map(|token| token.text));
            matches!(texts, [Some("3"), Some("1" | "-1")])
                && self.phrase.marks_before(first + 1).trim() == "^"
        };
        (index.saturating_sub(2)..=index).any(begins_it)
    }

    /// Its words say "count of moves", and nothing else. Above the moves, 0 and 1 may be a counter's
    /// first value, and N the input.
    fn is_a_plain_total(&self, number: &str) -> bool {
        let is_a_start = number.parse().is_ok_and(|it| [0, 1, self.disks].contains(&it));
        if !is_whole(number) || (self.is_above && is_a_start) {
            return false;
        }
        let tokens = &self.phrase.tokens;
        let adds_nothing = |index: usize| match tokens[index].word {
            Word::Total | Word::Move | Word::Filler | Word::From | Word::To => true,
            // These belong to another number.
            Word::Disks | Word::Unit => self.phrase.numbers().count() > 1,
            _ => tokens[index].is_number || self.aim.contains(&index),
        };
        // `Move 1` is a step, but `1 move` is a count.
        let says_one_move =
            tokens.windows(2).any(|pair| pair[0].text == "1" && pair[1].word == Word::Move);
        (self.phrase.has(Word::Total) || says_one_move) && (0..tokens.len()).all(adds_nothing)
    }

    /// Above the moves, `Total moves:` may be a heading.
    fn lacks_its_total(&self) -> bool {
        let Phrase { text, tokens } = self.phrase;
        if !self.phrase.has(Word::Total) || self.phrase.has(Word::Time) {
            return self.phrase.has(Word::NoNumber);
        }
        let says_total = tokens.iter().any(|token| token.text.eq_ignore_ascii_case("total"));
        if self.is_above {
            says_total && !text.ends_with(':') && !self.phrase.has(Word::Disks)
        } else {
            says_total || text.contains([':', '=']) || self.phrase.has(Word::NoNumber)
        }
    }

    /// `A: [3, 2, 1]`
    fn is_a_tower(&self, numbers: &[String]) -> bool {
        let has = |disk: usize| numbers.contains(&disk.to_string());
        numbers.len() == self.disks && (1..=self.disks).all(has) && !self.phrase.has(Word::Total)
    }
}

/// Without the zeros that change nothing: `026.00` is `26`.
fn plain(number: &str) -> &str {
    let number = if number.contains('.') {
        number.trim_end_matches('0').trim_end_matches('.')
    } else {
        number
    };
    let digits = number.find('.').unwrap_or(number.len());
    let zeros = number.len() - number.trim_start_matches('0').len();
    &number[zeros.min(digits.saturating_sub(1))..]
}

fn is_whole(number: &str) -> bool {
    number.bytes().all(|byte| byte.is_ascii_digit())
}
