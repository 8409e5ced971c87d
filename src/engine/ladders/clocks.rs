//! Which of a game's clocks run, and what happens when one runs out.

use super::table::Table;
use super::{AnyGame, Due, Game, Lobby, MAX_PLAYERS, Player, View};
use crate::engine::deadline::{Clock, Deadlines};
use crate::engine::untyped::{Applied, untyped, untyped_step};
use crate::engine::{Phase, Reason, Time};

impl View<'_> {
    pub(crate) fn deadlines(self) -> Deadlines {
        let is_full = self.setup().auto_start.is_some() && self.tokens().len() >= self.setup().seats();
        let at_once = Clock::AtOnce.at(Some(Time::from_nanos(i64::MIN)));
        let of_state = match self.phase {
            Phase::Lobby if is_full => at_once,
            Phase::Lobby => Clock::Wait.at(self.start_deadline),
            Phase::Playing | Phase::Paused if self.table.is_deserted() => at_once,
            Phase::Playing if self.current_player().is_some_and(Player::is_bot) => Clock::Bot.at(self.deadline),
            Phase::Playing => Clock::Turn.at(self.deadline),
            Phase::Paused | Phase::Finished => None,
        };
        let can_act = self.has_idle_clock() && (!self.must_have_result() || self.staller().is_some());
        Deadlines { of_state, idle: Clock::Idle.at(self.idle_deadline().filter(|_| can_act)) }
    }

    /// Returns true if idleness cannot abandon the game, since a player who is behind would gain by that.
    fn must_have_result(self) -> bool {
        self.phase == Phase::Playing && self.setup().options.ranked && self.table.counts.first_roll.is_some()
    }

    fn has_idle_clock(self) -> bool {
        match self.phase {
            Phase::Lobby => self.setup().lobby_wait().is_none(),
            Phase::Playing => !self.must_have_result() || self.table.has_person_in_play(),
            Phase::Paused => true,
            Phase::Finished => false,
        }
    }

    /// The seat of the person whom the game has waited for longest. It is nobody who is still in time.
    fn staller(self) -> Option<usize> {
        let Table { seats, counts, .. } = self.table;
        if self.table.rules().turn_timeout.is_none() {
            return self.turn.map(|turn| turn.seat).filter(|seat| !seats[*seat].player.is_bot());
        }
        let late = (0..seats.len())
            .filter(|&seat| seats[seat].in_play() && seats[seat].kept_waiting_from > counts.latest_call);
        late.min_by_key(|&seat| seats[seat].kept_waiting_from)
    }

    /// Returns true if it is this player's turn, and its timeout will remove them.
    #[cfg(feature = "server")]
    pub(crate) fn is_on_last_turn(self, player: &str) -> bool {
        let seat = self.turn.filter(|_| self.deadline.is_some()).map(|turn| &self.table.seats[turn.seat]);
        seat.is_some_and(|seat| {
            seat.player.id() == player && seat.missed_turns + 1 == self.table.rules().max_missed_turns
        })
    }
}

impl AnyGame {
    /// Does what is due when that clock runs out, whatever the time.
    pub(in crate::engine) fn meet(self, clock: Clock, now: Time) -> Applied<Self> {
        let view = self.view();
        let staller = view.must_have_result().then(|| view.staller());
        let (game, result) = match (self, clock, staller) {
            (Self::Lobby(game), Clock::AtOnce | Clock::Wait, _) => end_wait(game, now),
            (Self::Waiting(game), Clock::Bot | Clock::Turn, _) => {
                untyped_step(game.end_turn(now).map(|due| match due {
                    Due::Roll(game) => game.throw().advance(now),
                    Due::Passed(next, event) => (next, event),
                }))
            }
            (Self::Waiting(game), Clock::Idle, Some(Some(seat))) => untyped(game.remove(seat, now)),
            (game, Clock::AtOnce, _) | (game, Clock::Idle, None) => game.abandon(),
            (game, _, _) => (game, Err(Reason::NotDue)),
        };
        if result.is_err() {
            return (game, result);
        }
        // With no turn timer, a person has all of `idle_timeout` from the moment that their turn comes.
        let times_turns = game.view().must_have_result() && game.view().table.rules().turn_timeout.is_none();
        (game.wind_idle_clock(clock == Clock::Idle || times_turns, now), result)
    }

    /// Starts the idle clock again after a call, or if asked to, and stops it where it does not run.
    pub(super) fn wind_idle_clock(mut self, restart: bool, now: Time) -> Self {
        let runs = self.view().has_idle_clock();
        let table = self.table_mut();
        let running = table.idle_deadline.filter(|_| !restart && table.counts.latest_call < table.counts.version);
        let timeout = table.setup.options.idle_timeout.filter(|_| runs);
        table.idle_deadline = timeout.map(|timeout| running.unwrap_or(now + timeout));
        self
    }
}

/// Seats one bot, starts the game or abandons it.
fn end_wait(game: Game<Lobby>, now: Time) -> Applied<AnyGame> {
    let view = game.view();
    let has_person = view.table.has_person_in_play();
    let is_full = view.tokens().len() >= view.setup().seats();
    let takes_bot =
        has_person && !is_full && view.setup().auto_start.is_some_and(|auto_start| auto_start.fill_with_bots);
    let is_free = |id: &String| view.table.find(id).is_err();
    match (1..=MAX_PLAYERS).map(|number| format!("bot-{number}")).find(is_free) {
        Some(id) if takes_bot => untyped_step(game.join(Player::known(&id).into_bot())),
        _ if is_full || (has_person && view.tokens().len() >= 2) => untyped_step(game.start("", now)),
        _ => AnyGame::from(game).abandon(),
    }
}
