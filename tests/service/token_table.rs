//! Who may call what: every credential with every call and route, over every protocol, in scope and out of it.

use tokio::io::{AsyncBufReadExt, BufReader};

use crate::harness::*;

on_both_stores!(every_cell_of_the_table_holds);

const READ_KEY: &str =
    "GetGame ListGames ListGroups WatchGame WatchGames GetLeaderboard ListBoards AnalyzeBoard GenerateBoard GetOdds";
const GAME_TOKEN: &str = "ListBoards GetGame WatchGame GetOdds";
const PLAYER_TOKEN: &str = "ListBoards GetGame WatchGame GetOdds Roll SnakeMove JoinGame LeaveGame";
const GROUP_TOKEN: &str = "ListBoards GetGame WatchGame GetOdds ListGames WatchGames GetLeaderboard";
const GROUP_PLAYER_TOKEN: &str =
    "ListBoards GetGame WatchGame GetOdds Roll SnakeMove LeaveGame ListGames GetLeaderboard";

/// Each with the call that it stands for.
const ROUTES: [(&str, &str); 11] = [
    ("/v1/games?group=GROUP&playerId=PLAYER", "ListGames"),
    ("/v1/games/GAME?", "GetGame"),
    ("/v1/games/GAME/events?", "WatchGame"),
    ("/v1/games/GAME/odds?", "GetOdds"),
    ("/v1/games/GAME/analysis?", "GetOdds"),
    ("/v1/groups?", "ListGroups"),
    ("/v1/events?group=GROUP", "WatchGames"),
    ("/v1/leaderboard?kind=1&group=GROUP", "GetLeaderboard"),
    ("/v1/boards?", "ListBoards"),
    ("/v1/boards/classic/analysis?", "AnalyzeBoard"),
    ("/metrics?", "ListGroups"),
];

/// What a call is about.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Subject {
    game: &'static str,
    group: &'static str,
    player: &'static str,
}

const OURS: Subject = Subject { game: "ours", group: "cup", player: "ann" };
const SUBJECTS: [Subject; 5] = [
    OURS,
    Subject { player: "bob", ..OURS },
    Subject { game: "beside", ..OURS },
    Subject { game: "theirs", group: "league", ..OURS },
    Subject { game: "missing", group: "no-such-group", ..OURS },
];

/// A request that changes nothing even if it is allowed.
fn request(method: &prost_reflect::MethodDescriptor, subject: Subject) -> Value {
    let fields = [
        ("game_id", json!(subject.game)),
        ("group", json!(subject.group)),
        ("player_id", json!(subject.player)),
        ("player", json!({"id": subject.player})),
        ("expected_version", json!(99)),
    ];
    let is_wanted = |name: &str| match method.name() {
        "CreateToken" => name == "game_id",
        "ErasePlayer" => false,
        _ => method.input().get_field_by_name(name).is_some(),
    };
    Value::from_iter(fields.into_iter().filter(|(name, _)| is_wanted(name)))
}

/// The reason for which the call must be refused, if its credential is at fault.
fn refusal(holder: &str, method: &str, subject: Subject) -> Option<&'static str> {
    let may = |calls: &str| calls.split(' ').any(|call| call == method);
    let is_move = may(PLAYER_TOKEN) && !may(GAME_TOKEN);
    let in_scope = match holder {
        "writer" => true,
        "reader" => return (!may(READ_KEY)).then_some("KEY_READ_ONLY"),
        "nobody" => return Some("KEY_REQUIRED"),
        _ if method == "ListBoards" => true,
        "spectator" => may(GAME_TOKEN) && subject.game == OURS.game,
        "player" => may(PLAYER_TOKEN) && subject.game == OURS.game && (!is_move || subject.player == OURS.player),
        "group player" => {
            let names_a_player = is_move || method == "ListGames";
            may(GROUP_PLAYER_TOKEN) && subject.group == OURS.group && (!names_a_player || subject.player == OURS.player)
        }
        _ => may(GROUP_TOKEN) && subject.group == OURS.group,
    };
    (!in_scope).then_some("TOKEN_SCOPE")
}

async fn every_cell_of_the_table_holds(store: Store) {
    let node = store.serve().await;
    for Subject { game, group, .. } in [OURS, SUBJECTS[2], SUBJECTS[3]] {
        node.create(game, json!({"ladders": {"players": [{"id": "ann"}, {"id": "bob"}]}, "group": group})).await;
    }
    node.kill().await;
    let (write, read) = (store.file("write", "writer"), store.file("read", "reader"));
    let node = store.serve_with(&["--key-file", &write, "--read-key-file", &read]).await;
    let holders = [
        ("writer", Value::Null),
        ("reader", Value::Null),
        ("nobody", Value::Null),
        ("spectator", json!({"gameId": "ours"})),
        ("player", json!({"gameId": "ours", "playerId": "ann"})),
        ("group", json!({"group": "cup"})),
        ("group player", json!({"group": "cup", "playerId": "ann"})),
    ];
    for (holder, scope) in holders {
        for subject in SUBJECTS.into_iter().take(if scope.is_null() { 1 } else { SUBJECTS.len() }) {
            // A new token each time stays within its rate.
            let token = node
                .ask(Protocol::Grpc, "writer", "CreateToken", scope.as_object().map_or(json!({}), |_| scope.clone()))
                .await;
            let credential = token.as_ref().map_or(holder, |reply| reply["token"].as_str().unwrap());
            for (method, protocol) in methods().flat_map(|method| PROTOCOLS.map(|protocol| (method.clone(), protocol)))
            {
                let reason = node.ask(protocol, credential, method.name(), request(&method, subject)).await.err();
                let cell = format!("{holder}, {}, {protocol:?}, {subject:?}", method.name());
                if method.is_client_streaming() && matches!(protocol, Protocol::ConnectJson | Protocol::ConnectBinary) {
                    assert_eq!(reason.as_deref(), Some("unimplemented"), "{cell}");
                    continue;
                }
                let expected = refusal(holder, method.name(), subject);
                let usual = ["INVALID_FIELD", "VERSION_MISMATCH", "INVALID_SAVE", "UNIMPLEMENTED", "unimplemented"];
                assert_eq!(reason.as_deref().filter(|reason| !usual.contains(reason)), expected, "{cell}");
            }
            for (route, method) in ROUTES {
                let path = route
                    .replace("GAME", subject.game)
                    .replace("GROUP", subject.group)
                    .replace("PLAYER", subject.player);
                let expected = match refusal(holder, method, subject) {
                    None => "200",
                    Some("KEY_REQUIRED") => "401",
                    Some(_) => "403",
                };
                assert_eq!(
                    status(&node, &path, &[&format!("Authorization: Bearer {credential}")]).await,
                    expected,
                    "{holder} {path}"
                );
                let in_url = status(&node, &format!("{path}&access_token={credential}"), &[]).await;
                assert_eq!(in_url, if scope.is_null() { "401" } else { expected }, "{holder} {path}");
            }
        }
    }
}

async fn status(node: &Node, path: &str, headers: &[&str]) -> String {
    let mut lines = BufReader::new(node.send_http(&format!("GET {path}"), headers, b"").await).lines();
    lines.next_line().await.unwrap().unwrap()[9..12].into()
}
