-- Run from the repository's root: ./hivefn examples/migration/RowState.java examples/migration/sessions.sql
CREATE TABLE clicks AS SELECT stack(4, 'b', 30, 'a', 9000, 'a', 20, 'a', 10) AS (user_id, click_time);

SET hive.remove.orderby.in.subquery=false;
SET hive.cbo.enable=false;

SELECT user_id, click_time, session_number(user_id, click_time) AS session
FROM (SELECT * FROM clicks DISTRIBUTE BY user_id SORT BY user_id, click_time) sorted;
