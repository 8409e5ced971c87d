//! Games that are played without end: each has one move in flight, with a request id, and is replaced when it finishes.

use std::cell::Cell;
use std::time::{Duration, Instant};

use futures_util::stream::FuturesUnordered;
use futures_util::{StreamExt, stream};
use snakepit::proto::*;
use tokio::sync::mpsc;

use crate::process::{Games, Server};

pub fn ladders(spec: LaddersSpec) -> GameSpec {
    GameSpec { kind: Some(game_spec::Kind::Ladders(spec)), ..Default::default() }
}

pub fn classic() -> GameSpec {
    ladders(LaddersSpec::default())
}

/// `classic`, but for a die that all but never shows the only face that enters the board.
pub fn endless() -> GameSpec {
    let dice = Dice { count: 2, weights: vec![1e-5, 1.0, 1.0, 1.0, 1.0, 1.0], ..Default::default() };
    let rules = Rules { enter_on: vec![2], ..Default::default() };
    GameSpec {
        max_moves: 1_000_000,
        ..ladders(LaddersSpec { dice: Some(dice), rules: Some(rules), ..Default::default() })
    }
}

pub async fn create(mut games: Games, spec: GameSpec) -> String {
    let created = games.create_game(CreateGameRequest { spec: Some(spec), ..Default::default() }).await;
    created.unwrap().into_inner().game.unwrap().game_id
}

pub async fn create_many(games: &Games, specs: impl Iterator<Item = GameSpec>) -> Vec<String> {
    stream::iter(specs).map(|spec| create(games.clone(), spec)).buffer_unordered(512).collect().await
}

/// With a request id of 16 characters.
pub fn roll(game_id: String) -> RollRequest {
    RollRequest { game_id, request_id: format!("{:016x}", rand::random::<u64>()), ..Default::default() }
}

pub fn play(game_id: String) -> PlayRequest {
    PlayRequest { command: Some(play_request::Command::Roll(roll(game_id))) }
}

/// Rolls `each` times in every game.
pub async fn advance(games: &Games, ids: &[String], each: usize) {
    let requests = stream::iter(ids.to_vec()).cycle().take(ids.len() * each).map(play);
    games.clone().play(requests).await.unwrap().into_inner().for_each(async |answer| drop(answer.unwrap())).await;
}

/// Never returns. The baseline's empty answers never finish a game.
pub async fn by_calls(games: &Games, spec: &GameSpec, ids: Vec<String>, moves: &Cell<u64>) {
    let player = async |mut id: String| {
        let mut games = games.clone();
        loop {
            let event = games.roll(roll(id.clone())).await.unwrap().into_inner().event;
            moves.set(moves.get() + 1);
            if event.is_some_and(|event| event.phase() == Phase::Finished) {
                id = create(games.clone(), spec.clone()).await;
            }
        }
    };
    ids.into_iter().map(player).collect::<FuturesUnordered<_>>().count().await;
}

/// Never returns.
pub async fn by_play(games: &Games, spec: &GameSpec, ids: Vec<String>, moves: &Cell<u64>) {
    let (due, mut queue) = mpsc::unbounded_channel();
    ids.into_iter().for_each(|id| due.send(id).unwrap());
    let requests = stream::poll_fn(move |context| queue.poll_recv(context)).map(play);
    let mut answers = games.clone().play(requests).await.unwrap().into_inner();
    while let Some(play_response::Result::Event(event)) = answers.message().await.unwrap().unwrap().result {
        moves.set(moves.get() + 1);
        if event.phase() == Phase::Finished {
            let (games, spec, due) = (games.clone(), spec.clone(), due.clone());
            tokio::spawn(async move {
                let created =
                    games.clone().create_game(CreateGameRequest { spec: Some(spec), ..Default::default() }).await;
                created.map(|created| due.send(created.into_inner().game.unwrap().game_id))
            });
        } else {
            due.send(event.game_id).unwrap();
        }
    }
    panic!("a move was refused");
}

#[derive(Clone, Copy)]
pub struct Cost {
    /// The server's CPU time for each move.
    pub micros: f64,
    pub per_second: f64,
}

impl std::fmt::Display for Cost {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{:.2} µs at {:.0} a second", self.micros, self.per_second)
    }
}

/// Watches a load that is running for `seconds`.
pub async fn observe(cpu: impl Fn() -> Duration, moves: &Cell<u64>, seconds: f64) -> Cost {
    let (began, cpu_before, moves_before) = (Instant::now(), cpu(), moves.get());
    tokio::time::sleep(Duration::from_secs_f64(seconds)).await;
    let made = (moves.get() - moves_before) as f64;
    Cost { micros: (cpu() - cpu_before).as_secs_f64() * 1e6 / made, per_second: made / began.elapsed().as_secs_f64() }
}

/// Runs `load` for as long as `watch` takes.
pub async fn during<T>(load: impl Future<Output = ()>, watch: impl Future<Output = T>) -> T {
    tokio::select! { () = load => panic!("the load stopped"), seen = watch => seen }
}

/// The cost of a load, after a second to warm up. A listing makes the store index all that it has
/// put off, so one at each end counts that work too. The baseline has none.
pub async fn measure(server: &Server, seconds: f64, load: impl AsyncFnOnce(&Cell<u64>)) -> Cost {
    let (moves, mut games) = (Cell::new(0), server.connect().await);
    let watch = async {
        let mut marks = Vec::new();
        for pause in [1.0, seconds] {
            tokio::time::sleep(Duration::from_secs_f64(pause)).await;
            games.list_games(ListGamesRequest::default()).await.unwrap();
            marks.push((Instant::now(), server.cpu(), moves.get() as f64));
        }
        let (time, cpu, made) = (marks[1].0 - marks[0].0, marks[1].1 - marks[0].1, marks[1].2 - marks[0].2);
        Cost { micros: cpu.as_secs_f64() * 1e6 / made, per_second: made / time.as_secs_f64() }
    };
    during(load(&moves), watch).await
}

pub async fn roll_cost(server: &Server, count: usize, seconds: f64) -> Cost {
    let games = server.connect().await;
    let ids = create_many(&games, std::iter::repeat_n(classic(), count)).await;
    measure(server, seconds, async |moves| by_calls(&games, &classic(), ids, moves).await).await
}

pub async fn play_cost(server: &Server, count: usize, seconds: f64) -> Cost {
    let games = server.connect().await;
    let ids = create_many(&games, std::iter::repeat_n(classic(), count)).await;
    measure(server, seconds, async |moves| by_play(&games, &classic(), ids, moves).await).await
}

pub async fn baseline_cost(seconds: f64) -> Cost {
    let server = Server::baseline();
    let games = server.connect().await;
    measure(&server, seconds, async |moves| by_calls(&games, &classic(), vec!["0".repeat(20); 64], moves).await).await
}

/// The value below which `share` of them lie.
pub fn quantile<T: Ord + Copy>(values: &mut [T], share: f64) -> T {
    values.sort_unstable();
    values[((values.len() - 1) as f64 * share) as usize]
}

pub async fn median_time<T>(runs: usize, mut call: impl AsyncFnMut() -> T) -> Duration {
    let mut times = Vec::new();
    for _ in 0..runs {
        let began = Instant::now();
        call().await;
        times.push(began.elapsed());
    }
    quantile(&mut times, 0.5)
}

/// How long ago the server's clock showed `time`.
pub fn since(time: Option<prost_types::Timestamp>) -> Duration {
    std::time::SystemTime::try_from(time.unwrap()).unwrap().elapsed().unwrap_or_default()
}
