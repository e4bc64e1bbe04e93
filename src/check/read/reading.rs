//! What one record is. The first of these rules that fits decides:
//!
//! 1. It has no letter or digit: `-----`.
//! 2. It fits the list's pattern: `A -> B`.
//! 3. It is a comment, or a member of a JSON object: `# done`, `"id": 7`.
//! 4. It names the columns: `disk,from,to`.
//! 5. It counts the moves so far: `steps so far: 3`.
//! 6. It is a total, or one word or number: `Total moves: 8`.
//! 7. It is a prompt with the first move after it: `How many disks? A -> B`.
//! 8. It is a broken move: `A -> D`.
//! 9. In other words, it names the move that is due: `Now from A to B`.
//! 10. It may be a move: `Then from C to A`.
//! 11. It is a remark.

use super::counts::{Counts, NO_COUNTS, Remark};
use super::near::Outline;
use super::other_words::OtherWords;
use crate::check::form::{Claim, Form};
use crate::check::options::Options;
use crate::check::text::{Alphabet, Kind, Mention, Phrase, Record, Word};
use crate::core::{Move, Peg, Puzzle};

pub struct Reading {
    pub sense: Sense,
    pub counts: Counts,
    /// Whether it is no move, but names enough pegs to be one that was misread.
    pub names_pegs: bool,
}

pub enum Sense {
    Blank,
    Move(Claim),
    Comment,
    Heading,
    RunningCount,
    AfterPrompt(Claim),
    /// The move that is due, or both hops of that disk.
    InOtherWords(Vec<Claim>),
    AlmostAMove,
    MayBeAMove,
    Remark,
}

impl Sense {
    fn with(self, counts: Counts) -> Reading {
        Reading { sense: self, counts, names_pegs: false }
    }
}

/// Where a record stands.
pub struct Place {
    /// How many records with text are above it.
    pub index: usize,
    pub is_above: bool,
    /// Whether the list is neither at its goal nor has broken a rule.
    pub is_under_way: bool,
    /// How many moves the list has had.
    pub moves: u64,
    /// What a right total would say here.
    pub count: u64,
    /// The best move of a list that is under way, or else the first move of another.
    pub due: Option<Move>,
}

pub struct Reader<'a> {
    form: &'a Form,
    options: &'a Options,
    outline: Outline,
    alphabets: Vec<Alphabet>,
    disks: usize,
    /// The pegs of the start and the goal, where those are whole towers.
    ends: [Option<Peg>; 2],
}

impl<'a> Reader<'a> {
    pub fn new(puzzle: &Puzzle, form: &'a Form, options: &'a Options) -> Self {
        Self {
            form,
            options,
            outline: Outline::new(&form.pattern),
            alphabets: Alphabet::choices(None),
            disks: puzzle.disks(),
            ends: [puzzle.start().tower_peg(), puzzle.goal().tower_peg()],
        }
    }

    pub fn read(&self, record: &Record, place: &Place) -> Reading {
        if record.is_blank() {
            return Sense::Blank.with(NO_COUNTS);
        }
        if let Some(claim) = likeliest(&self.form.read(record), place) {
            return Sense::Move(claim).with(self.total_in_its_comment(record, place));
        }
        let text = if record.comment().is_empty() { record.words() } else { &record.text };
        let phrase = Phrase::new(text, self.options.pegs.as_ref());
        let pegs = self.pegs(&phrase);
        let counts = self.counts(&phrase, &pegs, place);
        if matches!(record.kind, Kind::Comment | Kind::Member) {
            return self.comment(&phrase, &pegs, counts, place);
        }
        if place.is_above && counts == NO_COUNTS && is_a_heading(&phrase) {
            return Sense::Heading.with(counts);
        }
        if is_a_running_count(&phrase, &pegs, &counts, place) {
            return Sense::RunningCount.with(NO_COUNTS);
        }
        let is_one_word = matches!(phrase.tokens[..], [it] if it.is_number || pegs.is_empty());
        if matches!(counts, Counts::Total(_)) || is_one_word {
            return Sense::Remark.with(counts);
        }
        if let Some(reading) = self.after_prompt(&phrase, &pegs, place) {
            return reading;
        }
        if self.is_almost_a_move(record, &phrase, &pegs) {
            return Sense::AlmostAMove.with(counts);
        }
        if let Some(claims) = self.in_other_words(&phrase, &pegs, place) {
            return Sense::InOtherWords(claims).with(NO_COUNTS);
        }
        if self.may_be_a_move(&phrase, &pegs, place) {
            return Sense::MayBeAMove.with(counts);
        }
        let is_a_drawing = || !place.is_above && self.is_a_drawing(&phrase, &pegs);
        let names_pegs = self.names_pegs(&phrase, &pegs, place) && !is_a_drawing();
        Reading { sense: Sense::Remark, counts, names_pegs }
    }

