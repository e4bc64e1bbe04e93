//! Writing a list and checking it. All the lists in these tests are model-written.

use hanoi_adj::Puzzle;
use hanoi_adj::check::{Options, ReadError, Verdict, check_with};

use super::{classic, report, solution, spell};
use crate::puzzle;

pub struct Case {
    pub puzzle: Puzzle,
    pub options: Options,
    pub text: String,
}

/// An empty text, to be checked with these arguments of `hanoi-adj`.
pub fn check(arguments: &str) -> Case {
    let value = |name: &str| arguments.split(" --").find_map(|option| option.strip_prefix(name));
    let disks = arguments.split(' ').next().unwrap().parse().unwrap();
    let options = Options {
        pegs: value("pegs ").map(|names| names.parse().unwrap()),
        template: value("template ").map(|text| text.parse().unwrap()),
        lenient: arguments.contains("--lenient"),
        no_total: arguments.contains("--no-total"),
        require_total: arguments.contains("--require-total"),
    };
    let puzzle = puzzle(disks, value("from ").unwrap_or("A"), value("to ").unwrap_or("C"));
    Case { puzzle, options, text: String::new() }
}

impl Case {
    pub fn text(mut self, text: &str) -> Self {
        self.text += text;
        self
    }

    /// Adds the solution, with `line` for each move.
    pub fn moves(self, line: &str) -> Self {
        self.moves_on("A B C", line)
    }

    pub fn moves_on(self, pegs: &str, line: &str) -> Self {
        let moves = spell(&solution(&self.puzzle), line, pegs);
        self.text(&moves)
    }

    /// Adds the solution in our default format, without its total.
    pub fn own_moves(self) -> Self {
        self.moves("move {disk} from {from} to {to}\n")
    }

    /// Adds the solution in which a disk may go to any peg.
    pub fn classic(self, line: &str) -> Self {
        self.classic_on("A B C", line)
    }

    pub fn classic_on(self, pegs: &str, line: &str) -> Self {
        let moves = spell(&classic(self.puzzle.disks(), [0, 1, 2]), line, pegs);
        self.text(&moves)
    }

    pub fn verdict(&self) -> Result<Verdict, ReadError> {
        check_with(&self.puzzle, &self.options, &mut self.text.as_bytes(), None)
    }

    pub fn answer(&self) -> String {
        report(&self.puzzle, &self.options, &mut self.text.as_bytes())
    }

    #[track_caller]
    pub fn is(&self, verdict: &str) {
        self.is_with(verdict, "");
    }

    /// Asserts the verdict, and some words of its line or its notes.
    #[track_caller]
    pub fn is_with(&self, verdict: &str, words: &str) {
        let answer = self.answer();
        assert!(answer.starts_with(verdict) && answer.contains(words), "{answer}");
    }
}
