-- The feed of accounts: the position of each account's last change. It takes its positions from
-- `feed_end`, as the revocations do. There is no foreign key, because checking one would lock
-- every user's row while the next migration fills this table.
CREATE TABLE auth.account_changes (
    position bigint PRIMARY KEY,
    user_id uuid NOT NULL
);

CREATE INDEX account_changes_by_user ON auth.account_changes (user_id, position);

-- Reserves positions for some entries, and returns the position before the first. It locks
-- `feed_end` until the commit, and wakes the readers then.
--
-- Positions keep up with the clock, in microseconds. After a restore from a backup, new entries
-- therefore still come after every cursor and version that a reader holds.
CREATE FUNCTION auth.reserve_positions(entries integer) RETURNS bigint LANGUAGE sql AS $$
    SELECT pg_notify('bullscows_auth', 'revocations');
    UPDATE auth.feed_end
    SET position = entries + greatest(position, (extract(epoch FROM now()) * 1e6)::bigint)
    RETURNING position - entries;
$$;

CREATE FUNCTION auth.record_account_change() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    IF TG_OP <> 'INSERT' THEN
        DELETE FROM auth.account_changes WHERE user_id = OLD.id;
    END IF;
    IF TG_OP <> 'DELETE' THEN
        INSERT INTO auth.account_changes (position, user_id)
        VALUES (auth.reserve_positions(1) + 1, NEW.id);
    END IF;
    RETURN NULL;
END
$$;

-- Triggers also catch the changes that an earlier release makes during a rollout. They are
-- deferred to the commit, so that `feed_end` is locked last and briefly. A new guest is left out:
-- their token says all there is to know, and CreateGuest need not queue for `feed_end`.
CREATE CONSTRAINT TRIGGER account_created AFTER INSERT ON auth.users
DEFERRABLE INITIALLY DEFERRED FOR EACH ROW
WHEN (NOT NEW.guest)
EXECUTE FUNCTION auth.record_account_change();

CREATE CONSTRAINT TRIGGER account_changed AFTER UPDATE ON auth.users
DEFERRABLE INITIALLY DEFERRED FOR EACH ROW
WHEN (
    (OLD.username, OLD.guest, OLD.disabled, OLD.external_id)
    IS DISTINCT FROM (NEW.username, NEW.guest, NEW.disabled, NEW.external_id)
)
EXECUTE FUNCTION auth.record_account_change();

CREATE CONSTRAINT TRIGGER account_deleted AFTER DELETE ON auth.users
DEFERRABLE INITIALLY DEFERRED FOR EACH ROW
EXECUTE FUNCTION auth.record_account_change();
