package io.hivefn.conformance.support;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CallsTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      ["null"]       | [null]       | false
      [""]           | []           | false
      ["a,b"]        | ["a","b"]    | false
      [10]           | [1]          | false
      ["2020-01-31"] | [2020-01-31] | true
      [1.50,2.0]     | [1.5,2]      | true
      """)
  void onlyWhatClientsPrintDifferentlyIsEqual(String one, String other, boolean equal) {
    assertThat(Calls.plain(one).equals(Calls.plain(other))).isEqualTo(equal);
  }
}
