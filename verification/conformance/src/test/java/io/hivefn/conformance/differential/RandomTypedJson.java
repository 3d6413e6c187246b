package io.hivefn.conformance.differential;

import java.util.Random;

/** Random documents whose field v has a value of any type, and whose field w is 1. */
public final class RandomTypedJson {
  private static final String VALUES =
      """
      null|true|0|-128|200|256|40000|3000000000|1730611800|1730615400|1.50|-2.345|999.995|1e3|1e400|\
      12345678901234567890|NaN|-Infinity|+INF|01|None|""|"7"|"1,2.5"|"NaN"|"-INF"|"北😂\\n"|'a"b'|\
      "\\q"|"\t"|"YWJj"|"YQ"|"YWJj YQ=="|[]|[1,null]|[1,"x",2]|[1,x]|["😂",NaN]|{}|{'k':'v'}|\
      {"aB":1,"ab":2,"z":[{}]}|{"aB":"x"}|{"aB":undefined}|[{"aB":1,"aB":"x"},null]""";

  /** The choices for each part of a time. Those that Spark takes come more than once. */
  private static final String[] TIME_PARTS = {
    "||| |\\t",
    "2024|2024|2024|+1999|24",
    "-11-03|-11-03|-3-10|-02-29|-02-30|-1|/01/31",
    " | |T|T|t",
    "01:30:00|01:30:00|2:3:4|02:30:00|08:00|8|24:00:00|",
    "||.5|.|.1234567891",
    "|||Z| +0800|-05:00|+8:0|GMT+8| GMT| PST| Asia/Shanghai|+19:00| AM"
  };

  private final Random random;

  public RandomTypedJson(long seed) {
    random = new Random(seed);
  }

  private String pick(String choices) {
    String[] all = choices.split("\\|", -1);
    return all[random.nextInt(all.length)];
  }

  /** One in eight is damaged. */
  public String document() {
    String text =
        "{"
            + pick("\"v\"|'v'")
            + ":"
            + value()
            + ", \"other\":"
            + pick("1|[{}]|NaN|'x'")
            + ",\"w\":1}";
    return switch (random.nextInt(24)) {
      case 0 -> text.substring(0, text.length() - 1 - random.nextInt(16));
      case 1 -> text + pick("}| x|{}");
      case 2 -> pick("| |null|7|[" + text + "]|x" + text);
      default -> text;
    };
  }

  private String value() {
    if (random.nextBoolean()) {
      return pick(VALUES);
    }
    StringBuilder time = new StringBuilder("\"");
    for (String choices : TIME_PARTS) {
      time.append(pick(choices));
    }
    return time + "\"";
  }
}
