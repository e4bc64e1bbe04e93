//! Every column of numbers in a wording gets a role. One that counts up is the step. Otherwise a number
//! is the disk, even if it never changes or is too large: that is the student's mistake.

use crate::check::doubt::Doubt;
use crate::check::error::Fault;
use crate::check::phrase::{Tone, is_at, label};
use crate::check::settings::Settings;
use crate::check::token::{Kind, Token};
use crate::check::words::{Role, Word};
use crate::text::Piece;

/// The occurrences of one wording, each with its line in the sample.
pub type Rows<'a> = [(usize, &'a [Token<'a>])];

#[derive(Default)]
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

pub fn roles(
    rows: &Rows,
    pegs: [usize; 2],
    tone: Tone,
    settings: &Settings,
    lone_number_is_step: bool,
) -> Result<Roles, Fault> {
    let tokens = rows[0].1;
    let is_broken_disk =
        |at: usize| tokens[at].kind == Kind::Measure && label(tokens, at) == Some(Role::Disk);
    if (0..tokens.len()).any(is_broken_disk) {
        return Err(Fault::NoDisk);
    }
    let places = (0..tokens.len()).filter(|at| tokens[*at].is_number() && !pegs.contains(at));
    let mut open: Vec<Column> = places.map(|at| Column::new(rows, at)).collect();
    let is_lone = open.len() == 1;
    let mut roles = Roles::default();

    let labelled = take_first(&mut open, |column| column.label() == Some(Role::Disk));
    open.retain(|column| !column.is_wording(settings));
    let mut steps = take_all(&mut open, Column::is_marked_as_step);
    let is_marked = !steps.is_empty();
    if !is_marked {
        let is_step = |column: &Column| column.counts() || (is_lone && lone_number_is_step);
        steps.extend(take_first(&mut open, is_step));
    }
    let spares = take_all(&mut open, |column| is_spare_peg(rows, pegs, column.at));
    roles.labels_disk = labelled.is_some();
    let disk = match labelled {
        Some(disk) => Some(disk),
        None => unlabelled_disk(&mut open, &mut steps, pegs[0])?,
    };
    // A single disk has two moves, and no disk 2.
    let disk = match disk {
        Some(lone)
            if is_lone && settings.disks == 1 && lone.values == [1, 2] && lone.may_be_step() =>
        {
            steps.push(Some(lone).filter(|_| tone == Tone::Plain).ok_or(Fault::StrayNumber)?);
            roles.doubt = Some(Doubt::Steps);
            None
        }
        Some(lone) if !roles.labels_disk && lone.may_be_quantity() => {
            roles.doubt = Some(Doubt::Column);
            None
        }
        disk => disk,
    };

    let repeats_the_disk =
        |column: &Column| disk.as_ref().is_some_and(|disk| disk.values == column.values);
    let is_first_step = |column: &Column| steps.is_empty() && column.values.len() <= 2;
    if open.iter().any(|column| {
        !(repeats_the_disk(column) || is_first_step(column) || column.is_known(settings))
    }) || (disk.is_none() && steps.iter().any(Column::is_stuck))
    {
        roles.doubt = Some(Doubt::Column);
    } else if disk.is_none() && !is_marked && steps.iter().any(Column::follows_a_word) {
        roles.doubt = Some(Doubt::Steps);
    }
    open.retain(|column| !column.is_constant() || column.values.len() <= 2);
    roles
        .holes
        .extend(steps.iter().chain(&spares).chain(&open).map(|column| (column.at, Piece::Step)));
    roles.holes.extend(disk.map(|disk| (disk.at, Piece::Disk)));
    Ok(roles)
}

/// Takes the disk out of the columns that are still `open`. One that varies goes before one that does not.
fn unlabelled_disk<'a>(
    open: &mut Vec<Column<'a>>,
    steps: &mut Vec<Column<'a>>,
    first_peg: usize,
) -> Result<Option<Column<'a>>, Fault> {
    // Two moves are too few to count up, so there the order tells.
    if steps.is_empty()
        && matches!(&open[..], [_, disk] if disk.at < first_peg && disk.values.len() <= 2)
    {
        steps.push(open.remove(0));
    }
    let any_varies = open.iter().any(|column| !column.is_constant() && !column.is_tally());
    let is_candidate = |column: &Column| column.is_constant() != any_varies && !column.is_tally();
    let Some(disk) = take_first(open, is_candidate) else { return Ok(None) };
    if open.iter().any(|other| is_candidate(other) && other.values != disk.values) {
        Err(Fault::StrayNumber)
    } else {
        Ok(Some(disk))
    }
}

