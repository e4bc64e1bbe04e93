//! The towers as a list's moves leave them.

use crate::check::matching::Claim;
use crate::core::{Hop, IllegalMove, Method, Move, Puzzle, Towers};

/// Enough first moves to show a usual mistake.
const MOST_CLAIMS: usize = 1000;

#[derive(Debug)]
pub struct Replay {
    pub puzzle: Puzzle,
    pub towers: Towers,
    /// The legal moves made.
    pub moves: u64,
    /// The first moves of the list, legal or not.
    pub claims: Vec<Claim>,
    /// The first illegal move, and its line.
    pub illegal: Option<(u64, IllegalMove)>,
    /// The line of the first move off the shortest way, and how many moves came before it.
    pub departure: Option<(u64, u64)>,
    optimum: u64,
    /// Before the first move, the hop that would have come before it.
    last: Hop,
}

impl Replay {
    pub fn new(puzzle: &Puzzle) -> Self {
        let first = puzzle.moves(Method::Stack).next();
        let begins_on_the_left = first.is_some_and(|first| is_on_the_left(first.hop));
        Self {
            puzzle: puzzle.clone(),
            towers: Towers::new(&puzzle.start()),
            moves: 0,
            claims: Vec::new(),
            illegal: None,
            departure: None,
            optimum: puzzle.total().try_into().unwrap_or(u64::MAX),
            last: if begins_on_the_left { Hop::CB } else { Hop::AB },
        }
    }

    pub fn has_begun(&self) -> bool {
        !self.claims.is_empty()
    }

    /// The legal moves, and the first of those that were read after an illegal one.
    pub fn moves_read(&self) -> u64 {
        self.moves.max(self.claims.len() as u64)
    }

    pub fn is_at_goal(&self) -> bool {
        self.moves >= self.optimum
            && self.illegal.is_none()
            && self.towers.position() == self.puzzle.goal()
    }

    /// Whether it has made just as many moves as the shortest way has.
    #[inline]
    pub fn has_made_enough(&self) -> bool {
        self.moves == self.optimum
    }

    /// Whether no further move could add to what is known.
    pub fn is_over(&self) -> bool {
        self.illegal.is_some() && self.has_all_claims()
    }

    /// Until then a move must not take the fast path, which keeps no claims.
    pub fn has_all_claims(&self) -> bool {
        self.claims.len() == MOST_CLAIMS
    }

    pub fn allows(&self, Claim { disk, from, to }: Claim) -> bool {
        self.illegal.is_none()
            && Hop::between(from, to).is_some_and(|hop| self.towers.check(disk, hop).is_ok())
    }

    /// The legal move that does not undo the last one. It is between the other two neighbours.
    #[inline]
    pub fn onwards(&self) -> Option<Move> {
        if is_on_the_left(self.last) {
            self.towers.move_between(Hop::BC)
        } else {
            self.towers.move_between(Hop::AB)
        }
    }

    pub fn back(&self) -> Option<Move> {
        self.towers.check(None, self.last.reversed()).ok()
    }

    /// Makes the move, unless it or an earlier one is illegal.
    pub fn make(&mut self, line: u64, claim: Claim) -> Option<Move> {
        if !self.has_all_claims() {
            self.claims.push(claim);
        }
        if self.illegal.is_some() {
            return None;
        }
        let made = self.towers.make(claim.disk, claim.from, claim.to);
        match made {
            Ok(made) => self.count(line, made.hop),
            Err(tried) => {
                self.departure.get_or_insert((line, self.moves));
                self.illegal = Some((line, tried));
            }
        }
        made.ok()
    }

    #[inline]
    pub fn apply(&mut self, line: u64, legal: Move) {
        self.towers.apply(legal);
        self.count(line, legal.hop);
    }

    #[inline]
    fn count(&mut self, line: u64, hop: Hop) {
        if is_on_the_left(hop) == is_on_the_left(self.last) || self.has_made_enough() {
            self.departure.get_or_insert((line, self.moves));
        }
        (self.moves, self.last) = (self.moves + 1, hop);
    }
}

#[inline]
fn is_on_the_left(hop: Hop) -> bool {
    matches!(hop, Hop::AB | Hop::BA)
}
