package io.hivefn.conformance.suite;

import static org.assertj.core.api.Assertions.assertThat;

import io.hivefn.conformance.support.Calls;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

/** Scalar functions of primitive and nested types. */
interface ScalarCases extends OnEngine {
  @Test
  default void primitivesCrossInEveryMode() {
    new Calls("primitives")
        .add("北京😀", "echo(?)", "'北京😀'")
        .add("", "echoText(?)", "''")
        .add("6", "twice(?) - twice(?)", "5", "2")
        .add("8", "add_up(?)", "7")
        .add("-9223372036854775808", "add_up(?, ?)", "-9223372036854775807L", "-1Y")
        .add("5.0E-4", "half(?)", "0.001")
        .add("1.5", "half(?)", "3")
        .add("2.5", "half(?)", "' 5 '")
        .add("NULL", "half(?)", "'5d'")
        .add("3.0", "scaled(?)", "CAST(2 AS float)")
        .add("-3", "narrow(?, ?, ?)", "1Y", "2S", "true")
        .add("[ab]", "wrap(?)", "CAST('ab' AS varchar(5))")
        .add("[12]", "wrap(?)", "12")
        .add("[1.5]", "wrap(?)", "1.50")
        .add("NULL", "repeat_str(?, ?)", "'a'", "CAST(NULL AS int)")
        .add("NULL", "repeat_str(?, ?)", "CAST(NULL AS string)", "2")
        .add("6263", "hex(bumped(?))", "unhex('6162')")
        .add("ab", "joined(?, ?)", "'a'", "'b'")
        .add("true", "finds(?, ?)", "'中文1'", "'[0-9]'")
        .add("NULL", "is_even(?)", "-1")
        .add("null", "or_else(?)", "CAST(NULL AS string)")
        .add("NULL", "number_of(?)", "'x'")
        .add("NULL", "initial(?)", "''")
        .add("LIGHT", "opposite(?)", "'dArK'")
        .add("007", "padded(?, ?)", "7", "2Y")
        .add("int", "which(?)", "1S")
        .add("double", "which(?)", "1L")
        .add("boolean", "which(?)", "true")
        .add("varargs 2", "which(?, ?, ?)", "1", "2", "3")
        .add("text 5", "int_or_text(?)", "5L")
        .add("int 5", "int_or_text(?)", "5")
        .add("a-null-1", "join_all(?, ?, ?, ?)", "'-'", "'a'", "CAST(NULL AS string)", "1")
        .add("NULL", "sum_all(?, ?)", "1", "CAST(NULL AS int)")
        .add("42", "answer() + sum_all()")
        .check(engine(), formats());
  }

  @Test
  default void nestedValuesCrossInEveryMode() {
    new Calls("nested")
        .add("true", "has(?, ?)", "array('A', 'B')", "'A'")
        .add("true", "has(?, ?)", "array(1, 2)", "2L")
        .add("true", "has(?, ?)", "array(unhex('01'))", "unhex('01')")
        .add("[\"a\",\"b\"]", "first_n(?, ?)", "array('a', 'b', 'c')", "2")
        .add("[1.25]", "first_n(?, ?)", "array(1.25, 2.5)", "1")
        .add("FF", "hex(first_n(?, ?)[0])", "array(unhex('FF'))", "1")
        .add(
            "[{\"a\":1,\"b\":\"x\"}]",
            "first_n(?, ?)",
            "array(named_struct('a', 1, 'b', 'x'))",
            "5")
        .add("2.5", "largest(?, ?, ?)", "1", "2.5", "2L")
        .add("😀", "largest(?, ?)", "'😀'", "'，'")
        .add(
            "{\"first\":\"x\",\"second\":1}",
            "swapped(?)",
            "named_struct('first', 1, 'second', 'x')")
        .add(
            "{\"x\":2,\"label_text\":\"p\"}",
            "moved(?)",
            "named_struct('labeltext', 'p', 'extra', 0, 'x', 1Y)")
        .add("[\"b\",\"a\"]", "as_set(?)", "array('b', 'a', 'b')")
        .add("x y", "fields_of(?)", "named_struct('x', 1, 'y', 2)")
        .add("a", "largest(?, ?, ?)", "1", "DATE '2020-01-01'", "'a'")
        .add("3.0", "total(?)", "array(1, 2)")
        .add("{k=[2020-01-31]}", "shown(?)", "map('k', array(DATE '2020-01-31'))")
        .add(
            "{1:[{\"x\":1,\"label_text\":null}]}",
            "grouped(?)",
            "array(named_struct('x', 1, 'label_text', CAST(NULL AS string)))")
        .add("[\"中\",null,\"😀\"]", "pieces(?)", "'中 😀'")
        .add("[1,2]", "up_to(?)", "2Y")
        .add(
            "{\"item_name\":\"tea\",\"price\":2.5,\"days\":[\"2020-01-01\"]}",
            "doubled(?)",
            "named_struct('item_name', 'tea', 'price', 1.25BD, 'days', array(DATE '2020-01-01'))")
        .check(engine(), formats());
  }

  @Test
  default void untypedNullFeedsAnything() {
    assertRows(
        "SELECT repeat_str('a', NULL), repeat_str(NULL, 2), moved(NULL), shown(NULL), has(NULL, NULL), or_else(NULL, NULL), which(NULL)",
        "NULL\tNULL\tNULL\tNULL\tNULL\tnull\tNULL");
  }

