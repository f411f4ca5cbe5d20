//! What replicas tell each other through `NOTIFY`. One connection listens for all of it.

use bullscows_db::Wakeup;
use tokio::sync::watch;
use uuid::Uuid;

use super::Store;

/// Carries `<id> <version>` for each committed change of a duel, and [`LOG_GROWN`]. It has the
/// name that format 1 gave it, so that servers of both formats hear each other.
pub(super) const CHANNEL: &str = "bullscows_duels";
pub(super) const LOG_GROWN: &str = "events";

impl Store {
    /// Reports each change of a duel with its version, and `reconnected` whenever some may have
    /// been missed. It also feeds [`Self::watch_log`].
    pub(crate) async fn listen(&self, duel_changed: impl Fn(Uuid, i32), reconnected: impl Fn()) {
        let read = |payload: &str| {
            let (id, version) = payload.split_once(' ')?;
            Some((id.parse().ok()?, version.parse().ok()?))
        };
        let wake = |wakeup: Wakeup<'_>| match wakeup {
            Wakeup::Connected => {
                self.log_grown.send_replace(());
                reconnected();
            }
            Wakeup::Notified(LOG_GROWN) => self.log_grown.send_replace(()),
            Wakeup::Notified(payload) => {
                if let Some((id, version)) = read(payload) {
                    duel_changed(id, version);
                }
            }
        };
        self.db.listen(CHANNEL, wake).await;
    }

    /// Changes whenever the log of events may have grown.
    pub(crate) fn watch_log(&self) -> watch::Receiver<()> {
        self.log_grown.subscribe()
    }
}
