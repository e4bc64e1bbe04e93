//! `--play`: a state and a key give the next state.

use crate::listing::lower_case;
use crate::plural::counted;
use crate::quote::excerpt;
use crate::{Method, Move, Peg, PegNames, Puzzle, Towers};

use super::towers;
use crate::cli::hanoi::words::{make_move, shortened};
use crate::cli::screen::{Key, Scene, View};

const RULE: &str = "A disk moves only to a neighbouring peg, never onto a smaller one";

pub struct Game {
    puzzle: Puzzle,
    method: Method,
    names: PegNames,
    towers: Towers,
    made: Vec<Move>,
    /// The peg whose top disk is in the air.
    lifted: Option<Peg>,
    /// The answer to the last key.
    reply: Option<String>,
}

impl Game {
    pub fn new(puzzle: Puzzle, method: Method, names: PegNames) -> Self {
        let towers = Towers::new(&puzzle.start());
        Self { puzzle, method, names, towers, made: Vec::new(), lifted: None, reply: None }
    }

    /// What is left to solve.
    fn rest(&self) -> Puzzle {
        Puzzle::new(&self.towers.position(), &self.puzzle.goal())
            .expect("moves keep the number of disks")
    }

    fn pick(&mut self, peg: Peg) {
        match self.lifted.take() {
            None if self.rest().total().is_zero() => {}
            None if self.towers.disks_on(peg).next().is_none() => {
                self.reply = Some(format!("Peg {} is empty; pick another", &self.names[peg]));
            }
            None => self.lifted = Some(peg),
            Some(from) if from == peg => {}
            Some(from) => match self.towers.make(None, from, peg) {
                Ok(made) => self.made.push(made),
                Err(illegal) => self.reply = Some(illegal.explain(&self.names)),
            },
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
        let next = self.rest().moves(self.method).next()?;
        Some(format!("Hint: {}", make_move(next, &self.names)))
    }

    /// The names' first letters, if they differ and none is needed for something else.
    fn initials(&self) -> Option<[char; 3]> {
        let initial = |peg| lower_case(&self.names[peg]).next().unwrap_or_default();
        let [a, b, c] = Peg::ALL.map(initial);
        let are_different = a != b && b != c && a != c;
        (are_different && !"uhq".contains([a, b, c])).then_some([a, b, c])
    }

    /// The names' initials come before the keys that always work.
    fn peg_for(&self, key: char) -> Option<Peg> {
        let mut rows = self.initials().into_iter().chain([['1', '2', '3'], ['a', 'b', 'c']]);
        rows.find_map(|keys| Peg::ALL.into_iter().find(|&peg| keys[peg as usize] == key))
    }

    fn peg_keys(&self) -> String {
        match self.initials() {
            Some([a, b, c]) if "123".contains([a, b, c]) => format!("{a} {b} {c}"),
            Some([a, b, c]) => format!("1 2 3 or {a} {b} {c}"),
            None => "1 2 3".into(),
        }
    }

    fn prompt(&self) -> String {
        match self.lifted {
            Some(peg) => {
                let disk = self.towers.disks_on(peg).next().expect("an empty peg is refused");
                let from = &self.names[peg];
                format!("Disk {disk} is lifted. From {from} to which peg? The same key cancels")
            }
            None if self.rest().total().is_zero() => {
                let made = counted(self.made.len() as u64, "move");
                format!("Solved in {made}; the optimum is {}", self.puzzle.total())
            }
            None => "Pick a peg to lift from".into(),
        }
    }

    fn goal(&self) -> String {
        let goal = self.puzzle.goal();
        match goal.tower_peg() {
            Some(peg) => format!("all on {}", &self.names[peg]),
            None if goal.pegs().is_empty() => "none".into(),
            None => excerpt(&goal.to_string()),
        }
    }
}

impl Scene for Game {
    fn view(&self) -> View<'_> {
        let (made, left) = (self.made.len(), shortened(&self.rest().total()));
        let pick = format!("{} pick a peg", self.peg_keys());
        View {
            heading: format!("Moves made: {made}   Fewest left: {left}   Goal: {}", self.goal()),
            picture: towers::picture(self.towers.position(), self.lifted, &self.names),
            notes: vec![self.reply.clone().unwrap_or_else(|| self.prompt())],
            note_rows: 1,
            reminder: Some(RULE),
            keys: [&pick, "u undo", "h hint", "q quit"].map(String::from).into(),
        }
    }

    fn press(&mut self, key: Key) {
        self.reply = None;
        match key {
            Key::Character('u') | Key::Escape if self.lifted.is_some() => self.lifted = None,
            Key::Character('u') => self.undo(),
            Key::Character('h') => self.reply = self.hint(),
            Key::Character(key) => {
                if let Some(peg) = self.peg_for(key) {
                    self.pick(peg);
                }
            }
            _ => {}
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn pegs_answer_to_their_initials_where_those_are_free() {
        for (names, keys, legend) in [
            ("X,Y,Z", "xy23", "1 2 3 or x y z"),
            ("C,B,A", "cbba", "1 2 3 or c b a"),
            ("0,1,2", "0112", "0 1 2"),
            ("P,Q,R", "p12bc", "1 2 3"),
            ("t1,t2,t3", "t1223", "1 2 3"),
        ] {
            let mut game =
                Game::new(Puzzle::standard(1).unwrap(), Method::Stack, names.parse().unwrap());
            keys.chars().for_each(|key| game.press(Key::Character(key)));
            assert_eq!(game.view().notes[0], "Solved in 2 moves; the optimum is 2");
            assert_eq!(game.view().keys[0], format!("{legend} pick a peg"));
        }
    }

    #[test]
    fn keys_in_and_state_out() {
        for (keys, position, made, left, note) in [
            ("", "AA", 0, 8, "Pick a peg to lift from"),
            ("1x", "AA", 0, 8, "Disk 1 is lifted. From A to which peg? The same key cancels"),
            ("1a", "AA", 0, 8, "Pick a peg to lift from"),
            ("a2", "AB", 1, 7, "Pick a peg to lift from"),
            ("13", "AA", 0, 8, "disk 1 cannot go from A to C: the pegs are not neighbours"),
            ("b", "AA", 0, 8, "Peg B is empty; pick another"),
            ("b12", "AB", 1, 7, "Pick a peg to lift from"),
            ("122h3", "AC", 2, 6, "Pick a peg to lift from"),
            ("122u", "AB", 1, 7, "Pick a peg to lift from"),
            (
                "1212",
                "AB",
                1,
                7,
                "disk 2 cannot go from A to B: it would rest on the smaller disk 1",
            ),
            ("1221h", "AA", 2, 8, "Hint: move disk 1 from A to B"),
            ("1223u", "AB", 1, 7, "Pick a peg to lift from"),
            ("12uu", "AA", 0, 8, "Nothing to undo"),
            ("12211223123221231223h32", "CC", 10, 0, "Solved in 10 moves; the optimum is 8"),
        ] {
            let mut game =
                Game::new(Puzzle::standard(2).unwrap(), Method::Stack, PegNames::default());
            keys.chars().for_each(|key| game.press(Key::Character(key)));
            let view = game.view();
            assert_eq!(
                view.heading,
                format!("Moves made: {made}   Fewest left: {left}   Goal: all on C")
            );
            assert_eq!(
                (game.towers.position().to_string(), view.notes),
                (position.into(), vec![note.into()])
            );
        }
    }
}
