ALTER TABLE auth.users
    ADD COLUMN display_name text,
    ADD COLUMN unranked boolean NOT NULL DEFAULT false;

DROP TRIGGER account_changed ON auth.users;

CREATE CONSTRAINT TRIGGER account_changed AFTER UPDATE ON auth.users
DEFERRABLE INITIALLY DEFERRED FOR EACH ROW
WHEN (
    (OLD.username, OLD.guest, OLD.disabled, OLD.external_id, OLD.display_name, OLD.unranked)
    IS DISTINCT FROM
    (NEW.username, NEW.guest, NEW.disabled, NEW.external_id, NEW.display_name, NEW.unranked)
)
EXECUTE FUNCTION auth.record_account_change();

-- A delegation is not a login. It is the one row that all of a user's tokens from IssueAccessToken
-- name as their `sid`. It is in this table so that whatever ends all of a user's logins, in this
-- release or an earlier one, revokes those tokens too.
ALTER TABLE auth.sessions ADD COLUMN delegation boolean NOT NULL DEFAULT false;

-- Login codes that have not been used.
CREATE TABLE auth.login_codes (
    code_hash bytea PRIMARY KEY CHECK (length(code_hash) = 32),
    user_id uuid NOT NULL REFERENCES auth.users ON DELETE CASCADE,
    expire_time timestamptz NOT NULL
);

CREATE INDEX login_codes_by_user ON auth.login_codes (user_id);
CREATE INDEX login_codes_by_expiry ON auth.login_codes (expire_time);
