CREATE TABLE reviews (city string, phone string, stars int, likes int, tags string);

INSERT INTO reviews VALUES
  ('北京', '13812345678', 5, 3, 'fast cheap'),
  ('北京', '15900001111', 1, 1, 'late'),
  ('上海', NULL, 4, 2, '新鲜 fast');

-- A scalar function.
SELECT city, hide(phone) AS phone FROM reviews;

-- An aggregate.
SELECT city, weighted_avg(stars, likes) AS stars FROM reviews GROUP BY city ORDER BY city;

-- A table function.
SELECT city, word FROM reviews LATERAL VIEW words(tags) w AS word;

-- Help, from the Javadoc.
DESC FUNCTION EXTENDED hide;
