//! What one phrase is, in a list of a given style.

use super::pattern::Pattern;
use super::total::stated_total;
use crate::check::cut::{Kind, NUMBER, Record, Token};
use crate::check::decide::{self, Claim, Disk, Shape, Style, Wording, shape_of};
use crate::check::error::Fault;
use crate::check::words::Word;
use crate::core::Peg;

#[derive(Clone, Debug, PartialEq)]
pub enum Meaning {
    Move(Claim),
    /// The first move, at the end of a prompt's line.
    Prompted(Claim),
    Total(String),
    /// A number alone.
    Count(String),
    Blank,
    Header,
    Remark,
    /// Too like a move to pass over, unless the user is lenient.
    Suspect(Fault),
    /// A move gone wrong.
    Broken(Fault),
}

/// Tells the meaning of phrases.
#[derive(Debug, Default)]
pub struct Phrases {
    pub style: Style,
    pub disks: usize,
    /// The pegs of the puzzle's start and goal, where those are whole towers.
    pub ends: [Option<Peg>; 2],
    pub lenient: bool,
}

impl Phrases {
    pub fn meaning(&self, record: &Record, tokens: &[Token], is_before_moves: bool) -> Meaning {
        let key = shape_of(tokens);
        let shape = self.roles(&key, tokens);
        let is_repeated = shape.as_ref().is_ok_and(|shape| shape.varies);
        let prompts =
            (1..tokens.len()).filter(|&at| is_before_moves && decide::ends_prompt(tokens, at));
        let mut totals =
            [0].into_iter().chain(prompts).filter_map(|start| stated_total(&tokens[start..]));
        if let Some(total) =
            (!is_repeated && record.fields.is_empty()).then(|| totals.next()).flatten()
        {
            return Meaning::Total(total);
        } else if is_before_moves && !is_repeated && record.fields.is_empty() {
            if let Some(meaning) = self.after_prompt(tokens, &shape) {
                return meaning;
            }
        }
        match &shape {
            Ok(shape) if self.is_a_move(&key, tokens, shape) => {
                match shape.read(tokens, self.style.lone_is_step) {
                    Some(_) if self.style.is_ambiguous => Meaning::Broken(Fault::BareNumbers),
                    Some(claim) => Meaning::Move(claim),
                    None => Meaning::Broken(self.not_like_the_others()),
                }
            }
            _ => self.no_move(record, tokens, &key, shape),
        }
    }

    /// A shape that the sample lacks has only this row to go by.
    fn roles(&self, key: &str, tokens: &[Token]) -> Result<Shape, Fault> {
        self.style.shapes.get(key).cloned().unwrap_or_else(|| Shape::of(&[tokens], self.disks))
    }

    fn is_a_move(&self, key: &str, tokens: &[Token], shape: &Shape) -> bool {
        let Some((main_key, main)) = &self.style.main else { return false };
        let names_a_disk = matches!(shape.disk, Disk::Labelled(_));
        let is_like_main = || {
            let words = |key| str::split(key, ' ').filter(|word| !word.starts_with('{'));
            let shared = words(key).filter(|word| words(main_key).any(|other| other == *word));
            shape.wording == main.wording && 2 * shared.count() >= words(key).count().max(1)
        };
        match shape.wording {
            _ if key == main_key => true,
            Wording::Plain => {
                shape.moves > 0 || tokens[shape.from].kind == Kind::Peg || has_direction(tokens)
            }
            // Titles, farewells and calls speak of a whole tower, which goes from end to end.
            _ if shape.jumps == shape.moves && !names_a_disk => false,
            Wording::Title => false,
            // As in "move undefined from A to B".
            _ if !shape.varies && Pattern::of(main_key).has_all_the_wording(tokens) => false,
            Wording::Directed if !self.lenient || !main.varies => true,
            _ => (shape.varies && shape.jumps == 0) || (is_like_main() && self.is_supported(shape)),
        }
    }

    fn is_supported(&self, shape: &Shape) -> bool {
        !matches!(shape.wording, Wording::Doubtful(_))
            || shape.varies
            || !self.style.alphabet.has_numbers()
    }

    fn after_prompt(&self, tokens: &[Token], whole: &Result<Shape, Fault>) -> Option<Meaning> {
        let wording = whole.as_ref().map(|shape| &shape.wording).ok();
        let main = self.style.main.as_ref();
        let claim = decide::after_prompts(tokens).find_map(|start| {
            let (rest, key) = (&tokens[start..], shape_of(&tokens[start..]));
            let shape = self.roles(&key, rest).ok()?;
            let is_asked = decide::ends_prompt(tokens, start);
            let is_known = shape.varies || main.is_some_and(|(main, _)| *main == key);
            let fits = match wording {
                Some(Wording::Plain) => false,
                Some(Wording::Directed | Wording::Foreign) => is_known,
                _ if !is_asked => {
                    is_known && tokens[..start].iter().all(|t| t.word() != Some(Word::Doubt))
                }
                _ => {
                    is_known
                        || (shape.wording >= Wording::Directed
                            && !self.style.alphabet.has_numbers())
                }
            };
            shape.read(rest, self.style.lone_is_step).filter(|claim| fits && claim.from != claim.to)
        })?;
        let names_the_aim = self.is_aim(claim) && claim.disk.is_none_or(|disk| disk > 1);
        Some(match main {
            _ if self.style.is_ambiguous => Meaning::Broken(Fault::BareNumbers),
            // In a classic solution the first move may well be from the start to the goal.
            Some((_, main)) if names_the_aim && main.jumps == 0 => match claim {
                Claim { from: Peg::B, .. } | Claim { to: Peg::B, .. } => {
                    Meaning::Suspect(Fault::MoveOrRemark)
                }
                _ => Meaning::Remark,
            },
            _ => Meaning::Prompted(claim),
        })
    }

