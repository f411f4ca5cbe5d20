SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;
CREATE SCHEMA auth;
CREATE SCHEMA game;
CREATE FUNCTION auth.spend(keys bigint[], bursts integer[], intervals double precision[], costs integer[], binding boolean[]) RETURNS double precision[]
    LANGUAGE plpgsql
    AS $$
DECLARE
    waits float8[];
    refused boolean;
    moment timestamptz;
BEGIN
    PERFORM pg_advisory_xact_lock(key) FROM unnest(keys) AS key ORDER BY key;
    moment := clock_timestamp();
    SELECT array_agg(wait ORDER BY place), bool_or(binds AND wait > 0) INTO waits, refused
    FROM unnest(keys, bursts, intervals, binding)
        WITH ORDINALITY AS asked (key, burst, seconds, binds, place),
    LATERAL (
        SELECT greatest(0, extract(epoch FROM max(full_time) - moment) - (burst - 1) * seconds)
        FROM auth.allowances WHERE allowances.key = asked.key
    ) AS found (wait);
    IF NOT refused THEN
        FOR i IN 1..cardinality(keys) LOOP
            CONTINUE WHEN costs[i] = 0;
            INSERT INTO auth.allowances AS used (key, full_time)
            VALUES (keys[i], moment + make_interval(secs => costs[i] * intervals[i]))
            -- The cap lets an allowance that does not bind recover soon after a flood.
            ON CONFLICT (key) DO UPDATE SET full_time = least(
                greatest(used.full_time, moment) + (excluded.full_time - moment),
                moment + make_interval(secs => (2 * bursts[i] + costs[i]) * intervals[i])
            );
        END LOOP;
    END IF;
    RETURN waits;
END
$$;
CREATE FUNCTION game.count_finished_daily_game() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
DECLARE
    run_start date;
    run_end date;
BEGIN
    -- This row's lock also keeps two wins from merging the player's runs at once.
    INSERT INTO game.daily_stats AS s VALUES (NEW.player_id, (NEW.state = 'won')::integer, 1)
    ON CONFLICT (player_id) DO UPDATE SET
        games_won = s.games_won + excluded.games_won,
        games_finished = s.games_finished + 1;
    IF NEW.state = 'won' THEN
        WITH neighbours AS (
            DELETE FROM game.daily_streaks
            WHERE player_id = NEW.player_id
                AND last_date >= NEW.daily_date - 1 AND first_date <= NEW.daily_date + 1
            RETURNING first_date, last_date
        )
        SELECT least(min(first_date), NEW.daily_date), greatest(max(last_date), NEW.daily_date)
        INTO run_start, run_end FROM neighbours;
        INSERT INTO game.daily_streaks VALUES (NEW.player_id, run_start, run_end);
        UPDATE game.daily_stats SET longest_streak = greatest(longest_streak, run_end - run_start + 1)
        WHERE player_id = NEW.player_id;
    END IF;
    RETURN NULL;
END $$;
CREATE FUNCTION game.count_finished_games() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    IF NOT EXISTS (SELECT FROM updated WHERE end_time IS NOT NULL) THEN
        RETURN NULL;
    END IF;
    WITH finished AS (
        SELECT player_id, rules, state = 'won' AS won, move_count, hint_count FROM updated
        WHERE daily_date IS NULL AND end_time IS NOT NULL
            AND (player_id, id) IN (SELECT player_id, id FROM previous WHERE end_time IS NULL)
    ), totals AS (
        INSERT INTO game.stats AS s (player_id, rules, guest, games_won, games_finished, total_moves)
        SELECT player_id, rules, (SELECT guest FROM game.players WHERE id = player_id),
            won::integer, 1, move_count + hint_count
        FROM finished
        ON CONFLICT (player_id, rules) DO UPDATE SET
            guest = s.guest AND excluded.guest,
            games_won = s.games_won + excluded.games_won,
            games_finished = s.games_finished + 1,
            total_moves = s.total_moves + excluded.total_moves
    )
    INSERT INTO game.wins_by_moves AS w SELECT player_id, rules, move_count, 1 FROM finished WHERE won
    ON CONFLICT (player_id, rules, moves) DO UPDATE SET games = w.games + 1;
    RETURN NULL;
END $$;
SET default_tablespace = '';
SET default_table_access_method = heap;
CREATE TABLE auth.allowances (
    key bigint NOT NULL,
    full_time timestamp with time zone NOT NULL
);
CREATE TABLE auth.feed_end (
    only_row boolean DEFAULT true NOT NULL,
    "position" bigint NOT NULL,
    CONSTRAINT feed_end_only_row_check CHECK (only_row)
);
CREATE TABLE auth.migrations (
    version bigint NOT NULL,
    description text NOT NULL,
    installed_on timestamp with time zone DEFAULT now() NOT NULL,
    success boolean NOT NULL,
    checksum bytea NOT NULL,
    execution_time bigint NOT NULL
);
CREATE TABLE auth.name_shapes (
    user_id uuid NOT NULL,
    shape bigint NOT NULL,
    script text NOT NULL
);
CREATE TABLE auth.revocations (
    "position" bigint NOT NULL,
    session_id uuid,
    deleted_user_id uuid,
    expire_time timestamp with time zone NOT NULL,
    CONSTRAINT one_subject CHECK ((num_nonnulls(session_id, deleted_user_id) = 1))
);
CREATE TABLE auth.sessions (
    id uuid NOT NULL,
    user_id uuid NOT NULL,
    chain_hash bytea NOT NULL,
    token_hash bytea NOT NULL,
    user_agent text NOT NULL,
    address text NOT NULL,
    create_time timestamp with time zone DEFAULT now() NOT NULL,
    refresh_time timestamp with time zone DEFAULT now() NOT NULL,
    expire_time timestamp with time zone NOT NULL,
    access_expire_time timestamp with time zone NOT NULL,
    CONSTRAINT sessions_chain_hash_check CHECK ((length(chain_hash) = 32)),
    CONSTRAINT sessions_token_hash_check CHECK ((length(token_hash) = 32))
);
CREATE TABLE auth.signing_keys (
    kid text NOT NULL,
    public_key text NOT NULL,
    sealed_private_key bytea NOT NULL,
    activate_time timestamp with time zone NOT NULL,
    longest_token_ttl interval DEFAULT '00:00:00'::interval NOT NULL
);
CREATE TABLE auth.spent_tokens (
    session_id uuid NOT NULL,
    token_hash bytea NOT NULL,
    salt bytea NOT NULL,
    expire_time timestamp with time zone NOT NULL,
    CONSTRAINT spent_tokens_token_hash_check CHECK ((length(token_hash) = 32))
);
CREATE TABLE auth.users (
    id uuid NOT NULL,
    username text NOT NULL,
    name_key text NOT NULL COLLATE pg_catalog."C",
    guest boolean NOT NULL,
    external_id text COLLATE pg_catalog."C",
    password_hash text,
    password_version integer DEFAULT 0 NOT NULL,
    disabled boolean DEFAULT false NOT NULL,
    stranded boolean DEFAULT false NOT NULL,
    create_time timestamp with time zone DEFAULT now() NOT NULL,
    CONSTRAINT guests_have_no_credentials CHECK (((NOT guest) OR ((password_hash IS NULL) AND (external_id IS NULL)))),
    CONSTRAINT users_check CHECK ((guest OR (NOT stranded))),
    CONSTRAINT users_external_id_check CHECK (((char_length(external_id) >= 1) AND (char_length(external_id) <= 256))),
    CONSTRAINT users_password_hash_check CHECK ((password_hash ~~ '$argon2id$%'::text)),
    CONSTRAINT users_username_check CHECK ((username <> ''::text))
);
CREATE TABLE game.daily_puzzles (
    date date NOT NULL,
    secret text NOT NULL
);
CREATE TABLE game.daily_stats (
    player_id uuid NOT NULL,
    games_won integer NOT NULL,
    games_finished integer NOT NULL,
    longest_streak integer DEFAULT 0 NOT NULL
);
CREATE TABLE game.daily_streaks (
    player_id uuid NOT NULL,
    first_date date NOT NULL,
    last_date date NOT NULL,
    CONSTRAINT daily_streaks_check CHECK ((last_date >= first_date))
);
CREATE TABLE game.duel_moves (
    duel_id uuid NOT NULL,
    seat text NOT NULL,
    number integer NOT NULL,
    guess text NOT NULL,
    bulls smallint NOT NULL,
    cows smallint NOT NULL,
    version integer NOT NULL,
    create_time timestamp with time zone NOT NULL,
    CONSTRAINT duel_moves_number_check CHECK (((number >= 1) AND (number <= 100))),
    CONSTRAINT duel_moves_seat_check CHECK ((seat = ANY (ARRAY['host'::text, 'guest'::text]))),
    CONSTRAINT score_fits CHECK (((bulls >= 0) AND (cows >= 0) AND ((bulls + cows) <= char_length(guess))))
);
CREATE TABLE game.duels (
    id uuid NOT NULL,
    version integer NOT NULL,
    rules text NOT NULL,
    invite_code text,
    computer_level text,
    turn_timeout_ms integer NOT NULL,
    request_id uuid,
    host_id uuid,
    host_secret text NOT NULL,
    host_salt text NOT NULL,
    host_chose_secret boolean NOT NULL,
    guest_id uuid,
    guest_secret text,
    guest_salt text,
    starter text,
    deadline timestamp with time zone,
    outcome text,
    end_reason text,
    create_time timestamp with time zone NOT NULL,
    end_time timestamp with time zone,
    CONSTRAINT duels_computer_level_check CHECK ((computer_level = ANY (ARRAY['easy'::text, 'medium'::text, 'best'::text]))),
    CONSTRAINT duels_end_reason_check CHECK ((end_reason = ANY (ARRAY['solved'::text, 'out_of_moves'::text, 'resigned'::text, 'timed_out'::text]))),
    CONSTRAINT duels_outcome_check CHECK ((outcome = ANY (ARRAY['host'::text, 'guest'::text, 'draw'::text, 'cancelled'::text]))),
    CONSTRAINT duels_starter_check CHECK ((starter = ANY (ARRAY['host'::text, 'guest'::text]))),
    CONSTRAINT duels_turn_timeout_ms_check CHECK ((turn_timeout_ms > 0)),
    CONSTRAINT ended_wholly CHECK ((num_nonnulls(outcome, end_reason, end_time) = ANY (ARRAY[0, 3]))),
    CONSTRAINT joined_wholly CHECK ((num_nonnulls(guest_secret, guest_salt, starter) = ANY (ARRAY[0, 3]))),
    CONSTRAINT person_or_computer CHECK ((num_nonnulls(invite_code, computer_level) = 1)),
    CONSTRAINT two_players CHECK ((host_id <> guest_id))
);
CREATE TABLE game.feed_cursor (
    only_row boolean DEFAULT true NOT NULL,
    "position" bigint NOT NULL,
    CONSTRAINT feed_cursor_only_row_check CHECK (only_row)
);
CREATE TABLE game.games (
    player_id uuid NOT NULL,
    id uuid NOT NULL,
    create_time timestamp with time zone DEFAULT clock_timestamp() NOT NULL,
    end_time timestamp with time zone,
    move_count integer DEFAULT 0 NOT NULL,
    move_limit integer NOT NULL,
    hint_count integer DEFAULT 0 NOT NULL,
    hinted_at integer,
    daily_date date,
    request_id uuid,
    state text DEFAULT 'active'::text NOT NULL,
    rules text NOT NULL COLLATE pg_catalog."C",
    secret text NOT NULL,
    salt text NOT NULL,
    CONSTRAINT ends_when_over CHECK (((state = 'active'::text) = (end_time IS NULL))),
    CONSTRAINT known_state CHECK ((state = ANY (ARRAY['active'::text, 'won'::text, 'lost'::text, 'given_up'::text, 'abandoned'::text]))),
    CONSTRAINT within_move_limit CHECK (((move_count >= 0) AND (move_count <= move_limit)))
)
WITH (fillfactor='90');
CREATE TABLE game.migrations (
    version bigint NOT NULL,
    description text NOT NULL,
    installed_on timestamp with time zone DEFAULT now() NOT NULL,
    success boolean NOT NULL,
    checksum bytea NOT NULL,
    execution_time bigint NOT NULL
);
CREATE TABLE game.moves (
    player_id uuid NOT NULL,
    game_id uuid NOT NULL,
    create_time timestamp with time zone DEFAULT clock_timestamp() NOT NULL,
    number integer NOT NULL,
    bulls smallint NOT NULL,
    cows smallint NOT NULL,
    guess text NOT NULL COLLATE pg_catalog."C",
    CONSTRAINT moves_number_check CHECK ((number >= 1)),
    CONSTRAINT score_fits CHECK (((bulls >= 0) AND (cows >= 0) AND ((bulls + cows) <= char_length(guess))))
);
CREATE TABLE game.players (
    id uuid NOT NULL,
    username text,
    guest boolean NOT NULL,
    status text DEFAULT 'active'::text NOT NULL,
    CONSTRAINT named_until_erased CHECK (
CASE status
    WHEN 'active'::text THEN (username IS NOT NULL)
    WHEN 'erased'::text THEN (username IS NULL)
    ELSE NULL::boolean
END),
    CONSTRAINT players_status_check CHECK ((status = ANY (ARRAY['active'::text, 'erasing'::text, 'erased'::text])))
);
CREATE TABLE game.public_keys (
    kid text NOT NULL,
    x text NOT NULL
);
CREATE TABLE game.revocations (
    subject uuid NOT NULL,
    expire_time timestamp with time zone NOT NULL
);
CREATE TABLE game.stats (
    player_id uuid NOT NULL,
    rules text NOT NULL COLLATE pg_catalog."C",
    guest boolean NOT NULL,
    games_won integer NOT NULL,
    games_finished integer NOT NULL,
    total_moves integer NOT NULL,
    rating double precision GENERATED ALWAYS AS (
CASE total_moves
    WHEN 0 THEN (0)::double precision
    ELSE ((games_won)::double precision / (total_moves)::double precision)
END) STORED NOT NULL,
    CONSTRAINT totals_agree CHECK (((games_won >= 0) AND (games_won <= LEAST(games_finished, total_moves))))
);
CREATE TABLE game.wins_by_moves (
    player_id uuid NOT NULL,
    rules text NOT NULL COLLATE pg_catalog."C",
    moves integer NOT NULL,
    games integer NOT NULL
);
INSERT INTO auth.feed_end VALUES
	(true, 1798518761681435);
INSERT INTO auth.migrations VALUES
	(1, 'accounts', '2026-12-29 04:32:37.60167+00', true, '\x5b5124db3867c5694af9d6b421848b31a46c521db95d9e13b4d03990c0fab116bceadb883a5549eff4d2c05fbf4c1529', 49027131);
