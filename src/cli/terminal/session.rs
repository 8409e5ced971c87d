//! One game on a server: its state as its events are read, and the moves that may be sent.

use std::time::Duration;

use anyhow::ensure;
use tokio::time::Instant;
use tonic::Code;

use super::role::Role;
use crate::cli::text::printable;
use crate::client::{Client, Error, Update, Watch};
use crate::engine::snake::Direction;
use crate::proto::event::{Change, State};
use crate::proto::time::duration;
use crate::proto::{self as pb, Phase};

/// How long a server may be away before the client gives up.
const PATIENCE: Duration = Duration::from_secs(60);

pub(super) struct Session {
    client: Client,
    /// As far as its events have been read.
    pub(super) game: pb::Game,
    /// The version that its latest move made.
    awaited: i64,
    watch: Option<Watch>,
    away_since: Option<Instant>,
}

pub(super) enum Action {
    Start,
    Roll,
    Step(Direction),
    Undo,
    Pause,
    Resume,
}

impl Session {
    fn new(client: &Client, game: Option<pb::Game>) -> Self {
        let game = game.unwrap_or_default();
        Self { client: client.with_timeout(PATIENCE), game, awaited: 0, watch: None, away_since: None }
    }

    pub(super) async fn open(client: &Client, game_id: String, version: Option<i64>) -> Result<Self, Error> {
        Ok(Self::new(client, client.get_game(pb::GetGameRequest { game_id, version }).await?.game))
    }

    /// Creates the game unless it is there.
    pub(super) async fn enter(client: &Client, game_id: String, spec: pb::GameSpec) -> Result<Self, Error> {
        let request = pb::CreateGameRequest { game_id: game_id.clone(), spec: Some(spec), ..Default::default() };
        match client.create_game(request).await {
            Ok(created) => Ok(Self::new(client, created.game)),
            Err(error) if error.code() == Code::AlreadyExists => Self::open(client, game_id, None).await,
            // A token is for a game that is there.
            Err(error) if error.code() == Code::PermissionDenied && !game_id.is_empty() => {
                Self::open(client, game_id, None).await
            }
            Err(error) => Err(error),
        }
    }

    /// Seats `me`, if the game has seats and none is theirs. A snake must be theirs.
    pub(super) async fn join(&mut self, me: &str) -> anyhow::Result<()> {
        if let Some(pb::SnakeSpec { player_id: owner, .. }) = self.snake_spec() {
            ensure!(owner == me, "that snake belongs to {}; watch it, or choose another --game", printable(owner));
        }
        if self.ladders().is_some_and(|state| state.players.iter().all(|player| player.id != me)) {
            let player = Some(pb::Player { id: me.into(), ..Default::default() });
            let game_id = self.game.game_id.clone();
            self.client.join_game(pb::JoinGameRequest { game_id, player, ..Default::default() }).await?;
        }
        Ok(())
    }

    pub(super) fn ladders(&self) -> Option<&pb::LaddersState> {
        match &self.game.state {
            Some(pb::game::State::Ladders(state)) => Some(state),
            Some(pb::game::State::Snake(_)) | None => None,
        }
    }

    fn snake_spec(&self) -> Option<&pb::SnakeSpec> {
        match self.game.spec.as_ref()?.kind.as_ref()? {
            pb::game_spec::Kind::Snake(spec) => Some(spec),
            pb::game_spec::Kind::Ladders(_) => None,
        }
    }

    pub(super) fn has_turns_waiting(&self) -> bool {
        matches!(&self.game.state, Some(pb::game::State::Snake(state)) if !state.turns.is_empty())
    }

    pub(super) fn has_tick(&self) -> bool {
        self.snake_spec().is_some_and(|spec| spec.tick.is_some())
    }

    /// The snake's tick, if the server will move it on by itself.
    pub(super) fn tick(&self) -> Option<Duration> {
        let Some(pb::game::State::Snake(state)) = &self.game.state else { return None };
        state.step_deadline.and(self.snake_spec()?.tick).and_then(duration)
    }

    /// Whether the game is played by steering, and not by rolling.
    pub(super) fn is_steered(&self) -> bool {
        match self.game.state {
            Some(pb::game::State::Snake(_)) => true,
            Some(pb::game::State::Ladders(_)) | None => false,
        }
    }

    /// What Enter would do now, if anything.
    pub(super) fn due(&self, role: &Role) -> Option<Action> {
        let is_mine = |player: &pb::PlayerState| !player.bot && !matches!(role, Role::Only(me) if *me != player.id);
        match (self.game.phase(), self.ladders()) {
            _ if matches!(role, Role::Nobody) => None,
            (Phase::Lobby, Some(state)) if state.players.len() >= 2 => Some(Action::Start),
            (Phase::Playing, Some(state)) => state
                .players
                .iter()
                .any(|player| player.id == state.current_player_id && is_mine(player))
                .then_some(Action::Roll),
            _ => None,
        }
    }

