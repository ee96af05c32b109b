-- A deleted or retired hero waits here for a while, in case it is wanted back.
CREATE TABLE deleted_heroes (id INTEGER PRIMARY KEY AUTOINCREMENT, player TEXT NOT NULL,
  key TEXT NOT NULL, body TEXT NOT NULL, deleted INTEGER NOT NULL);
CREATE INDEX deleted_heroes_of ON deleted_heroes (player);
