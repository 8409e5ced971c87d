//! The same workload on servers that store nothing. It needs what `benches/peers/README.md` names.

use std::process::Command;

use crate::cost::*;
use crate::process::Store;

const SECONDS: f64 = 8.0;

/// Ours are measured again beside each peer, so that a slow spell of the machine falls on both.
pub async fn compare() {
    for (name, peer, rematch) in [
        ("Colyseus", "colyseus", "0"),
        ("Colyseus, reusing rooms", "colyseus", "1"),
        ("boardgame.io", "boardgameio", "0"),
    ] {
        let mut run = Command::new(concat!(env!("CARGO_MANIFEST_DIR"), "/benches/peers/run.sh"));
        let output = run.args([peer, &SECONDS.to_string()]).env("REMATCH", rematch).output().unwrap();
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        let report: serde_json::Value = serde_json::from_slice(&output.stdout).unwrap();
        let theirs = report["server_cpu_us_per_move"].as_f64().unwrap();
        let roll = roll_cost(&Store::new().serve(), 64, SECONDS).await.micros;
        let play = play_cost(&Store::new().serve(), 1024, SECONDS).await.micros;
        println!(
            "{name}: {theirs:.0} µs; Roll ({roll:.1} µs) is {:.1}× cheaper, and Play ({play:.1} µs) {:.1}×",
            theirs / roll,
            theirs / play
        );
    }
}
