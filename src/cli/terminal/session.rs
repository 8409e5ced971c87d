//! One game on a server: it follows the events across breaks, and sends moves with safe retries.

use std::time::Duration;

use anyhow::ensure;
use tokio::time::{Instant, sleep_until};
use tonic::{Code, Status, Streaming};

use super::Role;
use crate::cli::client::{Games, refusal, request_id};
use crate::proto::event::{Change, State};
use crate::proto::watch_game_response::Update;
use crate::proto::{self as pb, Phase};

/// How long a server may be away before the client gives up.
const PATIENCE: Duration = Duration::from_secs(60);
const RETRY_EVERY: Duration = Duration::from_millis(300);

pub(super) struct Session {
    games: Games,
    /// As far as its events have been read.
    pub(super) game: pb::Game,
    events: Option<Streaming<pb::WatchGameResponse>>,
    /// When the server went away, and when to try it next.
    away: Option<(Instant, Instant)>,
}

pub(super) enum Action {
    Start,
    Roll,
    Step(&'static str),
    Undo,
    Resume,
}

/// The server's own refusals have details. Any other failure is the connection's.
fn is_passing(status: &Status) -> bool {
    status.code() == Code::Unavailable || (status.details().is_empty() && status.code() != Code::Unimplemented)
}

impl Session {
    pub(super) async fn open(mut games: Games, game_id: String, version: Option<i64>) -> anyhow::Result<Self> {
        let game = games.get_game(pb::GetGameRequest { game_id, version }).await.map_err(refusal)?.into_inner().game;
        Ok(Self { games, game: game.unwrap_or_default(), events: None, away: None })
    }

    /// Creates the game unless it is there, and seats `me` unless they are seated.
    pub(super) async fn enter(
        mut games: Games,
        game_id: String,
        spec: pb::GameSpec,
        me: Option<&str>,
    ) -> anyhow::Result<Self> {
        let request = pb::CreateGameRequest { game_id: game_id.clone(), spec: Some(spec), request_id: request_id() };
        let mut session = match games.create_game(request).await {
            Ok(created) => {
                Self { games, game: created.into_inner().game.unwrap_or_default(), events: None, away: None }
            }
            Err(status) if status.code() == Code::AlreadyExists => Self::open(games, game_id.clone(), None).await?,
            Err(status) => return Err(refusal(status)),
        };
        let is_stranger =
            |me: &&str| session.ladders().is_some_and(|state| state.players.iter().all(|player| player.id != *me));
        if let Some(me) = me.filter(is_stranger) {
            let player = Some(pb::Player { id: me.into(), ..Default::default() });
            session
                .games
                .join_game(pb::JoinGameRequest { game_id, player, ..Default::default() })
                .await
                .map_err(refusal)?;
        }
        Ok(session)
    }

    pub(super) fn ladders(&self) -> Option<&pb::LaddersState> {
        if let Some(pb::game::State::Ladders(state)) = &self.game.state { Some(state) } else { None }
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
                    Action::Step(letter) => {
                        let request =
                            pb::SnakeMoveRequest { game_id, request_id, expected_version, path: letter.into() };
                        games.snake_move(request).await.map(|reply| reply.into_inner().event)
                    }
                    Action::Undo => {
                        let request = pb::UndoRequest { game_id, request_id, expected_version, player_id: me.clone() };
                        games.undo(request).await.map(|reply| reply.into_inner().event)
                    }
                    Action::Resume => {
                        let request = pb::ResumeGameRequest { game_id, request_id, expected_version };
                        games.resume_game(request).await.map(|reply| reply.into_inner().event)
                    }
                };
                match event {
                    Err(status) if is_passing(&status) && Instant::now() < give_up => {
                        sleep_until(Instant::now() + RETRY_EVERY).await
                    }
                    answer => return answer.map(|event| event.unwrap_or_default().version),
                }
            }
        }
    }

    /// Waits for an event, and brings `game` up to it. It can be cancelled without losing one.
    pub(super) async fn next(&mut self, until: pb::Until) -> anyhow::Result<Heard> {
        match self.read(until).await {
            Ok(heard) => Ok(heard),
            Err(status) if is_passing(&status) => {
                let since = self.away.map_or_else(Instant::now, |(since, _)| since);
                ensure!(since.elapsed() < PATIENCE, "the server has been away for a minute: {}", status.message());
                (self.events, self.away) = (None, Some((since, Instant::now() + RETRY_EVERY)));
                Ok(Heard::Nothing)
            }
            Err(status) => Err(refusal(status)),
        }
    }

    pub(super) fn is_away(&self) -> bool {
        self.away.is_some()
    }

    async fn read(&mut self, until: pb::Until) -> Result<Heard, Status> {
        let Some(events) = &mut self.events else {
            if let Some((_, retry)) = self.away {
                sleep_until(retry).await;
            }
            let (game_id, game_uid, after_version) =
                (self.game.game_id.clone(), self.game.game_uid.clone(), Some(self.game.version));
            let request = pb::WatchGameRequest { game_id, game_uid, after_version, until: until.into() };
            (self.events, self.away) = (Some(self.games.watch_game(request).await?.into_inner()), None);
            return Ok(Heard::Nothing);
        };
        Ok(match events.message().await?.map(|response| response.update) {
            Some(Some(Update::Event(event))) => {
                self.follow(&event);
                Heard::Event(Box::new(event))
            }
            Some(_) => Heard::Nothing,
            None => Heard::End,
        })
    }

    fn follow(&mut self, event: &pb::Event) {
        let game = &mut self.game;
        (game.version, game.phase, game.end_reason) = (event.version, event.phase, event.end_reason);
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
                    _ => {}
                }
                game.state = Some(pb::game::State::Snake(*state));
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
