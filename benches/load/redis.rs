//! A Redis that syncs its log before every answer, under a load of XADD commands.

use std::cell::Cell;

use futures_util::future::join_all;
use tempfile::TempDir;
use tokio::io::{AsyncBufReadExt, AsyncWriteExt, BufReader};
use tokio::net::TcpStream;

use crate::games::uuid;
use crate::process::{Server, free_address};
use crate::side::Loaded;

/// Each connection sends `depth` commands at once, each to a stream of its own, and then reads their answers.
pub async fn start(connections: usize, depth: usize, payload: fn() -> String) -> Loaded {
    let files = TempDir::new_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    let address = free_address();
    let (host, port) = address.split_once(':').unwrap();
    let options = [
        ["--bind", host],
        ["--port", port],
        ["--dir", files.path().to_str().unwrap()],
        ["--appendonly", "yes"],
        ["--appendfsync", "always"],
        // Snapshots and rewrites run in a child process, whose CPU time would go uncounted.
        ["--save", ""],
        ["--auto-aof-rewrite-percentage", "0"],
    ];
    let server = Server::foreign(&[&["redis-server"], options.as_flattened()].concat(), &address).await;
    Loaded::start(server, Some(files), connections * depth, async move |writes| {
        join_all((0..connections).map(|_| append(&address, depth, payload, writes))).await;
    })
    .await
}

/// Never returns.
async fn append(address: &str, depth: usize, payload: fn() -> String, writes: &Cell<u64>) {
    let socket = TcpStream::connect(address).await.unwrap();
    socket.set_nodelay(true).unwrap();
    let mut socket = BufReader::new(socket);
    let keys: Vec<String> = (0..depth).map(|_| uuid()).collect();
    loop {
        let commands: String = keys.iter().map(|key| encode(&["XADD", key, "*", "move", &payload()])).collect();
        socket.write_all(commands.as_bytes()).await.unwrap();
        for _ in 0..depth {
            // An answer is two lines: the length of the entry's id, and the id.
            let mut answer = String::new();
            socket.read_line(&mut answer).await.unwrap();
            assert!(answer.starts_with('$'), "Redis answered {answer:?}");
            socket.read_line(&mut answer).await.unwrap();
            writes.set(writes.get() + 1);
        }
    }
}

fn encode(words: &[&str]) -> String {
    let body: String = words.iter().map(|word| format!("${}\r\n{word}\r\n", word.len())).collect();
    format!("*{}\r\n{body}", words.len())
}
