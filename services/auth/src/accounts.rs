//! What people do with their own accounts.

use bullscows_rpc::Fault;

use crate::{
    Auth,
    audit::Event,
    error::Error,
    password::{Password, Verdict},
    sessions::{Client, Grant, Visitor},
    store::{Account, Confirmed, Credential, Lookup, NewSession},
    username::{Username, lookup_key},
};

/// Even with a billion accounts, a generated name is taken once in 280 tries.
const NAME_TRIES: usize = 5;

impl Auth {
    pub(crate) async fn register(
        &self,
        client: &Client,
        username: &str,
        password: &str,
    ) -> Result<Grant, Error> {
        let (name, hash) = self.prepare_registration(client, username, password).await?;
        let session = self.new_session(client);
        let account = self.store.create_account(&name, Credential::Password(&hash), &session);
        self.grant(Event::Registered, account.await?.ok_or(Error::UsernameTaken)?, session)
    }

    pub(crate) async fn create_guest(&self, client: &Client) -> Result<Grant, Error> {
        if !self.settings.allow_guests {
            return Err(Error::GuestsDisabled);
        }
        self.throttle.guest(client.address).await?;
        let session = self.new_session(client);
        let account = self.create_unnamed("guest", Credential::None, &session).await?;
        let account = account.ok_or_else(|| Fault::internal("every generated name was taken"))?;
        self.grant(Event::GuestCreated, account, session)
    }

    /// The login goes on, so that a duel in progress is not cut off, but under a new chain of
    /// refresh tokens: a copy of the guest's must not open the lasting account.
    pub(crate) async fn upgrade_guest(
        &self,
        visitor: &Visitor,
        username: &str,
        password: &str,
    ) -> Result<Grant, Error> {
        if !visitor.account.guest {
            return Err(Error::NotAGuest);
        }
        let (name, hash) = self.prepare_registration(&visitor.client, username, password).await?;
        let session = NewSession { id: visitor.session_id, ..self.new_session(&visitor.client) };
        let account = self.store.upgrade_guest(visitor.account.id, &name, &hash, &session).await?;
        self.grant(Event::GuestUpgraded, account, session)
    }

    pub(crate) async fn log_in(
        &self,
        client: &Client,
        username: &str,
        password: &str,
    ) -> Result<Grant, Error> {
        let result = self.try_log_in(client, username, password).await;
        let outcome = match &result {
            Ok(_) => "ok",
            Err(Error::InvalidCredentials) => "invalid_credentials",
            Err(Error::AccountDisabled) => "disabled",
            Err(Error::Fault(Fault::RateLimited { .. })) => "throttled",
            Err(Error::Fault(Fault::Overloaded)) => "overloaded",
            Err(_) => "error",
        };
        metrics::counter!("bullscows_logins_total", "result" => outcome).increment(1);
        result
    }

    async fn try_log_in(
        &self,
        client: &Client,
        username: &str,
        password: &str,
    ) -> Result<Grant, Error> {
        let (name_key, password) = (lookup_key(username), Password::attempt(password));
        let account = self.store.find_account(Lookup::NameKey(&name_key)).await?;
        let verdict = self.check_password(client, &name_key, account.as_ref(), &password).await?;
        let account = account.filter(|_| verdict != Verdict::Wrong);
        let account = account.ok_or(Error::InvalidCredentials)?;
        if account.disabled {
            Event::DisabledAccountRefused.record(client.address, Some(account.id), None);
            return Err(Error::AccountDisabled);
        }
        // A busy server leaves the upgrade to the next login.
        if verdict == Verdict::RightButOutdated
            && let Ok(hash) = self.hasher.hash(&password).await
        {
            self.store.upgrade_hash(&account, &hash).await?;
        }
        let session = self.new_session(client);
        if !self.store.start_session(account.id, Some(account.password_version), &session).await? {
            return Err(Error::InvalidCredentials);
        }
        self.grant(Event::LoggedIn, account, session)
    }

    pub(crate) async fn change_password(
        &self,
        visitor: &Visitor,
        current: &str,
        new: &str,
    ) -> Result<(), Error> {
        if visitor.account.password_hash.is_none() {
            return Err(Error::NoPassword);
        }
        let new = self.choose_password("new_password", new, &visitor.account.username)?;
        let confirmed = self.confirm(visitor, current).await?;
        self.store.change_password(&confirmed, &self.hasher.hash(&new).await?).await?;
        visitor.record(Event::PasswordChanged);
        Ok(())
    }

    pub(crate) async fn delete_account(
        &self,
        visitor: &Visitor,
        password: &str,
    ) -> Result<(), Error> {
        self.store.delete_own_account(&self.confirm(visitor, password).await?).await?;
        visitor.record(Event::AccountDeleted);
        Ok(())
    }

    pub(crate) fn choose_password(
        &self,
        field: &'static str,
        text: &str,
        username: &str,
    ) -> Result<Password, Error> {
        Password::choose(text, username, self.settings.min_password_length)
            .map_err(|rule| Error::InvalidPassword { field, rule })
    }

    /// Creates an account under a generated name. It gives none if the external id is taken.
    pub(crate) async fn create_unnamed(
        &self,
        prefix: &str,
        credential: Credential<'_>,
        session: &NewSession<'_>,
    ) -> Result<Option<Account>, Fault> {
        for _ in 0..NAME_TRIES {
            let name = Username::generate(prefix);
            if let Some(account) = self.store.create_account(&name, credential, session).await? {
                return Ok(Some(account));
            }
        }
        Ok(None)
    }

    async fn prepare_registration(
        &self,
        client: &Client,
        username: &str,
        password: &str,
    ) -> Result<(Username, String), Error> {
        if !self.settings.allow_registration {
            return Err(Error::RegistrationDisabled);
        }
        let name = Username::parse(username)?;
        let password = self.choose_password("password", password, name.as_str())?;
        self.throttle.registration(client.address).await?;
        Ok((name, self.hasher.hash(&password).await?))
    }

    /// Asks for the caller's password, if they have one.
    async fn confirm(&self, visitor: &Visitor, password: &str) -> Result<Confirmed, Error> {
        let Visitor { client, account, session_id } = visitor;
        if account.password_hash.is_some() {
            let (name_key, password) = (lookup_key(&account.username), Password::attempt(password));
            let verdict = self.check_password(client, &name_key, Some(account), &password).await?;
            if verdict == Verdict::Wrong {
                return Err(Error::WrongPassword);
            }
        }
        let password_version = account.password_version;
        Ok(Confirmed { user_id: account.id, session_id: *session_id, password_version })
    }

    /// The one place where a password is tried. It does the same work with no account.
    async fn check_password(
        &self,
        client: &Client,
        name_key: &str,
        account: Option<&Account>,
        password: &Password,
    ) -> Result<Verdict, Fault> {
        let attempt = self.throttle.admit(client.address, name_key).await?;
        let stored = account.and_then(|account| account.password_hash.as_deref());
        let verdict = self.hasher.check(password, stored).await?;
        self.throttle.settle(attempt, verdict != Verdict::Wrong).await?;
        if verdict == Verdict::Wrong {
            Event::WrongPassword.record(client.address, account.map(|account| account.id), None);
        }
        Ok(verdict)
    }
}
