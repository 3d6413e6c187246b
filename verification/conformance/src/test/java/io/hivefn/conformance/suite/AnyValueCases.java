package io.hivefn.conformance.suite;

import static org.assertj.core.api.Assertions.assertThat;

import io.hivefn.conformance.support.Calls;
import io.hivefn.testkit.Engine;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** Object parameters, computed result types, lazy and lenient arguments. */
interface AnyValueCases extends OnEngine {
  @Test
  default void anObjectIsAPlainJavaValue() {
    new Calls("any_values")
        .add(
            "Byte:1 Short:2 Integer:3 Long:4 Float:0.5 Double:0.25",
            "concat_ws(' ', java_of(?), java_of(?), java_of(?), java_of(?), java_of(?), java_of(?))",
            "1Y",
            "2S",
            "3",
            "4L",
            "CAST(0.5 AS float)",
            "CAST(0.25 AS double)")
        .add("BigDecimal:1.5", "java_of(?)", "CAST(1.5 AS decimal(5,2))")
        .add("String:中", "java_of(?)", "CAST('中' AS varchar(3))")
        .add("byte[]:2", "java_of(?)", "unhex('FF00')")
        .add("Boolean:true", "java_of(?)", "true")
        .add(
            "LocalDateTime:2020-01-31T01:02:03",
            "java_of(?)",
            "CAST('2020-01-31 01:02:03' AS timestamp)")
        .add("LocalDate:2020-01-31", "java_of(CAST(? AS date))", "'2020-01-31'")
        .add("none", "java_of(?)", "CAST(NULL AS int)")
        .add(
            "(String:z=(Integer:1;Integer:2);String:a=(String:k=Integer:2))",
            "java_of(?)",
            "named_struct('Z', array(1, 2), 'a', map('k', 2))")
        .add("array<struct<a:int>>", "spelled(?)", "array(named_struct('a', 1))")
        .add("void", "spelled()")
        .add(
            "int string map<string,double>",
            "all_spelled(?, ?, ?)",
            "1",
            "'a'",
            "map('a', CAST(1 AS double))")
        .add("object", "nearest(?)", "1")
        .add("long", "nearest(?)", "1L")
        .add("variable", "nearest(?)", "array(1)")
        .check(engine(), formats());
  }

  @Test
  default void aResultHasTheTypeThatItsCallComputes() {
    new Calls("computed")
        .add("{\"a\":[1,2],\"b\":\"x\"}", "itself(?)", "named_struct('a', array(1, 2), 'b', 'x')")
        .add("2", "itself(?)['k'] + 1", "map('k', 1)")
        .add("ab", "itself(?)", "CAST('ab' AS varchar(2))")
        .add("2020-01-31 01:02:03", "itself(?)", "CAST('2020-01-31 01:02:03' AS timestamp)")
        .add("array<tinyint>", "spelled(as_type(?, ' ARRAY < TinyInt > '))", "array(1L)")
        .add("[1.24]", "as_type(?, 'array<decimal(4,2)>')", "array(CAST(1.235 AS double))")
        .add(
            "{\"b\":2,\"c\":null,\"a\":1.0}",
            "as_type(?, 'struct<B:bigint,c:string,`a`:double>')",
            "map('a', 1, 'b', 2)")
        .add("7", "as_type(?, 'struct<p:int,q:int>').q", "array(6, 7)")
        .check(engine(), formats());
    String computedOption = "SELECT as_type(x, concat('small', 'int')) FROM thirty WHERE x = 3";
    if (engine().kind.isHiveFrom(Engine.HIVE_4_1)) {
      assertThat(engine().errorOf(computedOption)).contains("must be a constant");
    } else {
      assertRows(computedOption, "3");
    }
    assertRows(
        "SELECT columns_of(map('a', x, 'c', 3L), 'c', 'b', 'a') FROM thirty WHERE x = 9;"
            + "SELECT t.c + t.a FROM thirty LATERAL VIEW columns_of(map('a', x, 'c', 3L), 'a', 'c') t AS a, c WHERE x = 9;"
            + "SELECT q FROM (SELECT row_as(array(k, 5), 'struct<p:bigint,q:int>') FROM thirty WHERE x = 9) t",
        "3\tNULL\t9",
        "12",
        "5");
    for (String mode : List.of("hive.map.aggr=true/true", "hive.map.aggr=false/true")) {
      assertRows(
          engine()
              .runWith(
                  "SELECT value_of_least(named_struct('s', s, 'a', array(x)), -x), value_of_least(k, x) FROM thirty",
                  mode),
          "{\"s\":\"w30\",\"a\":[30]}\t1");
    }
  }

  @Test
  default void aValueOrATypeThatDoesNotFitIsNamed() {
    Map.of(
            "as_type(map('k', array(1, 299 + k)), 'map<string,array<tinyint>>')",
            "the result: the value of entry 1: element 2: the value does not fit tinyint exactly",
            "as_type(named_struct('a', s), 'struct<a:int>')",
            "the result: field a: a java.lang.String is not a value of type int",
            "as_type(map('z', k), 'struct<a:int>')",
            "struct<a:int> has no field 'z'",
            "as_type(s, 'varchar(1)')",
            "too long for varchar(1)",
            "as_type(x, s)",
            "as_type: argument 2 (type) must be a constant",
            "as_type(x, CAST(NULL AS string))",
            "as_type: argument 2 (type) must not be NULL",
            "as_type(x, 'array<int')",
            "'array<int' is not a SQL type: at character 10, '>' should come",
            "as_type(x, '" + "array<".repeat(5000) + "')",
            "nested more than 100 deep",
            "row_as(x, 'int')",
            "must be a struct of the columns",
            "columns_of(map('a', x), 'a', s)",
            "argument 3 (keys) must be a constant")
        .forEach(
            (call, error) ->
                assertThat(engine().errorOf("SELECT " + call + " FROM thirty")).contains(error));
  }

