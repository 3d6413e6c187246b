-- Run from the repository's root: ./hivefn examples/event-log.sql
CREATE TABLE log (line string);
LOAD DATA LOCAL INPATH 'examples/event-log/events.json' INTO TABLE log;

CREATE TABLE events STORED AS ORC AS
SELECT json_get(line, '$.user.id') AS user_id,
       CAST(json_get(line, '$.time') AS bigint) AS seconds,
       json_get(line, '$.page') AS page
FROM log;

SELECT count_if(steps >= 1) AS visited, count_if(steps >= 2) AS added, count_if(steps >= 3) AS paid
FROM (
  SELECT window_funnel(3600, seconds, page = 'home', page = 'cart', page = 'pay') AS steps
  FROM events
  GROUP BY user_id
) users;
