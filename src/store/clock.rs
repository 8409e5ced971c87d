//! The time of day. It is the system's, but it sits out a jump that does not last.
//!
//! A clock that is a day fast for one second would otherwise end every turn and every token, and date moves tomorrow.

use std::sync::atomic::{AtomicI64, Ordering};
use std::sync::{LazyLock, Mutex, PoisonError};
use std::time::{Duration, Instant, UNIX_EPOCH};

use crate::engine::Time;

/// The system's clock may move this far against the monotonic one before that counts as a jump.
const JUMP_NANOS: u64 = 1_000_000_000;
/// How long a jump must last to be believed.
const BELIEVE_AFTER: Duration = Duration::from_secs(10);

static CLOCK: LazyLock<Clock> = LazyLock::new(|| Clock {
    origin: Instant::now(),
    offset: AtomicI64::new(system_time().nanos()),
    jumped: Mutex::new(None),
});

struct Clock {
    origin: Instant,
    /// The time of day at `origin`, in nanoseconds.
    offset: AtomicI64,
    /// When the system's clock left ours, if it has not come back.
    jumped: Mutex<Option<Instant>>,
}

/// The time now.
pub(crate) fn clock() -> Time {
    let (system, steady) = CLOCK.read();
    if system.abs_diff(steady) <= JUMP_NANOS { Time::from_nanos(system) } else { Time::from_nanos(steady) }
}

/// Keeps [`clock`] with the system's, and must be called about every second. Returns true if it has just jumped.
pub(crate) fn follow_system_clock() -> bool {
    let mut jumped = CLOCK.jumped.lock().unwrap_or_else(PoisonError::into_inner);
    let (system, steady) = CLOCK.read();
    let is_jump = system.abs_diff(steady) > JUMP_NANOS;
    if is_jump && jumped.get_or_insert_with(Instant::now).elapsed() < BELIEVE_AFTER {
        return false;
    }
    *jumped = None;
    CLOCK.offset.fetch_add(system - steady, Ordering::Relaxed);
    if is_jump {
        tracing::warn!(seconds = (system - steady) / 1_000_000_000, "the system's clock has jumped");
    }
    is_jump
}

impl Clock {
    /// The system's time and ours, in nanoseconds.
    fn read(&self) -> (i64, i64) {
        let steady = Time::from_nanos(self.offset.load(Ordering::Relaxed)) + self.origin.elapsed();
        (system_time().nanos(), steady.nanos())
    }
}

fn system_time() -> Time {
    Time::default() + UNIX_EPOCH.elapsed().unwrap_or_default()
}
