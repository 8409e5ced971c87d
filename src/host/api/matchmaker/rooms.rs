//! Gathers the callers who send the same spec.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};

use prost::Message;
use tokio::sync::{mpsc, oneshot};
use tokio_util::task::AbortOnDropHandle;

use super::pass::Seating;
use super::waiters::Waiter;
use crate::engine::invalid::{Checks, MAX_NAME_BYTES};
use crate::engine::ladders::Player;
use crate::host::api::Creator;
use crate::host::game::give_turn_timeout;
use crate::host::writer::Writer;
use crate::host::{Call, Error, Result, Shares};
use crate::proto::encoded::EncodedGame;
use crate::proto::{self as pb, read_spec};
use crate::store::Store;

pub(crate) struct Matchmaker {
    rooms: Arc<Rooms>,
    seating: Arc<Seating>,
}

/// By the spec as it was sent.
#[derive(Default)]
struct Rooms(Mutex<HashMap<Arc<[u8]>, Weak<WaitingRoom>>>);

/// Its callers hold it, so its task ends when the last of them has been answered or has gone.
struct WaitingRoom {
    name: Arc<[u8]>,
    rooms: Arc<Rooms>,
    callers: mpsc::UnboundedSender<Waiter>,
    _task: AbortOnDropHandle<()>,
}

impl Matchmaker {
    pub(in crate::host) fn new(store: Arc<dyn Store>, writer: Writer, creator: Creator, shares: Shares) -> Self {
        Self { rooms: Arc::default(), seating: Arc::new(Seating { store, writer, creator, shares }) }
    }

    pub(crate) async fn find(&self, _: &Call, request: pb::FindGameRequest) -> Result<EncodedGame> {
        let pb::FindGameRequest { spec, player, request_id } = request;
        let mut spec = spec.unwrap_or_default();
        let player = check(&spec, player, &request_id)?;
        give_turn_timeout(&mut spec);
        let room = self.room_for(spec);
        let (to, answer) = oneshot::channel();
        // Only a panic ends the task, and then there is no answer either.
        _ = room.callers.send(Waiter { player, request_id, to });
        answer.await.unwrap_or_else(|error| Err(Error::internal("finding a game", error)))
    }

    fn room_for(&self, spec: pb::GameSpec) -> Arc<WaitingRoom> {
        let name: Arc<[u8]> = spec.encode_to_vec().into();
        let mut rooms = self.rooms.lock();
        rooms.get(&name).and_then(Weak::upgrade).unwrap_or_else(|| {
            let (callers, waiting) = mpsc::unbounded_channel();
            let _task = AbortOnDropHandle::new(tokio::spawn(self.seating.clone().serve(spec.into(), waiting)));
            let room = Arc::new(WaitingRoom { name: name.clone(), rooms: self.rooms.clone(), callers, _task });
            rooms.insert(name, Arc::downgrade(&room));
            room
        })
    }
}

impl Rooms {
    fn lock(&self) -> MutexGuard<'_, HashMap<Arc<[u8]>, Weak<WaitingRoom>>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Drop for WaitingRoom {
    fn drop(&mut self) {
        let mut rooms = self.rooms.lock();
        // A later caller may have opened another already.
        if rooms.get(&self.name).is_some_and(|room| room.strong_count() == 0) {
            rooms.remove(&self.name);
        }
    }
}

/// Checks what FindGame asks beyond CreateGame. The rest of the spec is checked once for many callers.
fn check(spec: &pb::GameSpec, player: Option<pb::Player>, request_id: &str) -> Result<Player> {
    let mut checks = Checks::default();
    checks.text("request_id", request_id, MAX_NAME_BYTES);
    if !spec.seed.is_empty() {
        checks.fail("spec.seed", "the server draws a seed for each game that it opens");
    }
    if let Some(pb::game_spec::Kind::Ladders(ladders)) = &spec.kind {
        if ladders.auto_start.is_none() {
            checks.fail("spec.ladders.auto_start", r#"required, as in {"seats": 2}"#);
        }
        if !ladders.players.is_empty() {
            checks.fail("spec.ladders.players", "leave them out; each calls FindGame with `player`");
        }
        if ladders.dice.as_ref().is_some_and(|dice| !dice.script.is_empty()) {
            checks.fail("spec.ladders.dice.script", "a game among strangers has no script");
        }
    } else {
        checks.fail("spec.ladders", r#"required, as in {"spec": {"ladders": {"auto_start": {"seats": 2}}}}"#);
    }
    let player = player.unwrap_or_default();
    if player.bot {
        checks.fail("player.bot", "a bot does not look for a game; set `auto_start.fill_with_bots`");
    }
    let player = checks.take(read_spec::player(&player).map_err(|invalid| invalid.within("player")));
    Ok(checks.finish_with(player)?)
}
