use std::time::Duration;

use super::MAX_PLAYERS;
use crate::engine::invalid::Checks;

/// The settings of a lobby that starts itself.
///
/// Nobody chose their opponents there, so whoever leaves before the first roll gets no rank. If too few stay, the game
/// is abandoned.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct AutoStart {
    /// It starts once this many are seated: 2 to 64.
    pub seats: u32,
    /// After this long it starts with those it has, or is abandoned: 0.01 s to 30 days.
    pub wait: Option<Duration>,
    /// Bots take the free seats when `wait` is up.
    pub fill_with_bots: bool,
}

impl AutoStart {
    /// A lobby that waits until it is full.
    pub fn at(seats: u32) -> Self {
        Self { seats, wait: None, fill_with_bots: false }
    }

    /// `players` are seated from the start.
    pub(super) fn check(self, checks: &mut Checks, players: usize) {
        if checks.range("ladders.auto_start.seats", self.seats, 2..=MAX_PLAYERS as u32)
            && players >= self.seats as usize
        {
            checks.fail("ladders.players", "name fewer than `auto_start.seats`, or leave `auto_start` out");
        }
        let waits = Duration::from_millis(10)..=Duration::from_hours(30 * 24);
        checks.span("ladders.auto_start.wait", self.wait, waits, "0.01 s to 30 days");
        if self.fill_with_bots && self.wait.is_none() {
            checks.fail("ladders.auto_start.fill_with_bots", "it needs `wait`, which says when the bots come");
        }
    }
}
