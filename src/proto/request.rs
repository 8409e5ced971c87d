//! Checks the form of each write request, and turns it into the engine's command.

use std::borrow::Cow;
use std::sync::Arc;

use xxhash_rust::xxh3::xxh3_64_with_seed;

use super::fields::{check_game_id, version};
use super::read_spec;
use crate::engine::invalid::{Checks, MAX_NAME_BYTES, MAX_SEED_BYTES};
use crate::engine::{Command, Invalid};
use crate::proto as pb;

/// What makes a write safe to retry.
#[derive(Clone, Debug, Default)]
pub(crate) struct Retry {
    /// Empty if the caller gave none.
    pub(crate) request_id: String,
    /// Equal for equal requests. It is stored, so the way that it is made must not change.
    /// 0 if the request is not known, as for an imported event.
    pub(crate) digest: u64,
    /// The player whose token sent the id. Each has ids of their own, apart from those that keys share.
    pub(crate) owner: Option<Arc<str>>,
}

impl Retry {
    pub(crate) fn new(request_id: String, digest: u64) -> Self {
        Self { request_id, digest, owner: None }
    }
}

/// A well-formed request to change a game. It keeps this shape from its handler to the engine.
#[derive(Debug)]
pub(crate) struct ChangeRequest {
    pub(crate) game_id: Arc<str>,
    /// Set for a token.
    pub(crate) reach: Option<Box<Reach>>,
    pub(crate) retry: Retry,
    pub(crate) expected_version: Option<u64>,
    pub(crate) command: Command,
    /// For a move of Snake that names its player.
    pub(crate) snake_player: Option<String>,
}

/// The games that a token reaches.
#[derive(Debug)]
pub(crate) enum Reach {
    /// One, as it was at the version `since`. For a join, with the hash of the player and the stamp of their last erasure.
    Game { uid: [u8; 16], since: u32, erasure: Option<([u8; 16], i64)> },
    /// Those of a group, or only those of them that seat a player.
    Group(Box<str>, Option<Arc<str>>),
}

impl Reach {
    pub(crate) fn has(&self, uid: [u8; 16], group: &str) -> bool {
        match self {
            Self::Game { uid: own, .. } => *own == uid,
            Self::Group(own, _) => **own == *group,
        }
    }

    /// Returns false if it needs a player whom the game does not seat. `players` has one id a line.
    pub(crate) fn is_seated(&self, players: &str) -> bool {
        !matches!(self, Self::Group(_, Some(player)) if players.lines().all(|id| id != &**player))
    }
}

impl ChangeRequest {
    /// Set if it must not be stored once its player has been erased again.
    pub(crate) fn erasure(&self) -> Option<([u8; 16], i64)> {
        if let Reach::Game { erasure, .. } = self.reach.as_deref()? { *erasure } else { None }
    }
}

/// A request that is a [`ChangeRequest`] if its form is right.
pub(crate) trait IntoChange {
    fn into_change(self) -> Result<ChangeRequest, Invalid>;
}

/// A request that a player's token may make.
pub(crate) trait PlayerRequest: IntoChange {
    /// The game's id and the player's. `None` if the player is a bot.
    fn ids(&mut self) -> Option<(&str, &mut String)>;
}

impl PlayerRequest for pb::RollRequest {
    fn ids(&mut self) -> Option<(&str, &mut String)> {
        Some((&self.game_id, &mut self.player_id))
    }
}

impl PlayerRequest for pb::SnakeMoveRequest {
    fn ids(&mut self) -> Option<(&str, &mut String)> {
        Some((&self.game_id, &mut self.player_id))
    }
}

impl PlayerRequest for pb::LeaveGameRequest {
    fn ids(&mut self) -> Option<(&str, &mut String)> {
        Some((&self.game_id, &mut self.player_id))
    }
}

impl PlayerRequest for pb::JoinGameRequest {
    fn ids(&mut self) -> Option<(&str, &mut String)> {
        let player = self.player.get_or_insert_default();
        (!player.bot).then_some((&self.game_id, &mut player.id))
    }
}

