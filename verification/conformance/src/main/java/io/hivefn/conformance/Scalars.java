package io.hivefn.conformance;

import static java.util.stream.Collectors.toList;

import io.hivefn.Default;
import io.hivefn.Example;
import io.hivefn.HiveFunction;
import io.hivefn.Prepared;
import java.io.IOException;
import java.math.BigInteger;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.LongStream;
import org.apache.hadoop.io.Text;
import org.jspecify.annotations.Nullable;

/** Functions of primitive types, most of them native. */
public final class Scalars {
  private Scalars() {}

  /** A choice. */
  enum Shade {
    LIGHT,
    DARK
  }

  /**
   * 原样返回 😀: it's; "odd" ${x} $L | <T> {@code a<b>&}. A tab stays in its line.
   *
   * @param text 任何文本
   */
  @HiveFunction(aliases = "echoText")
  @SuppressWarnings({"TypeParameterShadowing", "UnescapedEntity", "InvalidInlineTag"})
  static String echo(String text) {
    return text;
  }

  @HiveFunction
  static long addUp(long a, @Default("1") long b) {
    return a + b;
  }

  @HiveFunction
  static int twice(int value) {
    return 2 * value;
  }

  @HiveFunction
  static double half(double value) {
    return value / 2;
  }

  @HiveFunction
  static float scaled(float value, @Default("1.5") float factor) {
    return value * factor;
  }

  @HiveFunction
  static short narrow(byte a, short b, boolean negate) {
    return (short) (negate ? -a - b : a + b);
  }

  /** Its second example is wrong on purpose, for the test kit to find. */
  @HiveFunction
  @Example(sql = "length(wrap(concat('a,', ')')))", result = "5")
  @Example(sql = "wrap('x')", result = "(x)")
  static String wrap(String text) {
    return "[" + text + "]";
  }

  @HiveFunction
  static String lo(String text) {
    return text.toLowerCase(Locale.ROOT);
  }

  @HiveFunction
  static String cat(int k, long v) {
    return k + "" + v;
  }

  @HiveFunction
  static String repeatStr(String text, int times) {
    return String.join("", Collections.nCopies(times, text));
  }

  @HiveFunction
  static int byteLen(byte[] bytes) {
    return bytes.length;
  }

  /** Changes its argument, which must not reach the next row or another column. */
  @HiveFunction
  static byte[] bumped(byte[] bytes, @Default("1") byte by) {
    for (int i = 0; i < bytes.length; i++) {
      bytes[i] = (byte) (bytes[i] + by);
    }
    return bytes;
  }

  /** Changes its argument too. */
  @HiveFunction
  static Text joined(Text left, Text right) {
    left.append(right.getBytes(), 0, right.getLength());
    right.clear();
    return left;
  }

  @HiveFunction
  static boolean finds(String text, Pattern regex) {
    return regex.matcher(text).find();
  }

  @HiveFunction
  static @Nullable Boolean isEven(@Nullable Long value) {
    return (value == null || value < 0) ? null : value % 2 == 0;
  }

  @HiveFunction
  static String orElse(@Nullable String text, @Nullable @Default("NULL") Double fallback) {
    return text == null ? String.valueOf(fallback) : text;
  }

  @HiveFunction(nullOn = {NumberFormatException.class, IOException.class})
  static int numberOf(String text) {
    return Integer.parseInt(text);
  }

  /** The same with too many arguments for native code. */
  @HiveFunction(nullOn = NumberFormatException.class)
  static int numberAmong(String text, int a, int b, int c) {
    return Integer.parseInt(text) + a + b + c;
  }

  @HiveFunction
  static Optional<String> initial(String text) {
    return text.isEmpty() ? Optional.empty() : Optional.of(text.substring(0, 1));
  }

  @HiveFunction
  static Shade opposite(Shade shade) {
    return shade == Shade.DARK ? Shade.LIGHT : Shade.DARK;
  }

  @HiveFunction
  static List<@Nullable String> pieces(String text) {
    return text.codePoints()
        .mapToObj(c -> c == ' ' ? null : new String(Character.toChars(c)))
        .collect(toList());
  }

  @HiveFunction
  static long[] upTo(byte last) {
    return LongStream.rangeClosed(1, last).toArray();
  }

  @HiveFunction
  static String padded(long value, @Prepared("format") String width) {
    return String.format(Locale.ROOT, width, value);
  }

  static String format(byte width) {
    return "%0" + (Math.abs(width) + 1) + "d";
  }

  @HiveFunction
  static long strictLong(String text) {
    return Long.parseLong(text);
  }

  @HiveFunction
  static int answer() {
    return 42;
  }

  @HiveFunction
  static int failing(String text) {
    throw new IllegalStateException("out of " + text.length() + " cheeses");
  }

  @HiveFunction
  static Optional<String> firstLetter(String text) {
    return text.isEmpty()
        ? Optional.empty()
        : Optional.of(text.substring(0, text.offsetByCodePoints(0, 1)));
  }

  /** Shows the bytes that its loader got. */
  @HiveFunction
  static String hexOf(@Prepared("digitsOf") String digits) {
    return digits;
  }

  static String digitsOf(Text text) {
    return new BigInteger(1, text.copyBytes()).toString(16);
  }
}
