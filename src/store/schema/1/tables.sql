CREATE TABLE settings (player TEXT, key TEXT, value TEXT NOT NULL, PRIMARY KEY (player, key));
CREATE TABLE heroes (player TEXT, key TEXT, body TEXT NOT NULL, PRIMARY KEY (player, key));

CREATE TABLE matches (id TEXT PRIMARY KEY, player_a TEXT NOT NULL, player_b TEXT,
  mode TEXT NOT NULL, opponent TEXT NOT NULL, turns INTEGER NOT NULL, result TEXT,
  updated INTEGER NOT NULL, live TEXT NOT NULL);
CREATE INDEX matches_of_a ON matches (player_a, updated);
CREATE INDEX matches_of_b ON matches (player_b, updated);

-- Part 0 is a match's header, and each further part a turn.
CREATE TABLE parts (match TEXT REFERENCES matches ON DELETE CASCADE, number INTEGER,
  body TEXT NOT NULL, PRIMARY KEY (match, number));

-- These outlast the matches that they count.
CREATE TABLE records (player TEXT, opponent TEXT, wins INTEGER NOT NULL,
  losses INTEGER NOT NULL, PRIMARY KEY (player, opponent));
CREATE TRIGGER keep_records AFTER UPDATE OF result ON matches
  WHEN old.result IS NULL AND new.result NOTNULL BEGIN
  INSERT INTO records VALUES (new.player_a, new.opponent, new.result = 'a', new.result = 'b')
  ON CONFLICT DO UPDATE SET wins = wins + excluded.wins, losses = losses + excluded.losses;
END;
