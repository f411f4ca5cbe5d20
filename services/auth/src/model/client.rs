//! Where a call comes from.

use std::net::IpAddr;

use bullscows_rpc::text::disturbs_layout;
use unicode_normalization::UnicodeNormalization;

const MAX_USER_AGENT_LENGTH: usize = 256;

/// The device or program that makes a call.
pub(crate) struct Client {
    pub(crate) address: IpAddr,
    /// Its name for itself, as one short line that is safe to show in the list of logins.
    pub(crate) user_agent: String,
}

impl Client {
    pub(crate) fn new(address: IpAddr, user_agent: &str) -> Self {
        let shown = user_agent.trim().chars().filter(|symbol| !disturbs_layout(*symbol));
        Self { address, user_agent: shown.take(MAX_USER_AGENT_LENGTH).nfc().collect() }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_user_agent_keeps_its_letters_and_loses_what_would_disturb_a_list() {
        for (sent, shown) in [
            (" Телефон Ани ", "Телефон Ани"),
            ("李明的手机 📱", "李明的手机 📱"),
            ("Jose\u{301}", "José"),
            ("a\t\u{9b}b\u{202e}c\u{2028}d\u{2067}e", "abcde"),
            (&"я".repeat(300), &"я".repeat(256)),
        ] {
            assert_eq!(Client::new([127, 0, 0, 1].into(), sent).user_agent, shown);
        }
    }
}
