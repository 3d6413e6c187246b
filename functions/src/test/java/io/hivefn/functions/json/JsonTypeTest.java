package io.hivefn.functions.json;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class JsonTypeTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
      a INT, bC STRING                       | struct<`a`:int,`bC`:string>
      int long NOT NULL COMMENT 'a, b: >'    | struct<`int`:bigint>
      STRUCT < a : Byte , b short >          | struct<`a`:tinyint,`b`:smallint>
      `@t` real, `a``,b:>` timestamp_ltz     | struct<`@t`:float,`a``,b:>`:timestamp>
      struct<first name:char(2),用户.$id:dec> | struct<`first name`:char(2),`用户.$id`:decimal(10,0)>
      map<string, array<numeric(5)>>         | map<string,array<decimal(5,0)>>
      """)
  void readsSparksSpellingAndHives(String spelling, String hives) {
    assertThat(JsonType.parse(spelling)).hasToString(hives);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
      ""                   | at character 1, a type
      decimal(5,)          | at character 11, a number should come
      decimal(99999999999) | ')' should come
      varchar              | '(' should come
      array<int            | '>' should come
      array<int>>          | the type should end
      a int,               | a field's name
      struct<@t:int>       | in backquotes
      a integers           | a type that from_json reads
      map<int,int>         | the keys of a map must be strings
      """)
  void saysWhereItGoesWrong(String spelling, String problem) {
    assertThatThrownBy(() -> JsonType.parse(spelling)).hasMessageContaining(problem);
  }

  @Test
  void depthIsLimited() {
    assertThatThrownBy(() -> JsonType.parse("array<".repeat(100_000)))
        .hasMessageContaining("more than 100 deep");
  }
}
