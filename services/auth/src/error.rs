//! Every way in which a call can fail. `Display` gives the caller's sentence.

use bullscows_rpc::{Fault, text::TextRule};

use crate::model::{password::PasswordRule, username::UsernameRule};

#[derive(Debug, thiserror::Error)]
pub(crate) enum Error {
    #[error(transparent)]
    Fault(#[from] Fault),
    #[error(transparent)]
    InvalidUsername(#[from] UsernameRule),
    #[error("{rule}")]
    InvalidPassword { field: &'static str, rule: PasswordRule },
    #[error("That username, or one that looks like it, is taken. Choose another.")]
    UsernameTaken,
    #[error("The username or the password is wrong.")]
    InvalidCredentials,
    #[error("The refresh token is unknown, expired or spent. Log in again.")]
    InvalidRefreshToken,
    #[error("The password is wrong.")]
    WrongPassword,
    #[error("This account is disabled. An operator can enable it.")]
    AccountDisabled,
    #[error("Registration is turned off on this server.")]
    RegistrationDisabled,
    #[error("Guests are turned off on this server. Log in with an account.")]
    GuestsDisabled,
    #[error("This account is not a guest, so there is nothing to upgrade.")]
    NotAGuest,
    #[error("This account has no password to change.")]
    NoPassword,
    #[error(
        "This account has no password, because its owner logs in through a backend. \
         Set `add_password` to let them log in with one too."
    )]
    BackendAccount,
    #[error("You have no such login. It may have ended already.")]
    SessionNotFound,
    #[error("There is no such account.")]
    UserNotFound,
    #[error("`external_id` must have 1 to 256 characters, and no control characters.")]
    InvalidExternalId,
    #[error("A display name {0}.")]
    InvalidDisplayName(#[from] TextRule),
    #[error(
        "This login code is unknown, expired or used. Get a new one from the site that sent you."
    )]
    InvalidLoginCode,
    #[error(
        "A token from IssueAccessToken cannot change the account or its logins. \
         Use AdminService, or a login."
    )]
    LoginRequired,
    #[error("On this server, only an operator can delete an account.")]
    SelfDeleteDisabled,
}