INSERT INTO auth.name_shapes VALUES
	('01a2c012-5a3e-7504-a813-6c59caf35136', 7488020816229576552, 'Latn'),
	('01a2c012-5a68-7506-bc51-a189452ed36f', 123350932471371710, 'Cyrl'),
	('01a2c012-5a68-7506-bc51-a189452ed36f', 8994806534765782477, 'Cyrl'),
	('01a2c012-5a72-70b3-943c-f898fc7cf026', -1757605062457494907, 'Latn'),
	('01a2c012-5ab8-74bf-bbb8-e0e4efbc9b0f', 3899706769581678914, 'Latn'),
	('01a2c012-5ad4-73a4-8b8d-a9805f015032', -4761726426160026859, 'Latn'),
	('01a2c012-5ad4-73a4-8b8d-a9805f015032', 8953239295866584198, 'Latn'),
	('01a2c012-5a79-7613-aabb-6158c758214a', -8916281360864713701, 'Latn');
INSERT INTO auth.revocations VALUES
	(1798518761649745, '01a2c012-5aed-774a-a3c3-8bd2237e7ac8', NULL, '2026-12-29 04:47:38.125092+00'),
	(1798518761649746, NULL, '01a2c012-5aed-774a-a3c3-8bd3009cc635', '2026-12-29 04:47:38.125092+00'),
	(1798518761681435, '01a2c012-5ad4-73a4-8b8d-a97fcf0e4b74', NULL, '2026-12-29 04:47:38.10005+00');
INSERT INTO auth.sessions VALUES
	('01a2c012-5a3e-7504-a813-6c584c2d13a5', '01a2c012-5a3e-7504-a813-6c59caf35136', '\xc299dbd70894ad1f8017494860d9beecfef8cf368f6a41899254fa11922bc4f9', '\x35090bf3eb8ed44bc767560c0fbc16b86e840541a055afd250f937846ac23042', 'Python-urllib/3.11', '127.0.0.1', '2026-12-29 04:32:37.950545+00', '2026-12-29 04:32:37.950545+00', '2200-01-01 00:00:00+00', '2026-12-29 04:47:37.950234+00'),
	('01a2c012-5a68-7506-bc51-a188131628a5', '01a2c012-5a68-7506-bc51-a189452ed36f', '\x109571e98016f0d804c4ad8a3d0e56bdfd79b34aa8528db7a4ef34af16bb779d', '\x226574d7a7f895d5bfdba38bb95e2756b363a0d994c91fa9be9fe200c4361179', 'Python-urllib/3.11', '127.0.0.1', '2026-12-29 04:32:37.992459+00', '2026-12-29 04:32:37.992459+00', '2200-01-01 00:00:00+00', '2026-12-29 04:47:37.992124+00'),
	('01a2c012-5a72-70b3-943c-f89797ac2de8', '01a2c012-5a72-70b3-943c-f898fc7cf026', '\xaad71e8d09f789fe605329344b4c736267883358157068d686714ba1747f64d4', '\x05a4eac8b481a1f787f0e64dcbb5b76531e27b8a0b15f595cd2efe3550a9a2aa', 'Python-urllib/3.11', '127.0.0.1', '2026-12-29 04:32:38.003166+00', '2026-12-29 04:32:38.003166+00', '2200-01-01 00:00:00+00', '2026-12-29 04:47:38.002946+00'),
	('01a2c012-5ab7-745b-9fd5-a5b1bb8ecb2f', '01a2c012-5ab8-74bf-bbb8-e0e4efbc9b0f', '\x6e2296dd98f9142946e36e1a52c8c296c5ae8f7734de98cc5b3edeb842801c19', '\x18dbab99a444de0caafbc9e5468e68f257b8fdb721f5a2b8bc65ffbc37758d12', 'grpcurl/v1.9.3 grpc-go/1.61.0', '127.0.0.1', '2026-12-29 04:32:38.072825+00', '2026-12-29 04:32:38.072825+00', '2200-01-01 00:00:00+00', '2026-12-29 04:47:38.071579+00'),
	('01a2c012-5a79-7613-aabb-615741ebb903', '01a2c012-5a79-7613-aabb-6158c758214a', '\x9722c2ff6459aa87bc03bf49cf4d56b2ee53420059ae07569001953d13196f8a', '\xcd01616fa36c9ed524702c02b21e4c818c55c7cb66224effa364619653965e14', 'Python-urllib/3.11', '127.0.0.1', '2026-12-29 04:32:38.009376+00', '2026-12-29 04:32:41.591175+00', '2200-01-01 00:00:00+00', '2026-12-29 04:47:41.590888+00');
INSERT INTO auth.signing_keys VALUES
	('mV-wcU_ge4UGCBKQ0lk_p2H6vy7wMWwqQ_CaRHu1HRw', 'NkDh9cCitB_B6GIsPgb2ioqq_jJN3C2tJywTWLBVdgY', '\x2bea757dec365f0e5a317825cbd2759fc1e88994892c75aa1751919c3b1039f3556fe86c94252fa85876793ccad195c39bb04023de8d1a990232c2385b87e23ebd453c4d63be4f76d827f17c', '2026-12-29 04:32:37.709676+00', '00:15:00');
INSERT INTO auth.users VALUES
	('01a2c012-5a3e-7504-a813-6c59caf35136', 'heron', 'heron', false, NULL, '$argon2id$v=19$m=19456,t=2,p=1$CBtzqXZELwoIHAW85rWgig$0aJN8M5mI9I7eoCsWliayXrLbrSXZhJDEQtcPpCje/c', 0, false, false, '2026-12-29 04:32:37.950545+00'),
	('01a2c012-5a68-7506-bc51-a189452ed36f', 'Чапля', 'чапля', false, NULL, '$argon2id$v=19$m=19456,t=2,p=1$49P4x1QmwFA2jmzQmVvt5A$K721D6f26hwz/MPy0vz+sFmpVFaZncOiMZqn4Mr1/JM', 0, false, false, '2026-12-29 04:32:37.992459+00'),
	('01a2c012-5a72-70b3-943c-f898fc7cf026', 'guest-3m55n3dz', 'guest-3m55n3dz', true, NULL, NULL, 0, false, false, '2026-12-29 04:32:38.003166+00'),
	('01a2c012-5ab8-74bf-bbb8-e0e4efbc9b0f', 'stork', 'stork', false, 'crm-7', NULL, 0, false, false, '2026-12-29 04:32:38.072825+00'),
	('01a2c012-5a79-7613-aabb-6158c758214a', 'crane', 'crane', false, NULL, '$argon2id$v=19$m=19456,t=2,p=1$+kObMw13ctn1cgCaaw1mDQ$/JvbAetMhXZ5QOcPsjHGwYNSJuTdE8+V6Wisv7zo/UE', 1, false, false, '2026-12-29 04:32:38.009376+00'),
	('01a2c012-5ad4-73a4-8b8d-a9805f015032', 'ibis', 'ibis', false, NULL, '$argon2id$v=19$m=19456,t=2,p=1$jjeR6Q3tyQIzbUg+TvcRVw$sihBuqF+YTazFXs+Vpjsh5ltvVayY2sdhQdluK8APXY', 0, true, false, '2026-12-29 04:32:38.100371+00');
INSERT INTO game.daily_puzzles VALUES
	('2026-12-29', '4270');
INSERT INTO game.daily_stats VALUES
	('01a2c012-5a3e-7504-a813-6c59caf35136', 3, 4, 2);
INSERT INTO game.daily_streaks VALUES
	('01a2c012-5a3e-7504-a813-6c59caf35136', '2020-01-01', '2020-01-02'),
	('01a2c012-5a3e-7504-a813-6c59caf35136', '2020-01-04', '2020-01-04');
INSERT INTO game.duel_moves VALUES
	('01a2c012-664b-74f4-943c-5727c52373bc', 'host', 1, '0123', 0, 3, 3, '2026-12-29 04:32:41.051337+00'),
	('01a2c012-664b-74f4-943c-5727c52373bc', 'guest', 1, '1234', 4, 0, 4, '2026-12-29 04:32:41.058724+00'),
	('01a2c012-6669-77cd-a763-abe5b65a3ee4', 'guest', 1, '1234', 4, 0, 3, '2026-12-29 04:32:41.077689+00'),
	('01a2c012-6669-77cd-a763-abe5b65a3ee4', 'host', 1, '1234', 4, 0, 4, '2026-12-29 04:32:41.084928+00'),
	('01a2c012-6682-76a4-b8e6-cd99ea126ba1', 'guest', 1, '0123', 0, 3, 3, '2026-12-29 04:32:41.101208+00'),
	('01a2c012-6682-76a4-b8e6-cd99ea126ba1', 'host', 1, '0123', 0, 3, 4, '2026-12-29 04:32:41.107687+00'),
	('01a2c012-6699-7235-aae6-0ca4a14d77b3', 'host', 1, '0123', 0, 3, 3, '2026-12-29 04:32:41.124701+00'),
	('01a2c012-6699-7235-aae6-0ca4a14d77b3', 'guest', 1, '0456', 0, 1, 4, '2026-12-29 04:32:41.130235+00'),
	('01a2c012-6699-7235-aae6-0ca4a14d77b3', 'host', 2, '0789', 0, 0, 5, '2026-12-29 04:32:41.135635+00'),
	('01a2c012-66ba-70e9-8f1c-9b0384516b8a', 'host', 1, '1234', 4, 0, 3, '2026-12-29 04:32:41.15968+00'),
	('01a2c012-66cf-746b-a75d-d70c4cdfdb73', 'host', 1, '0123', 0, 3, 3, '2026-12-29 04:32:41.179435+00'),
	('01a2c012-66f7-71ec-b657-59e6b5203f64', 'guest', 1, '0123', 0, 3, 3, '2026-12-29 04:32:41.221488+00'),
	('01a2c012-66f7-71ec-b657-59e6b5203f64', 'host', 1, '0456', 0, 1, 4, '2026-12-29 04:32:41.226357+00'),
	('01a2c012-6769-722f-a410-8fd1842eb735', 'guest', 1, '2307', 0, 2, 3, '2026-12-29 04:32:41.325984+00'),
	('01a2c012-6777-7428-8422-037e81a64c13', 'guest', 1, '1234', 4, 0, 3, '2026-12-29 04:32:41.340955+00'),
	('01a2c012-688c-7581-9410-fe96040ea7bd', 'guest', 1, '0123', 0, 3, 3, '2026-12-29 04:32:41.624761+00');
INSERT INTO game.duels VALUES
	('01a2c012-664b-74f4-943c-5727c52373bc', 4, 'digits,4,10,,,0', '6R6RKGDXNR', NULL, 86400000, '223fccb7-2499-45b5-a350-956303875c38', '01a2c012-5a3e-7504-a813-6c59caf35136', '1234', '55a4de012d1b8f0f28caf21a6bfdf7a3', true, '01a2c012-5a68-7506-bc51-a189452ed36f', '1234', '9882b27a8336b2bf8d6817b2805a9a0c', 'host', NULL, 'guest', 'solved', '2026-12-29 04:32:41.035058+00', '2026-12-29 04:32:41.058724+00'),
	('01a2c012-6669-77cd-a763-abe5b65a3ee4', 4, 'digits,4,10,,,0', 'P0G1DG6ZA3', NULL, 86400000, 'bebcd6d7-bdd6-418c-85f7-0f99a39cdf71', '01a2c012-5a3e-7504-a813-6c59caf35136', '1234', 'a60f94a2cd30ae24e1a9f9f0a302b060', true, '01a2c012-5a72-70b3-943c-f898fc7cf026', '1234', '9b39790e5260ff4206c385996c68e31f', 'guest', NULL, 'draw', 'solved', '2026-12-29 04:32:41.065215+00', '2026-12-29 04:32:41.084928+00'),
	('01a2c012-6682-76a4-b8e6-cd99ea126ba1', 4, 'digits,4,10,,,1', 'ZZVVV1V7XY', NULL, 86400000, '82882e4f-e31f-4010-8c58-4e22c8753f77', '01a2c012-5a3e-7504-a813-6c59caf35136', '1234', '7883ac42c3dcdcb888bbae62dd8bdbe7', true, '01a2c012-5a68-7506-bc51-a189452ed36f', '1234', 'a6882cfeed80d1ddee3e2424910da30a', 'guest', NULL, 'draw', 'out_of_moves', '2026-12-29 04:32:41.09066+00', '2026-12-29 04:32:41.107687+00'),
	('01a2c012-66cf-746b-a75d-d70c4cdfdb73', 4, 'digits,4,10,,,0', '4Y5BASQM6B', NULL, 86400000, 'bfb77a5e-b371-4514-82bf-ff733c2c05ed', '01a2c012-5a3e-7504-a813-6c59caf35136', '1234', 'c5ce24f743ac06c88b54ab75dd543996', true, '01a2c012-5a68-7506-bc51-a189452ed36f', '1234', '38486fa4f703887eed3f3e4bbee177ec', 'host', NULL, 'host', 'resigned', '2026-12-29 04:32:41.167429+00', '2026-12-29 04:32:41.184773+00'),
	('01a2c012-66e6-7381-86c9-e48844c56a3e', 2, 'digits,4,10,,,0', '5H3BPPA6WW', NULL, 86400000, 'd698c212-5f4a-48a1-8cda-7a0db7e16b90', '01a2c012-5a3e-7504-a813-6c59caf35136', '1234', 'd1098991b77c25e3c2c19223609e9cb7', true, NULL, NULL, NULL, NULL, NULL, 'cancelled', 'resigned', '2026-12-29 04:32:41.19058+00', '2026-12-29 04:32:41.194906+00'),
	('01a2c012-6699-7235-aae6-0ca4a14d77b3', 5, 'digits,4,10,,,0', 'VM53N120RG', NULL, 600000, '68757185-e5a2-4775-8b15-74daf94202c6', '01a2c012-5a3e-7504-a813-6c59caf35136', '1234', '383defddcedb09e5588e1753052149d1', true, '01a2c012-5a68-7506-bc51-a189452ed36f', '1234', '0497a0b46e6c4eec9c5745ebea7b764a', 'host', '2200-01-01 00:00:00+00', NULL, NULL, '2026-12-29 04:32:41.11325+00', NULL),
	('01a2c012-66ba-70e9-8f1c-9b0384516b8a', 3, 'digits,4,10,,,0', 'RB7KNWZ8Y4', NULL, 86400000, 'a0b7c8f7-8ed2-45b8-922a-9ed03c8c620d', '01a2c012-5a68-7506-bc51-a189452ed36f', '1234', '943e70cf82d21d3d68d340bad1644505', true, '01a2c012-5a72-70b3-943c-f898fc7cf026', '1234', 'b42cea2f0d66408f0c61aa764ebb2bf3', 'host', '2200-01-01 00:00:00+00', NULL, NULL, '2026-12-29 04:32:41.145991+00', NULL),
	('01a2c012-6777-7428-8422-037e81a64c13', 4, 'digits,4,10,,,0', NULL, 'best', 600000, '35a79b52-e194-46f2-8690-faf5900e4dfe', '01a2c012-5a3e-7504-a813-6c59caf35136', '1234', 'e6abd64fa916c936cd7ec0d1d3ec542b', true, NULL, '7035', 'd40b77fe7447832b1038bf59eac279af', 'guest', NULL, 'guest', 'resigned', '2026-12-29 04:32:41.33459+00', '2026-12-29 04:32:41.343464+00'),
	('01a2c012-688c-7581-9410-fe96040ea7bd', 5, 'digits,4,10,,,0', 'DC590972AM', NULL, 86400000, 'abb6faf7-c300-429b-aa60-6ef9919c7b21', NULL, '1234', '5f966f88158d0dceb9e3516edac93cc4', true, '01a2c012-5a3e-7504-a813-6c59caf35136', '1234', 'ca1bfed2f0e71fe6b800768519861883', 'guest', NULL, 'guest', 'resigned', '2026-12-29 04:32:41.612376+00', '2026-12-29 04:32:41.662655+00'),
	('01a2c012-66f7-71ec-b657-59e6b5203f64', 5, 'digits,4,10,,,0', '6Q63RVC9FE', NULL, 86400000, '8e45a60a-6b50-46c4-acc1-62499ff9bf25', '01a2c012-5a3e-7504-a813-6c59caf35136', '1234', 'ca98050b23b98123cafe4847c1c079b9', true, '01a2c012-5a68-7506-bc51-a189452ed36f', '1234', 'eb917ac2371d35d89c91fa0036cfa9f4', 'guest', NULL, 'host', 'timed_out', '2026-12-29 04:32:41.207319+00', '2026-12-29 04:32:41.270706+00'),
	('01a2c012-6710-7484-8cb1-b57f13e05f73', 2, 'digits,4,10,,,0', 'SCQ22ZME1Z', NULL, 86400000, 'aaf9c0da-b1b6-4bdd-a15f-1bd80d5f49fb', '01a2c012-5a3e-7504-a813-6c59caf35136', '1234', 'a71b428bde8a5108d07fa8fdb833d1f8', true, NULL, NULL, NULL, NULL, NULL, 'cancelled', 'timed_out', '2026-12-29 04:32:41.232079+00', '2026-12-29 04:32:41.31347+00'),
	('01a2c012-66f1-73c9-abcb-468234c6fcbf', 1, 'digits,4,10,,,0', 'QFHJ7YZ5H9', NULL, 86400000, '362f522b-d7c8-4e0c-93c7-1f11eaea7e99', '01a2c012-5a3e-7504-a813-6c59caf35136', '1234', '522b50604edb76e3f0413f45004b18d0', true, NULL, NULL, NULL, NULL, '2200-01-01 00:00:00+00', NULL, NULL, '2026-12-29 04:32:41.200983+00', NULL),
	('01a2c012-6769-722f-a410-8fd1842eb735', 3, 'digits,4,10,,,0', NULL, 'easy', 600000, '6cee7cb0-435b-4d0f-838b-8f9ec54b2129', '01a2c012-5a3e-7504-a813-6c59caf35136', '1234', '2d768613b0127264d05aa28a8eeed363', true, NULL, '6813', '8a7de6c110f19e49ea0b50e53aa318bb', 'guest', '2200-01-01 00:00:00+00', NULL, NULL, '2026-12-29 04:32:41.320857+00', NULL),
	('01a2c012-6770-740e-9820-af4677b27df3', 2, 'digits,4,10,,,0', NULL, 'medium', 600000, 'c8adfb91-32b0-4262-9fc2-440072d571a6', '01a2c012-5a3e-7504-a813-6c59caf35136', '1234', '1140072c5f91082209b5ee3c9cccf07e', true, NULL, '4519', '5706573c6d4a2316b809cc8fd6ddfad0', 'host', '2200-01-01 00:00:00+00', NULL, NULL, '2026-12-29 04:32:41.328099+00', NULL);
