-- Run from the repository's root: ./hivefn examples/weekly-users.sql
CREATE TABLE visits (day string, user_id bigint)
ROW FORMAT DELIMITED FIELDS TERMINATED BY ','
TBLPROPERTIES ('skip.header.line.count' = '1');
LOAD DATA LOCAL INPATH 'examples/weekly-users/visits.csv' INTO TABLE visits;

CREATE TABLE daily_users STORED AS ORC AS
SELECT day, rb_build_agg(user_id) AS exact, hll_sketch_agg(user_id) AS sketch
FROM visits
GROUP BY day;

SELECT rb_cardinality(rb_or_agg(exact)) AS users,
       rb_cardinality(rb_and_agg(exact)) AS came_every_time,
       hll_sketch_estimate(hll_union_agg(sketch)) AS about
FROM daily_users
WHERE day BETWEEN '20261228' AND '20270103';

CREATE TABLE for_doris STORED AS ORC AS SELECT day, rb_export(exact, 'doris') AS users FROM daily_users;
