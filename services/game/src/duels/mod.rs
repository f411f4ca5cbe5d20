//! Duels: what players ask of them. `referee` and `computer` act when nobody asks.

mod computer;
mod referee;
mod watch;

use std::{sync::Arc, time::Duration};

use bullscows_engine::{Code, Rules, duel::Seat};
use bullscows_rpc::paging::{Page, PageRequest, TimeKey};
use bullscows_tokens::Caller;
use tokio::sync::Notify;
use uuid::Uuid;

pub(crate) use self::watch::Update;
use self::{referee::Referee, watch::Watchers};
use crate::{
    error::{Error, Result},
    model::{Clock, Duel, InviteCode, Played, Profile, Secret, Side, Terms, now},
    settings::Settings,
    solver::Solver,
    store::Store,
};

/// A page of duels ends once it holds about this many moves, which is some 100 kB of JSON.
const MOVES_PER_PAGE: i32 = 1000;

/// A duel, and the seat from which the caller sees it.
#[derive(Clone)]
pub(crate) struct View {
    pub(crate) duel: Duel,
    pub(crate) seat: Seat,
}

impl View {
    fn of(mut duel: Duel, caller: &Caller) -> Result<Self> {
        let seat = seat_of(&duel, caller.user_id)?;
        if let Some(own) = duel.side_mut(seat).filter(|own| own.profile.is_behind(caller)) {
            own.profile.username.clone_from(&caller.username);
        }
        Ok(Self { duel, seat })
    }
}

pub(crate) struct Duels {
    store: Store,
    solver: Arc<Solver>,
    max_open: u32,
    heartbeat: Duration,
    watchers: Watchers,
    referee: Referee,
    computer_is_due: Notify,
}

impl Duels {
    pub(crate) fn new(store: Store, solver: Arc<Solver>, settings: &Settings) -> Arc<Self> {
        Arc::new(Self {
            referee: Referee::new(store.clone()),
            store,
            solver,
            max_open: settings.max_open_duels,
            heartbeat: settings.stream_heartbeat,
            watchers: Watchers::default(),
            computer_is_due: Notify::new(),
        })
    }

