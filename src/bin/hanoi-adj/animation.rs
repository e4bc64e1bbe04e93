//! `--animate`. Its whole state is how many moves have been shown; ranks give the rest.

use std::time::Duration;

use crossterm::event::KeyCode;
use hanoi_adj::{Hop, Method, Move, PegNames, Puzzle, Rule, RuledOut};

use crate::screen::{Scene, View};

const LONGEST_DELAY: Duration = Duration::from_secs(3600);
const MILLISECOND: Duration = Duration::from_millis(1);

pub struct Animation {
    puzzle: Puzzle,
    method: Method,
    names: PegNames,
    shown: u64,
    delay: Duration,
    paused: bool,
}

impl Animation {
    pub fn new(puzzle: Puzzle, method: Method, names: PegNames, delay: Duration) -> Self {
        Self { puzzle, method, names, shown: 0, delay, paused: false }
    }

    fn is_over(&self) -> bool {
        self.puzzle.total() == self.shown.into()
    }

    fn way(&self, hop: Hop) -> String {
        format!("{} to {}", &self.names[hop.from()], &self.names[hop.to()])
    }

    fn explain(&self, hop: Hop, choice: Result<Move, RuledOut>) -> String {
        let reason = match choice {
            Ok(Move { disk, .. }) => {
                return format!("> {}  the only one left: disk {disk} goes next", self.way(hop));
            }
            Err(RuledOut::Reverses) if self.shown == 0 => {
                "no-reverse: it leads away from the goal".into()
            }
            Err(RuledOut::Reverses) => "no-reverse: it undoes the last move".into(),
            Err(RuledOut::Illegal(Rule::LargeOnSmall { below })) => {
                format!("small-on-large: it puts a larger disk on disk {below}")
            }
            Err(RuledOut::Illegal(_)) => {
                format!("small-on-large: peg {} is empty", &self.names[hop.from()])
            }
        };
        format!("  {}  {reason}", self.way(hop))
    }
}

impl Scene for Animation {
    fn view(&self) -> View<'_> {
        let rest = self.puzzle.skip(self.shown);
        let last = self
            .shown
            .checked_sub(1)
            .and_then(|before| self.puzzle.skip(before).moves(self.method).next());
        let last = last.map_or(String::new(), |Move { disk, hop }| {
            format!(": disk {disk} from {}", self.way(hop))
        });
        let state = match (self.is_over(), self.paused) {
            (true, _) => "solved".into(),
            (_, true) => "paused".into(),
            _ => format!("{} ms a move", self.delay.as_millis()),
        };
        let teaches = self.method == Method::Stack;
        let choices = rest.choices().filter(|_| teaches).into_iter().flatten();
        View {
            heading: format!(
                "move {} of {}{last}  ({state})",
                self.shown,
                View::number(&self.puzzle.total())
            ),
            position: rest.start(),
            names: &self.names,
            notes: choices.map(|(hop, choice)| self.explain(hop, choice)).collect(),
            note_rows: if teaches { Hop::ALL.len() } else { 0 },
            keys: &["space pause", "left/right step", "+ faster", "- slower", "q quit"],
        }
    }

    fn press(&mut self, key: KeyCode) {
        match key {
            KeyCode::Char(' ') => self.paused = !self.paused,
            KeyCode::Right | KeyCode::Down => {
                self.paused = true;
                self.tick();
            }
            KeyCode::Left | KeyCode::Up => {
                (self.paused, self.shown) = (true, self.shown.saturating_sub(1));
            }
            KeyCode::Char('+' | '=') if self.delay >= 2 * MILLISECOND => self.delay /= 2,
            KeyCode::Char('-') => self.delay = (self.delay * 2).clamp(MILLISECOND, LONGEST_DELAY),
            _ => {}
        }
    }

    fn interval(&self) -> Option<Duration> {
        (!self.paused && !self.is_over()).then_some(self.delay)
    }

    fn tick(&mut self) {
        self.shown += u64::from(!self.is_over());
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn after(keys: &[KeyCode]) -> Animation {
        let puzzle = Puzzle::standard(1).unwrap();
        let mut animation =
            Animation::new(puzzle, Method::Stack, PegNames::default(), 4 * MILLISECOND);
        for &key in keys {
            animation.press(key);
        }
        animation
    }

    #[test]
    fn arrows_step_either_way_and_stop_at_the_ends() {
        use KeyCode::{Left, Right};
        assert_eq!(after(&[Left]).view().heading, "move 0 of 2  (paused)");
        assert_eq!(after(&[Right; 3]).view().heading, "move 2 of 2: disk 1 from B to C  (solved)");
        let back = after(&[Right, Right, Right, Left]);
        assert_eq!(back.view().heading, "move 1 of 2: disk 1 from A to B  (paused)");
        assert_eq!(back.view().position.to_string(), "B");
    }

    #[test]
    fn keys_pause_and_change_the_speed() {
        let interval =
            |keys: &str| after(&keys.chars().map(KeyCode::Char).collect::<Vec<_>>()).interval();
        let milliseconds = ["", " ", "  ", "+", "++++", "-"]
            .map(|keys| interval(keys).map(|time| time.as_millis()));
        assert_eq!(milliseconds, [Some(4), None, Some(4), Some(2), Some(1), Some(8)]);
        assert_eq!(interval(&"-".repeat(99)), Some(LONGEST_DELAY));
    }
}
