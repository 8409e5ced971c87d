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
async fn a_slip_in_a_board_file_is_named_with_its_place() {
    let store = Store::sqlite();
    for (text, place) in [
        ("width: 5\nsnaeks: {16: 6}", r#"unknown key "snaeks""#),
        ("width: 5\nwidth: 6", "line 2"),
        ("{\"width\": 5,\n\"Width\": 6}", "width: this key is given twice at line 2"),
        (r#"{"width": 5, "snakes": {"16": 6, "16": 7}}"#, "snakes[1].head"),
        ("rules: {chainJumps: true, chain_jumps: false}", "rules.chain_jumps: this key is given twice"),
        ("rules: {overshoot: bonce}", r#"rules.overshoot: "bonce" is not one of stay, bounce, win, wrap"#),
        ("{\"width\": 5\n\"height\": 6}", "not valid JSON: expected `,` or `}` at line 2"),
        ("// ours\n{\"width\": 5}", "not valid JSON"),
        ("snakes: {170: 4}", "width: required, since cell 170"),
        ("height: 5\nsnakes: {17: 4}", "width: required"),
        ("width: 5\ncolumns: 6", "width: this key is given twice"),
        ("boardSize: 8\nsnakes: {59: 31}", "a side or a count of cells, so give `width`"),
        ("width: 6\nsnakes: {29:7}", r#"snakes[0]: a space is missing after the colon in "29:7""#),
        ("width:6", "a space is missing after the colon"),
        ("width: 6\nplayers: [ann, 007]", "players[1]: \"7\" is not an id in quotes"),
        ("width: 6\njumps: [[4, 4]]", "jumps[0]: give two different cells"),
        ("width: 6\nladders: {board: {width: 7}}", "put the other keys in it too"),
        ("width: 6\ndice: 8", r#"dice: "8" is not keys with values, such as {"sides": 6}"#),
        ("width: 6\nsnakes: [7]", "snakes[0]: \"7\" is not two cells, such as [16, 6]"),
        ("1\n20 4\n0\n", "a board file is JSON or YAML, such as {"),
        ("from,to\n3,14\n", "a board file is JSON or YAML"),
        ("[[-1, 4], [-1, -1]]", "a board file is JSON or YAML"),
        ("[board]\nwidth = 7\n", "a board file is JSON or YAML"),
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
