//! The baseline for a move's cost: tonic's own server with our messages, and no game.
//!
//! It appends each request to a flat file, syncs it, answers, and tells the watchers. It has no rules, indexes, limits
//! or retries.

use std::collections::HashMap;
use std::convert::Infallible;
use std::fs::File;
use std::io::Write;
use std::sync::{Arc, Mutex};
use std::task::{Context, Poll};
use std::time::SystemTime;

use futures_util::future::BoxFuture;
use futures_util::{Stream, StreamExt, stream};
use prost::Message;
use snakepit::proto::watch_game_response::Update;
use snakepit::proto::{self as pb, Phase};
use tokio::sync::{mpsc, oneshot};
use tonic::body::Body;
use tonic::server::{Grpc, NamedService};
use tonic::transport::Server;
use tonic::transport::server::TcpIncoming;
use tonic::{Request, Response, Status, Streaming};
use tonic_prost::ProstCodec;
use tower::service_fn;

pub const FLAG: &str = "--serve-skeleton";

/// The mean number of rolls in `classic`: for each player, and at most.
const ROLLS_A_PLAYER: usize = 26;
const MOST_ROLLS: usize = 76;

type Reply<T> = Result<Response<T>, Status>;

struct Game {
    event: pb::Event,
    last_version: i64,
    watchers: Vec<mpsc::UnboundedSender<pb::WatchGameResponse>>,
}

enum Answer {
    Call(oneshot::Sender<pb::Event>),
    Play(mpsc::UnboundedSender<pb::PlayResponse>),
}

type Job = (pb::RollRequest, Answer);

#[derive(Clone)]
struct Skeleton {
    games: Arc<Mutex<HashMap<String, Game>>>,
    jobs: mpsc::UnboundedSender<Job>,
}

#[tokio::main]
pub async fn serve(log: &str) {
    let (jobs, queue) = mpsc::unbounded_channel();
    let skeleton = Skeleton { games: Arc::default(), jobs };
    tokio::spawn(skeleton.clone().write(Arc::new(File::create(log).unwrap()), queue));
    // `serve` would set this by default, but does not say which port it was given.
    let incoming = TcpIncoming::bind(([127, 0, 0, 1], 0).into()).unwrap().with_nodelay(Some(true));
    println!("listening on {}", incoming.local_addr().unwrap());
    Server::builder().serve_with_incoming(skeleton, incoming).await.unwrap();
}

impl Skeleton {
    async fn write(self, log: Arc<File>, mut queue: mpsc::UnboundedReceiver<Job>) {
        let mut jobs = Vec::new();
        while queue.recv_many(&mut jobs, 4096).await > 0 {
            tokio::task::yield_now().await;
            jobs.extend(std::iter::from_fn(|| queue.try_recv().ok()));
            let bytes: Vec<u8> = jobs.iter().flat_map(|(request, _)| request.encode_to_vec()).collect();
            let log = log.clone();
            let sync = move || (&*log).write_all(&bytes).and_then(|()| log.sync_data());
            tokio::task::spawn_blocking(sync).await.unwrap().unwrap();
            let mut games = self.games.lock().unwrap();
            for (request, answer) in jobs.drain(..) {
                let event = advance(&mut games, request);
                match answer {
                    Answer::Call(to) => _ = to.send(event),
                    Answer::Play(to) => {
                        _ = to.send(pb::PlayResponse { result: Some(pb::play_response::Result::Event(event)) });
                    }
                }
            }
        }
    }

    async fn store(&self, request: pb::RollRequest) -> pb::Event {
        let (to, answer) = oneshot::channel();
        _ = self.jobs.send((request, Answer::Call(to)));
        answer.await.unwrap()
    }

    async fn create_game(&self, request: Request<pb::CreateGameRequest>) -> Reply<pb::CreateGameResponse> {
        let pb::CreateGameRequest { game_id, spec, .. } = request.into_inner();
        let Some(pb::game_spec::Kind::Ladders(spec)) = spec.and_then(|spec| spec.kind) else { panic!("no players") };
        self.games.lock().unwrap().insert(game_id.clone(), new_game(&game_id, spec.players));
        self.store(pb::RollRequest { game_id: game_id.clone(), ..Default::default() }).await;
        Ok(Response::new(pb::CreateGameResponse { game: Some(pb::Game { game_id, ..Default::default() }) }))
    }

    async fn roll(&self, request: Request<pb::RollRequest>) -> Reply<pb::RollResponse> {
        Ok(Response::new(pb::RollResponse { event: Some(self.store(request.into_inner()).await) }))
    }

