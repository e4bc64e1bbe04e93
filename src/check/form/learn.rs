//! Choosing the cut and the names under which a sample is most like a list of moves.

use rustc_hash::FxHashSet;

use super::columns::Columns;
use super::known::default_pattern;
use super::pattern::Part;
use super::sample::{MOST_TITLES, SAMPLE_BYTES, Sample};
use super::shapes::{BestShape, Candidate, Row, unknown_names};
use super::{Form, Origin};
use crate::check::options::Options;
use crate::check::text::{Alphabet, Cut, Heading, Phrase, RecordKind, Word};
use crate::core::{Hop, Move, Peg};
use crate::lines;

/// How many lines may stand above a table's heading.
const MOST_ABOVE_A_HEADING: usize = 20;

pub struct Learner<'a> {
    pub options: &'a Options,
    pub disks: usize,
    /// The first moves of the solution.
    pub solution: &'a [Move],
}

/// A form, and how well it fits its sample.
struct Fit {
    form: Form,
    points: usize,
    /// Whether it is so plainly the moves that no finer cut need be tried.
    is_clear: bool,
}

impl Fit {
    /// A finer cut also splits titles, so it must do twice as well as a coarser one. A tenth is
    /// allowed for the moves that a prompt or a total hides.
    fn is_about_twice(&self, other: &Self) -> bool {
        self.points + other.points.div_ceil(10) > 2 * other.points
    }
}

