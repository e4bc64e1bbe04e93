//! Every column of numbers in a wording gets a role. One that counts up is the step. Otherwise a number
//! is the disk, even if it never changes or is too large: that is the student's mistake.

use crate::check::alphabet::Alphabet;
use crate::check::doubt::Doubt;
use crate::check::error::Fault;
use crate::check::phrase::{Tone, is_at, label, word_before};
use crate::check::settings::Settings;
use crate::check::token::{Kind, Token};
use crate::check::words::{Role, Word};
use crate::text::Piece;

/// The occurrences of one wording, each with its line in the sample.
pub type Rows<'a> = [(usize, &'a [Token<'a>])];

/// What is known before any pattern is.
pub struct Clues<'a> {
    pub settings: &'a Settings,
    pub alphabet: &'a Alphabet,
    /// Whether the lines that have one number count up, whatever their wordings.
    pub lone_number_is_step: bool,
}

pub struct Roles {
    /// A number that has no hole is wording.
    pub holes: Vec<(usize, Piece)>,
    pub labels_disk: bool,
    pub doubt: Option<Doubt>,
}

struct Column<'a> {
    tokens: &'a [Token<'a>],
    at: usize,
    values: Vec<u64>,
}

pub fn roles(rows: &Rows, pegs: [usize; 2], tone: Tone, clues: &Clues) -> Result<Roles, Fault> {
    let (tokens, settings) = (rows[0].1, clues.settings);
    let mut measures = (0..tokens.len()).filter(|&at| tokens[at].kind == Kind::Measure);
    if measures.any(|at| label(tokens, at) == Some(Role::Disk)) {
        return Err(Fault::NoDisk);
    }
    let places = (0..tokens.len()).filter(|at| tokens[*at].is_number() && !pegs.contains(at));
    let mut open: Vec<Column> = places.map(|at| Column::new(rows, at)).collect();
    let is_lone = open.len() == 1;

    let mut disk = take_first(&mut open, |column| column.label() == Some(Role::Disk));
    open.retain(|column| !column.is_wording(settings));
    let (mut steps, mut open): (Vec<_>, _) = open.into_iter().partition(Column::is_marked_as_step);
    let (labels_disk, is_marked) = (disk.is_some(), !steps.is_empty());
    let is_step = |column: &Column| {
        let counts_both_moves = settings.disks == 1 && column.values == [1, 2];
        column.counts() || if is_lone { clues.lone_number_is_step } else { counts_both_moves }
    };
    steps.extend(take_first(&mut open, |column| !is_marked && is_step(column)));
    // The step may be given twice, but where nothing else could be the disk, the second is a wrong one.
    let has_a_disk = labels_disk || open.iter().any(|it| !it.counts() && !it.is_constant());
    let is_step_again = |it: &Column| {
        has_a_disk && it.counts() && steps.iter().any(|step| step.values == it.values)
    };
    let (spares, mut open): (Vec<_>, _) =
        open.into_iter().partition(|column| column.is_spare(rows, pegs) || is_step_again(column));
    if !labels_disk {
        disk = unlabelled_disk(&mut open, &mut steps, pegs[0])?;
    }

    let mut doubt = None;
    // A single disk has two moves, and no disk 2.
    if let Some(step) = disk.take_if(|it| is_lone && settings.disks == 1 && it.may_be_two_steps()) {
        steps.push(Some(step).filter(|_| tone == Tone::Plain).ok_or(Fault::StrayNumber)?);
        doubt = Some(Doubt::Steps);
    } else if disk.take_if(|disk| !labels_disk && disk.may_be_quantity()).is_some() {
        doubt = Some(Doubt::Column);
    }
    let is_explained = |column: &Column| {
        let repeats_the_disk = disk.as_ref().is_some_and(|disk| disk.values == column.values);
        let is_first_step = steps.is_empty() && column.values.len() <= 2;
        repeats_the_disk || is_first_step || column.is_known(settings)
    };
    if !open.iter().all(is_explained) || (disk.is_none() && steps.iter().any(Column::is_stuck)) {
        doubt = Some(Doubt::Column);
    } else if disk.is_none() && !is_marked && steps.iter().any(Column::follows_a_word) {
        doubt = Some(Doubt::Steps);
    }
    open.retain(|column| !column.is_constant() || column.values.len() <= 2);
    let unchecked = steps.iter().chain(&spares).chain(&open).map(|column| (column.at, Piece::Step));
    let holes = unchecked.chain(disk.map(|disk| (disk.at, Piece::Disk))).collect();
    Ok(Roles { holes, labels_disk, doubt })
}

/// Takes the disk out of the columns that are still `open`. One that varies goes before one that does not.
fn unlabelled_disk<'a>(
    open: &mut Vec<Column<'a>>,
    steps: &mut Vec<Column<'a>>,
    first_peg: usize,
) -> Result<Option<Column<'a>>, Fault> {
    // Two moves are too few to count up, so there the order tells.
    let is_in_order =
        matches!(&open[..], [_, disk] if disk.at < first_peg && disk.values.len() <= 2);
    if steps.is_empty() && is_in_order {
        steps.push(open.remove(0));
    }
    let any_varies = open.iter().any(|column| !column.is_constant() && !column.is_tally());
    let is_candidate = |column: &Column| column.is_constant() != any_varies && !column.is_tally();
    let Some(disk) = take_first(open, is_candidate) else { return Ok(None) };
    let has_rival = open.iter().any(|other| is_candidate(other) && other.values != disk.values);
    if has_rival { Err(Fault::StrayNumber) } else { Ok(Some(disk)) }
}

