//! The HELP lines of this crate's metrics.

use metrics::{describe_counter, describe_gauge};

pub(crate) fn describe() {
    describe_counter!("bullscows_logins_total", "Calls of Login, by result.");
    describe_counter!("bullscows_security_events_total", "Lines of the security log, by event.");
    describe_counter!("bullscows_throttled_calls_total", "Calls refused by a rate limit of auth.");
    describe_counter!("bullscows_expired_rows_removed_total", "Rows removed by auth's clean-up.");
    describe_gauge!("bullscows_hash_queue_depth", "Passwords waiting to be hashed.");
}