    async fn play(
        &self,
        request: Request<Streaming<pb::PlayRequest>>,
    ) -> Reply<impl Stream<Item = Result<pb::PlayResponse, Status>> + use<>> {
        let (to, answers) = mpsc::unbounded_channel();
        let mut requests = request.into_inner();
        let jobs = self.jobs.clone();
        tokio::spawn(async move {
            while let Some(Ok(request)) = requests.next().await {
                let Some(pb::play_request::Command::Roll(roll)) = request.command else { panic!("not a roll") };
                _ = jobs.send((roll, Answer::Play(to.clone())));
            }
        });
        Ok(Response::new(received(answers)))
    }

    async fn watch_game(
        &self,
        request: Request<pb::WatchGameRequest>,
    ) -> Reply<impl Stream<Item = Result<pb::WatchGameResponse, Status>> + use<>> {
        let (to, updates) = mpsc::unbounded_channel();
        if request.get_ref().after_version.is_none() {
            _ = to.send(update(Update::Snapshot(pb::Game::default())));
        }
        self.games.lock().unwrap().get_mut(&request.get_ref().game_id).unwrap().watchers.push(to);
        Ok(Response::new(received(updates)))
    }
}

/// A game whose every event is as large as a real roll's.
fn new_game(game_id: &str, players: Vec<pb::Player>) -> Game {
    let seated = |pb::Player { id, name, .. }| pb::PlayerState { id, name, seat: 1, cell: 50, ..Default::default() };
    let players: Vec<_> = players.into_iter().map(seated).collect();
    let mover = players[0].id.clone();
    let last_version = 1 + (ROLLS_A_PLAYER * players.len()).min(MOST_ROLLS) as i64;
    let rolled = pb::Rolled {
        player_id: mover.clone(),
        faces: vec![4],
        total: 4,
        from_cell: 46,
        to_cell: 50,
        ..Default::default()
    };
    let state = pb::LaddersState { players, current_player_id: mover, ..Default::default() };
    let event = pb::Event {
        game_id: game_id.into(),
        game_uid: game_id.into(),
        group: "default".into(),
        time: Some(SystemTime::now().into()),
        state: Some(pb::event::State::Ladders(state)),
        change: Some(pb::event::Change::Rolled(rolled)),
        ..Default::default()
    };
    Game { event, last_version, watchers: Vec::new() }
}

fn advance(games: &mut HashMap<String, Game>, request: pb::RollRequest) -> pb::Event {
    let game = games.get_mut(&request.game_id).unwrap();
    game.event.version += 1;
    game.event.request_id = request.request_id;
    if game.event.version == game.last_version {
        game.event.set_phase(Phase::Finished);
    }
    let event = game.event.clone();
    for watcher in &game.watchers {
        _ = watcher.send(update(Update::Event(event.clone())));
    }
    if event.phase() == Phase::Finished {
        games.remove(&request.game_id);
    }
    event
}

fn update(update: Update) -> pb::WatchGameResponse {
    pb::WatchGameResponse { update: Some(update), server_time: None }
}

fn received<T>(mut messages: mpsc::UnboundedReceiver<T>) -> impl Stream<Item = Result<T, Status>> {
    stream::poll_fn(move |context| messages.poll_recv(context)).map(Ok)
}

impl NamedService for Skeleton {
    const NAME: &str = "snakepit.v1.GameService";
}

/// What tonic would generate for these four methods.
impl tower::Service<http::Request<Body>> for Skeleton {
    type Response = http::Response<Body>;
    type Error = Infallible;
    type Future = BoxFuture<'static, Result<Self::Response, Infallible>>;

    fn poll_ready(&mut self, _: &mut Context<'_>) -> Poll<Result<(), Infallible>> {
        Poll::Ready(Ok(()))
    }

    fn call(&mut self, request: http::Request<Body>) -> Self::Future {
        macro_rules! route {
            ($shape:ident, $method:ident) => {{
                let skeleton = self.clone();
                let handler = service_fn(move |request| {
                    let skeleton = skeleton.clone();
                    async move { skeleton.$method(request).await }
                });
                Box::pin(async move { Ok(Grpc::new(ProstCodec::default()).$shape(handler, request).await) })
            }};
        }
        match request.uri().path() {
            "/snakepit.v1.GameService/CreateGame" => route!(unary, create_game),
            "/snakepit.v1.GameService/Roll" => route!(unary, roll),
            "/snakepit.v1.GameService/Play" => route!(streaming, play),
            "/snakepit.v1.GameService/WatchGame" => route!(server_streaming, watch_game),
            other => panic!("the skeleton has no {other}"),
        }
    }
}
