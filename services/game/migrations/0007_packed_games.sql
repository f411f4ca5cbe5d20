-- A packed move is its time in microseconds since 1970 (8 bytes, big-endian), its bulls and cows
-- (4 bits each), and its guess in UTF-8. Every guess of a game is as long as its secret.
--
-- A game's moves are those of its chunks, in order, and then those in its row. Without chunks, each
-- move of a long game would write all the earlier ones again.
CREATE TABLE game.bridge_move_chunks (
    player_id uuid NOT NULL,
    game_id uuid NOT NULL,
    last_number integer NOT NULL,
    moves bytea NOT NULL,
    CONSTRAINT move_chunks_pkey PRIMARY KEY (player_id, game_id, last_number)
);

-- The history. Rows come from `games` shortly after they finish, and never change.
CREATE TABLE game.finished_games (
    player_id uuid NOT NULL,
    id uuid NOT NULL,
    create_time timestamptz NOT NULL,
    end_time timestamptz NOT NULL,
    move_count integer NOT NULL,
    hint_count integer NOT NULL,
    daily_date date,
    request_id uuid,
    state text NOT NULL,
    rules text COLLATE "C" NOT NULL,
    secret text NOT NULL,
    salt text NOT NULL,
    moves bytea NOT NULL,
    PRIMARY KEY (player_id, id)
);
CREATE INDEX finished_by_player
    ON game.finished_games (player_id, (daily_date IS NOT NULL), end_time, id);
CREATE INDEX finished_by_rules ON game.finished_games (player_id, rules, end_time, id)
    WHERE daily_date IS NULL;
CREATE INDEX finished_by_date ON game.finished_games (player_id, daily_date)
    WHERE daily_date IS NOT NULL;
CREATE INDEX finished_by_request ON game.finished_games (player_id, request_id)
    WHERE request_id IS NOT NULL;
CREATE INDEX finished_by_age ON game.finished_games (end_time);

ALTER TABLE game.games
    ADD moves bytea NOT NULL DEFAULT '',
    -- Set when a server of format 2 ends the game, and so has added it to the totals itself.
    ADD bridge_counted boolean NOT NULL DEFAULT false;

-- One statement sees a game exactly once here, even while it moves to the history.
CREATE VIEW game.all_games AS
SELECT player_id, id, create_time, end_time, move_count, hint_count, hinted_at, daily_date,
    request_id, state, rules, secret, salt, moves
FROM game.games
UNION ALL
SELECT player_id, id, create_time, end_time, move_count, hint_count, NULL::integer, daily_date,
    request_id, state, rules, secret, salt, moves
FROM game.finished_games;

-- The rest of this file is the bridge. Format 1 has a row in `moves` for each move, so each move
-- is taken out of its game's row and stored there, and each of those rows is read as a chunk.

CREATE VIEW game.bridge_packed_moves AS
SELECT player_id, game_id, number,
    int8send((extract(epoch FROM create_time) * 1000000)::bigint)
        || set_byte('\x00', 0, bulls * 16 + cows) || convert_to(guess, 'UTF8') AS moves
FROM game.moves;

CREATE VIEW game.move_chunks AS
TABLE game.bridge_move_chunks UNION ALL TABLE game.bridge_packed_moves;

CREATE FUNCTION game.bridge_write_chunk() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    IF TG_OP = 'INSERT' THEN
        INSERT INTO game.bridge_move_chunks SELECT NEW.*;
        RETURN NEW;
    END IF;
    DELETE FROM game.bridge_move_chunks
    WHERE (player_id, game_id, last_number) = (OLD.player_id, OLD.game_id, OLD.last_number);
    DELETE FROM game.moves
    WHERE (player_id, game_id, number) = (OLD.player_id, OLD.game_id, OLD.last_number);
    RETURN OLD;
END $$;
CREATE TRIGGER bridge_write_chunk INSTEAD OF INSERT OR DELETE ON game.move_chunks
    FOR EACH ROW EXECUTE FUNCTION game.bridge_write_chunk();

CREATE FUNCTION game.bridge_write_game() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    NEW.move_limit := coalesce(
        NEW.move_limit, nullif(split_part(NEW.rules, ',', 6)::integer, 0), 10000);
    NEW.bridge_counted := NEW.end_time IS NOT NULL;
    IF NEW.moves <> '' THEN
        INSERT INTO game.moves (player_id, game_id, number, create_time, bulls, cows, guess)
        VALUES (
            NEW.player_id, NEW.id, NEW.move_count,
            timestamptz 'epoch' + interval '1 microsecond'
                * ('x' || encode(substr(NEW.moves, 1, 8), 'hex'))::bit(64)::bigint,
            get_byte(NEW.moves, 8) / 16, get_byte(NEW.moves, 8) % 16,
            convert_from(substr(NEW.moves, 10), 'UTF8')
        );
        NEW.moves := '';
    END IF;
    RETURN NEW;
END $$;
-- Only format 2 names the column `moves` in an update, and it always does.
CREATE TRIGGER bridge_write_game BEFORE INSERT OR UPDATE OF moves ON game.games
    FOR EACH ROW EXECUTE FUNCTION game.bridge_write_game();

-- Format 1 leaves its totals to these two triggers. They now skip what is already counted.
CREATE OR REPLACE FUNCTION game.count_finished_games() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    IF NOT EXISTS (SELECT FROM updated WHERE end_time IS NOT NULL AND NOT bridge_counted) THEN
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
DROP TRIGGER count_finished_daily_game ON game.games;
CREATE TRIGGER count_finished_daily_game AFTER UPDATE ON game.games FOR EACH ROW
    WHEN (OLD.end_time IS NULL AND NEW.end_time IS NOT NULL AND NEW.daily_date IS NOT NULL
        AND NOT NEW.bridge_counted)
    EXECUTE FUNCTION game.count_finished_daily_game();
