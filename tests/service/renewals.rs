//! Keys and certificates that change while the server runs, and the key for metrics.

use std::os::unix::fs::symlink;
use std::process::Stdio;

use futures_util::{StreamExt, stream};
use prost::Message;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::sync::oneshot;
use tonic::transport::{Certificate, Channel, ClientTlsConfig};

use crate::harness::*;

async fn refusal(node: &Node, key: &str) -> Option<String> {
    node.ask(Protocol::Grpc, key, "ListGames", json!({})).await.err()
}

async fn create(node: &Node, key: &str, id: &str, spec: Value) {
    node.ask(Protocol::Grpc, key, "CreateGame", json!({"gameId": id, "spec": spec})).await.unwrap();
}

async fn token(node: &Node, key: &str) -> String {
    let reply = node.ask(Protocol::Grpc, key, "CreateToken", json!({"gameId": "g"})).await.unwrap();
    reply["token"].as_str().unwrap().into()
}

/// It has had its snapshot.
async fn watch(node: &Node, protocol: Protocol, credential: &str) -> Call {
    let mut call = Call::begin(node, protocol, credential, "WatchGame", json!({"gameId": "g"})).await;
    call.next().await.unwrap();
    call
}

/// The version of the next event, or the reason why the stream has ended.
async fn next_version(watch: &mut Call) -> Result<Value, String> {
    loop {
        if let Some(event) = patiently(watch.next()).await?.get("event") {
            return Ok(event["version"].clone());
        }
    }
}

fn with_key<T>(key: &str, message: T) -> tonic::Request<T> {
    let mut request = tonic::Request::new(message);
    request.metadata_mut().insert("authorization", format!("Bearer {key}").parse().unwrap());
    request
}

/// Makes a change, and waits until the log has `words` once more.
async fn logs(node: &Node, words: &str, change: impl AsyncFnOnce()) {
    let before = node.log().matches(words).count();
    change().await;
    until(async || node.log().matches(words).count() > before).await;
}

#[tokio::test]
async fn a_removed_key_loses_its_streams_and_its_tokens_and_nobody_else_does() {
    let store = Store::sqlite();
    let node = store.serve_with(&["--key-file", &store.file("keys", "old\nkept")]).await;
    create(&node, "old", "g", endless()).await;
    let old_token = token(&node, "old").await;
    let kept_token = token(&node, "kept").await;
    let mut removed = Vec::new();
    let mut kept = Vec::new();
    for protocol in PROTOCOLS {
        removed.extend([watch(&node, protocol, "old").await, watch(&node, protocol, &old_token).await]);
        kept.extend([watch(&node, protocol, "kept").await, watch(&node, protocol, &kept_token).await]);
    }
    let mut events = node.send_http(&format!("GET /v1/games/g/events?access_token={old_token}"), &[], b"").await;
    events.read_u8().await.unwrap();
    let mut games = node.games();
    let import = tokio::spawn(async move { games.import_game(with_key("old", stream::pending())).await });
    let mut play = node.games().play(with_key("old", stream::pending())).await.unwrap().into_inner();

    store.file("keys", "\u{feff}kept\r\nnew\r\n");
    logs(&node, "reloaded", async || node.signal("HUP").await).await;
    node.ask(Protocol::Grpc, "new", "Roll", json!({"gameId": "g"})).await.unwrap();
    for watch in &mut removed {
        assert_eq!(next_version(watch).await, Err("KEY_REQUIRED".into()));
    }
    for watch in &mut kept {
        assert_eq!(next_version(watch).await, Ok(json!("2")));
    }
    let mut text = String::new();
    patiently(events.read_to_string(&mut text)).await.unwrap();
    assert!(text.rsplit_once("event: refusal\n").unwrap().1.contains("KEY_REQUIRED"), "{text}");
    assert_eq!(reason(patiently(play.message()).await), "KEY_REQUIRED");
    assert_eq!(reason(patiently(import).await.unwrap()), "KEY_REQUIRED");
    for credential in ["old", &old_token] {
        assert_eq!(refusal(&node, credential).await.unwrap(), "KEY_REQUIRED");
    }

    // A stream that has lived through one reload is still ended by the next.
    store.file("keys", "new");
    for watch in &mut kept {
        assert_eq!(next_version(watch).await, Err("KEY_REQUIRED".into()));
    }
}

