//! The jobs that wait for a round: one line for each class, first come, first served.

use std::collections::VecDeque;

use super::job::{Job, Jobs};
use crate::engine::Time;
use crate::host::Class;

#[derive(Default)]
pub(super) struct Queue([VecDeque<Waiting>; Class::ALL.len()]);

enum Waiting {
    One(Box<Job>),
    /// What a Play stream has sent. A round takes a part, and the rest goes to the back of the line.
    Stream(std::vec::IntoIter<Box<Job>>),
}

impl Queue {
    pub(super) fn push(&mut self, job: Box<Job>) {
        self.0[job.class as usize].push_back(Waiting::One(job));
    }

    pub(super) fn push_stream(&mut self, class: Class, jobs: Jobs) {
        if !jobs.is_empty() {
            self.0[class as usize].push_back(Waiting::Stream(jobs.into_iter()));
        }
    }

    /// Jobs that have had their turn, and could not be applied, go first and keep their order.
    pub(super) fn put_back(&mut self, jobs: Jobs) {
        for job in jobs.into_iter().rev() {
            self.0[job.class as usize].push_front(Waiting::One(job));
        }
    }

    /// Hands the next jobs of a class to `take`, until they reach `bytes`. `take` tells each job's bytes, given whether
    /// it is a call of its own. Returns their sum.
    pub(super) fn serve(&mut self, class: Class, bytes: usize, mut take: impl FnMut(Box<Job>, bool) -> usize) -> usize {
        let line = &mut self.0[class as usize];
        let part = bytes / line.len().max(1);
        let mut taken = 0;
        while taken < bytes
            && let Some(next) = line.pop_front()
        {
            match next {
                Waiting::One(job) => taken += take(job, true),
                Waiting::Stream(mut jobs) => {
                    let end = bytes.min(taken.saturating_add(part.max(1)));
                    while taken < end
                        && let Some(job) = jobs.next()
                    {
                        taken += take(job, false);
                    }
                    line.extend((jobs.len() > 0).then_some(Waiting::Stream(jobs)));
                }
            }
        }
        taken
    }

    /// When the move that has waited longest arrived.
    pub(super) fn oldest_move(&self) -> Option<Time> {
        let firsts = self.0.iter().flatten().filter_map(|waiting| match waiting {
            Waiting::One(job) => Some(job),
            Waiting::Stream(jobs) => jobs.as_slice().first(),
        });
        firsts.filter(|job| job.is_move()).map(|job| job.arrived).min()
    }

    pub(super) fn holds_a_timer(&self) -> bool {
        !self.0[Class::Own as usize].is_empty()
    }

    pub(super) fn is_empty(&self) -> bool {
        self.0.iter().all(VecDeque::is_empty)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::host::writer::job::Task;

    fn job(name: &str) -> Box<Job> {
        Job::new(name.into(), Task::TimeOut { due: Time::default() }, Class::KeyBulk, Time::default())
    }

    fn serve(queue: &mut Queue, jobs: usize) -> String {
        let mut served = String::new();
        queue.serve(Class::KeyBulk, jobs, |job, _| {
            served += &job.game_id;
            1
        });
        served
    }

    #[test]
    fn streams_share_a_round_and_a_call_waits_behind_one_part_of_each() {
        let mut queue = Queue::default();
        for name in ["a", "b"] {
            queue.push_stream(Class::KeyBulk, (0..5).map(|_| job(name)).collect());
        }
        queue.push(job("c"));
        assert_eq!(serve(&mut queue, 6), "aabbca");
        queue.put_back(vec![job("x"), job("y")]);
        assert_eq!(serve(&mut queue, 100), "xybbbaa");
        assert!(queue.is_empty());
    }
}
