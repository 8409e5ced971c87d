//! The jobs that wait for a round, in weighted fair order.
//!
//! Every waiting call, be it one Roll or a chunk of a Play stream, gets an equal share of the bytes
//! that rounds take. So a small call passes any number of large ones, and a large one is not starved.

use std::cmp::Ordering;
use std::collections::BinaryHeap;

use super::job::{Job, Ticket};

/// Ticks of the queue's clock in one byte, so that a byte can be shared by many calls.
const TICKS: u64 = 1 << 10;

#[derive(Default)]
pub(super) struct Queue {
    jobs: BinaryHeap<Waiting>,
    /// What a call that had always been waiting would have been served so far.
    clock: u64,
    calls: u64,
    tickets: u64,
}

struct Waiting {
    ticket: Ticket,
    bytes: usize,
    job: Box<Job>,
}

impl Queue {
    /// Adds the jobs of one call, each with its bytes. They keep their order.
    pub(super) fn push_call(&mut self, jobs: impl ExactSizeIterator<Item = (Box<Job>, usize)>) {
        let last = self.tickets + jobs.len() as u64;
        let mut due = self.clock;
        for (mut job, bytes) in jobs {
            due += bytes as u64 * TICKS;
            self.tickets += 1;
            job.ticket = Ticket { due, number: self.tickets, ends_call: self.tickets == last };
            self.put_back(job, bytes);
        }
    }

    /// Returns a job to the place that it had.
    pub(super) fn put_back(&mut self, job: Box<Job>, bytes: usize) {
        self.calls += u64::from(job.ticket.ends_call);
        self.jobs.push(Waiting { ticket: job.ticket, bytes, job });
    }

    pub(super) fn pop(&mut self) -> Option<(Box<Job>, usize)> {
        let Waiting { ticket, bytes, job } = self.jobs.pop()?;
        self.clock += bytes as u64 * TICKS / self.calls.max(1);
        self.calls -= u64::from(ticket.ends_call);
        Some((job, bytes))
    }

    pub(super) fn len(&self) -> usize {
        self.jobs.len()
    }

    pub(super) fn is_empty(&self) -> bool {
        self.jobs.is_empty()
    }
}

/// Reversed, since a heap gives its greatest first.
impl Ord for Waiting {
    fn cmp(&self, other: &Self) -> Ordering {
        other.ticket.cmp(&self.ticket)
    }
}

impl PartialOrd for Waiting {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for Waiting {
    fn eq(&self, other: &Self) -> bool {
        self.ticket == other.ticket
    }
}

impl Eq for Waiting {}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::Time;
    use crate::host::writer::job::Task;

    fn call(queue: &mut Queue, name: &str, sizes: &[usize]) {
        queue.push_call(
            sizes.iter().map(|&bytes| (Job::new(name.into(), Task::TimeOut { due: Time::default() }), bytes)),
        );
    }

    fn next(queue: &mut Queue) -> String {
        queue.pop().unwrap().0.game_id.to_string()
    }

    #[test]
    fn a_small_call_passes_large_ones_and_long_ones() {
        let mut queue = Queue::default();
        (0..1000).for_each(|_| call(&mut queue, "large", &[30_000]));
        (0..500).for_each(|_| assert_eq!(next(&mut queue), "large"));
        call(&mut queue, "long", &[300; 512]);
        (0..10).for_each(|_| assert_eq!(next(&mut queue), "long"));
        call(&mut queue, "small", &[300]);
        assert_eq!(next(&mut queue), "small");
    }

    #[test]
    fn small_calls_without_end_do_not_starve_a_large_one() {
        let mut queue = Queue::default();
        call(&mut queue, "large", &[30_000]);
        let is_large = |_: &usize| {
            call(&mut queue, "small", &[300]);
            next(&mut queue) == "large"
        };
        assert!((0..1000).find(is_large).is_some());
    }

    #[test]
    fn a_job_that_comes_back_goes_before_the_rest_of_its_call() {
        let mut queue = Queue::default();
        call(&mut queue, "chunk", &[5000, 300, 300]);
        let (first, _) = queue.pop().unwrap();
        queue.put_back(first, 9000);
        let numbers: Vec<u64> = std::iter::from_fn(|| queue.pop()).map(|(job, _)| job.ticket.number).collect();
        assert_eq!(numbers, [1, 2, 3]);
    }
}