#[tokio::test]
async fn a_removed_key_reads_no_backlog_and_finishes_no_request_that_it_had_begun() {
    let store = Store::sqlite();
    let node = store.serve_with(&["--key-file", &store.file("keys", "old\nkept")]).await;
    create(&node, "old", "g", wide()).await;
    let request = with_key("old", message::<WatchGameRequest>(json!({"gameId": "g", "afterVersion": 0})));
    let mut unread = Watch(node.connect_with_window(1000).games().watch_game(request).await.unwrap().into_inner());
    for _ in 0..100 {
        node.ask(Protocol::Grpc, "kept", "Roll", json!({"gameId": "g"})).await.unwrap();
    }
    let (mut sender, connection) =
        h2::client::handshake(tokio::net::TcpStream::connect(&node.address).await.unwrap()).await.unwrap();
    tokio::spawn(connection);
    let mut begin = |method: &str, ends: bool| {
        let request = http::Request::post(format!("http://{}/snakepit.v1.GameService/{method}", node.address));
        let request = request.header("content-type", "application/grpc").header("authorization", "Bearer old");
        sender.send_request(request.body(()).unwrap(), ends).unwrap()
    };
    let (response, mut body) = begin("DeleteGame", false);
    // Once a later call is answered, the server has let that one in.
    begin("ListGames", true).0.await.unwrap();

    store.file("keys", "kept");
    logs(&node, "reloaded", async || node.signal("HUP").await).await;
    body.send_data(envelope(0, &message::<DeleteGameRequest>(json!({"gameId": "g"})).encode_to_vec()).into(), true)
        .unwrap();
    assert_eq!(grpc_reason(response.await.unwrap().headers()), "KEY_REQUIRED");
    let mut events = 0;
    let end = loop {
        match patiently(unread.try_next()).await {
            Ok(Some(_)) => events += 1,
            end => break end,
        }
    };
    assert_eq!(reason(end), "KEY_REQUIRED");
    assert!(events < 50, "it was sent {events} events, which is more than the buffers hold");
}

#[tokio::test]
async fn a_key_keeps_its_streams_when_it_is_moved_up_but_not_down() {
    let store = Store::sqlite();
    let flags = ["--key-file", &store.file("write", "down"), "--read-key-file", &store.file("read", "up\ndown")];
    let node = store.serve_with(&flags).await;
    create(&node, "down", "g", endless()).await;
    let token = token(&node, "down").await;
    let mut promoted = watch(&node, Protocol::Grpc, "up").await;
    let (go_on, told_to) = oneshot::channel();
    let late_roll = stream::once(told_to).map(|_| play_roll("g", ""));
    let mut play = node.games().play(with_key("down", late_roll)).await.unwrap().into_inner();

    logs(&node, "reloaded", async || drop(store.file("write", "up"))).await;
    let _ = go_on.send(());
    assert_eq!(reason(patiently(play.message()).await), "KEY_REQUIRED");
    assert_eq!(refusal(&node, &token).await.unwrap(), "KEY_REQUIRED");
    assert_eq!(node.ask(Protocol::Grpc, "down", "Roll", json!({"gameId": "g"})).await.unwrap_err(), "KEY_READ_ONLY");
    node.ask(Protocol::Grpc, "up", "Roll", json!({"gameId": "g"})).await.unwrap();
    assert_eq!(next_version(&mut promoted).await, Ok(json!("2")));
}

#[tokio::test]
async fn a_file_is_followed_through_a_rename_and_a_swapped_symlink() {
    let store = Store::sqlite();
    let path = |name: &str| store.directory().join(name);
    // Kubernetes lays a secret out like this.
    let publish = |version: &str| {
        std::fs::create_dir(path(version)).unwrap();
        store.file(&format!("{version}/keys"), version);
        symlink(version, path("..data_tmp")).unwrap();
        std::fs::rename(path("..data_tmp"), path("..data")).unwrap();
    };
    publish("first");
    symlink("..data/keys", path("keys")).unwrap();
    let node = store.serve_with(&["--key-file", path("keys").to_str().unwrap()]).await;
    publish("second");
    until(async || refusal(&node, "second").await.is_none()).await;
    std::fs::rename(store.file("new", "third"), path("keys")).unwrap();
    until(async || refusal(&node, "third").await.is_none()).await;
    for key in ["first", "second"] {
        assert_eq!(refusal(&node, key).await.unwrap(), "KEY_REQUIRED");
    }
}

#[tokio::test]
async fn a_bad_file_keeps_its_old_keys_and_holds_up_no_other_file() {
    let store = Store::sqlite();
    let keys = store.file("write", "s3cret");
    let node = store.serve_with(&["--key-file", &keys, "--read-key-file", &store.file("read", "reader")]).await;
    create(&node, "s3cret", "g", endless()).await;
    let mut watch = watch(&node, Protocol::Grpc, "s3cret").await;
    let nothing_has_changed = async || {
        assert_eq!(refusal(&node, "s3cret").await, None);
        for key in ["", "fine"] {
            assert_eq!(refusal(&node, key).await.unwrap(), "KEY_REQUIRED");
        }
    };
    for (contents, cause) in [
        (&b""[..], "holds no key"),
        (b"# none\n", "holds no key"),
        (b"fine\ns3cret word", "line 2"),
        (b"\xc3\x28", "UTF-8"),
    ] {
        store.file("write", contents);
        logs(&node, cause, async || node.signal("HUP").await).await;
        nothing_has_changed().await;
    }
    logs(&node, "No such file", async || std::fs::remove_file(&keys).unwrap()).await;
    logs(&node, "regular file", async || assert!(command("mkfifo").arg(&keys).status().await.unwrap().success())).await;
    store.file("read", "another");
    until(async || refusal(&node, "reader").await.is_some()).await;
    nothing_has_changed().await;
    node.ask(Protocol::Grpc, "s3cret", "Roll", json!({"gameId": "g"})).await.unwrap();
    assert_eq!(next_version(&mut watch).await, Ok(json!("2")));
    let log = node.log();
    assert!(log.matches("regular file").count() == 1 && !log.contains("s3cret"), "{log}");
}

