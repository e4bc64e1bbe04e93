//! A text from top to bottom: remarks, then moves, then remarks, with a total anywhere. Once the goal
//! is reached and some other line has followed, the moves may start again, as another list.

use super::mistakes;
use super::remarks::Remarks;
use super::replay::Replay;
use super::totals::{Count, Totals};
use super::verdict::{Outcome, Verdict};
use crate::check::cut::Record;
use crate::check::matching::Claim;
use crate::check::problems::{Doubt, Doubts, Fault, MOST_TITLES, Quote, ReadError};
use crate::check::rules::Finding;
use crate::check::settings::Settings;
use crate::core::Move;

/// More bare numbers in a row than this would tell a teacher nothing more.
const MOST_BARE_NUMBERS: usize = 10;

#[derive(Debug)]
pub struct Ledger {
    settings: Settings,
    pub replay: Replay,
    totals: Totals,
    /// What has stood since the last move.
    gap: Gap,
    above: Remarks,
    between: Remarks,
    prompt: Option<u64>,
    pub doubts: Doubts,
    /// How many lists have ended, and the first of them that is not optimal.
    earlier: usize,
    first_wrong: Option<(usize, Verdict)>,
}

#[derive(Debug, Default)]
struct Gap {
    remarks: Remarks,
    totals: Totals,
    /// The numbers that stand alone, and whether each is a guess.
    numbers: Vec<(Count, bool)>,
    /// Whether the last line asked something.
    has_question: bool,
    /// The first line that may not stand between two moves.
    intruder: Option<Quote>,
    /// Whether it has anything that could separate two lists.
    separates_lists: bool,
}

impl Ledger {
    pub fn new(settings: &Settings) -> Self {
        Self {
            settings: settings.clone(),
            replay: Replay::new(&settings.puzzle),
            totals: Totals::default(),
            gap: Gap::default(),
            above: Remarks::default(),
            between: Remarks::default(),
            prompt: None,
            doubts: Doubts::default(),
            earlier: 0,
            first_wrong: None,
        }
    }

    /// Whether a move that came next would need nothing but replaying.
    pub fn is_among_moves(&self) -> bool {
        self.replay.has_all_claims() && self.replay.illegal.is_none() && !self.gap.separates_lists
    }

    /// Takes what `record` was found to be, and gives the move if that was a legal one.
    pub fn enter(
        &mut self,
        record: &Record,
        finding: Finding,
        is_guess: bool,
    ) -> Result<Option<Move>, ReadError> {
        let count = |digits: String| Count::new(record.quote(), &digits);
        let follows_question = std::mem::take(&mut self.gap.has_question);
        match finding {
            Finding::Move(claim) => return self.make(record, claim, is_guess),
            // Nothing after an illegal move counts, but the later moves show what the mistake was.
            _ if self.replay.illegal.is_some() => {
                if matches!(finding, Finding::Remark | Finding::Doubtful(_)) {
                    self.gap.remarks.add(Remarks::of(record.quote()));
                    self.gap.separates_lists = true;
                }
            }
            Finding::Unrelated => {}
            Finding::Unsure(doubt) => self.doubts.add(doubt),
            Finding::Prompt if !self.replay.has_begun() => self.prompt = Some(record.line),
            Finding::Prompt | Finding::Blank => {
                self.gap.separates_lists |= self.replay.is_at_goal();
                self.gap.has_question = follows_question;
            }
            Finding::Header if !self.replay.has_begun() => self.gap.intruder = None,
            Finding::Question => self.gap.has_question = true,
            Finding::RightCount(digits) => self.gap.totals.right = Some(digits),
            Finding::RunningCount(digits) => {
                self.totals.running = Some(count(digits));
                self.gap.separates_lists |= self.replay.is_at_goal();
            }
            Finding::Total(digits) => {
                self.gap.totals.add(count(digits), is_guess);
                self.gap.separates_lists = true;
            }
            Finding::Count(digits) if follows_question && self.replay.has_begun() => {
                self.gap.totals.add_other(count(digits));
                self.ignore(record.quote())?;
            }
            Finding::Count(digits) => {
                self.gap.numbers.truncate(MOST_BARE_NUMBERS);
                self.gap.numbers.push((count(digits), is_guess || follows_question));
                self.gap.separates_lists = true;
            }
            // A total may stand anywhere, and so may what looks like one.
            Finding::OtherCount(digits) if !digits.is_empty() => {
                self.gap.totals.add_other(count(digits));
                self.gap.remarks.add(Remarks::of(record.quote()));
                self.gap.separates_lists = true;
            }
            Finding::OtherCount(nothing) => {
                self.gap.totals.add_other(count(nothing));
                self.ignore(record.quote())?;
            }
            Finding::DisksOrTotal => {
                self.gap.totals.disks_or_total.get_or_insert(record.quote());
                self.ignore(record.quote())?;
            }
            Finding::Remark | Finding::Header => self.ignore(record.quote())?,
            Finding::Doubtful(doubt) => {
                self.doubts.add(doubt(record.quote()));
                self.ignore(record.quote())?;
            }
            Finding::Suspect(_) if self.settings.lenient => {
                return self.enter(record, Finding::Doubtful(Doubt::Pegs), is_guess);
            }
            Finding::Suspect(it) | Finding::Broken(it) => return Err(it.quoting(record.quote())),
        }
        Ok(None)
    }

