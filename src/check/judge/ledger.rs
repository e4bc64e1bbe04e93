//! A text from top to bottom: remarks, then moves, then remarks, with a total anywhere. Once the goal
//! is reached and some other line has followed, the moves may start again, as another list.

use super::mistakes;
use super::replay::Replay;
use super::verdict::{Outcome, Verdict};
use crate::check::cut::Record;
use crate::check::matching::Claim;
use crate::check::problems::{Doubt, Fault, MOST_TITLES, Quote, ReadError};
use crate::check::rules::Finding;
use crate::check::settings::Settings;
use crate::core::Move;

/// More doubts than this would tell a teacher nothing more.
const MOST_DOUBTS: usize = 10;

#[derive(Debug)]
pub struct Ledger {
    settings: Settings,
    pub replay: Replay,
    /// The totals that the list states. Two that differ are enough to be wrong.
    totals: Vec<String>,
    /// What has stood since the last move.
    gap: Gap,
    above: Remarks,
    between: Remarks,
    prompt: Option<u64>,
    pub doubts: Vec<Doubt>,
    /// How many lists have ended, and the first of them that is not optimal.
    earlier: usize,
    first_wrong: Option<(usize, Verdict)>,
}

#[derive(Debug, Default)]
struct Gap {
    remarks: Remarks,
    totals: Vec<String>,
    counts: Vec<(Quote, String)>,
    /// The first line that may not stand between two moves.
    intruder: Option<Quote>,
    /// Whether it has anything that could separate two lists.
    separates_lists: bool,
}

/// Lines that were ignored: the first of them, and how many.
#[derive(Debug, Default)]
struct Remarks {
    first: Option<Quote>,
    lines: usize,
}

impl Ledger {
    pub fn new(settings: &Settings) -> Self {
        Self {
            settings: settings.clone(),
            replay: Replay::new(&settings.puzzle),
            totals: Vec::new(),
            gap: Gap::default(),
            above: Remarks::default(),
            between: Remarks::default(),
            prompt: None,
            doubts: Vec::new(),
            earlier: 0,
            first_wrong: None,
        }
    }

    /// Whether a move that came next would need nothing but replaying.
    pub fn is_among_moves(&self) -> bool {
        self.replay.has_all_claims() && self.replay.illegal.is_none() && !self.gap.separates_lists
    }

    /// Takes what `record` was found to be, and gives the move if that was a legal one.
    pub fn enter(&mut self, record: &Record, finding: Finding) -> Result<Option<Move>, ReadError> {
        match finding {
            Finding::Move(claim) => {
                self.close_gap(claim)?;
                return Ok(self.replay.make(record.line, claim));
            }
            // Nothing after an illegal move counts, but the later moves show what the mistake was.
            _ if self.replay.illegal.is_some() => {
                self.gap.separates_lists |=
                    matches!(finding, Finding::Remark | Finding::Doubtful(_));
            }
            Finding::Unrelated => {}
            Finding::Unsure(doubt) => self.doubt(doubt),
            Finding::Prompt if !self.replay.has_begun() => self.prompt = Some(record.line),
            Finding::Prompt | Finding::Blank => {
                self.gap.separates_lists |= self.replay.is_at_goal();
            }
            Finding::Header if !self.replay.has_begun() => self.gap.intruder = None,
            Finding::Total(digits) => {
                state(&mut self.gap.totals, &digits);
                self.gap.separates_lists = true;
            }
            Finding::Count(digits) => {
                self.gap.counts.truncate(MOST_DOUBTS);
                self.gap.counts.push((record.quote(), digits));
                self.gap.separates_lists = true;
            }
            Finding::Remark | Finding::Header => self.ignore(record.quote())?,
            Finding::Doubtful(doubt) => {
                self.doubt(doubt(record.quote()));
                self.ignore(record.quote())?;
            }
            Finding::Suspect(_) if self.settings.lenient => {
                return self.enter(record, Finding::Doubtful(Doubt::Pegs));
            }
            Finding::Suspect(it) | Finding::Broken(it) => return Err(it.quoting(record.quote())),
        }
        Ok(None)
    }

    pub fn doubt(&mut self, doubt: Doubt) {
        if self.doubts.len() < MOST_DOUBTS && !self.doubts.contains(&doubt) {
            self.doubts.push(doubt);
        }
    }

    /// The verdict. If the text was all remarks, it is `no_moves` that is wrong with it.
    pub fn finish(&mut self, no_moves: Fault) -> Result<Verdict, ReadError> {
        let gap = std::mem::take(&mut self.gap);
        let has_begun = self.replay.has_begun();
        self.take_totals(&gap, !has_begun);
        // N and a total are two numbers.
        let third_number = gap.counts.get(2).map(|count| count.0.clone());
        if let (Some(remark), false) = (gap.intruder.or(third_number), has_begun) {
            return Err(no_moves.quoting(remark));
        }
        let (last, lists) = (self.verdict(), self.earlier + 1);
        let (which, mut verdict) = self.first_wrong.take().unwrap_or((lists, last));
        let notes = [
            self.above.note("above"),
            self.between.note("between"),
            gap.remarks.note(if has_begun { "below" } else { "above" }),
            self.prompt
                .map(|line| format!("took line {line} for a prompt and then the first move")),
            (lists > 1).then(|| match verdict.outcome {
                _ if self.settings.lenient => format!("judged the last of {lists} lists"),
                Outcome::Optimal => format!("the text has {lists} lists, and each is optimal"),
                _ => format!("the text has {lists} lists, and this verdict is of list {which}"),
            }),
        ];
        verdict.notes.splice(..0, notes.into_iter().flatten());
        Ok(verdict)
    }

