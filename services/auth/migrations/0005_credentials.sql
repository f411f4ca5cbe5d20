-- Every credential but the password, which stays in auth.users, where the previous release reads it.
CREATE TABLE auth.credentials (
    id uuid PRIMARY KEY,
    user_id uuid NOT NULL REFERENCES auth.users ON DELETE CASCADE,
    kind text NOT NULL CHECK (kind IN ('passkey', 'identity', 'recovery_code')),
    -- Where `key` has its meaning: a passkey's host name, or an identity's issuer.
    realm text COLLATE "C" NOT NULL,
    -- A passkey's id, an identity's subject, or the SHA-256 of a recovery code.
    key bytea NOT NULL,
    label text NOT NULL,
    -- A passkey's public key, and its counter and flags, as the WebAuthn library encodes them.
    public_key bytea,
    state bytea,
    create_time timestamptz NOT NULL DEFAULT now(),
    use_time timestamptz,
    UNIQUE (kind, realm, key),
    CONSTRAINT only_passkeys_have_keys
        CHECK (num_nonnulls(public_key, state) = CASE kind WHEN 'passkey' THEN 2 ELSE 0 END)
);

CREATE INDEX credentials_by_user ON auth.credentials (user_id);
CREATE UNIQUE INDEX one_recovery_code ON auth.credentials (user_id) WHERE kind = 'recovery_code';

-- WebAuthn challenges that have not been answered.
CREATE TABLE auth.challenges (
    challenge uuid PRIMARY KEY,
    purpose text NOT NULL CHECK (purpose IN ('register', 'add', 'login')),
    state bytea NOT NULL,
    expire_time timestamptz NOT NULL
);

CREATE INDEX challenges_by_expiry ON auth.challenges (expire_time);

-- When the owner showed the passkey, ID token or login code that began the login, if one did.
ALTER TABLE auth.sessions ADD COLUMN proof_time timestamptz;
