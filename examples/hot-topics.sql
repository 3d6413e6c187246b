-- Run from the repository's root: ./hivefn examples/hot-topics.sql
CREATE TABLE comments (day string, text string) ROW FORMAT DELIMITED FIELDS TERMINATED BY '\t';
LOAD DATA LOCAL INPATH 'examples/hot-topics/comments.tsv' INTO TABLE comments;

ADD FILE examples/hot-topics/dictionary.txt;
ADD FILE examples/hot-topics/stop-words.txt;

SELECT word, count(*) AS mentions
FROM comments
LATERAL VIEW explode(ansj_seg(text, true, 'dictionary.txt', 'stop-words.txt')) w AS word
WHERE day = '2026-12-31'
GROUP BY word
ORDER BY mentions DESC, word
LIMIT 5;
