//! Patterns that need no finding: the user's `--template`, and our own formats.

use super::columns::counts_up;
use super::pegs::usual;
use super::roles::Wording;
use crate::check::alphabet::Alphabet;
use crate::check::error::Fault;
use crate::check::pattern::Reading;
use crate::check::settings::Settings;
use crate::text::Template;

/// The lines of our own listings, whatever their pegs are called. Tables and objects are cut into the
/// last two.
const OWN_FORMATS: [&str; 4] = [
    "move {disk} from {from} to {to}",
    "Move From {from} to {to}",
    "disk {disk} from {from} to {to}",
    "from {from} to {to}",
];

/// What the sample shows about a given template.
#[derive(Clone, Debug)]
pub struct Given {
    /// Where it matches whole lines, only those are moves.
    pub takes_whole_lines: bool,
    /// A window of a solution does not begin at step 1.
    first_step: u128,
}

/// `template`, plain and numbered.
pub fn wordings(template: &Template, alphabet: &Alphabet) -> Vec<Wording> {
    [template, &template.numbered()].map(|template| Wording::given(template, alphabet)).into()
}

/// The format of ours in which every line of `sample` is written, but for its total.
pub fn own_format(sample: &[&str], settings: &Settings) -> Option<Wording> {
    let alphabet = usual(settings.names.as_ref());
    let is_total =
        |line: &str| line.starts_with("Total moves: ") || line.starts_with("It will move ");
    let lines: Vec<&str> = sample.iter().copied().filter(|line| !is_total(line)).collect();
    let templates = OWN_FORMATS.iter().filter_map(|format| format.parse().ok());
    templates.flat_map(|template| wordings(&template, &alphabet)).find(|wording| {
        let readings: Vec<Reading> = lines
            .iter()
            .map_while(|line| whole_readings(std::slice::from_ref(wording), line, &alphabet).pop())
            .collect();
        let disks: Vec<u64> =
            readings.iter().filter_map(|it| Some(it.claim.disk? as u64)).collect();
        !lines.is_empty() && readings.len() == lines.len() && !counts_up(&disks)
    })
}

fn whole_readings<'a>(
    wordings: &[Wording],
    line: &'a str,
    alphabet: &Alphabet,
) -> Vec<Reading<'a>> {
    let line = line.trim();
    let readings = wordings.iter().flat_map(|wording| wording.pattern.readings(line, alphabet));
    readings.filter(|reading| reading.length == line.len()).collect()
}

impl Given {
    pub fn new(wordings: &[Wording], sample: &[&str], alphabet: &Alphabet) -> Self {
        let mut lines: Vec<_> =
            sample.iter().map(|line| whole_readings(wordings, line, alphabet)).collect();
        lines.retain(|readings| !readings.is_empty());
        let counts_from = |first: &u128| {
            let has_step = |(later, line): (u128, &Vec<Reading>)| {
                line.iter().any(|it| step(it) == first.checked_add(later))
            };
            (0..).zip(&lines).all(has_step)
        };
        let first_step =
            lines.first().and_then(|line| line.iter().filter_map(step).filter(counts_from).min());
        Self { takes_whole_lines: !lines.is_empty(), first_step: first_step.unwrap_or(1) }
    }

    /// The move that is the whole of `line`, which comes after so many `moves`, and whether it would
    /// be that move anywhere. Where numbers touch, the step that is due tells them apart.
    pub fn read<'a>(
        &self,
        wordings: &[Wording],
        line: &'a str,
        alphabet: &Alphabet,
        moves: u64,
    ) -> Result<Option<(Reading<'a>, bool)>, Fault> {
        let mut readings = whole_readings(wordings, line, alphabet);
        let is_certain = agree(&readings);
        if !is_certain {
            readings.retain(|reading| step(reading) == self.first_step.checked_add(moves.into()));
            if readings.is_empty() || !agree(&readings) {
                return Err(Fault::AmbiguousTemplate);
            }
        }
        Ok(readings.pop().map(|reading| (reading, is_certain)))
    }
}

fn step(reading: &Reading) -> Option<u128> {
    reading.step?.parse().ok()
}

fn agree(readings: &[Reading]) -> bool {
    readings.iter().all(|reading| reading.claim == readings[0].claim)
}
