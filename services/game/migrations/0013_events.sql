-- An event is first stored without a number, in the commit of its change. For a game, that is
-- the finished row in `games`. For a duel or an erasure, it is a row here.
CREATE TABLE game.unnumbered_events (
    -- The duel, or the erased player.
    id uuid NOT NULL,
    time timestamptz NOT NULL DEFAULT clock_timestamp(),
    deadline timestamptz,
    version integer NOT NULL DEFAULT 0,
    kind text NOT NULL,
    -- In a duel, this is the host.
    player_id uuid,
    external_id text,
    joiner_id uuid,
    joiner_external_id text,
    computer_level text,
    turn text,
    outcome text,
    end_reason text,
    PRIMARY KEY (id, version)
) WITH (autovacuum_vacuum_scale_factor = 0.02);

-- The log. An event holds all that it reports, so it outlasts an erasure or a short history. It
-- holds ids and never names. Each kind leaves the columns of the others null, which takes no room.
CREATE TABLE game.events (
    position bigint PRIMARY KEY,
    append_time timestamptz NOT NULL,
    time timestamptz NOT NULL,
    -- The game, the duel or the erased player.
    id uuid NOT NULL,
    player_id uuid,

    create_time timestamptz,
    move_count integer,
    hint_count integer,
    daily_date date,
    state text,
    rules text,
    secret text,
    salt text,
    moves bytea,

    deadline timestamptz,
    version integer,
    joiner_id uuid,
    joiner_external_id text,
    computer_level text,
    turn text,
    outcome text,
    end_reason text,

    kind text NOT NULL,
    external_id text
);

-- Only the holder of this row's lock appends to the log. Positions therefore have no gaps and
-- commit in order, and a reader never has to wait for an open transaction to know that.
CREATE TABLE game.event_log (
    only_row boolean PRIMARY KEY DEFAULT true CHECK (only_row),
    -- Tells this database's cursors from another's.
    id bigint NOT NULL,
    last_position bigint NOT NULL,
    -- The newest event that has been removed for its age. A cursor just after it is still good.
    removed_position bigint NOT NULL,
    removed_append_time timestamptz NOT NULL
);
INSERT INTO game.event_log VALUES (true, hashtextextended(gen_random_uuid()::text, 0), 0, 0, now());

-- Events up to `position` have been delivered. Only `holder` delivers, until its lease expires.
CREATE TABLE game.webhook (
    only_row boolean PRIMARY KEY DEFAULT true CHECK (only_row),
    position bigint NOT NULL,
    holder uuid,
    lease_expire_time timestamptz NOT NULL
);
INSERT INTO game.webhook (position, lease_expire_time) VALUES (0, '-infinity');

-- The feed begins when the upgrade is finished, because format 1 writes no events.
CREATE TRIGGER bridge_discard BEFORE INSERT ON game.unnumbered_events
    FOR EACH ROW EXECUTE FUNCTION game.bridge_discard();