/// Tells the methods apart in a digest. The numbers are stored.
#[derive(Clone, Copy)]
pub(crate) enum Method {
    Create = 1,
    Join = 2,
    Leave = 3,
    Start = 4,
    Pause = 5,
    Resume = 6,
    Roll = 7,
    SnakeMove = 8,
    Undo = 9,
    Import = 10,
    Cancel = 11,
}

impl Method {
    pub(crate) fn digest(self, fields: &[u8]) -> u64 {
        chain_digest(self as u64, fields)
    }
}

/// Adds one more part of a request to its digest.
pub(crate) fn chain_digest(digest: u64, part: &[u8]) -> u64 {
    xxh3_64_with_seed(part, digest).max(1)
}

fn someone(checks: &mut Checks, player_id: String) -> Option<String> {
    checks.text("player_id", &player_id, MAX_NAME_BYTES);
    Some(player_id).filter(|id| !id.is_empty())
}

/// Stored digests of moves that name no player are of the path alone.
fn path_and_player(request: &pb::SnakeMoveRequest) -> Cow<'_, str> {
    match request.player_id.as_str() {
        "" => request.path.as_str().into(),
        player => format!("{}\n{player}", request.path).into(),
    }
}

/// All these requests begin with the same three fields; `$fields` are the bytes of the others.
macro_rules! change_request {
    ($request:ident, $method:ident, |$r:ident, $checks:ident| $fields:expr => $command:expr $(, by $player:expr)?) => {
        impl IntoChange for pb::$request {
            fn into_change(self) -> Result<ChangeRequest, Invalid> {
                let $r = self;
                let mut $checks = Checks::default();
                check_game_id(&mut $checks, &$r.game_id);
                $checks.text("request_id", &$r.request_id, MAX_NAME_BYTES);
                let expected_version = version(&mut $checks, "expected_version", $r.expected_version);
                let digest = Method::$method.digest($fields);
                let command = $command;
                let snake_player = None$(.or($player))?;
                let command = $checks.finish_with(command)?;
                Ok(ChangeRequest {
                    game_id: $r.game_id.into(),
                    reach: None,
                    retry: Retry::new($r.request_id, digest),
                    expected_version,
                    command,
                    snake_player,
                })
            }
        }
    };
}

change_request!(JoinGameRequest, Join, |r, checks| &r.player.as_ref().map(prost::Message::encode_to_vec).unwrap_or_default() => {
    let player = read_spec::player(&r.player.unwrap_or_default());
    checks.take(player.map_err(|invalid| invalid.within("player"))).map(Command::Join)
});
change_request!(LeaveGameRequest, Leave, |r, checks| r.player_id.as_bytes() => {
    checks.name("player_id", &r.player_id);
    Some(Command::Leave(r.player_id))
});
change_request!(StartGameRequest, Start, |r, checks| r.entropy.as_bytes() => {
    checks.text("entropy", &r.entropy, MAX_SEED_BYTES);
    Some(Command::Start(r.entropy))
});
change_request!(PauseGameRequest, Pause, |r, checks| b"" => Some(Command::Pause));
change_request!(ResumeGameRequest, Resume, |r, checks| b"" => Some(Command::Resume));
change_request!(RollRequest, Roll, |r, checks| r.player_id.as_bytes() => Some(Command::Roll(someone(&mut checks, r.player_id))));
change_request!(SnakeMoveRequest, SnakeMove, |r, checks| path_and_player(&r).as_bytes() => {
    checks.take(r.path.parse()).map(Command::Slither)
}, by someone(&mut checks, r.player_id));
change_request!(CancelGameRequest, Cancel, |r, checks| r.reason.as_bytes() => {
    checks.text("reason", &r.reason, MAX_SEED_BYTES);
    Some(Command::Cancel(r.reason))
});
change_request!(UndoRequest, Undo, |r, checks| r.player_id.as_bytes() => Some(Command::Undo(someone(&mut checks, r.player_id))));

impl IntoChange for pb::PlayRequest {
    fn into_change(self) -> Result<ChangeRequest, Invalid> {
        match self.command {
            Some(pb::play_request::Command::Roll(request)) => request.into_change(),
            Some(pb::play_request::Command::SnakeMove(request)) => request.into_change(),
            Some(pb::play_request::Command::Undo(request)) => request.into_change(),
            None => Err(Invalid::new("command", "set one of roll, snake_move and undo")),
        }
    }
}