    /// `[1, 1, 2]]  # Total moves: 2`
    fn total_in_its_comment(&self, record: &Record, place: &Place) -> Counts {
        if record.comment().is_empty() || self.form.text_of(record) == record.text {
            return NO_COUNTS;
        }
        let (phrase, place) =
            (Phrase::new(record.comment(), None), Place { count: place.moves + 1, ..*place });
        if phrase.has(Word::Total) { self.counts(&phrase, &[], &place) } else { NO_COUNTS }
    }

    /// Above the moves, its numbers are ignored, unless it speaks of a total or has the right one.
    fn comment(
        &self,
        phrase: &Phrase,
        pegs: &[Mention],
        mut counts: Counts,
        place: &Place,
    ) -> Reading {
        if let (Counts::Numbers(numbers), true) = (&mut counts, place.is_above) {
            numbers.retain(|number| phrase.has(Word::Total) || number.parse() == Ok(place.count));
        }
        // A spreadsheet's `#REF!,A,B` looks like a comment.
        Reading {
            sense: Sense::Comment,
            counts,
            names_pegs: pegs.len() > 1 && self.names_pegs(phrase, pegs, place),
        }
    }

    /// Neither `A <-> B` nor `3 disks` names a peg of a move.
    fn pegs(&self, phrase: &Phrase) -> Vec<Mention> {
        let counts_disks =
            |index: usize| phrase.tokens[index].is_number && phrase.word(index + 1) == Word::Disks;
        let mut pegs = phrase.pegs(&self.form.alphabet);
        pegs.retain(|it| !counts_disks(it.index));
        if pegs.len() > 1 && phrase.states_a_rule() { Vec::new() } else { pegs }
    }

    /// Whether a move that the list lacks may be hidden in a remark, such as `Then on to C`.
    fn names_pegs(&self, phrase: &Phrase, pegs: &[Mention], place: &Place) -> bool {
        // With a template, only a move that runs into the total can be missed.
        let may_be_missed = self.form.allows_other_wordings() || phrase.has(Word::Total);
        // A title may name one peg, and nothing is missing above a right beginning.
        let is_a_title = place.is_above && (pegs.len() < 2 || self.form.opening.begins_right);
        may_be_missed && !pegs.is_empty() && !is_a_title && !self.is_the_aim(pegs)
    }

    /// Drawn towers are rows of numbers, or have the pegs as labels: `A: 3 2`, `A  B  C`.
    fn is_a_drawing(&self, phrase: &Phrase, pegs: &[Mention]) -> bool {
        if self.form.alphabet.is_numbers() {
            return pegs.len() < 2 || phrase.tokens.len() - phrase.numbers().count() < 2;
        }
        let is_a_label =
            |it: &Mention| phrase.text[phrase.tokens[it.index].end()..].starts_with(':');
        pegs.iter().all(is_a_label)
            || (pegs.len() > 2 && !pegs.windows(2).any(|it| phrase.joins(it)))
    }

    /// `From A to C`
    fn is_the_aim(&self, pegs: &[Mention]) -> bool {
        matches!(*pegs, [from, to] if [Some(from.peg), Some(to.peg)] == self.ends)
    }

    fn counts(&self, phrase: &Phrase, pegs: &[Mention], place: &Place) -> Counts {
        let aim = if self.is_the_aim(pegs) { &[pegs[0].index, pegs[1].index][..] } else { &[] };
        let &Place { is_above, count, .. } = place;
        Remark { phrase, aim, disks: self.disks, is_above, count }.counts()
    }

    /// A prompt has no line end, so the first move may stand on its line.
    fn after_prompt(&self, phrase: &Phrase, pegs: &[Mention], place: &Place) -> Option<Reading> {
        let opening = &self.form.opening;
        if !place.is_above || opening.begins_right {
            return None;
        }
        let (prompt, claim) = self.final_move(phrase, place)?;
        // A numbered peg in the prompt may be N.
        let is_in_the_prompt = |peg: &Mention| {
            let token = phrase.tokens[peg.index];
            token.start < prompt.len() && token.text.parse() != Ok(self.disks)
        };
        if pegs.iter().any(is_in_the_prompt) {
            return None;
        }
        let prompt = Phrase::new(prompt, self.options.pegs.as_ref());
        let asks_for_disks =
            prompt.has(Word::Disks) || (prompt.has(Word::Disk) && !prompt.has(Word::Move));
        // A title further up may end in the aim: `Move all the disks: A -> C`.
        let is_due = place.due.is_some_and(|due| claim.describes(due));
        if opening.records_above != place.index + 1 && !(asks_for_disks && is_due) {
            return None;
        }
        if asks_for_disks || !prompt.text.trim_end().ends_with(char::is_alphabetic) {
            return Some(Sense::AfterPrompt(claim).with(self.counts(&prompt, &[], place)));
        }
        // `Cannot do A -> B` asks nothing.
        self.form.allows_other_wordings().then(|| Sense::InOtherWords(vec![claim]).with(NO_COUNTS))
    }

