//! Players, who are recorded from their token until auth's feed says more.

use bullscows_db::Rollback;
use bullscows_rpc::Fault;
use bullscows_tokens::Caller;
use sqlx::PgConnection;
use uuid::Uuid;

use super::{Store, ranks::rerank};
use crate::{error::Error, model::Profile};

/// Records the caller if they are new or have signed up, and locks their row. Until `tx` ends,
/// nobody else can start or end a game for them, enter them in a duel, or erase them.
pub(super) async fn enrol(tx: &mut PgConnection, caller: &Caller) -> Result<(), Rollback<Error>> {
    let add = sqlx::query!(
        "INSERT INTO game.players (id, username, guest) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING",
        caller.user_id,
        caller.username,
        caller.guest,
    );
    add.execute(&mut *tx).await?;
    let profile = lock_player(tx, caller.user_id).await?.ok_or(Fault::TokenRevoked)?;
    if profile.is_behind(caller) {
        let sign_up = sqlx::query!(
            "UPDATE game.players SET username = $2, guest = false WHERE id = $1",
            caller.user_id,
            caller.username,
        );
        sign_up.execute(&mut *tx).await?;
        rerank(tx, &[caller.user_id]).await?;
    }
    Ok(())
}

/// Gives nothing for an account that is unknown or deleted.
pub(super) async fn lock_player(tx: &mut PgConnection, id: Uuid) -> sqlx::Result<Option<Profile>> {
    let lock = sqlx::query_as!(
        Profile,
        r#"SELECT username AS "username!", guest, disabled FROM game.players
           WHERE id = $1 AND status = 'active' FOR NO KEY UPDATE"#,
        id,
    );
    lock.fetch_optional(tx).await
}

impl Store {
    pub(crate) async fn profile(&self, player: Uuid) -> Result<Option<Profile>, Fault> {
        let query = sqlx::query_as!(
            Profile,
            r#"SELECT username AS "username!", guest, disabled FROM game.players
               WHERE id = $1 AND status = 'active'"#,
            player,
        );
        self.db
            .run("profile", |mut conn| async move { query.fetch_optional(&mut *conn).await })
            .await
    }
}
