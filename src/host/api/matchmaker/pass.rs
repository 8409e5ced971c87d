//! Seats some callers who have asked for the same spec.
//!
//! Only the latest game of a spec can have an open lobby, and a lobby never opens again. So a player who was in none of
//! the spec's games when the store was asked can only have been seated since in that one, or in a later one. A join
//! is stored only if the latest game has not changed, and a new game only if there is no later one.

use std::collections::BTreeSet;
use std::sync::Arc;
use std::time::{Duration, Instant};

use futures_util::future::join_all;
use tokio::sync::mpsc;

use super::tables::{Table, Tables};
use super::waiters::{Waiter, Waiters};
use crate::engine::invalid::Checks;
use crate::host::api::Creator;
use crate::host::writer::{Seated, Seeker, Writer};
use crate::host::{Call, Error, Result, Shares};
use crate::proto as pb;
use crate::store::{QueueClaim, QueuedGame, Store};

/// The most callers in one pass.
const CALLERS_AT_ONCE: usize = 256;
/// How long callers are tried again while other nodes are first, and none of them is seated.
const PATIENCE: Duration = Duration::from_secs(4);
/// Games for more players than this are made away from the threads that serve moves.
const FEW_PLAYERS: usize = 16;

pub(super) struct Seating {
    pub(super) store: Arc<dyn Store>,
    /// A pass serves many calls, so it makes one of its own.
    pub(super) shares: Shares,
    pub(super) writer: Writer,
    pub(super) creator: Creator,
}

impl Seating {
    pub(super) async fn serve(self: Arc<Self>, spec: Arc<pb::GameSpec>, mut waiting: mpsc::UnboundedReceiver<Waiter>) {
        let mut callers = Waiters::default();
        while waiting.recv_many(&mut callers.0, CALLERS_AT_ONCE).await > 0 {
            if let Err(error) = self.seat_all(&spec, &mut callers).await {
                // Those behind them would meet the same, and a store that is down may take seconds to say so.
                callers.0.extend(std::iter::from_fn(|| waiting.try_recv().ok()));
                callers.answer(|_| true, &Err(error));
            }
        }
    }

    async fn tables_for(&self, spec: &Arc<pb::GameSpec>) -> Result<Tables> {
        let call = Call::own(&self.shares);
        if let draft = self.creator.draft(Checks::default(), Some(spec))?
            && !draft.is_large()
        {
            return Tables::new(spec.clone(), draft, call);
        }
        // The draft of a large game is large too, so it is read again once there is room.
        call.make_room().await?;
        let holder = call.clone();
        let spec = spec.clone();
        let read = move |creator: &Creator| {
            let draft = creator.draft(Checks::default(), Some(&spec))?;
            Tables::new(spec, draft, holder)
        };
        self.creator.off_thread(&call, read).await
    }

    async fn seat_all(&self, spec: &Arc<pb::GameSpec>, callers: &mut Waiters) -> Result<()> {
        let tables = Arc::new(self.tables_for(spec).await?);
        let mut last_progress = Instant::now();
        loop {
            callers.0.retain(|caller| !caller.to.is_closed());
            let waiting = callers.0.len();
            if waiting == 0 {
                return Ok(());
            }
            self.pass(&tables, callers).await?;
            if callers.0.len() < waiting {
                last_progress = Instant::now();
            } else if last_progress.elapsed() > PATIENCE {
                return Err(Error::GameBusy);
            } else {
                // A race is soon run again, while a lock that stays is asked about less and less often.
                tokio::time::sleep(last_progress.elapsed() / 8).await;
            }
        }
    }

