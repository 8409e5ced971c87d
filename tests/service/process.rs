//! What the process takes from its surroundings: variables, and the names of its store.

use crate::harness::*;

/// The variables in a command's help.
async fn variables(command: &str) -> Vec<String> {
    let help = snakepit(&[command, "--help"]).await.output();
    help.split("[env: ").skip(1).map(|rest| rest.split(['=', ']']).next().unwrap().to_owned()).collect()
}

fn guards_something(variable: &str) -> bool {
    ["KEY", "TOKEN", "TLS", "STORE"].iter().any(|word| variable.contains(word))
}

#[tokio::test]
async fn an_empty_variable_counts_as_unset() {
    let store = Store::sqlite();
    let mut empty = Vec::new();
    for name in ["serve", "generate", "list", "analyze"] {
        empty.extend(variables(name).await.into_iter().filter(|name| !guards_something(name)).map(|name| (name, "")));
    }
    assert!(empty.contains(&("SNAKEPIT_RETAIN".into(), "")) && empty.len() > 20, "{empty:?}");
    for arguments in [&["serve", "--store", &store.location][..], &["--store", &store.location]] {
        let node = Node::launch(command(BINARY).args(arguments).envs(empty.clone())).await;
        node.create("", classic()).await;
        for arguments in
            [&["list", "--server", &node.address][..], &["analyze", "classic"], &["generate", "--mean-turns=30"]]
        {
            let output = command(BINARY).args(arguments).envs(empty.clone()).output().await.unwrap();
            assert!(output.status.success(), "{output:?}");
        }
        node.kill().await;
    }
}

#[tokio::test]
async fn an_empty_variable_for_keys_tls_or_the_store_is_refused_by_name() {
    let store = Store::sqlite();
    let node = store.serve().await;
    let empty = Store::sqlite();
    let mut refused = 0;
    for arguments in [&["serve", "--listen=127.0.0.1:0"][..], &["list", "--server", &node.address], &["backup", "b"]] {
        for variable in variables(arguments[0]).await.into_iter().filter(|name| guards_something(name)) {
            let mut command = command(BINARY);
            command.args(arguments).env(&variable, "").current_dir(empty.directory()).kill_on_drop(true);
            let output = patiently(command.output()).await.unwrap();
            let error = String::from_utf8(output.stderr).unwrap();
            assert!(!output.status.success() && error.contains(&format!("{variable} is empty")), "{error}");
            refused += 1;
        }
    }
    assert!(refused >= 9 && std::fs::read_dir(empty.directory()).unwrap().count() == 0);

    // A flag overrides it, and a command that does not read it does not mind it.
    Node::launch(command(BINARY).args(["--store", "memory"]).env("SNAKEPIT_STORE", ""))
        .await
        .create("", classic())
        .await;
    assert!(
        command(BINARY).args(["analyze", "classic"]).env("SNAKEPIT_STORE", "").output().await.unwrap().status.success()
    );
}

#[tokio::test]
async fn a_store_is_locked_under_every_name_and_opens_under_each() {
    let store = Store::sqlite();
    let directory = store.directory();
    let node = store.serve().await;
    node.create("g", endless()).await;
    std::os::unix::fs::symlink("games.db", directory.join("soft.db")).unwrap();
    std::os::unix::fs::symlink(".", directory.join("here")).unwrap();
    std::fs::hard_link(&store.location, directory.join("hard.db")).unwrap();
    let absolute = format!("file:{}", store.location);
    let names = [
        "games.db",
        "./here/games.db",
        "soft.db",
        "hard.db",
        "file:games.db",
        "file:g%61mes.db?cache=private#x",
        &absolute,
    ];
    let in_directory = |arguments: &[&str]| {
        let mut command = command(BINARY);
        command.args(arguments).current_dir(directory).kill_on_drop(true);
        command
    };
    for name in names {
        let output = patiently(in_directory(&["--listen=127.0.0.1:0", "--store", name]).output()).await.unwrap();
        assert!(String::from_utf8_lossy(&output.stderr).contains("another snakepit"), "{name}: {output:?}");
        let copy = in_directory(&["copy", name, "copy.db"]).output().await.unwrap();
        assert!(!copy.status.success() && !directory.join("copy.db").exists(), "{name}: {copy:?}");
    }
    // Under that name it would miss all that is in the server's WAL.
    assert!(!in_directory(&["backup", "b.db", "--store=hard.db"]).output().await.unwrap().status.success());
    assert_eq!(node.just("Roll", "g").await.version, 2);
    node.terminate().await;

    for (name, version) in names.into_iter().zip(3..) {
        let node = Node::launch(&mut in_directory(&["--store", name])).await;
        assert_eq!(node.just("Roll", "g").await.version, version, "{name}");
        snakepit(&["--store", &store.location]).await.fails_with("another snakepit");
        node.terminate().await;
    }
    assert!(!directory.join("file:games.db").exists());
}