INSERT INTO game.feed_cursor VALUES
	(true, 1798518761681435);
INSERT INTO game.games VALUES
	('01a2c012-5a3e-7504-a813-6c59caf35136', '01a2c012-5af5-7636-87af-999130226b4b', '2026-12-29 04:32:38.142164+00', '2026-12-29 04:32:38.19684+00', 2, 10000, 0, NULL, NULL, '0e922894-00cf-4e0b-9c09-0b40a663b7ab', 'won', 'digits,4,10,,,0', '9502', 'a6b623f5717f8a2e3e396b6c45b2479a'),
	('01a2c012-5a3e-7504-a813-6c59caf35136', '01a2c012-5b3d-77c0-854a-295e10063a0b', '2026-12-29 04:32:38.206949+00', '2026-12-29 04:32:38.256062+00', 2, 10000, 0, NULL, NULL, '388c7b96-ad80-4493-99d2-5105e864143c', 'won', 'digits,4,10,,,0', '5873', 'c16a5763cbaf36d7833c148851ad4ba5'),
	('01a2c012-5a3e-7504-a813-6c59caf35136', '01a2c012-5b75-76c6-b000-4618e2b35f55', '2026-12-29 04:32:38.261972+00', '2026-12-29 04:32:38.311301+00', 2, 10000, 0, NULL, NULL, '30a10efa-a940-439f-9830-8e7b074f163d', 'won', 'digits,4,10,,,0', '7928', '05e246e1c3a4fb7203dccb9312568240'),
	('01a2c012-5a3e-7504-a813-6c59caf35136', '01a2c012-5bac-72d5-89e1-ba82600c621f', '2026-12-29 04:32:38.317613+00', '2026-12-29 04:32:38.365227+00', 2, 10000, 0, NULL, NULL, '0d12f0b4-46d4-408f-b233-118590b1fbb2', 'won', 'digits,4,10,,,0', '7830', 'aed3e1871aead6cfca1620e8d4ffeef7'),
	('01a2c012-5a3e-7504-a813-6c59caf35136', '01a2c012-5be3-776e-b76c-35077f0806c6', '2026-12-29 04:32:38.371581+00', '2026-12-29 04:32:38.419241+00', 2, 10000, 0, NULL, NULL, 'dffd0aa0-5a26-482e-a463-f923b495f670', 'won', 'digits,4,10,,,0', '1725', '8f1232ea37158c67cf56e1e4fad44142'),
	('01a2c012-5a3e-7504-a813-6c59caf35136', '01a2c012-5c17-75c9-95c4-5672d4dea1cc', '2026-12-29 04:32:38.423613+00', '2026-12-29 04:32:38.4699+00', 2, 10000, 0, NULL, NULL, '250a26e1-191a-4964-b234-a61851bf98af', 'won', 'digits,4,10,,,0', '4361', '00d98d5b9e0d884ccda13c81cdf1d585'),
	('01a2c012-5a3e-7504-a813-6c59caf35136', '01a2c012-5c49-7384-9f94-8adb68a21d77', '2026-12-29 04:32:38.474292+00', '2026-12-29 04:32:38.519973+00', 2, 10000, 0, NULL, NULL, '0d10a744-2952-4f1c-8586-7efc6afac815', 'won', 'digits,4,10,,,0', '1395', 'cc6ec32d46011faa4a38e9c1dea728b5'),
	('01a2c012-5a3e-7504-a813-6c59caf35136', '01a2c012-5c7c-746d-8d49-0107995cb830', '2026-12-29 04:32:38.52451+00', '2026-12-29 04:32:38.57579+00', 2, 10000, 0, NULL, NULL, '6ef3e042-026f-4869-b7f6-3cc853ab749e', 'won', 'digits,4,10,,,0', '4162', '59306f056fd13a3eb6a54c21d5391b5e'),
	('01a2c012-5a3e-7504-a813-6c59caf35136', '01a2c012-5cb4-7161-94ee-75d9ef170d3c', '2026-12-29 04:32:38.580579+00', '2026-12-29 04:32:38.627347+00', 2, 10000, 0, NULL, NULL, '12481d6a-2b2c-40cd-9df5-460806624015', 'won', 'digits,4,10,,,0', '8527', 'bfc20536cff75d4f3f477c0b8339a7ec'),
	('01a2c012-5a3e-7504-a813-6c59caf35136', '01a2c012-5ce7-7257-9c22-83035b0c6f9d', '2026-12-29 04:32:38.632009+00', '2026-12-29 04:32:38.679481+00', 2, 10000, 0, NULL, NULL, 'f736506b-2aaf-46d0-bf67-8f0feeb6df2c', 'won', 'digits,4,10,,,0', '9217', 'e830bb8d56d4282abf49395b624ed7c2'),
	('01a2c012-5a68-7506-bc51-a189452ed36f', '01a2c012-5d1c-7662-9e03-1c07d877f46e', '2026-12-29 04:32:38.687952+00', '2026-12-29 04:32:38.74093+00', 3, 10000, 0, NULL, NULL, 'ea5ec5b1-6798-4755-bf94-a27fd2df1a82', 'won', 'digits,4,10,,,0', '6193', '8a53f3d26fb151674b30bad320440191'),
	('01a2c012-5a68-7506-bc51-a189452ed36f', '01a2c012-5d59-732a-aff4-75c25290b660', '2026-12-29 04:32:38.74609+00', '2026-12-29 04:32:38.795822+00', 3, 10000, 0, NULL, NULL, 'cd2b6d9a-db72-40f6-9fda-919644ea230b', 'won', 'digits,4,10,,,0', '2051', '47491dda873d9bea24d8f983e2cba026'),
	('01a2c012-5a68-7506-bc51-a189452ed36f', '01a2c012-5d90-7222-a615-c8c536d7fdf0', '2026-12-29 04:32:38.801049+00', '2026-12-29 04:32:38.854165+00', 3, 10000, 0, NULL, NULL, '74d31926-d3c4-4885-8067-269f10adfb16', 'won', 'digits,4,10,,,0', '8379', '54ab7c23244716b873ef85eabc87f5f2'),
	('01a2c012-5a68-7506-bc51-a189452ed36f', '01a2c012-5dca-72a4-9757-941f24bbcf15', '2026-12-29 04:32:38.858672+00', '2026-12-29 04:32:38.910978+00', 3, 10000, 0, NULL, NULL, 'fdd7905f-e140-4a30-85ca-f1dee2a92117', 'won', 'digits,4,10,,,0', '1504', '3adba5c3bc3edfd2a152b2c30d225199'),
	('01a2c012-5a72-70b3-943c-f898fc7cf026', '01a2c012-5f4e-76d5-a8be-ed8c54eb3dbc', '2026-12-29 04:32:39.249196+00', '2026-12-29 04:32:39.294827+00', 1, 10000, 0, NULL, NULL, '91e27257-b6f6-4904-b481-4f28b4d88d9c', 'won', 'digits,4,10,,,0', '8173', '6903166d3b815f0abbef09ef6b839126'),
	('01a2c012-5a72-70b3-943c-f898fc7cf026', '01a2c012-5fb2-7024-af8b-6df5eb8ccf70', '2026-12-29 04:32:39.347235+00', '2026-12-29 04:32:39.389871+00', 1, 10000, 0, NULL, NULL, 'ca73e80a-207e-4bee-9b30-54094f127266', 'won', 'digits,4,10,,,0', '1240', '709aed0c753b6bb3bb115af94751ddfe'),
	('01a2c012-5a72-70b3-943c-f898fc7cf026', '01a2c012-6012-71db-bd56-1c407ae1153b', '2026-12-29 04:32:39.44327+00', '2026-12-29 04:32:39.486558+00', 1, 10000, 0, NULL, NULL, 'bbb9f3be-f7fa-49cd-af5c-7f5157310e73', 'won', 'digits,4,10,,,0', '9531', '03094933583cccd9288dfd333acec7ca'),
	('01a2c012-5a72-70b3-943c-f898fc7cf026', '01a2c012-6072-70c5-b5b1-57dfed1a1741', '2026-12-29 04:32:39.539434+00', '2026-12-29 04:32:39.582742+00', 1, 10000, 0, NULL, NULL, 'aaf8ee80-5f8c-4af3-999c-3c2fdbb951ea', 'won', 'digits,4,10,,,0', '5406', '6acd28939eb045c7e92dfc227b03ba5d'),
	('01a2c012-5a72-70b3-943c-f898fc7cf026', '01a2c012-60d5-7307-818a-b257454efd7c', '2026-12-29 04:32:39.637996+00', '2026-12-29 04:32:39.681315+00', 1, 10000, 0, NULL, NULL, 'c8b4b84f-1101-4c7d-a4ba-7b3a98cf09b5', 'won', 'digits,4,10,,,0', '3058', '9276daf083618952867f4a38a2ca6271'),
	('01a2c012-5a3e-7504-a813-6c59caf35136', '01a2c012-613a-7468-aed4-33eadf2f3c74', '2026-12-29 04:32:39.739076+00', '2026-12-29 04:32:40.028843+00', 71, 10000, 0, NULL, NULL, 'd9bed2a7-8337-4bea-96ee-bf99fe10ec92', 'won', 'digits,4,10,,,0', '4910', '23ea1f4778ec4ed8d3c132a8bd164e5b'),
	('01a2c012-5a3e-7504-a813-6c59caf35136', '01a2c012-62bc-7247-85a1-dda78d7c13ce', '2026-12-29 04:32:40.125047+00', '2026-12-29 04:32:40.176798+00', 1, 10000, 1, 0, NULL, 'fc83ca61-3cd9-439d-8806-7fc687bf4173', 'won', 'pictograms,6,8,,,0', 'AECBDH', '7f26b8d73a9aa6f5e59618c937b37c85'),
	('01a2c012-5a3e-7504-a813-6c59caf35136', '01a2c012-63af-7516-a964-d45ff19cba41', '2026-12-29 04:32:40.367942+00', NULL, 2, 10000, 1, 2, NULL, '68f03fe3-3d50-4610-95f2-1e4af3bfc3b9', 'active', 'digits,4,10,,,0', '3687', '35677aa2b8fc9cb2ee9573d9abc42f4d'),
	('01a2c012-5a3e-7504-a813-6c59caf35136', '01a2c012-660f-75fa-9f37-69095ba7b8e3', '2026-12-29 04:32:40.975581+00', '2026-12-29 04:32:41.026722+00', 1, 10000, 0, NULL, '2020-01-05', NULL, 'given_up', 'digits,4,10,,,0', '4270', 'ce2701155023443a15262114fe3a2ff3'),
	('01a2c012-5ab8-74bf-bbb8-e0e4efbc9b0f', '01a2c012-67b9-7229-928f-23423d9138cc', '2026-12-29 04:32:41.405281+00', '2026-12-29 04:32:41.45455+00', 2, 10000, 0, NULL, NULL, 'd28d2d30-68cf-4fc8-8d1b-584001f4d29b', 'won', 'digits,4,10,,,0', '1426', '232b46e108b7c875ebcf9c116e2c00e8'),
	('01a2c012-5a68-7506-bc51-a189452ed36f', '01a2c012-63c1-70cf-a858-e2384517d070', '2026-12-29 04:32:40.38624+00', NULL, 62, 10000, 0, NULL, NULL, '808dcd6a-69a8-4790-8fbc-1a1a071fb212', 'active', 'digits,4,10,,,0', '9728', '26e7c4642809faaf21fd22cf4af6c81e'),
	('01a2c012-5a68-7506-bc51-a189452ed36f', '01a2c012-5e03-74f5-9e1f-3b247815bc6f', '2026-12-29 04:32:38.915829+00', '2026-12-29 04:32:38.965343+00', 3, 10000, 0, NULL, NULL, 'b87e45aa-8359-4ee2-b4a9-5fa81238f69a', 'won', 'digits,4,10,,,0', '5126', 'db9fd2238a7599062a75fc9dc27fda17'),
	('01a2c012-5a68-7506-bc51-a189452ed36f', '01a2c012-5e39-7129-b37f-25943625de17', '2026-12-29 04:32:38.969776+00', '2026-12-29 04:32:39.020056+00', 3, 10000, 0, NULL, NULL, 'd9c698cc-a2e6-44f7-a322-1d695f039f4b', 'won', 'digits,4,10,,,0', '1735', '73a705ee465bd7916cc89ba5d9ab9920'),
	('01a2c012-5a3e-7504-a813-6c59caf35136', '01a2c012-651a-706c-8790-190b61f9ec46', '2026-12-29 04:32:40.730884+00', '2026-12-29 04:32:40.819384+00', 2, 10000, 0, NULL, '2020-01-02', NULL, 'won', 'digits,4,10,,,0', '4270', '3fce6afba1fe75faa5c14df1fb191ce2'),
	('01a2c012-5a68-7506-bc51-a189452ed36f', '01a2c012-5e70-769d-a742-e974cb261b6f', '2026-12-29 04:32:39.025144+00', '2026-12-29 04:32:39.075604+00', 3, 10000, 0, NULL, NULL, 'a4807ce1-5677-407d-ae36-b3514bb5ab5e', 'won', 'digits,4,10,,,0', '2389', 'af90eeffecebd0f2d3d38b0621b928c5'),
	('01a2c012-5a3e-7504-a813-6c59caf35136', '01a2c012-65db-7717-b6f4-5697babd74c8', '2026-12-29 04:32:40.923722+00', NULL, 1, 10000, 0, NULL, '2020-01-03', NULL, 'active', 'digits,4,10,,,0', '4270', '7b79f6ae13708c43ec1303070b6fd523'),
	('01a2c012-5a68-7506-bc51-a189452ed36f', '01a2c012-5ea8-72c2-b350-0a74f9518c24', '2026-12-29 04:32:39.0805+00', '2026-12-29 04:32:39.129971+00', 3, 10000, 0, NULL, NULL, '8af3946c-f20d-470e-90b3-338fbf5443d5', 'won', 'digits,4,10,,,0', '6531', 'a3865b8af6fa0797d973713c8f67c7b3'),
	('01a2c012-5a68-7506-bc51-a189452ed36f', '01a2c012-5edd-77b0-a994-494ebc3653b2', '2026-12-29 04:32:39.134456+00', '2026-12-29 04:32:39.187025+00', 3, 10000, 0, NULL, NULL, 'bbb239fe-eca1-424b-9b2c-122c29c7ec72', 'won', 'digits,4,10,,,0', '9321', '71404de45d14431bc862bb746ead78e4'),
	('01a2c012-5a68-7506-bc51-a189452ed36f', '01a2c012-5f17-76bc-81b8-7dfd9cb95411', '2026-12-29 04:32:39.191573+00', '2026-12-29 04:32:39.240984+00', 3, 10000, 0, NULL, NULL, '98c410f6-14e9-4313-bd29-141306767431', 'won', 'digits,4,10,,,0', '3745', '4720171af01c87135d6259817b18d7d9'),
	('01a2c012-5a72-70b3-943c-f898fc7cf026', '01a2c012-5f83-7595-9541-604b03ee14e6', '2026-12-29 04:32:39.299614+00', '2026-12-29 04:32:39.342554+00', 1, 10000, 0, NULL, NULL, '5de31575-48b5-4e96-b20d-0700d9c5dd58', 'won', 'digits,4,10,,,0', '6289', 'c9d764695a6e4571595985cf161b08e8'),
	('01a2c012-5a72-70b3-943c-f898fc7cf026', '01a2c012-5fe2-75c9-8b48-4928c44111fb', '2026-12-29 04:32:39.395248+00', '2026-12-29 04:32:39.438444+00', 1, 10000, 0, NULL, NULL, '69609a26-4242-4d04-8ab1-c619f165c2d6', 'won', 'digits,4,10,,,0', '6401', '207f6d9444d8da346b112616c1fbf446'),
	('01a2c012-5a72-70b3-943c-f898fc7cf026', '01a2c012-6042-7236-a0ec-a5f4245c0ddf', '2026-12-29 04:32:39.491126+00', '2026-12-29 04:32:39.534445+00', 1, 10000, 0, NULL, NULL, '8ef99163-b45d-4102-97c8-7ddcf5714b9c', 'won', 'digits,4,10,,,0', '7615', 'd3a339720f15823b27ff150c1190947a'),
	('01a2c012-5a72-70b3-943c-f898fc7cf026', '01a2c012-60a3-76b8-bb96-0c97ff51a5f9', '2026-12-29 04:32:39.587634+00', '2026-12-29 04:32:39.633139+00', 1, 10000, 0, NULL, NULL, '919dc445-245b-452c-b7da-819f88f26d1e', 'won', 'digits,4,10,,,0', '4137', '9de91d554e59afa91bce53e38739bfb1'),
	('01a2c012-5a72-70b3-943c-f898fc7cf026', '01a2c012-6107-77f4-96fb-44c3d5e18dad', '2026-12-29 04:32:39.688112+00', '2026-12-29 04:32:39.734188+00', 1, 10000, 0, NULL, NULL, '4561d2bb-9341-4207-84de-19ddc7cd65a3', 'won', 'digits,4,10,,,0', '5924', '1f950df37ae7a9cb9c7b1ad0e6b6c4c7'),
	('01a2c012-5a3e-7504-a813-6c59caf35136', '01a2c012-626c-751a-afa8-b68227b6e8d2', '2026-12-29 04:32:40.044661+00', '2026-12-29 04:32:40.051599+00', 0, 10000, 0, NULL, NULL, '21de0667-33e4-4b83-b06c-7cd32a3d4a17', 'abandoned', 'digits,4,10,,,0', '2678', '5b662a992073886b20846ff9337ae5c1'),
	('01a2c012-5a3e-7504-a813-6c59caf35136', '01a2c012-6334-7181-894e-f98d601a3eb0', '2026-12-29 04:32:40.244471+00', '2026-12-29 04:32:40.306889+00', 1, 10000, 1, 0, NULL, 'f117be2c-1f47-444f-9bcd-62d4f5f3f549', 'won', 'words,4,0,,ru,0', 'РОЩА', '846eb713288da1d5524b977bb163d8fb'),
	('01a2c012-5a3e-7504-a813-6c59caf35136', '01a2c012-6260-7685-b9a8-484a5167ce46', '2026-12-29 04:32:40.033356+00', '2026-12-29 04:32:40.040927+00', 2, 2, 0, NULL, NULL, '68386660-0679-481b-a692-147492b0a4b8', 'lost', 'digits,4,10,,,2', '9653', 'e2ebdb67d369027af48bfe8a3dfa662d'),
	('01a2c012-5a3e-7504-a813-6c59caf35136', '01a2c012-6286-7576-9394-14c5b6b618b7', '2026-12-29 04:32:40.070572+00', '2026-12-29 04:32:40.120412+00', 1, 10000, 1, 0, NULL, 'ee96df85-7366-472d-ae52-b03f0369d6a5', 'won', 'colors,4,6,r,,0', 'BEEB', 'f6459f5327f4fd7a791fe54290910a60'),
	('01a2c012-5a3e-7504-a813-6c59caf35136', '01a2c012-6378-7623-b3d6-150957c7cc49', '2026-12-29 04:32:40.312831+00', '2026-12-29 04:32:40.362725+00', 1, 10000, 1, 0, NULL, '432fbb3f-c783-4d23-b37c-298c10ae955c', 'won', 'words,4,0,,bg,0', 'АТОМ', 'b3a6c8fb7229b1692b01217e52f146bb'),
	('01a2c012-5a3e-7504-a813-6c59caf35136', '01a2c012-64b8-7292-b0bc-ff7f9aa02dc2', '2026-12-29 04:32:40.632761+00', '2026-12-29 04:32:40.722638+00', 2, 10000, 0, NULL, '2020-01-01', NULL, 'won', 'digits,4,10,,,0', '4270', 'c4afd3a959cf0992ad2e9c0c1269231d'),
	('01a2c012-5ad4-73a4-8b8d-a9805f015032', '01a2c012-67f2-77de-b428-2721cd75f5fe', '2026-12-29 04:32:41.462241+00', '2026-12-29 04:32:41.510232+00', 2, 10000, 0, NULL, NULL, '6bef2c5a-70ae-49d0-a4ac-d48361cf4442', 'won', 'digits,4,10,,,0', '8469', '5630a7e7dc1b70a5e2c8ac0628d8aa0a'),
	('01a2c012-5a3e-7504-a813-6c59caf35136', '01a2c012-626f-71e4-a6cd-9f9db0b6a26c', '2026-12-29 04:32:40.052156+00', '2026-12-29 04:32:40.06636+00', 3, 10000, 0, NULL, NULL, 'b456f195-90ee-439f-ac0c-351bf9640503', 'given_up', 'digits,4,10,,,0', '2019', '89951014322c9ceec850e7daa0cd8210'),
	('01a2c012-5a3e-7504-a813-6c59caf35136', '01a2c012-62f6-7549-a005-a155e515193d', '2026-12-29 04:32:40.18253+00', '2026-12-29 04:32:40.238644+00', 1, 10000, 1, 0, NULL, '5b0b0484-7bad-471b-ae5d-06ce12aec381', 'won', 'words,5,0,,en,0', 'AWFUL', 'aa9b81f0c6c59d3e9f21e3128cc6444a'),
	('01a2c012-5a3e-7504-a813-6c59caf35136', '01a2c012-657b-7128-b71a-2f49a0530bc7', '2026-12-29 04:32:40.827741+00', '2026-12-29 04:32:40.918196+00', 2, 10000, 0, NULL, '2020-01-04', NULL, 'won', 'digits,4,10,,,0', '4270', '61deb10cf34fee7698500d7c9610ebad'),
	('01a2c012-5a79-7613-aabb-6158c758214a', '01a2c012-6784-7564-b4c5-e1fd2c50f61b', '2026-12-29 04:32:41.350755+00', '2026-12-29 04:32:41.397306+00', 2, 10000, 0, NULL, NULL, '974157ba-2a8a-4642-a5a7-1a1e8eb29bbc', 'won', 'digits,4,10,,,0', '6845', '194bf8399ba91bbd274f03a98b1cc1e5'),
	('01a2c012-5a79-7613-aabb-6158c758214a', '01a2c012-687f-70b0-b485-7718299370b6', '2026-12-29 04:32:41.602112+00', NULL, 1, 10000, 0, NULL, NULL, '981d6dff-4a3e-4075-be02-8c32d0d4bcf6', 'active', 'digits,4,10,,,0', '4923', '24665882ffa1f0eb404ee52ea483f915');
