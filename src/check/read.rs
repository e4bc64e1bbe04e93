//! The third stage: the style's patterns are searched for in a record, and what they leave is handed
//! to the account.

use super::account::{Finding, Leftover, stated_total};
use super::cut::{Record, RecordKind};
use super::decide::{Style, Wording};
use super::doubt::{Doubt, Quote};
use super::error::Fault;
use super::memo_key::MemoKey;
use super::phrase::Tone;
use super::search::{Match, search};
use super::settings::Settings;
use super::token::{phrase, without_comment};

/// Reads one record, which comes after so many `moves`.
pub struct Reader<'a> {
    pub style: &'a Style,
    pub settings: &'a Settings,
    pub record: &'a Record,
    pub moves: u64,
}

/// Takes each finding, and answers whether to go on.
type Follow<'a> = dyn FnMut(Finding) -> bool + 'a;

impl<'a> Reader<'a> {
    pub fn read(&self, follow: &mut Follow) -> Option<MemoKey> {
        let Self { style, record, .. } = *self;
        let text = without_comment(record.reading(), &style.alphabet);
        let finding = match (record.kind, &style.given) {
            (RecordKind::Header, _) => Finding::Header,
            (RecordKind::Pair, _) => Finding::Total(stated_total(&phrase(text, &style.alphabet))?),
            (RecordKind::Misfit, _) => self.no_move(text, None),
            (RecordKind::Text, None) => match self.beside_brackets(text) {
                Some(finding) => finding,
                None => return self.read_moves(text, follow),
            },
            // A template may look like a comment.
            (RecordKind::Text, Some(given)) => match given.read([&record.text, text], self.moves) {
                Some(Ok((reading, is_certain))) => {
                    follow(Finding::Move(reading.claim));
                    let text = record.text.trim();
                    let key = || MemoKey::new(text, 0..reading.length, reading, &style.alphabet);
                    return is_certain.then(key);
                }
                Some(Err(fault)) => Finding::Broken(fault),
                None if given.takes_whole_lines && self.moves > 0 => self.no_move(text, None),
                None => return self.read_moves(text, follow),
            },
        };
        follow(finding);
        None
    }

    pub fn has_move(&self) -> bool {
        let mut has_move = false;
        self.read(&mut |finding| {
            has_move = matches!(finding, Finding::Move(_) | Finding::Broken(Fault::BareNumbers));
            !has_move
        });
        has_move
    }

    /// What the record is, if it only stands beside a move. Words before the first move are a prompt.
    fn beside_brackets(&self, text: &'a str) -> Option<Finding> {
        let aside = self.record.is_beside_a_move.then(|| self.leftover(text))?;
        let is_harmless = aside.is_harmless(false) && aside.total().is_none();
        let finding =
            if aside.has_numbers() { Finding::Unsure(Doubt::Column) } else { Finding::Blank };
        (is_harmless && (self.moves > 0 || !aside.has_words())).then_some(finding)
    }

    fn read_moves(&self, text: &'a str, follow: &mut Follow) -> Option<MemoKey> {
        let own = self.own_wording(text);
        let wordings = match &own {
            Some(Ok(wording)) => std::slice::from_ref(wording),
            _ => &self.style.wordings,
        };
        let mut matches = search(wordings, text, &self.style.alphabet).peekable();
        let first = matches.next();
        let is_alone = matches.peek().is_none();
        let objection = match &first {
            None => Some(self.no_move(text, own.clone().and_then(Result::err))),
            Some(only) if is_alone => self.objection(text, only),
            Some(_) => None,
        };
        if let Some(finding) = objection {
            follow(finding);
            return None;
        }
        let (mut done, mut key, mut has_numbers) = (0, None, false);
        for found in first.into_iter().chain(matches) {
            let before = self.leftover(&text[done..found.span.start]);
            let is_first = self.moves == 0 && done == 0;
            has_numbers |= before.has_numbers();
            let prompt = (done == 0 && before.has_words()).then_some(Finding::Prompt);
            let findings = self.aside(&before, is_first, is_alone).into_iter().chain(prompt);
            if !findings.chain(self.move_of(&found)).all(&mut *follow) {
                return None;
            }
            let (span, alphabet) = (found.span.clone(), &self.style.alphabet);
            key = is_alone.then(|| MemoKey::new(text, span, found.reading, alphabet));
            done = found.span.end;
        }
        let after = self.leftover(&text[done..]);
        self.aside(&after, false, is_alone).map(follow);
        key.filter(|_| !has_numbers && !after.has_numbers() && self.moves > 0)
    }

    /// The wording of this line alone, if the style's leave it a move or a number to account for.
    /// People who type a list change their wording as they go.
    fn own_wording(&self, text: &'a str) -> Option<Result<Wording, Fault>> {
        let style = self.style;
        let matches: Vec<_> = search(&style.wordings, text, &style.alphabet).take(2).collect();
        let is_explained = match &matches[..] {
            [only] => !self.around(text, only).iter().any(Leftover::has_stray_numbers),
            others => !others.is_empty(),
        };
        if is_explained || style.given.is_some() || self.leftover(text).only_names_the_pegs() {
            return None;
        }
        let own = style.wording_of(text, self.settings)?;
        let Ok(wording) = &own else { return Some(own) };
        let is_free = match matches[..] {
            [] => !self.leftover(text).is_nearly_a_move() && self.leftover(text).total().is_none(),
            // Unknown words before the first move are a prompt.
            _ => self.moves > 0,
        };
        let is_a_move = wording.tone == Tone::Plain || (is_free && self.is_foreign_move(wording));
        (is_a_move && style.admits(wording)).then_some(own)
    }

