//! What the log, the metrics and a collector are told.

use futures_util::future::join_all;
use opentelemetry_proto::tonic::collector::trace::v1::trace_service_server::{TraceService, TraceServiceServer};
use opentelemetry_proto::tonic::collector::trace::v1::{ExportTraceServiceRequest, ExportTraceServiceResponse};
use prost::Message;
use tokio::io::{AsyncBufReadExt, AsyncReadExt, BufReader};
use tokio::net::TcpListener;
use tokio::sync::mpsc;
use tonic::transport::server::{Server, TcpIncoming};
use tonic::{Request, Response, Status};

use crate::harness::*;

on_both_stores!(live_games_and_refusals_are_counted);

const TRACE: &str = "4bf92f3577b34da6a3ce929d0e0e4736";
const PARENT: &str = "00f067aa0ba902b7";

fn lines(node: &Node, message: &str) -> Vec<Value> {
    let lines = node.whole_log().lines().filter_map(|line| line.parse::<Value>().ok()).collect::<Vec<_>>();
    lines.into_iter().filter(|line| line["message"].as_str().unwrap().contains(message)).collect()
}

async fn live_games_and_refusals_are_counted(store: Store) {
    let node = store.serve().await;
    node.create("lobby", json!({"ladders": {"autoStart": {"seats": 2}}})).await;
    join_all(["a", "b", "c", "d"].map(|id| node.create(id, one_roll()))).await;
    store.wait_for_indexing().await;
    node.just("Roll", "a").await;
    node.just("PauseGame", "b").await;
    for (phase, count) in [("LOBBY", 1.0), ("PLAYING", 2.0), ("PAUSED", 1.0)] {
        until(async || node.metric(&format!(r#"live_games{{phase="{phase}"}}"#)).await == count).await;
    }
    node.roll_as("a", "").await.unwrap_err();
    node.page("/v1/games/missing").await;
    assert_eq!(node.metric(r#"refusals_total{method="Roll",reason="GAME_FINISHED"}"#).await, 1.0);
    assert_eq!(node.metric(r#"refusals_total{method="/v1/games/{id}",reason="GAME_NOT_FOUND"}"#).await, 1.0);
}

#[tokio::test]
async fn a_slow_call_is_logged_with_where_its_time_went() {
    let store = Store::sqlite();
    let node = store.serve_with(&["--log-format", "json"]).await;
    node.create("g", classic()).await;
    let holder = rusqlite::Connection::open(&store.location).unwrap();
    holder.execute_batch("BEGIN IMMEDIATE").unwrap();
    let release = async {
        tokio::time::sleep(std::time::Duration::from_millis(1500)).await;
        holder.execute_batch("COMMIT").unwrap();
    };
    _ = tokio::join!(node.roll_as("g", ""), release);
    let line = eventually(async || lines(&node, "a call was slow").pop()).await;
    assert_eq!([&line["method"], &line["game_id"]], ["Roll", "g"]);
    let [waiting, loading, committing] =
        ["waiting_ms", "loading_ms", "committing_ms"].map(|part| line[part].as_f64().unwrap());
    assert!(committing > waiting + loading, "{line}");
}

#[tokio::test]
async fn refusals_under_a_limit_are_logged_or_counted() {
    let node = Node::start(&["--store", "memory", "--max-streams", "1", "--log-format", "json"]).await;
    let _feed = node.feed(json!({})).await.unwrap();
    join_all((0..50).map(|_| node.feed(json!({})))).await;
    let summary = eventually(async || lines(&node, "were not logged").pop()).await;
    let logged = lines(&node, "refused under a limit");
    assert_eq!((logged.len(), &summary["left_out"]), (10, &json!(40)));
    assert!(logged[0]["limit"].as_str().unwrap().contains("--max-streams") && logged[0]["method"] == "WatchGames");
}

struct Collector(mpsc::UnboundedSender<ExportTraceServiceRequest>);

#[tonic::async_trait]
impl TraceService for Collector {
    async fn export(
        &self,
        request: Request<ExportTraceServiceRequest>,
    ) -> Result<Response<ExportTraceServiceResponse>, Status> {
        _ = self.0.send(request.into_inner());
        Ok(Response::new(ExportTraceServiceResponse::default()))
    }
}

/// Starts a node that exports to `collector`, and makes one traced call.
async fn trace_a_call(collector: &TcpListener, protocol: &str, trusted: Option<&str>) -> Node {
    let mut server = command(BINARY);
    server.envs(trusted.map(|file| ("SSL_CERT_FILE", file)));
    let scheme = if trusted.is_some() { "https" } else { "http" };
    server
        .args(["--store", "memory"])
        .env("OTEL_BSP_SCHEDULE_DELAY", "50")
        .env("OTEL_EXPORTER_OTLP_PROTOCOL", protocol);
    let node = Node::launch(
        server.env("OTEL_EXPORTER_OTLP_ENDPOINT", format!("{scheme}://{}", collector.local_addr().unwrap())),
    )
    .await;
    let mut request = Request::new(message::<CreateGameRequest>(
        json!({"gameId": "g", "spec": {"ladders": {}, "seed": "secret-seed"}}),
    ));
    request.metadata_mut().insert("traceparent", format!("00-{TRACE}-{PARENT}-01").parse().unwrap());
    request.metadata_mut().insert("authorization", "Bearer secret-key".parse().unwrap());
    node.games().create_game(request).await.unwrap();
    node
}

fn check(exported: &ExportTraceServiceRequest) {
    let span = &exported.resource_spans[0].scope_spans[0].spans[0];
    assert_eq!(
        [&span.name, &hex::encode(&span.trace_id), &hex::encode(&span.parent_span_id)],
        ["CreateGame", TRACE, PARENT]
    );
    for key in ["game_id", "waiting_ms", "loading_ms", "committing_ms"] {
        assert!(span.attributes.iter().any(|attribute| attribute.key == key), "{key}");
    }
    let text = format!("{exported:?}");
    assert!(text.contains("snakepit") && !text.contains("secret"), "{text}");
}

#[tokio::test]
async fn calls_are_exported_over_grpc_with_or_without_tls() {
    let certified = rcgen::generate_simple_self_signed(["127.0.0.1".into()]).unwrap();
    let directory = Store::sqlite();
    let file = directory.file("collector.pem", certified.cert.pem());
    for trusted in [None, Some(file.as_str())] {
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let _node = trace_a_call(&listener, "grpc", trusted).await;
        let mut collector = Server::builder();
        if trusted.is_some() {
            let identity =
                tonic::transport::Identity::from_pem(certified.cert.pem(), certified.signing_key.serialize_pem());
            collector = collector.tls_config(tonic::transport::ServerTlsConfig::new().identity(identity)).unwrap();
        }
        let (sender, mut exported) = mpsc::unbounded_channel();
        tokio::spawn(
            collector.serve_with_incoming(TraceServiceServer::new(Collector(sender)), TcpIncoming::from(listener)),
        );
        check(&patiently(exported.recv()).await.unwrap());
    }
}

#[tokio::test]
async fn calls_are_exported_over_http_and_a_collector_that_hangs_stops_nothing() {
    let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
    let node = trace_a_call(&listener, "http/protobuf", None).await;
    let mut socket = BufReader::new(patiently(listener.accept()).await.unwrap().0);
    let mut head = String::new();
    while !head.ends_with("\r\n\r\n") {
        socket.read_line(&mut head).await.unwrap();
    }
    let length = head.lines().find_map(|line| line.strip_prefix("content-length: ")).unwrap();
    let mut body = vec![0; length.parse().unwrap()];
    socket.read_exact(&mut body).await.unwrap();
    check(&ExportTraceServiceRequest::decode(&*body).unwrap());
    node.roll_to_the_end("g").await;
    assert!(patiently(node.terminate()).await.success());
}
