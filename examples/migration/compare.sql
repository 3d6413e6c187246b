-- Run from the repository's root, with HandWrittenHello.java and the starter's Greetings.java.
CREATE TEMPORARY FUNCTION old_hello AS 'HandWrittenHello';

SELECT count(*) AS differences
FROM (SELECT explode(array('SMITH', '张三', '', NULL)) AS name) people
WHERE NOT (my_hello(name) <=> old_hello(name));
