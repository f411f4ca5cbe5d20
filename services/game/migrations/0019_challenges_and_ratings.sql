-- Nothing here is written until the upgrade is finished, but for `unrated` and `name_key`.

-- A challenge has its `guest_id` from the start, and gets the rest of that side when accepted.
ALTER TABLE game.duels
    ADD is_challenge boolean NOT NULL DEFAULT false,
    -- Null means a day.
    ADD first_move_timeout_ms integer,
    ADD rematch_of uuid,
    ADD rematch_starter text,
    -- What the host asked for.
    ADD unrated boolean NOT NULL DEFAULT false,
    -- What holds, given who plays and what both asked for.
    ADD rated boolean NOT NULL DEFAULT false,
    -- The host's and the guest's, without this duel and with it.
    ADD ratings float8[],
    ADD new_ratings float8[],
    -- The rows that exist meet these checks, so the table is not read.
    DROP CONSTRAINT duels_end_reason_check,
    ADD CONSTRAINT known_end_reason CHECK (
        end_reason IN ('solved', 'out_of_moves', 'resigned', 'timed_out', 'declined')
    ) NOT VALID,
    ADD CONSTRAINT rated_as_it_ends CHECK (
        NOT rated OR outcome = 'cancelled' OR outcome IS NULL OR new_ratings IS NOT NULL
    ) NOT VALID;

ALTER TABLE game.unnumbered_events ADD ratings float8[], ADD new_ratings float8[];
ALTER TABLE game.events ADD ratings float8[], ADD new_ratings float8[];

-- These tables are read across players, so they have no foreign key to `players`, which may be
-- sharded. A row is added only while its players are locked, and erasure removes it.
CREATE TABLE game.duel_ratings (
    player_id uuid PRIMARY KEY,
    rating float8 NOT NULL,
    deviation float8 NOT NULL CHECK (deviation > 0),
    volatility float8 NOT NULL CHECK (volatility > 0),
    wins integer NOT NULL DEFAULT 0,
    losses integer NOT NULL DEFAULT 0,
    draws integer NOT NULL DEFAULT 0,
    provisional boolean NOT NULL DEFAULT true,
    -- Copied from the player, so that one index holds exactly the ranked.
    may_rank boolean NOT NULL,
    -- The ends of the latest rated duels, oldest first, and the rating after each.
    recent_times timestamptz[] NOT NULL DEFAULT '{}',
    recent_ratings float8[] NOT NULL DEFAULT '{}'
);
CREATE INDEX duel_leaderboard ON game.duel_ratings (rating, player_id)
    WHERE may_rank AND NOT provisional;

CREATE TABLE game.duel_blocks (
    player_id uuid NOT NULL,
    -- The nil id stands for everybody.
    blocked_id uuid NOT NULL,
    PRIMARY KEY (player_id, blocked_id)
);
CREATE INDEX duel_blocks_by_blocked ON game.duel_blocks (blocked_id);

-- A seek lasts as long as its stream, whose replica keeps moving `alive_time` on.
CREATE TABLE game.duel_seeks (
    id uuid PRIMARY KEY,
    player_id uuid NOT NULL,
    create_time timestamptz NOT NULL DEFAULT clock_timestamp(),
    alive_time timestamptz,
    rating float8 NOT NULL,
    turn_timeout_ms integer NOT NULL,
    unrated boolean NOT NULL,
    rules text NOT NULL,
    -- Null for a random one.
    secret text,
    -- Set in the commit that makes the duel.
    duel_id uuid
) WITH (fillfactor = 50, autovacuum_vacuum_scale_factor = 0.02);
CREATE INDEX duel_seeks_by_player ON game.duel_seeks (player_id);

-- The username without letter case and Unicode form. It comes with auth's feed. Until then the
-- username serves, which is right for a guest's.
ALTER TABLE game.players ADD name_key text;

CREATE OR REPLACE FUNCTION game.bridge_erase_names() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    NEW.external_id := NULL;
    NEW.display_name := '';
    NEW.name_key := NULL;
    RETURN NEW;
END $$;
