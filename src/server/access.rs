//! Who may call what. An RPC that is not in the table needs a write key.

use crate::host::{Error, Grant, Scope};

/// What a key is for. Each role may do all that those before it may.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Role {
    Metrics,
    Read,
    Write,
}

/// A write key may call everything.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Access {
    /// Anyone, with no credential.
    Open,
    /// Any key.
    Metrics,
    /// A read key, or any token. The host then holds a token to its own games.
    Watch,
    /// A read key, or a token for a group.
    Group,
    /// A read key, or a token that watches a group.
    Feed,
    /// A read key.
    Read,
    /// A token for a player.
    Player,
    /// A token for a game and a player.
    Join,
    Write,
}

#[rustfmt::skip]
const TABLE: [(&str, Access); 44] = [
    ("/snakepit.v1.GameService/CreateGame", Access::Write),
    ("/snakepit.v1.GameService/GetGame", Access::Watch),
    ("/snakepit.v1.GameService/ListGames", Access::Group),
    ("/snakepit.v1.GameService/ListGroups", Access::Read),
    ("/snakepit.v1.GameService/CancelGame", Access::Write),
    ("/snakepit.v1.GameService/DeleteGame", Access::Write),
    ("/snakepit.v1.GameService/FindGame", Access::Write),
    ("/snakepit.v1.GameService/JoinGame", Access::Join),
    ("/snakepit.v1.GameService/LeaveGame", Access::Player),
    ("/snakepit.v1.GameService/StartGame", Access::Write),
    ("/snakepit.v1.GameService/PauseGame", Access::Write),
    ("/snakepit.v1.GameService/ResumeGame", Access::Write),
    ("/snakepit.v1.GameService/Roll", Access::Player),
    ("/snakepit.v1.GameService/SnakeMove", Access::Player),
    ("/snakepit.v1.GameService/Undo", Access::Write),
    ("/snakepit.v1.GameService/Play", Access::Write),
    ("/snakepit.v1.GameService/WatchGame", Access::Watch),
    ("/snakepit.v1.GameService/WatchGames", Access::Feed),
    ("/snakepit.v1.GameService/GetLeaderboard", Access::Group),
    // A save holds the seed.
    ("/snakepit.v1.GameService/ExportGame", Access::Write),
    ("/snakepit.v1.GameService/ImportGame", Access::Write),
    ("/snakepit.v1.GameService/CreateToken", Access::Write),
    ("/snakepit.v1.GameService/ErasePlayer", Access::Write),

    ("/snakepit.v1.BoardService/ListBoards", Access::Watch),
    ("/snakepit.v1.BoardService/AnalyzeBoard", Access::Read),
    ("/snakepit.v1.BoardService/GenerateBoard", Access::Read),
    ("/snakepit.v1.BoardService/GetOdds", Access::Watch),

    ("/snakepit.v1.TestService/AdvanceClock", Access::Write),
    ("/snakepit.v1.TestService/Reset", Access::Write),

    ("/grpc.health.v1.Health/Check", Access::Open),
    ("/grpc.health.v1.Health/Watch", Access::Open),
    ("/grpc.reflection.v1.ServerReflection/ServerReflectionInfo", Access::Read),
    ("/grpc.reflection.v1alpha.ServerReflection/ServerReflectionInfo", Access::Read),

    ("/v1/games", Access::Group),
    ("/v1/games/{id}", Access::Watch),
    ("/v1/games/{id}/events", Access::Watch),
    ("/v1/games/{id}/odds", Access::Watch),
    ("/v1/games/{id}/analysis", Access::Watch),
    ("/v1/groups", Access::Read),
    ("/v1/events", Access::Feed),
    ("/v1/leaderboard", Access::Group),
    ("/v1/boards", Access::Watch),
    ("/v1/boards/{name}/analysis", Access::Read),
    ("/metrics", Access::Metrics),
];

impl Access {
    /// `None` if the table does not name the path.
    pub(super) fn of(path: &str) -> Option<Self> {
        Self::row(path).map(|(_, access)| access)
    }

    /// With the path as the table has it.
    pub(super) fn row(path: &str) -> Option<(&'static str, Self)> {
        let matches = |pattern: &str| {
            let mut segments = pattern.split('/').zip(path.split('/'));
            pattern.split('/').count() == path.split('/').count()
                && segments.all(|(wanted, given)| wanted == given || wanted.starts_with('{'))
        };
        TABLE.iter().find(|(pattern, _)| matches(pattern)).copied()
    }

    pub(super) fn check_key(self, role: Role) -> Result<(), Error> {
        match (role, self) {
            (Role::Write, _)
            | (_, Self::Open | Self::Metrics)
            | (Role::Read, Self::Watch | Self::Group | Self::Feed | Self::Read) => Ok(()),
            (Role::Read, Self::Player | Self::Join | Self::Write) => Err(Error::KeyReadOnly),
            (Role::Metrics, _) => Err(Error::KeyMetricsOnly),
        }
    }

    pub(super) fn check_token(self, grant: &Grant) -> Result<(), Error> {
        let (is_for_group, is_for_player) = (matches!(grant.scope, Scope::Group(_)), grant.player.is_some());
        let is_allowed = match self {
            Self::Open | Self::Watch => true,
            Self::Group => is_for_group,
            Self::Feed => is_for_group && !is_for_player,
            Self::Player => is_for_player,
            Self::Join => is_for_player && !is_for_group,
            Self::Metrics | Self::Read | Self::Write => false,
        };
        is_allowed.then_some(()).ok_or(Error::TokenScope)
    }
}

#[test]
fn the_table_names_every_rpc_and_route_once_and_nothing_else() {
    let methods = super::descriptors::methods().unwrap().into_iter().map(|(path, _)| path);
    let mut served = Vec::from_iter(methods.chain(crate::web::route_paths().chain(["/metrics"]).map(String::from)));
    served.sort();
    let mut named = TABLE.map(|(path, _)| path);
    named.sort_unstable();
    assert_eq!(served, named);
}
