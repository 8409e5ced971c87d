use std::sync::Arc;
use std::time::Duration;

use futures_util::{StreamExt, stream};
use tempfile::TempDir;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tonic::Status;
use tonic::transport::Channel;
use tonic_types::StatusExt;

use super::faulty::Faulty;
use crate::host::{Class, DECODER};
use crate::proto::game_service_client::GameServiceClient;
use crate::proto::{self as pb, json};
use crate::server::running::listen;
use crate::server::{Options, Server};
use crate::store::{Location, Mode};

pub(super) type Games = GameServiceClient<Channel>;

/// A game that cannot end within a test.
pub(super) const ENDLESS: &str =
    r#"{"ladders": {"board": {"width": 2}, "dice": {"weights": [1.1e-6, 0, 0, 0, 0, 1]}}, "maxMoves": 1000000}"#;

/// Where a test's store is.
pub(super) struct Place {
    pub(super) location: Location,
    _directory: Option<TempDir>,
}

impl Place {
    pub(super) fn memory() -> Self {
        Self { location: Location::Memory, _directory: None }
    }

    pub(super) fn sqlite() -> Self {
        let directory = TempDir::new().unwrap();
        Self { location: Location::File(directory.path().join("games.db")), _directory: Some(directory) }
    }

    pub(super) async fn postgres() -> Self {
        Self { location: Location::new_test_database().await, _directory: None }
    }
}

/// A server, its store and a client.
pub(super) struct Rig {
    pub(super) store: Arc<Faulty>,
    pub(super) server: Server,
    games: Games,
    place: Arc<Place>,
}

impl Rig {
    pub(super) async fn on(place: Place) -> Self {
        let store = Faulty::new(place.location.open(Mode::Create, DECODER).await.unwrap());
        Self::serve(store, Arc::new(place)).await
    }

    /// A server with nothing in its cache, on the same store.
    pub(super) async fn restart(self) -> Self {
        drop(self.games);
        self.server.shutdown().await;
        Self::serve(self.store, self.place).await
    }

    /// Another node, with a store of its own on the same database.
    pub(super) async fn another_node(&self) -> Self {
        let store = Faulty::new(self.place.location.open(Mode::Existing, DECODER).await.unwrap());
        Self::serve(store, self.place.clone()).await
    }

    async fn serve(store: Arc<Faulty>, place: Arc<Place>) -> Self {
        let listener = listen(([127, 0, 0, 1], 0).into()).unwrap();
        let server = Server::on(listener, store.clone(), Options::default()).await.unwrap();
        let games = GameServiceClient::connect(format!("http://{}", server.address())).await.unwrap();
        Self { store, server, games, place }
    }

    pub(super) fn games(&self) -> Games {
        self.games.clone()
    }

    /// A client with a connection of its own.
    pub(super) async fn connect(&self) -> Games {
        GameServiceClient::connect(format!("http://{}", self.server.address())).await.unwrap()
    }

    pub(super) async fn token(&self, request: &str) -> String {
        self.games()
            .create_token(json::read::<pb::CreateTokenRequest>(request).unwrap())
            .await
            .unwrap()
            .into_inner()
            .token
    }

    /// Returns once this many calls of the class are under way.
    pub(super) async fn calls_under_way(&self, class: Class, count: usize) {
        until(async || self.server.host.shares.of(class).calls_under_way() >= count).await;
    }

    pub(super) async fn create(&self, id: &str, spec: &str) {
        self.games().create_game(creation(id, spec)).await.unwrap();
    }

    pub(super) async fn get(&self, id: &str, version: Option<i64>) -> Result<pb::Game, Status> {
        let request = pb::GetGameRequest { game_id: id.into(), version };
        Ok(self.games().get_game(request).await?.into_inner().game.unwrap())
    }

    /// It can be spawned.
    pub(super) fn roll(&self, id: &str, request_id: &str) -> impl Future<Output = Result<pb::Event, Status>> + use<> {
        let request = roll(id, request_id);
        let mut games = self.games();
        async move { Ok(games.roll(request).await?.into_inner().event.unwrap()) }
    }

    pub(super) async fn play(&self, requests: Vec<pb::RollRequest>) -> Vec<Result<pb::Event, Status>> {
        let request = |roll| pb::PlayRequest { command: Some(pb::play_request::Command::Roll(roll)) };
        let replies = self.games().play(stream::iter(requests).map(request)).await.unwrap().into_inner();
        let event = |reply: pb::PlayResponse| match reply.result.unwrap() {
            pb::play_response::Result::Event(event) => event,
            refusal => panic!("{refusal:?}"),
        };
        replies.map(|reply| reply.map(event)).collect().await
    }

    pub(super) async fn health_is(&self, wanted: bool) {
        self.server.host.health.subscribe().wait_for(|is_serving| *is_serving == wanted).await.unwrap();
    }

    pub(super) async fn metrics_show(&self, line: &str) {
        until(async || {
            let mut socket = tokio::net::TcpStream::connect(self.server.address()).await.unwrap();
            socket.write_all(b"GET /metrics HTTP/1.0\r\nHost: localhost\r\n\r\n").await.unwrap();
            let mut page = String::new();
            socket.read_to_string(&mut page).await.unwrap();
            page.lines().any(|shown| shown.strip_prefix("snakepit_") == Some(line))
        })
        .await;
    }
}

pub(super) fn creation(id: &str, spec: &str) -> pb::CreateGameRequest {
    json::read(&format!(r#"{{"gameId": "{id}", "requestId": "create", "spec": {spec}}}"#)).unwrap()
}

pub(super) fn roll(id: &str, request_id: &str) -> pb::RollRequest {
    pb::RollRequest { game_id: id.into(), request_id: request_id.into(), ..Default::default() }
}

#[track_caller]
pub(super) fn reason<T>(result: Result<T, Status>) -> String {
    let Err(status) = result else { panic!("the call succeeded") };
    status.get_details_error_info().unwrap_or_else(|| panic!("{status:?}")).reason
}

/// Fails a test that hangs. It is no measure of speed.
pub(super) async fn patiently<T>(test: impl Future<Output = T>) -> T {
    tokio::time::timeout(Duration::from_secs(60), test).await.expect("the test hangs")
}

pub(super) async fn until(mut check: impl AsyncFnMut() -> bool) {
    while !check().await {
        tokio::time::sleep(Duration::from_millis(10)).await;
    }
}

/// 64 players, whose every event takes 17 KB.
pub(super) fn wide(is_bot: bool) -> String {
    let player = |seat| format!(r#"{{"id": "{seat:0128}", "name": "{seat:1<128}", "bot": {is_bot}}}"#);
    let players = Vec::from_iter((0..64).map(player)).join(",");
    format!(r#"{{"ladders": {{"board": {{"width": 50}}, "players": [{players}], "rules": {{"botDelay": "0s"}}}}}}"#)
}

pub(super) fn with_token<T>(token: &str, message: T) -> tonic::Request<T> {
    let mut request = tonic::Request::new(message);
    request.metadata_mut().insert("authorization", format!("Bearer {token}").parse().unwrap());
    request
}
