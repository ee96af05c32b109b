-- Matches and seats with what lists show of them. One whose state is damaged is still listed, and
-- is reported when it is opened.
CREATE VIEW listed_matches AS
  SELECT *,
    (SELECT name FROM players WHERE player = player_a) AS name_a,
    (SELECT name FROM players WHERE player = coalesce(player_b, invitee)) AS name_b,
    iif(json_valid(state), state ->> 'timed', 0) AS timed,
    iif(json_valid(state), state ->> 'best_of', 1) AS best_of
  FROM matches;

CREATE VIEW listed_seats AS
  SELECT *,
    (SELECT name FROM players WHERE players.player = coalesce(other, invitee)) AS name,
    opponent = 'bot.friend' AND other IS NULL AS unaccepted,
    iif(json_valid(state), state ->> 'stake', NULL) AS stake,
    iif(json_valid(state), state -> ('$.' || side || '.choice') NOTNULL, 0) AS has_chosen,
    CASE WHEN result IS NULL THEN 'open' WHEN result = 'draw' THEN 'draw'
      WHEN result = side THEN 'win' ELSE 'loss' END AS outcome,
    CASE WHEN hero NOTNULL THEN 'hero' WHEN opponent = 'bot.friend' THEN 'friend'
      WHEN opponent LIKE 'rival.%' THEN 'rival' ELSE 'bot' END AS kind
  FROM seats;
