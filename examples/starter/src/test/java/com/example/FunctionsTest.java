package com.example;

import static io.hivefn.testkit.HiveExtension.row;
import static org.junit.jupiter.api.Assertions.assertEquals;

import io.hivefn.testkit.HiveExtension;
import java.util.Arrays;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.extension.RegisterExtension;

class FunctionsTest {
  @RegisterExtension static final HiveExtension hive = new HiveExtension();

  @TestFactory
  Stream<DynamicTest> examples() {
    return hive.examples();
  }

  @Test
  void findsTheLongestWordOfEachCity() {
    hive.createTable(
        "reviews",
        "city string, text string",
        row("北京", "so very"),
        row("北京", "good"),
        row("上海", null));
    assertEquals(
        Arrays.asList(row("上海", null), row("北京", "good")),
        hive.query(
            "SELECT city, longest_word(word) FROM reviews"
                + " LATERAL VIEW OUTER words_of(text) w AS word GROUP BY city ORDER BY city"));
  }
}
