//! One game on a server: it follows the events across breaks, and sends moves with safe retries.

use std::time::Duration;

use anyhow::ensure;
use async_stream::try_stream;
use futures_util::StreamExt;
use futures_util::stream::BoxStream;
use tokio::time::{Instant, sleep};
use tonic::{Code, Status};

use super::role::Role;
use crate::cli::client::{Games, refusal, request_id};
use crate::cli::text::printable;
use crate::engine::snake::Direction;
use crate::proto::event::{Change, State};
use crate::proto::time::duration;
use crate::proto::watch_game_response::Update;
use crate::proto::{self as pb, Phase};

/// How long a server may be away before the client gives up.
const PATIENCE: Duration = Duration::from_secs(60);
const RETRY_EVERY: Duration = Duration::from_millis(300);

/// Each event, and `None` whenever the server only shows that it is there.
type News = BoxStream<'static, Result<Option<pb::Event>, Status>>;

pub(super) struct Session {
    games: Games,
    /// As far as its events have been read.
    pub(super) game: pb::Game,
    news: Option<News>,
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

/// The server's own refusals have details. Any other failure is the connection's.
fn is_passing(status: &Status) -> bool {
    status.code() == Code::Unavailable || (status.details().is_empty() && status.code() != Code::Unimplemented)
}

impl Session {
    fn new(games: Games, game: Option<pb::Game>) -> Self {
        Self { games, game: game.unwrap_or_default(), news: None, away_since: None }
    }

    pub(super) async fn open(mut games: Games, game_id: String, version: Option<i64>) -> anyhow::Result<Self> {
        let game = games.get_game(pb::GetGameRequest { game_id, version }).await.map_err(refusal)?.into_inner().game;
        Ok(Self::new(games, game))
    }

    /// Creates the game unless it is there.
    pub(super) async fn enter(mut games: Games, game_id: String, spec: pb::GameSpec) -> anyhow::Result<Self> {
        let request = pb::CreateGameRequest { game_id: game_id.clone(), spec: Some(spec), request_id: request_id() };
        match games.create_game(request).await {
            Ok(created) => Ok(Self::new(games, created.into_inner().game)),
            Err(status) if status.code() == Code::AlreadyExists => Self::open(games, game_id, None).await,
            // A token is for a game that is there.
            Err(status) if status.code() == Code::PermissionDenied && !game_id.is_empty() => {
                Self::open(games, game_id, None).await
            }
            Err(status) => Err(refusal(status)),
        }
    }

    /// Seats `me`, if the game has seats and none is theirs. A snake must be theirs.
    pub(super) async fn join(&mut self, me: &str) -> anyhow::Result<()> {
        if let Some(pb::SnakeSpec { player_id: owner, .. }) = self.snake_spec() {
            ensure!(owner == me, "that snake belongs to {}; watch it, or choose another --game", printable(owner));
        }
        if self.ladders().is_some_and(|state| state.players.iter().all(|player| player.id != me)) {
            let (game_id, player) =
                (self.game.game_id.clone(), Some(pb::Player { id: me.into(), ..Default::default() }));
            self.games
                .join_game(pb::JoinGameRequest { game_id, player, ..Default::default() })
                .await
                .map_err(refusal)?;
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
    pub(super) fn send(&self, action: Action, role: &Role) -> impl Future<Output = Result<i64, Status>> + use<> {
        let (mut games, game_id, request_id) = (self.games.clone(), self.game.game_id.clone(), request_id());
        let me = if let Role::Only(me) = role { me.clone() } else { String::new() };
        let roller = self.ladders().map(|state| state.current_player_id.clone()).unwrap_or_default();
        let give_up = Instant::now() + PATIENCE;
        async move {
            loop {
                let (game_id, request_id, expected_version) = (game_id.clone(), request_id.clone(), None);
                let event = match action {
                    Action::Start => {
                        let request =
                            pb::StartGameRequest { game_id, entropy: request_id.clone(), request_id, expected_version };
                        games.start_game(request).await.map(|reply| reply.into_inner().event)
                    }
                    Action::Roll => {
                        let request =
                            pb::RollRequest { game_id, request_id, expected_version, player_id: roller.clone() };
                        games.roll(request).await.map(|reply| reply.into_inner().event)
                    }
                    Action::Step(direction) => {
                        let request = pb::SnakeMoveRequest {
                            game_id,
                            request_id,
                            expected_version,
                            path: direction.letter().into(),
                            player_id: me.clone(),
                        };
                        games.snake_move(request).await.map(|reply| reply.into_inner().event)
                    }
                    Action::Undo => {
                        let request = pb::UndoRequest { game_id, request_id, expected_version, player_id: me.clone() };
                        games.undo(request).await.map(|reply| reply.into_inner().event)
                    }
                    Action::Pause => {
                        let request = pb::PauseGameRequest { game_id, request_id, expected_version };
                        games.pause_game(request).await.map(|reply| reply.into_inner().event)
                    }
                    Action::Resume => {
                        let request = pb::ResumeGameRequest { game_id, request_id, expected_version };
                        games.resume_game(request).await.map(|reply| reply.into_inner().event)
                    }
                };
                match event {
                    Err(status) if is_passing(&status) && Instant::now() < give_up => sleep(RETRY_EVERY).await,
                    answer => return answer.map(|event| event.unwrap_or_default().version),
                }
            }
        }
    }

    /// Waits for an event, and brings `game` up to it. It can be cancelled without losing one.
    pub(super) async fn next(&mut self, until: pb::Until) -> anyhow::Result<Heard> {
        let news = self.news.take().unwrap_or_else(|| self.watch(until));
        match self.news.insert(news).next().await {
            Some(Ok(Some(event))) => {
                self.follow(&event);
                Ok(Heard::Event(Box::new(event)))
            }
            Some(Ok(None)) => {
                self.away_since = None;
                Ok(Heard::Nothing)
            }
            Some(Err(status)) if is_passing(&status) => {
                let since = *self.away_since.get_or_insert_with(Instant::now);
                ensure!(since.elapsed() < PATIENCE, "the server has been away for a minute: {}", status.message());
                self.news = None;
                Ok(Heard::Nothing)
            }
            Some(Err(status)) => Err(refusal(status)),
            None => Ok(Heard::End),
        }
    }

    pub(super) fn is_away(&self) -> bool {
        self.away_since.is_some()
    }

    /// The call is part of the stream, so that a wait for it that is cancelled does not begin it again.
    fn watch(&self, until: pb::Until) -> News {
        let (game_id, game_uid) = (self.game.game_id.clone(), self.game.game_uid.clone());
        let request = pb::WatchGameRequest {
            game_id,
            game_uid,
            after_version: Some(self.game.version),
            after_time: self.game.update_time,
            until: until.into(),
        };
        let (mut games, is_away) = (self.games.clone(), self.is_away());
        Box::pin(try_stream! {
            if is_away {
                sleep(RETRY_EVERY).await;
            }
            let mut responses = games.watch_game(request).await?.into_inner();
            yield None;
            while let Some(response) = responses.message().await? {
                yield if let Some(Update::Event(event)) = response.update { Some(event) } else { None };
            }
        })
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
    /// The server has gone away, has come back, or has only said that it is there.
    Nothing,
    End,
}
