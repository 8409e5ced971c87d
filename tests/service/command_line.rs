//! Start-up, and the commands for save files.

use crate::harness::*;

#[tokio::test]
async fn a_start_that_cannot_work_says_why_in_one_line() {
    let store = Store::sqlite();
    let node = store.serve().await;
    let unborn = store.directory().join("unborn.db");
    snakepit(&["--listen", &node.address, "--store", unborn.to_str().unwrap()]).await.fails_with("in use");
    assert!(!unborn.exists());
    snakepit(&["--store", &store.location]).await.fails_with("another snakepit");
    snakepit(&["serve", "--store", &format!("{}/no/such.db", store.directory().display())])
        .await
        .fails_with("No such file");
    snakepit(&["--store", store.directory().to_str().unwrap()]).await.fails_with("directory");
    for location in ["mysql://localhost/games", "host=localhost dbname=games"] {
        snakepit(&["--store", location]).await.fails_with("a store is");
    }
}

#[tokio::test]
async fn a_file_that_is_not_ours_to_open_is_left_untouched() {
    let (text, foreign, later) = (Store::sqlite(), Store::sqlite(), Store::sqlite());
    std::fs::write(&text.location, "my shopping list\n".repeat(100)).unwrap();
    foreign.tamper("CREATE TABLE recipes (name)", "").await;
    later.serve().await.terminate().await;
    later.tamper("PRAGMA user_version = 999", "").await;
    for (store, cause) in [(text, "not a snakepit store"), (foreign, "not a snakepit store"), (later, "later release")]
    {
        let before = std::fs::read(&store.location).unwrap();
        snakepit(&["--store", &store.location]).await.fails_with(cause);
        assert_eq!(std::fs::read(&store.location).unwrap(), before);
    }
}

#[tokio::test]
async fn every_flag_has_a_variable() {
    let help = snakepit(&["serve", "--help"]).await.output();
    let flags = help.lines().filter_map(|line| line.trim_start().strip_prefix("--")?.split_whitespace().next());
    let variables: Vec<String> =
        flags.map(|flag| format!("SNAKEPIT_{}", flag.to_uppercase().replace('-', "_"))).collect();
    assert!(variables.len() > 10 && variables.iter().all(|variable| help.contains(variable)), "{help}");
}

#[tokio::test]
async fn a_save_file_is_exported_verified_and_imported() {
    let store = Store::sqlite();
    let node = store.serve().await;
    let game = node.create("g", json!({"ladders": {"players": [{"id": "zoë"}, {"id": "b"}]}, "ranked": true})).await;
    node.roll_to_the_end("g").await;
    let save = snakepit(&["export", "g", "--server", &node.address]).await.output();
    let import = async |file: &str| snakepit(&["import", file, "--game", "copy", "--server", &node.address]).await;

    let commitment = game.fairness.unwrap().commitment;
    let lines: Vec<&str> = save.lines().collect();
    for (text, place) in [
        (save.replacen(r#""faces":["#, r#""faces":[1,"#, 1), "version 2"),
        (save.replacen(&commitment, &"0".repeat(64), 1), "version 1"),
        (lines[..5].join("\n"), "version 5"),
        (format!("{}\n{}", lines[..5].join("\n"), &lines[5][..40]), "version 5"),
        (format!("{save}junk\n"), "on line"),
        (String::new(), "the header"),
    ] {
        let file = store.file("bad.jsonl", text);
        snakepit(&["verify", &file]).await.fails_with(place);
        import(&file).await.fails_with(place);
    }
    assert_eq!(reason(node.get_at("copy", None).await), "GAME_NOT_FOUND");

    let windows = format!("\u{feff}{}\r\n", save.replace('\n', "\r\n\r\n"));
    let file = store.file("save.jsonl", windows.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>());
    let verified = snakepit(&["verify", &file]).await.output();
    assert!(verified.contains(&commitment) && verified.contains(r#"the seats 1 "zoë", 2 "b""#), "{verified}");
    assert!(import(&file).await.output().starts_with("imported copy"));
    assert_eq!(node.get("copy").await.state, node.get("g").await.state);
}

#[tokio::test]
async fn a_bare_port_is_not_taken_for_a_host() {
    // Even read as an address, this number is 127.0.0.1.
    snakepit(&["export", "g", "--server", "2130706433"]).await.fails_with("write a host and a port");
}

#[tokio::test]
async fn the_servers_variables_are_not_read_by_other_commands() {
    for (arguments, succeeds) in [(&["analyze", "classic"][..], true), (&["serve"], false), (&[], false)] {
        let output = command(BINARY).args(arguments).env("SNAKEPIT_RETAIN", "soon").output().await.unwrap();
        assert_eq!(output.status.success(), succeeds, "{output:?}");
    }
}

#[tokio::test]
async fn a_value_that_would_not_do_what_it_says_is_refused() {
    for (flag, value) in
        [("--allow-host", "*.example.com"), ("--allow-origin", "https://*.example.com"), ("--log-level", "")]
    {
        let ran = snakepit(&["--store", "memory", flag, value]).await;
        assert!(!ran.ok && ran.err.contains(flag), "{ran:?}");
    }
    for (url, cause) in [
        ("postgres://127.0.0.1:pa?ss@127.0.0.1/games?sslmode=require", "percent-encode"),
        ("postgres://127.0.0.1/games?password=hunter@127.0.0.1", "percent-encode"),
        ("postgres://127.0.0.1/games?sslmode=verify-ca", "need sslmode=verify-full"),
        ("postgres://127.0.0.1/games?sslmode=require&sslrootcert=system", "need sslmode=verify-full"),
    ] {
        snakepit(&["--store", url]).await.fails_with(cause);
    }
}