    /// The move that `phrase` ends in, and the text before that.
    fn final_move<'p>(&self, phrase: &Phrase<'p>, place: &Place) -> Option<(&'p str, Claim)> {
        if phrase.is_too_long() {
            return None;
        }
        phrase.tokens.iter().skip(1).find_map(|token| {
            let (before, rest) = phrase.text.split_at(token.start);
            Some((before, likeliest(&self.form.pattern.read(rest, &self.form.alphabet), place)?))
        })
    }

    fn in_other_words(
        &self,
        phrase: &Phrase,
        pegs: &[Mention],
        place: &Place,
    ) -> Option<Vec<Claim>> {
        let (form, begins_right) = (self.form, self.form.opening.begins_right);
        if pegs.len() < 2 || !form.allows_other_wordings() || (place.is_above && begins_right) {
            return None;
        }
        let words = OtherWords { phrase, pegs, form, due: place.due?, step: place.moves + 1 };
        // Beside single moves of the smallest disk, `hanoi(1, A, B, C)` is only a call.
        if begins_right { words.one_hop() } else { words.one_hop().or_else(|| words.two_hops()) }
    }

    fn is_almost_a_move(&self, record: &Record, phrase: &Phrase, pegs: &[Mention]) -> bool {
        let has_the_keys_of_a_move = record.kind == Kind::Fields && record.text.starts_with('{');
        has_the_keys_of_a_move
            || (!self.is_the_aim(pegs) && self.outline.is_almost(phrase, &self.form.alphabet))
    }

    /// Above the moves, titles often name pegs. Below them, it takes less to raise a doubt.
    fn may_be_a_move(&self, phrase: &Phrase, pegs: &[Mention], place: &Place) -> bool {
        if !self.form.allows_other_wordings() {
            return self.may_be_a_list(phrase, pegs);
        }
        if phrase.is_too_long() || self.may_be_a_list(phrase, pegs) || self.has_other_names(phrase)
        {
            return true;
        }
        if self.is_the_aim(pegs) {
            // For one disk, the aim is also the whole classic solution.
            let may_be_a_jump = self.disks == 1 && !place.is_above;
            return may_be_a_jump || phrase.numbers().any(|index| phrase.follows_disk(index));
        }
        match pegs.len() {
            2 if place.is_above => phrase.joins(pegs) || self.final_move(phrase, place).is_some(),
            2 => phrase.joins(pegs) || !self.form.alphabet.is_numbers(),
            _ => {
                !place.is_above
                    && pegs.windows(2).any(|it| phrase.joins(it) && !self.is_the_aim(it))
            }
        }
    }

    /// `A->B, B->C, A->B`. A title that lists the hops has other words too, and names each hop once.
    fn may_be_a_list(&self, phrase: &Phrase, pegs: &[Mention]) -> bool {
        let pairs = pegs.windows(2).filter(|pair| phrase.joins(pair) && !self.is_the_aim(pair));
        let ways: Vec<[Peg; 2]> = pairs.map(|pair| [pair[0].peg, pair[1].peg]).collect();
        let repeats_a_way = (0..ways.len()).any(|at| ways[..at].contains(&ways[at]));
        repeats_a_way || (ways.len() > 1 && pegs.len() > 3 && pegs.len() == phrase.tokens.len())
    }

    /// `left -> middle` beside a list with A, B and C.
    fn has_other_names(&self, phrase: &Phrase) -> bool {
        let is_a_move = |pair: &[Mention]| {
            let is_new =
                |it: &Mention| self.form.alphabet.peg(phrase.tokens[it.index].text).is_none();
            phrase.joins(pair) && pair.iter().all(is_new) && pair.iter().any(|it| it.peg == Peg::B)
        };
        let has_a_direction = phrase.has(Word::To) || phrase.text.contains(['>', '→']);
        has_a_direction && self.alphabets.iter().any(|it| phrase.pegs(it).windows(2).any(is_a_move))
    }
}

/// Of the moves that a text can be, the one that is due, or else the first.
fn likeliest(claims: &[Claim], place: &Place) -> Option<Claim> {
    let is_due = |claim: &&Claim| place.due.is_some_and(|due| claim.describes(due));
    claims.iter().find(is_due).or(claims.first()).copied()
}

fn is_a_heading(phrase: &Phrase) -> bool {
    let names_a_column =
        |word| matches!(word, Word::From | Word::To | Word::Disk | Word::Move | Word::Total);
    phrase.tokens.iter().all(|token| names_a_column(token.word))
}

/// Its one number counts the moves so far, or the one that comes next. Above the moves only `Step 1`
/// does so.
fn is_a_running_count(phrase: &Phrase, pegs: &[Mention], counts: &Counts, place: &Place) -> bool {
    let [number] = counts.numbers() else { return false };
    let is_so_far = number.parse().is_ok_and(|it: u64| it == place.moves || it == place.moves + 1);
    let is_a_step = phrase.has(Word::Move) && !phrase.has(Word::Total);
    // A numbered peg may be the count itself.
    let names_no_peg = pegs.len() < 2 && pegs.iter().all(|it| phrase.tokens[it.index].is_number);
    is_so_far && names_no_peg && place.is_under_way && (is_a_step || !place.is_above)
}
