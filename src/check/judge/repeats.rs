//! What repeats beside the list may be another list: two lines, or pieces of a line, that have one
//! shape and two pegs under any known names.

use rustc_hash::FxHashMap;

use super::lists::Lists;
use crate::check::text::{Alphabet, KNOWN, Phrase, Quote, Record, is_a_known_name};
use crate::core::Peg;

/// No more shapes than this are kept, so that memory does not grow with the text.
const MOST_SHAPES: usize = 10_000;
/// By this record, the lines between the moves have shown their shapes.
const ENOUGH_RECORDS: usize = 1000;

/// Each shape is under the index of its names.
#[derive(Default)]
pub struct Repeats(FxHashMap<(usize, String), Piece>);

struct Piece {
    line: Quote,
    /// Where it stood last, as the number of moves above it, and with which pegs.
    last: (u64, [Peg; 2]),
    /// Where it first stood below a list that was not finished.
    inside: Option<u64>,
    repeats: bool,
}

impl Repeats {
    /// `index` is that of the remark among the records.
    pub fn add(&mut self, record: &Record, own: &Alphabet, lists: &Lists, index: usize) {
        let moves = lists.length;
        let is_inside = moves > 0 && !lists.current.replay.is_optimal();
        if (is_inside && index > ENOUGH_RECORDS) || self.0.len() > MOST_SHAPES {
            return;
        }
        let phrase = Phrase::new(record.words(), None);
        let is_a_name = |it: &str| own.peg(it).is_some() || is_a_known_name(it);
        let named = phrase.tokens.iter().filter(|token| is_a_name(token.text));
        if named.count() < 2 || phrase.states_a_rule() {
            return;
        }
        for (names, alphabet) in KNOWN.iter().chain([own]).enumerate() {
            for (shape, pegs) in pieces(&phrase, alphabet) {
                let last = (moves, pegs);
                let new = || Piece { line: record.quote(), last, inside: None, repeats: false };
                let piece = self.0.entry((names, shape)).or_insert_with(new);
                // With the very same pegs, it is a title or a drawing that is printed again.
                piece.repeats |= piece.last.0 == moves && piece.last.1 != pegs;
                piece.last = last;
                piece.inside = piece.inside.or(is_inside.then_some(moves));
            }
        }
    }

    /// A shape that also stands between the text's `moves` is that of towers or of debugging lines.
    pub fn second_list(&self, moves: u64) -> Option<&Quote> {
        let is_a_list = |it: &&Piece| it.repeats && it.inside.is_none_or(|at| at == moves);
        self.0.values().filter(is_a_list).map(|it| &it.line).min_by_key(|it| (it.line, &it.text))
    }
}

/// Each two pegs in turn, with their shape: the words before them, and what stands between them.
fn pieces(phrase: &Phrase, alphabet: &Alphabet) -> Vec<(String, [Peg; 2])> {
    let (mut pegs, mut pieces, mut start) = (phrase.pegs(alphabet), Vec::new(), 0);
    // A label is no part of a move. It is a title, a step, or the peg of a drawn tower.
    pegs.retain(|it| !phrase.is_a_label(it.index));
    for pair in pegs.windows(2) {
        let (from, to) = (pair[0], pair[1]);
        if from.index >= start && from.peg != to.peg {
            let is_a_word = |&at: &usize| !phrase.is_a_label(at) && !phrase.tokens[at].is_number;
            let before = (start..from.index).rev().take_while(is_a_word);
            let words = before.chain((from.index + 1..to.index).filter(is_a_word));
            let words: String = words.map(|at| phrase.tokens[at].text).collect();
            pieces.push((words + phrase.marks_before(to.index).trim(), [from.peg, to.peg]));
            start = to.index + 1;
        }
    }
    pieces
}
