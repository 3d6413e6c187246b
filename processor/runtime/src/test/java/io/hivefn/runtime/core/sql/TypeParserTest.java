package io.hivefn.runtime.core.sql;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Locale;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfoUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Types as text, against Hive's own parser. */
class TypeParserTest {
  @Provide
  Arbitrary<String> types() {
    Arbitrary<String> leaves =
        Arbitraries.of(
            "int",
            "string",
            "decimal",
            "decimal(38,0)",
            "varchar(3)",
            "char(255)",
            "date",
            "interval_day_time",
            "timestamp with local time zone");
    return Arbitraries.recursive(
        () -> leaves,
        inner ->
            Arbitraries.oneOf(
                List.of(
                    leaves,
                    inner.map("array<%s>"::formatted),
                    Combinators.combine(leaves, inner).as("map<%s,%s>"::formatted),
                    Combinators.combine(inner, inner).as("struct<名字:%s,a_1:%s>"::formatted))),
        3);
  }

  @Property(tries = 200, seed = "1")
  void readsWhatHiveReadsInAnyCaseAndSpacing(@ForAll("types") String type) {
    assertThat(TypeParser.parse(type.toUpperCase(Locale.ROOT).replaceAll("[<>,:()]", " $0\n")))
        .hasToString(TypeInfoUtils.getTypeInfoFromTypeString(type).getTypeName());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
      ""                   | at character 1, a type such as
      array                | at character 6, '<' should come
      int>                 | the type should end
      uniontype<int>       | a type such as
      decimal(39)          | a number from 1 to 38
      decimal(5,6)         | a number from 0 to 5
      struct<>             | a field's name should come
      struct<a:int,A:int>  | a second field is named a
      struct<a-b:int>      | ':' should come
      map<array<int>,int>  | key must be of a primitive type
      """)
  void saysWhereItGoesWrong(String text, String problem) {
    assertThatThrownBy(() -> TypeParser.parse(text)).hasMessageContaining(problem);
  }

  @Test
  void nestsAHundredDeep() {
    String deepest = "array<".repeat(100) + "int" + ">".repeat(100);
    assertThat(TypeParser.parse(deepest)).hasToString(deepest);
    assertThatThrownBy(() -> TypeParser.parse("array<" + deepest + ">"))
        .hasMessageContaining("more than 100 deep");
  }
}