    /// Unknown words may be a move's where a label, an arrow or the main wording gives the direction.
    fn is_foreign_move(&self, own: &Wording) -> bool {
        let is_like_main =
            self.style.main().is_some_and(|main| !own.link.is_empty() && own.link == main.link);
        own.tone == Tone::Foreign
            && (is_like_main || (own.is_directed && !self.passes_over_variants()))
            && (own.labels_disk || !own.only_jumps())
    }

    /// What the line is, if the only match in it is no move.
    fn objection(&self, text: &'a str, found: &Match) -> Option<Finding> {
        let [before, after] = self.around(text, found);
        let (claim, is_first) = (found.reading.claim, self.moves == 0);
        let tone = before.tone().min(after.tone());
        let may_be_title = tone < Tone::Plain && self.may_be_a_whole_tower(found, &before);
        let is_farewell = !is_first && tone == Tone::Title && !before.is_prompt();
        let is_in_a_total = found.reading.step.is_none()
            && before.total().is_none()
            && self.leftover(text).total().is_some();
        let is_variant = !is_first && before.tone() < Tone::Plain && self.passes_over_variants();
        let is_the_aim = is_first && may_be_title && claim.pegs().map(Some) == self.settings.ends;
        let is_harmless = before.is_harmless(is_first) && after.is_harmless(false);
        if found.wording.is_echo {
            Some(Finding::Remark)
        } else if !is_harmless || (may_be_title && claim.jumps()) {
            Some(self.no_move(text, None))
        } else if claim.disk.is_some() {
            is_the_aim.then_some(Finding::Suspect(Fault::MoveOrRemark))
        } else if self.record.has_disk_field() {
            Some(Finding::Broken(Fault::NoDisk))
        } else if is_farewell || (is_in_a_total && (before.has_words() || after.has_words())) {
            Some(self.no_move(text, None))
        } else {
            (is_the_aim || is_variant).then_some(Finding::Suspect(Fault::MoveOrRemark))
        }
    }

    /// A title or a call speaks of a whole tower. But a classic solution may well begin with a jump.
    fn may_be_a_whole_tower(&self, found: &Match, before: &Leftover) -> bool {
        let is_classic = self.style.main().is_some_and(|main| main.jumps() > 0);
        let is_first_move = self.moves == 0
            && (is_classic || (found.reading.claim.disk == Some(1) && before.is_prompt()));
        !found.wording.labels_disk && !is_first_move
    }

    /// Where a program prints its moves one way, a lenient reader takes other ways for debugging output.
    fn passes_over_variants(&self) -> bool {
        self.settings.lenient && self.style.main().is_some_and(|main| main.is_tidy && main.varies())
    }

    fn move_of(&self, found: &Match) -> Vec<Finding> {
        let claim = found.reading.claim;
        if let Some(fault) = &self.style.ambiguity {
            return vec![Finding::Broken(fault.clone())];
        }
        let ignored =
            (self.record.ignores_numbers && claim.disk.is_none()).then_some(Doubt::IgnoredField);
        let doubts = [self.style.doubt.clone(), found.wording.doubt.clone(), ignored];
        doubts.into_iter().flatten().map(Finding::Unsure).chain([Finding::Move(claim)]).collect()
    }

    /// What stands beside a move. Beside an only move it is known to be harmless.
    fn aside(&self, aside: &Leftover, is_first: bool, is_alone: bool) -> Option<Finding> {
        let unsure = |doubt: fn(Quote) -> Doubt| Finding::Unsure(doubt(self.record.quote()));
        match aside.beside_a_move(!is_first) {
            Some(Finding::Count(digits)) if is_alone && !is_first => {
                (!self.settings.is_known(&digits)).then(|| unsure(Doubt::Number))
            }
            Some(total @ (Finding::Total(_) | Finding::Count(_))) => Some(total),
            _ if !aside.is_harmless(is_first) => Some(Finding::Suspect(Fault::MoveOrRemark)),
            Some(Finding::Doubtful(doubt)) => Some(unsure(doubt)),
            _ => None,
        }
    }

    /// What a record with no move in it is.
    fn no_move(&self, text: &'a str, fault: Option<Fault>) -> Finding {
        let (record, leftover) = (self.record, self.leftover(text));
        let has_hash = record.text.trim_start().starts_with('#');
        match leftover.alone(self.moves > 0, fault) {
            // `#9 moves` is a comment, though `#9 A -> B` is a move.
            Finding::Total(_) | Finding::Remark | Finding::Doubtful(_) if has_hash => {
                Finding::Blank
            }
            total @ Finding::Total(_) => total,
            _ if record.kind == RecordKind::Misfit && leftover.has_pegs() => {
                Finding::Broken(Fault::NotTheColumns)
            }
            _ if record.fields.is_some() => Finding::Broken(self.style.unlike_the_others()),
            finding => finding,
        }
    }

    fn around(&self, text: &'a str, found: &Match) -> [Leftover<'a>; 2] {
        [&text[..found.span.start], &text[found.span.end..]].map(|text| self.leftover(text))
    }

    fn leftover(&self, text: &'a str) -> Leftover<'a> {
        Leftover::new(text, self.style, self.settings)
    }
}
