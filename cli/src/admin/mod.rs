//! `bullscows admin`: the admin services, from a terminal or a script.

mod args;
mod client;
mod contact;
mod events;
mod output;

use std::io::{self, ErrorKind, IsTerminal};

use anyhow::{Result, anyhow, ensure};
use serde_json::{Value, json};

pub(crate) use self::{args::Args, contact::Contact};
use self::{
    args::{Command, User},
    client::{Client, USERS},
    output::{Output, USER, list, text, time},
};
use crate::{console::escape, settings::read_secret};

pub(crate) async fn run(args: Args) -> Result<()> {
    let client = Client::connect(args.destination.settings()?).await?;
    let mut admin = Admin { client, output: Output::new(args.json), is_confirmed: args.yes };
    let is_closed_pipe = |error: &io::Error| error.kind() == ErrorKind::BrokenPipe;
    match admin.perform(args.command).await {
        // The reader has seen enough, as `head` does.
        Err(error) if error.downcast_ref().is_some_and(is_closed_pipe) => Ok(()),
        result => result,
    }
}

struct Admin {
    client: Client,
    output: Output,
    is_confirmed: bool,
}

impl Admin {
    async fn perform(&mut self, command: Command) -> Result<()> {
        match command {
            Command::ListUsers { prefix } => self.list_users(&prefix).await,
            Command::FindUser(user) => self.show("FindUser", user.key()).await,
            Command::UpdateUser { user, changes } => {
                let request = json!({
                    "userId": self.find(&user).await?.0,
                    "username": changes.username,
                    "displayName": changes.display_name,
                    "unranked": (changes.unranked || changes.ranked).then_some(changes.unranked),
                });
                self.show("UpdateUser", request).await
            }
            Command::DisableUser(user) => {
                let (id, name) = self.find(&user).await?;
                self.confirm(&format!("Disable {name} and end their logins?"))?;
                self.tell("DisableUser", json!({"userId": id}), |_| [format!("Disabled {name}.")])
                    .await
            }
            Command::EnableUser(user) => {
                let (id, name) = self.find(&user).await?;
                self.tell("EnableUser", json!({"userId": id}), |_| [format!("Enabled {name}.")])
                    .await
            }
            Command::DeleteUser(user) => {
                let (id, name) = self.find(&user).await?;
                self.confirm(&format!("Erase {name} and their games for good?"))?;
                self.tell("DeleteUser", json!({"userId": id}), |_| [format!("Deleted {name}.")])
                    .await
            }
            Command::ResetPassword { user, password_file, add_password } => {
                let password = password_file.as_deref().map(read_secret).transpose();
                let password = password.map_err(|why| anyhow!("--password-file: {why}"))?;
                let (id, name) = self.find(&user).await?;
                self.confirm(&format!("Replace the password of {name}, remove their other credentials and end their logins?"))?;
                let request =
                    json!({"userId": id, "newPassword": password, "addPassword": add_password});
                let outcome = |reply: &Value| match password {
                    Some(_) => [format!("Set the password of {name}.")],
                    None => [format!("The new password: {}", text(&reply["generatedPassword"]))],
                };
                self.tell("ResetPassword", request, outcome).await
            }
            Command::IssueTokens { external_id, username } => {
                let request = json!({"externalId": external_id, "username": username});
                let outcome = |reply: &Value| {
                    [
                        format!("User:          {}", label(&reply["user"])),
                        format!("Access token:  {}", text(&reply["tokens"]["accessToken"])),
                        format!("Refresh token: {}", text(&reply["tokens"]["refreshToken"])),
                    ]
                };
                self.tell("IssueTokens", request, outcome).await
            }
            Command::IssueAccessToken { user, username, display_name } => {
                let request = match &user.external_id {
                    Some(id) => {
                        json!({"externalId": id, "username": username, "displayName": display_name})
                    }
                    None => json!({"userId": self.find(&user).await?.0}),
                };
                self.tell("IssueAccessToken", request, |reply| [text(&reply["accessToken"])]).await
            }
            Command::CreateLoginCode(user) => {
                let request = json!({"userId": self.find(&user).await?.0});
                self.tell("CreateLoginCode", request, |reply| [text(&reply["code"])]).await
            }
            Command::RotateSigningKey { withdraw_old_keys } => {
                if withdraw_old_keys {
                    self.confirm("Refuse every access token in use?")?;
                }
                let request = json!({"withdrawOldKeys": withdraw_old_keys});
                let outcome = |key: &Value| {
                    [format!(
                        "Key {} signs from {}.",
                        text(&key["kid"]),
                        time(&key["activateTime"])
                    )]
                };
                self.tell("RotateSigningKey", request, outcome).await
            }
            Command::ListEvents(start) => {
                events::list_all(&self.client, &mut self.output, &start.cursor).await
            }
            Command::WatchEvents(start) => {
                events::watch(&self.client, &mut self.output, &start.cursor).await
            }
        }
    }

    async fn list_users(&mut self, prefix: &str) -> Result<()> {
        let mut request = json!({"usernamePrefix": prefix, "pageSize": 100});
        loop {
            let page = self.client.call(USERS, "ListUsers", &request).await?;
            self.output.rows(USER, list(&page["users"]))?;
            if text(&page["nextPageToken"]).is_empty() {
                return Ok(());
            }
            request["pageToken"] = page["nextPageToken"].clone();
        }
    }

    /// Returns a user's id, and what to call them in a sentence.
    async fn find(&self, user: &User) -> Result<(String, String)> {
        let found = self.client.call(USERS, "FindUser", &user.key()).await?;
        Ok((text(&found["user"]["id"]), label(&found["user"])))
    }

    /// Makes a call that returns a user, and prints that user.
    async fn show(&mut self, method: &str, request: Value) -> Result<()> {
        let found = self.client.call(USERS, method, &request).await?;
        Ok(self.output.rows(USER, &[found])?)
    }

    /// Makes a call, and prints the lines that `outcome` makes of its reply.
    async fn tell<const N: usize>(
        &self,
        method: &str,
        request: Value,
        outcome: impl FnOnce(&Value) -> [String; N],
    ) -> Result<()> {
        let reply = self.client.call(USERS, method, &request).await?;
        Ok(self.output.reply(&reply, &outcome(&reply))?)
    }

    fn confirm(&self, question: &str) -> Result<()> {
        if self.is_confirmed {
            return Ok(());
        }
        let question = escape(question);
        ensure!(
            io::stdin().is_terminal(),
            "{question} There is no terminal to ask on, so add --yes."
        );
        eprint!("{question} [y/N] ");
        let mut answer = String::new();
        io::stdin().read_line(&mut answer)?;
        ensure!(matches!(&*answer.trim().to_lowercase(), "y" | "yes"), "nothing was changed");
        Ok(())
    }
}

fn label(user: &Value) -> String {
    format!("{} ({})", text(&user["username"]), text(&user["id"]))
}
