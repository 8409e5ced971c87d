//! What the migrations of both stores share.

use std::time::{Duration, Instant};

use super::{Decoder, IndexEntries, Record};

const LOG_EVERY: Duration = Duration::from_secs(5);

pub(super) fn log_step(format: usize) {
    tracing::info!(format, "migrating the store; if this is stopped, it changes nothing");
}

/// Reads the records of format 1, which had fewer indexes, and logs how far it has come.
pub(super) struct Backfill {
    decoder: Decoder,
    records: u64,
    next_log: Instant,
}

impl Backfill {
    pub(super) fn new(decoder: Decoder) -> Self {
        Self { decoder, records: 0, next_log: Instant::now() }
    }

    /// `data` is an event's record.
    pub(super) fn entries(&mut self, data: &[u8], is_live: bool) -> IndexEntries {
        if self.records.is_multiple_of(1 << 14) && Instant::now() >= self.next_log {
            self.next_log = Instant::now() + LOG_EVERY;
            tracing::info!(records_so_far = self.records, "migrating the store: indexing the records of format 1");
        }
        self.records += 1;
        Record::unchecked_message(data).map(|event| (self.decoder.index_entries)(event, is_live)).unwrap_or_default()
    }
}
