-- Each INSERT here selects from a sharded table, so that Citus runs it within the shard. Rows that
-- come from `unnest` alone would pass through a file first.

CREATE OR REPLACE FUNCTION game.start_games(
    first_player uuid, players uuid[], ids uuid[], rule_keys text[], secrets text[], salts text[],
    create_times timestamptz[], daily_dates date[], request_ids uuid[], kinds text[],
    puzzle_codes text[], move_counts integer[], first_moves bytea[], as_guests boolean[],
    lock_wait text
) RETURNS SETOF uuid LANGUAGE plpgsql AS $$
DECLARE
    admitted uuid[] := players;
BEGIN
    EXECUTE format('SET LOCAL lock_timeout = %L', lock_wait);
    IF cardinality(array_remove(daily_dates, NULL)) > 0 THEN
        -- The lock comes first, so that no attempt can begin after the search for one.
        admitted := ARRAY (
            SELECT id FROM game.players AS p WHERE id = ANY (players) FOR NO KEY UPDATE SKIP LOCKED
        );
        admitted := ARRAY (
            SELECT player FROM unnest(players, daily_dates, rule_keys) AS new (player, date, rule_key)
            WHERE player = ANY (admitted) AND (
                SELECT true FROM game.all_games
                WHERE game.among(player_id, players) AND player_id = player
                    AND daily_date = date AND rules = rule_key
                LIMIT 1
            ) IS NULL
        );
    END IF;
    RETURN QUERY
    INSERT INTO game.games (player_id, id, rules, secret, salt, create_time, daily_date, request_id,
        kind, puzzle_code, move_count, moves)
    SELECT p.id, ids[n], rule_keys[n], secrets[n], salts[n], create_times[n], daily_dates[n],
        request_ids[n], kinds[n], puzzle_codes[n], move_counts[n], first_moves[n]
    FROM game.players AS p, array_position(players, id) AS n
    WHERE id = ANY (admitted) AND status = 'active' AND guest <= as_guests[n]
        AND (
            SELECT true FROM game.all_games
            WHERE game.among(player_id, players) AND player_id = p.id AND request_id = request_ids[n]
            LIMIT 1
        ) IS NULL
    FOR NO KEY UPDATE OF p SKIP LOCKED
    ON CONFLICT DO NOTHING
    RETURNING id;
END $$;

CREATE OR REPLACE FUNCTION game.change_games(
    first_player uuid, players uuid[], ids uuid[], earlier_steps integer[], new_moves bytea[],
    move_counts integer[], hint_counts integer[], hint_places integer[], states text[],
    end_times timestamptz[], rule_keys text[], wins integer[], costs integer[],
    wins_to_rank integer, lock_wait text
) RETURNS SETOF uuid LANGUAGE plpgsql AS $$
DECLARE
    saved uuid;
    place integer;
    counted uuid[] := '{}';
    total record;
    ranked_players uuid[] := '{}';
BEGIN
    EXECUTE format('SET LOCAL lock_timeout = %L', lock_wait);
    FOR saved, place IN
        UPDATE game.games AS g SET moves = g.moves || c.new_move, move_count = c.move_count,
            hint_count = c.hint_count, hinted_at = c.hinted_at, state = c.state, end_time = c.end_time
        FROM unnest(players, ids, earlier_steps, new_moves, move_counts, hint_counts, hint_places,
                states, end_times) WITH ORDINALITY
            AS c (player_id, id, steps, new_move, move_count, hint_count, hinted_at, state, end_time)
        WHERE game.among(g.player_id, players) AND g.player_id = c.player_id AND g.id = c.id
            AND (g.move_count + g.hint_count, g.state) = (c.steps, 'active')
        RETURNING g.id, c.ordinality::integer
    LOOP
        RETURN NEXT saved;
        IF costs[place] IS NOT NULL THEN
            counted := counted || players[place];
        END IF;
    END LOOP;
    IF counted = '{}' THEN
        RETURN;
    END IF;

    FOR total IN
        INSERT INTO game.stats AS s (player_id, rules, games_won, total_moves, games_finished)
        SELECT id, rule_keys[n], wins[n], costs[n], 1
        FROM game.players AS p, array_position(players, id) AS n WHERE id = ANY (counted)
        ON CONFLICT (player_id, rules) DO UPDATE SET
            games_won = s.games_won + excluded.games_won,
            games_finished = s.games_finished + 1,
            total_moves = s.total_moves + excluded.total_moves
        RETURNING player_id, rules, games_won, ranked
    LOOP
        IF NOT total.ranked AND total.games_won = wins_to_rank
            AND wins[array_position(players, total.player_id)] = 1
        THEN
            -- The lock keeps a change of the account from crossing with this. Given a plain `=`,
            -- a worker of Citus 13.2.2 would leak a plan each time.
            PERFORM FROM game.players WHERE id = ANY (ARRAY[total.player_id]) FOR SHARE;
            total.ranked := EXISTS (SELECT FROM game.rankable_players WHERE id = total.player_id);
            UPDATE game.stats SET ranked = total.ranked
            WHERE player_id = ANY (ARRAY[total.player_id]) AND rules = total.rules;
        END IF;
        IF total.ranked THEN
            ranked_players := ranked_players || total.player_id;
        END IF;
    END LOOP;
    IF ranked_players <> '{}' THEN
        INSERT INTO game.rank_changes
        SELECT player_id, rules, game.rank_key(won::float8 / moves, won, player_id), change
        FROM game.stats, array_position(players, player_id) AS n, LATERAL (VALUES
            (games_won, total_moves, 1), (games_won - wins[n], total_moves - costs[n], -1)
        ) AS standing (won, moves, change)
        WHERE player_id = ANY (ranked_players) AND rules = rule_keys[n] AND won >= wins_to_rank;
    END IF;

    INSERT INTO game.wins_by_moves AS w
    SELECT id, rule_keys[n], move_counts[n], 1
    FROM game.players AS p, array_position(players, id) AS n
    WHERE id = ANY (counted) AND wins[n] = 1
    ON CONFLICT (player_id, rules, moves) DO UPDATE SET games = w.games + 1;
END $$;
