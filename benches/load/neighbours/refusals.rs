//! Refused calls, counted by reason.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::fmt;
use std::time::Duration;

use tonic::Status;
use tonic_types::StatusExt;

#[derive(Default)]
pub struct Refusals(RefCell<BTreeMap<String, u64>>);

impl Refusals {
    pub fn add(&self, reason: String) {
        *self.0.borrow_mut().entry(reason).or_default() += 1;
    }

    /// Returns the answer, or counts its refusal.
    pub fn note<T>(&self, answer: Result<T, Status>) -> Option<T> {
        answer.map_err(|status| self.add(reason(&status))).ok()
    }

    /// Like [`Refusals::note`], but pauses after a refusal, as a client does before it tries again.
    pub async fn back_off<T>(&self, answer: Result<T, Status>) -> Option<T> {
        let answer = self.note(answer);
        if answer.is_none() {
            tokio::time::sleep(Duration::from_millis(50)).await;
        }
        answer
    }

    pub fn is_empty(&self) -> bool {
        self.0.borrow().is_empty()
    }
}

/// The server's own reason, or else the gRPC code and the start of the message.
pub fn reason(status: &Status) -> String {
    match status.get_details_error_info() {
        Some(info) => info.reason,
        None => format!("{:?} ({:.40})", status.code(), status.message()),
    }
}

impl fmt::Display for Refusals {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let counts: Vec<_> = self.0.borrow().iter().map(|(reason, count)| format!("{count} {reason}")).collect();
        if counts.is_empty() { f.write_str("none") } else { f.write_str(&counts.join(", ")) }
    }
}
