//! The latest events of the feed, for the groups that have readers. A reader is woken only by its own group.

use std::collections::VecDeque;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use foldhash::HashMap;
use tokio::sync::watch;

use crate::proto::encoded::EncodedEvent;
use crate::store::{FeedQuery, Position};

/// Of all topics together. Their JSON, where it has been asked for, is about three times as much again.
const RING_BYTES: usize = 4 << 20;
/// The name of the topic that has every group.
const ALL: &str = "";
/// With more topics than this, it is cheaper to read every group than to filter.
const MAX_FILTER: usize = 256;

#[derive(Default)]
pub(super) struct Ring {
    topics: Mutex<Topics>,
    /// The store has failed over, and nothing more will come.
    ended: AtomicBool,
}

#[derive(Default)]
pub(super) struct Topics {
    /// By group.
    of_all_events: HashMap<Arc<str>, Topic>,
    of_results: HashMap<Arc<str>, Topic>,
    /// How far the feed has been followed. `None` while nobody reads it.
    end: Option<Position>,
    /// Every event that was pushed, oldest first: its topic, its position and its bytes.
    pushed: VecDeque<(Name, Position, usize)>,
    bytes: usize,
    has_new: bool,
}

#[derive(Clone)]
struct Name {
    group: Arc<str>,
    results_only: bool,
}

struct Topic {
    name: Name,
    /// `events` has all of the topic's that lie after this. `None` until the tailer has begun to follow it.
    start: Option<Position>,
    events: VecDeque<(Position, EncodedEvent)>,
    news: watch::Sender<()>,
    /// A reader has caught up, and waits for news.
    is_awaited: bool,
    readers: usize,
}

/// One reader's hold on a topic. The topic goes with the last of them.
pub(super) struct Subscription {
    ring: Arc<Ring>,
    name: Name,
    news: watch::Receiver<()>,
}

/// What the ring has for a reader.
pub(super) enum Taken {
    /// With no events, the reader has caught up.
    Events { events: Vec<EncodedEvent>, reached: Position, more: bool },
    /// The ring begins only after this position.
    Behind(Position),
}

impl Ring {
    pub(super) fn lock(&self) -> MutexGuard<'_, Topics> {
        self.topics.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(super) fn end(&self) {
        self.ended.store(true, Ordering::Relaxed);
        let topics = self.lock();
        topics.of_all_events.values().chain(topics.of_results.values()).for_each(|topic| topic.news.send_replace(()));
    }

    /// Also returns true if the topic is new, so that the tailer has yet to follow it.
    pub(super) fn subscribe(self: &Arc<Self>, group: &str, results_only: bool) -> (Subscription, bool) {
        let name = Name { group: group.into(), results_only };
        let mut topics = self.lock();
        let topic = topics.by_group(results_only).entry(name.group.clone()).or_insert_with(|| Topic {
            name: name.clone(),
            start: None,
            events: VecDeque::new(),
            news: watch::Sender::new(()),
            is_awaited: false,
            readers: 0,
        });
        topic.readers += 1;
        let subscription = Subscription { ring: self.clone(), name, news: topic.news.subscribe() };
        let is_new = topic.readers == 1;
        topics.has_new |= is_new;
        (subscription, is_new)
    }
}

impl Topics {
    fn by_group(&mut self, results_only: bool) -> &mut HashMap<Arc<str>, Topic> {
        if results_only { &mut self.of_results } else { &mut self.of_all_events }
    }

    fn topic(&mut self, name: &Name) -> Option<&mut Topic> {
        self.by_group(name.results_only).get_mut(&name.group)
    }

    pub(super) fn has_readers(&self) -> bool {
        !self.of_all_events.is_empty() || !self.of_results.is_empty()
    }

    pub(super) fn end(&self) -> Option<Position> {
        self.end
    }

    pub(super) fn ends_at(&self, position: Position) -> bool {
        self.end == Some(position)
    }

    pub(super) fn wants(&self, group: &str) -> bool {
        [&self.of_all_events, &self.of_results]
            .iter()
            .any(|topics| topics.contains_key(ALL) || topics.contains_key(group))
    }

