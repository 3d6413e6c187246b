-- Run from the repository's root: ./hivefn examples/migration/{Windows.java,TopK.java,sessions.sql}
CREATE TABLE clicks AS SELECT stack(4, 'b', 30, 'a', 9000, 'a', 20, 'a', 10) AS (user_id, click_time);

SELECT user_id, click_time, session_number(click_time) OVER (PARTITION BY user_id ORDER BY click_time)
FROM clicks;

SET hive.remove.orderby.in.subquery=false;
SET hive.cbo.enable=false;

SELECT each_top_k(2, user_id, click_time, user_id, click_time)
FROM (SELECT * FROM clicks DISTRIBUTE BY user_id SORT BY user_id) sorted;
