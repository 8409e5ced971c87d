//! Keys and TLS.

use snakepit::proto::game_service_client::GameServiceClient;

use crate::harness::*;

#[tokio::test]
async fn each_key_can_do_its_part_and_no_more() {
    let store = Store::sqlite();
    let (write, read) = (
        store.file("write", "\u{feff}# for the backend\r\nfirst\r\n#old\r\n\r\n  second  \r\n"),
        store.file("read", "reader"),
    );
    let node = store.serve_with(&["--key-file", &write, "--read-key-file", &read]).await;
    let with = |key: &'static str| {
        GameServiceClient::with_interceptor(node.0.clone(), move |mut request: tonic::Request<()>| {
            request.metadata_mut().insert("authorization", key.parse().unwrap());
            Ok(request)
        })
    };
    let create = || message::<CreateGameRequest>(json!({"gameId": "g", "spec": classic()}));
    let export = || ExportGameRequest { game_id: "g".into() };
    assert_eq!(reason(node.list(json!({})).await), "KEY_REQUIRED");
    for key in ["Bearer firs", "Bearer #old", "Bearer ", "first", "Basic first"] {
        assert_eq!(reason(with(key).create_game(create()).await), "KEY_REQUIRED");
    }
    assert_eq!(reason(with("Bearer reader").create_game(create()).await), "KEY_READ_ONLY");
    with("Bearer first").create_game(create()).await.unwrap();
    with("bearer second").export_game(export()).await.unwrap();
    with("Bearer reader").watch_game(message::<WatchGameRequest>(json!({"gameId": "g"}))).await.unwrap();
    assert_eq!(reason(with("Bearer reader").export_game(export()).await), "KEY_READ_ONLY");

    assert!(node.is_serving().await);
    assert_eq!((node.page("/healthz").await.status, node.page("/metrics").await.status), (200, 401));
    assert_eq!(node.http("GET /metrics", &["Authorization: Bearer reader"], b"").await.status, 200);
    snakepit(&["export", "g", "--server", &node.address, "--key-file", &write]).await.output();
    snakepit(&["export", "g", "--server", &node.address]).await.fails_with("KEY_REQUIRED");
}

#[tokio::test]
async fn an_unsafe_start_is_refused() {
    let store = Store::sqlite();
    snakepit(&["--store", "memory", "--listen", "0.0.0.0:0"]).await.fails_with("--allow-anonymous");
    snakepit(&["--store", "memory", "--key-file", &store.file("empty", "\n\n")]).await.fails_with("holds no key");
    snakepit(&["--store", "memory", "--key-file", &store.file("spaced", "ok\ntwo words\n")]).await.fails_with("line 2");
}

#[tokio::test]
async fn tls_is_spoken_and_plain_text_is_not() {
    let store = Store::sqlite();
    let [ours, other] = [(); 2].map(|()| rcgen::generate_simple_self_signed(["127.0.0.1".into()]).unwrap());
    let (cert, key) =
        (store.file("cert.pem", ours.cert.pem()), store.file("key.pem", ours.signing_key.serialize_pem()));
    let node = store.serve_with(&["--tls-cert", &cert, "--tls-key", &key]).await;
    snakepit(&["export", "g", "--server", &node.address, "--tls-ca", &cert]).await.fails_with("GAME_NOT_FOUND");
    assert!(node.list(json!({})).await.is_err());
    for scheme in ["http", "grpcs"] {
        let server = format!("{scheme}://{}", node.address);
        snakepit(&["export", "g", "--server", &server, "--tls-ca", &cert]).await.fails_with("begin it with https://");
    }

    let wrong_key = store.file("other.pem", other.signing_key.serialize_pem());
    snakepit(&["--store", "memory", "--tls-cert", &cert, "--tls-key", &wrong_key]).await.fails_with("do not fit");
}
