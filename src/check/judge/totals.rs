//! Which of a list's counts is its total. A guess gives way to what is certain.

use crate::check::problems::{Doubt, Quote};

/// This bounds the memory. It is a count for each disk of the largest puzzle.
const MOST_OTHERS: usize = 1000;

#[derive(Debug, Default)]
pub struct Totals {
    /// Two that differ are enough to be wrong, so this and `guessed` keep no more.
    certain: Vec<Count>,
    guessed: Vec<Count>,
    /// Counts that are more likely of something else.
    others: Vec<Count>,
    /// The last of the counts that stand at every move.
    pub running: Option<Count>,
    /// A line with N in it, which may be meant as the total.
    pub disks_or_total: Option<Quote>,
    /// The right count, from a line whose words may not be known.
    pub right: Option<String>,
}

#[derive(Clone, Debug)]
pub struct Count {
    pub quote: Quote,
    pub digits: String,
}

/// What the counts come to, once the moves are known.
#[derive(Default)]
pub struct Settled {
    /// The count that the list gives. If it gives a wrong total, this is that total.
    pub stated: Option<String>,
    pub is_wrong: bool,
    pub doubts: Vec<Doubt>,
}

impl Count {
    pub fn new(quote: Quote, digits: &str) -> Self {
        let start = digits.find(|digit| digit != '0').unwrap_or(digits.len().saturating_sub(1));
        Self { quote, digits: digits[start..].into() }
    }
}

impl Totals {
    pub fn add(&mut self, count: Count, is_guess: bool) {
        keep(if is_guess { &mut self.guessed } else { &mut self.certain }, count);
    }

    pub fn add_other(&mut self, count: Count) {
        if self.others.len() < MOST_OTHERS {
            self.others.push(count);
        }
    }

    /// Takes over the counts of `later` lines.
    pub fn append(&mut self, later: Self) {
        later.certain.into_iter().for_each(|count| keep(&mut self.certain, count));
        later.guessed.into_iter().for_each(|count| keep(&mut self.guessed, count));
        later.others.into_iter().for_each(|count| self.add_other(count));
        self.running = later.running.or(self.running.take());
        self.disks_or_total = self.disks_or_total.take().or(later.disks_or_total);
        self.right = later.right.or(self.right.take());
    }

    pub fn has_a_total(&self) -> bool {
        !self.certain.is_empty() || !self.guessed.is_empty()
    }

    /// For a list that has made this many `moves`.
    pub fn settle(&self, moves: u64) -> Settled {
        let moves = moves.to_string();
        if let Some(wrong) = self.certain.iter().find(|count| count.digits != moves) {
            return Settled {
                stated: Some(wrong.digits.clone()),
                is_wrong: true,
                doubts: Vec::new(),
            };
        }
        let has_certain = !self.certain.is_empty();
        let last_running = if has_certain { None } else { self.running.as_ref() };
        let (right, wrong): (Vec<&Count>, Vec<&Count>) =
            self.guessed.iter().chain(last_running).partition(|count| count.digits == moves);
        let has_right_total = has_certain || !right.is_empty();
        if let (Some(count), false) = (wrong.first(), has_right_total) {
            let doubts = vec![Doubt::GuessedTotal(count.quote.clone())];
            return Settled { stated: Some(count.digits.clone()), is_wrong: true, doubts };
        }
        let mut doubts: Vec<Doubt> = wrong.into_iter().map(doubt_about).collect();
        if has_right_total {
            return Settled { stated: Some(moves), is_wrong: false, doubts };
        }
        doubts.extend(self.others.iter().filter(|count| count.digits != moves).map(doubt_about));
        if self.right.is_none() {
            doubts.extend(self.disks_or_total.clone().map(Doubt::Number));
        }
        Settled { stated: self.right.clone(), is_wrong: false, doubts }
    }
}

fn keep(counts: &mut Vec<Count>, count: Count) {
    if counts.len() < 2 && counts.iter().all(|old| old.digits != count.digits) {
        counts.push(count);
    }
}

fn doubt_about(count: &Count) -> Doubt {
    let quote = count.quote.clone();
    if count.digits.is_empty() { Doubt::NoTotal(quote) } else { Doubt::Number(quote) }
}
