//! What the numbers in a remark may say about the count of moves.

use crate::check::text::{Phrase, Word};

/// The numbers in one record that may be the total. Most records have none.
#[derive(Default)]
pub struct Counts {
    /// `None` and the like are among them.
    pub numbers: Vec<String>,
    pub label: Label,
}

/// The words beside a number. The greater make it likelier to be the total.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Label {
    /// A total's label with no number, which may be a heading: `Total moves:`.
    Missing,
    /// Words, and no colon before the number: `Lab 8`.
    Title,
    /// Other words with a colon, or no words: `Antal drag: 8`.
    #[default]
    Other,
    /// One of the words speaks of a count: `My moves: 8`.
    Count,
    /// They all do, or add nothing: `Moves needed: 8`.
    Plain,
    /// And one is "total": `Total moves: 8`.
    Total,
}

impl Counts {
    pub fn is_empty(&self) -> bool {
        self.numbers.is_empty() && self.label != Label::Missing
    }

    pub fn is_plain(&self) -> bool {
        self.label >= Label::Plain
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
        if numbers.is_empty() && self.lacks_its_total() {
            return Counts { numbers, label: Label::Missing };
        }
        if numbers.is_empty() || self.is_a_tower(&numbers) {
            return Counts::default();
        }
        let label = self.label(&numbers);
        // One N is the program repeating its input, unless nothing else could be the total.
        let is_a_title = self.is_above && (self.speaks_of_disks() || !self.phrase.has(Word::Count));
        let is_n = |number: &String| number.parse() == Ok(self.disks) && !self.is_the_count(number);
        match numbers.iter().position(is_n) {
            Some(at) if is_a_title || numbers.len() > 1 => drop(numbers.remove(at)),
            _ => {}
        }
        Counts { numbers, label }
    }

    fn label(&self, numbers: &[String]) -> Label {
        let phrase = self.phrase;
        let follows_a_colon = |at| at > 0 && phrase.marks_before(at).contains([':', '：', '=']);
        let has_words = phrase.tokens.len() > phrase.numbers().count();
        match numbers {
            [number] if self.has_a_plain_label(number) && self.says_total() => Label::Total,
            [number] if self.has_a_plain_label(number) => Label::Plain,
            _ if phrase.has(Word::Count) => Label::Count,
            _ if has_words && !phrase.numbers().any(follows_a_colon) => Label::Title,
            _ => Label::Other,
        }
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
        let no_numbers = self.phrase.tokens.iter().filter(|token| token.word == Word::NoNumber);
        numbers.extend(no_numbers.map(|token| token.text.into()));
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
        number.starts_with("0.")
            || self.is_a_time(index)
            || self.counts_disks(index)
            || self.is_in_the_formula(index)
    }

    /// A time has a unit after it or its word before it: `12 ms`, `Time taken: 12`.
    fn is_a_time(&self, index: usize) -> bool {
        let before = self.phrase.tokens[..index].iter().rev().take_while(|token| !token.is_number);
        let label = before.map(|it| it.word).find(|word| matches!(word, Word::Time | Word::Count));
        match self.phrase.word(index + 1) {
            Word::Unit => true,
            Word::Count => false,
            _ => label == Some(Word::Time),
        }
    }

    /// N beside its noun is the input, and so is the range in a prompt: `3 disks`, `How many disks (1-9)?`.
    fn counts_disks(&self, index: usize) -> bool {
        let (phrase, token) = (self.phrase, self.phrase.tokens[index]);
        let is_a_noun = |index: usize| matches!(phrase.word(index), Word::Disks | Word::Disk);
        // In `2 disks, 2 moves`, the noun belongs to the first number.
        let is_repeated = index > 1 && phrase.tokens[index - 2].text == token.text;
        let follows_its_noun = index > 0 && is_a_noun(index - 1) && !is_repeated;
        if token.text.parse() == Ok(self.disks) && (is_a_noun(index + 1) || follows_its_noun) {
            return true;
        }
        let before = &phrase.text[..token.start];
        let is_a_prompt = self.is_above && self.speaks_of_disks() && !phrase.has(Word::Count);
        is_a_prompt && before.rfind('(') > before.rfind(')')
    }

    /// The formula for the count has three numbers, and none is the count: `3^5 - 1`.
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
    fn has_a_plain_label(&self, number: &str) -> bool {
        let is_a_start = number.parse().is_ok_and(|it| [0, 1, self.disks].contains(&it));
        if number.contains(['-', '.']) || (self.is_above && is_a_start && self.count > 0) {
            return false;
        }
        let tokens = &self.phrase.tokens;
        let adds_nothing = |index: usize| match tokens[index].word {
            Word::Count | Word::Move | Word::Filler | Word::From | Word::To => true,
            // These belong to another number.
            Word::Disks | Word::Unit => self.phrase.numbers().count() > 1,
            word => word == Word::NoNumber || tokens[index].is_number || self.aim.contains(&index),
        };
        self.phrase.has(Word::Count) && (0..tokens.len()).all(adds_nothing)
    }

    fn says_total(&self) -> bool {
        let is_total = |text: &str| text.eq_ignore_ascii_case("total") || "共总總".contains(text);
        self.phrase.tokens.iter().any(|token| is_total(token.text))
    }

    /// Above the moves, `Total moves:` may be a heading.
    fn lacks_its_total(&self) -> bool {
        let phrase = self.phrase;
        if !phrase.has(Word::Count) || phrase.has(Word::Time) {
            false
        } else if self.is_above {
            self.says_total() && !phrase.text.ends_with(':') && !phrase.has(Word::Disks)
        } else {
            self.says_total() || phrase.text.contains([':', '='])
        }
    }

    /// A whole tower has each disk once: `A: [3, 2, 1]`. A row of drawn towers has marks and some
    /// disks, but no letter: `|  2  |`.
    fn is_a_tower(&self, numbers: &[String]) -> bool {
        let Self { phrase, disks, .. } = *self;
        let is_a_disk = |number: &String| number.parse().is_ok_and(|it| (1..=disks).contains(&it));
        let has = |disk: usize| numbers.contains(&disk.to_string());
        let is_whole = disks > 1 && numbers.len() == disks && (1..=disks).all(has);
        let has_marks = phrase.text.contains(|it: char| !it.is_alphanumeric() && it != ' ');
        let is_drawn = has_marks && !phrase.text.contains(char::is_alphabetic);
        numbers.iter().all(is_a_disk) && !phrase.has(Word::Count) && (is_whole || is_drawn)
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