INSERT INTO game.migrations VALUES
	(1, 'players and games', '2026-12-29 04:32:37.759991+00', true, '\x4ce5ce7f6119fb258ec2a01a1d7e51c8dbeca77ecb05d7e8ebe3145cc7e2db4ce1fe522dd07a3e3e1b331458042e94d0', 45695622),
	(2, 'copy of auth', '2026-12-29 04:32:37.806611+00', true, '\xd8be977285e4411aed23ff86993fc675d758f50d5bf81af45575d58888b1cd2cce5b748470a97b1d2c40577a3f59c7bd', 14236410),
	(3, 'duels', '2026-12-29 04:32:37.821336+00', true, '\xb89eafc6bc1a3164768413ebc7add38b47566fbfaaebe904ce806fafb37555edc0f0d82e7a256eda44487e016bbed4c4', 28349670),
	(4, 'daily puzzles', '2026-12-29 04:32:37.850158+00', true, '\x05a04c8cf52e6e0e633d6cf5ba2cc7581a2648d9c3d23cabfe22ea3fd1c3914aee5b7afae14835c81fa1f6cdc8acbfbc', 9898657);
INSERT INTO game.moves VALUES
	('01a2c012-5a3e-7504-a813-6c59caf35136', '01a2c012-5af5-7636-87af-999130226b4b', '2026-12-29 04:32:38.148936+00', 1, 0, 2, '0123'),
	('01a2c012-5a3e-7504-a813-6c59caf35136', '01a2c012-5af5-7636-87af-999130226b4b', '2026-12-29 04:32:38.19684+00', 2, 4, 0, '9502'),
	('01a2c012-5a3e-7504-a813-6c59caf35136', '01a2c012-5b3d-77c0-854a-295e10063a0b', '2026-12-29 04:32:38.212365+00', 1, 1, 0, '0123'),
	('01a2c012-5a3e-7504-a813-6c59caf35136', '01a2c012-5b3d-77c0-854a-295e10063a0b', '2026-12-29 04:32:38.256062+00', 2, 4, 0, '5873'),
	('01a2c012-5a3e-7504-a813-6c59caf35136', '01a2c012-5b75-76c6-b000-4618e2b35f55', '2026-12-29 04:32:38.266865+00', 1, 1, 0, '0123'),
	('01a2c012-5a3e-7504-a813-6c59caf35136', '01a2c012-5b75-76c6-b000-4618e2b35f55', '2026-12-29 04:32:38.311301+00', 2, 4, 0, '7928'),
	('01a2c012-5a3e-7504-a813-6c59caf35136', '01a2c012-5bac-72d5-89e1-ba82600c621f', '2026-12-29 04:32:38.321941+00', 1, 0, 2, '0123'),
	('01a2c012-5a3e-7504-a813-6c59caf35136', '01a2c012-5bac-72d5-89e1-ba82600c621f', '2026-12-29 04:32:38.365227+00', 2, 4, 0, '7830'),
	('01a2c012-5a3e-7504-a813-6c59caf35136', '01a2c012-5be3-776e-b76c-35077f0806c6', '2026-12-29 04:32:38.375759+00', 1, 1, 1, '0123'),
	('01a2c012-5a3e-7504-a813-6c59caf35136', '01a2c012-5be3-776e-b76c-35077f0806c6', '2026-12-29 04:32:38.419241+00', 2, 4, 0, '1725'),
	('01a2c012-5a3e-7504-a813-6c59caf35136', '01a2c012-5c17-75c9-95c4-5672d4dea1cc', '2026-12-29 04:32:38.4272+00', 1, 0, 2, '0123'),
	('01a2c012-5a3e-7504-a813-6c59caf35136', '01a2c012-5c17-75c9-95c4-5672d4dea1cc', '2026-12-29 04:32:38.4699+00', 2, 4, 0, '4361'),
	('01a2c012-5a3e-7504-a813-6c59caf35136', '01a2c012-5c49-7384-9f94-8adb68a21d77', '2026-12-29 04:32:38.477802+00', 1, 0, 2, '0123'),
	('01a2c012-5a3e-7504-a813-6c59caf35136', '01a2c012-5c49-7384-9f94-8adb68a21d77', '2026-12-29 04:32:38.519973+00', 2, 4, 0, '1395'),
	('01a2c012-5a3e-7504-a813-6c59caf35136', '01a2c012-5c7c-746d-8d49-0107995cb830', '2026-12-29 04:32:38.531156+00', 1, 1, 1, '0123'),
	('01a2c012-5a3e-7504-a813-6c59caf35136', '01a2c012-5c7c-746d-8d49-0107995cb830', '2026-12-29 04:32:38.57579+00', 2, 4, 0, '4162'),
	('01a2c012-5a3e-7504-a813-6c59caf35136', '01a2c012-5cb4-7161-94ee-75d9ef170d3c', '2026-12-29 04:32:38.58415+00', 1, 1, 0, '0123'),
	('01a2c012-5a3e-7504-a813-6c59caf35136', '01a2c012-5cb4-7161-94ee-75d9ef170d3c', '2026-12-29 04:32:38.627347+00', 2, 4, 0, '8527'),
	('01a2c012-5a3e-7504-a813-6c59caf35136', '01a2c012-5ce7-7257-9c22-83035b0c6f9d', '2026-12-29 04:32:38.636054+00', 1, 0, 2, '0123'),
	('01a2c012-5a3e-7504-a813-6c59caf35136', '01a2c012-5ce7-7257-9c22-83035b0c6f9d', '2026-12-29 04:32:38.679481+00', 2, 4, 0, '9217'),
	('01a2c012-5a68-7506-bc51-a189452ed36f', '01a2c012-5d1c-7662-9e03-1c07d877f46e', '2026-12-29 04:32:38.692295+00', 1, 2, 0, '0123'),
	('01a2c012-5a68-7506-bc51-a189452ed36f', '01a2c012-5d1c-7662-9e03-1c07d877f46e', '2026-12-29 04:32:38.696464+00', 2, 1, 0, '0124'),
	('01a2c012-5a68-7506-bc51-a189452ed36f', '01a2c012-5d1c-7662-9e03-1c07d877f46e', '2026-12-29 04:32:38.74093+00', 3, 4, 0, '6193'),
	('01a2c012-5a68-7506-bc51-a189452ed36f', '01a2c012-5d59-732a-aff4-75c25290b660', '2026-12-29 04:32:38.749679+00', 1, 0, 3, '0123'),
	('01a2c012-5a68-7506-bc51-a189452ed36f', '01a2c012-5d59-732a-aff4-75c25290b660', '2026-12-29 04:32:38.75339+00', 2, 0, 3, '0124'),
	('01a2c012-5a68-7506-bc51-a189452ed36f', '01a2c012-5d59-732a-aff4-75c25290b660', '2026-12-29 04:32:38.795822+00', 3, 4, 0, '2051'),
	('01a2c012-5a68-7506-bc51-a189452ed36f', '01a2c012-5d90-7222-a615-c8c536d7fdf0', '2026-12-29 04:32:38.805086+00', 1, 0, 1, '0123'),
	('01a2c012-5a68-7506-bc51-a189452ed36f', '01a2c012-5d90-7222-a615-c8c536d7fdf0', '2026-12-29 04:32:38.80891+00', 2, 0, 0, '0124'),
	('01a2c012-5a68-7506-bc51-a189452ed36f', '01a2c012-5d90-7222-a615-c8c536d7fdf0', '2026-12-29 04:32:38.854165+00', 3, 4, 0, '8379'),
	('01a2c012-5a68-7506-bc51-a189452ed36f', '01a2c012-5dca-72a4-9757-941f24bbcf15', '2026-12-29 04:32:38.862452+00', 1, 0, 2, '0123'),
	('01a2c012-5a68-7506-bc51-a189452ed36f', '01a2c012-5dca-72a4-9757-941f24bbcf15', '2026-12-29 04:32:38.866158+00', 2, 1, 2, '0124'),
	('01a2c012-5a68-7506-bc51-a189452ed36f', '01a2c012-5dca-72a4-9757-941f24bbcf15', '2026-12-29 04:32:38.910978+00', 3, 4, 0, '1504'),
	('01a2c012-5a68-7506-bc51-a189452ed36f', '01a2c012-5e03-74f5-9e1f-3b247815bc6f', '2026-12-29 04:32:38.919503+00', 1, 2, 0, '0123'),
	('01a2c012-5a68-7506-bc51-a189452ed36f', '01a2c012-5e03-74f5-9e1f-3b247815bc6f', '2026-12-29 04:32:38.922938+00', 2, 2, 0, '0124'),
	('01a2c012-5a68-7506-bc51-a189452ed36f', '01a2c012-5e03-74f5-9e1f-3b247815bc6f', '2026-12-29 04:32:38.965343+00', 3, 4, 0, '5126'),
	('01a2c012-5a68-7506-bc51-a189452ed36f', '01a2c012-5e39-7129-b37f-25943625de17', '2026-12-29 04:32:38.973106+00', 1, 0, 2, '0123'),
	('01a2c012-5a68-7506-bc51-a189452ed36f', '01a2c012-5e39-7129-b37f-25943625de17', '2026-12-29 04:32:38.976364+00', 2, 0, 1, '0124'),
	('01a2c012-5a68-7506-bc51-a189452ed36f', '01a2c012-5e39-7129-b37f-25943625de17', '2026-12-29 04:32:39.020056+00', 3, 4, 0, '1735'),
	('01a2c012-5a68-7506-bc51-a189452ed36f', '01a2c012-5e70-769d-a742-e974cb261b6f', '2026-12-29 04:32:39.028751+00', 1, 0, 2, '0123'),
	('01a2c012-5a68-7506-bc51-a189452ed36f', '01a2c012-5e70-769d-a742-e974cb261b6f', '2026-12-29 04:32:39.032609+00', 2, 0, 1, '0124'),
	('01a2c012-5a68-7506-bc51-a189452ed36f', '01a2c012-5e70-769d-a742-e974cb261b6f', '2026-12-29 04:32:39.075604+00', 3, 4, 0, '2389'),
	('01a2c012-5a68-7506-bc51-a189452ed36f', '01a2c012-5ea8-72c2-b350-0a74f9518c24', '2026-12-29 04:32:39.083924+00', 1, 0, 2, '0123'),
	('01a2c012-5a68-7506-bc51-a189452ed36f', '01a2c012-5ea8-72c2-b350-0a74f9518c24', '2026-12-29 04:32:39.087363+00', 2, 0, 1, '0124'),
	('01a2c012-5a68-7506-bc51-a189452ed36f', '01a2c012-5ea8-72c2-b350-0a74f9518c24', '2026-12-29 04:32:39.129971+00', 3, 4, 0, '6531'),
	('01a2c012-5a68-7506-bc51-a189452ed36f', '01a2c012-5edd-77b0-a994-494ebc3653b2', '2026-12-29 04:32:39.139689+00', 1, 1, 2, '0123'),
	('01a2c012-5a68-7506-bc51-a189452ed36f', '01a2c012-5edd-77b0-a994-494ebc3653b2', '2026-12-29 04:32:39.14348+00', 2, 1, 1, '0124'),
	('01a2c012-5a68-7506-bc51-a189452ed36f', '01a2c012-5edd-77b0-a994-494ebc3653b2', '2026-12-29 04:32:39.187025+00', 3, 4, 0, '9321'),
	('01a2c012-5a68-7506-bc51-a189452ed36f', '01a2c012-5f17-76bc-81b8-7dfd9cb95411', '2026-12-29 04:32:39.195069+00', 1, 0, 1, '0123'),
	('01a2c012-5a68-7506-bc51-a189452ed36f', '01a2c012-5f17-76bc-81b8-7dfd9cb95411', '2026-12-29 04:32:39.198519+00', 2, 0, 1, '0124'),
	('01a2c012-5a68-7506-bc51-a189452ed36f', '01a2c012-5f17-76bc-81b8-7dfd9cb95411', '2026-12-29 04:32:39.240984+00', 3, 4, 0, '3745'),
	('01a2c012-5a72-70b3-943c-f898fc7cf026', '01a2c012-5f4e-76d5-a8be-ed8c54eb3dbc', '2026-12-29 04:32:39.294827+00', 1, 4, 0, '8173'),
	('01a2c012-5a72-70b3-943c-f898fc7cf026', '01a2c012-5f83-7595-9541-604b03ee14e6', '2026-12-29 04:32:39.342554+00', 1, 4, 0, '6289'),
	('01a2c012-5a72-70b3-943c-f898fc7cf026', '01a2c012-5fb2-7024-af8b-6df5eb8ccf70', '2026-12-29 04:32:39.389871+00', 1, 4, 0, '1240'),
	('01a2c012-5a72-70b3-943c-f898fc7cf026', '01a2c012-5fe2-75c9-8b48-4928c44111fb', '2026-12-29 04:32:39.438444+00', 1, 4, 0, '6401'),
	('01a2c012-5a72-70b3-943c-f898fc7cf026', '01a2c012-6012-71db-bd56-1c407ae1153b', '2026-12-29 04:32:39.486558+00', 1, 4, 0, '9531'),
	('01a2c012-5a72-70b3-943c-f898fc7cf026', '01a2c012-6042-7236-a0ec-a5f4245c0ddf', '2026-12-29 04:32:39.534445+00', 1, 4, 0, '7615'),
	('01a2c012-5a72-70b3-943c-f898fc7cf026', '01a2c012-6072-70c5-b5b1-57dfed1a1741', '2026-12-29 04:32:39.582742+00', 1, 4, 0, '5406'),
	('01a2c012-5a72-70b3-943c-f898fc7cf026', '01a2c012-60a3-76b8-bb96-0c97ff51a5f9', '2026-12-29 04:32:39.633139+00', 1, 4, 0, '4137'),
	('01a2c012-5a72-70b3-943c-f898fc7cf026', '01a2c012-60d5-7307-818a-b257454efd7c', '2026-12-29 04:32:39.681315+00', 1, 4, 0, '3058'),
	('01a2c012-5a72-70b3-943c-f898fc7cf026', '01a2c012-6107-77f4-96fb-44c3d5e18dad', '2026-12-29 04:32:39.734188+00', 1, 4, 0, '5924'),
	('01a2c012-5a3e-7504-a813-6c59caf35136', '01a2c012-613a-7468-aed4-33eadf2f3c74', '2026-12-29 04:32:39.742761+00', 1, 0, 2, '0123'),
	('01a2c012-5a3e-7504-a813-6c59caf35136', '01a2c012-613a-7468-aed4-33eadf2f3c74', '2026-12-29 04:32:39.746767+00', 2, 0, 3, '0124'),
	('01a2c012-5a3e-7504-a813-6c59caf35136', '01a2c012-613a-7468-aed4-33eadf2f3c74', '2026-12-29 04:32:39.750635+00', 3, 0, 2, '0125'),
	('01a2c012-5a3e-7504-a813-6c59caf35136', '01a2c012-613a-7468-aed4-33eadf2f3c74', '2026-12-29 04:32:39.754153+00', 4, 0, 2, '0126'),
	('01a2c012-5a3e-7504-a813-6c59caf35136', '01a2c012-613a-7468-aed4-33eadf2f3c74', '2026-12-29 04:32:39.757693+00', 5, 0, 2, '0127'),
	('01a2c012-5a3e-7504-a813-6c59caf35136', '01a2c012-613a-7468-aed4-33eadf2f3c74', '2026-12-29 04:32:39.761703+00', 6, 0, 2, '0128'),
	('01a2c012-5a3e-7504-a813-6c59caf35136', '01a2c012-613a-7468-aed4-33eadf2f3c74', '2026-12-29 04:32:39.765107+00', 7, 0, 3, '0129'),
	('01a2c012-5a3e-7504-a813-6c59caf35136', '01a2c012-613a-7468-aed4-33eadf2f3c74', '2026-12-29 04:32:39.768664+00', 8, 0, 2, '0132'),
	('01a2c012-5a3e-7504-a813-6c59caf35136', '01a2c012-613a-7468-aed4-33eadf2f3c74', '2026-12-29 04:32:39.771985+00', 9, 0, 3, '0134'),
	('01a2c012-5a3e-7504-a813-6c59caf35136', '01a2c012-613a-7468-aed4-33eadf2f3c74', '2026-12-29 04:32:39.775524+00', 10, 0, 2, '0135'),
	('01a2c012-5a3e-7504-a813-6c59caf35136', '01a2c012-613a-7468-aed4-33eadf2f3c74', '2026-12-29 04:32:39.779237+00', 11, 0, 2, '0136'),
	('01a2c012-5a3e-7504-a813-6c59caf35136', '01a2c012-613a-7468-aed4-33eadf2f3c74', '2026-12-29 04:32:39.782827+00', 12, 0, 2, '0137'),
	('01a2c012-5a3e-7504-a813-6c59caf35136', '01a2c012-613a-7468-aed4-33eadf2f3c74', '2026-12-29 04:32:39.786137+00', 13, 0, 2, '0138'),
	('01a2c012-5a3e-7504-a813-6c59caf35136', '01a2c012-613a-7468-aed4-33eadf2f3c74', '2026-12-29 04:32:39.789592+00', 14, 0, 3, '0139'),
	('01a2c012-5a3e-7504-a813-6c59caf35136', '01a2c012-613a-7468-aed4-33eadf2f3c74', '2026-12-29 04:32:39.793087+00', 15, 0, 3, '0142'),
	('01a2c012-5a3e-7504-a813-6c59caf35136', '01a2c012-613a-7468-aed4-33eadf2f3c74', '2026-12-29 04:32:39.796525+00', 16, 0, 3, '0143'),
	('01a2c012-5a3e-7504-a813-6c59caf35136', '01a2c012-613a-7468-aed4-33eadf2f3c74', '2026-12-29 04:32:39.799929+00', 17, 0, 3, '0145'),
	('01a2c012-5a3e-7504-a813-6c59caf35136', '01a2c012-613a-7468-aed4-33eadf2f3c74', '2026-12-29 04:32:39.803642+00', 18, 0, 3, '0146'),
	('01a2c012-5a3e-7504-a813-6c59caf35136', '01a2c012-613a-7468-aed4-33eadf2f3c74', '2026-12-29 04:32:39.80712+00', 19, 0, 3, '0147'),
	('01a2c012-5a3e-7504-a813-6c59caf35136', '01a2c012-613a-7468-aed4-33eadf2f3c74', '2026-12-29 04:32:39.810739+00', 20, 0, 3, '0148'),
	('01a2c012-5a3e-7504-a813-6c59caf35136', '01a2c012-613a-7468-aed4-33eadf2f3c74', '2026-12-29 04:32:39.81465+00', 21, 0, 4, '0149'),
	('01a2c012-5a3e-7504-a813-6c59caf35136', '01a2c012-613a-7468-aed4-33eadf2f3c74', '2026-12-29 04:32:39.818064+00', 22, 0, 2, '0152'),
	('01a2c012-5a3e-7504-a813-6c59caf35136', '01a2c012-613a-7468-aed4-33eadf2f3c74', '2026-12-29 04:32:39.821443+00', 23, 0, 2, '0153'),
	('01a2c012-5a3e-7504-a813-6c59caf35136', '01a2c012-613a-7468-aed4-33eadf2f3c74', '2026-12-29 04:32:39.824955+00', 24, 0, 3, '0154'),
	('01a2c012-5a3e-7504-a813-6c59caf35136', '01a2c012-613a-7468-aed4-33eadf2f3c74', '2026-12-29 04:32:39.8283+00', 25, 0, 2, '0156'),
	('01a2c012-5a3e-7504-a813-6c59caf35136', '01a2c012-613a-7468-aed4-33eadf2f3c74', '2026-12-29 04:32:39.831597+00', 26, 0, 2, '0157'),
	('01a2c012-5a3e-7504-a813-6c59caf35136', '01a2c012-613a-7468-aed4-33eadf2f3c74', '2026-12-29 04:32:39.834833+00', 27, 0, 2, '0158'),
	('01a2c012-5a3e-7504-a813-6c59caf35136', '01a2c012-613a-7468-aed4-33eadf2f3c74', '2026-12-29 04:32:39.838136+00', 28, 0, 3, '0159'),
	('01a2c012-5a3e-7504-a813-6c59caf35136', '01a2c012-613a-7468-aed4-33eadf2f3c74', '2026-12-29 04:32:39.841477+00', 29, 0, 2, '0162'),
	('01a2c012-5a3e-7504-a813-6c59caf35136', '01a2c012-613a-7468-aed4-33eadf2f3c74', '2026-12-29 04:32:39.844844+00', 30, 0, 2, '0163'),
	('01a2c012-5a3e-7504-a813-6c59caf35136', '01a2c012-613a-7468-aed4-33eadf2f3c74', '2026-12-29 04:32:39.848164+00', 31, 0, 3, '0164'),
	('01a2c012-5a3e-7504-a813-6c59caf35136', '01a2c012-613a-7468-aed4-33eadf2f3c74', '2026-12-29 04:32:39.851434+00', 32, 0, 2, '0165'),
	('01a2c012-5a3e-7504-a813-6c59caf35136', '01a2c012-613a-7468-aed4-33eadf2f3c74', '2026-12-29 04:32:39.854615+00', 33, 0, 2, '0167'),
	('01a2c012-5a3e-7504-a813-6c59caf35136', '01a2c012-613a-7468-aed4-33eadf2f3c74', '2026-12-29 04:32:39.859175+00', 34, 0, 2, '0168'),
	('01a2c012-5a3e-7504-a813-6c59caf35136', '01a2c012-613a-7468-aed4-33eadf2f3c74', '2026-12-29 04:32:39.862587+00', 35, 0, 3, '0169'),
	('01a2c012-5a3e-7504-a813-6c59caf35136', '01a2c012-613a-7468-aed4-33eadf2f3c74', '2026-12-29 04:32:39.86614+00', 36, 0, 2, '0172'),
	('01a2c012-5a3e-7504-a813-6c59caf35136', '01a2c012-613a-7468-aed4-33eadf2f3c74', '2026-12-29 04:32:39.869408+00', 37, 0, 2, '0173'),
	('01a2c012-5a3e-7504-a813-6c59caf35136', '01a2c012-613a-7468-aed4-33eadf2f3c74', '2026-12-29 04:32:39.872939+00', 38, 0, 3, '0174'),
	('01a2c012-5a3e-7504-a813-6c59caf35136', '01a2c012-613a-7468-aed4-33eadf2f3c74', '2026-12-29 04:32:39.880913+00', 40, 0, 2, '0176'),
	('01a2c012-5a3e-7504-a813-6c59caf35136', '01a2c012-613a-7468-aed4-33eadf2f3c74', '2026-12-29 04:32:39.892098+00', 43, 0, 2, '0182'),
	('01a2c012-5a3e-7504-a813-6c59caf35136', '01a2c012-613a-7468-aed4-33eadf2f3c74', '2026-12-29 04:32:39.906608+00', 47, 0, 2, '0186'),
	('01a2c012-5a3e-7504-a813-6c59caf35136', '01a2c012-613a-7468-aed4-33eadf2f3c74', '2026-12-29 04:32:39.920125+00', 51, 0, 3, '0193'),
	('01a2c012-5a3e-7504-a813-6c59caf35136', '01a2c012-613a-7468-aed4-33eadf2f3c74', '2026-12-29 04:32:39.934675+00', 55, 0, 3, '0197'),
	('01a2c012-5a3e-7504-a813-6c59caf35136', '01a2c012-613a-7468-aed4-33eadf2f3c74', '2026-12-29 04:32:39.948533+00', 59, 1, 1, '0215'),
	('01a2c012-5a3e-7504-a813-6c59caf35136', '01a2c012-613a-7468-aed4-33eadf2f3c74', '2026-12-29 04:32:39.962198+00', 63, 1, 2, '0219'),
	('01a2c012-5a3e-7504-a813-6c59caf35136', '01a2c012-613a-7468-aed4-33eadf2f3c74', '2026-12-29 04:32:39.975614+00', 67, 0, 1, '0236'),
	('01a2c012-5a3e-7504-a813-6c59caf35136', '01a2c012-613a-7468-aed4-33eadf2f3c74', '2026-12-29 04:32:40.028843+00', 71, 4, 0, '4910'),
	('01a2c012-5a3e-7504-a813-6c59caf35136', '01a2c012-626f-71e4-a6cd-9f9db0b6a26c', '2026-12-29 04:32:40.055893+00', 1, 0, 3, '0123'),
	('01a2c012-5a3e-7504-a813-6c59caf35136', '01a2c012-6334-7181-894e-f98d601a3eb0', '2026-12-29 04:32:40.306889+00', 1, 4, 0, 'РОЩА'),
	('01a2c012-5a3e-7504-a813-6c59caf35136', '01a2c012-63af-7516-a964-d45ff19cba41', '2026-12-29 04:32:40.37722+00', 2, 0, 0, '0124'),
	('01a2c012-5a68-7506-bc51-a189452ed36f', '01a2c012-63c1-70cf-a858-e2384517d070', '2026-12-29 04:32:40.402686+00', 4, 1, 0, '0126'),
	('01a2c012-5a68-7506-bc51-a189452ed36f', '01a2c012-63c1-70cf-a858-e2384517d070', '2026-12-29 04:32:40.420453+00', 8, 0, 1, '0132'),
	('01a2c012-5a68-7506-bc51-a189452ed36f', '01a2c012-63c1-70cf-a858-e2384517d070', '2026-12-29 04:32:40.437227+00', 12, 0, 1, '0137'),
	('01a2c012-5a68-7506-bc51-a189452ed36f', '01a2c012-63c1-70cf-a858-e2384517d070', '2026-12-29 04:32:40.452231+00', 16, 0, 0, '0143'),
	('01a2c012-5a68-7506-bc51-a189452ed36f', '01a2c012-63c1-70cf-a858-e2384517d070', '2026-12-29 04:32:40.466547+00', 20, 1, 0, '0148'),
	('01a2c012-5a68-7506-bc51-a189452ed36f', '01a2c012-63c1-70cf-a858-e2384517d070', '2026-12-29 04:32:40.481248+00', 24, 0, 0, '0154'),
	('01a2c012-5a68-7506-bc51-a189452ed36f', '01a2c012-63c1-70cf-a858-e2384517d070', '2026-12-29 04:32:40.498063+00', 28, 0, 1, '0159'),
	('01a2c012-5a68-7506-bc51-a189452ed36f', '01a2c012-63c1-70cf-a858-e2384517d070', '2026-12-29 04:32:40.514409+00', 32, 0, 0, '0165'),
	('01a2c012-5a68-7506-bc51-a189452ed36f', '01a2c012-63c1-70cf-a858-e2384517d070', '2026-12-29 04:32:40.529632+00', 36, 0, 2, '0172'),
	('01a2c012-5a68-7506-bc51-a189452ed36f', '01a2c012-63c1-70cf-a858-e2384517d070', '2026-12-29 04:32:40.545049+00', 40, 0, 1, '0176'),
	('01a2c012-5a68-7506-bc51-a189452ed36f', '01a2c012-63c1-70cf-a858-e2384517d070', '2026-12-29 04:32:40.560699+00', 44, 0, 1, '0183'),
	('01a2c012-5a68-7506-bc51-a189452ed36f', '01a2c012-63c1-70cf-a858-e2384517d070', '2026-12-29 04:32:40.574607+00', 48, 0, 2, '0187'),
	('01a2c012-5a68-7506-bc51-a189452ed36f', '01a2c012-63c1-70cf-a858-e2384517d070', '2026-12-29 04:32:40.590886+00', 52, 0, 1, '0194'),
	('01a2c012-5a68-7506-bc51-a189452ed36f', '01a2c012-63c1-70cf-a858-e2384517d070', '2026-12-29 04:32:40.606272+00', 56, 1, 1, '0198'),
	('01a2c012-5a68-7506-bc51-a189452ed36f', '01a2c012-63c1-70cf-a858-e2384517d070', '2026-12-29 04:32:40.620176+00', 60, 0, 1, '0216'),
	('01a2c012-5a3e-7504-a813-6c59caf35136', '01a2c012-64b8-7292-b0bc-ff7f9aa02dc2', '2026-12-29 04:32:40.678676+00', 1, 0, 2, '0123'),
	('01a2c012-5a3e-7504-a813-6c59caf35136', '01a2c012-651a-706c-8790-190b61f9ec46', '2026-12-29 04:32:40.819384+00', 2, 4, 0, '4270'),
	('01a2c012-5ab8-74bf-bbb8-e0e4efbc9b0f', '01a2c012-67b9-7229-928f-23423d9138cc', '2026-12-29 04:32:41.45455+00', 2, 4, 0, '1426'),
	('01a2c012-5ad4-73a4-8b8d-a9805f015032', '01a2c012-67f2-77de-b428-2721cd75f5fe', '2026-12-29 04:32:41.466032+00', 1, 0, 0, '0123'),
	('01a2c012-5a3e-7504-a813-6c59caf35136', '01a2c012-613a-7468-aed4-33eadf2f3c74', '2026-12-29 04:32:39.877164+00', 39, 0, 2, '0175'),
	('01a2c012-5a3e-7504-a813-6c59caf35136', '01a2c012-613a-7468-aed4-33eadf2f3c74', '2026-12-29 04:32:39.88796+00', 42, 0, 3, '0179'),
	('01a2c012-5a3e-7504-a813-6c59caf35136', '01a2c012-613a-7468-aed4-33eadf2f3c74', '2026-12-29 04:32:39.903273+00', 46, 0, 2, '0185'),
	('01a2c012-5a3e-7504-a813-6c59caf35136', '01a2c012-613a-7468-aed4-33eadf2f3c74', '2026-12-29 04:32:39.916842+00', 50, 0, 3, '0192'),
	('01a2c012-5a3e-7504-a813-6c59caf35136', '01a2c012-613a-7468-aed4-33eadf2f3c74', '2026-12-29 04:32:39.930882+00', 54, 0, 3, '0196'),
	('01a2c012-5a3e-7504-a813-6c59caf35136', '01a2c012-613a-7468-aed4-33eadf2f3c74', '2026-12-29 04:32:39.944996+00', 58, 1, 2, '0214'),
	('01a2c012-5a3e-7504-a813-6c59caf35136', '01a2c012-613a-7468-aed4-33eadf2f3c74', '2026-12-29 04:32:39.958652+00', 62, 1, 1, '0218'),
	('01a2c012-5a3e-7504-a813-6c59caf35136', '01a2c012-613a-7468-aed4-33eadf2f3c74', '2026-12-29 04:32:39.972328+00', 66, 0, 1, '0235'),
	('01a2c012-5a3e-7504-a813-6c59caf35136', '01a2c012-613a-7468-aed4-33eadf2f3c74', '2026-12-29 04:32:39.985599+00', 70, 0, 2, '0239'),
	('01a2c012-5a3e-7504-a813-6c59caf35136', '01a2c012-6260-7685-b9a8-484a5167ce46', '2026-12-29 04:32:40.040927+00', 2, 0, 0, '0124'),
	('01a2c012-5a3e-7504-a813-6c59caf35136', '01a2c012-62f6-7549-a005-a155e515193d', '2026-12-29 04:32:40.238644+00', 1, 5, 0, 'AWFUL'),
	('01a2c012-5a3e-7504-a813-6c59caf35136', '01a2c012-63af-7516-a964-d45ff19cba41', '2026-12-29 04:32:40.37199+00', 1, 0, 1, '0123'),
	('01a2c012-5a68-7506-bc51-a189452ed36f', '01a2c012-63c1-70cf-a858-e2384517d070', '2026-12-29 04:32:40.399164+00', 3, 1, 0, '0125'),
	('01a2c012-5a68-7506-bc51-a189452ed36f', '01a2c012-63c1-70cf-a858-e2384517d070', '2026-12-29 04:32:40.414613+00', 7, 1, 1, '0129'),
	('01a2c012-5a68-7506-bc51-a189452ed36f', '01a2c012-63c1-70cf-a858-e2384517d070', '2026-12-29 04:32:40.433632+00', 11, 0, 0, '0136'),
	('01a2c012-5a68-7506-bc51-a189452ed36f', '01a2c012-63c1-70cf-a858-e2384517d070', '2026-12-29 04:32:40.448674+00', 15, 0, 1, '0142'),
	('01a2c012-5a68-7506-bc51-a189452ed36f', '01a2c012-63c1-70cf-a858-e2384517d070', '2026-12-29 04:32:40.46282+00', 19, 0, 1, '0147'),
	('01a2c012-5a68-7506-bc51-a189452ed36f', '01a2c012-63c1-70cf-a858-e2384517d070', '2026-12-29 04:32:40.476749+00', 23, 0, 0, '0153'),
	('01a2c012-5a68-7506-bc51-a189452ed36f', '01a2c012-63c1-70cf-a858-e2384517d070', '2026-12-29 04:32:40.494314+00', 27, 1, 0, '0158'),
	('01a2c012-5a68-7506-bc51-a189452ed36f', '01a2c012-63c1-70cf-a858-e2384517d070', '2026-12-29 04:32:40.508947+00', 31, 0, 0, '0164'),
	('01a2c012-5a68-7506-bc51-a189452ed36f', '01a2c012-63c1-70cf-a858-e2384517d070', '2026-12-29 04:32:40.525813+00', 35, 0, 1, '0169'),
	('01a2c012-5a68-7506-bc51-a189452ed36f', '01a2c012-63c1-70cf-a858-e2384517d070', '2026-12-29 04:32:40.541429+00', 39, 0, 1, '0175'),
	('01a2c012-5a68-7506-bc51-a189452ed36f', '01a2c012-63c1-70cf-a858-e2384517d070', '2026-12-29 04:32:40.556971+00', 43, 0, 2, '0182'),
	('01a2c012-5a68-7506-bc51-a189452ed36f', '01a2c012-63c1-70cf-a858-e2384517d070', '2026-12-29 04:32:40.57126+00', 47, 0, 1, '0186'),
	('01a2c012-5a68-7506-bc51-a189452ed36f', '01a2c012-63c1-70cf-a858-e2384517d070', '2026-12-29 04:32:40.586985+00', 51, 0, 1, '0193'),
	('01a2c012-5a68-7506-bc51-a189452ed36f', '01a2c012-63c1-70cf-a858-e2384517d070', '2026-12-29 04:32:40.602086+00', 55, 0, 2, '0197'),
	('01a2c012-5a68-7506-bc51-a189452ed36f', '01a2c012-63c1-70cf-a858-e2384517d070', '2026-12-29 04:32:40.616827+00', 59, 0, 1, '0215'),
	('01a2c012-5a3e-7504-a813-6c59caf35136', '01a2c012-651a-706c-8790-190b61f9ec46', '2026-12-29 04:32:40.776533+00', 1, 0, 2, '0123'),
	('01a2c012-5a3e-7504-a813-6c59caf35136', '01a2c012-65db-7717-b6f4-5697babd74c8', '2026-12-29 04:32:40.969938+00', 1, 0, 2, '0123'),
	('01a2c012-5ad4-73a4-8b8d-a9805f015032', '01a2c012-67f2-77de-b428-2721cd75f5fe', '2026-12-29 04:32:41.510232+00', 2, 4, 0, '8469'),
	('01a2c012-5a3e-7504-a813-6c59caf35136', '01a2c012-613a-7468-aed4-33eadf2f3c74', '2026-12-29 04:32:39.884414+00', 41, 0, 2, '0178'),
	('01a2c012-5a3e-7504-a813-6c59caf35136', '01a2c012-613a-7468-aed4-33eadf2f3c74', '2026-12-29 04:32:39.899521+00', 45, 0, 3, '0184'),
	('01a2c012-5a3e-7504-a813-6c59caf35136', '01a2c012-613a-7468-aed4-33eadf2f3c74', '2026-12-29 04:32:39.913453+00', 49, 0, 3, '0189'),
	('01a2c012-5a3e-7504-a813-6c59caf35136', '01a2c012-613a-7468-aed4-33eadf2f3c74', '2026-12-29 04:32:39.927035+00', 53, 0, 3, '0195'),
	('01a2c012-5a3e-7504-a813-6c59caf35136', '01a2c012-613a-7468-aed4-33eadf2f3c74', '2026-12-29 04:32:39.941664+00', 57, 1, 1, '0213'),
	('01a2c012-5a3e-7504-a813-6c59caf35136', '01a2c012-613a-7468-aed4-33eadf2f3c74', '2026-12-29 04:32:39.955292+00', 61, 1, 1, '0217'),
	('01a2c012-5a3e-7504-a813-6c59caf35136', '01a2c012-613a-7468-aed4-33eadf2f3c74', '2026-12-29 04:32:39.968838+00', 65, 0, 2, '0234'),
	('01a2c012-5a3e-7504-a813-6c59caf35136', '01a2c012-613a-7468-aed4-33eadf2f3c74', '2026-12-29 04:32:39.982339+00', 69, 0, 1, '0238'),
	('01a2c012-5a3e-7504-a813-6c59caf35136', '01a2c012-6260-7685-b9a8-484a5167ce46', '2026-12-29 04:32:40.037347+00', 1, 1, 0, '0123'),
	('01a2c012-5a3e-7504-a813-6c59caf35136', '01a2c012-626f-71e4-a6cd-9f9db0b6a26c', '2026-12-29 04:32:40.062898+00', 3, 0, 3, '0125'),
	('01a2c012-5a3e-7504-a813-6c59caf35136', '01a2c012-62bc-7247-85a1-dda78d7c13ce', '2026-12-29 04:32:40.176798+00', 1, 6, 0, 'AECBDH'),
	('01a2c012-5a68-7506-bc51-a189452ed36f', '01a2c012-63c1-70cf-a858-e2384517d070', '2026-12-29 04:32:40.393376+00', 2, 1, 0, '0124'),
	('01a2c012-5a68-7506-bc51-a189452ed36f', '01a2c012-63c1-70cf-a858-e2384517d070', '2026-12-29 04:32:40.41014+00', 6, 2, 0, '0128'),
	('01a2c012-5a68-7506-bc51-a189452ed36f', '01a2c012-63c1-70cf-a858-e2384517d070', '2026-12-29 04:32:40.429942+00', 10, 0, 0, '0135'),
	('01a2c012-5a68-7506-bc51-a189452ed36f', '01a2c012-63c1-70cf-a858-e2384517d070', '2026-12-29 04:32:40.444797+00', 14, 0, 1, '0139'),
	('01a2c012-5a68-7506-bc51-a189452ed36f', '01a2c012-63c1-70cf-a858-e2384517d070', '2026-12-29 04:32:40.459268+00', 18, 0, 0, '0146'),
	('01a2c012-5a68-7506-bc51-a189452ed36f', '01a2c012-63c1-70cf-a858-e2384517d070', '2026-12-29 04:32:40.473353+00', 22, 0, 1, '0152'),
	('01a2c012-5a68-7506-bc51-a189452ed36f', '01a2c012-63c1-70cf-a858-e2384517d070', '2026-12-29 04:32:40.490192+00', 26, 0, 1, '0157'),
	('01a2c012-5a68-7506-bc51-a189452ed36f', '01a2c012-63c1-70cf-a858-e2384517d070', '2026-12-29 04:32:40.505263+00', 30, 0, 0, '0163'),
	('01a2c012-5a68-7506-bc51-a189452ed36f', '01a2c012-63c1-70cf-a858-e2384517d070', '2026-12-29 04:32:40.522033+00', 34, 1, 0, '0168'),
	('01a2c012-5a68-7506-bc51-a189452ed36f', '01a2c012-63c1-70cf-a858-e2384517d070', '2026-12-29 04:32:40.537836+00', 38, 0, 1, '0174'),
	('01a2c012-5a68-7506-bc51-a189452ed36f', '01a2c012-63c1-70cf-a858-e2384517d070', '2026-12-29 04:32:40.552161+00', 42, 0, 2, '0179'),
	('01a2c012-5a68-7506-bc51-a189452ed36f', '01a2c012-63c1-70cf-a858-e2384517d070', '2026-12-29 04:32:40.567759+00', 46, 0, 1, '0185'),
	('01a2c012-5a68-7506-bc51-a189452ed36f', '01a2c012-63c1-70cf-a858-e2384517d070', '2026-12-29 04:32:40.583061+00', 50, 0, 2, '0192'),
	('01a2c012-5a68-7506-bc51-a189452ed36f', '01a2c012-63c1-70cf-a858-e2384517d070', '2026-12-29 04:32:40.598169+00', 54, 0, 1, '0196'),
	('01a2c012-5a68-7506-bc51-a189452ed36f', '01a2c012-63c1-70cf-a858-e2384517d070', '2026-12-29 04:32:40.613405+00', 58, 0, 1, '0214'),
	('01a2c012-5a68-7506-bc51-a189452ed36f', '01a2c012-63c1-70cf-a858-e2384517d070', '2026-12-29 04:32:40.627221+00', 62, 1, 1, '0218'),
	('01a2c012-5a3e-7504-a813-6c59caf35136', '01a2c012-657b-7128-b71a-2f49a0530bc7', '2026-12-29 04:32:40.874896+00', 1, 0, 2, '0123'),
	('01a2c012-5a79-7613-aabb-6158c758214a', '01a2c012-6784-7564-b4c5-e1fd2c50f61b', '2026-12-29 04:32:41.354435+00', 1, 0, 0, '0123'),
	('01a2c012-5a79-7613-aabb-6158c758214a', '01a2c012-687f-70b0-b485-7718299370b6', '2026-12-29 04:32:41.605891+00', 1, 2, 0, '0123'),
	('01a2c012-5a3e-7504-a813-6c59caf35136', '01a2c012-613a-7468-aed4-33eadf2f3c74', '2026-12-29 04:32:39.896082+00', 44, 0, 2, '0183'),
	('01a2c012-5a3e-7504-a813-6c59caf35136', '01a2c012-613a-7468-aed4-33eadf2f3c74', '2026-12-29 04:32:39.910013+00', 48, 0, 2, '0187'),
	('01a2c012-5a3e-7504-a813-6c59caf35136', '01a2c012-613a-7468-aed4-33eadf2f3c74', '2026-12-29 04:32:39.92336+00', 52, 0, 4, '0194'),
	('01a2c012-5a3e-7504-a813-6c59caf35136', '01a2c012-613a-7468-aed4-33eadf2f3c74', '2026-12-29 04:32:39.938333+00', 56, 0, 3, '0198'),
	('01a2c012-5a3e-7504-a813-6c59caf35136', '01a2c012-613a-7468-aed4-33eadf2f3c74', '2026-12-29 04:32:39.951946+00', 60, 1, 1, '0216'),
	('01a2c012-5a3e-7504-a813-6c59caf35136', '01a2c012-613a-7468-aed4-33eadf2f3c74', '2026-12-29 04:32:39.965527+00', 64, 0, 2, '0231'),
	('01a2c012-5a3e-7504-a813-6c59caf35136', '01a2c012-613a-7468-aed4-33eadf2f3c74', '2026-12-29 04:32:39.978959+00', 68, 0, 1, '0237'),
	('01a2c012-5a3e-7504-a813-6c59caf35136', '01a2c012-626f-71e4-a6cd-9f9db0b6a26c', '2026-12-29 04:32:40.059537+00', 2, 0, 3, '0124'),
	('01a2c012-5a3e-7504-a813-6c59caf35136', '01a2c012-6286-7576-9394-14c5b6b618b7', '2026-12-29 04:32:40.120412+00', 1, 4, 0, 'BEEB'),
	('01a2c012-5a3e-7504-a813-6c59caf35136', '01a2c012-6378-7623-b3d6-150957c7cc49', '2026-12-29 04:32:40.362725+00', 1, 4, 0, 'АТОМ'),
	('01a2c012-5a68-7506-bc51-a189452ed36f', '01a2c012-63c1-70cf-a858-e2384517d070', '2026-12-29 04:32:40.389767+00', 1, 1, 0, '0123'),
	('01a2c012-5a68-7506-bc51-a189452ed36f', '01a2c012-63c1-70cf-a858-e2384517d070', '2026-12-29 04:32:40.406332+00', 5, 1, 1, '0127'),
	('01a2c012-5a68-7506-bc51-a189452ed36f', '01a2c012-63c1-70cf-a858-e2384517d070', '2026-12-29 04:32:40.425692+00', 9, 0, 0, '0134'),
	('01a2c012-5a68-7506-bc51-a189452ed36f', '01a2c012-63c1-70cf-a858-e2384517d070', '2026-12-29 04:32:40.441164+00', 13, 1, 0, '0138'),
	('01a2c012-5a68-7506-bc51-a189452ed36f', '01a2c012-63c1-70cf-a858-e2384517d070', '2026-12-29 04:32:40.455736+00', 17, 0, 0, '0145'),
	('01a2c012-5a68-7506-bc51-a189452ed36f', '01a2c012-63c1-70cf-a858-e2384517d070', '2026-12-29 04:32:40.470012+00', 21, 0, 1, '0149'),
	('01a2c012-5a68-7506-bc51-a189452ed36f', '01a2c012-63c1-70cf-a858-e2384517d070', '2026-12-29 04:32:40.485296+00', 25, 0, 0, '0156'),
	('01a2c012-5a68-7506-bc51-a189452ed36f', '01a2c012-63c1-70cf-a858-e2384517d070', '2026-12-29 04:32:40.501703+00', 29, 0, 1, '0162'),
	('01a2c012-5a68-7506-bc51-a189452ed36f', '01a2c012-63c1-70cf-a858-e2384517d070', '2026-12-29 04:32:40.518274+00', 33, 0, 1, '0167'),
	('01a2c012-5a68-7506-bc51-a189452ed36f', '01a2c012-63c1-70cf-a858-e2384517d070', '2026-12-29 04:32:40.533488+00', 37, 0, 1, '0173'),
	('01a2c012-5a68-7506-bc51-a189452ed36f', '01a2c012-63c1-70cf-a858-e2384517d070', '2026-12-29 04:32:40.548591+00', 41, 1, 1, '0178'),
	('01a2c012-5a68-7506-bc51-a189452ed36f', '01a2c012-63c1-70cf-a858-e2384517d070', '2026-12-29 04:32:40.564336+00', 45, 0, 1, '0184'),
	('01a2c012-5a68-7506-bc51-a189452ed36f', '01a2c012-63c1-70cf-a858-e2384517d070', '2026-12-29 04:32:40.577973+00', 49, 0, 2, '0189'),
	('01a2c012-5a68-7506-bc51-a189452ed36f', '01a2c012-63c1-70cf-a858-e2384517d070', '2026-12-29 04:32:40.594557+00', 53, 0, 1, '0195'),
	('01a2c012-5a68-7506-bc51-a189452ed36f', '01a2c012-63c1-70cf-a858-e2384517d070', '2026-12-29 04:32:40.609755+00', 57, 0, 1, '0213'),
	('01a2c012-5a68-7506-bc51-a189452ed36f', '01a2c012-63c1-70cf-a858-e2384517d070', '2026-12-29 04:32:40.62353+00', 61, 0, 2, '0217'),
	('01a2c012-5a3e-7504-a813-6c59caf35136', '01a2c012-64b8-7292-b0bc-ff7f9aa02dc2', '2026-12-29 04:32:40.722638+00', 2, 4, 0, '4270'),
	('01a2c012-5a3e-7504-a813-6c59caf35136', '01a2c012-657b-7128-b71a-2f49a0530bc7', '2026-12-29 04:32:40.918196+00', 2, 4, 0, '4270'),
	('01a2c012-5a3e-7504-a813-6c59caf35136', '01a2c012-660f-75fa-9f37-69095ba7b8e3', '2026-12-29 04:32:41.021181+00', 1, 0, 2, '0123'),
	('01a2c012-5a79-7613-aabb-6158c758214a', '01a2c012-6784-7564-b4c5-e1fd2c50f61b', '2026-12-29 04:32:41.397306+00', 2, 4, 0, '6845'),
	('01a2c012-5ab8-74bf-bbb8-e0e4efbc9b0f', '01a2c012-67b9-7229-928f-23423d9138cc', '2026-12-29 04:32:41.409353+00', 1, 1, 1, '0123');
