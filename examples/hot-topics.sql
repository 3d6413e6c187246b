-- Run from the repository's root: ./hivefn examples/hot-topics.sql
CREATE TABLE comments (day string, text string) ROW FORMAT DELIMITED FIELDS TERMINATED BY '\t';
LOAD DATA LOCAL INPATH 'examples/hot-topics/comments.tsv' INTO TABLE comments;

-- With a dictionary that is kept by hand.
ADD FILE examples/hot-topics/dictionary.txt;
ADD FILE examples/hot-topics/stop-words.txt;

SELECT word, count(*) AS mentions
FROM comments
LATERAL VIEW explode(ansj_seg(text, true, 'dictionary.txt', 'stop-words.txt')) w AS word
WHERE day = '2026-12-31'
GROUP BY word
ORDER BY mentions DESC, word
LIMIT 5;

-- Or find the words that the segmenter lacks.
CREATE TABLE own_words STORED AS ORC AS
SELECT found.word, found.count, found.score
FROM (SELECT new_words(text, 100) AS words FROM comments) t
LATERAL VIEW explode(words) w AS found;

SELECT word, count FROM own_words ORDER BY count DESC;

-- Write them out as a dictionary.
INSERT OVERWRITE DIRECTORY 'target/own-words/' SELECT word FROM own_words;

-- Cut with it.
SELECT word, count(*) AS mentions
FROM comments
LATERAL VIEW explode(ansj_seg(text, true, 'target/own-words/', 'stop-words.txt')) w AS word
WHERE day = '2026-12-31'
GROUP BY word
ORDER BY mentions DESC, word
LIMIT 5;
