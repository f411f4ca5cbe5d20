//! `bullscows bench`.

use serde_json::Value;

use crate::harness::{Process, Stack, bullscows};

async fn bench(stack: &Stack, protocol: &str) -> (bool, Value) {
    let server = stack.gateway.url();
    let arguments = ["bench", "--server", &server, "--players", "3", "--seconds", "2", "--json"];
    let mut process = Process::spawn(bullscows(&arguments).args(["--protocol", protocol]));
    (process.exit().await.success(), serde_json::from_str(&process.stdout()).unwrap())
}

#[tokio::test]
async fn it_reports_the_moves_that_the_server_holds_and_notices_any_that_change() {
    let stack = Stack::start().await;
    let mut tables = stack.tables().await;
    let mut guesses = 0;
    for protocol in ["grpc", "grpc-web"] {
        let (succeeded, report) = bench(&stack, protocol).await;
        assert!(succeeded && report["errors"] == 0, "{report}");
        assert_eq!(report["moves_verified"], report["guesses"]);
        assert!(["guesses_per_second", "p50_ms", "p99_ms"].iter().all(|key| report[key].is_f64()));
        guesses += report["guesses"].as_i64().unwrap();
    }
    assert!(guesses > 0);
    assert_eq!(tables.move_count().await, guesses);

    tables.lose_moves().await;
    let (succeeded, report) = bench(&stack, "grpc").await;
    assert!(!succeeded && report["errors"] != 0, "{report}");
}
