package com.example;

import io.hivefn.Example;
import io.hivefn.HiveFunction;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Scalar functions. */
public final class Greetings {
  private Greetings() {}

  /**
   * Greets someone.
   *
   * @param name who to greet, in any letter case
   */
  @HiveFunction
  @Example(sql = "my_hello('SMITH')", result = "HelloWord:smith")
  public static String myHello(String name) {
    return "HelloWord:" + name.toLowerCase(Locale.ROOT);
  }

  /** Gives '1' if the text contains 100, and '0' if it does not or is NULL. */
  @HiveFunction(name = "is_contains_100")
  @Example(sql = "is_contains_100('no. 1001')", result = "1")
  @Example(sql = "is_contains_100(NULL)", result = "0")
  public static String isContains100(@Nullable String text) {
    return (text != null && text.contains("100")) ? "1" : "0";
  }
}
