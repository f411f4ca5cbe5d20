//! The one shape that every error takes on the wire.

use std::{collections::HashMap, time::Duration};

use tonic::{Code, Status};
use tonic_types::{ErrorDetails, StatusExt};

/// An error as a caller sees it: a code, a stable reason and a sentence to act on.
#[derive(Debug)]
pub struct Problem {
    code: Code,
    reason: &'static str,
    message: String,
    field: Option<String>,
    metadata: HashMap<String, String>,
    retry_after: Option<Duration>,
}

impl Problem {
    /// Takes the `as_str_name()` of an `ErrorReason`, so that only documented reasons are sent.
    pub fn new(code: Code, reason: &'static str, message: impl ToString) -> Self {
        Self {
            code,
            reason: reason.trim_start_matches("ERROR_REASON_"),
            message: message.to_string(),
            field: None,
            metadata: HashMap::new(),
            retry_after: None,
        }
    }

    /// Blames a field of the request, in a `BadRequest`.
    pub fn field(mut self, path: impl Into<String>) -> Self {
        self.field = Some(path.into());
        self
    }

    /// Adds a fact to the `ErrorInfo`, for clients that write their own message.
    pub fn with(mut self, key: &str, value: impl ToString) -> Self {
        self.metadata.insert(key.to_owned(), value.to_string());
        self
    }

    /// Says when to try again, in a `RetryInfo`.
    pub fn retry_after(mut self, delay: Duration) -> Self {
        self.retry_after = Some(delay);
        self
    }

    /// The status, with the package that raised it as its `domain`.
    pub fn into_status(self, domain: &str) -> Status {
        let mut details = ErrorDetails::with_error_info(self.reason, domain, self.metadata);
        if let Some(field) = self.field {
            details.add_bad_request_violation(field, &self.message);
        }
        if self.retry_after.is_some() {
            details.set_retry_info(self.retry_after);
        }
        Status::with_error_details(self.code, self.message, details)
    }
}
