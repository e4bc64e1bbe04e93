//! `--animate`. Its whole state is how many moves have been shown; ranks give the rest.

use crate::core::recursive::{Step, Way};
use crate::{Hop, Method, Move, Peg, PegNames, Puzzle, Rule, RuledOut, UBig};

use super::towers;
use crate::cli::hanoi::part;
use crate::cli::hanoi::words::{self, shortened};
use crate::cli::screen::{Animated, View};

/// How many of the innermost calls are shown.
const SHOWN_CALLS: usize = 6;
const FIVE_PARTS: [&str; 2] = [
    "Parts: 1 carry the smaller disks over, 2 move the largest to B,",
    "3 carry them back, 4 move the largest on, 5 carry them over again",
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

    fn explain(&self, hop: Hop, choice: Result<Move, RuledOut>) -> String {
        let way = self.names.way(hop.from(), hop.to());
        let reason = match choice {
            Ok(Move { disk, .. }) => {
                return format!("> {way}  the only one left: disk {disk} goes next");
            }
            Err(RuledOut::Reverses) if self.shown == 0 => "it leads away from the goal".into(),
            Err(RuledOut::Reverses) => "it undoes the last move".into(),
            Err(RuledOut::Illegal(Rule::LargeOnSmall { below })) => {
                format!("it puts a larger disk on disk {below}")
            }
            Err(RuledOut::Illegal(_)) => format!("peg {} has no disk", &self.names[hop.from()]),
        };
        format!("  {way}  {}: {reason}", words::choice(choice))
    }

    fn choices(&self, rest: &Puzzle) -> Vec<String> {
        let Some(choices) = rest.choices() else { return Vec::new() };
        let lines = choices.map(|(hop, choice)| self.explain(hop, choice));
        ["Which move comes next?".into()].into_iter().chain(lines).collect()
    }

    /// What stands above the calls, and never changes.
    fn plan(&self) -> Vec<String> {
        let heading = part::heading(&self.puzzle, &UBig::ZERO, &self.puzzle, &self.names);
        let mut lines: Vec<String> = heading.into_iter().collect();
        if self.puzzle.disks() > 0 {
            lines.extend(
                FIVE_PARTS.map(|it| it.replace("to B", &format!("to {}", &self.names[Peg::B]))),
            );
        }
        lines
    }

    /// The calls that lead to the first move of `rest`. Each is indented under its caller, and has the
    /// part that it has reached.
    fn call_stack(&self, rest: &Puzzle) -> Vec<String> {
        let (position, mut steps) = (rest.start(), Vec::new());
        let Ok(()) = rest.take(1_u8).recurse(|step| {
            steps.push(step);
            Ok::<_, std::convert::Infallible>(())
        });
        let made = self.puzzle.total() - rest.total();
        let describe = |(index, &step): (usize, &Step)| match step {
            Step::Move(made) => words::make_move(made, &self.names),
            Step::Call { disks, way } => {
                let moves_next = matches!(steps.get(index + 1), Some(Step::Move(_)));
                let part = part_reached(way, position.pegs()[index], moves_next);
                let mark = part::mark(disks, way, &position, &made, &rest.total());
                format!("{}: {part}{mark}", words::call(disks, way, &self.names))
            }
        };
        let depth = steps.len().saturating_sub(1);
        let hidden = depth.saturating_sub(SHOWN_CALLS);
        let heading = match (depth, hidden) {
            (0, _) => "Call stack: empty".into(),
            (_, 0) => "Call stack:".into(),
            _ => format!("Call stack, the innermost {SHOWN_CALLS} of {depth}:"),
        };
        let shown = steps.iter().enumerate().map(describe).skip(hidden).zip(1..);
        [heading].into_iter().chain(shown.map(|(line, level)| "  ".repeat(level) + &line)).collect()
    }
}

/// How far a call has got, with its largest disk on the peg `largest`. Parts 2 and 4 move that disk,
/// and parts 1, 3 and 5 are calls.
fn part_reached(way: Way, largest: Peg, moves_next: bool) -> String {
    let [near_end, far_end] = way.ends();
    let moves_made = [near_end, Peg::B, far_end].iter().take_while(|&&peg| peg != largest).count();
    format!("part {} of 5", 2 * moves_made + 1 + usize::from(moves_next))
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
            "  carry 3 disks from A to C: part 3 of 5",
            "    carry 2 disks from C to A: part 4 of 5",
            "      move disk 2 from B to A",
        ];
        assert_eq!(notes(3, 15)[1..], calls);
        assert_eq!(notes(2, 8)[2], "    carry 1 disk from A to C: part 4 of 5");
        assert_eq!(notes(2, 0), ["Call stack: empty"]);
        assert_eq!(notes(9, 1)[0], "Call stack, the innermost 6 of 9:");
        assert_eq!(after(2, &[]).view().notes[..2], FIVE_PARTS);
    }

    #[test]
    fn a_part_of_the_whole_carry_is_called_so() {
        let puzzle = Puzzle::standard(2).unwrap().skip(1_u8).take(3_u8);
        let animation = Animation::new(puzzle, Method::Recursive, PegNames::default());
        let notes = Animation { shown: 1, ..animation }.view().notes;
        assert!(notes[0].starts_with("2 disks from AB to B, moves 1 to 3 of 3: "), "{notes:?}");
        assert!(notes[4].ends_with("part 1 of 5 (entered late, left unfinished)"), "{notes:?}");
        assert!(notes[5].ends_with("part 4 of 5 (entered late)"), "{notes:?}");
    }
}