    pub(crate) async fn create(
        &self,
        caller: &Caller,
        terms: Terms,
        typed_secret: &str,
        request_id: Option<Uuid>,
    ) -> Result<View> {
        let chosen = chosen_secret(terms.rules, typed_secret)?;
        let open = |open_duels| {
            self.check_room(open_duels)?;
            let (host, clock) = (new_side(Some(caller), terms.rules, chosen), self.referee.clock());
            let mut duel = Duel::open(terms, host, chosen.is_some(), clock);
            if terms.computer_level.is_some() {
                duel.seat_joiner(new_side(None, terms.rules, None), draw_lot(), clock);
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
        View::of(duel, caller)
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
        let join = |duel: &mut Duel, open_duels| {
            duel.check_invitation(Some(player))?;
            if duel.joiner.is_none() {
                let rules = duel.terms.rules;
                let joiner = new_side(Some(caller), rules, chosen_secret(rules, typed_secret)?);
                self.check_room(open_duels)?;
                duel.seat_joiner(joiner, draw_lot(), self.referee.clock());
            }
            Ok(())
        };
        View::of(self.store.join_duel(caller, id, join).await?, caller)
    }

    pub(crate) async fn guess(
        &self,
        caller: &Caller,
        id: Uuid,
        typed: &str,
    ) -> Result<(View, Played)> {
        let guess = |duel: &mut Duel, clock| {
            let seat = seat_of(duel, caller.user_id)?;
            let guess = duel.terms.rules.parse_guess(typed).map_err(Error::in_code("guess"))?;
            duel.guess(seat, guess, clock)
        };
        let (duel, played) = self.apply(id, guess).await?;
        self.prompt_computer(&duel);
        Ok((View::of(duel, caller)?, played))
    }

    /// With `only_if_waiting`, a duel that somebody has joined is left as it is.
    pub(crate) async fn resign(
        &self,
        caller: &Caller,
        id: Uuid,
        only_if_waiting: bool,
    ) -> Result<View> {
        let resign = |duel: &mut Duel, clock| {
            let seat = seat_of(duel, caller.user_id)?;
            if only_if_waiting && duel.joiner.is_some() { Ok(()) } else { duel.resign(seat, clock) }
        };
        View::of(self.apply(id, resign).await?.0, caller)
    }

    pub(crate) async fn resign_all(&self, player: Uuid) -> Result<()> {
        let resign = |duel: &mut Duel, clock| duel.resign(seat_of(duel, player)?, clock);
        for listed in self.store.list_duels(player, true, TimeKey::LATEST, i64::MAX).await? {
            match self.apply(listed.key.id, resign).await {
                Ok(_) | Err(Error::DuelOver | Error::DuelNotFound) => {}
                Err(error) => return Err(error),
            }
        }
        Ok(())
    }

    pub(crate) async fn get(&self, caller: &Caller, id: Uuid) -> Result<View> {
        View::of(self.current(id).await?.ok_or(Error::DuelNotFound)?, caller)
    }

    pub(crate) async fn list(
        &self,
        caller: &Caller,
        unfinished_only: bool,
        page_size: i32,
        page_token: &str,
    ) -> Result<Page<View>> {
        let player = caller.user_id;
        let list = format!("duels/{player}/{unfinished_only}");
        let request = PageRequest::parse(list, page_size, page_token)?;
        let before = request.after.unwrap_or(TimeKey::LATEST);
        let listed =
            self.store.list_duels(player, unfinished_only, before, request.fetch_limit()).await?;
        let moves_so_far = listed.iter().scan(0, |moves, duel| {
            *moves += duel.version;
            Some(*moves)
        });
        let fitting = moves_so_far.take_while(|moves| *moves <= MOVES_PER_PAGE).count();
        let Page { items, next_page_token } = request.at_most(fitting).page(listed, |it| it.key);
        let ids: Vec<_> = items.iter().map(|listed| listed.key.id).collect();
        let duels = self.store.duels(player, &ids).await?;
        let items = duels.into_iter().filter_map(|duel| View::of(duel, caller).ok()).collect();
        Ok(Page { items, next_page_token })
    }

    /// Applies `event` if it arrived before the duel's deadline, however long it then waited.
    /// Otherwise the referee first decides whether the time has really run out.
    async fn apply<T>(
        &self,
        id: Uuid,
        event: impl Fn(&mut Duel, Clock) -> Result<T>,
    ) -> Result<(Duel, T)> {
        let arrival = now();
        let if_in_time = |duel: &mut Duel| {
            (!duel.is_overdue(arrival)).then(|| event(duel, self.referee.clock())).transpose()
        };
        loop {
            match self.store.change_duel(id, if_in_time).await? {
                (duel, Some(value)) => return Ok((duel, value)),
                (_, None) => Box::pin(self.referee.settle(id)).await?,
            }
        }
    }

    fn check_room(&self, open_duels: i64) -> Result<()> {
        if open_duels >= self.max_open.into() {
            return Err(Error::TooManyDuels { limit: self.max_open });
        }
        Ok(())
    }
}

/// Somebody else's duel is not found, exactly like one that does not exist.
fn seat_of(duel: &Duel, player: Uuid) -> Result<Seat> {
    duel.seat_of(player).ok_or(Error::DuelNotFound)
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
        profile: caller.map(Profile::of).unwrap_or_default(),
        secret: Secret::salted(chosen.unwrap_or_else(|| rules.random_secret(&mut rand::rng()))),
        moves: Vec::new(),
    }
}

fn draw_lot() -> Seat {
    if rand::random() { Seat::Host } else { Seat::Joiner }
}