    /// What can be said of the moves so far. Unless the list `is_whole`, stopping short is no mistake.
    pub fn advice(&self, is_whole: bool) -> Vec<String> {
        let lacks_moves = !self.replay.has_begun() && self.settings.first_move.is_some();
        if lacks_moves && !self.totals.is_empty() {
            let note = "this is a count, not a list of moves; compare it with what --count prints";
            return vec![note.into()];
        } else if !is_whole && self.replay.departure.is_none() {
            return Vec::new();
        }
        mistakes::advice(&self.replay, &self.settings)
    }

    fn verdict(&self) -> Verdict {
        let mut verdict = Verdict::new(&self.replay, &self.totals, self.settings.names());
        verdict.notes = self.advice(true);
        verdict
    }

    fn ignore(&mut self, quote: Quote) -> Result<(), ReadError> {
        let is_all_titles = !self.replay.has_begun() && self.gap.remarks.lines == MOST_TITLES;
        if is_all_titles && !self.settings.lenient {
            return Err(Fault::NoMoves.quoting(quote));
        }
        self.gap.intruder.get_or_insert_with(|| quote.clone());
        self.gap.remarks.add(Remarks { first: Some(quote), lines: 1 });
        self.gap.separates_lists = true;
        Ok(())
    }

    /// Accounts for what stands before the move `next`.
    fn close_gap(&mut self, next: Claim) -> Result<(), ReadError> {
        let gap = std::mem::take(&mut self.gap);
        if !self.replay.has_begun() {
            self.take_totals(&gap, true);
            self.above.add(gap.remarks);
            return Ok(());
        } else if gap.separates_lists && self.starts_again(next) {
            self.begin_list(&gap);
        } else if self.settings.lenient {
            // A number among the debugging output is no total.
            gap.counts.into_iter().for_each(|(quote, _)| self.doubt(Doubt::Number(quote)));
        } else if self.replay.illegal.is_none() {
            let intruders = gap.intruder.into_iter().chain(gap.counts.into_iter().map(|it| it.0));
            if let Some(first) = intruders.min_by_key(|quote| quote.line) {
                return Err(Fault::BetweenMoves.quoting(first));
            }
            gap.totals.iter().for_each(|total| state(&mut self.totals, total));
        }
        self.between.add(gap.remarks);
        Ok(())
    }

    /// Whether `next` begins another list. A lenient reader also lets one follow an unbroken draft.
    fn starts_again(&self, next: Claim) -> bool {
        let Some(first) = self.settings.first_move else { return false };
        let is_first = next == first || next == Claim { disk: None, ..first };
        let could_go_on = self.replay.allows(next);
        if self.replay.is_at_goal() {
            return is_first || (next.from == first.from && !could_go_on);
        }
        let is_after_draft = self.between.lines == 0 && self.replay.claims.len() > 1;
        self.settings.lenient && is_after_draft && is_first && !could_go_on
    }

    /// A list that had its total above it shows that the totals in `gap` are the next one's.
    fn begin_list(&mut self, gap: &Gap) {
        let totals_lead = !self.totals.is_empty();
        if !totals_lead {
            self.take_totals(gap, false);
        }
        let verdict = self.verdict();
        self.earlier += 1;
        if self.settings.lenient {
            self.doubt(Doubt::Chosen);
        } else if verdict.outcome != Outcome::Optimal {
            self.first_wrong.get_or_insert((self.earlier, verdict));
        }
        (self.replay, self.totals) = (Replay::new(&self.settings.puzzle), Vec::new());
        if totals_lead {
            self.take_totals(gap, true);
        }
    }

    /// Above the moves, a first number equal to N is an echo of the input.
    fn take_totals(&mut self, gap: &Gap, is_above: bool) {
        gap.totals.iter().for_each(|total| state(&mut self.totals, total));
        let is_echo = is_above
            && gap.counts.first().is_some_and(|count| count.1.parse() == Ok(self.settings.disks));
        match &gap.counts[usize::from(is_echo)..] {
            [(_, only)] => state(&mut self.totals, only),
            several => {
                for (quote, digits) in several {
                    if !self.settings.is_known(digits) {
                        self.doubt(Doubt::Number(quote.clone()));
                    }
                }
            }
        }
    }
}

fn state(totals: &mut Vec<String>, digits: &str) {
    totals.push(format!("{:0>1}", digits.trim_start_matches('0')));
    totals.dedup();
    totals.truncate(2);
}

impl Remarks {
    fn add(&mut self, later: Self) {
        self.first = self.first.take().or(later.first);
        self.lines += later.lines;
    }

    fn note(&self, place: &str) -> Option<String> {
        Some(match (self.first.as_ref()?, self.lines - 1) {
            (first, 0) => format!("passed over {first} {place} the moves"),
            (first, more) => format!("passed over {first} and {more} more {place} the moves"),
        })
    }
}
