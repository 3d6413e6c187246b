package team;

import io.hivefn.HiveFunction;
import java.util.stream.Stream;

class Words {
  @HiveFunction
  static Stream<String> bothCases(String word) {
    return Stream.of(word, word.toUpperCase());
  }
}
