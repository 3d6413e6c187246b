package shapes;

import io.hivefn.*;
import java.io.IOException;
import java.io.InputStream;
import java.util.*;
import org.jspecify.annotations.Nullable;

class Shapes {
  @HiveFunction(aliases = "is_nought")
  static boolean isZero(long value) {
    return value == 0;
  }

  @HiveFunction(nullOn = NumberFormatException.class)
  static boolean isZero(String value) {
    return Long.parseLong(value) == 0;
  }

  @HiveFunction(deterministic = false)
  static String oneOf(@Nullable String... choices) {
    return choices[new Random().nextInt(choices.length)];
  }

  @HiveFunction
  static boolean startsAlike(@Prepared("first") int first, @Prepared("firstByte") int inFile) {
    return first == inFile;
  }

  static int first(List<Integer> values) {
    return values.get(0);
  }

  static int firstByte(InputStream file) throws IOException {
    return file.read();
  }

  @HiveFunction
  static <K extends Comparable<K>, V> Optional<V> ofLeastKey(Map<K, V> map) {
    return map.keySet().stream().min(Comparator.naturalOrder()).map(map::get);
  }
}
