//! Seats some callers who have asked for the same spec.
//!
//! Only the latest game of a spec can have an open lobby, and a lobby never opens again. So a player who was in none of
//! the spec's games when the store was asked can only have been seated since in that one, or in a later one. A join
//! is stored only if the latest game has not changed, and a new game only if there is no later one.

use std::collections::BTreeSet;
use std::sync::Arc;
use std::time::{Duration, Instant};

use foldhash::HashSet;
use futures_util::future::join_all;
use tokio::sync::{mpsc, oneshot};

use super::tables::{Table, Tables};
use crate::engine::invalid::Checks;
use crate::engine::ladders::Player;
use crate::host::api::Creator;
use crate::host::writer::{Seated, Writer};
use crate::host::{Error, Health, Result};
use crate::proto as pb;
use crate::proto::encoded::EncodedGame;
use crate::store::{QueueClaim, QueuedGame, ReadStore};

/// The most callers in one pass.
const CALLERS_AT_ONCE: usize = 256;
/// How long callers are tried again while other nodes are first, and none of them is seated.
const PATIENCE: Duration = Duration::from_secs(4);
/// Games for more players than this are made away from the threads that serve moves.
const FEW_PLAYERS: usize = 16;

pub(super) struct Waiter {
    pub(super) player: Player,
    pub(super) to: oneshot::Sender<Result<EncodedGame>>,
}

/// Those who have no answer yet, in the order that they came.
#[derive(Default)]
struct Waiters(Vec<Waiter>);

pub(super) struct Seating {
    pub(super) store: Arc<dyn ReadStore>,
    pub(super) health: Health,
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
        if let draft = self.creator.draft(Checks::default(), Some(spec))?
            && !draft.is_large()
        {
            return Tables::new(spec.clone(), draft, None);
        }
        // The draft of a large game is large too, so it is read again once it has a permit.
        let permit = self.creator.large_permit().await?;
        let spec = spec.clone();
        let read = move |creator: &Creator| {
            let draft = creator.draft(Checks::default(), Some(&spec))?;
            Tables::new(spec, draft, Some(permit))
        };
        self.creator.off_thread(read).await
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
                return Err(Error::Overloaded);
            } else {
                // A race is soon run again, while a lock that stays is asked about less and less often.
                tokio::time::sleep(last_progress.elapsed() / 8).await;
            }
        }
    }

    /// It leaves some callers unanswered if another node opens a game meanwhile.
    async fn pass(&self, tables: &Arc<Tables>, callers: &mut Waiters) -> Result<()> {
        let ids = callers.players().iter().map(|player| player.id().into()).collect();
        let queue = self.store.queue(tables.key, ids).await.map_err(|error| self.health.report(&error))?;

        let earlier: BTreeSet<_> = queue.seats.iter().filter(|game| Some(*game) != queue.latest.as_ref()).collect();
        for seated in join_all(earlier.into_iter().map(|game| self.seat(game, Vec::new()))).await {
            seated?.into_iter().for_each(|seated| callers.tell(seated));
        }
        if let Some(latest) = queue.latest.as_ref().filter(|_| !callers.0.is_empty()) {
            self.seat(latest, callers.players()).await?.into_iter().for_each(|seated| callers.tell(seated));
        }
        if callers.0.is_empty() {
            return Ok(());
        }
        self.open(tables, callers, QueueClaim { follows: queue.latest_uid, token: rand::random() }).await
    }

    /// `None` if the game is gone, or cannot be played.
    async fn seat(&self, game: &QueuedGame, players: Vec<Player>) -> Result<Option<Seated>> {
        match self.writer.seat(game, players).await {
            Err(Error::NotFound(_) | Error::Corrupt { .. }) => Ok(None),
            answer => answer.map(Some),
        }
    }

    async fn open(&self, tables: &Arc<Tables>, callers: &mut Waiters, claim: QueueClaim) -> Result<()> {
        let players = callers.players();
        let opened = if tables.is_large() || players.len() > FEW_PLAYERS {
            let tables = tables.clone();
            self.creator.off_thread(move |_| tables.open(&players, claim)).await?
        } else {
            tables.open(&players, claim)?
        };
        let (full, lobby): (Vec<_>, Vec<_>) =
            opened.into_iter().partition(|table| table.seated.players.len() == tables.seats());
        // The lobby goes last, and alone, so that it is the latest game.
        for together in [full, lobby] {
            let store = async |Table { creation, seated }| self.writer.create(creation).await.map(|_| seated);
            let mut failure = None;
            for outcome in join_all(together.into_iter().map(store)).await {
                match outcome {
                    Ok(seated) => callers.tell(seated),
                    Err(error) => failure = Some(error),
                }
            }
            match failure {
                Some(Error::Exists(_)) => break,
                Some(error) => return Err(error),
                None => {}
            }
        }
        Ok(())
    }
}

impl Waiters {
    /// Each player once.
    fn players(&self) -> Vec<Player> {
        let mut seen = HashSet::default();
        self.0.iter().map(|caller| &caller.player).filter(|player| seen.insert(player.id())).cloned().collect()
    }

    fn tell(&mut self, Seated { game, players, refused }: Seated) {
        self.answer(|id| players.iter().any(|seated| seated == id), &Ok(game));
        for (player, error) in refused {
            self.answer(|id| id == player, &Err(error));
        }
    }

    fn answer(&mut self, is_for: impl Fn(&str) -> bool, answer: &Result<EncodedGame>) {
        for caller in self.0.extract_if(.., |caller| is_for(caller.player.id())) {
            // One that has hung up needs no answer.
            _ = caller.to.send(answer.clone());
        }
    }
}
