//! The settings of the gateway.

use std::net::SocketAddr;

use bullscows_gateway::{Origin, Settings};
use bullscows_rpc::{client::Target, text::parse_line};

use super::{
    Flags, Problems,
    process::{ProcessFlags, Role, listen_on},
    server::{BackendTlsFlags, ServerFlags},
    value::{address, target},
};

const MAX_SITE_NAME_LENGTH: usize = 64;

pub(crate) struct Gateway {
    pub(crate) settings: Settings,
    pub(crate) admin_listen: Option<SocketAddr>,
}

#[derive(clap::Args)]
#[command(mut_arg("listen", listen_on("0.0.0.0:8080")))]
pub(crate) struct GatewayFlags {
    #[command(flatten)]
    process: ProcessFlags,
    /// An address for backends, with the admin services too
    #[arg(long, help_heading = "Listening", value_parser = address)]
    admin_listen: Option<SocketAddr>,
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
    type Settings = Role<Gateway>;

    fn settings(self, problems: &mut Problems) -> Role<Gateway> {
        let mut settings = self.policy.apply(Settings::new(self.auth_url, self.game_url), problems);
        settings.backend_tls = self.backend_tls.settings(problems);
        let settings = Gateway { settings, admin_listen: self.admin_listen };
        Role { process: self.process.settings("gateway"), settings }
    }
}

/// The flags that `up` has too.
#[derive(clap::Args)]
pub(super) struct GatewayPolicy {
    /// Other sites that may call; * means any
    #[arg(long, help_heading = "Listening")]
    allowed_origins: Vec<Origin>,
    /// Sites that may show the web app in a frame
    #[arg(long, help_heading = "Web app")]
    frame_ancestors: Vec<Origin>,
    /// What the web app calls itself, in place of Bulls and Cows
    #[arg(long, help_heading = "Web app", value_parser = site_name)]
    site_name: Option<String>,
    #[command(flatten)]
    server: ServerFlags,
}

impl GatewayPolicy {
    pub(super) fn apply(self, base: Settings, problems: &mut Problems) -> Settings {
        let server = self.server.settings(problems);
        Settings {
            allowed_origins: self.allowed_origins,
            frame_ancestors: self.frame_ancestors,
            site_name: self.site_name,
            admin_tls: server.tls.clone(),
            server,
            ..base
        }
    }
}

fn site_name(text: &str) -> Result<String, String> {
    parse_line(text, MAX_SITE_NAME_LENGTH).map_err(|rule| format!("it {rule}"))
}