    /// It leaves some callers unanswered if another node opens a game meanwhile.
    async fn pass(&self, tables: &Arc<Tables>, callers: &mut Waiters) -> Result<()> {
        let seekers = callers.seekers(&tables.key);
        let ids = seekers.iter().map(|seeker| seeker.player.id().into()).collect();
        let searches = seekers.into_iter().flat_map(|seeker| seeker.keys).collect();
        let queue = tables.call.share().read(|_| self.store.queue(tables.key, ids, searches)).await?;

        let repeats = join_all(queue.searches.iter().map(|(_, game)| self.seat(tables, game, Vec::new()))).await;
        for ((key, _), seated) in queue.searches.iter().zip(repeats) {
            if let Some(seated) = seated? {
                callers.answer(|caller| caller.search(&tables.key) == Some(*key), &Ok(seated.game));
            }
        }
        let earlier: BTreeSet<_> = queue.seats.iter().filter(|game| Some(*game) != queue.latest.as_ref()).collect();
        let seated = join_all(earlier.into_iter().map(|game| self.seat(tables, game, Vec::new()))).await;
        self.tell(tables, callers, seated.into_iter().filter_map(Result::transpose).collect::<Result<_>>()?).await?;
        if let Some(latest) = queue.latest.as_ref().filter(|_| !callers.0.is_empty()) {
            let seated = self.seat(tables, latest, callers.seekers(&tables.key)).await?;
            self.tell(tables, callers, Vec::from_iter(seated)).await?;
        }
        if callers.0.is_empty() {
            return Ok(());
        }
        self.open(tables, callers, QueueClaim { follows: queue.latest_uid, token: rand::random() }).await
    }

    /// Answers the callers who are in these games, or whom they would not take.
    async fn tell(&self, tables: &Tables, callers: &mut Waiters, games: Vec<Seated>) -> Result<()> {
        // Those who had a seat already have stored nothing yet, and a repeat of their call must find the same game.
        let mut unnoted = Vec::new();
        for seeker in callers.seekers(&tables.key).iter().filter(|seeker| !seeker.keys.is_empty()) {
            if let Some(seated) = games.iter().find(|seated| seated.has(&seeker.player)) {
                unnoted.extend(seeker.searches(seated.uid).filter(|search| !seated.noted.contains(search)));
            }
        }
        if !unnoted.is_empty() {
            tables.call.share().read(|_| self.store.note_searches(unnoted)).await?;
        }
        for seated in games {
            callers.answer(|caller| seated.has(&caller.player), &Ok(seated.game.clone()));
            for (player, error) in seated.refused {
                callers.answer(|caller| caller.player.id() == player, &Err(error));
            }
        }
        Ok(())
    }

    /// `None` if the game is gone, or cannot be played.
    async fn seat(&self, tables: &Tables, game: &QueuedGame, players: Vec<Seeker>) -> Result<Option<Seated>> {
        match self.writer.seat(&tables.call, game, players).await {
            Err(Error::NotFound(_) | Error::Corrupt { .. }) => Ok(None),
            answer => answer.map(Some),
        }
    }

    async fn open(&self, tables: &Arc<Tables>, callers: &mut Waiters, claim: QueueClaim) -> Result<()> {
        let players = callers.seekers(&tables.key);
        let opened = if tables.is_large || players.len() > FEW_PLAYERS {
            let shared = tables.clone();
            tables.call.share().work(move || shared.open(&players, claim)).await??
        } else {
            tables.open(&players, claim)?
        };
        let (full, lobby): (Vec<_>, Vec<_>) =
            opened.into_iter().partition(|table| table.seated.players.len() == tables.seats());
        // The lobby goes last, and alone, so that it is the latest game.
        for together in [full, lobby] {
            let store =
                async |Table { creation, seated }| self.writer.create(&tables.call, creation).await.map(|_| seated);
            let mut failure = None;
            let mut stored = Vec::new();
            for outcome in join_all(together.into_iter().map(store)).await {
                match outcome {
                    Ok(seated) => stored.push(seated),
                    Err(error) => failure = Some(error),
                }
            }
            self.tell(tables, callers, stored).await?;
            match failure {
                Some(Error::Exists(_)) => break,
                Some(error) => return Err(error),
                None => {}
            }
        }
        Ok(())
    }
}
