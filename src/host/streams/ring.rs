//! The latest events of the feed, for the groups that have readers. A reader is woken only by its own group.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use foldhash::HashMap;
use tokio::sync::watch;

use crate::proto::encoded::EncodedEvent;
use crate::store::Position;

/// Of all topics together. Their JSON, where it has been asked for, is about three times as much again.
const RING_BYTES: usize = 4 << 20;
/// The name of the topic that has every group.
const ALL: &str = "";
/// With more topics than this, it is cheaper to read every group than to filter.
const MAX_FILTER: usize = 256;

#[derive(Default)]
pub(super) struct Ring(Mutex<Topics>);

#[derive(Default)]
pub(super) struct Topics {
    by_name: HashMap<Arc<str>, Topic>,
    /// How far the feed has been followed. `None` while nobody reads it.
    end: Option<Position>,
    /// Every event that was pushed, oldest first: its topic, its position and its bytes.
    pushed: VecDeque<(Arc<str>, Position, usize)>,
    bytes: usize,
    has_new: bool,
}

struct Topic {
    name: Arc<str>,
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
    name: Arc<str>,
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
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Also returns true if the topic is new, so that the tailer has yet to follow it.
    pub(super) fn subscribe(self: &Arc<Self>, group: &str) -> (Subscription, bool) {
        let name: Arc<str> = group.into();
        let mut topics = self.lock();
        let topic = topics.by_name.entry(name.clone()).or_insert_with(|| Topic {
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
    pub(super) fn has_readers(&self) -> bool {
        !self.by_name.is_empty()
    }

    pub(super) fn end(&self) -> Option<Position> {
        self.end
    }

    pub(super) fn ends_at(&self, position: Position) -> bool {
        self.end == Some(position)
    }

    pub(super) fn wants(&self, group: &str) -> bool {
        self.by_name.contains_key(ALL) || self.by_name.contains_key(group)
    }

    /// Begins to follow the new topics, from the ring's end or else from `feed_end`. Returns where
    /// the ring ends, and the groups to read; `None` for all.
    pub(super) fn follow(&mut self, feed_end: Position) -> (Position, Option<Vec<String>>) {
        let end = self.end.unwrap_or(feed_end);
        self.end = self.has_readers().then_some(end);
        if std::mem::take(&mut self.has_new) {
            for topic in self.by_name.values_mut().filter(|topic| topic.start.is_none()) {
                topic.start = Some(end);
                topic.news.send_replace(());
            }
        }
        let filters = !self.by_name.contains_key(ALL) && self.by_name.len() <= MAX_FILTER;
        (end, filters.then(|| self.by_name.keys().map(ToString::to_string).collect()))
    }

    /// Adds an event, unless the ring is already past it. [`advance_to`](Self::advance_to) must follow under the same lock.
    pub(super) fn push(&mut self, group: &str, position: Position, event: &EncodedEvent) {
        if self.end.is_none_or(|end| position <= end) {
            return;
        }
        for name in [ALL, group] {
            let Some(topic) = self.by_name.get_mut(name).filter(|topic| topic.start.is_some()) else { continue };
            topic.events.push_back((position, event.clone()));
            if std::mem::take(&mut topic.is_awaited) {
                topic.news.send_replace(());
            }
            self.pushed.push_back((topic.name.clone(), position, event.bytes().len()));
            self.bytes += event.bytes().len();
        }
    }

    /// Notes that every event up to `position` has been pushed, and drops the oldest if there are too many.
    pub(super) fn advance_to(&mut self, position: Position) {
        self.end = self.end.map(|end| end.max(position));
        while self.bytes > RING_BYTES
            && let Some((name, position, bytes)) = self.pushed.pop_front()
        {
            self.bytes -= bytes;
            if let Some(topic) = self.by_name.get_mut(&name)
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
        Some(&*self.name).filter(|name| *name != ALL)
    }

    /// The events after `after`: at least one if there is any, and no more than fit `bytes`.
    pub(super) fn take(&mut self, after: Position, bytes: usize) -> Taken {
        let mut topics = self.ring.lock();
        self.news.mark_unchanged();
        let mut events = Vec::new();
        let mut reached = after;
        let (Some(end), Some(topic @ Topic { start: Some(_), .. })) = (topics.end, topics.by_name.get_mut(&self.name))
        else {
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
        let Some(topic) = topics.by_name.get_mut(&self.name) else { return };
        topic.readers -= 1;
        if topic.readers == 0 {
            topics.by_name.remove(&self.name);
        }
        if !topics.has_readers() {
            *topics = Topics::default();
        }
    }
}
