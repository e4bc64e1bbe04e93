//! The lines of `--check --trace`.

use std::collections::VecDeque;

use crate::check::cut::Record;
use crate::check::decide::Style;
use crate::check::matching::Claim;
use crate::check::rules::{Finding, Ruling};
use crate::check::settings::Settings;
use crate::core::Towers;
use crate::quote::{excerpt, printable};

/// A trace begins with the patterns, so its rows wait for the sample. Past this many they cannot.
const MOST_WAITING_ROWS: usize = 50_000;

#[derive(Debug)]
pub struct Trace {
    settings: Settings,
    /// The lines that are ready to print.
    pub lines: Vec<String>,
    /// The rows of the record that is being read.
    rows: Vec<Row>,
    /// The rules that have decided something in that record, before it had a row.
    early_rules: Vec<&'static str>,
    /// The rows of the comments that the sample does not hold, each with its line.
    waiting: VecDeque<(u64, String)>,
}

#[derive(Debug)]
struct Row {
    meaning: String,
    rules: Vec<&'static str>,
}

impl Trace {
    pub fn new(settings: &Settings) -> Self {
        Self {
            settings: settings.clone(),
            lines: Vec::new(),
            rows: Vec::new(),
            early_rules: Vec::new(),
            waiting: VecDeque::new(),
        }
    }

    /// The patterns and the pegs, as `--template` and `--pegs` take them.
    pub fn add_heading(&mut self, style: &Style) {
        // A given template is tried numbered too, which goes without saying.
        let shown = style.wordings.iter().take(if style.given.is_some() { 1 } else { usize::MAX });
        let patterns = shown.map(|it| {
            format!("{:8} {}", if it.is_echo { "echo" } else { "pattern" }, it.pattern.template())
        });
        let pegs = format!("pegs     {}", style.alphabet.names().join(","));
        self.lines.extend(patterns.chain([pegs]).map(|line| line.chars().map(printable).collect()));
    }

    /// Takes a ruling on the record that is being read. The `towers` are as they were before it.
    pub fn add(&mut self, ruling: &Ruling, towers: &Towers) {
        if let Some(meaning) = self.meaning(&ruling.finding, towers) {
            self.rows.push(Row { meaning, rules: std::mem::take(&mut self.early_rules) });
        }
        let rules = self.rows.last_mut().map_or(&mut self.early_rules, |row| &mut row.rules);
        for rule in ruling.objection.into_iter().chain([ruling.rule]) {
            if !rules.contains(&rule) {
                rules.push(rule);
            }
        }
    }

    pub fn end_record(&mut self, record: &Record) {
        self.early_rules.clear();
        for row in std::mem::take(&mut self.rows) {
            self.lines.push(self.spell(&row, record));
        }
    }

    /// Keeps the row of a `comment` until the sample has been read as far as its line.
    pub fn add_waiting(&mut self, comment: &Record) {
        let row = Row { meaning: "comment".into(), rules: vec!["comment"] };
        self.waiting.push_back((comment.line, self.spell(&row, comment)));
        if self.waiting.len() == MOST_WAITING_ROWS {
            self.release_waiting(u64::MAX);
        }
    }

    pub fn release_waiting(&mut self, before_line: u64) {
        let due = self.waiting.partition_point(|(line, _)| *line < before_line);
        self.lines.extend(self.waiting.drain(..due).map(|(_, row)| row));
    }

    fn spell(&self, Row { meaning, rules }: &Row, record: &Record) -> String {
        let (line, text) = (record.line, excerpt(record.text.trim()));
        if self.settings.names_rules {
            format!("line {line:<3} {meaning:18}  {:24}  {text}", rules.join("+"))
        } else {
            format!("line {line:<3} {meaning:19} {text}")
        }
    }

    /// `None` for a finding that has no row of its own.
    fn meaning(&self, finding: &Finding, towers: &Towers) -> Option<String> {
        Some(match finding {
            Finding::Move(Claim { disk, from, to }) => {
                let (disk, names) = (disk.or(towers.disks_on(*from).next()), self.settings.names());
                let disk = disk.map_or("?".into(), |disk| disk.to_string());
                format!("move {disk} from {} to {}", &names[*from], &names[*to])
            }
            Finding::Total(digits) => format!("total {}", excerpt(digits)),
            Finding::OtherCount(digits) if digits.is_empty() => "number ?".into(),
            Finding::Count(digits)
            | Finding::RunningCount(digits)
            | Finding::OtherCount(digits) => {
                format!("number {}", excerpt(digits))
            }
            Finding::Blank => "comment".into(),
            Finding::Header => "header".into(),
            Finding::Remark | Finding::DisksOrTotal => "remark".into(),
            Finding::Doubtful(_) => "doubt".into(),
            Finding::Suspect(_) if self.settings.lenient => "doubt".into(),
            Finding::Suspect(_) | Finding::Broken(_) => "unreadable".into(),
            Finding::Prompt
            | Finding::Unsure(_)
            | Finding::Unrelated
            | Finding::RightCount(_)
            | Finding::Question => return None,
        })
    }
}
