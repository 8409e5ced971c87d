use super::{Game, Next, Paused, Resting, Rolling, sealed};
use crate::engine::ladders::table::{Table, Turn};
use crate::engine::ladders::{Player, Roller, TimeoutAction, View};
use crate::engine::refusal::refuse;
use crate::engine::{Event, Phase, Reason, Refused, Time};

/// It is someone's turn. Only this state has a turn's deadline, so none can fire in another.
#[derive(Debug)]
pub struct WaitingToRoll {
    pub(super) turn: Turn,
    pub(super) deadline: Option<Time>,
}

/// What a deadline leads to.
#[derive(Debug)]
#[must_use = "a transition consumes the game, so this is the only one left"]
pub enum Due {
    /// The dice are thrown for a bot, or for a player who was too slow.
    Roll(Game<Rolling>),
    /// The player was skipped or removed.
    Passed(Next<WaitingToRoll>, Event),
}

impl WaitingToRoll {
    /// Starts the clock on `turn`.
    pub(super) fn new(table: &Table, turn: Turn, now: Time) -> Self {
        Self { turn, deadline: table.deadline(turn, now) }
    }
}

impl Game<WaitingToRoll> {
    /// The player who rolls next.
    pub fn current_player(&self) -> &Player {
        self.table.player(self.state.turn)
    }

    /// When [`time_out`](Self::time_out) will be due. `None` for a person in a game without a `turn_timeout`.
    pub fn deadline(&self) -> Option<Time> {
        self.state.deadline
    }

    /// Picks up the dice for `who`, or for whoever is next. Refused if it is another player's turn.
    pub fn roll(self, who: Option<&str>) -> Result<Game<Rolling>, Refused<Self>> {
        if self.is_stranded() {
            return refuse(self, Reason::Cancelled);
        }
        let current = self.state.turn.seat;
        match who.map_or(Ok(current), |id| self.table.find_in_play(id)) {
            Ok(seat) if seat == current => Ok(self.pick_up(Roller::Caller)),
            Ok(_) => {
                let why = Reason::NotYourTurn(self.current_player().id.clone());
                refuse(self, why)
            }
            Err(why) => refuse(self, why),
        }
    }

    /// Acts for a bot, or for a player whose time is up. Refused until the deadline has come.
    pub fn time_out(self, now: Time) -> Result<Due, Refused<Self>> {
        if self.state.deadline.is_some_and(|deadline| now < deadline) {
            return refuse(self, Reason::NotDue);
        }
        self.end_turn(now)
    }

    /// The same, even before the deadline.
    pub(in crate::engine::ladders) fn end_turn(self, now: Time) -> Result<Due, Refused<Self>> {
        if self.state.deadline.is_none() || self.is_stranded() {
            return refuse(self, Reason::NotDue);
        }
        let (seat, rules) = (&self.table.seats[self.state.turn.seat], self.table.rules());
        Ok(if seat.player.is_bot() {
            Due::Roll(self.pick_up(Roller::Bot))
        } else if seat.missed_turns + 1 == rules.max_missed_turns {
            let seat = self.state.turn.seat;
            let (next, event) = self.remove(seat, now);
            Due::Passed(next, event)
        } else if rules.timeout_action == TimeoutAction::Skip {
            self.skip_turn(now)
        } else {
            Due::Roll(self.pick_up(Roller::Timeout))
        })
    }

    /// Stops moves and the clock.
    pub fn pause(self) -> (Game<Paused>, Event) {
        let Self { mut table, state } = self;
        table.record_event();
        (Game { table, state: Paused { turn: state.turn } }, Event::Paused)
    }

    /// Hands the dice to the next seat in play.
    fn pass_turn(self, now: Time) -> Next<WaitingToRoll> {
        let state = WaitingToRoll::new(&self.table, self.table.turn_after(self.state.turn.seat), now);
        Next::new(self.table, state)
    }

    fn pick_up(self, roller: Roller) -> Game<Rolling> {
        Game { table: self.table, state: Rolling { turn: self.state.turn, roller } }
    }

    fn skip_turn(mut self, now: Time) -> Due {
        let player = self.current_player().id.clone();
        self.table.record_skip(self.state.turn);
        Due::Passed(self.pass_turn(now), Event::TurnSkipped { player })
    }

    /// Removes a player who has taken too long.
    pub(in crate::engine::ladders) fn remove(mut self, seat: usize, now: Time) -> (Next<WaitingToRoll>, Event) {
        let player = self.table.seats[seat].player.id.clone();
        self.table.record_leave(seat, true);
        (self.go_on_without(seat, now), Event::Left { player, timed_out: true })
    }

    pub(super) fn go_on_without(self, seat: usize, now: Time) -> Next<WaitingToRoll> {
        if seat == self.state.turn.seat { self.pass_turn(now) } else { Next::new(self.table, self.state) }
    }

    /// Returns true if the game is only waiting to be abandoned.
    fn is_stranded(&self) -> bool {
        self.table.is_deserted() && self.table.cannot_go_on().is_some()
    }
}

impl Resting for WaitingToRoll {}

impl sealed::Viewed for WaitingToRoll {
    fn view(game: &Game<Self>) -> View<'_> {
        let Self { turn, deadline } = game.state;
        View { turn: Some(turn), deadline, ..View::new(&game.table, Phase::Playing) }
    }
}
