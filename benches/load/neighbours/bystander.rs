//! Two callers, each with a connection, who roll at a steady pace: a key in a cached game and in cold ones, and a token.

use std::cell::RefCell;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use snakepit::proto::RollRequest;
use tokio::sync::oneshot;
use tokio::task::{JoinHandle, spawn_blocking};
use tonic::{Request, Status};

use super::games::{self, roll};
use super::refusals::Refusals;
use super::scene::{ALONE, LONGEST};
use super::waits::{Waits, patiently};
use crate::process::{Games, Server};
use crate::tokens::Seat;

/// The time between two Rolls of the same kind.
const PACE: Duration = Duration::from_millis(10);
/// Too few for any of four players to have finished `classic`.
const MOVES_MADE: usize = 12;
/// Enough that no token is over its rate.
const SEATS: usize = 4;

pub struct Bystander {
    cached: String,
    seats: Arc<[Seat]>,
    /// Each is taken once, since a Roll brings it into the cache.
    cold: RefCell<Vec<String>>,
}

impl Bystander {
    /// Stores enough games to roll alone, and then beside the longest load.
    pub async fn new(client: &Games) -> Self {
        let cached = games::create(client, games::endless(4)).await;
        let cold = games::create_many(client, rolls_in(ALONE + LONGEST), || games::classic(4)).await;
        games::advance(client, &cold, MOVES_MADE).await;
        let mut seats = Vec::new();
        for _ in 0..SEATS {
            let mut seat = Seat::new(client).await;
            seat.take_token(client).await;
            seats.push(seat);
        }
        Self { cached, seats: seats.into(), cold: RefCell::new(cold) }
    }

    /// Begins to roll, for at most `time`. It has its own thread and runtime, so the load's work cannot delay it.
    pub async fn start(&self, server: &Server, time: Duration) -> Rolling {
        let url = format!("http://{}", server.address);
        let cached = self.cached.clone();
        let seats = self.seats.clone();
        let cold = self.cold.borrow_mut().drain(..rolls_in(time)).collect();
        let stop = Arc::new(AtomicBool::new(false));
        let stopped = stop.clone();
        let (ready, connected) = oneshot::channel();
        let thread = spawn_blocking(move || roll_steadily(url, cached, &seats, cold, ready, &stopped));
        connected.await.expect("the bystander could not connect");
        Rolling { stop, thread }
    }
}

fn rolls_in(time: Duration) -> usize {
    (time.as_millis() / PACE.as_millis()) as usize
}

/// No Roll waits for the one before, and each is timed from when it was due, so a stall counts in full.
fn roll_steadily(
    url: String,
    cached: String,
    seats: &[Seat],
    cold: Vec<String>,
    ready: oneshot::Sender<()>,
    stop: &AtomicBool,
) -> Rolls {
    let runtime = tokio::runtime::Builder::new_multi_thread().worker_threads(1).enable_all().build().unwrap();
    let [client, device] = [(); 2].map(|()| runtime.block_on(Games::connect(url.clone())).unwrap());
    let mut rolls = Rolls::default();
    let by_key = |game_id: &str| Request::new(roll(game_id));
    // This one is not timed: it brings the cached game into the cache.
    rolls.refusals.note(runtime.block_on(timed_roll(client.clone(), by_key(&cached), Instant::now())).1);
    let _ = ready.send(());

    let mut due = Instant::now();
    let mut send = |client: &Games, request| {
        due += PACE / 3;
        // Tokio's timer would add up to a millisecond to every figure.
        std::thread::sleep(due.saturating_duration_since(Instant::now()));
        runtime.spawn(timed_roll(client.clone(), request, due))
    };
    let games = cold.into_iter().take_while(|_| !stop.load(Ordering::Relaxed));
    let calls: Vec<_> = games
        .zip(seats.iter().cycle())
        .map(|(cold, seat)| [send(&client, by_key(&cached)), send(&client, by_key(&cold)), send(&device, seat.roll())])
        .collect();
    for three in calls {
        for (call, waits) in three.into_iter().zip([&mut rolls.cached, &mut rolls.cold, &mut rolls.token]) {
            let (wait, answer) = runtime.block_on(call).unwrap();
            waits.push(wait);
            rolls.refusals.note(answer);
        }
    }
    rolls
}

async fn timed_roll(mut client: Games, request: Request<RollRequest>, due: Instant) -> (Duration, Result<(), Status>) {
    let answer = patiently(client.roll(request)).await;
    (due.elapsed(), answer.map(drop))
}

pub struct Rolling {
    stop: Arc<AtomicBool>,
    thread: JoinHandle<Rolls>,
}

impl Rolling {
    /// Sends no more Rolls, and waits for those under way.
    pub async fn finish(self) -> Rolls {
        self.stop.store(true, Ordering::Relaxed);
        self.thread.await.unwrap()
    }
}

#[derive(Default)]
pub struct Rolls {
    cached: Waits,
    cold: Waits,
    token: Waits,
    refusals: Refusals,
}

impl Rolls {
    /// Each kind of Roll must have no refusal, and a p99 within `bound`.
    pub fn compared_with(&self, alone: &Self, bound: Duration) -> String {
        let is_slow = [&self.cached, &self.cold, &self.token].iter().any(|waits| waits.quantile(0.99) > bound);
        let verdict = match (is_slow, self.refusals.is_empty()) {
            (true, _) => "SLOW",
            (false, false) => "REFUSED",
            (false, true) => "ok",
        };
        format!(
            "{verdict}: cached {} → {}, cold {} → {}, token {} → {}, refused: {}",
            alone.cached, self.cached, alone.cold, self.cold, alone.token, self.token, self.refusals
        )
    }
}
