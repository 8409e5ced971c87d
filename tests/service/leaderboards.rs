//! Leaderboards by period and around a player, against a count made from scratch.

use std::collections::{BTreeMap, BTreeSet};

use prost_types::Timestamp;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};

use crate::harness::*;

on_both_stores!(
    every_leaderboard_equals_a_count_from_scratch_after_any_mix_of_calls,
    results_of_release_1_count_in_their_periods,
    a_period_has_its_bounds_and_its_own_tokens,
);

const PERIODS: [&str; 4] = ["PERIOD_ALL_TIME", "PERIOD_DAY", "PERIOD_WEEK", "PERIOD_MONTH"];
const PLAYERS: [&str; 7] = ["ann", "bob", "Cy", "dee", "ève", "fay", "gus"];

/// One player's result.
#[derive(Clone, Debug)]
struct Row {
    game: String,
    board: (&'static str, GameKind),
    player: String,
    name: String,
    contested: bool,
    won: bool,
    score: i32,
    seconds: i64,
}

/// `rows` are in the order of their finishes.
fn count(rows: &[Row], board: (&str, GameKind), period: std::ops::Range<i64>) -> Vec<Standing> {
    let rows = || rows.iter().filter(|row| row.board == board);
    let mut by_player = BTreeMap::<&str, Standing>::new();
    for row in rows().filter(|row| period.contains(&row.seconds)) {
        let standing = by_player.entry(&row.player).or_default();
        standing.player_id.clone_from(&row.player);
        standing.name.clone_from(&rows().rfind(|latest| latest.player == row.player).unwrap().name);
        standing.game_count += 1;
        standing.contested_count += i32::from(row.contested);
        standing.win_count += i32::from(row.won);
        standing.best_score = standing.best_score.max(row.score);
    }
    let merit = |standing: &Standing| standing.win_count + standing.best_score;
    let rank =
        |standing: &Standing| 1 + by_player.values().filter(|other| merit(other) > merit(standing)).count() as i32;
    let mut standings =
        Vec::from_iter(by_player.values().map(|standing| Standing { rank: rank(standing), ..standing.clone() }));
    standings.sort_by_key(|standing| standing.rank);
    standings
}

/// Compares every leaderboard of this moment, page by page and around one player.
async fn compare(node: &Client, rows: &[Row], boards: &[(&str, GameKind)], seconds: i64, random: &mut impl RngExt) {
    for (&(group, kind), period) in boards.iter().flat_map(|board| PERIODS.map(|period| (board, period))) {
        let size = random.random_range(1..6usize);
        let time = Timestamp { seconds, nanos: 0 }.to_string();
        let request = json!({"group": group, "kind": kind as i32, "period": period, "time": time, "pageSize": size});
        let from = async |around: &str| {
            let mut request = request.clone();
            request["aroundPlayerId"] = around.into();
            let mut all = node.leaderboard(request.clone()).await?;
            while !all.next_page_token.is_empty() {
                assert!(all.standings.len() % size == 0);
                request["pageToken"] = all.next_page_token.into();
                let page = node.leaderboard(request.clone()).await?;
                assert!(!page.standings.is_empty());
                all = GetLeaderboardResponse { standings: [all.standings, page.standings.clone()].concat(), ..page };
            }
            Ok::<_, tonic::Status>(all)
        };
        let all = from("").await.unwrap();
        let bounds = all.start_time.map_or(0, |time| time.seconds)..all.end_time.map_or(i64::MAX, |time| time.seconds);
        assert!(bounds.contains(&seconds));
        let expected = count(rows, (group, kind), bounds);
        assert_eq!(all.standings, expected, "{request}");

        let player = *PLAYERS.choose(random).unwrap();
        match expected.iter().position(|standing| standing.player_id == player) {
            Some(row) => {
                let first = row.saturating_sub(size / 2).min(expected.len().saturating_sub(size));
                assert_eq!(from(player).await.unwrap().standings, expected[first..], "{request} {player}");
            }
            None => assert_eq!(reason(from(player).await), "PLAYER_NOT_FOUND"),
        }
    }
}

const BOARDS: [(&str, GameKind); 3] =
    [("cup", GameKind::Ladders), ("cup", GameKind::Snake), ("league", GameKind::Ladders)];

/// Plays a ranked game to its end.
async fn play(node: &Client, game: String, random: &mut impl RngExt) -> Vec<Row> {
    let board @ (group, kind) = *BOARDS.choose(random).unwrap();
    let mut players = PLAYERS.to_vec();
    players.shuffle(random);
    players.truncate(random.random_range(1..4));
    let row = |player: &str, name: &str, last: &Event| Row {
        game: game.clone(),
        board,
        player: player.into(),
        name: name.into(),
        contested: false,
        won: false,
        score: 0,
        seconds: last.time.unwrap().seconds,
    };
    if kind == GameKind::Snake {
        let snake_spec = json!({"width": random.random_range(2..8), "height": 1, "playerId": players[0]});
        node.create(&game, json!({"snake": snake_spec, "group": group, "ranked": true})).await;
        let last = node.call("SnakeMove", &game, json!({"path": "RRRRRRRR"})).await.unwrap();
        return vec![Row { score: snake(&last).score, ..row(players[0], players[0], &last) }];
    }
    let seats = Vec::from_iter(players.iter().map(|id| json!({"id": id, "name": format!("{id} in {game}")})));
    node.create(&game, json!({"ladders": {"players": seats}, "maxMoves": 3, "group": group, "ranked": true})).await;
    let last = node.roll_to_the_end(&game).await;
    let contested = players.len() > 1;
    let result = |player: &PlayerState| Row {
        contested,
        won: contested && player.rank == 1,
        ..row(&player.id, &player.name, &last)
    };
    ladders(&last).players.iter().map(result).collect()
}

async fn every_leaderboard_equals_a_count_from_scratch_after_any_mix_of_calls(store: Store) {
    let node = store.serve().await;
    let (other, _second) = store.beside(&node).await;
    let random = &mut Xoshiro256PlusPlus::seed_from_u64(16);
    let (mut rows, mut games, mut cancelled) = (Vec::<Row>::new(), Vec::new(), BTreeSet::new());
    for step in 0..240 {
        let client = if random.random_bool(0.5) { &*node } else { &other };
        let some_game = (!games.is_empty()).then(|| random.random_range(0..games.len()));
        match (random.random_range(0..20), some_game) {
            (0, _) => {
                let player = *PLAYERS.choose(random).unwrap();
                client.erase(player).await.unwrap();
                rows.retain(|row| row.player != player);
            }
            (1..=2, Some(game)) => client.delete(&format!("g{}", games.swap_remove(game))).await.unwrap(),
            (3..=7, Some(game)) if cancelled.insert(games[game]) => {
                let id = format!("g{}", games[game]);
                client.just("CancelGame", &id).await;
                rows.retain(|row| row.game != id);
            }
            _ => {
                rows.extend(play(client, format!("g{step}"), random).await);
                games.push(step);
            }
        }
        if step % 12 == 11 {
            compare(&other, &rows, &BOARDS, now() / (1000 * MILLI), random).await;
        }
    }
}

/// Results are put into release 1's tables at the edges of periods. They are counted by the migration, then one by
/// one by a copy, and then taken back by erasures.
async fn results_of_release_1_count_in_their_periods(store: Store) {
    let random = &mut Xoshiro256PlusPlus::seed_from_u64(1);
    let edges = ["2023-12-31", "2024-01-01", "2024-02-26", "2024-02-29", "2024-03-01", "2024-03-04"];
    let edges = edges.map(|date| date.parse::<Timestamp>().unwrap().seconds);
    let boards = [("old", GameKind::Ladders), ("old", GameKind::Snake)];
    let mut rows = Vec::new();
    for game in 0..120 {
        let board = *boards.choose(random).unwrap();
        let seconds = edges.choose(random).unwrap() - random.random_range(0..2);
        let people = if board.1 == GameKind::Snake { 1 } else { random.random_range(1..4) };
        for (seat, player) in PLAYERS.sample(random, people).enumerate() {
            let score = if board.1 == GameKind::Snake { random.random_range(0..6) } else { 0 };
            let (game, player, contested) = (format!("{game:032x}"), player.to_string(), people > 1);
            rows.push(Row {
                game,
                board,
                name: player.clone(),
                player,
                contested,
                won: contested && seat == 0,
                score,
                seconds,
            });
        }
    }
    let insert = |table: &str, blob: &str| {
        let values = |Row { game, player, board, won, score, seconds, .. }: &Row| {
            format!("({blob}{game}', '{player}', 'old', {}, {won}, {score}, {seconds}999999999)", board.1 as i32)
        };
        format!("INSERT INTO {table} VALUES {}", Vec::from_iter(rows.iter().map(values)).join(", "))
    };
    store.restore_release(1).await;
    store.tamper(&insert("results", "x'"), &insert("snakepit.results", "'\\x")).await;
    store.serve().await.kill().await;
    let copy = if store.is_postgres() { Store::postgres().await } else { Store::sqlite() };
    snakepit(&["copy", &store.location, &copy.location]).await.output();

    for store in [store, copy] {
        let node = store.serve().await;
        let mut rows = rows.clone();
        for erased in ["nobody", "bob"] {
            node.erase(erased).await.unwrap();
            rows.retain(|row| row.player != erased);
            for seconds in edges.iter().flat_map(|edge| [edge - 1, *edge]) {
                compare(&node, &rows, &boards, seconds, random).await;
            }
        }
        assert_eq!(node.groups(json!({"prefix": "o"})).await.unwrap().groups, ["old"]);
    }
}

async fn a_period_has_its_bounds_and_its_own_tokens(store: Store) {
    let node = store.serve().await;
    let get = async |mut request: Value| {
        request["kind"] = "GAME_KIND_SNAKE".into();
        node.leaderboard(request).await
    };
    for (period, time, start, end) in [
        ("PERIOD_DAY", "2024-02-29T23:59:59.9Z", "2024-02-29", "2024-03-01"),
        ("PERIOD_WEEK", "2027-01-03T12:00:00Z", "2026-12-28", "2027-01-04"),
        ("PERIOD_WEEK", "1969-12-31T12:00:00Z", "1969-12-29", "1970-01-05"),
        ("PERIOD_MONTH", "2024-03-01T00:30:00+01:00", "2024-02-01", "2024-03-01"),
    ] {
        let reply = get(json!({"period": period, "time": time})).await.unwrap();
        assert_eq!((reply.start_time, reply.end_time), (start.parse().ok(), end.parse().ok()), "{period} {time}");
    }
    assert_eq!(get(json!({})).await.unwrap(), GetLeaderboardResponse::default());
    assert_eq!(bad_fields(get(json!({"period": 9, "time": "9999-06-01T00:00:00Z"})).await), ["period", "time"]);

    for player in ["a", "b"] {
        node.create(player, json!({"snake": {"playerId": player}, "ranked": true})).await;
        node.call("SnakeMove", player, json!({"path": "U"})).await.unwrap();
    }
    let first = get(json!({"period": "PERIOD_MONTH", "pageSize": 1})).await.unwrap();
    let token = first.next_page_token;
    let second =
        get(json!({"period": "PERIOD_MONTH", "pageToken": token, "time": "2001-01-01T00:00:00Z"})).await.unwrap();
    assert_eq!((second.start_time, &*second.standings[0].player_id), (first.start_time, "b"));
    assert_eq!(bad_fields(get(json!({"pageToken": token})).await), ["page_token"]);
    let page = node.page("/v1/leaderboard?kind=GAME_KIND_SNAKE&period=PERIOD_DAY&time=2024-02-29T10:00:00Z").await;
    assert!(page.body.contains(r#""startTime":"2024-02-29T00:00:00Z""#), "{page:?}");
}