fn take_first<T>(items: &mut Vec<T>, test: impl Fn(&T) -> bool) -> Option<T> {
    items.iter().position(test).map(|at| items.remove(at))
}

/// Whether `numbers` are steps. A list with a line lost or doubled still counts up, and disks never
/// do: of any three moves, two are disk 1's.
pub fn counts_up(numbers: &[u64]) -> bool {
    let rises = numbers.windows(2).filter(|pair| pair[0] < pair[1]).count();
    numbers.len() > 2 && 3 * rises > 2 * (numbers.len() - 1)
}

impl<'a> Column<'a> {
    fn new(rows: &Rows<'a>, at: usize) -> Self {
        let values = rows.iter().map(|(_, row)| row[at].text.parse().unwrap_or(u64::MAX));
        Self { tokens: rows[0].1, at, values: values.collect() }
    }

    fn label(&self) -> Option<Role> {
        label(self.tokens, self.at)
    }

    fn before(&self) -> Option<&Token<'a>> {
        self.tokens[..self.at].last()
    }

    fn is_constant(&self) -> bool {
        self.values.iter().all(|value| *value == self.values[0])
    }

    /// Whether it counts up, or down to the end.
    fn counts(&self) -> bool {
        counts_up(&self.values) || (self.values.len() > 3 && self.values.is_sorted_by(|a, b| a > b))
    }

    /// The 3 of "from 1 to 2 using 3".
    fn is_spare(&self, rows: &Rows, [from, to]: [usize; 2]) -> bool {
        let is_third =
            |row: &[Token]| ![None, row[from].peg, row[to].peg].contains(&row[self.at].peg);
        rows.len() > 3 && self.at > to && rows.iter().all(|(_, row)| is_third(row))
    }

    /// A second count, of the moves made or of those left.
    fn is_tally(&self) -> bool {
        let mut near = self.tokens.iter().take(self.at + 2).skip(self.at.saturating_sub(2));
        self.counts()
            && (self.values[0] > self.values[1]
                || near.any(|it| it.is(Word::Total) || it.is(Word::Moves)))
    }

    /// "1 disk", "n = 3", or the 26 of "step 4 of 26".
    fn is_wording(&self, settings: &Settings) -> bool {
        let is_quantity =
            self.values[0] == 1 && is_at(self.tokens, self.at + 1, Word::Label(Role::Disk));
        let is_named = matches!(word_before(self.tokens, self.at), Some(Word::Disks | Word::Title));
        let is_optimum = self.tokens[self.at].text == settings.optimum
            && self.values[0] > settings.disks as u64 + 1;
        let is_out_of = matches!(&self.tokens[..self.at], [.., step, link]
            if step.is_number() && (is_optimum || ["/", "of"].contains(&link.text)));
        self.is_constant() && (is_quantity || is_named || is_out_of)
    }

    /// It is called a step, or is written as one (`#3`, `3步`, or a first `3:`, `3.` or `3)`) and does
    /// not go up and down as disks do.
    fn is_marked_as_step(&self) -> bool {
        let is_first = !self.tokens[..self.at].iter().any(Token::is_value);
        let after = self.tokens[self.at].after;
        let is_closed = after.starts_with([':', '：', '.', ')', ']']) && !after.starts_with(".0");
        let is_tagged = self.before().is_some_and(|last| last.text == "#")
            || after.trim_start().starts_with(['步', '次'])
            || (is_first && is_closed);
        self.label() == Some(Role::Step)
            || (is_tagged && (self.values.len() <= 3 || self.is_constant() || self.counts()))
    }

    /// A step that never changes may be a wrong disk.
    fn is_stuck(&self) -> bool {
        self.values.len() > 1 && self.is_constant() && self.label().is_none()
    }

    /// In `move 2 from`, `[2,` and `A->2->B` it is a disk.
    fn may_be_two_steps(&self) -> bool {
        let is_moved = self.before().is_some_and(|last| last.is(Word::Move))
            && is_at(self.tokens, self.at + 1, Word::Label(Role::From));
        let is_inside = self.before().is_some_and(|last| last.text.starts_with(['[', '(', '>']))
            && !self.tokens[self.at].after.starts_with(']');
        self.values == [1, 2] && self.label().is_none() && !is_moved && !is_inside
    }

    /// "1 skiva från", in a language that we do not know.
    fn may_be_quantity(&self) -> bool {
        self.values.len() > 2
            && self.values.iter().all(|&value| value == 1)
            && is_at(self.tokens, self.at + 1, Word::Unknown)
            && self.tokens.get(self.at + 2).is_some_and(Token::is_other_word)
    }

    fn follows_a_word(&self) -> bool {
        self.before().is_some_and(Token::is_other_word)
    }

    fn is_known(&self, settings: &Settings) -> bool {
        self.is_constant() && settings.is_known(self.tokens[self.at].text)
    }
}