    /// Sends `action`, and returns the version that it made or why it was refused.
    pub(super) fn send(&self, action: Action, role: &Role) -> impl Future<Output = Result<i64, Error>> + use<> {
        let client = self.client.clone();
        let game_id = self.game.game_id.clone();
        let player_id = if let Role::Only(me) = role { me.clone() } else { String::new() };
        let roller = self.ladders().map(|state| state.current_player_id.clone()).unwrap_or_default();
        async move {
            let event = match action {
                Action::Start => {
                    let entropy = hex::encode(rand::random::<[u8; 12]>());
                    client.start_game(pb::StartGameRequest { game_id, entropy, ..Default::default() }).await?.event
                }
                Action::Roll => {
                    client.roll(pb::RollRequest { game_id, player_id: roller, ..Default::default() }).await?.event
                }
                Action::Step(direction) => {
                    let path = direction.letter().into();
                    let request = pb::SnakeMoveRequest { game_id, path, player_id, ..Default::default() };
                    client.snake_move(request).await?.event
                }
                Action::Undo => client.undo(pb::UndoRequest { game_id, player_id, ..Default::default() }).await?.event,
                Action::Pause => client.pause_game(pb::PauseGameRequest { game_id, ..Default::default() }).await?.event,
                Action::Resume => {
                    client.resume_game(pb::ResumeGameRequest { game_id, ..Default::default() }).await?.event
                }
            };
            Ok(event.unwrap_or_default().version)
        }
    }

    pub(super) fn note_move(&mut self, version: i64) {
        self.awaited = version;
    }

    /// Returns true if `game` has reached its own latest move, so that the next can be chosen.
    pub(super) fn shows_its_moves(&self) -> bool {
        self.game.version >= self.awaited
    }

    /// Waits for an event, and brings `game` up to it. It can be cancelled without losing one.
    pub(super) async fn next(&mut self, until: pb::Until) -> anyhow::Result<Heard> {
        let watch = self.watch.get_or_insert_with(|| self.client.watch_after(&self.game).until(until));
        Ok(match watch.next().await? {
            Some(Update::Event(event)) => {
                self.follow(&event);
                Heard::Event(event)
            }
            Some(Update::Restored(game) | Update::Snapshot(game)) => {
                self.game = *game;
                self.awaited = 0;
                Heard::Restored
            }
            Some(Update::Disconnected(error)) => {
                let since = *self.away_since.get_or_insert_with(Instant::now);
                ensure!(since.elapsed() < PATIENCE, "the server has been away for a minute: {error}");
                Heard::Nothing
            }
            Some(Update::Reconnected) => {
                self.away_since = None;
                Heard::Nothing
            }
            None => Heard::End,
        })
    }

    pub(super) fn is_away(&self) -> bool {
        self.away_since.is_some()
    }

    fn follow(&mut self, event: &pb::Event) {
        let game = &mut self.game;
        (game.version, game.phase, game.end_reason) = (event.version, event.phase, event.end_reason);
        game.update_time = event.time;
        match &event.state {
            Some(State::Ladders(state)) => game.state = Some(pb::game::State::Ladders(state.clone())),
            Some(State::Snake(state)) => {
                let (body, length) = (&mut game.snake_body, state.length.unsigned_abs() as usize);
                match &event.change {
                    Some(Change::SnakeMoved(moved)) => {
                        *body = moved.heads.iter().chain(&*body).take(length).copied().collect()
                    }
                    Some(Change::Undone(undone)) => {
                        body.extend(&undone.restored_tail);
                        body.drain(..body.len().saturating_sub(length));
                    }
                    Some(
                        Change::Created(_)
                        | Change::Joined(_)
                        | Change::Left(_)
                        | Change::Started(_)
                        | Change::Paused(_)
                        | Change::Resumed(_)
                        | Change::Rolled(_)
                        | Change::TurnSkipped(_)
                        | Change::Steered(_)
                        | Change::Imported(_)
                        | Change::Erased(_)
                        | Change::Cancelled(_)
                        | Change::Deleted(_),
                    )
                    | None => {}
                }
                game.state = Some(pb::game::State::Snake(state.clone()));
            }
            None => {}
        }
    }
}

pub(super) enum Heard {
    Event(Box<pb::Event>),
    /// The server has lost the latest moves, and the game has gone back.
    Restored,
    /// The server has gone away, or has come back.
    Nothing,
    End,
}
