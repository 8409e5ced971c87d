//! A caller with a connection of its own, who rolls at a steady pace in one cached game and in games that are cold.

use std::cell::RefCell;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use tokio::sync::oneshot;
use tokio::task::{JoinHandle, spawn_blocking};
use tonic::Status;

use super::games::{self, roll};
use super::refusals::Refusals;
use super::scene::{ALONE, LONGEST};
use super::waits::{Waits, patiently};
use crate::process::{Games, Server};

/// The time between two Rolls of the same kind.
const PACE: Duration = Duration::from_millis(10);
/// Too few for any of four players to have finished `classic`.
const MOVES_MADE: usize = 12;

pub struct Bystander {
    cached: String,
    /// Each is taken once, since a Roll brings it into the cache.
    cold: RefCell<Vec<String>>,
}

impl Bystander {
    /// Stores enough games to roll alone twice, and then beside the longest load.
    pub async fn new(client: &Games) -> Self {
        let cached = games::create(client, games::endless(4)).await;
        let cold = games::create_many(client, rolls_in(2 * ALONE + LONGEST), || games::classic(4)).await;
        games::advance(client, &cold, MOVES_MADE).await;
        Self { cached, cold: RefCell::new(cold) }
    }

    /// Begins to roll, for at most `time`. It has its own thread and runtime, so the load's work cannot delay it.
    pub async fn start(&self, server: &Server, time: Duration) -> Rolling {
        let url = format!("http://{}", server.address);
        let cached = self.cached.clone();
        let cold = self.cold.borrow_mut().drain(..rolls_in(time)).collect();
        let stop = Arc::new(AtomicBool::new(false));
        let stopped = stop.clone();
        let (ready, connected) = oneshot::channel();
        let thread = spawn_blocking(move || roll_steadily(url, cached, cold, ready, &stopped));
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
    cold: Vec<String>,
    ready: oneshot::Sender<()>,
    stop: &AtomicBool,
) -> Rolls {
    let runtime = tokio::runtime::Builder::new_multi_thread().worker_threads(1).enable_all().build().unwrap();
    let client = runtime.block_on(Games::connect(url)).unwrap();
    let mut rolls = Rolls::default();
    // This one is not timed: it brings the cached game into the cache.
    rolls.refusals.note(runtime.block_on(timed_roll(client.clone(), cached.clone(), Instant::now())).1);
    let _ = ready.send(());

    let mut due = Instant::now();
    let mut send = |game_id| {
        due += PACE / 2;
        // Tokio's timer would add up to a millisecond to every figure.
        std::thread::sleep(due.saturating_duration_since(Instant::now()));
        runtime.spawn(timed_roll(client.clone(), game_id, due))
    };
    let games = cold.into_iter().take_while(|_| !stop.load(Ordering::Relaxed));
    let calls: Vec<_> = games.map(|cold| [send(cached.clone()), send(cold)]).collect();
    for pair in calls {
        for (call, waits) in pair.into_iter().zip([&mut rolls.cached, &mut rolls.cold]) {
            let (wait, answer) = runtime.block_on(call).unwrap();
            waits.push(wait);
            rolls.refusals.note(answer);
        }
    }
    rolls
}

async fn timed_roll(mut client: Games, game_id: String, due: Instant) -> (Duration, Result<(), Status>) {
    let answer = patiently(client.roll(roll(&game_id))).await;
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
    refusals: Refusals,
}

impl Rolls {
    pub fn stalled(&self) -> bool {
        self.cached.stalled() || self.cold.stalled()
    }

    pub fn compared_with(&self, alone: &Self) -> String {
        let compare = |alone: &Waits, beside: &Waits| format!("{alone} → {beside} {}", self.verdict(alone, beside));
        let cached = compare(&alone.cached, &self.cached);
        let cold = compare(&alone.cold, &self.cold);
        let earlier = if alone.refusals.is_empty() { String::new() } else { format!(" (alone: {})", alone.refusals) };
        format!("cached {cached}, cold {cold}, refused: {}{earlier}", self.refusals)
    }

    /// The goal for each kind of Roll is no refusal, and a p99 within five times its figure alone, or within 25 ms.
    fn verdict(&self, alone: &Waits, beside: &Waits) -> &'static str {
        const FLOOR: Duration = Duration::from_millis(25);
        let p99 = beside.quantile(0.99);
        if p99 > FLOOR.max(5 * alone.quantile(0.99)) {
            "SLOW"
        } else if !self.refusals.is_empty() {
            "REFUSED"
        } else if p99 > FLOOR && alone.stalled() {
            "UNSURE (a stall alone raised the limit)"
        } else {
            "ok"
        }
    }
}
