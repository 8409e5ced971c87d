//! Where one call's time has gone.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

#[derive(Clone, Copy)]
pub(super) enum Part {
    Waiting,
    /// Reading the store, or replaying a game.
    Loading,
    Committing,
}

#[derive(Default)]
pub(crate) struct Timeline(Mutex<Progress>);

#[derive(Default)]
struct Progress {
    spent: Spent,
    /// The part that it is in, and since when.
    current: Option<(Part, Instant)>,
}

/// The rest of a call's time is waiting.
#[derive(Clone, Default)]
pub(crate) struct Spent {
    pub(crate) game_id: Option<Arc<str>>,
    pub(crate) loading: Duration,
    pub(crate) committing: Duration,
}

impl Timeline {
    fn lock(&self) -> MutexGuard<'_, Progress> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// The id must have been checked. The first stays.
    pub(super) fn name_game(&self, game_id: &Arc<str>) {
        self.lock().spent.game_id.get_or_insert_with(|| game_id.clone());
    }

    pub(super) fn enter(&self, part: Part, now: Instant) {
        let mut progress = self.lock();
        match progress.current.replace((part, now)) {
            Some((Part::Loading, since)) => progress.spent.loading += now - since,
            Some((Part::Committing, since)) => progress.spent.committing += now - since,
            Some((Part::Waiting, _)) | None => {}
        }
    }

    pub(crate) fn finish(&self) -> Spent {
        self.enter(Part::Waiting, Instant::now());
        self.lock().spent.clone()
    }
}
