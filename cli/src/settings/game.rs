//! The settings of game.

use std::{num::NonZero, time::Duration};

use bullscows_db::DbSettings;
use bullscows_game::Settings;
use bullscows_rpc::client::Target;
use secrecy::SecretString;

use super::{
    Flags, Problems,
    database::{self, DatabaseFlags},
    process::{ProcessFlags, Role, listen_on},
    server::{BackendTlsFlags, ServerFlags, ServiceFlags},
    value::{count, fresh_secret, nonzero_duration, spell, target},
};

fn defaults() -> Settings {
    Settings::new(database::defaults(), Target::loopback(0), "".into())
}

#[derive(clap::Args)]
#[command(mut_arg("listen", listen_on("0.0.0.0:50052")))]
pub(crate) struct GameFlags {
    #[command(flatten)]
    process: ProcessFlags,
    #[command(flatten)]
    database: DatabaseFlags,
    /// Where auth is; calls are spread over all of the name's addresses
    #[arg(long, help_heading = "Backends", value_parser = target)]
    #[arg(default_value_t = Target::loopback(50051))]
    auth_url: Target,
    /// What game shows auth, to read revocations and accounts
    #[arg(long, help_heading = "Secrets", required = true)]
    service_token: Option<SecretString>,
    #[command(flatten)]
    server: ServerFlags,
    #[command(flatten)]
    backend_tls: BackendTlsFlags,
    #[command(flatten)]
    service: ServiceFlags,
    #[command(flatten)]
    policy: GamePolicy,
}

impl Flags for GameFlags {
    type Settings = Role<Settings>;

    fn settings(self, problems: &mut Problems) -> Role<Settings> {
        let service_token = self.service_token.unwrap_or_else(fresh_secret);
        let mut base =
            Settings::new(self.database.settings(problems), self.auth_url, service_token);
        base.server = self.server.settings(problems);
        base.backend_tls = self.backend_tls.settings(problems);
        let settings = self.policy.apply(base, &self.service);
        Role { process: self.process.settings("game"), settings }
    }
}

/// The flags that `up` has too.
#[derive(clap::Args)]
#[command(next_help_heading = "Limits")]
pub(super) struct GamePolicy {
    /// Calls a second for a player, on each replica
    #[arg(long, default_value_t = defaults().player_rate)]
    player_rate: NonZero<u32>,
    /// Unfinished duels for a player
    #[arg(long, value_parser = count::<u32>, default_value_t = defaults().max_open_duels)]
    max_open_duels: u32,
    /// Streams for a player, on each replica
    #[arg(long, value_parser = count::<usize>, default_value_t = defaults().max_player_streams)]
    max_player_streams: usize,
    /// The longest quiet on a stream
    #[arg(long, value_parser = nonzero_duration)]
    #[arg(default_value = spell(defaults().stream_heartbeat))]
    stream_heartbeat: Duration,
    /// The threads that the solver may use [default: half the cores, at least 1]
    #[arg(long, value_parser = count::<usize>)]
    solver_threads: Option<usize>,
    /// Remove finished games and duels after this long; totals and streaks stay [default: never]
    #[arg(long, value_parser = nonzero_duration)]
    history_retention: Option<Duration>,
}

impl GamePolicy {
    pub(super) fn apply(self, base: Settings, service: &ServiceFlags) -> Settings {
        Settings {
            db: DbSettings { migrate: !service.no_migrate, ..base.db },
            token: service.token(),
            rate_limits: !service.no_rate_limits,
            player_rate: self.player_rate,
            max_open_duels: self.max_open_duels,
            max_player_streams: self.max_player_streams,
            stream_heartbeat: self.stream_heartbeat,
            solver_threads: self.solver_threads.unwrap_or(base.solver_threads),
            history_retention: self.history_retention,
            ..base
        }
    }
}