    fn is_aim(&self, Claim { from, to, .. }: Claim) -> bool {
        let pegs = [Some(from), Some(to)];
        pegs == self.ends || ![from, to].contains(&Peg::B)
    }

    fn no_move(
        &self,
        record: &Record,
        tokens: &[Token],
        key: &str,
        shape: Result<Shape, Fault>,
    ) -> Meaning {
        let says = |word| tokens.iter().any(|token| token.word() == Some(word));
        let pegs =
            tokens.iter().filter(|token| token.kind == Kind::Peg && token.word().is_none()).count();
        if key == NUMBER && tokens[0].digits().is_some() && record.key.is_none() {
            return Meaning::Count(tokens[0].text.into());
        } else if let Some(count) =
            count_after_prompt(tokens).filter(|count| count.parse() != Ok(self.disks))
        {
            return Meaning::Count(count.into());
        } else if (record.fields.is_empty() && speaks_of_disks(tokens))
            || shape.as_ref().is_err_and(|fault| *fault == Fault::BetweenMoves)
        {
            return Meaning::Remark;
        } else if self.is_near_miss(tokens) {
            return Meaning::Broken(self.not_like_the_others());
        }
        let has_fields =
            !record.fields.is_empty() && tokens.iter().any(|token| token.peg.is_some());
        let is_terse =
            tokens.iter().all(|token| token.word() != Some(Word::Unknown) || token.text.len() < 3)
                && !says(Word::Title)
                && tokens.iter().all(|token| token.text.is_ascii());
        match shape {
            Err(fault) if has_fields => Meaning::Broken(fault),
            Ok(shape) if shape.varies || shape.jumps == shape.moves => Meaning::Remark,
            Ok(shape) if shape.read(tokens, true).is_some_and(|claim| self.is_aim(claim)) => {
                Meaning::Remark
            }
            Ok(Shape { wording: Wording::Doubtful(word), .. }) if pegs > 0 => {
                Meaning::Suspect(Fault::Doubtful(word))
            }
            Ok(Shape { disk: Disk::Labelled(_), .. }) => Meaning::Suspect(Fault::MoveOrRemark),
            Ok(_) if self.style.main.is_some() && pegs == 2 && !says(Word::Title) => {
                Meaning::Suspect(Fault::MoveOrRemark)
            }
            Ok(_) if self.style.main.is_none() && pegs > 0 && !says(Word::Title) => {
                Meaning::Suspect(Fault::NoDirection)
            }
            Err(fault @ (Fault::NoDirection | Fault::StrayNumber)) if pegs > 0 && is_terse => {
                Meaning::Suspect(fault)
            }
            Err(fault) if pegs > 0 && pegs != 3 && is_terse && has_direction(tokens) => {
                Meaning::Suspect(fault)
            }
            Err(Fault::StrayNumber) if self.style.main.is_none() => {
                Meaning::Suspect(Fault::StrayNumber)
            }
            _ => Meaning::Remark,
        }
    }

    fn is_near_miss(&self, tokens: &[Token]) -> bool {
        let Some((main, _)) = &self.style.main else { return false };
        Pattern::of(main).is_nearly(tokens, &self.style.alphabet)
    }

    fn not_like_the_others(&self) -> Fault {
        Fault::NotLikeTheOthers(self.style.peg_names())
    }
}

/// Whether it says "disks", or "n" as in `n = 3` and not as in `n/a` or `NaN`.
fn speaks_of_disks(tokens: &[Token]) -> bool {
    tokens.iter().filter(|token| token.word() == Some(Word::Disks)).any(|token| {
        let gives_a_value = |next: char| next.is_ascii_digit() || "=:：".contains(next);
        token.text.len() > 1 || token.after.trim_start().starts_with(gives_a_value)
    })
}

fn has_direction(tokens: &[Token]) -> bool {
    use crate::check::words::Role::{From, To};
    tokens.iter().any(|token| {
        matches!(
            token.kind,
            Kind::RightArrow | Kind::LeftArrow | Kind::Word(Word::Label(From | To))
        )
    })
}

/// The 8 of "How many disks? 8", where the program's first line has joined its prompt.
fn count_after_prompt<'a>(tokens: &[Token<'a>]) -> Option<&'a str> {
    let (last, prompt) = tokens.split_last()?;
    let asks_for_disks = prompt.iter().any(|token| token.word() == Some(Word::Disks));
    last.digits().filter(|_| asks_for_disks && decide::ends_prompt(tokens, prompt.len()))
}
