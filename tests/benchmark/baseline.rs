//! What pgbench reaches with a commit for each move, on the tables of format 1.

use std::process::Command;

use sqlx::{Connection, Executor, PgConnection};

use crate::lab::Lab;

pub(crate) const SECONDS: &str = "6";
const SCRIPT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/benchmark/baseline.sql");
/// Released migrations never change, so neither does the baseline.
const TABLES: &str = concat!(
    "CREATE SCHEMA game;",
    include_str!("../../services/game/migrations/0001_players_and_games.sql"),
    include_str!("../../services/game/migrations/0004_daily_puzzles.sql"),
    "INSERT INTO game.players (id, username, guest)
    SELECT lpad(n::text, 32, '0')::uuid, 'client-' || n, false FROM generate_series(0, 63) AS n;
    INSERT INTO game.games (player_id, id, rules, secret, salt, move_limit)
    SELECT id, '00000000000000000000000000000000', 'digits,4,10,,,0', '1234', md5(id::text), 1000000
    FROM game.players"
);

/// The moves a second, and the mean latency in milliseconds.
pub(crate) async fn pgbench(lab: &mut Lab, clients: usize) -> (f64, f64) {
    let url = lab.database().await;
    let mut sql = PgConnection::connect(&url).await.unwrap();
    sql.execute(TABLES).await.unwrap();
    sql.execute("CHECKPOINT").await.unwrap();
    let report = output(
        Command::new(lab.pgbench())
            .args(["--no-vacuum", "--protocol=prepared", "--file", SCRIPT, "--time", SECONDS])
            .args(["--client", &clients.to_string(), "--jobs", &clients.min(2).to_string()])
            .arg(url),
    );
    let after = |label: &str| -> f64 {
        report.split_once(label).unwrap().1.split_whitespace().next().unwrap().parse().unwrap()
    };
    let stored = sqlx::query_scalar::<_, i64>("SELECT count(*) FROM game.moves");
    assert_eq!(stored.fetch_one(&mut sql).await.unwrap() as f64, after("actually processed:"));
    lab.drop_database().await;
    (after("tps ="), after("latency average ="))
}

pub(crate) fn output(command: &mut Command) -> String {
    let output = command.output().unwrap_or_else(|error| panic!("cannot run {command:?}: {error}"));
    assert!(!output.stdout.is_empty(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}
