//! `--animate`. Its whole state is how many moves have been shown; ranks give the rest.

use crate::{Hop, Method, PegNames, Puzzle};

use super::towers;
use crate::cli::hanoi::why;
use crate::cli::hanoi::words::{self, shortened};
use crate::cli::screen::{Animated, View};

/// How many of the innermost calls are shown.
const SHOWN_CALLS: usize = 6;
const FIVE_PARTS: [&str; 2] = [
    "Parts: first call, first move, second call, second move, third call.",
    "The calls carry the smaller disks, and the moves take the largest one.",
];

#[derive(Clone)]
pub struct Animation {
    puzzle: Puzzle,
    method: Method,
    names: PegNames,
    shown: u64,
}

impl Animation {
    pub fn new(puzzle: Puzzle, method: Method, names: PegNames) -> Self {
        Self { puzzle, method, names, shown: 0 }
    }

    fn choices(&self, rest: &Puzzle) -> Vec<String> {
        let mut lines = why::hops(rest, self.shown == 0, &self.names);
        if !lines.is_empty() {
            lines.insert(0, "Which move comes next?".into());
        }
        lines
    }

    /// What stands above the calls, and never changes.
    fn plan(&self) -> Vec<String> {
        let mut lines: Vec<String> =
            why::whole_way(&self.puzzle, &self.names).into_iter().collect();
        if self.puzzle.disks() > 0 {
            lines.extend(FIVE_PARTS.map(String::from));
        }
        lines
    }

    /// The calls that make the first move of `rest`, and then that move.
    fn call_stack(&self, rest: &Puzzle) -> Vec<String> {
        let mut calls = why::calls(rest, &self.names);
        let depth = calls.len();
        let hidden = depth.saturating_sub(SHOWN_CALLS);
        let heading = match (depth, hidden) {
            (0, _) => "Call stack: empty".into(),
            (_, 0) => "Call stack:".into(),
            _ => format!("Call stack, the innermost {SHOWN_CALLS} of {depth}:"),
        };
        calls.extend(rest.moves(self.method).next().map(|it| words::make_move(it, &self.names)));
        [vec![heading], why::indented(&calls[hidden..])].concat()
    }
}

impl Animated for Animation {
    fn view(&self) -> View<'_> {
        let rest = self.puzzle.skip(self.shown);
        let before = self.shown.checked_sub(1).map(|before| self.puzzle.skip(before));
        let last = before.as_ref().and_then(|before| before.moves(self.method).next());
        let last =
            last.map_or(String::new(), |it| format!(": {}", words::make_move(it, &self.names)));
        let (notes, note_rows) = match self.method {
            Method::Recursive => {
                let plan = self.plan();
                let rows = plan.len() + 2 + rest.disks().min(SHOWN_CALLS);
                ([plan, self.call_stack(&before.unwrap_or_else(|| rest.take(0_u8)))].concat(), rows)
            }
            Method::Stack => (self.choices(&rest), 1 + Hop::ALL.len()),
        };
        View {
            heading: format!("step {} of {}{last}", self.shown, shortened(&self.puzzle.total())),
            picture: towers::picture(rest.start(), None, &self.names),
            notes,
            note_rows,
            reminder: None,
            keys: Vec::new(),
        }
    }

    fn advance(&mut self) {
        self.shown += 1;
    }

    fn ending(&self) -> Option<&'static str> {
        (self.puzzle.total() == self.shown.into()).then_some("solved")
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;
    use crate::cli::screen::Key::{self, Back, Forward};
    use crate::cli::screen::{Player, Scene};

    fn after(disks: usize, keys: &[Key]) -> Player<Animation> {
        let puzzle = Puzzle::standard(disks).unwrap();
        let animation = Animation::new(puzzle, Method::Recursive, PegNames::default());
        let mut player = Player::new(animation, Duration::from_millis(4));
        for &key in keys {
            player.press(key);
        }
        player
    }

    #[test]
    fn arrows_step_either_way_and_stop_at_the_ends() {
        let heading = |keys| after(1, keys).view().heading;
        assert_eq!(heading(&[Back]), "step 0 of 2  (paused)");
        assert_eq!(heading(&[Forward; 3]), "step 2 of 2: move disk 1 from B to C  (solved)");
        assert_eq!(
            heading(&[Forward, Forward, Forward, Back]),
            "step 1 of 2: move disk 1 from A to B  (paused)"
        );
    }

    #[test]
    fn keys_pause_and_change_the_speed() {
        let interval =
            |keys: &str| after(1, &keys.chars().map(Key::Character).collect::<Vec<_>>()).interval();
        let milliseconds = ["", " ", "  ", "+", "++++", "-"]
            .map(|keys| interval(keys).map(|time| time.as_millis()));
        assert_eq!(milliseconds, [Some(4), None, Some(4), Some(2), Some(1), Some(8)]);
        assert_eq!(interval(&"-".repeat(99)), Some(Duration::from_secs(3600)));
    }

    #[test]
    fn each_call_shows_the_part_that_it_has_reached() {
        let notes = |disks, moves| after(disks, &vec![Forward; moves]).view().notes.split_off(2);
        let calls = [
            "  carry 3 disks from A to C: in its second call",
            "    carry 2 disks from C to A: its second move",
            "      move disk 2 from B to A",
        ];
        assert_eq!(notes(3, 15)[1..], calls);
        assert_eq!(notes(2, 8)[2], "    carry 1 disk from A to C: its second move");
        assert_eq!(notes(2, 0), ["Call stack: empty"]);
        assert_eq!(notes(9, 1)[0], "Call stack, the innermost 6 of 9:");
        assert_eq!(after(2, &[]).view().notes[..2], FIVE_PARTS);
    }

    #[test]
    fn a_part_of_the_whole_carry_is_called_so() {
        let puzzle = Puzzle::standard(2).unwrap().skip(1_u8).take(3_u8);
        let animation = Animation::new(puzzle, Method::Recursive, PegNames::default());
        let notes = Animation { shown: 1, ..animation }.view().notes;
        assert!(notes[0].starts_with("The calls are those of the whole way from A to C"));
        assert!(notes[4].ends_with(": in its first call"), "{notes:?}");
        assert!(notes[5].ends_with(": its second move"), "{notes:?}");
    }
}
