//! Duels: what players ask of them. `duel` has the rules, and `referee` acts when nobody asks.

mod duel;
mod invite;
mod referee;
mod watch;

use std::{sync::Arc, time::Duration};

use bullscows_engine::{Code, Rules, duel::Seat};
use bullscows_rpc::{
    paging::{Page, PageRequest, TimeKey},
    server::Server,
};
use bullscows_tokens::Caller;
use chrono::Utc;
use tokio::sync::Notify;
use uuid::Uuid;

use self::watch::Watchers;
pub(crate) use self::{
    duel::{Duel, Side, Terms},
    invite::InviteCode,
    watch::Update,
};
use crate::{
    Settings,
    error::{Error, Result},
    moves::{Played, Secret},
    solver::Solver,
    store::{Entry, Store},
};

/// A duel, and the seat from which the caller sees it.
#[derive(Clone)]
pub(crate) struct View {
    pub(crate) duel: Duel,
    pub(crate) seat: Seat,
}

impl View {
    fn of(duel: Duel, player: Uuid) -> Result<Self> {
        Ok(Self { seat: duel.seat_of(player).ok_or(Error::DuelNotFound)?, duel })
    }
}

pub(crate) struct Duels {
    store: Store,
    solver: Arc<Solver>,
    max_open: u32,
    heartbeat: Duration,
    watchers: Watchers,
    computer_is_due: Notify,
}

impl Duels {
    pub(crate) fn start(
        store: Store,
        solver: Arc<Solver>,
        settings: &Settings,
        server: &Server,
    ) -> Arc<Self> {
        let duels = Arc::new(Self {
            store,
            solver,
            max_open: settings.max_open_duels,
            heartbeat: settings.stream_heartbeat,
            watchers: Watchers::default(),
            computer_is_due: Notify::new(),
        });
        server.spawn("referee", Arc::clone(&duels).enforce_deadlines());
        server.spawn("computer player", Arc::clone(&duels).play_for_the_computer());
        server.spawn("duel notifications", Arc::clone(&duels).relay_changes());
        duels
    }

    pub(crate) async fn create(
        &self,
        caller: &Caller,
        terms: Terms,
        typed_secret: &str,
        request_id: Option<Uuid>,
    ) -> Result<View> {
        let chosen = chosen_secret(terms.rules, typed_secret)?;
        let open = |entry: Entry| {
            self.check_room(entry)?;
            let host = new_side(Some(caller), terms.rules, chosen);
            let mut duel = Duel::open(terms, host, chosen.is_some(), entry.now);
            if terms.computer_level.is_some() {
                duel.seat_guest(new_side(None, terms.rules, None), draw_lot(), entry.now);
            }
            Ok(duel)
        };
        let duel = self.store.create_duel(caller, request_id, open).await?;
        // Only a replayed request can come back with other arguments.
        if duel.terms != terms || duel.host_chose_secret.then_some(duel.host.secret.code) != chosen
        {
            return Err(Error::RequestIdReused);
        }
        self.prompt_computer(&duel);
        View::of(duel, caller.user_id)
    }

    /// The duel behind an invitation that `player`, or a stranger, could accept.
    pub(crate) async fn invitation(&self, player: Option<Uuid>, typed_code: &str) -> Result<Duel> {
        let code = InviteCode::parse(typed_code).ok_or(Error::InviteNotFound)?;
        let id = self.store.duel_with_code(&code).await?.ok_or(Error::InviteNotFound)?;
        let duel = self.current(id).await?.ok_or(Error::InviteNotFound)?;
        duel.check_invitation(player).map(|()| duel)
    }

    pub(crate) async fn join(
        &self,
        caller: &Caller,
        typed_code: &str,
        typed_secret: &str,
    ) -> Result<View> {
        let player = caller.user_id;
        let id = self.invitation(Some(player), typed_code).await?.id;
        let join = |duel: &mut Duel, entry: Entry| {
            duel.check_invitation(Some(player))?;
            if duel.guest.is_none() {
                let rules = duel.terms.rules;
                let guest = new_side(Some(caller), rules, chosen_secret(rules, typed_secret)?);
                self.check_room(entry)?;
                duel.seat_guest(guest, draw_lot(), entry.now);
            }
            Ok(())
        };
        View::of(self.store.join_duel(caller, id, join).await?, player)
    }

