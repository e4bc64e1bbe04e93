//! Tables whose header names the columns `from` and `to`.

use csv_core::{ReadFieldResult, ReaderBuilder};

use super::record::{Record, RecordKind, has_both_pegs, role_of_heading};
use crate::check::words::Role;

#[derive(Debug)]
pub struct Table {
    /// `None` where white space parts the cells.
    parser: Option<Box<csv_core::Reader>>,
    roles: Vec<Option<Role>>,
    /// The row so far, which a quoted cell can carry over several lines.
    row: Record,
    cells: Vec<String>,
    cell: Vec<u8>,
}

impl Table {
    const MOST_COLUMNS: usize = 1000;

    /// The table that `line` would be the header of.
    pub fn from_header(line: &str) -> Option<Self> {
        let delimiter = line.bytes().find(|byte| b",;|\t".contains(byte));
        // Building a parser takes time, and most lines are no header.
        let roles = line.split([',', ';', '|', '\t', ' ']).take(Self::MOST_COLUMNS);
        let roles: Vec<Role> = roles.filter_map(role_of_heading).collect();
        if !roles.contains(&Role::From) || !roles.contains(&Role::To) {
            return None;
        }
        let parser = delimiter.map(|byte| Box::new(ReaderBuilder::new().delimiter(byte).build()));
        let (roles, row, cells, cell) = Default::default();
        let mut table = Self { parser, roles, row, cells, cell };
        let headings = table.cells(line)?;
        table.roles = headings.iter().map(|heading| role_of_heading(heading)).collect();
        // Without delimiters, other words would make it a sentence.
        let is_sentence = delimiter.is_none() && table.roles.contains(&None);
        let is_move = headings.iter().any(|heading| heading.trim().parse::<u64>().is_ok());
        (has_both_pegs(table.roles.iter().flatten().copied()) && !is_sentence && !is_move)
            .then_some(table)
    }

    /// The start of a row whose quotes are still open.
    pub fn unfinished(&self) -> Option<&Record> {
        Some(&self.row).filter(|row| !row.text.is_empty())
    }

    /// The row that ends in this line.
    pub fn row(&mut self, line: u64, text: &str) -> Option<Record> {
        if self.row.text.is_empty() {
            self.row.line = line;
        }
        self.row.text += text;
        let cells = self.cells(text)?;
        let mut row = std::mem::take(&mut self.row);
        let is_filled = |cell: &String| cell.contains(char::is_alphanumeric);
        let overflows = cells.iter().skip(self.roles.len()).any(is_filled);
        let is_as_wide = cells.len() == self.roles.len();
        let fields = self.roles.iter().zip(cells).filter_map(|(role, cell)| Some(((*role)?, cell)));
        row.fields = fields.filter(|(role, cell)| *role == Role::Disk || is_filled(cell)).collect();
        let is_comment = text.trim_start().starts_with("# ") || text.trim_start().starts_with("//");
        if overflows || is_comment || !has_both_pegs(row.fields.iter().map(|field| field.0)) {
            let has_one_peg =
                row.fields.iter().any(|(role, _)| matches!(role, Role::From | Role::To));
            row.fields.clear();
            if (is_as_wide && has_one_peg && !is_comment)
                || !self.roles.iter().flatten().is_sorted()
            {
                row.kind = RecordKind::Misfit;
            }
        }
        Some(row)
    }

    fn cells(&mut self, line: &str) -> Option<Vec<String>> {
        let Some(parser) = &mut self.parser else {
            return Some(
                line.split_whitespace().take(Self::MOST_COLUMNS).map(Into::into).collect(),
            );
        };
        let mut output = [0; 256];
        for mut input in [line.as_bytes(), b"\n"] {
            while !input.is_empty() {
                let (result, read, written) = parser.read_field(input, &mut output);
                input = &input[read..];
                self.cell.extend(&output[..written]);
                if let ReadFieldResult::Field { record_end } = result {
                    if self.cells.len() < Self::MOST_COLUMNS {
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