INSERT INTO game.players VALUES
	('01a2c012-5a3e-7504-a813-6c59caf35136', 'heron', false, 'active'),
	('01a2c012-5a68-7506-bc51-a189452ed36f', 'Чапля', false, 'active'),
	('01a2c012-5a72-70b3-943c-f898fc7cf026', 'guest-3m55n3dz', true, 'active'),
	('01a2c012-5ab8-74bf-bbb8-e0e4efbc9b0f', 'stork', false, 'active'),
	('01a2c012-5ad4-73a4-8b8d-a9805f015032', 'ibis', false, 'active'),
	('01a2c012-5a79-7613-aabb-6158c758214a', 'crane', false, 'active'),
	('01a2c012-5aed-774a-a3c3-8bd3009cc635', NULL, false, 'erased');
INSERT INTO game.public_keys VALUES
	('mV-wcU_ge4UGCBKQ0lk_p2H6vy7wMWwqQ_CaRHu1HRw', 'NkDh9cCitB_B6GIsPgb2ioqq_jJN3C2tJywTWLBVdgY');
INSERT INTO game.revocations VALUES
	('01a2c012-5aed-774a-a3c3-8bd2237e7ac8', '2026-12-29 04:47:38.125092+00'),
	('01a2c012-5aed-774a-a3c3-8bd3009cc635', '2026-12-29 04:47:38.125092+00'),
	('01a2c012-5ad4-73a4-8b8d-a97fcf0e4b74', '2026-12-29 04:47:38.10005+00');
