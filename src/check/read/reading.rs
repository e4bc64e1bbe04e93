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

use super::counts::{Counts, Remark};
use super::near::Outline;
use super::other_words::{one_hop, two_hops};
use super::sentence::{Place, Sentence};
use crate::check::form::{Claim, Form};
use crate::check::options::Options;
use crate::check::text::{Phrase, Record, RecordKind, Word};
use crate::core::{Peg, Puzzle};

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

pub struct Reader<'a> {
    form: &'a Form,
    options: &'a Options,
    outline: Outline,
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
            disks: puzzle.disks(),
            ends: [puzzle.start().tower_peg(), puzzle.goal().tower_peg()],
        }
    }

    pub fn read(&self, record: &Record, place: &Place) -> Reading {
        if record.is_blank() {
            return Sense::Blank.with(Counts::default());
        }
        if let Some(claim) = likeliest(&self.form.read(record), place) {
            return Sense::Move(claim).with(self.total_in_its_comment(record, place));
        }
        let text = if record.comment().is_empty() { record.words() } else { &record.text };
        let sentence = self.sentence(text, place);
        let counts = self.counts(&sentence);
        if matches!(record.kind, RecordKind::Comment | RecordKind::Member) {
            return comment(&sentence, counts);
        }
        if counts.is_empty() && sentence.is_a_heading() {
            return Sense::Heading.with(counts);
        }
        if matches!(&counts.numbers[..], [number] if sentence.is_a_running_count(number)) {
            return Sense::RunningCount.with(Counts::default());
        }
        let is_one_word =
            matches!(sentence.phrase.tokens[..], [it] if it.is_number || sentence.pegs.is_empty());
        if counts.is_plain() || is_one_word {
            return Sense::Remark.with(counts);
        }
        if let Some(reading) = self.after_prompt(&sentence) {
            return reading;
        }
        if self.is_almost_a_move(record, &sentence) {
            return Sense::AlmostAMove.with(counts);
        }
        if let Some(claims) = self.in_other_words(&sentence) {
            return Sense::InOtherWords(claims).with(Counts::default());
        }
        if self.may_be_a_move(&sentence) {
            return Sense::MayBeAMove.with(counts);
        }
        let names_pegs = sentence.names_pegs() && (place.is_above || !sentence.is_a_drawing());
        Reading { sense: Sense::Remark, counts, names_pegs }
    }

    fn sentence(&self, text: &'a str, place: &'a Place) -> Sentence<'a> {
        Sentence::new(Phrase::new(text, self.options.pegs.as_ref()), place, self.form, self.ends)
    }

    fn counts(&self, Sentence { phrase, pegs, is_the_aim, place, .. }: &Sentence) -> Counts {
        let aim = if *is_the_aim { &[pegs[0].index, pegs[1].index][..] } else { &[] };
        Remark { phrase, aim, disks: self.disks, is_above: place.is_above, count: place.count }
            .counts()
    }

    /// The last move may have the total in a comment after it: `[1, 1, 2]]  # Total moves: 2`.
    fn total_in_its_comment(&self, record: &Record, place: &Place) -> Counts {
        if record.comment().is_empty() || self.form.text_of(record) == record.text {
            return Counts::default();
        }
        let after_the_move = Place { count: place.moves + 1, ..*place };
        let comment = self.sentence(record.comment(), &after_the_move);
        if comment.phrase.has(Word::Count) { self.counts(&comment) } else { Counts::default() }
    }

    /// A prompt has no line end, so the first move may stand on its line.
    fn after_prompt(&self, sentence: &Sentence) -> Option<Reading> {
        let (opening, place) = (&self.form.opening, sentence.place);
        if !place.is_above || opening.begins_right {
            return None;
        }
        let (prompt, claim) = self.final_move(sentence)?;
        // A numbered peg in the prompt may be N.
        let mut pegs = sentence.pegs.iter().map(|it| sentence.phrase.tokens[it.index]);
        let names_a_peg =
            pegs.any(|it| it.start < prompt.len() && it.text.parse() != Ok(self.disks));
        let prompt = self.sentence(prompt, place);
        let has = |word| prompt.phrase.has(word);
        let asks_for_disks = has(Word::Disks) || (has(Word::Disk) && !has(Word::Move));
        // A title further up may end in the aim: `Move all the disks: A -> C`.
        let is_due = place.due.is_some_and(|due| claim.describes(due));
        let is_just_above = opening.records_above == place.index + 1;
        if names_a_peg || !(is_just_above || (asks_for_disks && is_due)) {
            return None;
        }
        // Other words with no mark after them ask nothing: `Cannot do A -> B`.
        let words = prompt.phrase.text.trim_end_matches([' ', '\t', '(', '[', '{']);
        let asks = asks_for_disks || !words.ends_with(char::is_alphabetic);
        asks.then(|| Sense::AfterPrompt(claim).with(self.counts(&prompt)))
    }

    /// The move that a sentence ends in, and the text before that.
    fn final_move<'s>(
        &self,
        Sentence { phrase, place, .. }: &Sentence<'s>,
    ) -> Option<(&'s str, Claim)> {
        if phrase.is_too_long() {
            return None;
        }
        phrase.tokens.iter().skip(1).find_map(|token| {
            let (before, rest) = phrase.text.split_at(token.start);
            Some((before, likeliest(&self.form.pattern.read(rest, &self.form.alphabet), place)?))
        })
    }

    fn is_almost_a_move(&self, record: &Record, sentence: &Sentence) -> bool {
        let has_the_keys_of_a_move =
            record.kind == RecordKind::Fields && record.text.starts_with('{');
        has_the_keys_of_a_move
            || (!sentence.is_the_aim
                && self.outline.is_almost(&sentence.phrase, &self.form.alphabet))
    }

    fn in_other_words(&self, sentence: &Sentence) -> Option<Vec<Claim>> {
        let begins_right = self.form.opening.begins_right;
        let is_a_title = sentence.place.is_above && begins_right;
        let is_broken = sentence.pegs.len() < 2 || sentence.phrase.has(Word::NoNumber);
        if is_broken || is_a_title || !self.form.allows_other_wordings() {
            return None;
        }
        // Beside single moves of the smallest disk, `hanoi(1, A, B, C)` is only a call.
        one_hop(sentence).or_else(|| if begins_right { None } else { two_hops(sentence) })
    }

    /// Above the moves, titles often name pegs. Below them, it takes less to raise a doubt.
    fn may_be_a_move(&self, sentence: &Sentence) -> bool {
        let Sentence { phrase, pegs, place, .. } = sentence;
        if !self.form.allows_other_wordings() {
            // Only a prompt can hide a move from a template.
            let lacks_its_beginning = place.is_above && !self.form.opening.begins_right;
            return lacks_its_beginning && self.final_move(sentence).is_some();
        }
        if phrase.is_too_long() {
            return true;
        }
        if sentence.is_the_aim {
            // For one disk, the aim is also the whole classic solution.
            let may_be_a_jump = self.disks == 1 && !place.is_above;
            return may_be_a_jump || phrase.numbers().any(|index| phrase.follows_disk(index));
        }
        match pegs.len() {
            2 if place.is_above => phrase.joins(pegs) || self.final_move(sentence).is_some(),
            2 => phrase.joins(pegs) || !self.form.alphabet.is_numbers(),
            _ => !place.is_above && sentence.ways().iter().any(|way| way.map(Some) != self.ends),
        }
    }
}

/// Above the moves, its numbers are ignored, unless it speaks of a total or has the right one.
fn comment(sentence: &Sentence, mut counts: Counts) -> Reading {
    let Sentence { phrase, pegs, place, .. } = sentence;
    if place.is_above && !phrase.has(Word::Count) && !counts.is_plain() {
        counts.numbers.retain(|number| number.parse() == Ok(place.count));
    }
    // A spreadsheet's `#REF!,A,B` looks like a comment.
    Reading { names_pegs: pegs.len() > 1 && sentence.names_pegs(), ..Sense::Comment.with(counts) }
}

/// Of the moves that a text can be, the one that is due, or else the first.
fn likeliest(claims: &[Claim], place: &Place) -> Option<Claim> {
    let is_due = |claim: &&Claim| place.due.is_some_and(|due| claim.describes(due));
    claims.iter().find(is_due).or(claims.first()).copied()
}