  @Test
  default void aDecimalKeepsItsArgumentsType() {
    if (isWrapped()) {
      assertThat(engine().errorOf("SELECT magnitude(CAST(x AS decimal(5,2))) FROM thirty"))
          .contains("which this Spark does not tell a function");
      return;
    }
    new Calls("like_decimals")
        .add("1.25", "magnitude(?)", "CAST(-1.25 AS decimal(5,2))")
        .add("decimal(10,0)", "spelled(magnitude(?))", "7")
        .add(
            "[0.417,0.375]",
            "thirds(?, ?)",
            "CAST(1.25 AS decimal(3,2))",
            "CAST(1.125 AS decimal(4,3))")
        .check(engine(), formats());
    assertRows(
        engine()
            .runInTask(
                "SELECT spelled(magnitude(CAST(x AS decimal(25,3)))) FROM thirty WHERE x = 1"),
        "decimal(25,3)");
  }

  @Test
  default void aSupplierIsEvaluatedOnlyIfAsked() {
    String query =
        "SELECT either_of(s, x, CAST(failing(s) AS bigint)), either_of(NULL, failing(upper(s)), s), first_present(NULL, x, CAST(failing(trim(s)) AS bigint)) FROM thirty WHERE x = 4";
    assertRows(query, "4\tw4\t4");
    assertRows(engine().runInTask(query), "4\tw4\t4");
    for (String call :
        List.of(
            "either_of(s, s, failing(s))",
            "concat('w', first_present(x, CAST(failing(s) AS bigint)))")) {
      assertRows(engine().runInTask("SELECT " + call + " FROM thirty WHERE x = 4"), "w4");
    }
    assertThat(engine().errorOf("SELECT either_of(s, failing(s), s) FROM thirty"))
        .contains("failing failed")
        .doesNotContain("either_of failed");
  }

  @Test
  default void aMethodMayCatchWhatItsSupplierThrows() {
    String query =
        "SELECT attempt(failing(s), 'other'), attempt(s, 'other') FROM thirty WHERE x = 4";
    assertRows(query, "other\tw4");
    assertRows(engine().runInTask(query), "other\tw4");
  }

  @Test
  default void aConstantMayMixTheTypesOfItsElements() {
    assertRows(
        "SELECT array_sum(array(0.5, 3)) = 3.5, array_sum(array(3, CAST(1.5 AS double), 1Y)), same(array(1, 'a'))[0],"
            + " same(map('a', 0.5, 'b', 3))['b'] = 3, size(same(map(1, 2, 'b', 3))),"
            + " same(array(CAST('a' AS varchar(3)), 'bcdef'))[0], same(struct(array(0.5, 3))).col1[1] = 3,"
            + " same(array(1234567890123456789012345.5, CAST(1 AS double)))[0] > 1E24"
            + " FROM thirty WHERE x = 1",
        "true\t5.5\t1\ttrue\t2\ta\ttrue\ttrue");
    if (engine().kind.isHiveFrom(Engine.HIVE_3_1)) {
      assertRows(
          "SELECT time_text(same(array(DATE '2020-01-01', TIMESTAMP '2020-01-01 01:00:00'))[0])",
          "2020-01-01T00:00");
    }
  }

  @Test
  default void aLenientFunctionTakesWhatFitsExactly() {
    new Calls("lenient")
        .add("9007199254740994", "loose_sum(?, ?)", "' 9007199254740993 '", "1L")
        .add("1203", "loose_sum(?, ?)", "'1.2e3'", "CAST(3 AS double)")
        .add("5", "loose_sum(?, ?)", "CAST(2 AS decimal(5,2))", "'+3.00'")
        .add("NULL", "loose_sum(?, ?)", "'many'", "5000000000L")
        .add("NULL", "loose_sum(?, ?)", "''", "1")
        .add(
            "-128 0.1 1.5 27",
            "loose_text(?, ?, ?, ?)",
            "'-128'",
            "'0.1'",
            "CAST(1.5 AS double)",
            "array('7', 'x')")
        .add(
            "null null null 1null",
            "loose_text(?, ?, ?, ?)",
            "'NaN'",
            "'1f'",
            "'1,5'",
            "array('x')")
        .check(engine(), formats());
    for (String call :
        List.of(
            "loose_sum(x, x + 2147483647)",
            "loose_sum(concat(x, '.5'), 1)",
            "loose_sum(concat(x, 'e999999999'), 1)",
            "loose_sum(x / 7, 1)")) {
      assertThat(engine().errorOf(() -> engine().runInTask("SELECT " + call + " FROM thirty")))
          .containsPattern("argument \\d \\(.\\): the value does not fit (big)?int exactly");
    }
    assertThat(engine().errorOf("SELECT loose_sum(true, 1)"))
        .contains("wants bigint but was given boolean");
  }
}
