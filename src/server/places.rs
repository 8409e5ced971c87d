//! Who has a connection. One that has shown no credential has no rights: it gives way first, and then a token's.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicU8, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};
use std::time::Duration;

use tokio::sync::{Notify, OwnedSemaphorePermit, Semaphore};
use tokio::time::sleep;

use super::token_limits::TokenUsage;
use crate::host::Error;
use crate::host::limits::{SPARE_CALLS, SPARE_CONNECTIONS};

/// How long a connection that has been refused a place is kept, so that it can be told.
const TURNED_AWAY_LIFE: Duration = Duration::from_secs(2);
const FULL: Error =
    Error::LimitExceeded("the server is at its limit of connections (--max-connections); share one between calls");

/// The best credential that a connection has shown.
#[derive(Clone, Copy)]
enum Standing {
    None,
    Token,
    Key,
}

#[derive(Clone)]
pub(super) struct Places(Arc<Mutex<Taken>>);

struct Taken {
    max: usize,
    next_number: u64,
    /// For each standing, its connections from the oldest on, each with what closes it.
    by_standing: [BTreeMap<u64, Arc<Notify>>; 3],
}

/// One connection's, for as long as that is open.
pub(super) struct Place {
    places: Places,
    number: u64,
    standing: AtomicU8,
    given_up: Arc<Notify>,
    turned_away: Notify,
    /// Among the connections of the token that it first showed.
    of_token: OnceLock<Option<OwnedSemaphorePermit>>,
    spare_calls: Arc<Semaphore>,
}

impl Places {
    pub(super) fn new(max: usize) -> Self {
        Self(Arc::new(Mutex::new(Taken { max, next_number: 0, by_standing: Default::default() })))
    }

    fn lock(&self) -> MutexGuard<'_, Taken> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// A newcomer always gets one, since it may be the backend or a health check.
    pub(super) fn take(&self) -> Place {
        let mut taken = self.lock();
        if taken.by_standing.iter().map(BTreeMap::len).sum::<usize>() >= taken.max + SPARE_CONNECTIONS {
            taken.close_oldest(Standing::None);
        }
        let number = taken.next_number;
        taken.next_number += 1;
        let given_up = Arc::new(Notify::new());
        taken.by_standing[Standing::None as usize].insert(number, given_up.clone());
        Place {
            places: self.clone(),
            number,
            standing: AtomicU8::new(Standing::None as u8),
            given_up,
            of_token: OnceLock::new(),
            turned_away: Notify::new(),
            spare_calls: Arc::new(Semaphore::new(SPARE_CALLS)),
        }
    }
}

impl Taken {
    /// Returns false if there is none.
    fn close_oldest(&mut self, standing: Standing) -> bool {
        self.by_standing[standing as usize].pop_first().map(|(_, given_up)| given_up.notify_one()).is_some()
    }
}

impl Place {
    /// Notes a token, or else a key, unless `--max-connections` others have shown as good a one.
    pub(super) fn show(&self, token: Option<&TokenUsage>) -> Result<(), Error> {
        let standing = if token.is_some() { Standing::Token } else { Standing::Key };
        if self.standing.load(Ordering::Relaxed) >= standing as u8 {
            return Ok(());
        }
        let of_token = token.map(TokenUsage::connection).transpose().inspect_err(|_| self.turned_away.notify_one())?;
        let mut taken = self.places.lock();
        let before = self.standing.load(Ordering::Relaxed);
        let [_, tokens, keys] = &taken.by_standing;
        let needs_room = before == Standing::None as u8 && tokens.len() + keys.len() >= taken.max;
        if needs_room && !(matches!(standing, Standing::Key) && taken.close_oldest(Standing::Token)) {
            self.turned_away.notify_one();
            return Err(FULL);
        }
        let given_up = taken.by_standing[usize::from(before)].remove(&self.number).ok_or(FULL)?;
        let after = before.max(standing as u8);
        taken.by_standing[usize::from(after)].insert(self.number, given_up);
        self.standing.store(after, Ordering::Relaxed);
        self.of_token.get_or_init(|| of_token);
        Ok(())
    }

    pub(super) fn has_shown_a_key(&self) -> bool {
        self.standing.load(Ordering::Relaxed) == Standing::Key as u8
    }

    pub(super) fn spare_calls(&self, count: usize) -> Option<OwnedSemaphorePermit> {
        self.spare_calls.clone().try_acquire_many_owned(count as u32).ok()
    }

    /// Returns when the connection is to be closed.
    pub(super) async fn lost(&self) {
        let turned_away = async {
            loop {
                self.turned_away.notified().await;
                sleep(TURNED_AWAY_LIFE).await;
                if self.standing.load(Ordering::Relaxed) == Standing::None as u8 {
                    break;
                }
            }
        };
        tokio::select! {
            () = self.given_up.notified() => {}
            () = turned_away => {}
        }
    }

    /// Calls that outlast their connection may still hold the place, so this is not left to its drop.
    pub(super) fn leave(&self) {
        let mut taken = self.places.lock();
        taken.by_standing[usize::from(self.standing.load(Ordering::Relaxed))].remove(&self.number);
    }
}
