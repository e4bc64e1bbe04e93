//! `--play`: a state and a key give the next state.

use crossterm::event::KeyCode;
use hanoi_adj::{Method, Move, Peg, PegNames, Puzzle, Towers};

use crate::screen::{Scene, View};

pub struct Game {
    puzzle: Puzzle,
    method: Method,
    names: PegNames,
    towers: Towers,
    made: Vec<Move>,
    picked: Option<Peg>,
    /// The answer to the last key.
    reply: Option<String>,
}

impl Game {
    pub fn new(puzzle: Puzzle, method: Method, names: PegNames) -> Self {
        let towers = Towers::new(&puzzle.start());
        Self { puzzle, method, names, towers, made: Vec::new(), picked: None, reply: None }
    }

    /// What is left to solve.
    fn rest(&self) -> Puzzle {
        Puzzle::new(&self.towers.position(), &self.puzzle.goal())
            .expect("moves keep the number of disks")
    }

    fn pick(&mut self, peg: Peg, picked: Option<Peg>) {
        match picked {
            None if !self.rest().total().is_zero() => self.picked = Some(peg),
            Some(from) if from != peg => match self.towers.make(None, from, peg) {
                Ok(made) => self.made.push(made),
                Err(illegal) => self.reply = Some(illegal.explain(&self.names)),
            },
            _ => {}
        }
    }

    fn undo(&mut self) {
        match self.made.pop() {
            Some(Move { hop, .. }) => {
                _ = self.towers.make(None, hop.to(), hop.from()).expect("a move can be taken back");
            }
            None => self.reply = Some("Nothing to undo".into()),
        }
    }

    fn hint(&self) -> Option<String> {
        let Move { disk, hop } = self.rest().moves(self.method).next()?;
        Some(format!(
            "Hint: move {disk} from {} to {}",
            &self.names[hop.from()],
            &self.names[hop.to()]
        ))
    }

    fn prompt(&self) -> String {
        match self.picked {
            Some(peg) => format!("From {} to which peg? The same key cancels", &self.names[peg]),
            None if self.rest().total().is_zero() => {
                let plural = if self.made.len() == 1 { "" } else { "s" };
                format!(
                    "Solved in {} move{plural}; the optimum is {}",
                    self.made.len(),
                    self.puzzle.total()
                )
            }
            None => "Pick a peg to lift from".into(),
        }
    }

    fn goal(&self) -> String {
        let goal = self.puzzle.goal();
        match goal.pegs() {
            [peg, smaller @ ..] if smaller.iter().all(|other| other == peg) => {
                format!("all on {}", &self.names[*peg])
            }
            [] => "none".into(),
            _ => hanoi_adj::quote::excerpt(&goal.to_string()),
        }
    }
}

impl Scene for Game {
    fn view(&self) -> View<'_> {
        let (made, left) = (self.made.len(), View::number(&self.rest().total()));
        View {
            heading: format!("Moves made: {made}   Fewest left: {left}   Goal: {}", self.goal()),
            position: self.towers.position(),
            names: &self.names,
            notes: vec![self.reply.clone().unwrap_or_else(|| self.prompt())],
            note_rows: 1,
            keys: &["1 2 3 or a b c pick a peg", "u undo", "h hint", "q quit"],
        }
    }

    fn press(&mut self, key: KeyCode) {
        let picked = self.picked.take();
        self.reply = None;
        match key {
            KeyCode::Char('1' | 'a') => self.pick(Peg::A, picked),
            KeyCode::Char('2' | 'b') => self.pick(Peg::B, picked),
            KeyCode::Char('3' | 'c') => self.pick(Peg::C, picked),
            KeyCode::Char('u') => self.undo(),
            KeyCode::Char('h') => self.reply = self.hint(),
            KeyCode::Esc => {}
            _ => self.picked = picked,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn keys_in_and_state_out() {
        for (keys, position, made, left, note) in [
            ("", "AA", 0, 8, "Pick a peg to lift from"),
            ("1x", "AA", 0, 8, "From A to which peg? The same key cancels"),
            ("1a", "AA", 0, 8, "Pick a peg to lift from"),
            ("a2", "AB", 1, 7, "Pick a peg to lift from"),
            ("13", "AA", 0, 8, "disk 1 cannot go from A to C: the pegs are not neighbours"),
            ("bc", "AA", 0, 8, "a disk cannot go from B to C: peg B is empty"),
            (
                "1212",
                "AB",
                1,
                7,
                "disk 2 cannot go from A to B: it would rest on the smaller disk 1",
            ),
            ("1221h", "AA", 2, 8, "Hint: move 1 from A to B"),
            ("1223u", "AB", 1, 7, "Pick a peg to lift from"),
            ("12uu", "AA", 0, 8, "Nothing to undo"),
            ("12211223123221231223h32", "CC", 10, 0, "Solved in 10 moves; the optimum is 8"),
        ] {
            let mut game =
                Game::new(Puzzle::standard(2).unwrap(), Method::Stack, PegNames::default());
            keys.chars().for_each(|key| game.press(KeyCode::Char(key)));
            let view = game.view();
            assert_eq!(
                view.heading,
                format!("Moves made: {made}   Fewest left: {left}   Goal: all on C")
            );
            assert_eq!(
                (view.position.to_string(), view.notes),
                (position.into(), vec![note.into()])
            );
        }
    }
}