  @Test
  default void storedValuesCarryNoPadding() {
    for (String format : formats()) {
      engine()
          .run(
              "CREATE TABLE padding_"
                  + format
                  + " (b binary, c char(5)) STORED AS "
                  + format
                  + ";"
                  + "INSERT INTO padding_"
                  + format
                  + " SELECT unhex(repeat('AB', n)), 'ab' FROM (SELECT explode(array(16, 2)) AS n) t");
      // Spark hands over char as a string that it has padded itself.
      String ab = engine().kind.isSpark() ? "[ab   ]" : "[ab]";
      String query = "SELECT byte_len(b), wrap(c) FROM padding_" + format;
      assertRows(query, "16\t" + ab, "2\t" + ab);
      assertRows(engine().runInTask(query), "16\t" + ab, "2\t" + ab);
    }
  }

  @Test
  default void eachCallKeepsItsIdentity() {
    assertRows(
        engine()
            .runWith(
                "SELECT count(DISTINCT lo(a)), count(DISTINCT lo(b)) FROM (SELECT stack(2, 'x', 'p', 'x', 'q') AS (a, b)) t",
                "hive.cbo.enable=false/true"),
        "1\t2");
  }

  @Test
  default void copiesOfOneCallDoNotShareTheirConstants() {
    assertRows(
        "SELECT k FROM (SELECT k, cat(k, CAST(k * 10 AS bigint)) r FROM thirty WHERE x <= 3) q"
            + " WHERE (k = 1 AND r = '110') OR r = '220'",
        "1",
        "2");
  }

  @Test
  default void wrongCallsFailAtPlanning() {
    assertThat(engine().errorOf("SELECT mask_phone(array('a')) FROM thirty WHERE x < 0"))
        .contains(
            "mask_phone: argument 1 (phone) wants string but was given array<string>. Valid calls: mask_phone(phone string)");
    assertThat(engine().errorOf("SELECT twice(x) FROM thirty"))
        .contains("argument 1 (value) wants int but was given bigint");
    assertThat(engine().errorOf("SELECT add_up(1, 2, 3)"))
        .contains("add_up cannot take 3 arguments. Valid calls: add_up(a bigint, [b bigint])");
    assertThat(engine().errorOf("SELECT moved(named_struct('x', 1))"))
        .contains("wants struct<x:int,label_text:string> but was given struct<x:int>");
    assertThat(engine().errorOf("SELECT has(array(1), true)"))
        .contains("argument 2 (item) wants T, where T is int, but was given boolean");
    assertThat(engine().errorOf("SELECT largest(array(1), array(2L), true)"))
        .contains("where T is array<bigint>, but was given boolean");
    assertThat(engine().errorOf("SELECT opposite('grey')"))
        .contains("'grey' is not one of LIGHT, DARK");
    assertThat(engine().errorOf("SELECT finds(s, '(') FROM thirty"))
        .contains("argument 2 (regex): '(' is not a valid regex");
    assertThat(engine().errorOf("SELECT my_sum(s) FROM thirty"))
        .contains("my_sum: argument 1 (value) wants bigint but was given string");
    assertThat(engine().errorOf("SELECT pairs(true)"))
        .contains("pairs: argument 1 (text) wants string but was given boolean");
  }

  @Test
  default void failuresNameTheFunctionAndTheCause() {
    String expected = "failing failed: java.lang.IllegalStateException: out of 2 cheeses";
    assertThat(engine().errorOf("SELECT failing(s) FROM thirty")).contains(expected);
    assertThat(engine().errorOf(() -> engine().runInTask("SELECT failing(s) FROM thirty")))
        .contains(expected);
    assertThat(engine().errorOf("SELECT number_of(failing(s)) FROM thirty")).contains(expected);
    assertThat(engine().errorOf("SELECT total(array(1, NULL))"))
        .contains("argument 1 (values): element 2 is NULL");
    assertThat(engine().errorOf("SELECT moved(named_struct('x', NULL, 'label_text', ''))"))
        .contains("argument 1 (point): field x is NULL");
  }

  @Test
  default void aTypeVariableKeepsBytesThatAreNotUtf8() throws IOException {
    assumeHive();
    Path file = Files.write(engine().write("gbk.txt", ""), "北京\n上海\n广州\n深圳\n".getBytes("GBK"));
    engine()
        .run(
            "CREATE TABLE gbk (s string) STORED AS TEXTFILE; LOAD DATA LOCAL INPATH '"
                + file
                + "' INTO TABLE gbk");
    assertRows(
        "SELECT size(top_n(s, 9)), size(collect_map(s, 1)), hex(smallest(s)[0]), count(DISTINCT hex_of(s)), sum(if(same(s) = s, 1, 0)) FROM gbk",
        "4\t4\tB1B1BEA9\t4\t4");
  }

  @Test
  default void parquetsSmallIntegersConvert() {
    engine()
        .run(
            "CREATE TABLE small_parquet (y tinyint, h smallint) STORED AS PARQUET; INSERT INTO TABLE small_parquet SELECT 3, 5 FROM thirty WHERE x = 1");
    assertRows(
        engine()
            .runWith(
                "SELECT half(y), half(h), wrap(y), wrap(h), dec_text(y), same(h) FROM small_parquet",
                "hive.vectorized.execution.enabled=false/true"),
        "1.5\t2.5\t[3]\t[5]\t3\t5");
  }
}
