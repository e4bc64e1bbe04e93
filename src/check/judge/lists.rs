//! Where one list ends and the next begins.
//!
//! A finished list ends at a gap, or when the first move comes again. Any other list may end wherever
//! the first move comes again, but only the moves after that can show whether it does. So a *restart*
//! begins there, and is dropped when it leaves the solution. It takes over if the current list
//! breaks a rule, or if it began after a gap and reaches the goal.

use super::list::List;
use super::replay::Replay;
use super::totals::Numbers;
use crate::check::form::Claim;
use crate::check::text::Quote;
use crate::core::{Move, Puzzle};

/// How many first moves are kept, to show a usual mistake. Further into a list, a restart begins only
/// after a gap or at an illegal move. That lets the fast path skip the rest.
pub const FIRST_MOVES: u64 = 1000;

pub struct Lists {
    /// The first of each kind, in the order of the text.
    pub closed: Vec<List>,
    pub current: List,
    /// The first moves of the text, in whatever list.
    pub claims: Vec<Claim>,
    /// How many moves the text has.
    pub length: u64,
    /// How many closed lists have the right moves.
    pub solutions: u64,
    /// The moves that led away from the goal, or belong to a list that cannot pass.
    pub wrong_moves: u64,
    /// If the first list was finished and another began, the first with that next move as well.
    pub run_on: Option<Replay>,
    pub restarts: Vec<Restart>,
    empty: List,
    /// Whether a gap is unusual between the moves of this text.
    has_runs: bool,
}

pub struct Restart {
    list: List,
    follows_a_gap: bool,
    /// The current list as it stood at that gap.
    earlier: Option<Box<List>>,
}

impl Lists {
    pub fn new(puzzle: &Puzzle, has_runs: bool) -> Self {
        Self {
            closed: Vec::new(),
            current: List::new(puzzle),
            claims: Vec::new(),
            length: 0,
            solutions: 0,
            wrong_moves: 0,
            run_on: None,
            restarts: Vec::new(),
            empty: List::new(puzzle),
            has_runs,
        }
    }

    /// The best move of the current list, or else the first move of another.
    pub fn due(&self) -> Option<Move> {
        self.current.replay.due().or_else(|| self.empty.replay.due())
    }

    /// Makes the move that follows `remark`, unless it is illegal in every list that it may belong to.
    pub fn play(
        &mut self,
        claim: Claim,
        line: u64,
        follows_a_gap: bool,
        remark: Option<Quote>,
    ) -> Option<Move> {
        if self.length < FIRST_MOVES {
            self.claims.push(claim);
        }
        self.length += 1;
        self.look_for_a_beginning(claim, line, follows_a_gap);
        let list = &mut self.current;
        if list.replay.length == 0 {
            list.line = line;
        } else if !list.is_lost() {
            list.interruption = remark;
        }
        list.below = Numbers::default();
        let mut made = list.replay.make(line, claim);
        self.wrong_moves += u64::from(list.is_lost() || list.replay.is_astray());
        self.restarts.retain_mut(|Restart { list, .. }| {
            made = made.or(list.replay.make(line, claim));
            list.replay.departure.is_none()
        });
        self.let_a_restart_take_over();
        made
    }

    fn look_for_a_beginning(&mut self, claim: Claim, line: u64, follows_a_gap: bool) {
        let replay = &self.current.replay;
        if replay.length == 0 {
            return;
        }
        let is_the_first_move = self.empty.replay.due().is_some_and(|first| claim.describes(first));
        let is_set_apart = follows_a_gap && self.has_runs;
        let is_illegal = || replay.illegal.is_some() || !replay.allows(claim);
        if replay.is_optimal() && (is_the_first_move || follows_a_gap) {
            if self.closed.is_empty() {
                self.run_on.insert(replay.clone()).make(line, claim);
            }
            self.restarts.clear();
            self.begin(self.empty.clone());
        } else if is_the_first_move && (replay.length < FIRST_MOVES || is_set_apart || is_illegal())
        {
            let earlier =
                (is_set_apart && self.closed.is_empty()).then(|| self.current.clone().into());
            let list = List { line, ..self.empty.clone() };
            self.restarts.push(Restart { list, follows_a_gap, earlier });
        }
    }

    fn let_a_restart_take_over(&mut self) {
        let is_illegal = self.current.replay.illegal.is_some();
        let wins = |it: &Restart| is_illegal || (it.follows_a_gap && it.list.replay.is_optimal());
        let Some(winner) = self.restarts.iter().position(wins) else { return };
        let Restart { list, earlier, .. } = self.restarts.remove(winner);
        self.restarts.drain(..winner);
        if let Some(earlier) = earlier {
            self.current = *earlier;
        }
        self.begin(list);
    }

    fn begin(&mut self, next: List) {
        let mut list = std::mem::replace(&mut self.current, next);
        // `Moves:` is the next list's title, and not a total that lacks its number.
        list.below.forget_a_missing_number();
        if list.replay.is_optimal() {
            self.solutions += 1;
        } else if !self.closed.is_empty() {
            self.wrong_moves += list.replay.moves;
        }
        if !self.closed.iter().any(|closed| closed.is_like(&list)) {
            self.closed.push(list);
        }
    }

    /// If no list is right, the verdict is about this one.
    pub fn first(&self) -> &List {
        self.closed.first().unwrap_or(&self.current)
    }

    /// Whether the moves since a gap may yet turn out to belong to the next list.
    pub fn may_have_ended_at_a_gap(&self) -> bool {
        self.restarts.iter().any(|restart| restart.earlier.is_some())
    }

    /// A list that has no wrong move yet, and is too long to be so by chance.
    pub fn long_right_start(&self) -> Option<&List> {
        let mut open = self.restarts.iter().map(|restart| &restart.list).chain([&self.current]);
        open.find(|list| list.replay.departure.is_none() && list.replay.moves > FIRST_MOVES)
    }

    /// The closed lists, and then the last one.
    pub fn all(&self) -> impl Iterator<Item = &List> {
        self.closed.iter().chain([&self.current])
    }

    /// What to call the moves that [`Self::claims`] has.
    pub fn kept_moves(&self) -> String {
        if self.length > FIRST_MOVES {
            format!("the first {FIRST_MOVES} moves")
        } else {
            "all the moves".into()
        }
    }

    pub fn has_an_illegal_move(&self) -> bool {
        self.all().any(|list| list.replay.illegal.is_some())
    }

    pub fn skip(&mut self, moves: u64) {
        self.current.replay.skip(moves);
        self.length += moves;
    }
}