impl Learner<'_> {
    /// The best form of the text whose `lines` these are, and the sample that it cuts.
    pub fn learn<'a>(&self, lines: Sample<'a>) -> Option<(Form, Sample<'a>)> {
        let table = heading(lines.bytes)
            .map(|it| Sample::new(Cut::Table(it), lines.bytes, lines.has_ended));
        let finer = lines.finer();
        let mut best: Option<(Fit, Sample)> = None;
        for sample in table.into_iter().chain([lines]).chain(finer) {
            let Some(fit) = self.fit(&sample) else { continue };
            if best.as_ref().is_none_or(|(best, _)| fit.is_about_twice(best)) {
                best = Some((fit, sample));
            }
            if best.as_ref().is_some_and(|(best, _)| best.is_clear) {
                break;
            }
        }
        best.map(|(fit, sample)| (fit.form, sample))
    }

    fn fit(&self, sample: &Sample) -> Option<Fit> {
        let rows = self.rows(sample);
        let mut alphabets = Alphabet::choices(self.options.pegs.as_ref());
        // Most alphabets have no word in the text, and need not be tried.
        let words: FxHashSet<&str> =
            rows.iter().flat_map(|row| &row.phrase.tokens).map(|token| token.text).collect();
        alphabets.retain(|alphabet| words.iter().any(|word| alphabet.peg(word).is_some()));
        let known = alphabets.len();
        alphabets.extend(self.unknown_alphabet(&rows, &alphabets));
        let shapes = alphabets.iter().map(|alphabet| BestShape::new(&rows, alphabet));
        // On a tie the earlier alphabet wins.
        let (index, best) = shapes.enumerate().rev().max_by_key(|(_, best)| best.score())?;
        let (points, alphabet) = (best.score().points, alphabets.swap_remove(index));
        let singles = best.candidate.as_ref().map_or(0, |candidate| candidate.rows.len());
        let mut form = match &best.candidate {
            Some(candidate) => {
                self.form_of(&sample.cut, alphabet, candidate, &rows, best.double_rows)?
            }
            None if best.double_rows == 0 => return None,
            None => Form::new(&sample.cut, default_pattern(), alphabet, Origin::Learned),
        };
        form.guesses.names = index == known;
        // Pieces of sentences are not moves, however alike they are.
        let taken_out = || form.moves_in(&sample.joined(&form)).count();
        if sample.cut.splits_lines() && 2 * taken_out() < singles.min(MOST_TITLES * 2) {
            return None;
        }
        let moves = singles + best.double_rows;
        let fills_the_text = 2 * moves >= rows.len();
        let has_spares = form.pattern.has(&Part::SparePeg) || form.pattern.has(&Part::SpareNumber);
        let is_clear = match sample.cut {
            Cut::Table(_) => fills_the_text,
            // Spare columns may be more moves.
            _ if has_spares || moves <= MOST_TITLES => false,
            _ => fills_the_text || form.opening_of(sample, self.solution).begins_right,
        };
        Some(Fit { form, points, is_clear })
    }

    fn form_of(
        &self,
        cut: &Cut,
        mut alphabet: Alphabet,
        candidate: &Candidate,
        rows: &[Row],
        doubles: usize,
    ) -> Option<Form> {
        let (first, moves) = (candidate.rows[0], candidate.rows.len());
        if matches!(cut, Cut::Table(_)) && first.record.kind != RecordKind::Fields {
            return None;
        }
        for row in &candidate.rows {
            for column in candidate.columns {
                alphabet.spell_as(row.phrase.tokens[column].text);
            }
        }
        let others = rows.len() - moves - doubles;
        let (disks, is_lenient) = (self.disks, self.options.lenient);
        let columns = Columns { candidate, alphabet: &alphabet, disks, is_lenient };
        let (pattern, mut guesses, oddity) = columns.pattern(others);
        let line = first.record.line;
        let follows_words = rows[..first.index].last().is_some_and(|it| it.record.line == line);
        // A few moves that follow words on their line may be a title: `Allowed: A->B, B->A`.
        guesses.moves |= follows_words && moves <= Hop::ALL.len();
        // Groups of words are out of step after a prompt, and bare pegs fit groups of any size.
        guesses.moves |= matches!(cut, Cut::Words(2..)) && (follows_words || guesses.direction);
        Some(Form { guesses, oddity, ..Form::new(cut, pattern, alphabet, Origin::Learned) })
    }

    fn rows<'a>(&self, sample: &'a Sample) -> Vec<Row<'a>> {
        let mut rows = Vec::new();
        for record in sample.records.iter().filter(|record| record.kind != RecordKind::Comment) {
            let phrase = Phrase::new(record.words(), self.options.pegs.as_ref());
            let may_be_a_move = record.kind != RecordKind::Member && !phrase.states_a_rule();
            if may_be_a_move && !phrase.tokens.is_empty() && !phrase.is_too_long() {
                rows.push(Row { record, index: rows.len(), phrase });
            }
        }
        rows
    }

    /// Three names that no `known` alphabet has, in the order in which the first row is right.
    fn unknown_alphabet(&self, rows: &[Row], known: &[Alphabet]) -> Option<Alphabet> {
        let found @ [from, to, other] = unknown_names(rows)?;
        // Two moves are too few to tell a new name from a slip.
        let enough = if rows.len() > 2 { 3 } else { 2 };
        let has_them =
            |it: &Alphabet| found.iter().filter_map(|name| it.peg(name)).count() >= enough;
        if self.options.pegs.is_some() || known.iter().any(has_them) {
            return None;
        }
        // The middle peg is in every move. After a prompt, the first row is the second move.
        let rows_with = |name| rows.iter().filter(|row| row.phrase.has_token(name)).count();
        let leaves_the_middle = rows_with(from) > rows_with(to);
        let mut hops = self.solution.iter().map(|made| made.hop);
        let hop = hops.find(|hop| (hop.from() == Peg::B) == leaves_the_middle).unwrap_or(Hop::AB);
        let mut names = [other; 3];
        (names[hop.from() as usize], names[hop.to() as usize]) = (from, to);
        Some(Alphabet::new(names))
    }
}

/// The first line that is a heading for the line below it. Below a true heading, the cells are not
/// words like its own, as they are below the move `src dst`.
fn heading(bytes: &[u8]) -> Option<Heading> {
    let text = String::from_utf8_lossy(&bytes[..bytes.len().min(SAMPLE_BYTES)]);
    let lines = lines::numbered(&text).map(|(_, line)| line);
    let lines = lines.filter(|line| line.contains(char::is_alphanumeric));
    lines.clone().zip(lines.skip(1)).take(MOST_ABOVE_A_HEADING).find_map(|(line, below)| {
        let heading = Heading::parse(line)?;
        let row = heading.reword(below)?;
        let tokens = Phrase::new(&row, None).tokens;
        let roles = tokens.iter().filter(|token| matches!(token.word, Word::From | Word::To));
        (roles.count() == 2).then_some(heading)
    })
}
