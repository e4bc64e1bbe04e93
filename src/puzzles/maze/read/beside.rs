//! What stands beside a maze: titles, comments, code and numbers. It is never obeyed. But it may show
//! that the usual reading is wrong.

use rustc_hash::FxHashSet;

use super::line::numbers;
use crate::quote::excerpt;

/// A size and two ends are six numbers. A few more show that the text is something else.
const MOST_NUMBERS: usize = 16;
const WORDS_FOR_ENDS: [&str; 4] = ["start", "entrance", "goal", "exit"];
const WORDS_FOR_WALL: [&str; 6] = ["wall", "block", "obstacle", "barrier", "墙", "障碍"];
const WORDS_FOR_GROUND: [&str; 10] =
    ["path", "open", "free", "ground", "empty", "floor", "corridor", "passage", "road", "路"];

#[derive(Default)]
pub struct Beside {
    /// Each with its line, in no order.
    numbers: Vec<(usize, usize)>,
    /// The symbols that a legend calls ground.
    pub ground: FxHashSet<char>,
    /// The first line that has words and both digits, or calls one of them wall or ground.
    pub speaks_of_digits: Option<String>,
    /// The first line that has a word for an end.
    pub speaks_of_ends: Option<String>,
}

impl Beside {
    pub fn add(&mut self, line: usize, text: &str) {
        if text.is_empty() {
            return;
        }
        let room = MOST_NUMBERS - self.numbers.len();
        self.numbers.extend(numbers(text).take(room).map(|number| (line, number)));
        let quote = || format!("line {line} ('{}')", excerpt(text.trim()));
        let has = |digit: usize| numbers(text).any(|number| number == digit);
        let is_a_legend = self.add_legend(text) && (has(0) || has(1));
        if is_a_legend || (has(0) && has(1) && text.contains(char::is_alphabetic)) {
            self.speaks_of_digits.get_or_insert_with(quote);
        }
        let mut words = text.split(|c: char| !c.is_alphabetic());
        if words.any(|word| WORDS_FOR_ENDS.iter().any(|known| known.eq_ignore_ascii_case(word))) {
            self.speaks_of_ends.get_or_insert_with(quote);
        }
    }

    /// Says whether `text` speaks of wall or ground. In `1 is a path` the symbol comes before its word,
    /// and in `path: 1` after it.
    fn add_legend(&mut self, text: &str) -> bool {
        let (mut symbol, mut word_is_ground, mut is_a_legend) = (None, None, false);
        let text = text.trim_start_matches(['/', '#', ' ']);
        for word in text.split([' ', '=', ':', ',', ';', '(', ')', '\'', '"']) {
            let is_one_of =
                |words: &[&str]| words.iter().any(|it| word.to_lowercase().contains(it));
            if is_one_of(&WORDS_FOR_WALL) || is_one_of(&WORDS_FOR_GROUND) {
                (word_is_ground, is_a_legend) = (Some(!is_one_of(&WORDS_FOR_WALL)), true);
            } else if !["a", "-"].contains(&word) {
                symbol = word.parse::<char>().ok().or(symbol);
            }
            if let (Some(found), Some(is_ground)) = (symbol, word_is_ground) {
                if is_ground {
                    self.ground.insert(found);
                }
                (symbol, word_is_ground) = (None, None);
            }
        }
        is_a_legend
    }

    /// The numbers that could be a row or a column, without the size, and the line of the first.
    pub fn coordinates(&self, height: usize, width: usize) -> Option<(usize, Vec<usize>)> {
        let mut numbers = self.numbers.clone();
        numbers.sort_by_key(|&(line, _)| line);
        let is_the_size = |pair: &[(usize, usize)]| {
            [[height, width], [width, height]].contains(&[pair[0].1, pair[1].1])
        };
        if let Some(at) = numbers.windows(2).position(is_the_size) {
            numbers.drain(at..at + 2);
        } else if numbers.first().is_some_and(|&(_, side)| [side, side] == [height, width]) {
            numbers.remove(0);
        }
        numbers.retain(|&(_, number)| number <= height.max(width));
        let may_have_an_end = numbers.len() > 1 || self.numbers.len() == MOST_NUMBERS;
        let line = numbers.first().or(self.numbers.first())?.0;
        may_have_an_end.then(|| (line, numbers.into_iter().map(|(_, number)| number).collect()))
    }
}
