CREATE TABLE reviews (city string, stars int, text string);

INSERT INTO reviews VALUES
  ('北京', 5, '送货很快，包装也好 #好评 #fast'),
  ('北京', 1, '迟到 #差评'),
  ('上海', 4, NULL);

-- A scalar function.
SELECT city, preview(text) AS preview FROM reviews;

-- An aggregate.
SELECT city, approval(stars) AS approval FROM reviews GROUP BY city ORDER BY city;

-- A table function.
SELECT city, tag FROM reviews LATERAL VIEW hashtags(text) tags AS tag;

-- With the optional argument.
SELECT preview('送货很快，包装也好', 4);

-- Help, from the Javadoc.
DESC FUNCTION EXTENDED preview;
