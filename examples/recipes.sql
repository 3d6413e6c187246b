-- Run from the repository's root: ./hivefn examples/Recipes.java examples/recipes.sql
SELECT to_long(' 42 '), to_long(NULL, -1), to_long('many'), with_tax(9.99), first_n(array(3, 1, 2), 2);

SELECT query_pairs('q=茶&safe');

SELECT active_days(day) FROM (SELECT explode(array(1, 200, 1)) AS day) visits;

ADD FILE examples/hot-topics/stop-words.txt;
SELECT known_words(array('今天', '退款'), 'stop-words.txt');

SELECT hide_digits('房间 1204');
