use std::ops::Deref;
use std::time::Duration;

use crate::engine::Invalid;
use crate::engine::invalid::Checks;

/// What a roll that would pass the last cell does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Overshoot {
    /// The token does not move.
    #[default]
    Stay,
    /// The token walks back by the excess.
    Bounce,
    /// The token finishes.
    Win,
    /// The token carries on from cell 1.
    Wrap,
}

/// Where the token goes on the roll that breaks [`RulesDraft::max_streak`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum StreakPenalty {
    /// It stays where it is.
    #[default]
    VoidRoll,
    /// It returns to where it began the turn.
    VoidTurn,
    /// It returns to the start cell.
    Restart,
}

/// What happens when a player's time is up.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum TimeoutAction {
    /// The dice are thrown for them.
    #[default]
    Roll,
    /// The turn passes.
    Skip,
}

/// Rules that have not been checked. Change the default's fields, then [`check`](Self::check) it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct RulesDraft {
    /// What a roll that would pass the last cell does.
    pub overshoot: Overshoot,
    /// A jump that ends where another begins takes that one too.
    pub chain_jumps: bool,
    /// 0, which is off the board, or 1.
    pub start_cell: u32,
    /// The totals that move a token off the start cell. Empty: any.
    pub enter_on: Vec<u32>,
    /// The totals that earn another roll.
    pub extra_turn_on: Vec<u32>,
    /// Two or more dice that all show the same face earn another roll.
    pub extra_turn_on_doubles: bool,
    /// A capture earns another roll.
    pub extra_turn_on_capture: bool,
    /// How many rolls in a row may earn another by their faces, up to 16. 0: no limit.
    pub max_streak: u32,
    /// What the roll after those does.
    pub streak_penalty: StreakPenalty,
    /// A token that ends its move on an occupied cell sends the occupants back to the start.
    pub capture: bool,
    /// Play on after the first player finishes.
    pub play_until_all_finish: bool,
    /// Draw the first player instead of starting with the lowest seat.
    pub random_first_player: bool,
    /// The time allowed for each roll, from 0.01 s to 30 days.
    pub turn_timeout: Option<Duration>,
    /// What happens when that time is up.
    pub timeout_action: TimeoutAction,
    /// A player who times out this many times in a row is removed, up to 1,000. 0: never.
    pub max_missed_turns: u32,
    /// The pause before a bot rolls, up to an hour.
    pub bot_delay: Duration,
}

impl Default for RulesDraft {
    fn default() -> Self {
        Self {
            overshoot: Overshoot::Stay,
            chain_jumps: false,
            start_cell: 0,
            enter_on: Vec::new(),
            extra_turn_on: Vec::new(),
            extra_turn_on_doubles: false,
            extra_turn_on_capture: false,
            max_streak: 0,
            streak_penalty: StreakPenalty::VoidRoll,
            capture: false,
            play_until_all_finish: false,
            random_first_player: false,
            turn_timeout: None,
            timeout_action: TimeoutAction::Roll,
            max_missed_turns: 0,
            bot_delay: Duration::from_millis(500),
        }
    }
}

impl RulesDraft {
    /// Checks each field against its range.
    pub fn check(self) -> Result<Rules, Invalid> {
        const HOUR: Duration = Duration::from_secs(3600);
        let mut checks = Checks::default();
        checks.range("start_cell", self.start_cell, 0..=1);
        checks.range("max_streak", self.max_streak, 0..=16);
        checks.range("max_missed_turns", self.max_missed_turns, 0..=1000);
        for (field, totals) in self.totals() {
            check_totals(&mut checks, field, totals);
        }
        checks.span("turn_timeout", self.turn_timeout, Duration::from_millis(10)..=30 * 24 * HOUR, "0.01 s to 30 days");
        if self.bot_delay > HOUR {
            checks.fail("bot_delay", "must be from 0 to an hour");
        }
        checks.finish().map(|()| Rules(self))
    }

    /// The lists of totals, by the names of their fields.
    pub(super) fn totals(&self) -> [(&'static str, &[u32]); 2] {
        [("enter_on", &self.enter_on), ("extra_turn_on", &self.extra_turn_on)]
    }
}

fn check_totals(checks: &mut Checks, field: &str, totals: &[u32]) {
    const HIGHEST_TOTAL: u32 = 800;
    if !checks.at_most(field, totals.len(), HIGHEST_TOTAL as usize) {
        return;
    }
    for (index, total) in totals.iter().enumerate() {
        let field = format_args!("{field}[{index}]");
        if !(1..=HIGHEST_TOTAL).contains(total) {
            checks.fail(field, format_args!("no dice can total {total}"));
        } else if totals[..index].contains(total) {
            checks.fail(field, format_args!("{total} is listed twice"));
        }
    }
}

/// Valid rules. Their fields can be read, but not changed.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Rules(RulesDraft);

impl Rules {
    /// A stored game's rules. No value of theirs can harm the engine, but for a start cell off the board.
    #[cfg(feature = "server")]
    pub(super) fn from_stored(draft: RulesDraft) -> Self {
        Self(draft)
    }
}

impl Deref for Rules {
    type Target = RulesDraft;

    fn deref(&self) -> &RulesDraft {
        &self.0
    }
}