/// The 3 of "from 1 to 2 using 3".
fn is_spare_peg(rows: &Rows, pegs: [usize; 2], at: usize) -> bool {
    let is_third = |row: &[Token]| {
        row[at].peg.is_some() && pegs.iter().all(|&peg| row[peg].peg != row[at].peg)
    };
    rows.len() > 3 && at > pegs[1] && rows.iter().all(|(_, row)| is_third(row))
}

fn take_first<'a>(
    open: &mut Vec<Column<'a>>,
    test: impl Fn(&Column) -> bool,
) -> Option<Column<'a>> {
    open.iter().position(test).map(|at| open.remove(at))
}

fn take_all<'a>(open: &mut Vec<Column<'a>>, test: impl Fn(&Column<'a>) -> bool) -> Vec<Column<'a>> {
    let taken;
    (taken, *open) = std::mem::take(open).into_iter().partition(test);
    taken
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
        let last_word = self.tokens[..self.at].iter().rfind(|token| token.kind != Kind::Mark);
        let is_named = last_word.is_some_and(|last| last.is(Word::Disks) || last.is(Word::Title));
        let is_out_of = match &self.tokens[..self.at] {
            [.., step, link] if step.is_number() => {
                let is_optimum = self.tokens[self.at].text == settings.optimum
                    && self.values[0] > settings.disks as u64 + 1;
                ["/", "of"].contains(&link.text) || is_optimum
            }
            _ => false,
        };
        self.is_constant() && (is_quantity || is_named || is_out_of)
    }

    /// It is called a step, or is written as one (`#3`, `3步`, or a first `3:`, `3.` or `3)`) and does
    /// not go up and down as disks do.
    fn is_marked_as_step(&self) -> bool {
        let is_first = !self.tokens[..self.at].iter().any(Token::is_value);
        let after = self.tokens[self.at].after;
        let is_tagged = self.before().is_some_and(|last| last.text == "#")
            || after.trim_start().starts_with(['步', '次'])
            || (is_first
                && after.starts_with([':', '：', '.', ')', ']'])
                && !after.starts_with(".0"));
        self.label() == Some(Role::Step)
            || (is_tagged && (self.values.len() <= 3 || self.is_constant() || self.counts()))
    }

    /// A step that never changes may be a wrong disk.
    fn is_stuck(&self) -> bool {
        self.values.len() > 1 && self.is_constant() && self.label().is_none()
    }

    /// In `move 2 from`, `[2,` and `A->2->B` it is a disk.
    fn may_be_step(&self) -> bool {
        let is_moved = self.before().is_some_and(|last| last.is(Word::Move))
            && is_at(self.tokens, self.at + 1, Word::Label(Role::From));
        self.label().is_none()
            && !is_moved
            && self.before().is_none_or(|last| !last.text.starts_with(['[', '(', '>']))
    }

    /// "1 skiva från", in a language that we do not know.
    fn may_be_quantity(&self) -> bool {
        let is_word = |at: usize| {
            self.tokens.get(at).is_some_and(|it| it.word().is_some() && it.peg.is_none())
        };
        self.values.len() > 2
            && self.values.iter().all(|&value| value == 1)
            && is_at(self.tokens, self.at + 1, Word::Unknown)
            && is_word(self.at + 2)
    }

    fn follows_a_word(&self) -> bool {
        self.before().is_some_and(|last| last.word().is_some() && last.peg.is_none())
    }

    fn is_known(&self, settings: &Settings) -> bool {
        self.is_constant() && settings.is_known(self.tokens[self.at].text)
    }
}
