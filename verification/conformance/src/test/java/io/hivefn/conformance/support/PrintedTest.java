package io.hivefn.conformance.support;

import static org.assertj.core.api.Assertions.assertThat;

import io.hivefn.testkit.Engine;
import java.util.Arrays;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PrintedTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      ["null"]              | [null]              | none
      [""]                  | []                  | none
      ["a,b"]               | ["a","b"]           | none
      [10]                  | [1]                 | none
      ["1"]                 | [1.0]               | none
      ["1"]                 | [1]                 | none
      ["true"]              | [true]              | none
      ["1.50"]              | ["1.5"]             | none
      ["a,1.50,b"]          | ["a,1.5,b"]         | none
      10.0.0.10             | 10.0.0.1            | none
      v1.10                 | v1.1                | none
      1.0E10                | 1.0E1               | none
      01.50                 | 1.5                 | none
      -0.0                  | 0.0                 | none
      ["2020-01-31"]        | [2020-01-31]        | none
      [1.50,2.0]            | [1.5,2]             | (?!HIVE_4_0).*
      2020-01-31 08:00:00.0 | 2020-01-31 08:00:00 | none
      """)
  void onlyWhatAnEnginePrintsDifferentlyIsEqual(String one, String other, String engines) {
    assertThat(Arrays.stream(Engine.values()))
        .allSatisfy(
            engine ->
                assertThat(
                        Printed.comparable(engine, one).equals(Printed.comparable(engine, other)))
                    .isEqualTo(engine.name().matches(engines)));
  }
}
