//! The settings of the gateway.

use bullscows_gateway::{Origin, Settings};
use bullscows_rpc::client::Target;

use super::{
    Flags, Problems,
    process::{ProcessFlags, Role, listen_on},
    server::{BackendTlsFlags, ServerFlags},
    value::target,
};

#[derive(clap::Args)]
#[command(mut_arg("listen", listen_on("0.0.0.0:8080")))]
pub(crate) struct GatewayFlags {
    #[command(flatten)]
    process: ProcessFlags,
    /// Where auth is; calls are spread over all of the name's addresses
    #[arg(long, help_heading = "Backends", value_parser = target)]
    #[arg(default_value_t = Target::loopback(50051))]
    auth_url: Target,
    /// Where game is; calls are spread over all of the name's addresses
    #[arg(long, help_heading = "Backends", value_parser = target)]
    #[arg(default_value_t = Target::loopback(50052))]
    game_url: Target,
    #[command(flatten)]
    policy: GatewayPolicy,
    #[command(flatten)]
    backend_tls: BackendTlsFlags,
}

impl Flags for GatewayFlags {
    type Settings = Role<Settings>;

    fn settings(self, problems: &mut Problems) -> Role<Settings> {
        let mut settings = self.policy.apply(Settings::new(self.auth_url, self.game_url), problems);
        settings.backend_tls = self.backend_tls.settings(problems);
        Role { process: self.process.settings("gateway"), settings }
    }
}

/// The flags that `up` has too.
#[derive(clap::Args)]
pub(super) struct GatewayPolicy {
    /// Other sites that may call; * means any
    #[arg(long, help_heading = "Listening")]
    allowed_origins: Vec<Origin>,
    #[command(flatten)]
    server: ServerFlags,
}

impl GatewayPolicy {
    pub(super) fn apply(self, base: Settings, problems: &mut Problems) -> Settings {
        let server = self.server.settings(problems);
        Settings { allowed_origins: self.allowed_origins, server, ..base }
    }
}
