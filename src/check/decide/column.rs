//! The numbers that stand in one place of a wording, and what they look like.

use crate::check::settings::Settings;
use crate::check::tokens::vocabulary::{OUT_OF, STEP_COUNTERS};
use crate::check::tokens::{Role, Token, Word, is_at, label, word_before};

/// Fewer numbers than this show no trend.
const FEWEST_TO_COUNT_UP: usize = 3;
/// Three numbers may count down, or be the third peg each time, by chance.
const FEWEST_TO_BE_SURE: usize = 4;

/// The occurrences of one wording, each with its line in the sample.
pub type Rows<'a> = [(usize, &'a [Token<'a>])];

pub struct Column<'a> {
    /// The first row.
    tokens: &'a [Token<'a>],
    pub at: usize,
    pub values: Vec<u64>,
}

/// Whether `numbers` are steps. A list with a line lost or doubled still counts up, and disks never
/// do: of any three moves, two are disk 1's.
pub fn counts_up(numbers: &[u64]) -> bool {
    let rises = numbers.windows(2).filter(|pair| pair[0] < pair[1]).count();
    numbers.len() >= FEWEST_TO_COUNT_UP && 3 * rises > 2 * (numbers.len() - 1)
}

impl<'a> Column<'a> {
    pub fn new(rows: &Rows<'a>, at: usize) -> Self {
        let values = rows.iter().map(|(_, row)| row[at].text.parse().unwrap_or(u64::MAX));
        Self { tokens: rows[0].1, at, values: values.collect() }
    }

    pub fn label(&self) -> Option<Role> {
        label(self.tokens, self.at)
    }

    fn before(&self) -> Option<&Token<'a>> {
        self.tokens[..self.at].last()
    }

    pub fn is_short(&self) -> bool {
        self.values.len() < FEWEST_TO_COUNT_UP
    }

    pub fn is_constant(&self) -> bool {
        self.values.iter().all(|value| *value == self.values[0])
    }

    /// Whether it counts up, or down to the end.
    pub fn counts(&self) -> bool {
        let counts_down = self.values.is_sorted_by(|a, b| a > b);
        counts_up(&self.values) || (counts_down && self.values.len() >= FEWEST_TO_BE_SURE)
    }

    /// The 3 of "from 1 to 2 using 3".
    pub fn is_spare(&self, rows: &Rows, [from, to]: [usize; 2]) -> bool {
        let is_third =
            |row: &[Token]| ![None, row[from].peg, row[to].peg].contains(&row[self.at].peg);
        rows.len() >= FEWEST_TO_BE_SURE && self.at > to && rows.iter().all(|(_, row)| is_third(row))
    }

    /// Whether it stands before the `peg` with one mark between them, and is that peg's number from 0 or 1.
    pub fn numbers_the_peg(&self, rows: &Rows, peg: usize) -> bool {
        let counts_from = |first: u64| {
            let numbers = rows.iter().map(|(_, row)| row[peg].peg.map(|it| it as u64 + first));
            numbers.eq(self.values.iter().copied().map(Some))
        };
        self.at + 2 == peg && (counts_from(0) || counts_from(1))
    }

    /// A second count, of the moves made or of those left.
    pub fn is_tally(&self) -> bool {
        let mut near = self.tokens.iter().take(self.at + 2).skip(self.at.saturating_sub(2));
        self.counts()
            && (self.values[0] > self.values[1]
                || near.any(|it| it.is(Word::Total) || it.is(Word::Moves)))
    }

    /// "1 disk", "n = 3", or the 26 of "step 4 of 26".
    pub fn is_wording(&self, settings: &Settings) -> bool {
        let is_quantity =
            self.values[0] == 1 && is_at(self.tokens, self.at + 1, Word::Label(Role::Disk));
        let is_named = matches!(word_before(self.tokens, self.at), Some(Word::Disks | Word::Title));
        let is_optimum = self.tokens[self.at].text == settings.optimum
            && self.values[0] > settings.disks as u64 + 1;
        let is_out_of = matches!(&self.tokens[..self.at], [.., step, link]
            if step.is_number() && (is_optimum || OUT_OF.has(link.text)));
        self.is_constant() && (is_quantity || is_named || is_out_of)
    }

    /// It is called a step, or is written as one (`#3`, `3步`, or a first `3:`, `3.` or `3)`) and does
    /// not go up and down as disks do.
    pub fn is_marked_as_step(&self) -> bool {
        let is_first = !self.tokens[..self.at].iter().any(Token::is_value);
        let after = self.tokens[self.at].after;
        let is_closed = after.starts_with([':', '：', '.', ')', ']']) && !after.starts_with(".0");
        let is_tagged = self.before().is_some_and(|last| last.text == "#")
            || STEP_COUNTERS.begins(after.trim_start())
            || (is_first && is_closed);
        let goes_up_and_down =
            self.values.len() >= FEWEST_TO_BE_SURE && !self.is_constant() && !self.counts();
        self.label() == Some(Role::Step) || (is_tagged && !goes_up_and_down)
    }

    /// A step that never changes may be a wrong disk.
    pub fn is_stuck(&self) -> bool {
        self.values.len() > 1 && self.is_constant() && self.label().is_none()
    }

    /// In `move 2 from`, `[2,` and `A->2->B` it is a disk.
    pub fn may_be_two_steps(&self) -> bool {
        let is_moved = self.before().is_some_and(|last| last.is(Word::Move))
            && is_at(self.tokens, self.at + 1, Word::Label(Role::From));
        let is_inside =
            self.before().is_some_and(|last| last.text.starts_with(['[', '(', '{', '>']))
                && !self.tokens[self.at].after.starts_with(']');
        self.values == [1, 2] && self.label().is_none() && !is_moved && !is_inside
    }

    /// "1 skiva från", in a language that we do not know.
    pub fn may_be_quantity(&self) -> bool {
        !self.is_short()
            && self.values.iter().all(|&value| value == 1)
            && is_at(self.tokens, self.at + 1, Word::Unknown)
            && self.tokens.get(self.at + 2).is_some_and(Token::is_other_word)
    }

    pub fn follows_a_word(&self) -> bool {
        self.before().is_some_and(Token::is_other_word)
    }

    pub fn is_known(&self, settings: &Settings) -> bool {
        self.is_constant() && settings.is_known(self.tokens[self.at].text)
    }
}
