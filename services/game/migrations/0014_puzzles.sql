-- A game with no `kind` is one that format 1 knows: the rated game or, with a `daily_date`, the
-- daily puzzle. The others are 'practice', 'archive' for a daily puzzle played after its day, and
-- 'shared' or 'kept_back' for an attempt at the puzzle that `puzzle_code` names.
ALTER TABLE game.games ADD kind text, ADD puzzle_code text;
ALTER TABLE game.finished_games ADD kind text, ADD puzzle_code text;
ALTER TABLE game.events ADD game_kind text, ADD puzzle_code text;

CREATE OR REPLACE VIEW game.all_games AS
SELECT player_id, id, create_time, end_time, move_count, hint_count, hinted_at, daily_date,
    request_id, state, rules, secret, salt, moves, kind, puzzle_code
FROM game.games
UNION ALL
SELECT player_id, id, create_time, end_time, move_count, hint_count, NULL::integer, daily_date,
    request_id, state, rules, secret, salt, moves, kind, puzzle_code
FROM game.finished_games;

-- Which of its player's histories a game is listed in.
CREATE FUNCTION game.history_of(kind text, daily_date date) RETURNS text
LANGUAGE sql IMMUTABLE PARALLEL SAFE
RETURN CASE
    WHEN daily_date IS NOT NULL THEN 'daily'
    WHEN kind IN ('shared', 'kept_back') THEN 'shared'
    ELSE coalesce(kind, 'rated')
END;

-- The history is empty until the upgrade is finished, so these take no time.
DROP INDEX game.finished_by_player, game.finished_by_rules;
-- With the player first, the planner could take it for the key when it looks up one game.
CREATE INDEX finished_by_player
    ON game.finished_games (game.history_of(kind, daily_date), player_id, end_time, id);
CREATE INDEX finished_by_rules ON game.finished_games (player_id, rules, end_time, id)
    WHERE daily_date IS NULL AND kind IS NULL;

-- Format 1 has only the classic daily puzzle, and leaves these to their default.
ALTER TABLE game.daily_stats ADD rules text COLLATE "C" NOT NULL DEFAULT 'digits,4,10,,,0';
ALTER TABLE game.daily_streaks ADD rules text COLLATE "C" NOT NULL DEFAULT 'digits,4,10,,,0';

-- The tables below are read by puzzle, so they stay whole when the players' tables are sharded,
-- and have no foreign keys to those.
CREATE TABLE game.puzzles (
    -- A daily puzzle's follows from its rules and its date, as in DC20270131.
    code text COLLATE "C" PRIMARY KEY,
    rules text NOT NULL,
    secret text NOT NULL,
    -- Null for a daily puzzle, and once the setter's account is deleted.
    setter_id uuid,
    title text NOT NULL DEFAULT '',
    create_time timestamptz NOT NULL,
    open_time timestamptz NOT NULL,
    close_time timestamptz,
    reveal_at_close boolean NOT NULL DEFAULT false,
    locked boolean NOT NULL DEFAULT false,
    -- Set once `close_time` has come and every game has ended, so that the secret can be shown.
    closed boolean NOT NULL DEFAULT false,
    request_id uuid,
    -- Of the request's arguments, since the title and the times may have changed by its replay.
    request_digest text,
    CONSTRAINT closed_at_a_time CHECK (close_time IS NOT NULL OR NOT closed)
);
CREATE INDEX puzzles_by_setter ON game.puzzles (setter_id, create_time, code)
    WHERE setter_id IS NOT NULL;
CREATE UNIQUE INDEX one_puzzle_per_request ON game.puzzles (setter_id, request_id)
    WHERE request_id IS NOT NULL;
CREATE INDEX puzzles_by_close ON game.puzzles (closed, close_time) WHERE close_time IS NOT NULL;

-- A row is added with its game, and completed by the archiver, so no guess ever writes here.
CREATE TABLE game.puzzle_results (
    player_id uuid NOT NULL,
    game_id uuid NOT NULL,
    start_time timestamptz NOT NULL,
    -- The game's duration and its moves, both 0 until it has ended.
    micros bigint NOT NULL DEFAULT 0,
    move_count integer NOT NULL DEFAULT 0,
    -- Results sort by this and then by duration: wins by their moves, games in play, the rest.
    tier integer NOT NULL GENERATED ALWAYS AS
        (CASE state WHEN 'won' THEN move_count WHEN 'active' THEN 10001 ELSE 10002 END) STORED,
    daily boolean NOT NULL,
    -- Whether others see it. A daily puzzle lists only the accounts that may rank.
    listed boolean NOT NULL CHECK (listed OR daily),
    puzzle_code text COLLATE "C" NOT NULL,
    state text NOT NULL DEFAULT 'active',
    nickname text,
    -- The nickname without its case, its Unicode form and its spaces.
    nickname_key text COLLATE "C",
    PRIMARY KEY (player_id, puzzle_code)
) WITH (autovacuum_vacuum_scale_factor = 0.02);
CREATE INDEX results_in_order ON game.puzzle_results (puzzle_code, tier, micros, player_id)
    WHERE listed;
CREATE UNIQUE INDEX one_player_per_nickname ON game.puzzle_results (puzzle_code, nickname_key)
    WHERE nickname_key IS NOT NULL;
CREATE INDEX nicknames_by_age ON game.puzzle_results (player_id, start_time)
    WHERE nickname IS NOT NULL;

-- The ended games of each tier, and as tier 0 all the games that were started. Starts and ends
-- therefore never wait for the same row.
CREATE TABLE game.puzzle_totals (
    puzzle_code text COLLATE "C" NOT NULL,
    tier integer NOT NULL,
    listed boolean NOT NULL,
    players integer NOT NULL,
    PRIMARY KEY (puzzle_code, tier, listed)
) WITH (fillfactor = 50);

-- A duration with all but its first 7 bits cleared: the start of a band that is about 1% wide.
CREATE FUNCTION game.time_band(micros bigint) RETURNS bigint
LANGUAGE sql IMMUTABLE PARALLEL SAFE
RETURN micros - micros % (1::bigint << greatest(length(ltrim(micros::bit(64)::text, '0')) - 7, 0));

-- The listed wins of each tier and band. A rank is the sum of the better tiers and the faster
-- bands, plus a count within one band, so it costs little however many have played.
CREATE TABLE game.puzzle_bands (
    puzzle_code text COLLATE "C" NOT NULL,
    tier integer NOT NULL,
    band bigint NOT NULL,
    players integer NOT NULL,
    PRIMARY KEY (puzzle_code, tier, band)
) WITH (fillfactor = 70);

-- The rest of this file is the bridge. Both formats take a date's classic secret from
-- `daily_puzzles`, whichever of them draws it.
CREATE FUNCTION game.bridge_share_daily_secret() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    INSERT INTO game.daily_puzzles AS p VALUES (to_date(substr(NEW.code, 3), 'YYYYMMDD'), NEW.secret)
    ON CONFLICT (date) DO UPDATE SET secret = p.secret
    RETURNING secret INTO NEW.secret;
    RETURN NEW;
END $$;
CREATE TRIGGER bridge_share_daily_secret BEFORE INSERT ON game.puzzles
    FOR EACH ROW EXECUTE FUNCTION game.bridge_share_daily_secret();

-- Format 1 would neither complete a result nor erase it. The finish adds those of ended games.
CREATE TRIGGER bridge_discard BEFORE INSERT ON game.puzzle_results
    FOR EACH ROW WHEN (NEW.state = 'active') EXECUTE FUNCTION game.bridge_discard();
