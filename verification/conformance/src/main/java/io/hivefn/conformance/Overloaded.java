package io.hivefn.conformance;

import io.hivefn.HiveFunction;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Functions whose result tells which method was chosen. */
@SuppressWarnings("UnusedVariable") // Only the types matter.
public final class Overloaded {
  private Overloaded() {}

  @HiveFunction
  static String which(String value) {
    return "string";
  }

  @HiveFunction
  static String which(int value) {
    return "int";
  }

  @HiveFunction
  static String which(boolean value) {
    return "boolean";
  }

  @HiveFunction
  static String which(double value) {
    return "double";
  }

  @HiveFunction
  static String which(int first, int... more) {
    return "varargs " + more.length;
  }

  static final class Wide {
    int x;
    int y;
  }

  static final class Slim {
    int x;
  }

  @HiveFunction
  static String fieldsOf(Slim value) {
    return "x";
  }

  @HiveFunction
  static String fieldsOf(Wide value) {
    return "x y";
  }

  /** Native classes tell these apart by the types that Hive 3 and later give them. */
  @HiveFunction
  static String widthOf(int value) {
    return "int";
  }

  @HiveFunction
  static String widthOf(long value) {
    return "long";
  }

  /** A bigint shares a column vector with an int, yet only converts to this string. */
  @HiveFunction
  static String intOrText(String value) {
    return "text " + value;
  }

  @HiveFunction
  static String intOrText(int value) {
    return "int " + value;
  }

  @HiveFunction
  static String joinAll(String separator, @Nullable String... parts) {
    return String.join(separator, parts);
  }

  @HiveFunction
  static long sumAll(long... values) {
    return Arrays.stream(values).sum();
  }
}
