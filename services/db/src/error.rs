//! What a database error means for the caller and for the pool.

use std::io::ErrorKind;

use bullscows_rpc::Fault;

const READ_ONLY_TRANSACTION: &str = "25006";
/// A prepared statement exists already, or does not exist.
const STATEMENT_MIX_UPS: [&str; 2] = ["42P05", "26000"];

/// Describes an error by its code and constraint alone: Postgres's text can quote a row, and a
/// row can hold a secret.
pub(super) fn classify(operation: &str, error: &sqlx::Error) -> Fault {
    let cause = match error {
        _ if STATEMENT_MIX_UPS.contains(&&*code(error)) => format!(
            "{operation}: SQLSTATE {}; a pooler in transaction mode must track prepared \
             statements, as PgBouncer 1.21 and later do with max_prepared_statements",
            code(error),
        ),
        sqlx::Error::Database(error) => format!(
            "{operation}: SQLSTATE {}, constraint {}",
            error.code().unwrap_or_default(),
            error.constraint().unwrap_or("none"),
        ),
        other => format!("{operation}: {}", describe(other)),
    };
    if is_passing(error) { Fault::Unavailable { cause } } else { Fault::Internal { cause } }
}

/// Postgres's own words. They are safe only where no row is involved, as in connecting.
pub(super) fn describe(error: &sqlx::Error) -> String {
    match error {
        sqlx::Error::Database(error) => error.message().to_owned(),
        sqlx::Error::Configuration(why) => why.to_string(),
        sqlx::Error::PoolTimedOut => "the database did not answer in time".to_owned(),
        other => other.to_string(),
    }
}

/// rustls reports a certificate that it refuses as bad data on the socket.
pub(super) fn is_tls_refusal(error: &sqlx::Error) -> bool {
    matches!(error, sqlx::Error::Io(error) if error.kind() == ErrorKind::InvalidData)
}

/// Whether the same work may succeed later, with nothing changed on our side.
pub(super) fn is_passing(error: &sqlx::Error) -> bool {
    use sqlx::Error::{Database, Io, PoolClosed, PoolTimedOut, Protocol, WorkerCrashed};
    match error {
        Io(_) | Protocol(_) | PoolTimedOut | PoolClosed | WorkerCrashed => true,
        // Connection, transaction state, rollback, resources, locks, shutdown, system.
        Database(_) => {
            let code = code(error);
            ["08", "25", "40", "53", "55", "57", "58"].iter().any(|class| code.starts_with(class))
        }
        _ => false,
    }
}

/// Whether the pool's other connections probably share the trouble: the server went away, or a
/// failover left it read-only.
pub(super) fn spoils_the_pool(error: &sqlx::Error) -> bool {
    let code = code(error);
    matches!(error, sqlx::Error::Io(_)) || code == READ_ONLY_TRANSACTION || code.starts_with("57P")
}

fn code(error: &sqlx::Error) -> String {
    error.as_database_error().and_then(|error| error.code()).unwrap_or_default().into_owned()
}