    pub(crate) async fn guess(
        &self,
        caller: &Caller,
        id: Uuid,
        typed: &str,
    ) -> Result<(View, Played)> {
        let guess = |duel: &mut Duel, now| {
            let seat = duel.seat_of(caller.user_id).ok_or(Error::DuelNotFound)?;
            let guess = duel.terms.rules.parse_guess(typed).map_err(Error::in_code("guess"))?;
            duel.guess(seat, guess, now)
        };
        let (duel, played) = self.store.update_duel(id, guess).await?;
        self.prompt_computer(&duel);
        Ok((self.named_view(duel, caller).await?, played))
    }

    pub(crate) async fn resign(&self, player: Uuid, id: Uuid) -> Result<View> {
        let resign = |duel: &mut Duel, now| {
            duel.resign(duel.seat_of(player).ok_or(Error::DuelNotFound)?, now)
        };
        View::of(self.store.update_duel(id, resign).await?.0, player)
    }

    pub(crate) async fn resign_all(&self, player: Uuid) -> Result<()> {
        for duel in self.store.duels_of(player, true, TimeKey::LATEST, i64::MAX).await? {
            match self.resign(player, duel.id).await {
                Ok(_) | Err(Error::DuelOver | Error::DuelNotFound) => {}
                Err(error) => return Err(error),
            }
        }
        Ok(())
    }

    pub(crate) async fn get(&self, caller: &Caller, id: Uuid) -> Result<View> {
        self.named_view(self.current(id).await?.ok_or(Error::DuelNotFound)?, caller).await
    }

    /// The caller's view. Only their token tells of a guest who signed up in mid-duel.
    async fn named_view(&self, duel: Duel, caller: &Caller) -> Result<View> {
        let mut view = View::of(duel, caller.user_id)?;
        let own = match view.seat {
            Seat::Host => Some(&mut view.duel.host),
            Seat::Guest => view.duel.guest.as_mut(),
        };
        if let Some(own) = own.filter(|own| !caller.guest && own.username != caller.username) {
            self.store.enrol(caller).await?;
            own.username.clone_from(&caller.username);
        }
        Ok(view)
    }

    pub(crate) async fn list(
        &self,
        player: Uuid,
        unfinished_only: bool,
        page_size: i32,
        page_token: &str,
    ) -> Result<Page<View>> {
        let list = format!("duels/{player}/{unfinished_only}");
        let request = PageRequest::parse(list, page_size, page_token)?;
        let before = request.after.unwrap_or(TimeKey::LATEST);
        let duels =
            self.store.duels_of(player, unfinished_only, before, request.fetch_limit()).await?;
        let views = duels.into_iter().filter_map(|duel| View::of(duel, player).ok()).collect();
        Ok(request.page(views, |view| TimeKey { time: view.duel.create_time, id: view.duel.id }))
    }

    /// Reads a duel, and does not wait for the referee if its time is up.
    async fn current(&self, id: Uuid) -> Result<Option<Duel>> {
        match self.store.duel(id).await? {
            Some(duel) if duel.is_overdue(Utc::now()) => Ok(Some(self.settle(id).await?)),
            duel => Ok(duel),
        }
    }

    async fn settle(&self, id: Uuid) -> Result<Duel> {
        Ok(self.store.update_duel(id, |_, _| Ok(())).await?.0)
    }

    fn check_room(&self, entry: Entry) -> Result<()> {
        if entry.open_duels >= self.max_open.into() {
            return Err(Error::TooManyDuels { limit: self.max_open });
        }
        Ok(())
    }

    fn prompt_computer(&self, duel: &Duel) {
        if duel.computer_to_move().is_some() {
            self.computer_is_due.notify_one();
        }
    }
}

fn chosen_secret(rules: Rules, typed: &str) -> Result<Option<Code>> {
    if typed.trim().is_empty() {
        return Ok(None);
    }
    rules.parse_secret(typed).map(Some).map_err(Error::in_code("secret"))
}

/// The side of `caller`, or of the computer.
fn new_side(caller: Option<&Caller>, rules: Rules, chosen: Option<Code>) -> Side {
    Side {
        player: caller.map(|caller| caller.user_id),
        username: caller.map(|caller| caller.username.clone()).unwrap_or_default(),
        secret: Secret::salted(chosen.unwrap_or_else(|| rules.random_secret(&mut rand::rng()))),
        moves: Vec::new(),
    }
}

fn draw_lot() -> Seat {
    if rand::random() { Seat::Host } else { Seat::Guest }
}
