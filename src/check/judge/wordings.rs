//! A sentence about a move is not that move. A program may have two print statements, but it uses each
//! more than once. So a move is in doubt if it has a word or a mark that no other move has.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::check::form::{Form, Origin, outer_marks};
use crate::check::text::{Phrase, Quote, Record, Word, is_invisible};
use crate::listing::PegNames;

/// What separates moves. The last move often lacks it.
const SEPARATORS: [char; 5] = [',', ';', ' ', '，', '；'];
/// What may close a list, and so stand only once.
const CLOSERS: &str = ".)]}\"'。";
/// A list with more different words than this has some that stand once.
const MOST_TRAITS: usize = 10_000;

#[derive(PartialEq, Eq, Hash)]
enum Trait {
    Word(String),
    Mark(char),
    Size {
        tokens: usize,
        inner_marks: usize,
    },
    /// How many marks end it, if any do.
    Ending(usize),
}

/// The traits of one move.
pub struct Wording {
    pub quote: Quote,
    traits: FxHashSet<Trait>,
}

#[derive(Default)]
pub struct Wordings {
    /// Each trait, with its move for as long as no other move has it.
    seen: FxHashMap<Trait, Option<Quote>>,
    last_marks: [String; 2],
    /// How many moves in a row fitted the pattern with those outer marks.
    alike: u64,
    added: u64,
}

impl Wording {
    pub fn new(record: &Record, form: &Form, names: Option<&PegNames>) -> Self {
        let phrase = Phrase::new(form.text_of(record), names);
        let between = (1..phrase.tokens.len()).flat_map(|index| phrase.marks_before(index).chars());
        let inner_marks = between.filter(|&it| !is_invisible(it)).count();
        let mut traits: FxHashSet<Trait> = marks(phrase.text).collect();
        traits.insert(Trait::Size { tokens: phrase.tokens.len(), inner_marks });
        let ending = marks(outer_marks(phrase.text)[1]).count();
        traits.extend((ending > 0).then_some(Trait::Ending(ending)));
        for token in phrase.tokens.iter().filter(|it| !it.is_number && it.word != Word::Ordinal) {
            if form.alphabet.peg(token.text).is_none() {
                traits.insert(Trait::Word(token.text.to_lowercase()));
            }
        }
        Self { quote: record.quote(), traits }
    }
}

impl Wordings {
    pub fn add(&mut self, Wording { quote, traits }: Wording) {
        self.added += 1;
        for it in traits {
            if let Some(lone) = self.seen.get_mut(&it) {
                *lone = None;
            } else if self.seen.len() < MOST_TRAITS {
                self.seen.insert(it, Some(quote.clone()));
            }
        }
    }

    /// Adds a move that fits the pattern, and says whether its outer marks differ from the last one's.
    pub fn add_fitting(&mut self, record: &Record, form: &Form, names: Option<&PegNames>) -> bool {
        let [before, after] =
            outer_marks(form.text_of(record)).map(|it| it.trim_matches(SEPARATORS));
        if self.alike == 0 {
            // Before the first move, marks may be a prompt or an opening bracket.
            self.seen.extend(marks(before).map(|mark| (mark, None)));
        }
        let differs = self.last_marks != [before, after];
        if differs {
            (self.last_marks, self.alike) = ([before.into(), after.into()], 0);
        }
        self.alike += 1;
        match form.origin {
            // A third move like the last two would change nothing.
            _ if self.alike > 2 => {}
            Origin::Learned => self.add(Wording::new(record, form, names)),
            // The words of a template are not in doubt.
            _ => self.add(Wording {
                quote: record.quote(),
                traits: marks(before).chain(marks(after)).collect(),
            }),
        }
        differs
    }

    /// The longest move that has something of its own, if there is another to compare it with.
    pub fn lone(&self) -> Option<&Quote> {
        if self.added < 2 {
            return None;
        }
        self.seen.values().flatten().max_by_key(|quote| (quote.text.len(), quote.line))
    }
}

fn marks(text: &str) -> impl Iterator<Item = Trait> {
    let is_punctuation =
        |it: char| is_invisible(it) || SEPARATORS.contains(&it) || CLOSERS.contains(it);
    text.chars().filter(move |&it| !PegNames::allows(it) && !is_punctuation(it)).map(Trait::Mark)
}
