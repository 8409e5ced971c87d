//! Behind nginx and other balancers.

use std::process::Stdio;

use futures_util::{StreamExt, stream};
use tempfile::TempDir;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::{TcpListener, TcpStream};
use tokio::process::Child;

use crate::harness::*;

const PREFIXES: [&str; 2] = ["", "/pit"];
const JSON: &str = "Content-Type: application/json";
const CONNECT: &str = "Connect-Protocol-Version: 1";

/// The real nginx, with nothing set but where to pass requests. It is killed when it is dropped.
struct Nginx {
    /// It serves the node at each of the [`PREFIXES`].
    http: String,
    grpc: String,
    _process: Child,
    _directory: TempDir,
}

impl Nginx {
    async fn in_front_of(node: &Node) -> Self {
        let directory = TempDir::new().unwrap();
        let free = [TcpListener::bind("127.0.0.1:0").await.unwrap(), TcpListener::bind("127.0.0.1:0").await.unwrap()];
        let [http, grpc] = free.map(|listener| listener.local_addr().unwrap().to_string());
        let node = &node.address;
        let temp_paths =
            ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map(|name| format!("{name}_temp_path {name};"));
        let temp_paths = temp_paths.concat();
        let config = format!(
            "daemon off; master_process off; pid nginx.pid; events {{}}
            http {{
                access_log off; {temp_paths}
                server {{
                    listen {http};
                    location / {{ proxy_pass http://{node}; }}
                    location /pit/ {{ proxy_pass http://{node}/; }}
                }}
                server {{ listen {grpc} http2; location / {{ grpc_pass grpc://{node}; }} }}
            }}"
        );
        std::fs::write(directory.path().join("nginx.conf"), config).unwrap();
        let mut nginx = command("nginx");
        nginx.env("PATH", format!("{}:/usr/sbin", std::env::var("PATH").unwrap()));
        nginx.arg("-p").arg(directory.path()).args(["-c", "nginx.conf", "-e", "stderr"]);
        let mut process = nginx.stdin(Stdio::null()).kill_on_drop(true).spawn().expect("nginx is not installed");
        until(async || {
            assert_eq!(process.try_wait().unwrap(), None, "nginx did not start");
            directory.path().join("nginx.pid").exists()
        })
        .await;
        Self { http, grpc, _process: process, _directory: directory }
    }

    /// As a browser that knows nginx as games.example. The answer is left unread.
    async fn send(&self, line: &str, headers: &[&str], body: &[u8]) -> TcpStream {
        let mut socket = TcpStream::connect(&self.http).await.unwrap();
        let headers = String::from_iter(headers.iter().map(|header| format!("{header}\r\n")));
        let head = format!("{line} HTTP/1.1\r\nHost: games.example\r\nContent-Length: {}\r\n{headers}\r\n", body.len());
        socket.write_all(&[head.as_bytes(), body].concat()).await.unwrap();
        socket
    }

    async fn status(&self, line: &str, headers: &[&str], body: &str) -> u16 {
        read_until(&mut self.send(line, headers, body.as_bytes()).await, "\r\n").await[9..12].parse().unwrap()
    }
}

async fn read_until(socket: &mut TcpStream, end: &str) -> String {
    let mut bytes = Vec::new();
    while !bytes.ends_with(end.as_bytes()) {
        bytes.push(patiently(socket.read_u8()).await.unwrap());
    }
    String::from_utf8_lossy(&bytes).into()
}

fn creation() -> String {
    json!({"spec": classic()}).to_string()
}

#[tokio::test]
#[ignore = "needs nginx"]
async fn nginx_serves_the_dashboard_and_its_calls() {
    let node = Node::start(&["--store", "memory"]).await;
    let nginx = Nginx::in_front_of(&node).await;
    for prefix in PREFIXES {
        for path in ["/", "/assets/style.css", "/v1/games", "/healthz"] {
            assert_eq!(nginx.status(&format!("GET {prefix}{path}"), &[], "").await, 200, "{prefix}{path}");
        }
        let script = format!("GET {prefix}/assets/app.js");
        assert_eq!(nginx.status(&script, &["Origin: http://games.example"], "").await, 200);
        let create = format!("POST {prefix}/snakepit.v1.GameService/CreateGame");
        let over_https = [JSON, "Origin: https://games.example", "Sec-Fetch-Site: same-origin"];
        let by_address = [JSON, "Origin: http://192.0.2.1:8080", CONNECT];
        for headers in [over_https, by_address] {
            assert_eq!(nginx.status(&create, &headers, &creation()).await, 200, "{headers:?}");
        }
    }
    assert_eq!(node.list(json!({})).await.unwrap().games.len(), 4);
}

#[tokio::test]
#[ignore = "needs nginx"]
async fn nginx_lets_no_foreign_page_in() {
    // With keys, so that only the origin stands in the way.
    let store = Store::sqlite();
    let node = store.serve_with(&["--key-file", &store.file("keys", "key")]).await;
    let nginx = Nginx::in_front_of(&node).await;
    for prefix in PREFIXES {
        let path = format!("{prefix}/snakepit.v1.GameService/CreateGame");
        for page in [
            &["Origin: https://other.example", "Sec-Fetch-Site: cross-site", CONNECT][..],
            &["Origin: https://blog.games.example", "Sec-Fetch-Site: same-site", CONNECT],
            &["Origin: http://other.example", "Sec-Fetch-Site: cross-site", CONNECT],
            &["Origin: https://other.example", CONNECT],
            &["Origin: http://other.example"],
            &["Origin: null", CONNECT],
        ] {
            let headers = [page, &[JSON, "Authorization: Bearer key"]].concat();
            assert_eq!(nginx.status(&format!("POST {path}"), &headers, &creation()).await, 403, "{page:?}");
            assert_eq!(nginx.status(&format!("GET {prefix}/v1/games"), &headers, "").await, 403, "{page:?}");
        }
        let preflight = ["Origin: http://other.example", "Access-Control-Request-Headers: connect-protocol-version"];
        assert_eq!(nginx.status(&format!("OPTIONS {path}"), &preflight, "").await, 403);
        let mut script = nginx.send(&format!("GET {prefix}/assets/app.js"), &preflight[..1], b"").await;
        assert!(!read_until(&mut script, "\r\n\r\n").await.contains("access-control-allow-origin"));
    }
    assert_eq!(node.ask(Protocol::Grpc, "key", "ListGames", json!({})).await.unwrap()["games"], json!([]));
}

#[tokio::test]
#[ignore = "needs nginx"]
async fn nginx_on_a_plain_http_name_passes_writes_only_with_keys_or_a_known_name() {
    let store = Store::sqlite();
    let keys = store.file("keys", "key");
    for (flags, status) in [(&[][..], 403), (&["--allow-host", "games.example"], 200), (&["--key-file", &keys], 200)] {
        let node = Node::start(&[&["--store", "memory"], flags].concat()).await;
        let nginx = Nginx::in_front_of(&node).await;
        let headers = [JSON, CONNECT, "Origin: http://games.example", "Authorization: Bearer key"];
        assert_eq!(nginx.status("POST /pit/snakepit.v1.GameService/ListGames", &headers, "{}").await, 200);
        assert_eq!(nginx.status("POST /pit/snakepit.v1.GameService/CreateGame", &headers, &creation()).await, status);
    }
}

#[tokio::test]
#[ignore = "needs nginx"]
async fn nginx_passes_each_event_on_at_once() {
    let node = Node::start(&["--store", "memory"]).await;
    let nginx = Nginx::in_front_of(&node).await;
    node.create("g", endless()).await;
    let in_json = envelope(0, br#"{"gameId": "g"}"#);
    let in_binary = envelope(0, &prost::Message::encode_to_vec(&message::<WatchGameRequest>(json!({"gameId": "g"}))));
    for prefix in PREFIXES {
        let watch = format!("POST {prefix}/snakepit.v1.GameService/WatchGame");
        let page = "Origin: http://games.example";
        let mut streams = [
            nginx.send(&format!("GET {prefix}/v1/games/g/events"), &[], b"").await,
            nginx.send(&format!("GET {prefix}/v1/events"), &[], b"").await,
            nginx.send(&watch, &["Content-Type: application/connect+json", CONNECT, page], &in_json).await,
            nginx.send(&watch, &["Content-Type: application/grpc-web+proto", "X-Grpc-Web: 1", page], &in_binary).await,
        ];
        for stream in &mut streams {
            assert!(read_until(stream, "\r\n\r\n").await.starts_with("HTTP/1.1 200"));
        }
        let request_id = format!("marker-{}", prefix.len());
        node.roll_as("g", &request_id).await.unwrap();
        for stream in &mut streams {
            read_until(stream, &request_id).await;
        }
    }
}

#[tokio::test]
#[ignore = "needs nginx"]
async fn nginx_passes_grpc_calls_streams_and_refusals() {
    let node = Node::start(&["--store", "memory"]).await;
    let nginx = Nginx::in_front_of(&node).await;
    let client = Client::new(&nginx.grpc);
    assert!(client.is_serving().await);
    client.create("g", endless()).await;
    let mut watch = client.watch(json!({"gameId": "g"})).await.unwrap();
    watch.snapshot().await;
    let requests = stream::iter([play_roll("g", "")]).chain(stream::pending());
    let mut answers = client.games().play(requests).await.unwrap().into_inner();
    patiently(answers.message()).await.unwrap().unwrap();
    assert_eq!(patiently(watch.next()).await.version, 2);
    assert_eq!(client.duplicate("g", "copy").await.game_id, "copy");
    assert_eq!(reason(client.get_at("none", None).await), "GAME_NOT_FOUND");
    let (exit, watched) = tokio::join!(node.terminate(), watch.rest());
    assert!(exit.success());
    assert_eq!(reason(watched), "SHUTTING_DOWN");
}

#[tokio::test]
async fn head_over_http2_has_the_length_and_no_body() {
    let node = Node::start(&["--store", "memory"]).await;
    let (mut sender, connection) =
        h2::client::handshake(TcpStream::connect(&node.address).await.unwrap()).await.unwrap();
    tokio::spawn(connection);
    let mut head = async |path: &str, content_type: &str| {
        let request =
            http::Request::head(format!("http://{}{path}", node.address)).header("content-type", content_type);
        let response = sender.send_request(request.body(()).unwrap(), true).unwrap().0.await.unwrap();
        assert!(response.body().is_end_stream(), "{path}");
        let length = response.headers().get("content-length").map(|length| length.to_str().unwrap().parse().unwrap());
        (response.status().as_u16(), length)
    };
    let call = "/snakepit.v1.GameService/ListGames";
    for path in ["/", "/healthz", "/assets/app.js", "/v1/games", "/v1/games/none", "/v1/games?x=1", "/nowhere", call] {
        let page = node.page(path).await;
        assert_eq!(head(path, "text/plain").await, (page.status, Some(page.body.len())), "{path}");
    }
    assert_eq!(head("/metrics", "text/plain").await.0, 200);
    assert_eq!(head("/v1/events", "text/plain").await, (200, None));
    assert_eq!(head(call, "application/grpc").await.0, 200);
}

#[tokio::test]
async fn an_idle_http1_connection_outlasts_a_mute_one_but_is_closed_in_the_end() {
    let node = Node::start(&["--store", "memory", "--keepalive", "300ms"]).await;
    let mut idle = TcpStream::connect(&node.address).await.unwrap();
    for _ in 0..2 {
        idle.write_all(b"GET /healthz HTTP/1.1\r\nHost: localhost\r\n\r\n").await.unwrap();
        read_until(&mut idle, "SERVING\n").await;
        let mut mute = TcpStream::connect(&node.address).await.unwrap();
        assert_eq!(patiently(mute.read(&mut [0])).await.unwrap_or(0), 0);
    }
    assert_eq!(patiently(idle.read(&mut [0])).await.unwrap_or(0), 0);
}
