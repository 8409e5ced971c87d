use std::time::Duration;

use super::MAX_PLAYERS;
use crate::engine::invalid::Checks;

/// The settings of a lobby that starts itself. The host keeps its clock.
#[derive(Clone, Copy, Debug)]
pub(crate) struct AutoStart {
    pub(crate) seats: u32,
    pub(crate) wait: Option<Duration>,
    pub(crate) fill_with_bots: bool,
}

impl AutoStart {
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
