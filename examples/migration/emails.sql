CREATE TABLE users STORED AS ORC AS
SELECT explode(array('li@example.cn', '张三@例子.中国', 'no address', NULL)) AS email;
