-- Converts the games that follow the key ($1, $2), and gives the last of their keys. A finished
-- game goes to the history. A game that is long or in play gets its moves so far as one chunk.
-- A finished daily game also becomes a result of its puzzle.
WITH next_games AS (
    SELECT player_id, id, end_time, move_count FROM game.games
    WHERE (player_id, id) > ($1, $2) ORDER BY player_id, id LIMIT 500
    -- This holds up an erasure, and no move.
    FOR KEY SHARE
), picked AS (
    SELECT player_id, id, end_time, end_time IS NOT NULL AND move_count < 64 AS fits_in_row
    FROM (
        SELECT *, sum(move_count) OVER (ORDER BY player_id, id) - move_count AS moves_before
        FROM next_games
    ) AS counted WHERE moves_before < 20000
), packed AS MATERIALIZED (
    SELECT picked.*, old.* FROM picked, LATERAL (
        SELECT max(number) AS last_number, string_agg(moves, '' ORDER BY number) AS moves
        FROM game.bridge_packed_moves WHERE (player_id, game_id) = (picked.player_id, picked.id)
    ) AS old
), unpacked AS (
    DELETE FROM game.moves USING picked WHERE (moves.player_id, game_id) = (picked.player_id, id)
), chunks AS (
    INSERT INTO game.bridge_move_chunks
    SELECT player_id, id, last_number, moves FROM packed WHERE moves IS NOT NULL AND NOT fits_in_row
), finished AS (
    DELETE FROM game.games AS g USING packed
    WHERE (g.player_id, g.id) = (packed.player_id, packed.id) AND packed.end_time IS NOT NULL
    RETURNING g.player_id, g.id, create_time, g.end_time, move_count, hint_count, daily_date,
        request_id, state, rules, secret, salt,
        coalesce(CASE WHEN fits_in_row THEN packed.moves END, '') || g.moves
), archived AS (
    INSERT INTO game.finished_games TABLE finished
), results AS (
    INSERT INTO game.puzzle_results
        (player_id, game_id, start_time, micros, move_count, daily, listed, puzzle_code, state)
    SELECT player_id, id, create_time,
        greatest(extract(epoch FROM end_time - create_time) * 1000000, 0), move_count, true,
        EXISTS (SELECT FROM game.rankable_players AS p WHERE p.id = player_id),
        to_char(daily_date, '"DC"YYYYMMDD'), state
    FROM finished WHERE daily_date IS NOT NULL
    RETURNING puzzle_code, tier, micros, listed
), totals AS (
    INSERT INTO game.puzzle_totals AS t
    SELECT puzzle_code, counted, listed, count(*) FROM results, unnest(ARRAY[0, tier]) AS counted
    GROUP BY 1, 2, 3 ORDER BY 1, 2, 3
    ON CONFLICT (puzzle_code, tier, listed) DO UPDATE SET players = t.players + excluded.players
), bands AS (
    INSERT INTO game.puzzle_bands AS b
    SELECT puzzle_code, tier, game.time_band(micros), count(*) FROM results
    WHERE listed AND tier <= 10000 GROUP BY 1, 2, 3 ORDER BY 1, 2, 3
    ON CONFLICT (puzzle_code, tier, band) DO UPDATE SET players = b.players + excluded.players
)
SELECT player_id, id, count(*) OVER () FROM picked ORDER BY player_id DESC, id DESC LIMIT 1
