//! One round of jobs, as a typestate: nobody can be told OK before the commit.
//!
//! ```text
//!            apply             commit              publish
//! Gathered ─────────▶ Applied ────────▶ Committed ─────────▶ answers, streams, cache
//!    │ refresh           │ commit                  refuse
//!    └───────────────────┴────────────▶ Failed    ─────────▶ errors; its games are dropped
//! ```
//!
//! An answer is held in its job, and sending an OK to a write takes a [`Receipt`], which only a store's commit can make.
//! The games are out of the cache while the round has them, so memory never runs ahead of the store.
//! `typestate.rs` has what must not compile.

use std::sync::Arc;
use std::time::Instant;

use super::batch::GameBatch;
use super::scheduler::Scheduler;
use crate::engine::Time;
use crate::host::streams::Streams;
use crate::host::{Error, Health};
use crate::store::{Lane, Outcome, ReadStore, Receipt, StoreError, Write, WriteStore};

#[must_use = "its callers wait until it is published or refused"]
pub(super) struct Round<S> {
    batches: Vec<GameBatch>,
    state: S,
}

/// The jobs are chosen, and nothing has changed.
pub(super) struct Gathered;

/// The games have changed in memory only. The first batches have one write each, and the rest repeat earlier ones.
pub(super) struct Applied {
    writes: Arc<Vec<Write>>,
}

/// The writes are stored, but for those that the receipt names.
pub(super) struct Committed {
    writes: Arc<Vec<Write>>,
    receipt: Receipt,
}

/// The writes may or may not be stored.
pub(super) struct Failed {
    error: StoreError,
}

impl Round<Gathered> {
    pub(super) fn new(batches: Vec<GameBatch>) -> Self {
        Self { batches, state: Gathered }
    }

    /// Catches the games up with what other nodes have stored.
    pub(super) async fn refresh(mut self, store: &dyn ReadStore) -> Result<Self, Round<Failed>> {
        if !store.info().shared {
            return Ok(self);
        }
        self.batches.iter_mut().for_each(GameBatch::assume_current_if_ours);
        let wanted: Vec<_> = self.batches.iter().filter_map(GameBatch::wanted).collect();
        if wanted.is_empty() {
            return Ok(self);
        }
        match store.read(Lane::Writer, wanted).await {
            Ok(pages) => {
                let batches = self.batches.iter_mut().filter(|batch| batch.wanted().is_some());
                batches.zip(pages).for_each(|(batch, page)| batch.refresh(page));
                Ok(self)
            }
            Err(error) => Err(Round { batches: self.batches, state: Failed { error } }),
        }
    }

    /// A read or a refusal rests on what was stored before. So it is answered now, and shares no failure. A repeat
    /// waits for the commit, since the write that it has found may not be durable yet.
    pub(super) fn apply(self, now: Time, scheduler: &mut Scheduler) -> Round<Applied> {
        let mut writes = Vec::with_capacity(self.batches.len());
        let mut batches = Vec::with_capacity(self.batches.len());
        let mut repeats = Vec::new();
        for mut batch in self.batches {
            match batch.apply_jobs(scheduler.holds(), now) {
                Some(write) => {
                    writes.push(write);
                    batches.push(batch);
                }
                None if batch.confirms_write() => repeats.push(batch),
                None => scheduler.take_back(batch.answer_at_once()),
            }
        }
        batches.append(&mut repeats);
        Round { batches, state: Applied { writes: Arc::new(writes) } }
    }
}

impl Round<Applied> {
    /// Returns true if every job has its answer already.
    pub(super) fn is_empty(&self) -> bool {
        self.batches.is_empty()
    }

    pub(super) fn writes(&self) -> &[Write] {
        &self.state.writes
    }

    pub(super) async fn commit(self, store: &dyn WriteStore) -> Result<Round<Committed>, Round<Failed>> {
        let Self { batches, state: Applied { writes } } = self;
        let now = Instant::now();
        batches.iter().for_each(|batch| batch.begin_commit(now));
        match store.commit(writes.clone()).await {
            Ok(receipt) => Ok(Round { batches, state: Committed { writes, receipt } }),
            Err(error) => Err(Round { batches, state: Failed { error } }),
        }
    }
}

impl Round<Committed> {
    /// The only way to answer a write with OK, or to show its events.
    pub(super) fn publish(self, now: Time, scheduler: &mut Scheduler, streams: &Streams) {
        let Committed { writes, receipt } = self.state;
        for (index, batch) in self.batches.into_iter().enumerate() {
            match writes.get(index).map_or(Outcome::Stored, |write| receipt.outcome(write)) {
                Outcome::Stored => scheduler.take_back(batch.answer(&receipt, now)),
                Outcome::Conflict => scheduler.try_again(batch.discard()),
                Outcome::Damaged => scheduler.refuse(batch.discard(), &Error::store_damaged()),
            }
        }
        streams.publish(&writes, &receipt);
    }
}

impl Round<Failed> {
    pub(super) fn refuse(self, scheduler: &mut Scheduler, streams: &Streams, health: &Health) {
        let error = health.report_outage(&self.state.error);
        for batch in self.batches {
            scheduler.refuse(batch.discard(), &error);
        }
        streams.check_store();
    }
}
