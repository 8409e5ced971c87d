//! The jobs that wait for a round, in weighted fair order.
//!
//! Every waiting call, be it one Roll or a chunk of a Play stream, gets an equal share of the bytes
//! that rounds take. So a small call passes any number of large ones, and a large one is not starved.

use std::cmp::{Ordering, Reverse};
use std::collections::BinaryHeap;

use super::job::{Job, Ticket};

/// Ticks of the queue's clock in one byte, so that a byte can be shared by many calls.
const TICKS: u64 = 1 << 10;
/// A call of this many bytes keeps its share after it has been served early. Small ones come too often for that.
const LARGE: usize = 2 << 10;

#[derive(Default)]
pub(super) struct Queue {
    jobs: BinaryHeap<Waiting>,
    /// What a call that had always been waiting would have been served so far.
    clock: u64,
    calls: u64,
    /// When the large calls that were served early are due. Until then they keep their shares, or the clock would run ahead,
    /// and the rest of a crowd would all be overdue.
    served_early: BinaryHeap<Reverse<u64>>,
    tickets: u64,
}

/// What a job adds to a round.
#[derive(Clone, Copy)]
pub(super) struct Size {
    pub(super) bytes: usize,
    /// Its place in the queue goes by this: what it may add if it comes back after its game has been loaded, or more
    /// if it is to give way.
    pub(super) price: usize,
}

struct Waiting {
    ticket: Ticket,
    bytes: usize,
    job: Box<Job>,
}

impl Queue {
    /// Adds the jobs of one call. They keep their order.
    pub(super) fn push_call(&mut self, jobs: impl ExactSizeIterator<Item = (Box<Job>, Size)>) {
        let last = self.tickets + jobs.len() as u64;
        let mut due = self.clock;
        for (mut job, Size { bytes, price }) in jobs {
            due += price as u64 * TICKS;
            self.tickets += 1;
            job.ticket = Ticket { due, number: self.tickets, bytes: price, ends_call: self.tickets == last };
            self.put_back(job, bytes);
        }
    }

    /// Returns a job to the place that it had.
    pub(super) fn put_back(&mut self, job: Box<Job>, bytes: usize) {
        self.calls += u64::from(job.ticket.ends_call);
        self.jobs.push(Waiting { ticket: job.ticket, bytes, job });
    }

    /// Moves the place of a call that has turned out to be larger, now that its game is known.
    pub(super) fn allow_for(&self, ticket: &mut Ticket, bytes: usize) {
        if bytes > ticket.bytes {
            ticket.due = ticket.due.max(self.clock) + (bytes - ticket.bytes) as u64 * TICKS;
            ticket.bytes = bytes;
        }
    }

    pub(super) fn pop(&mut self) -> Option<(Box<Job>, usize)> {
        let Waiting { bytes, job, .. } = self.jobs.pop()?;
        let ticket = job.ticket;
        self.clock += bytes as u64 * TICKS / (self.calls + self.served_early.len() as u64).max(1);
        self.calls -= u64::from(ticket.ends_call);
        if ticket.ends_call && bytes >= LARGE {
            self.served_early.push(Reverse(ticket.due));
        }
        if self.jobs.is_empty() {
            self.served_early.clear();
        }
        while self.served_early.peek().is_some_and(|Reverse(due)| *due <= self.clock) {
            self.served_early.pop();
        }
        Some((job, bytes))
    }

    /// Takes the next job if it `fits`, given its bytes. A call that does not stays the next, whatever comes meanwhile.
    pub(super) fn pop_if(&mut self, fits: impl FnOnce(&Job, usize) -> bool) -> Option<(Box<Job>, usize)> {
        let mut next = self.jobs.peek_mut()?;
        if !fits(&next.job, next.bytes) {
            if !next.job.is_part_of_play() {
                next.ticket.due = 0;
            }
            return None;
        }
        drop(next);
        self.pop()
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
        queue.push_call(sizes.iter().map(|&bytes| {
            (Job::new(name.into(), Task::TimeOut { due: Time::default() }), Size { bytes, price: bytes })
        }));
    }

    fn next(queue: &mut Queue) -> String {
        queue.pop().unwrap().0.game_id.to_string()
    }

    #[test]
    fn a_small_call_passes_large_ones_and_long_ones() {
        let mut queue = Queue::default();
        (0..1000).for_each(|_| call(&mut queue, "large", &[30_000]));
        (0..800).for_each(|_| assert_eq!(next(&mut queue), "large"));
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
    fn a_call_that_did_not_fit_a_round_opens_the_next() {
        let mut queue = Queue::default();
        call(&mut queue, "large", &[800_000]);
        assert!(queue.pop_if(|_, _| false).is_none());
        call(&mut queue, "small", &[300]);
        assert_eq!(next(&mut queue), "large");
    }

    #[test]
    fn calls_that_turn_out_large_let_a_later_small_one_pass() {
        let mut queue = Queue::default();
        let park_one = |_| {
            call(&mut queue, "cold", &[300]);
            queue.pop().unwrap()
        };
        let loaded = Vec::from_iter((0..1000).map(park_one));
        for (mut job, _) in loaded {
            queue.allow_for(&mut job.ticket, 20_000);
            queue.put_back(job, 20_000);
        }
        call(&mut queue, "small", &[300]);
        assert_eq!(next(&mut queue), "small");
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