INSERT INTO game.stats VALUES
	('01a2c012-5a68-7506-bc51-a189452ed36f', 'digits,4,10,,,0', false, 10, 10, 30, DEFAULT),
	('01a2c012-5a72-70b3-943c-f898fc7cf026', 'digits,4,10,,,0', true, 10, 10, 10, DEFAULT),
	('01a2c012-5a3e-7504-a813-6c59caf35136', 'digits,4,10,,,2', false, 0, 1, 2, DEFAULT),
	('01a2c012-5a3e-7504-a813-6c59caf35136', 'digits,4,10,,,0', false, 11, 13, 94, DEFAULT),
	('01a2c012-5a3e-7504-a813-6c59caf35136', 'colors,4,6,r,,0', false, 1, 1, 2, DEFAULT),
	('01a2c012-5a3e-7504-a813-6c59caf35136', 'pictograms,6,8,,,0', false, 1, 1, 2, DEFAULT),
	('01a2c012-5a3e-7504-a813-6c59caf35136', 'words,5,0,,en,0', false, 1, 1, 2, DEFAULT),
	('01a2c012-5a3e-7504-a813-6c59caf35136', 'words,4,0,,ru,0', false, 1, 1, 2, DEFAULT),
	('01a2c012-5a3e-7504-a813-6c59caf35136', 'words,4,0,,bg,0', false, 1, 1, 2, DEFAULT),
	('01a2c012-5ab8-74bf-bbb8-e0e4efbc9b0f', 'digits,4,10,,,0', false, 1, 1, 2, DEFAULT),
	('01a2c012-5ad4-73a4-8b8d-a9805f015032', 'digits,4,10,,,0', false, 1, 1, 2, DEFAULT),
	('01a2c012-5a79-7613-aabb-6158c758214a', 'digits,4,10,,,0', false, 1, 1, 2, DEFAULT);
