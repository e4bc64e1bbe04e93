//! `--animate`. Its whole state is how many moves have been shown; ranks give the rest.

use hanoi_adj::recursive::Step;
use hanoi_adj::{Hop, Method, Move, Peg, PegNames, Puzzle, Rule, RuledOut};

use crate::shared::screen::{Animated, View};
use crate::window::{shortened, spelled_out};
use crate::{towers, trace};

/// How many of the innermost calls are shown.
const SHOWN_CALLS: usize = 6;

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

    fn way(&self, hop: Hop) -> String {
        format!("{} to {}", &self.names[hop.from()], &self.names[hop.to()])
    }

    fn explain(&self, hop: Hop, choice: Result<Move, RuledOut>) -> String {
        let reason = match choice {
            Ok(Move { disk, .. }) => {
                return format!("> {}  the only one left: disk {disk} goes next", self.way(hop));
            }
            Err(RuledOut::Reverses) if self.shown == 0 => "it leads away from the goal".into(),
            Err(RuledOut::Reverses) => "it undoes the last move".into(),
            Err(RuledOut::Illegal(Rule::LargeOnSmall { below })) => {
                format!("it puts a larger disk on disk {below}")
            }
            Err(RuledOut::Illegal(_)) => format!("peg {} has no disk", &self.names[hop.from()]),
        };
        format!("  {}  {}: {reason}", self.way(hop), trace::verdict(choice))
    }

    /// The calls that lead to the first move of `rest`, outermost first, each with the part that it has reached.
    fn call_stack(&self, rest: &Puzzle) -> Vec<String> {
        let mut steps = Vec::new();
        let Ok(()) = rest.take(1_u8).recurse(|step| {
            steps.push(step);
            Ok::<_, std::convert::Infallible>(())
        });
        let position = rest.start();
        let mut calls = Vec::new();
        // What a call is doing is the next thing that the recursion reports.
        for (pair, &largest) in steps.windows(2).zip(position.pegs()) {
            let Step::Call { disks, way } = pair[0] else { continue };
            // Parts 2 and 4 move its largest disk, and 1, 3 and 5 are calls.
            let [near_end, far_end] = way.ends();
            let moves_made =
                [near_end, Peg::B, far_end].iter().take_while(|&&peg| peg != largest).count();
            let (mark, part, doing) = match pair[1] {
                Step::Call { disks, way } => {
                    (' ', 2 * moves_made + 1, trace::call(disks, way, &self.names))
                }
                Step::Move(next) => ('>', 2 * moves_made + 2, spelled_out(next, &self.names)),
            };
            let call = trace::call(disks, way, &self.names);
            // A call for one disk has no smaller ones to carry, and so only its two moves.
            let (part, parts) = if disks == 1 { (part / 2, 2) } else { (part, 5) };
            calls.push(format!("{mark} {call}  part {part} of {parts}: {doing}"));
        }
        let hidden = calls.len().saturating_sub(SHOWN_CALLS);
        let heading = match (calls.len(), hidden) {
            (0, _) => "Call stack: empty".into(),
            (_, 0) => "Call stack:".into(),
            (depth, _) => format!("Call stack, the innermost {SHOWN_CALLS} of {depth}:"),
        };
        calls.splice(..hidden, [heading]);
        calls
    }
}

impl Animated for Animation {
    fn view(&self) -> View<'_> {
        let rest = self.puzzle.skip(self.shown);
        let before = self.shown.checked_sub(1).map(|before| self.puzzle.skip(before));
        let last = before.as_ref().and_then(|before| before.moves(self.method).next());
        let last = last.map_or(String::new(), |it| format!(": {}", spelled_out(it, &self.names)));
        let (notes, note_rows) = match self.method {
            Method::Recursive => (
                self.call_stack(&before.unwrap_or_else(|| rest.take(0_u8))),
                1 + rest.start().pegs().len().min(SHOWN_CALLS),
            ),
            Method::Stack => {
                let choices = rest.choices().into_iter().flatten();
                (choices.map(|(hop, choice)| self.explain(hop, choice)).collect(), Hop::ALL.len())
            }
        };
        View {
            heading: format!("step {} of {}{last}", self.shown, shortened(&self.puzzle.total())),
            picture: towers::picture(rest.start(), &self.names),
            notes,
            note_rows,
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
    use crate::shared::screen::Key::{self, Back, Forward};
    use crate::shared::screen::{Player, Scene};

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
        let notes = |disks, moves| after(disks, &vec![Forward; moves]).view().notes;
        assert_eq!(
            notes(3, 15),
            [
                "Call stack:",
                "  carry 3 disks from A to C  part 3 of 5: carry 2 disks from C to A",
                "> carry 2 disks from C to A  part 4 of 5: move disk 2 from B to A",
            ]
        );
        assert_eq!(
            notes(2, 7)[1],
            "  carry 2 disks from A to C  part 5 of 5: carry 1 disk from A to C"
        );
        assert_eq!(
            notes(2, 8)[2],
            "> carry 1 disk from A to C  part 2 of 2: move disk 1 from B to C"
        );
        assert_eq!(notes(2, 0), ["Call stack: empty"]);
        assert_eq!(
            notes(9, 1)[..2],
            [
                "Call stack, the innermost 6 of 9:",
                "  carry 6 disks from A to C  part 1 of 5: carry 5 disks from A to C"
            ]
        );
    }
}
