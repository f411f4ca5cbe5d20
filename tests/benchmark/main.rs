//! Measures the release binary against one durable Postgres. See docs/performance.md.
//!
//! `cargo bench --bench system` runs every part, and `-- NAME...` picks some. It needs Linux,
//! and `pgbench` beside the Postgres server.

#![allow(clippy::unwrap_used, reason = "a panic is how a measurement fails")]

mod bystander;
#[path = "../e2e/harness/mod.rs"]
#[allow(dead_code, unused_imports, reason = "the end-to-end tests use the rest")]
mod harness;
mod lab;
mod logins;
mod scale;
mod startup;
mod throughput;
mod unread;
mod watchers;

use std::process::ExitCode;

use self::lab::Lab;

const PARTS: [&str; 7] =
    ["throughput", "startup", "logins", "watchers", "bystander", "unread", "scale"];

#[tokio::main]
async fn main() -> ExitCode {
    // cargo adds a `--bench` of its own.
    let chosen: Vec<_> = std::env::args().skip(1).filter(|it| !it.starts_with('-')).collect();
    if let Some(unknown) = chosen.iter().find(|name| !PARTS.contains(&name.as_str())) {
        eprintln!("there is no part called {unknown:?}; choose from {}", PARTS.join(", "));
        return ExitCode::FAILURE;
    }
    let mut lab = Lab::start().await;
    for part in
        PARTS.into_iter().filter(|part| chosen.is_empty() || chosen.iter().any(|it| it == part))
    {
        println!("\n## {part}\n");
        match part {
            "throughput" => throughput::run(&mut lab).await,
            "startup" => startup::run(&mut lab).await,
            "logins" => logins::run(&mut lab).await,
            "watchers" => watchers::run(&mut lab).await,
            "bystander" => bystander::run(&mut lab).await,
            "unread" => unread::run(&mut lab).await,
            _ => scale::run(&mut lab).await,
        }
    }
    lab.finish().await
}
