-- Every replica moves `alive_time` on once a second. A longer gap was an outage.
CREATE TABLE game.duel_clock (
    only_row boolean PRIMARY KEY DEFAULT true CHECK (only_row),
    alive_time timestamptz NOT NULL,
    -- The length of all outages so far.
    outage_ms bigint NOT NULL
);
INSERT INTO game.duel_clock (alive_time, outage_ms) VALUES (now(), 0);

-- In this table `guest` means the player who joined, whatever their kind of account.
ALTER TABLE game.duels
    -- The clock's `outage_ms` that the deadline already allows for.
    ADD outage_ms bigint NOT NULL DEFAULT 0,
    -- The computer waits for its opponent, and `turn_timeout_ms` means nothing.
    ADD untimed boolean NOT NULL DEFAULT false,
    -- A replica is working out the computer's move, and others leave it alone until this time.
    ADD claim_expire_time timestamptz;
