//! Board files, and the commands that read and write them.

use crate::harness::*;

const CANONICAL: &str = r#"{"board": {"width": 5, "snakes": [{"head": 16, "tail": 6}, {"head": 23, "tail": 12}], "ladders": [{"bottom": 3, "top": 14}]},
    "players": [{"id": "no"}, {"id": "007"}], "rules": {"overshoot": "OVERSHOOT_BOUNCE", "extraTurnOn": [6], "turnTimeout": "15s"}}"#;

const CASUAL: &str = "# Our board\n\nBoard:\n  width: '5'\n  snakes: {16: 6, '23': 12}\n  ladders: [[3, 14]]\nplayers:\n  - id: no\n  - id: 007\n\
                      rules:\n  overshoot: Bounce\n  extra_turn_on: [\"6\"]\n  turn-timeout: 15\ndice:\n";

#[tokio::test]
async fn a_board_reads_the_same_however_it_was_saved() {
    let store = Store::sqlite();
    let analyze =
        async |name: &str, bytes: &[u8]| snakepit(&["analyze", &store.file(name, bytes), "--json"]).await.output();
    let expected = analyze("a.json", CANONICAL.as_bytes()).await;
    let windows = format!("\u{feff}{}", CASUAL.replace('\n', "\r\n"));
    for bytes in [
        CASUAL.into(),
        CASUAL.replace('\n', "\r").into_bytes(),
        CANONICAL.replace("    ", "\t").into_bytes(),
        windows.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        windows.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        windows.into_bytes(),
    ] {
        assert_eq!(analyze("b.txt", &bytes).await, expected);
    }
    let report = snakepit(&["analyze", &store.file("c.yaml", CASUAL)]).await.output();
    assert!(["% no\n", "% 007\n", "█"].iter().all(|part| report.contains(part)), "{report}");
}

#[tokio::test]
async fn other_names_for_our_keys_give_the_same_board() {
    let store = Store::sqlite();
    let analyze = async |text: &str| snakepit(&["analyze", &store.file("a", text), "--json"]).await.output();
    let expected = analyze("{width: 10, height: 10, snakes: [{head: 70, tail: 6}], ladders: [[3, 41]]}").await;
    for text in [
        r#"{"snakes": {"70": "6"}, "ladders": {"3": "41"}}"#,
        "{rows: 10, columns: 10, snakes: [{start: 70, end: 6}], ladders: [{From: 3, To: 41}]}",
        "{$schema: x, name: Ours, description: [any, thing], jumps: {3: 41, 70: 6}}",
        "{board: {name: 7, snakes: [[70, 6]], jumps: [{start: 3, end: 41}]}}",
        r#"{"ladders": {"board": {"cols": 10, "snakes": [[70, 6]], "ladders": {"3": 41}}}}"#,
    ] {
        assert_eq!(analyze(text).await, expected, "{text}");
    }
    assert_ne!(analyze("{rows: 9, columns: 10, jumps: {3: 41, 70: 6}}").await, expected);

    let players = store.file("b.yaml", "width: 6\nplayers:\n  - red\n  - '007'\n  - id: blue\n    name:\n");
    let report = snakepit(&["analyze", &players]).await.output();
    assert!(["% red\n", "% 007\n", "% blue\n"].iter().all(|seat| report.contains(seat)), "{report}");
}

