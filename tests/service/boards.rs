//! BoardService.

use std::collections::HashSet;

use tonic::Status;
use tonic_types::StatusExt;

use crate::harness::*;

on_both_stores!(odds_follow_a_game_to_its_end);

async fn memory() -> Node {
    Node::start(&["--store", "memory"]).await
}

pub async fn analyze(node: &Node, spec: Value) -> Result<AnalyzeBoardResponse, Status> {
    Ok(node.boards().analyze_board(message::<AnalyzeBoardRequest>(json!({"spec": spec}))).await?.into_inner())
}

async fn generate(node: &Node, request: Value) -> Result<GenerateBoardResponse, Status> {
    Ok(node.boards().generate_board(message::<GenerateBoardRequest>(request)).await?.into_inner())
}

#[track_caller]
fn near(found: f64, expected: f64, tolerance: f64) {
    assert!((found - expected).abs() <= tolerance, "{found} is not {expected}");
}

#[tokio::test]
async fn the_published_figures_come_out() {
    let node = memory().await;
    let classic = analyze(&node, json!({})).await.unwrap();
    near(classic.mean_turns, 39.2251223082, 1e-10);
    near(classic.win_chances[0], 0.50791, 5e-6);
    assert_eq!((classic.min_rolls, classic.median_turns, classic.mode_turns, classic.warnings.len()), (7, 32, 22, 0));
    near(classic.cell_visits.iter().sum(), classic.mean_rolls, 1e-9);
    near(classic.turn_distribution.iter().sum::<f64>() + classic.unfinished_chance, 1.0, 1e-13);
    let moment = |power| {
        (1..).zip(&classic.turn_distribution).map(|(turn, chance)| f64::from(turn).powi(power) * chance).sum::<f64>()
    };
    near(moment(1), classic.mean_turns, 1e-8);
    near((moment(2) - moment(1).powi(2)).sqrt(), classic.turns_std_dev, 1e-6);
    for (spec, mean, tolerance) in [
        (json!({"rules": {"overshoot": "OVERSHOOT_WIN"}}), 35.8349, 5e-5),
        (json!({"preset": "quick"}), 27.5087, 5e-5),
        (json!({"preset": "quick", "rules": {"chainJumps": true}}), 25.9681, 5e-5),
        (json!({"board": {"width": 10}}), 33.333, 5e-4),
        (json!({"preset": "kids"}), 18.5, 3.5),
        (json!({"preset": "tournament"}), 85.0, 15.0),
    ] {
        near(analyze(&node, spec).await.unwrap().mean_turns, mean, tolerance);
    }
}

/// With a coin for a die and a snake to cell 1 on every even cell, one slip at any of `hurdles` places begins the game again.
fn gauntlet(hurdles: u32) -> Value {
    let snakes: Vec<Value> = (1..=hurdles).map(|hurdle| json!({"head": 2 * hurdle, "tail": 1})).collect();
    json!({"board": {"width": 2 * hurdles + 1, "height": 1, "snakes": snakes}, "dice": {"sides": 2}, "rules": {"startCell": 1}})
}

#[tokio::test]
async fn a_board_thick_with_snakes_keeps_every_digit_or_is_refused() {
    let node = memory().await;
    // The mean wait for n heads in a row is 2^(n+1) - 2 tosses.
    let analysis = analyze(&node, gauntlet(28)).await.unwrap();
    let mean = 2f64.powi(29) - 2.0;
    near(analysis.mean_turns, mean, 1e-4);
    near(analysis.mean_game_turns / mean, 1.0, 1e-6);
    near(analysis.win_chances.iter().sum(), 1.0, 1e-12);
    assert_eq!((analysis.turn_distribution.len(), analysis.median_turns, analysis.mode_turns), (10_000, 0, 28));
    assert_eq!(reason(analyze(&node, gauntlet(45)).await), "TOO_COMPLEX");

    let always_forfeits = json!({"rules": {"extraTurnOn": [1, 2, 3, 4, 5, 6], "maxStreak": 1, "streakPenalty": "STREAK_PENALTY_RESTART"}});
    assert_eq!(reason(analyze(&node, always_forfeits).await), "TOO_COMPLEX");
}