    /// The verdict. If the text was all remarks, it is `no_moves` that is wrong with it.
    pub fn finish(&mut self, no_moves: Fault) -> Result<Verdict, ReadError> {
        let mut gap = std::mem::take(&mut self.gap);
        let has_begun = self.replay.has_begun();
        // N and a total are two numbers.
        let third_number = gap.numbers.get(2).map(|(count, _)| count.quote.clone());
        self.take_totals(&mut gap, !has_begun);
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
        // The notes on the mistake stay first, so that the first can be sent to the student.
        verdict.notes.extend(notes.into_iter().flatten());
        Ok(verdict)
    }

    /// What can be said of the moves so far. Unless the list `is_whole`, stopping short is no mistake.
    pub fn advice(&self, is_whole: bool) -> Vec<String> {
        let lacks_moves = !self.replay.has_begun() && self.settings.first_move.is_some();
        if lacks_moves && self.totals.has_a_total() {
            let note = "this is a count, not a list of moves; compare it with what --count prints";
            return vec![note.into()];
        } else if !is_whole && self.replay.departure.is_none() {
            return Vec::new();
        }
        mistakes::advice(&self.replay, &self.settings)
    }

    fn verdict(&mut self) -> Verdict {
        let totals = self.totals.settle(self.replay.moves);
        let mut verdict = Verdict::new(&self.replay, &totals, self.settings.names());
        verdict.notes = self.advice(true);
        // Short of the goal, no total could change the verdict.
        if !matches!(verdict.outcome, Outcome::Illegal { .. } | Outcome::Unfinished { .. }) {
            totals.doubts.into_iter().for_each(|doubt| self.doubts.add(doubt));
        }
        verdict
    }

    /// A guess that spoils a perfect list is a doubt.
    fn make(
        &mut self,
        record: &Record,
        claim: Claim,
        is_guess: bool,
    ) -> Result<Option<Move>, ReadError> {
        self.close_gap(claim)?;
        let is_perfect = self.replay.has_made_enough() && self.replay.departure.is_none();
        if is_guess && is_perfect {
            self.doubts.add(Doubt::GuessedMove(record.quote()));
        }
        Ok(self.replay.make(record.line, claim))
    }

    fn ignore(&mut self, quote: Quote) -> Result<(), ReadError> {
        let is_all_titles = !self.replay.has_begun() && self.gap.remarks.lines >= MOST_TITLES;
        if is_all_titles && !self.settings.lenient {
            return Err(Fault::NoMoves.quoting(quote));
        }
        self.gap.intruder.get_or_insert_with(|| quote.clone());
        self.gap.remarks.add(Remarks::of(quote));
        self.gap.separates_lists = true;
        Ok(())
    }

    /// Accounts for what stands before the move `next`.
    fn close_gap(&mut self, next: Claim) -> Result<(), ReadError> {
        let mut gap = std::mem::take(&mut self.gap);
        if !self.replay.has_begun() {
            self.take_totals(&mut gap, true);
            self.above.add(gap.remarks);
            return Ok(());
        } else if gap.separates_lists && self.starts_again(next) {
            self.begin_list(&mut gap);
        } else if self.settings.lenient {
            // A number among the debugging output is no total.
            gap.numbers.into_iter().for_each(|(it, _)| self.doubts.add(Doubt::Number(it.quote)));
        } else if self.replay.illegal.is_none() {
            let intruders =
                gap.intruder.into_iter().chain(gap.numbers.into_iter().map(|it| it.0.quote));
            if let Some(first) = intruders.min_by_key(|quote| quote.line) {
                return Err(Fault::BetweenMoves.quoting(first));
            }
            // Only above or below the moves can a number be the right count.
            gap.totals.right = None;
            self.totals.append(gap.totals);
        }
        self.between.add(gap.remarks);
        Ok(())
    }

    /// Whether `next` begins another list. A lenient reader also lets one follow an unbroken draft.
    fn starts_again(&self, next: Claim) -> bool {
        let Some(first) = self.settings.first_move else { return false };
        let is_first = next.agrees_with(first);
        let could_go_on = self.replay.allows(next);
        if self.replay.is_at_goal() {
            return is_first || (next.from == first.from && !could_go_on);
        }
        let is_after_draft = self.between.lines == 0 && self.replay.claims.len() > 1;
        self.settings.lenient && is_after_draft && is_first && !could_go_on
    }

    /// A list that had its total above it shows that the totals in `gap` are the next one's.
    fn begin_list(&mut self, gap: &mut Gap) {
        let totals_lead = self.totals.has_a_total();
        if !totals_lead {
            self.take_totals(gap, false);
        }
        let verdict = self.verdict();
        self.earlier += 1;
        if self.settings.lenient {
            self.doubts.add(Doubt::Chosen);
        } else if verdict.outcome != Outcome::Optimal {
            self.first_wrong.get_or_insert((self.earlier, verdict));
        }
        (self.replay, self.totals) = (Replay::new(&self.settings.puzzle), Totals::default());
        if totals_lead {
            self.take_totals(gap, true);
        }
    }

    /// Above the moves, a first number equal to N is an echo of the input.
    fn take_totals(&mut self, gap: &mut Gap, is_above: bool) {
        self.totals.append(std::mem::take(&mut gap.totals));
        let is_n = |(count, _): &(Count, bool)| count.digits.parse() == Ok(self.settings.disks);
        let is_echo = is_above && gap.numbers.first().is_some_and(is_n);
        match &gap.numbers[usize::from(is_echo)..] {
            [(only, is_guess)] => self.totals.add(only.clone(), *is_guess),
            several => {
                let unknown = several.iter().filter(|(it, _)| !self.settings.is_known(&it.digits));
                unknown.for_each(|(it, _)| self.doubts.add(Doubt::Number(it.quote.clone())));
            }
        }
    }
}
