//! Serving gRPC and calling it: connections, limits, draining, errors, paging and telemetry.
//!
//! This crate is internal to bullscows, and its API may change in any release.

pub mod api;
pub mod client;
mod fault;
pub mod grpc;
pub mod paging;
pub mod pem;
mod problem;
pub mod server;
pub mod telemetry;
pub mod tls;
pub mod wire;

pub use fault::Fault;
pub use problem::Problem;

/// Why a server could not start or go on. It is shown to the operator, never to a caller.
pub type BoxError = Box<dyn std::error::Error + Send + Sync>;
