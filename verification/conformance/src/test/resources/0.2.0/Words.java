package shop;

import io.hivefn.HiveFunction;
import java.util.stream.Stream;

class Words {
  @HiveFunction
  static Stream<String> bothWays(String word) {
    return Stream.of(word, new StringBuilder(word).reverse().toString());
  }
}
