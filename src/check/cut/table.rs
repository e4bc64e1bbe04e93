//! Tables whose header names the columns `from` and `to`.

use csv_core::{ReadFieldResult, ReaderBuilder};

use super::brackets::start_of_list;
use super::record::{Record, RecordKind, begins_comment, has_both_pegs, is_size, role_of_heading};
use crate::check::tokens::Role;

const DELIMITERS: [char; 4] = [',', ';', '|', '\t'];
/// These bound the work on a very long line.
const MOST_COLUMNS: usize = 1000;
const LONGEST_HEADER: usize = 16 << 10;

#[derive(Debug, Default)]
pub struct Table {
    /// The line of its header.
    pub line: u64,
    header: String,
    /// `None` where white space separates the cells.
    parser: Option<Box<csv_core::Reader>>,
    roles: Vec<Option<Role>>,
    size_column: Option<usize>,
    /// Whether the last line was anything but a row with both pegs.
    is_interrupted: bool,
    /// The row so far, which a quoted cell can carry over several lines.
    row: Record,
    cells: Vec<String>,
    cell: Vec<u8>,
}

/// The lines since a quote was opened. A spreadsheet may wrap a heading, and then quotes it.
#[derive(Debug, Default)]
pub struct WrappedLines(String);

impl WrappedLines {
    /// Takes the next line. If it closes a quote of an earlier one, gives them all as one line.
    pub fn join(&mut self, line: &str) -> Option<String> {
        let has_odd_quotes = line.matches('"').count() % 2 == 1;
        if self.0.len() + line.len() > LONGEST_HEADER {
            self.0.clear();
        } else if has_odd_quotes && !self.0.is_empty() {
            return Some(std::mem::take(&mut self.0) + line);
        } else if !self.0.is_empty() || (has_odd_quotes && opens_a_cell(line)) {
            self.0.extend([line, " "]);
        }
        None
    }
}

/// Whether the last quote of `line` is the first character of a cell.
fn opens_a_cell(line: &str) -> bool {
    line.rsplit_once('"')
        .is_some_and(|(before, _)| before.is_empty() || before.ends_with(DELIMITERS))
}

impl Table {
    /// The table that `text` would be the header of.
    pub fn from_header(line: u64, text: &str) -> Option<Self> {
        if text.len() > LONGEST_HEADER {
            return None;
        }
        // Building a parser takes time, and most lines are no header.
        let words = text.split(|character| character == ' ' || DELIMITERS.contains(&character));
        let roles: Vec<Role> = words.filter_map(role_of_heading).collect();
        if !roles.contains(&Role::From) || !roles.contains(&Role::To) {
            return None;
        } else if !text.contains(DELIMITERS) {
            return Self::with_delimiter(line, text, None);
        }
        let mut delimiters = DELIMITERS.into_iter().filter(|&delimiter| text.contains(delimiter));
        delimiters.find_map(|delimiter| Self::with_delimiter(line, text, Some(delimiter as u8)))
    }

    fn with_delimiter(line: u64, text: &str, delimiter: Option<u8>) -> Option<Self> {
        let parser = delimiter.map(|byte| Box::new(ReaderBuilder::new().delimiter(byte).build()));
        let mut table = Self { line, header: text.into(), parser, ..Self::default() };
        let headings = table.cells(text)?;
        if headings.iter().any(|heading| is_part_of_a_move(heading)) {
            return None;
        }
        table.roles = headings.iter().map(|heading| role_of_heading(heading)).collect();
        // Other words make it a sentence, unless they are set out in columns.
        let is_in_columns = !text.split("  ").any(|cell| cell.trim().contains(' '))
            && headings.iter().all(|heading| heading.len() > 1);
        let is_sentence = table.roles.contains(&None) && delimiter.is_none() && !is_in_columns;
        if is_sentence || !has_both_pegs(table.roles.iter().flatten().copied()) {
            return None;
        }
        table.size_column = headings.iter().position(|heading| is_size(heading));
        Some(table)
    }

    /// Whether `text` begins another table, or a list in brackets. Straight after a row, `source,target`
    /// is a move between pegs of those names.
    pub fn is_ended_by(&self, text: &str, may_be_header: bool) -> bool {
        let opens_list = start_of_list(text).is_some_and(|at| !text[..at].contains(DELIMITERS));
        opens_list || (may_be_header && (self.is_interrupted || text == self.header))
    }

    /// The start of a row whose quotes are still open.
    pub fn unfinished(&self) -> Option<&Record> {
        (!self.row.text.is_empty()).then_some(&self.row)
    }

    /// The row that ends in this line.
    pub fn row(&mut self, line: u64, text: &str) -> Option<Record> {
        let is_comment = self.row.text.is_empty() && begins_comment(text.trim_start());
        if self.row.text.is_empty() {
            self.row.line = line;
        }
        self.row.text += text;
        // A quote in a comment must not open a cell.
        let cells = if is_comment { Vec::new() } else { self.cells(text)? };
        let mut row = std::mem::take(&mut self.row);
        let overflows = cells.iter().skip(self.roles.len()).any(|cell| is_filled(cell));
        let values = self.roles.iter().copied().zip(cells.iter().map(String::as_str));
        let values: Vec<_> =
            values.filter(|(role, cell)| *role == Some(Role::Disk) || is_filled(cell)).collect();
        if !overflows {
            let size = self.size_column.and_then(|at| cells.get(at));
            row = row.with_fields(&values, size.map(String::as_str));
        }
        let has_one_peg = values.iter().any(|it| matches!(it.0, Some(Role::From | Role::To)));
        let lacks_a_peg = cells.len() == self.roles.len() && has_one_peg;
        self.is_interrupted = row.fields.is_none();
        if self.is_interrupted && (lacks_a_peg || !self.roles.iter().flatten().is_sorted()) {
            row.kind = RecordKind::Misfit;
        }
        Some(row)
    }

    fn cells(&mut self, line: &str) -> Option<Vec<String>> {
        let Some(parser) = &mut self.parser else {
            return Some(line.split_whitespace().take(MOST_COLUMNS).map(Into::into).collect());
        };
        let mut output = [0; 256];
        for mut input in [line.as_bytes(), b"\n"] {
            while !input.is_empty() {
                let (result, read, written) = parser.read_field(input, &mut output);
                input = &input[read..];
                self.cell.extend(&output[..written]);
                if let ReadFieldResult::Field { record_end } = result {
                    if self.cells.len() < MOST_COLUMNS {
                        self.cells.push(String::from_utf8_lossy(&self.cell).into());
                    }
                    self.cell.clear();
                    if record_end {
                        return Some(std::mem::take(&mut self.cells));
                    }
                }
            }
        }
        None
    }
}

fn is_filled(cell: &str) -> bool {
    cell.contains(char::is_alphanumeric)
}

/// `(src, dst)` and `1,src,dst` are moves.
fn is_part_of_a_move(cell: &str) -> bool {
    cell.contains(['(', '[']) != cell.contains([')', ']']) || cell.trim().parse::<u64>().is_ok()
}
