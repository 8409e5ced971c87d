use super::{Game, Resting, WaitingToRoll, sealed};
use crate::engine::draws::Label;
use crate::engine::ladders::table::Table;
use crate::engine::ladders::{Setup, View};
use crate::engine::refusal::refuse;
use crate::engine::{Event, Phase, Reason, Step, Time};

/// Players come and go, and nobody has a turn.
#[derive(Debug)]
pub struct Lobby {
    /// When its wait is up.
    pub(super) deadline: Option<Time>,
}

impl Game<Lobby> {
    /// Seats the set-up's players and waits for more.
    pub fn new(setup: Setup) -> Self {
        Self { table: Table::new(setup), state: Lobby { deadline: None } }
    }

    /// Starts the clock on the lobby's wait.
    pub(in crate::engine::ladders) fn open(self, now: Time) -> Self {
        Self { state: Lobby { deadline: self.table.setup.lobby_wait().map(|wait| now + wait) }, table: self.table }
    }

    /// Closes the lobby, and mixes `entropy` into every draw. Refused if nobody is seated.
    pub fn start(mut self, entropy: &str, now: Time) -> Step<Self, Game<WaitingToRoll>> {
        if self.table.seats.is_empty() {
            return refuse(self, Reason::NoPlayers);
        }
        self.table.record_start(entropy);
        Ok((self.begin(now), Event::Started { entropy: entropy.into() }))
    }

    /// Gives out the first turn. Someone must be seated.
    pub(in crate::engine::ladders) fn begin(self, now: Time) -> Game<WaitingToRoll> {
        let table = self.table;
        let first = match table.rules().random_first_player {
            true => table.draws.stream(Label::FirstPlayer).below(table.seats.len() as u32) as usize,
            false => 0,
        };
        Game { state: WaitingToRoll::new(&table, table.turn_of(first), now), table }
    }
}

impl Resting for Lobby {}

impl sealed::Viewed for Lobby {
    fn view(game: &Game<Self>) -> View<'_> {
        View { start_deadline: game.state.deadline, ..View::new(&game.table, Phase::Lobby) }
    }
}
