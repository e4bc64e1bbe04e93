//! What each column of the moves' shape means.
//!
//! The first peg is the source, unless a word or an arrow says otherwise. A column that counts up is
//! the step. Another number is the disk.

use super::Guesses;
use super::pattern::{Part, Pattern, Role};
use super::shapes::{Candidate, is_nearly_all, ways};
use crate::check::text::{Alphabet, Direction, Phrase, RecordKind, Token, Word};

/// A title, a prompt, a total and the like. With more other records than this beyond the number of
/// moves, most of the text is something else.
const USUAL_REMARKS: usize = 6;

pub struct Columns<'a> {
    pub candidate: &'a Candidate<'a>,
    pub alphabet: &'a Alphabet,
    pub disks: usize,
    pub is_lenient: bool,
}

impl Columns<'_> {
    /// The pattern, its guesses and its oddity. The sample has `others` records that are not moves.
    pub fn pattern(&self, others: usize) -> (Pattern, Guesses, Option<&'static str>) {
        let [left, right] = self.candidate.columns;
        let direction = self.first().direction(left, right);
        let [from, to] =
            if direction == Direction::Backwards { [right, left] } else { [left, right] };
        let mut numbers: Vec<usize> =
            self.first().numbers().filter(|it| ![from, to].contains(it)).collect();
        let is_the_step =
            |&column: &usize| self.counts_up(column) && !self.first().follows_disk(column);
        let step = numbers.iter().copied().find(is_the_step);
        numbers.retain(|&column| Some(column) != step);
        let told_disk = self.told_disk(&numbers);
        let disk = told_disk.or_else(|| self.likely_disk(&numbers));
        // `disk 1`, `disk 2`, `disk 3` and so on may be steps with the wrong label.
        let is_sure = told_disk.is_some_and(|column| step.is_some() || !self.counts_up(column));

        let guesses = Guesses {
            moves: !self.is_surely_moves(direction, others),
            direction: direction == Direction::Untold,
            disk: disk.is_some() && !is_sure,
            names: false,
        };
        let roles = [
            (disk, Role::Disk),
            (Some(from), Role::From),
            (Some(to), Role::To),
            (step, Role::Step),
        ];
        (Pattern::new(self.parts(roles)), guesses, self.oddity(disk))
    }

    fn first(&self) -> &Phrase<'_> {
        &self.candidate.rows[0].phrase
    }

    fn texts(&self, column: usize) -> impl Iterator<Item = &str> {
        self.candidate.rows.iter().map(move |row| row.phrase.tokens[column].text)
    }

    fn varies(&self, column: usize) -> bool {
        self.texts(column).any(|text| text != self.first().tokens[column].text)
    }

    /// Steps nearly always go up, and disks at most every second time.
    fn counts_up(&self, column: usize) -> bool {
        let numbers: Vec<f64> = self.texts(column).filter_map(|text| text.parse().ok()).collect();
        let rises = numbers.windows(2).filter(|pair| pair[0] < pair[1]).count();
        let is_whole = self.texts(column).all(|text| !text.contains('.'));
        is_whole && rises > 0 && is_nearly_all(rises, numbers.len() - 1)
    }

    /// The number that words call the disk: `disk 2`, or else `move 2 from`, `2nd disk` or `2号盘`.
    fn told_disk(&self, numbers: &[usize]) -> Option<usize> {
        let first = self.first();
        let is_told_otherwise = |&column: &usize| {
            let is_moved = column > 0
                && first.word(column - 1) == Word::Move
                && first.word(column + 1) == Word::From;
            let mut after = first.tokens[column + 1..].iter().map(|token| token.word);
            let noun = after.find(|word| !matches!(word, Word::Ordinal | Word::Disks));
            is_moved || (noun == Some(Word::Disk) && !self.is_a_quantity(column))
        };
        let labelled = numbers.iter().copied().find(|&column| first.follows_disk(column));
        labelled.or_else(|| numbers.iter().copied().find(is_told_otherwise))
    }

    /// A number that varies is likelier than one that does not.
    fn likely_disk(&self, numbers: &[usize]) -> Option<usize> {
        let may_be_the_disk = |&column: &usize| {
            // Where keys name the roles, a number with another key must at least look like a disk.
            let is_keyed = self.candidate.rows[0].record.kind == RecordKind::Fields;
            let is_a_disk = |text: &str| text.parse().is_ok_and(|it: usize| it <= self.disks);
            // The number of all the steps may follow a slash, as in `Step 1/8`.
            let is_the_last_step =
                self.first().marks_before(column).trim() == "/" && !self.varies(column);
            let is_whole = self.texts(column).all(|text| !text.contains('.'));
            is_whole
                && !is_the_last_step
                && !self.is_a_quantity(column)
                && (!is_keyed || self.texts(column).all(is_a_disk))
        };
        numbers.iter().copied().filter(may_be_the_disk).min_by_key(|&column| !self.varies(column))
    }

    /// A 1 before the noun says how many disks move, and not which: `Take 1 disk`.
    fn is_a_quantity(&self, column: usize) -> bool {
        matches!(self.first().word(column + 1), Word::Disk | Word::Disks)
            && self.texts(column).all(|text| text == "1")
    }

    /// Drawn towers and debugging lines have shapes that repeat too.
    fn is_surely_moves(&self, direction: Direction, others: usize) -> bool {
        let Candidate { rows, columns, .. } = self.candidate;
        // The source may be missing, and the disk taken for it: `disk 1 to 2`.
        if self.alphabet.is_numbers() && self.first().follows_disk(columns[0]) {
            return false;
        }
        let is_told = direction != Direction::Untold;
        let are_bare = self.alphabet.is_numbers() && !is_told;
        // A row alone must have little beside it, and must not be a tower or hold several moves.
        if let [row] = rows[..] {
            let holds_a_list =
                row.record.kind == RecordKind::Fields && row.record.text.contains('[');
            let may_be_a_tower = are_bare && self.disks > 1;
            let has_few_pegs = row.phrase.pegs(self.alphabet).len() <= 3;
            return others <= 1 && has_few_pegs && !holds_a_list && !may_be_a_tower;
        }
        let ways = ways(rows, *columns, self.alphabet);
        let has_two_ways = ways.iter().any(|way| *way != ways[0]);
        let looks_like_moves = has_two_ways && is_nearly_all(ways.len(), rows.len());
        // Rows of bare numbers among many other lines may be towers that are drawn between moves.
        let fills_the_text = others <= USUAL_REMARKS + if are_bare { 0 } else { rows.len() };
        // Under `--lenient` most records may be others, so an arrow or a `to` must do.
        if is_told { fills_the_text || self.is_lenient } else { fills_the_text && looks_like_moves }
    }

    /// Beside the two pegs of a move, one more column of pegs may be the spare peg.
    fn oddity(&self, disk: Option<usize>) -> Option<&'static str> {
        let has_pegs = |&column: &usize| {
            let are_pegs = self.texts(column).all(|text| self.alphabet.peg(text).is_some());
            are_pegs && self.varies(column) && Some(column) != disk
        };
        if (0..self.first().tokens.len()).filter(has_pegs).count() > 3 {
            return Some("has more pegs, which may be a second list");
        }
        self.first().has(Word::NoNumber).then_some("has a word where the disk's number may belong")
    }

    /// The first row, with holes.
    fn parts(&self, roles: [(Option<usize>, Role); 4]) -> Vec<Part> {
        let (first, mut parts) = (self.first(), Vec::new());
        let names_more_pegs = first.pegs(self.alphabet).len() > 2;
        for (column, token) in first.tokens.iter().enumerate() {
            parts.push(Part::Text(first.marks_before(column).into()));
            let is_a_peg = self.alphabet.peg(token.text).is_some();
            let is_a_spare =
                self.varies(column) || (names_more_pegs && self.candidate.rows.len() == 1);
            parts.push(match roles.iter().find(|(its_column, _)| *its_column == Some(column)) {
                Some(&(_, role)) => Part::Hole(role),
                None if token.is_number => Part::SpareNumber,
                None if is_a_peg && is_a_spare => Part::SparePeg,
                None => Part::Text(token.text.into()),
            });
        }
        let end = first.tokens.last().map_or(0, Token::end);
        parts.push(Part::Text(first.text[end..].into()));
        parts
    }
}