#[tokio::test]
async fn dead_ends_and_slips_are_pointed_out() {
    let node = memory().await;
    let snakes: Vec<Value> = (10..16).map(|head| json!({"head": head, "tail": 9})).collect();
    let board = json!({"width": 5, "snakes": snakes, "ladders": [{"bottom": 2, "top": 24}, {"bottom": 17, "top": 20}]});
    let analysis = analyze(&node, json!({"board": board, "rules": {"capture": true}})).await.unwrap();
    let warnings = vec!["nobody can reach the ladder from 17 to 20".into()];
    let expected = AnalyzeBoardResponse {
        min_rolls: 2,
        shortest_path: vec![24, 25],
        dead_end_cells: (3..=9).collect(),
        warnings,
        ..Default::default()
    };
    assert_eq!(analysis, expected);

    let looping = json!({"width": 5, "snakes": [{"head": 9, "tail": 3}], "ladders": [{"bottom": 3, "top": 9}]});
    let analysis =
        analyze(&node, json!({"board": looping, "rules": {"chainJumps": true, "capture": true}})).await.unwrap();
    assert!(analysis.ignores_captures && analysis.warnings.len() == 2 && analysis.warnings[0].contains("loop"));
    assert_eq!(
        bad_fields(analyze(&node, json!({"players": [{"id": "a"}, {"id": "a"}]})).await),
        ["spec.players[1].id"]
    );
}

#[tokio::test]
async fn generated_boards_meet_their_target_and_look_real() {
    let node = memory().await;
    for (width, target) in [(8, 30.0), (10, 12.0), (10, 45.0), (10, 400.0), (15, 90.0), (10, 0.0)] {
        let request = json!({"width": width, "meanTurns": target, "seed": "s"});
        let generated = generate(&node, request.clone()).await.unwrap();
        assert_eq!(generate(&node, request).await.unwrap(), generated);
        assert!(target == 0.0 || (generated.mean_turns / target - 1.0).abs() <= 0.01);
        let board = generated.board.unwrap();
        let jumps: Vec<[i32; 2]> = board
            .snakes
            .iter()
            .map(|s| [s.head, s.tail])
            .chain(board.ladders.iter().map(|l| [l.bottom, l.top]))
            .collect();
        assert_eq!(jumps.iter().flatten().collect::<HashSet<_>>().len() as i32, width * width / 10 * 4);
        assert!(jumps.iter().all(|[from, to]| (from - 1) / width != (to - 1) / width));
        assert_eq!(
            jumps.iter().map(|[from, _]| (from - 1) * 4 / (width * width)).collect::<HashSet<_>>().len(),
            4,
            "in every quarter"
        );
        let spec = Some(LaddersSpec { layout: Some(ladders_spec::Layout::Board(board)), ..Default::default() });
        near(
            node.boards().analyze_board(AnalyzeBoardRequest { spec }).await.unwrap().into_inner().mean_turns,
            generated.mean_turns,
            1e-9,
        );
    }
    assert_ne!(generate(&node, json!({})).await.unwrap(), generate(&node, json!({})).await.unwrap());

    let missed = generate(&node, json!({"snakeCount": 0, "ladderCount": 0, "meanTurns": 5})).await;
    let info = missed.unwrap_err().get_details_error_info().unwrap();
    assert_eq!((&*info.reason, &info.metadata["nearest_mean_turns"][..6]), ("TARGET_NOT_MET", "33.333"));
    for (request, field) in [
        (json!({"width": 31}), "width"),
        (json!({"snakeCount": 24}), "snake_count"),
        (json!({"width": 50, "height": 1}), "height"),
        (json!({"meanTurns": "NaN"}), "mean_turns"),
        (json!({"rules": {"enterOn": [7]}}), "rules.enter_on[0]"),
    ] {
        assert_eq!(bad_fields(generate(&node, request).await), [field]);
    }
}

async fn odds_follow_a_game_to_its_end(store: Store) {
    let node = store.serve().await;
    let odds = async |id: &str, version| {
        node.boards().get_odds(GetOddsRequest { game_id: id.into(), version }).await.map(tonic::Response::into_inner)
    };
    node.create("g", json!({"ladders": {"players": [{"id": "a"}, {"id": "b"}, {"id": "c"}], "dice": {"script": [1]}}}))
        .await;
    node.call("LeaveGame", "g", json!({"playerId": "c"})).await.unwrap();
    let even = odds("g", None).await.unwrap();
    near(even.win_chances["a"], 0.50791, 5e-6);
    assert_eq!((even.version, even.win_chances["c"]), (2, 0.0));
    node.just("Roll", "g").await;
    let ahead = odds("g", None).await.unwrap().win_chances;
    assert!(ahead["a"] > 0.55 && (ahead["a"] + ahead["b"] - 1.0).abs() < 1e-12);
    let winner = ladders(&node.roll_to_the_end("g").await).winner_id.clone();
    assert_eq!(odds("g", None).await.unwrap().win_chances[&winner], 1.0);
    assert_eq!(odds("g", Some(2)).await.unwrap(), even);

    node.create("s", json!({"snake": {}})).await;
    assert_eq!(reason(odds("s", None).await), "WRONG_GAME_KIND");
    node.create("empty", json!({"ladders": {"lobby": true}})).await;
    assert!(odds("empty", None).await.unwrap().win_chances.is_empty());
}
