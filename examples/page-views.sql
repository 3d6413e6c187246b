-- Run from the repository's root: ./hivefn examples/page-views.sql
CREATE TABLE web_log (day string, visitor string, millis double, url string, agent string)
ROW FORMAT DELIMITED FIELDS TERMINATED BY '\t';
LOAD DATA LOCAL INPATH 'examples/page-views/views.tsv' INTO TABLE web_log;

CREATE TABLE page_views STORED AS ORC AS
SELECT day, visitor, millis, client.browser, client.os, url_params(url)['from'] AS source
FROM (SELECT *, parse_user_agent(agent) AS client FROM web_log) parsed
WHERE NOT client.is_bot;

SELECT browser, os, source, count(*) FROM page_views GROUP BY browser, os, source ORDER BY browser, os;

CREATE TABLE daily_views STORED AS ORC AS
SELECT day, theta_sketch_agg(visitor) AS visitors, kll_sketch_agg_double(millis) AS times
FROM page_views
GROUP BY day;

SELECT theta_sketch_estimate(theta_intersection_agg(visitors)) AS came_every_day,
       kll_sketch_get_quantile_double(kll_merge_agg_double(times), array(0.5, 0.99)) AS percentiles
FROM daily_views;
