//! The settings of `up`.

use std::{
    net::{Ipv4Addr, SocketAddr},
    path::PathBuf,
};

use bullscows_rpc::client::Target;
use directories::ProjectDirs;

use super::{
    Configure, Flags, auth,
    common::{self, GATEWAY_PORT, Process, fresh_secret},
    game, gateway,
};

/// The servers' addresses, and an empty database URL, are filled in once they are known.
pub(crate) struct Up {
    pub(crate) process: Process,
    pub(crate) auth_listen: SocketAddr,
    pub(crate) game_listen: SocketAddr,
    pub(crate) data_dir: PathBuf,
    pub(crate) postgres_bin_dir: Option<PathBuf>,
    /// Whether the secret was made just now, so that one in the data folder comes first.
    pub(crate) generated_master_key: bool,
    pub(crate) generated_service_token: bool,
    pub(crate) auth: bullscows_auth::Settings,
    pub(crate) game: bullscows_game::Settings,
    pub(crate) gateway: bullscows_gateway::Settings,
}

impl Configure for Up {
    fn configure(flags: &mut Flags) -> Self {
        flags.heading("Database");
        let data_dir = data_dir(flags);
        let postgres_bin_dir = flags.optional("postgres-bin-dir", "Where postgres and initdb are");
        let url = flags.secret("database-url", "A postgres:// URL [default: a private Postgres]");
        let is_private = url.is_none();
        let db = common::database(flags, url);
        if is_private && db.direct_url.is_some() {
            flags.complain("database-direct-url", "it needs --database-url");
        }

        let process = common::process(flags, "up", (Ipv4Addr::LOCALHOST, GATEWAY_PORT).into());
        flags.heading("Listening");
        let [mut auth_listen, mut game_listen] = [(Ipv4Addr::LOCALHOST, 0).into(); 2];
        flags.set("auth-listen", &mut auth_listen, "The address of auth");
        flags.set("game-listen", &mut game_listen, "The address of game");
        let unknown = || Target::loopback(0);
        let mut gateway = bullscows_gateway::Settings::new(unknown(), unknown());
        gateway::policy(flags, &mut gateway);

        flags.heading("Secrets");
        let generated = "[default: generated, and kept in the data folder]";
        let master_key =
            flags.secret("master-key", &format!("{} {generated}", auth::MASTER_KEY_HELP));
        let service_token =
            flags.secret("service-token", &format!("What game shows auth {generated}"));
        let generated_master_key = master_key.is_none();
        let generated_service_token = service_token.is_none();
        let [master_key, service_token] =
            [master_key, service_token].map(|secret| secret.unwrap_or_else(fresh_secret));

        let mut auth = bullscows_auth::Settings::new(db.clone(), master_key, service_token.clone());
        auth.server.max_calls = gateway.server.max_calls;
        auth.server.call_timeout = gateway.server.call_timeout;
        auth::policy(flags, &mut auth);
        let mut game = bullscows_game::Settings::new(db, unknown(), service_token);
        game::policy(flags, &mut game);
        Self {
            process,
            auth_listen,
            game_listen,
            data_dir,
            postgres_bin_dir,
            generated_master_key,
            generated_service_token,
            auth,
            game,
            gateway,
        }
    }
}

fn data_dir(flags: &mut Flags) -> PathBuf {
    let given = flags.optional(
        "data-dir",
        "For keys and the private Postgres [default: bullscows, in the user's data folder]",
    );
    let usual = || Some(ProjectDirs::from("", "", "bullscows")?.data_local_dir().to_owned());
    given.or_else(usual).unwrap_or_else(|| {
        flags.complain("data-dir", "required, because this user has no home folder");
        PathBuf::new()
    })
}
