-- `day` counts from 1 January of year 1. `tries` has an o for each right move and an x for a wrong
-- one, with a space after each try.
CREATE TABLE daily_puzzles (player TEXT, day INTEGER, tries TEXT NOT NULL, solved INTEGER NOT NULL,
  PRIMARY KEY (player, day));

CREATE TABLE endless_puzzles (player TEXT PRIMARY KEY, played INTEGER NOT NULL,
  skill INTEGER NOT NULL, run INTEGER NOT NULL, best_run INTEGER NOT NULL);

-- A match's missed wins are offered from its end backwards. `turn` is the last that was put right.
CREATE TABLE missed_wins (player TEXT, match TEXT REFERENCES matches ON DELETE CASCADE,
  turn INTEGER NOT NULL, PRIMARY KEY (player, match));
