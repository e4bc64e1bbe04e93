//! A wording is a print statement. So in one list, the same disk making the same hop always has the
//! same shape, and no shape stands only once. A line that breaks this may be a sentence about a move,
//! such as `Refused: A -> B`.

use rustc_hash::FxHashMap;

use crate::check::form::{Form, outer_marks, shape};
use crate::check::text::{Phrase, Quote, Record, Word};
use crate::core::Move;
use crate::spaces::is_invisible;

/// No program has this many print statements for a move.
const MOST_WORDINGS: usize = 100;

struct Wording {
    shape: Vec<char>,
    first: Quote,
    uses: u64,
    is_odd: bool,
}

#[derive(Default)]
pub struct Wordings {
    all: Vec<Wording>,
    /// The index of the wording of each move in this list.
    of_move: FxHashMap<Move, usize>,
    /// The marks before the first move of this list may end a prompt or open a bracket.
    first_marks: Option<String>,
    /// The end marks of the last move that fitted the pattern, and the index of its wording.
    last_marks: [String; 2],
    last_fitting: Option<usize>,
}

impl Wordings {
    pub fn begin_a_list(&mut self) {
        self.of_move.clear();
        (self.first_marks, self.last_fitting) = (None, None);
    }

    /// Says whether a move that fits the pattern has other end marks than the last that did.
    pub fn note_marks(&mut self, record: &Record, form: &Form) -> bool {
        let marks = outer_marks(form.text_of(record)).map(|it| it.trim_matches(is_layout));
        let are_new = self.last_marks != marks;
        if are_new {
            (self.last_marks, self.last_fitting) = (marks.map(String::from), None);
        }
        are_new
    }

    /// A wording that first comes late is odd, since the fast path may have skipped its twins.
    pub fn add(
        &mut self,
        record: &Record,
        form: &Form,
        fits: bool,
        made: Option<Move>,
        is_late: bool,
    ) {
        let known = if fits { self.last_fitting } else { None };
        let index = known.unwrap_or_else(|| self.index_of(record, form, is_late));
        self.last_fitting = if fits { Some(index) } else { self.last_fitting };
        self.all[index].uses += 1;
        let earlier = made.map_or(index, |made| *self.of_move.entry(made).or_insert(index));
        if earlier != index {
            self.all[earlier].is_odd = true;
            self.all[index].is_odd = true;
        }
    }

    fn index_of(&mut self, record: &Record, form: &Form, is_late: bool) -> usize {
        let phrase = Phrase::new(form.text_of(record), None);
        let [before, after] = outer_marks(phrase.text).map(|it| it.replace(is_layout, ""));
        let is_usual = self.first_marks.get_or_insert_with(|| before.clone()).ends_with(&before);
        let inner = shape(&phrase, &form.alphabet);
        let words = inner.split(' ').filter(|word| Word::of(word) != Word::Ordinal);
        let parts = words.chain([if is_usual { "" } else { &before }, &after]);
        let counts = |mark: &char| !is_layout(*mark) && *mark != '|';
        let mut shape: Vec<char> = parts.flat_map(str::chars).filter(counts).collect();
        // The order does not count, since words or marks may go with a peg: `A (start) -> [B]`.
        shape.sort_unstable();
        let index = self.all.iter().take(MOST_WORDINGS).take_while(|it| it.shape != shape).count();
        if index == self.all.len() {
            let is_odd = is_late || index == MOST_WORDINGS;
            self.all.push(Wording { shape, first: record.quote(), uses: 0, is_odd });
        }
        index
    }

    pub fn has_several(&self) -> bool {
        self.all.len() > 1
    }

    /// A line that breaks the rule: one that stands once if there is such, and the longest.
    pub fn odd_line(&self) -> Option<&Quote> {
        let odd = self.all.iter().filter(|it| it.is_odd || (it.uses == 1 && self.has_several()));
        odd.max_by_key(|it| (it.uses == 1, it.first.text.len())).map(|it| &it.first)
    }
}

/// What separates moves or closes a list, and so differs at the last move. A bar may do that too.
fn is_layout(mark: char) -> bool {
    is_invisible(mark) || ",;，；.)]}\"'。".contains(mark)
}
