//! The same work on game servers that store nothing. It needs what `benches/peers/README.md` names.

use std::process::Stdio;
use std::time::Duration;

use tokio::io::{AsyncBufReadExt, AsyncWriteExt, BufReader, Lines};
use tokio::process::{Child, ChildStdout, Command};

use crate::catalog::Workload;
use crate::process::{binary, cpu};
use crate::ratio::compare_in_turns_of;
use crate::side::{Side, Totals};

/// Long enough for boardgame.io to move in each of its games more than once.
const TURN: Duration = Duration::from_millis(100);
/// Node compiles its hot code in this time.
const WARM_UP: Duration = Duration::from_secs(8);

pub async fn compare() {
    for (name, framework, reuse_rooms) in [
        ("Colyseus", "colyseus", false),
        ("Colyseus reusing rooms", "colyseus", true),
        ("boardgame.io", "boardgameio", false),
    ] {
        let mut peer = Peer::start(framework, reuse_rooms).await;
        peer.run_for(WARM_UP).await;
        let same_work = if reuse_rooms { Workload::Phones } else { Workload::Visitors };
        for workload in Workload::chosen(&[same_work]) {
            let mut ours = workload.start(&binary()).await;
            println!("{workload}, to {name}: {}", compare_in_turns_of(TURN, &mut ours, &mut peer).await);
        }
        peer.stop().await;
    }
}

/// A peer's server and its players, which `run.sh` runs in its mode `turns`.
struct Peer {
    driver: Child,
    output: Lines<BufReader<ChildStdout>>,
    server_pid: u32,
    moves: u64,
}

impl Peer {
    async fn start(framework: &str, reuse_rooms: bool) -> Self {
        let mut driver = Command::new(concat!(env!("CARGO_MANIFEST_DIR"), "/benches/peers/run.sh"))
            // In this mode the seconds only set the time after which the driver gives up.
            .args([framework, "300", "turns"])
            .env("REMATCH", if reuse_rooms { "1" } else { "0" })
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let mut output = BufReader::new(driver.stdout.take().unwrap()).lines();
        let server_pid = read_number(&mut output).await;
        Self { driver, output, server_pid, moves: 0 }
    }

    /// Waiting closes the driver's input, which ends it and its server.
    async fn stop(mut self) {
        assert!(self.driver.wait().await.unwrap().success());
    }
}

impl Side for Peer {
    async fn run_for(&mut self, time: Duration) {
        let line = format!("{}\n", time.as_millis());
        self.driver.stdin.as_mut().unwrap().write_all(line.as_bytes()).await.unwrap();
        self.moves += u64::from(read_number(&mut self.output).await);
    }

    async fn totals(&self) -> Totals {
        Totals { cpu: cpu(self.server_pid), moves: self.moves }
    }
}

async fn read_number(output: &mut Lines<BufReader<ChildStdout>>) -> u32 {
    output.next_line().await.unwrap().expect("the peer's driver stopped").parse().unwrap()
}