    /// Begins to follow the new topics, from the ring's end or else from `feed_end`. Returns the
    /// query for the next page that they all need.
    pub(super) fn follow(&mut self, feed_end: Position, bytes: usize) -> FeedQuery {
        let end = self.end.unwrap_or(feed_end);
        self.end = self.has_readers().then_some(end);
        if std::mem::take(&mut self.has_new) {
            let topics = self.of_all_events.values_mut().chain(self.of_results.values_mut());
            for topic in topics.filter(|topic| topic.start.is_none()) {
                topic.start = Some(end);
                topic.news.send_replace(());
            }
        }
        let filters = !self.wants(ALL) && self.of_all_events.len() + self.of_results.len() <= MAX_FILTER;
        let groups = self.of_all_events.keys().chain(self.of_results.keys()).map(ToString::to_string);
        FeedQuery {
            after: end,
            groups: filters.then(|| groups.collect()),
            results_only: self.of_all_events.is_empty(),
            bytes,
        }
    }

    /// Adds an event, unless the ring is already past it. [`advance_to`](Self::advance_to) must follow under the same lock.
    pub(super) fn push(&mut self, group: &str, is_result: bool, position: Position, event: &EncodedEvent) {
        if self.end.is_none_or(|end| position <= end) {
            return;
        }
        let names = [(ALL, false), (group, false), (ALL, true), (group, true)];
        for (group, results_only) in names.into_iter().filter(|(_, results_only)| is_result || !results_only) {
            let Some(topic) = self.by_group(results_only).get_mut(group).filter(|topic| topic.start.is_some()) else {
                continue;
            };
            topic.events.push_back((position, event.clone()));
            if std::mem::take(&mut topic.is_awaited) {
                topic.news.send_replace(());
            }
            let name = topic.name.clone();
            self.pushed.push_back((name, position, event.bytes().len()));
            self.bytes += event.bytes().len();
        }
    }

    /// Forgets every event up to `position`, unless the ring is already past it.
    pub(super) fn restart_after(&mut self, position: Position) {
        if self.end.is_none_or(|end| position <= end) {
            return;
        }
        for topic in self.of_all_events.values_mut().chain(self.of_results.values_mut()) {
            topic.events.clear();
            topic.start = topic.start.and(Some(position));
            topic.news.send_replace(());
        }
        self.end = Some(position);
    }

    /// Notes that every event up to `position` has been pushed, and drops the oldest if there are too many.
    pub(super) fn advance_to(&mut self, position: Position) {
        self.end = self.end.map(|end| end.max(position));
        while self.bytes > RING_BYTES
            && let Some((name, position, bytes)) = self.pushed.pop_front()
        {
            self.bytes -= bytes;
            if let Some(topic) = self.topic(&name)
                && topic.events.pop_front_if(|(oldest, _)| *oldest == position).is_some()
            {
                topic.start = Some(position);
            }
        }
    }
}

impl Subscription {
    /// `None` for every group.
    pub(super) fn group(&self) -> Option<&str> {
        Some(&*self.name.group).filter(|group| *group != ALL)
    }

    pub(super) fn results_only(&self) -> bool {
        self.name.results_only
    }

    pub(super) fn has_ended(&self) -> bool {
        self.ring.ended.load(Ordering::Relaxed)
    }

    /// The events after `after`: at least one if there is any, and no more than fit `bytes`.
    pub(super) fn take(&mut self, after: Position, bytes: usize) -> Taken {
        let mut topics = self.ring.lock();
        self.news.mark_unchanged();
        let mut events = Vec::new();
        let mut reached = after;
        let (Some(end), Some(topic @ Topic { start: Some(_), .. })) = (topics.end, topics.topic(&self.name)) else {
            return Taken::Events { events, reached, more: false };
        };
        if let Some(start) = topic.start.filter(|start| after < *start) {
            return Taken::Behind(start);
        }
        let mut taken = 0;
        for (position, event) in topic.events.range(topic.events.partition_point(|(position, _)| *position <= after)..)
        {
            taken += event.bytes().len();
            if taken > bytes && !events.is_empty() {
                return Taken::Events { events, reached, more: true };
            }
            events.push(event.clone());
            reached = *position;
        }
        topic.is_awaited = true;
        Taken::Events { events, reached: reached.max(end), more: false }
    }

    /// Returns when there may be more to take.
    pub(super) async fn news(&mut self) {
        // The topic, and so the sender, lives as long as this subscription.
        _ = self.news.changed().await;
    }
}

impl Drop for Subscription {
    fn drop(&mut self) {
        let mut topics = self.ring.lock();
        let Some(topic) = topics.topic(&self.name) else { return };
        topic.readers -= 1;
        if topic.readers == 0 {
            topics.by_group(self.name.results_only).remove(&self.name.group);
        }
        if !topics.has_readers() {
            *topics = Topics::default();
        }
    }
}
