//! The HELP lines of this crate's metrics.

use metrics::{describe_counter, describe_gauge, describe_histogram};

pub(crate) fn describe() {
    describe_gauge!(
        "bullscows_db_pool_max_connections",
        "The most connections that the pool may open."
    );
    describe_gauge!(
        "bullscows_db_pool_busy_connections",
        "Connections that an operation is using."
    );
    describe_histogram!(
        "bullscows_db_operation_duration_seconds",
        "The time of a database operation, with its wait for a connection."
    );
    describe_counter!("bullscows_db_errors_total", "Database operations that failed.");
}
