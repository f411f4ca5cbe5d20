//! The settings of OpenID Connect providers.

use bullscows_auth::ProviderSettings;
use secrecy::{ExposeSecret, SecretString};
use serde::Deserialize;

use super::Problems;

#[derive(clap::Args)]
#[command(next_help_heading = "OpenID Connect")]
pub(super) struct ProviderFlags {
    /// What players see on the provider's button
    #[arg(long)]
    oidc_name: Option<String>,
    /// The provider's issuer, an https URL
    #[arg(long)]
    oidc_issuer: Option<String>,
    /// This server's client id there
    #[arg(long)]
    oidc_client_id: Option<String>,
    /// The secret of that client, if it has one
    #[arg(long)]
    oidc_client_secret: Option<SecretString>,
    /// More providers: a JSON list of {name, issuer, client_id, client_secret}
    #[arg(long)]
    oidc_providers: Option<SecretString>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Listed {
    name: String,
    issuer: String,
    client_id: String,
    client_secret: Option<String>,
}

impl ProviderFlags {
    pub(super) fn settings(self, problems: &mut Problems) -> Vec<ProviderSettings> {
        let client_secret = self.oidc_client_secret;
        let mut providers = match (self.oidc_name, self.oidc_issuer, self.oidc_client_id) {
            (Some(name), Some(issuer), Some(client_id)) => {
                vec![ProviderSettings { name, issuer, client_id, client_secret }]
            }
            (None, None, None) if client_secret.is_none() => Vec::new(),
            (name, issuer, id) => {
                let parts = [("oidc-name", name), ("oidc-issuer", issuer), ("oidc-client-id", id)];
                for (flag, _) in parts.iter().filter(|(_, value)| value.is_none()) {
                    problems.add(flag, "required, because another --oidc flag is set");
                }
                Vec::new()
            }
        };
        let list = self.oidc_providers.as_ref().map_or("[]", ExposeSecret::expose_secret);
        match serde_json::from_str::<Vec<Listed>>(list) {
            Ok(listed) => providers.extend(listed.into_iter().map(ProviderSettings::from)),
            // The parser's own message may quote a secret.
            Err(error) => problems.add(
                "oidc-providers",
                format_args!(
                    "line {}, column {}: expected a JSON list of objects with name, issuer, \
                     client_id and perhaps client_secret",
                    error.line(),
                    error.column(),
                ),
            ),
        }
        providers
    }
}

impl From<Listed> for ProviderSettings {
    fn from(listed: Listed) -> Self {
        let secret = listed.client_secret.as_deref().map(str::trim);
        Self {
            name: listed.name.trim().into(),
            issuer: listed.issuer.trim().into(),
            client_id: listed.client_id.trim().into(),
            client_secret: secret.filter(|secret| !secret.is_empty()).map(SecretString::from),
        }
    }
}
