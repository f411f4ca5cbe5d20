//! What operators and trusted backends do with other people's accounts.

use std::{sync::Arc, time::Duration};

use chrono::{DateTime, Utc};
use uuid::Uuid;

use crate::{
    accounts::{choose_password, create_unnamed},
    audit::Event,
    error::Error,
    hasher::Hasher,
    keys::Keys,
    model::{
        account::{Account, Credential, Lookup, parse_external_id},
        client::Client,
        password::Password,
        username::{Username, random_symbols},
    },
    sessions::{Grant, Sessions},
    settings::Settings,
    store::Store,
};

/// This many symbols hold 95 random bits.
const GENERATED_PASSWORD_LENGTH: usize = 20;

pub(crate) struct Admin {
    pub(crate) settings: Arc<Settings>,
    pub(crate) store: Store,
    pub(crate) sessions: Sessions,
    pub(crate) hasher: Arc<Hasher>,
    pub(crate) keys: Arc<Keys>,
}

impl Admin {
    pub(crate) async fn issue_tokens(
        &self,
        client: &Client,
        external_id: &str,
        username: &str,
    ) -> Result<Grant, Error> {
        let external_id = parse_external_id(external_id).ok_or(Error::InvalidExternalId)?;
        let session = self.sessions.new_session(client);
        let mut found = self.store.find_account(Lookup::ExternalId(external_id)).await?;
        if found.is_none() {
            let credential = Credential::ExternalId(external_id);
            let created = if username.is_empty() {
                create_unnamed(&self.store, "player", credential, &session).await
            } else {
                self.store.create_account(&Username::parse(username)?, credential, &session).await
            };
            match created {
                // Either a simultaneous call made the account, or somebody else has the name.
                Err(Error::UsernameTaken) => {}
                created => return self.sessions.grant(Event::TokensIssued, created?, session),
            }
            found = self.store.find_account(Lookup::ExternalId(external_id)).await?;
        }
        let account = found.ok_or(Error::UsernameTaken)?;
        if !self.store.start_session(account.id, None, &session).await? {
            Event::DisabledAccountRefused.record(client.address, Some(account.id), None);
            return Err(Error::AccountDisabled);
        }
        self.sessions.grant(Event::TokensIssued, account, session)
    }

    pub(crate) async fn find_user(
        &self,
        client: &Client,
        lookup: Lookup<'_>,
    ) -> Result<Account, Error> {
        let account = self.store.find_account(lookup).await?.ok_or(Error::UserNotFound)?;
        Event::AccountViewed.record(client.address, Some(account.id), None);
        Ok(account)
    }

    /// Gives the password if it had to be generated.
    pub(crate) async fn reset_password(
        &self,
        client: &Client,
        user_id: Uuid,
        new_password: &str,
        add_password: bool,
    ) -> Result<Option<String>, Error> {
        let account =
            self.store.find_account(Lookup::Id(user_id)).await?.ok_or(Error::UserNotFound)?;
        if account.guest {
            return Err(Error::NoPassword);
        }
        // A password would be a way round the backend's own login.
        if account.password_hash.is_none() && !add_password {
            return Err(Error::BackendAccount);
        }
        let length = GENERATED_PASSWORD_LENGTH.max(self.settings.min_password_length);
        let generated = new_password.is_empty().then(|| random_symbols(length));
        let password = match &generated {
            Some(text) => Password::attempt(text),
            None => {
                choose_password(&self.settings, "new_password", new_password, &account.username)?
            }
        };
        self.store.reset_password(user_id, &self.hasher.hash(&password).await?).await?;
        Event::PasswordReset.record(client.address, Some(user_id), None);
        Ok(generated)
    }

    pub(crate) async fn set_disabled(
        &self,
        client: &Client,
        user_id: Uuid,
        disabled: bool,
    ) -> Result<(), Error> {
        self.store.set_disabled(user_id, disabled).await?;
        let event = if disabled { Event::AccountDisabled } else { Event::AccountEnabled };
        event.record(client.address, Some(user_id), None);
        Ok(())
    }

    pub(crate) async fn delete_user(&self, client: &Client, user_id: Uuid) -> Result<(), Error> {
        self.store.delete_account(user_id).await?;
        Event::AccountDeleted.record(client.address, Some(user_id), None);
        Ok(())
    }

    /// Gives the new key's id, and when it starts to sign.
    pub(crate) async fn rotate_signing_key(
        &self,
        client: &Client,
        withdraw_old_keys: bool,
    ) -> Result<(String, DateTime<Utc>), Error> {
        let delay =
            if withdraw_old_keys { Duration::ZERO } else { self.settings.key_activation_delay };
        let key = self.keys.rotate(delay, withdraw_old_keys).await?;
        Event::SigningKeyRotated.record(client.address, None, None);
        Ok(key)
    }
}
