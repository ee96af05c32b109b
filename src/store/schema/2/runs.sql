-- Runs of the gauntlet. `day` is that of a daily run, and `fate` is NULL until it ends.
CREATE TABLE runs (id INTEGER PRIMARY KEY AUTOINCREMENT, player TEXT NOT NULL,
  tier INTEGER NOT NULL, day TEXT, fate TEXT, body TEXT NOT NULL, UNIQUE (player, day));