INSERT INTO game.wins_by_moves VALUES
	('01a2c012-5a3e-7504-a813-6c59caf35136', 'digits,4,10,,,0', 2, 10),
	('01a2c012-5a68-7506-bc51-a189452ed36f', 'digits,4,10,,,0', 3, 10),
	('01a2c012-5a72-70b3-943c-f898fc7cf026', 'digits,4,10,,,0', 1, 10),
	('01a2c012-5a3e-7504-a813-6c59caf35136', 'digits,4,10,,,0', 71, 1),
	('01a2c012-5a3e-7504-a813-6c59caf35136', 'colors,4,6,r,,0', 1, 1),
	('01a2c012-5a3e-7504-a813-6c59caf35136', 'pictograms,6,8,,,0', 1, 1),
	('01a2c012-5a3e-7504-a813-6c59caf35136', 'words,5,0,,en,0', 1, 1),
	('01a2c012-5a3e-7504-a813-6c59caf35136', 'words,4,0,,ru,0', 1, 1),
	('01a2c012-5a3e-7504-a813-6c59caf35136', 'words,4,0,,bg,0', 1, 1),
	('01a2c012-5a79-7613-aabb-6158c758214a', 'digits,4,10,,,0', 2, 1),
	('01a2c012-5ab8-74bf-bbb8-e0e4efbc9b0f', 'digits,4,10,,,0', 2, 1),
	('01a2c012-5ad4-73a4-8b8d-a9805f015032', 'digits,4,10,,,0', 2, 1);
