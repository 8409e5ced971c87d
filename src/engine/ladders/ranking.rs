//! When a game is over, and who ranks where. Nobody gains by stalling or leaving.

use std::cmp::Reverse;

use super::table::{Seat, Standing, Table};
use crate::engine::EndReason;

impl Table {
    /// Why the game has a result now, if it has.
    pub(super) fn ending(&self) -> Option<EndReason> {
        self.cannot_go_on().filter(|_| !self.is_free_to_leave())
    }

    /// Returns true if the game is to be abandoned, since too few have stayed for its first roll.
    pub(super) fn is_deserted(&self) -> bool {
        self.is_free_to_leave()
            && (self.cannot_go_on().is_some() || (self.seats.iter().any(Seat::has_left) && !self.has_person_in_play()))
    }

    pub(super) fn has_person_in_play(&self) -> bool {
        self.seats.iter().any(|seat| seat.in_play() && !seat.player.is_bot())
    }

    fn is_free_to_leave(&self) -> bool {
        self.setup.auto_start.is_some() && self.counts.first_roll.is_none()
    }

    pub(super) fn cannot_go_on(&self) -> Option<EndReason> {
        let count = |test: fn(&Seat) -> bool| self.seats.iter().filter(|seat| test(seat)).count();
        let race_is_run = !self.rules().play_until_all_finish || count(Seat::in_play) == 0;
        let just_left = Standing::Left { version: Reverse(self.counts.version) };
        let has_lost_player = |seat: &Seat| seat.standing == just_left || (seat.has_left() && self.is_free_to_leave());
        if count(Seat::has_finished) > 0 && race_is_run {
            Some(EndReason::ReachedLastCell)
        } else if self.seats.iter().any(has_lost_player) && count(|seat| !seat.has_left()) < 2 {
            Some(EndReason::PlayersLeft)
        } else {
            (self.counts.moves >= self.setup.options.max_moves).then_some(EndReason::MoveLimit)
        }
    }

    /// Each seat's final rank, or 0 for one who was free to leave and did.
    pub(super) fn ranks(&self, reason: EndReason) -> Vec<u32> {
        // Whoever lets turns pass can wait in front of a snake, so behind the winner skips count before cells.
        let skips = |seat: &Seat| if reason == EndReason::ReachedLastCell { seat.skips } else { 0 };
        let has_withdrawn = |seat: &Seat| match (seat.standing, self.setup.auto_start) {
            (Standing::Left { version }, Some(_)) => Some(version.0) < self.counts.first_roll,
            _ => false,
        };
        let ranks = self.ranks_by(skips).into_iter().zip(&self.seats);
        ranks.map(|(rank, seat)| if has_withdrawn(seat) { 0 } else { rank }).collect()
    }

    /// By standing, then by the lowest `penalty`, then by cell.
    pub(super) fn ranks_by(&self, penalty: impl Fn(&Seat) -> u32) -> Vec<u32> {
        let key = |seat: &Seat| (seat.standing, penalty(seat), Reverse(seat.cell), seat.number);
        let rank = |seat| self.seats.iter().filter(|other| key(other) <= key(seat)).count() as u32;
        self.seats.iter().map(rank).collect()
    }
}