#[tokio::test]
async fn a_size_is_a_count_if_every_jump_fits_in_it_and_otherwise_a_side() {
    let store = Store::sqlite();
    let analyze = async |text: &str| snakepit(&["analyze", &store.file("a", text), "--json"]).await;
    for (text, sides) in [
        (r#"{"size": 100, "snakes": {"27": 8}}"#, "width: 10"),
        ("boardSize: 8\nsnakes: {27: 8}", "width: 8"),
        ("board: 30\nchutes: {27: 8}", "width: 6\nheight: 5"),
        (r#"{"goal": 64, "chutes": [{"from": 27, "to": 8}]}"#, "width: 8"),
        ("size: 6\ngoal: 36\nsnakes: {27: 8}", "width: 6"),
        ("// ours\n{/* all */ \"boardLength\": 49,\n\"snakes\": {\"27\": 8}, // head: tail\n}", "width: 7"),
        ("board:\n\u{a0}\u{a0}width:\u{a0}8\n\u{a0} snakes: {27: 8}", "width: 8"),
    ] {
        let ran = analyze(text).await;
        assert_eq!(ran.err, "", "{text}");
        assert_eq!(ran.output(), analyze(&format!("{sides}\nsnakes: {{27: 8}}")).await.output(), "{text}");
    }
}

#[tokio::test]
async fn every_command_says_that_a_size_was_assumed() {
    let store = Store::sqlite();
    let usual = snakepit(&["analyze", &store.file("a", "width: 10\njumps: {9: 52}"), "--json"]).await.output();
    for text in [r#"[{"start": 9, "end": 52}]"#, "[[9, 52]]", "9: 52", "ladders: {9: 52}"] {
        let ran = snakepit(&["analyze", &store.file("a", text), "--json"]).await;
        assert!(ran.err.contains("10×10 is assumed"), "{ran:?}");
        assert_eq!(ran.output(), usual);
    }
    let file = store.file("ours.yaml", "ladders: {9: 52}");
    assert!(snakepit(&["play", "--board", &file]).await.err.contains("10×10 is assumed"));
    let node = Node::start(&["--store", "memory", "--boards", store.directory().to_str().unwrap()]).await;
    assert!(node.log().contains("10×10 is assumed"));
}

#[tokio::test]
async fn a_slip_in_a_board_file_is_named_with_its_place() {
    let store = Store::sqlite();
    for (text, place) in [
        ("width: 5\nsnaeks: {16: 6}", r#"unknown key "snaeks""#),
        ("width: 5\nwidth: 6", "line 2"),
        ("{\"width\": 5,\n\"Width\": 6}", "width: this key is given twice on line 2"),
        (r#"{"width": 5, "snakes": {"16": 6, "16": 7}}"#, "snakes[1].head"),
        ("rules: {chainJumps: true, chain_jumps: false}", "rules.chain_jumps: this key is given twice"),
        ("rules: {overshoot: bonce}", r#"rules.overshoot: "bonce" is not one of stay, bounce, win, wrap"#),
        ("{\"width\": 5\n\"height\": 6}", "not valid JSON: Expected comma on line"),
        ("/* ours\n{\"width\": 5}", "not valid JSON"),
        ("snakes: {170: 4}", "width: required, since cell 170"),
        ("height: 5\nsnakes: {17: 4}", "width: required"),
        ("width: 5\ncolumns: 6", "width: this key is given twice"),
        (r#"{"size": 16}"#, "a side or a count of cells; give `width`"),
        ("size: 7\nsnakes: {59: 31}", "cell 59 is not among 7 cells, and 7 is not the side"),
        ("size: 101\nsnakes: {59: 31}", "101 cells do not fill a board"),
        ("size: 81\nwidth: 8\nsnakes: {59: 31}", "the board is 8×8, but its size is also given as 81"),
        ("goal: 64\nsize: 9", "also given as 9"),
        ("snakes: {9: 2}\nchutes: {8: 3}", "snakes: this key is given twice"),
        ("42", r#"this holds only "42""#),
        (&"[".repeat(200_000), "recursion limit exceeded"),
        ("width: 6\nsnakes: {29:7}", r#"snakes[0]: a space is missing after the colon in "29:7""#),
        ("width:6", "a space is missing after the colon"),
        ("width: 6\nplayers: [ann, 007]", "players[1]: \"7\" is not an id in quotes"),
        ("width: 6\njumps: [[4, 4]]", "jumps[0]: give two different cells"),
        ("width: 6\nladders: {board: {width: 7}}", "put the other keys in it too"),
        ("width: 6\ndice: 8", r#"dice: "8" is not keys with values, such as {"count": 2} for two dice, or {"sides""#),
        ("width: 6\nsnakes: [7]", "snakes[0]: \"7\" is not two cells, such as [16, 6]"),
        ("1\n20 4\n0\n", "in JSON or YAML, such as {"),
        ("from,to\n3,14\n", "in JSON or YAML"),
        ("[[-1, 4], [-1, -1]]", "jumps[1]: give two different cells"),
        ("[board]\nwidth = 7\n", "in JSON or YAML"),
        ("width: 5.5", "not a whole number"),
        ("width: 5\nsnakes: [[25, 3]]", "bad.yaml: snakes[0].head: 25 is the last cell"),
        ("width: 5\nladders: [[3]]", "ladders[0]: give two cells, such as [3, 14]"),
        ("width: 5\npreset: quick", "give the board once"),
        ("width: 5\n---\nwidth: 6", "a file holds one board"),
        ("# nothing\n", "empty"),
    ] {
        let ran = snakepit(&["analyze", &store.file("bad.yaml", text)]).await;
        assert!(ran.err.contains("bad.yaml"), "{ran:?}");
        ran.fails_with(place);
    }
    snakepit(&["analyze", "clasic"]).await.fails_with("neither a file nor a preset");
}

#[tokio::test]
async fn a_generated_file_becomes_a_preset_that_its_games_outlive() {
    let (store, boards) = (Store::sqlite(), Store::sqlite());
    let file = boards.file("ours.JSON", snakepit(&["generate", "--mean-turns", "30", "--width", "8"]).await.output());
    boards.file("notes.txt", "not a board");
    let directory = boards.directory().to_str().unwrap();
    let node = store.serve_with(&["--boards", directory]).await;
    let presets = node.boards().list_boards(ListBoardsRequest {}).await.unwrap().into_inner().presets;
    assert_eq!(
        presets.iter().map(|preset| &*preset.name).collect::<Vec<_>>(),
        ["classic", "kids", "ours", "quick", "tournament"]
    );
    assert!((crate::boards::analyze(&node, json!({"preset": "ours"})).await.unwrap().mean_turns - 30.0).abs() <= 0.3);
    let game = node.create("g", json!({"ladders": {"preset": "ours"}})).await;
    node.kill().await;

    std::fs::write(file, "width: 3").unwrap();
    assert_eq!(store.serve_with(&["--boards", directory]).await.get("g").await, game);
    boards.file("classic.yml", "width: 3");
    snakepit(&["--store", "memory", "--boards", directory, "--log-level", "error"])
        .await
        .fails_with("already a board named classic");
}
