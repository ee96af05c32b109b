-- `player_a` is empty, and `player_b` NULL, where no person sits. `opponent` names the seat that is
-- not a person's, or is 'bot.friend'. Each change counts `revision` up, so that none is overwritten.
ALTER TABLE matches RENAME COLUMN live TO state;
ALTER TABLE matches ADD COLUMN revision INTEGER NOT NULL DEFAULT 1;
ALTER TABLE matches ADD COLUMN invitee TEXT;
ALTER TABLE matches ADD COLUMN champion_a TEXT NOT NULL DEFAULT 'monk';
ALTER TABLE matches ADD COLUMN champion_b TEXT NOT NULL DEFAULT 'monk';
ALTER TABLE matches ADD COLUMN hero TEXT;

UPDATE matches SET hero = (
  SELECT body ->> '$.a.hero' FROM parts WHERE match = id AND number = 0 AND json_valid(body));

-- A rematch that is on offer is for those two alone.
UPDATE matches SET invitee = iif(offered.player_a = matches.player_a, offered.player_b, offered.player_a)
  FROM (SELECT player_a, player_b, state ->> 'rematch' AS next FROM matches WHERE json_valid(state))
    AS offered
  WHERE matches.id = offered.next AND matches.player_b IS NULL;

CREATE INDEX unfinished_of_a ON matches (player_a) WHERE result IS NULL;
CREATE INDEX unfinished_of_b ON matches (player_b) WHERE result IS NULL;
CREATE INDEX offers ON matches (invitee) WHERE invitee NOTNULL;
CREATE INDEX in_the_club ON matches (updated)
  WHERE result IS NULL AND iif(json_valid(state), state ->> 'public', 0);

-- Each match as each of its seats sees it. Only if both halves have the same column types does
-- SQLite merge their indexes, and not sort every row.
CREATE VIEW seats AS
  SELECT id, 'a' AS side, player_a AS player, player_b AS other, champion_a AS champion,
    champion_b AS other_champion, mode, opponent, hero, invitee, turns, result, updated, state
    FROM matches
  UNION ALL
  SELECT id, 'b', player_b, CAST(nullif(player_a, '') AS TEXT), champion_b,
    champion_a, mode, opponent, hero, invitee, turns, result, updated, state
    FROM matches;

-- What each side's reader has learned so far. It only saves working that out again.
CREATE TABLE minds (match TEXT REFERENCES matches ON DELETE CASCADE, side INTEGER,
  body TEXT NOT NULL, PRIMARY KEY (match, side));

-- Both seats have records now, and a friend is 'player.' and their id. Version 1 kept side a's
-- alone, against all friends together, and counted a withdrawn challenge as a loss.
DROP TRIGGER keep_records;
DELETE FROM records WHERE opponent = 'bot.friend';
INSERT INTO records
  SELECT player, 'player.' || other, sum(result = side), sum(result NOT IN (side, 'draw'))
  FROM seats WHERE result NOTNULL AND player NOTNULL AND other NOTNULL GROUP BY player, other;

CREATE TRIGGER finish_match AFTER UPDATE OF result ON matches
  WHEN old.result IS NULL AND new.result NOTNULL BEGIN
  INSERT INTO records
    SELECT player, coalesce('player.' || other, opponent), result = side,
      result NOT IN (side, 'draw')
    FROM seats WHERE id = new.id AND player != '' AND (other NOTNULL OR opponent != 'bot.friend')
    ON CONFLICT DO UPDATE SET wins = wins + excluded.wins, losses = losses + excluded.losses;
  DELETE FROM minds WHERE match = new.id;
END;