ALTER TABLE ONLY auth.allowances
    ADD CONSTRAINT allowances_pkey PRIMARY KEY (key);
ALTER TABLE ONLY auth.feed_end
    ADD CONSTRAINT feed_end_pkey PRIMARY KEY (only_row);
ALTER TABLE ONLY auth.migrations
    ADD CONSTRAINT migrations_pkey PRIMARY KEY (version);
ALTER TABLE ONLY auth.name_shapes
    ADD CONSTRAINT name_shapes_pkey PRIMARY KEY (user_id, shape);
ALTER TABLE ONLY auth.revocations
    ADD CONSTRAINT revocations_pkey PRIMARY KEY ("position");
ALTER TABLE ONLY auth.sessions
    ADD CONSTRAINT sessions_chain_hash_key UNIQUE (chain_hash);
ALTER TABLE ONLY auth.sessions
    ADD CONSTRAINT sessions_pkey PRIMARY KEY (id);
ALTER TABLE ONLY auth.signing_keys
    ADD CONSTRAINT signing_keys_pkey PRIMARY KEY (kid);
ALTER TABLE ONLY auth.spent_tokens
    ADD CONSTRAINT spent_tokens_pkey PRIMARY KEY (session_id, token_hash);
ALTER TABLE ONLY auth.users
    ADD CONSTRAINT users_external_id_key UNIQUE (external_id);
ALTER TABLE ONLY auth.users
    ADD CONSTRAINT users_name_key_key UNIQUE (name_key);
ALTER TABLE ONLY auth.users
    ADD CONSTRAINT users_pkey PRIMARY KEY (id);
ALTER TABLE ONLY game.daily_puzzles
    ADD CONSTRAINT daily_puzzles_pkey PRIMARY KEY (date);
ALTER TABLE ONLY game.daily_stats
    ADD CONSTRAINT daily_stats_pkey PRIMARY KEY (player_id);
ALTER TABLE ONLY game.daily_streaks
    ADD CONSTRAINT daily_streaks_pkey PRIMARY KEY (player_id, last_date);
ALTER TABLE ONLY game.duel_moves
    ADD CONSTRAINT duel_moves_pkey PRIMARY KEY (duel_id, seat, number);
ALTER TABLE ONLY game.duels
    ADD CONSTRAINT duels_invite_code_key UNIQUE (invite_code);
ALTER TABLE ONLY game.duels
    ADD CONSTRAINT duels_pkey PRIMARY KEY (id);
ALTER TABLE ONLY game.feed_cursor
    ADD CONSTRAINT feed_cursor_pkey PRIMARY KEY (only_row);
ALTER TABLE ONLY game.games
    ADD CONSTRAINT games_pkey PRIMARY KEY (player_id, id);
ALTER TABLE ONLY game.migrations
    ADD CONSTRAINT migrations_pkey PRIMARY KEY (version);
ALTER TABLE ONLY game.moves
    ADD CONSTRAINT moves_pkey PRIMARY KEY (player_id, game_id, number);
ALTER TABLE ONLY game.duel_moves
    ADD CONSTRAINT one_duel_move_per_guess UNIQUE (duel_id, seat, guess);
ALTER TABLE ONLY game.duels
    ADD CONSTRAINT one_duel_per_request UNIQUE (host_id, request_id);
ALTER TABLE ONLY game.moves
    ADD CONSTRAINT one_move_per_guess UNIQUE (player_id, game_id, guess);
ALTER TABLE ONLY game.players
    ADD CONSTRAINT players_pkey PRIMARY KEY (id);
ALTER TABLE ONLY game.public_keys
    ADD CONSTRAINT public_keys_pkey PRIMARY KEY (kid);
ALTER TABLE ONLY game.revocations
    ADD CONSTRAINT revocations_pkey PRIMARY KEY (subject);
ALTER TABLE ONLY game.stats
    ADD CONSTRAINT stats_pkey PRIMARY KEY (player_id, rules);
ALTER TABLE ONLY game.wins_by_moves
    ADD CONSTRAINT wins_by_moves_pkey PRIMARY KEY (player_id, rules, moves);
CREATE INDEX allowances_by_expiry ON auth.allowances USING btree (full_time);
CREATE INDEX name_shapes_by_shape ON auth.name_shapes USING btree (shape);
CREATE INDEX revocations_by_expiry ON auth.revocations USING btree (expire_time) WHERE (session_id IS NOT NULL);
CREATE INDEX sessions_by_expiry ON auth.sessions USING btree (expire_time);
CREATE INDEX sessions_by_user ON auth.sessions USING btree (user_id, create_time, id);
CREATE INDEX spent_tokens_by_expiry ON auth.spent_tokens USING btree (expire_time);
CREATE INDEX users_to_erase ON auth.users USING btree (id) WHERE (stranded AND (NOT disabled));
CREATE INDEX duels_by_deadline ON game.duels USING btree (deadline) WHERE (end_time IS NULL);
CREATE INDEX duels_hosted ON game.duels USING btree (host_id, create_time, id);
CREATE INDEX duels_joined ON game.duels USING btree (guest_id, create_time, id);
CREATE INDEX history ON game.games USING btree (player_id, ((daily_date IS NOT NULL)), end_time, id) WHERE (end_time IS NOT NULL);
CREATE INDEX history_by_rules ON game.games USING btree (player_id, rules, end_time, id) WHERE ((end_time IS NOT NULL) AND (daily_date IS NULL));
CREATE INDEX leaderboard ON game.stats USING btree (rules, rating, games_won, player_id) WHERE ((games_won >= 10) AND (NOT guest));
CREATE UNIQUE INDEX one_active_game ON game.games USING btree (player_id) WHERE ((end_time IS NULL) AND (daily_date IS NULL));
CREATE UNIQUE INDEX one_daily_attempt ON game.games USING btree (player_id, daily_date) WHERE (daily_date IS NOT NULL);
CREATE UNIQUE INDEX one_game_per_request ON game.games USING btree (player_id, request_id) WHERE (request_id IS NOT NULL);
CREATE INDEX open_duels_hosted ON game.duels USING btree (host_id) WHERE (end_time IS NULL);
CREATE INDEX open_duels_joined ON game.duels USING btree (guest_id) WHERE (end_time IS NULL);
CREATE INDEX players_leaving ON game.players USING btree (status) WHERE (status <> 'active'::text);
CREATE INDEX revocations_by_expiry ON game.revocations USING btree (expire_time);
CREATE TRIGGER count_finished_daily_game AFTER UPDATE ON game.games FOR EACH ROW WHEN (((old.end_time IS NULL) AND (new.end_time IS NOT NULL) AND (new.daily_date IS NOT NULL))) EXECUTE FUNCTION game.count_finished_daily_game();
CREATE TRIGGER count_finished_games AFTER UPDATE ON game.games REFERENCING OLD TABLE AS previous NEW TABLE AS updated FOR EACH STATEMENT EXECUTE FUNCTION game.count_finished_games();
ALTER TABLE ONLY auth.name_shapes
    ADD CONSTRAINT name_shapes_user_id_fkey FOREIGN KEY (user_id) REFERENCES auth.users(id) ON DELETE CASCADE;
ALTER TABLE ONLY auth.sessions
    ADD CONSTRAINT sessions_user_id_fkey FOREIGN KEY (user_id) REFERENCES auth.users(id) ON DELETE CASCADE;
ALTER TABLE ONLY auth.spent_tokens
    ADD CONSTRAINT spent_tokens_session_id_fkey FOREIGN KEY (session_id) REFERENCES auth.sessions(id) ON DELETE CASCADE;
ALTER TABLE ONLY game.daily_stats
    ADD CONSTRAINT daily_stats_player_id_fkey FOREIGN KEY (player_id) REFERENCES game.players(id);
ALTER TABLE ONLY game.daily_streaks
    ADD CONSTRAINT daily_streaks_player_id_fkey FOREIGN KEY (player_id) REFERENCES game.daily_stats(player_id) ON DELETE CASCADE;
ALTER TABLE ONLY game.duel_moves
    ADD CONSTRAINT duel_moves_duel_id_fkey FOREIGN KEY (duel_id) REFERENCES game.duels(id) ON DELETE CASCADE;
ALTER TABLE ONLY game.duels
    ADD CONSTRAINT duels_guest_id_fkey FOREIGN KEY (guest_id) REFERENCES game.players(id);
ALTER TABLE ONLY game.duels
    ADD CONSTRAINT duels_host_id_fkey FOREIGN KEY (host_id) REFERENCES game.players(id);
ALTER TABLE ONLY game.games
    ADD CONSTRAINT games_player_id_fkey FOREIGN KEY (player_id) REFERENCES game.players(id);
ALTER TABLE ONLY game.moves
    ADD CONSTRAINT moves_player_id_game_id_fkey FOREIGN KEY (player_id, game_id) REFERENCES game.games(player_id, id) ON DELETE CASCADE;
ALTER TABLE ONLY game.stats
    ADD CONSTRAINT stats_player_id_fkey FOREIGN KEY (player_id) REFERENCES game.players(id);
ALTER TABLE ONLY game.wins_by_moves
    ADD CONSTRAINT wins_by_moves_player_id_rules_fkey FOREIGN KEY (player_id, rules) REFERENCES game.stats(player_id, rules) ON DELETE CASCADE;
