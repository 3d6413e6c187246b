SELECT my_hello('SMITH'), is_contains_100('no. 1001'), is_contains_100(NULL);

SELECT longest_word(word) FROM (SELECT words_of('to be or never') AS word) t;
