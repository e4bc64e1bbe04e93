//! The lines of `--check --trace`.

use super::account::Finding;
use super::cut::Record;
use super::decide::Style;
use super::pattern::Claim;
use super::settings::Settings;
use crate::core::Towers;
use crate::quote::{excerpt, printable};

/// The patterns and the pegs, as `--template` and `--pegs` take them.
pub fn heading(style: &Style) -> Vec<String> {
    // A given template is tried numbered too, which goes without saying.
    let shown = style.wordings.iter().take(if style.given.is_some() { 1 } else { usize::MAX });
    let patterns = shown.map(|it| {
        format!("{:8} {}", if it.is_echo { "echo" } else { "pattern" }, it.pattern.template())
    });
    let pegs = format!("pegs     {}", style.alphabet.names().join(","));
    patterns.chain([pegs]).map(|line| line.chars().map(printable).collect()).collect()
}

/// What `record` was taken for. The `towers` are as they were before its move.
pub fn row(
    record: &Record,
    finding: &Finding,
    towers: &Towers,
    asked: &Settings,
) -> Option<String> {
    let meaning = match finding {
        Finding::Move(Claim { disk, from, to }) => {
            let (disk, names) = (disk.or(towers.disks_on(*from).next()), asked.names());
            let disk = disk.map_or("?".into(), |disk| disk.to_string());
            format!("move {disk} from {} to {}", &names[*from], &names[*to])
        }
        Finding::Total(digits) => format!("total {}", excerpt(digits)),
        Finding::Count(digits) => format!("number {}", excerpt(digits)),
        Finding::Blank => "comment".into(),
        Finding::Header => "header".into(),
        Finding::Remark => "remark".into(),
        Finding::Doubtful(_) => "doubt".into(),
        Finding::Suspect(_) if asked.lenient => "doubt".into(),
        Finding::Suspect(_) | Finding::Broken(_) => "unreadable".into(),
        Finding::Prompt | Finding::Unsure(_) => return None,
    };
    Some(format!("line {:<3} {meaning:19} {}", record.line, excerpt(record.text.trim())))
}
