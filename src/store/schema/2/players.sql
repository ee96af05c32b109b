-- A server's visitors. `name_key` is the name as it is compared, and `seen` is in microseconds.
CREATE TABLE players (player TEXT PRIMARY KEY, seen INTEGER NOT NULL, name TEXT,
  name_key TEXT UNIQUE, in_club INTEGER NOT NULL DEFAULT 0);

-- Version 1 did not note visits, so everybody counts as seen today.
INSERT INTO players (player, seen)
  SELECT player, unixepoch() * 1000000 FROM (
    SELECT player FROM settings UNION SELECT player FROM heroes UNION SELECT player FROM records
    UNION SELECT player_a FROM matches UNION SELECT player_b FROM matches)
  WHERE player != 'local';

-- A browser is the hash of its cookie. One that is not listed here is the player of that id.
CREATE TABLE browsers (browser TEXT PRIMARY KEY, player TEXT NOT NULL);
CREATE INDEX browsers_of_player ON browsers (player);

-- The hashes of the keys in private links.
CREATE TABLE keys (hash TEXT PRIMARY KEY, player TEXT NOT NULL);
CREATE INDEX keys_of_player ON keys (player);

CREATE TABLE club_ratings (player TEXT PRIMARY KEY, rating REAL NOT NULL, deviation REAL NOT NULL,
  volatility REAL NOT NULL, matches INTEGER NOT NULL, rated INTEGER NOT NULL);
