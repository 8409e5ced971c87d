//! Everything that rests on one history of the store. After a failover it is thrown away whole, and made again.

use std::sync::Arc;

use tokio_util::sync::CancellationToken;

use super::api::{Boards, Creator, Eraser, Games, Leaderboards, Matchmaker, Pages, Saves, TestClock, Tokens, Watches};
use super::background::{Upkeep, supervise};
use super::history::{CheckpointSaver, Events, History};
use super::streams::Streams;
use super::writer::{self, Loads};
use super::{Call, Class, Health, Meters, Settings, Shares};
use crate::store::Store;

/// The families of calls.
pub(crate) struct Calls {
    pub(crate) creator: Creator,
    pub(crate) games: Games,
    pub(crate) matchmaker: Matchmaker,
    pub(crate) watches: Watches,
    pub(crate) pages: Pages,
    pub(crate) leaderboards: Leaderboards,
    pub(crate) eraser: Eraser,
    pub(crate) saves: Saves,
    pub(crate) tokens: Tokens,
    pub(crate) boards: Boards,
    pub(super) test_clock: TestClock,
    /// Cancelled when these are being thrown away.
    pub(crate) ended: CancellationToken,
}

impl Calls {
    /// Also returns the work that must run for them to be answered. That ends soon after `stop`.
    pub(super) fn new(
        store: Arc<dyn Store>,
        settings: &Settings,
        health: &Health,
        meters: &Meters,
        shares: &Shares,
        stop: CancellationToken,
    ) -> (Self, impl Future<Output = ()> + use<>) {
        let history = History::new(store.clone(), health.clone(), shares.of(Class::Own).clone());
        let events = Events::new(store.clone());
        let saver = CheckpointSaver::new(store.clone(), health.clone());
        let (streams, tailer) = Streams::new(store.clone(), events.clone(), shares.of(Class::Own).clone());
        let loads = Loads::new(history.clone(), events.clone(), shares.clone(), meters.clone());
        let (writer, commit_loop) = writer::start(&store, health, loads, &saver, &streams, meters, settings);
        let upkeep = Upkeep::new(
            store.clone(),
            health.clone(),
            writer.clone(),
            events.clone(),
            Call::own(shares),
            settings.retain,
        );

        let presets = Arc::new(settings.presets.clone());
        let games = Games::new(writer.clone(), history.clone());
        let creator = Creator::new(
            writer.clone(),
            history.clone(),
            presets.clone(),
            settings.idle_timeout,
            &settings.world,
            store.info(),
        );
        let calls = Self {
            test_clock: TestClock { writer: writer.clone(), upkeep: upkeep.clone() },
            ended: CancellationToken::new(),
            watches: Watches::new(games.clone(), streams, events.clone(), store.clone()),
            tokens: Tokens::new(store.clone(), games.clone(), history),
            matchmaker: Matchmaker::new(store.clone(), writer.clone(), creator.clone(), shares.clone()),
            leaderboards: Leaderboards::new(store.clone()),
            eraser: Eraser::new(store.clone(), writer.clone(), events.clone()),
            pages: Pages::new(store, events.clone()),
            saves: Saves::new(writer, events, creator.clone()),
            boards: Boards::new(games.clone(), presets),
            creator,
            games,
        };
        let meters = meters.clone();
        let work = async move {
            let background = async {
                tokio::join!(
                    upkeep.run(&meters),
                    supervise("following the store", &meters, || tailer.clone().run()),
                    supervise("saving checkpoints", &meters, || saver.clone().run())
                )
            };
            tokio::select! {
                () = commit_loop.run(stop) => {}
                _ = background => {}
            }
        };
        (calls, work)
    }

    pub(super) fn end_streams(&self) {
        self.watches.end_all();
        self.ended.cancel();
    }
}
