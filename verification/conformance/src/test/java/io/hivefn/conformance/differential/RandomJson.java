package io.hivefn.conformance.differential;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Random;
import java.util.stream.Stream;

/** Random documents and paths, with the oddities of real ones. */
public final class RandomJson {
  private static final List<String> KEYS =
      List.of("a", "b", "a", "b", "c-1", "d e", "名", "a名", "", "\\u0061", "\\ud83d", "\\😂");

  private static final List<String> SCALARS =
      List.of(
          "null",
          "true",
          "false",
          "0",
          "-0",
          "12",
          "1.50",
          "-0.0",
          "1e3",
          "1E-7",
          "1e400",
          "12345678901234567890",
          "3000000000",
          "0.1234567890123456789",
          "\"\"",
          "\"x\"",
          "\"北😂\"",
          "\"a\\\"\\\\/\\n\\u0001\"",
          "\"\\q\"",
          "\"\t\"",
          "\"\\ud83d\"",
          "\"[1]\"",
          "\"\\北\"");

  /** Those that Hive reads whole. */
  private static final List<String> STEPS =
      List.of(".a", ".b", ".a", ".b", ".a", ".b", "[0]", "[1]", "[*]", "[*]", ".c-1", ".d e");

  private final Random random;

  public RandomJson(long seed) {
    random = new Random(seed);
  }

  private String pick(List<String> choices) {
    return choices.get(random.nextInt(choices.size()));
  }

  /** One in five is damaged. */
  public String document() {
    StringBuilder text = new StringBuilder(value(0));
    int at = text.offsetByCodePoints(0, random.nextInt(text.codePointCount(0, text.length())));
    switch (random.nextInt(20)) {
      case 0 -> text.setLength(at);
      case 1 -> text.insert(at, pick(List.of(",", "\"", "}", "]", "0", "\\", "'", "/**/", "\0")));
      case 2 -> text.append(pick(List.of("}", " x", "{}")));
      case 3 -> text.insert(0, pick(List.of("\uFEFF", " \n", "x")));
      default -> {}
    }
    return text.toString();
  }

  private String value(int depth) {
    int kind = random.nextInt(depth == 0 ? 21 : 20 + 10 * depth);
    if (kind >= 20 || depth > 3) {
      return pick(SCALARS);
    }
    boolean isObject = kind < 12;
    return Stream.generate(() -> (isObject ? "\"" + pick(KEYS) + "\" :" : "") + value(depth + 1))
        .limit(random.nextInt(6))
        .collect(joining(", ", isObject ? "{" : "[", isObject ? "}" : "]"));
  }

  public String path() {
    String steps = Stream.generate(() -> pick(STEPS)).limit(random.nextInt(4)).collect(joining());
    return (steps.startsWith("[") && random.nextInt(5) == 0 ? "$." : "$") + steps;
  }
}