#[tokio::test]
async fn sighup_is_harmless_with_no_file_to_read_again() {
    let node = Node::start(&["--store", "memory"]).await;
    logs(&node, "no file", async || node.signal("HUP").await).await;
    assert!(node.is_serving().await);

    let (reader, writer) = std::io::pipe().unwrap();
    let mut writer = tokio::net::unix::pipe::Sender::from_owned_fd(writer.into()).unwrap();
    writer.write_all(b"piped").await.unwrap();
    drop(writer);
    let node =
        Node::launch(command(BINARY).args(["--store", "memory", "--key-file", "-"]).stdin(Stdio::from(reader))).await;
    logs(&node, "no file", async || node.signal("HUP").await).await;
    assert_eq!(refusal(&node, "piped").await, None);
}

async fn connect_trusting(node: &Node, certificate: &str) -> Option<Client> {
    let tls = ClientTlsConfig::new().ca_certificate(Certificate::from_pem(certificate));
    let endpoint = Channel::from_shared(format!("https://{}", node.address)).unwrap().tls_config(tls).unwrap();
    endpoint.connect().await.ok().map(Client)
}

#[tokio::test]
async fn a_new_certificate_is_served_once_its_key_has_come_and_old_connections_stay() {
    let store = Store::sqlite();
    let [old, new] = [(); 2].map(|()| rcgen::generate_simple_self_signed(["127.0.0.1".into()]).unwrap());
    let cert = store.file("cert.pem", old.cert.pem());
    let key = store.file("key.pem", old.signing_key.serialize_pem());
    let node = store.serve_with(&["--tls-cert", &cert, "--tls-key", &key]).await;
    let client = connect_trusting(&node, &old.cert.pem()).await.unwrap();
    client.create("g", endless()).await;
    let mut watch = client.watch(json!({"gameId": "g"})).await.unwrap();

    for (contents, cause) in
        [("", "no PEM certificate"), (&new.cert.pem()[..200], "not valid PEM"), (&new.cert.pem(), "do not fit")]
    {
        store.file("cert.pem", contents);
        logs(&node, cause, async || node.signal("HUP").await).await;
        assert!(connect_trusting(&node, &old.cert.pem()).await.is_some());
    }
    store.file("key.pem", new.signing_key.serialize_pem());
    let newcomer = eventually(async || connect_trusting(&node, &new.cert.pem()).await).await;
    assert!(connect_trusting(&node, &old.cert.pem()).await.is_none());
    assert_eq!(newcomer.just("Roll", "g").await, watch.next().await);
    client.just("Roll", "g").await;
}

#[tokio::test]
async fn a_metrics_key_gets_the_metrics_and_nothing_else() {
    let store = Store::sqlite();
    let metrics = store.file("metrics", "scraper\n");
    let node = store.serve_with(&["--key-file", &store.file("keys", "writer"), "--metrics-key-file", &metrics]).await;
    create(&node, "writer", "g", classic()).await;
    let get = async |path: &str, key: &str| {
        node.http(&format!("GET {path}"), &[&format!("Authorization: Bearer {key}")], b"").await.status
    };
    for (credential, status) in [("scraper", 200), ("writer", 200), ("", 401), (&token(&node, "writer").await, 403)] {
        assert_eq!(get("/metrics", credential).await, status, "{credential}");
    }
    for path in ["/v1/games", "/v1/games/g", "/v1/games/g/events", "/v1/events", "/v1/groups", "/v1/boards"] {
        assert_eq!(get(path, "scraper").await, 403, "{path}");
    }
    for method in methods() {
        let answer = node.ask(Protocol::Grpc, "scraper", method.name(), json!({})).await;
        assert_eq!(answer.unwrap_err(), "KEY_METRICS_ONLY", "{}", method.name());
    }
    store.file("metrics", "next");
    until(async || get("/metrics", "next").await == 200).await;
    assert_eq!(get("/metrics", "scraper").await, 401);

    snakepit(&["--store", "memory", "--metrics-key-file", &metrics]).await.fails_with("needs --key-file");
}
