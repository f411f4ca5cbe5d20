//! The database crate, against a real Postgres.

#![allow(clippy::unwrap_used, reason = "a panic is how a test fails")]

mod transactions;
