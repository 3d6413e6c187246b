package io.hivefn.testkit;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class SqlTextTest {
  @Test
  void splitsOnlyAtSemicolonsThatAreCode() {
    assertThat(
            SqlText.statements(
                "\uFEFFSELECT 'a;\\'--', `b;\\`;; -- it's; a comment\r\nSELECT /* ; */ /*+ HINT */ \";\"\r\n"))
        .containsExactly("SELECT 'a;\\'--', `b;\\`", "SELECT         /*+ HINT */ \";\"");
  }

  @Test
  void takesAnyLineEndAndAnySpace() {
    assertThat(SqlText.statements("-- first\rSELECT\u00A0'\u00A0',\u30001\u200B"))
        .containsExactly("SELECT '\u00A0', 1");
  }

  @Test
  void knowsWhenAStatementIsComplete() {
    assertThat(List.of("", "SELECT 1; -- done", "-- nothing")).allMatch(SqlText::isComplete);
    assertThat(List.of("SELECT 1", "SELECT ';", "SELECT 1 -- ;")).noneMatch(SqlText::isComplete);
  }
}
