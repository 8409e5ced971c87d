//! Snake in real time. It makes exactly one step a tick, whatever keys are passed on to it.

use std::time::Duration;

use super::{Cancellable, Game, Next, Playing, Resting, Running, Undoable, advance, sealed};
use crate::engine::refusal::refuse;
use crate::engine::snake::{Direction, Path, Turns};
use crate::engine::{Event, Phase, Reason, Step, Time};

/// The snake is on the clock. A caller can steer it, and cannot step it.
#[derive(Debug)]
pub struct Ticking {
    pub(super) heading: Direction,
    pub(super) tick: Duration,
    pub(super) deadline: Time,
}

impl Game<Playing> {
    /// Puts the snake on the clock, going the way that it last went. The game comes back as it was if it has made no
    /// step yet, or if its set-up has no `tick`.
    pub fn run(self, now: Time) -> Result<Game<Ticking>, Self> {
        match self.table.body.heading().zip(self.table.setup.tick) {
            Some((heading, tick)) => {
                Ok(Game { table: self.table, state: Ticking { heading, tick, deadline: now + tick } })
            }
            None => Err(self),
        }
    }
}

impl Game<Ticking> {
    /// When [`time_out`](Self::time_out) will be due.
    pub fn deadline(&self) -> Time {
        self.state.deadline
    }

    /// Adds each step of `path` that is a turn, while there is room. Refused if none is added.
    pub fn steer(mut self, path: &Path) -> Step<Self, Self> {
        let mut waiting = self.table.turns;
        let mut added = Turns::default();
        for &step in path.steps() {
            if step.is_turn_from(waiting.iter().last().unwrap_or(self.state.heading)) && waiting.push(step) {
                added.push(step);
            }
        }
        if added == Turns::default() {
            return refuse(self, Reason::NotATurn);
        }
        self.table.record_move(false);
        self.table.turns = waiting;
        Ok((self, Event::Steered(added)))
    }

    /// Takes the first turn, or goes straight on. Refused until the deadline has come.
    pub fn time_out(self, now: Time) -> Step<Self, Next<Ticking>> {
        if now < self.state.deadline { refuse(self, Reason::NotDue) } else { Ok(self.tick(now)) }
    }

    /// The same, even before the deadline.
    pub(in crate::engine::snake) fn tick(mut self, now: Time) -> (Next<Ticking>, Event) {
        let Ticking { heading, tick, deadline } = self.state;
        let heading = self.table.turns.pop().unwrap_or(heading);
        // Ticks do not drift, but those that a stall has missed are not made up in a burst.
        let deadline = if now.since(deadline) < tick { deadline + tick } else { now + tick };
        advance(self.table, &heading.into(), true, Ticking { heading, tick, deadline })
    }
}

impl Resting for Ticking {}
impl Running for Ticking {}
impl Undoable for Ticking {}
impl Cancellable for Ticking {}

impl sealed::Phased for Ticking {
    const PHASE: Phase = Phase::Playing;

    fn deadline(&self) -> Option<Time> {
        Some(self.deadline)
    }
}
