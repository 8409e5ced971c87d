//! The commands for support work, and what the server logs of them.

use sha2::{Digest, Sha256};

use crate::harness::*;

const KEY: &str = "a-key-for-support-work-0123456789";

#[tokio::test]
async fn each_command_makes_its_call_and_the_log_names_the_key() {
    let store = Store::sqlite();
    let node = store.serve().await;
    let players = json!([{"id": "ann-5f3c", "name": "Ann"}, {"id": "bob"}]);
    for id in ["won", "open"] {
        node.create(id, json!({"ladders": {"players": players}, "ranked": true, "group": "cup"})).await;
    }
    node.leave("won", "bob").await;
    node.kill().await;
    let key_file = store.file("keys", KEY);
    let node = store.serve_with(&["--key-file", &key_file]).await;
    let run = async |line: &str| {
        let arguments = line.split(' ').chain(["--server", &node.address, "--key-file", &key_file]);
        snakepit(&Vec::from_iter(arguments)).await
    };
    let as_json =
        async |line: &str| serde_json::from_str::<Value>(&run(&format!("{line} --json")).await.output()).unwrap();

    let listed = run("list --player bob --page-size 1").await.output();
    let lines = Vec::from_iter(listed.lines());
    assert!(
        lines[0].starts_with("GAME  KIND     GROUP  STATE") && lines[1].starts_with("open  ladders  cup    playing"),
        "{listed}"
    );
    let token = lines[2].rsplit(' ').next().unwrap();
    assert!(run(&format!("list --player bob --page-token {token}")).await.output().contains("won by ann-5f3c"));
    assert_eq!(as_json("list --by-finish-time --kind LADDERS").await["games"][0]["rankedPlayerIds"][1], "bob");
    assert_eq!(run("list --phase lobby").await.output(), "no games\n");
    assert_eq!(
        run("leaderboard --group cup").await.output(),
        "RANK  PLAYER    NAME  GAMES  WINS\n1     ann-5f3c  Ann   1      1 of 1\n2     bob       bob   1      0 of 1\n"
    );
    assert_eq!(as_json("leaderboard --group cup --around bob --page-size 1").await["standings"][0]["rank"], 2);
    assert_eq!(
        run("leaderboard --period week --time 2024-02-29").await.output(),
        "from 2024-02-26T00:00:00Z until 2024-03-04T00:00:00Z\nno standings in Snakes & Ladders; for Snake, add --kind snake\n"
    );

    run("erase ann-5f3c").await.fails_with("PLAYER_IN_GAME");
    assert_eq!(as_json("cancel open --reason support").await["event"]["cancelled"]["reason"], "support");
    assert_eq!(run("cancel won").await.output(), "cancelled won, and withdrew its result\n");
    assert_eq!(as_json("erase ann-5f3c").await, json!({"gameCount": 2}));
    let mut request = tonic::Request::new(DeleteGameRequest { game_id: "won".into(), ..Default::default() });
    request.metadata_mut().insert("authorization", format!("Bearer {KEY}").parse().unwrap());
    node.games().delete_game(request).await.unwrap();

    let log = node.log();
    let key = format!(r#"key="{}""#, hex::encode(&Sha256::digest(KEY)[..4]));
    let audits = Vec::from_iter(log.lines().filter(|line| line.contains("INFO") && line.contains(&key)));
    let expected = [
        ["ErasePlayer", "PLAYER_IN_GAME"],
        ["CancelGame", r#"game_id="open" outcome="OK""#],
        ["CancelGame", r#"game_id="won""#],
        ["ErasePlayer", "OK"],
        ["DeleteGame", r#"game_id="won""#],
    ];
    assert_eq!(audits.len(), expected.len(), "{log}");
    assert!(audits.iter().zip(expected).all(|(line, parts)| parts.iter().all(|part| line.contains(part))), "{log}");
    assert!(!log.contains("ann-5f3c") && !log.contains(KEY));
}
