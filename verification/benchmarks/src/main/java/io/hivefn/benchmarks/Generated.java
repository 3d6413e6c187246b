package io.hivefn.benchmarks;

import io.hivefn.HiveFunction;
import io.hivefn.Prepared;
import io.hivefn.State;
import java.util.Arrays;
import java.util.stream.Stream;
import org.apache.hadoop.io.Text;
import org.jspecify.annotations.Nullable;

/** The cases as hivefn's users write them. The regex case is the library's own function. */
public final class Generated {
  private Generated() {}

  @HiveFunction
  static long addLongs(long a, long b) {
    return a + b;
  }

  @HiveFunction
  static String maskString(String phone) {
    return phone.length() == 11 ? phone.substring(0, 3) + "****" + phone.substring(7) : phone;
  }

  @HiveFunction
  static Text maskBytes(Text phone) {
    if (phone.getLength() == 11) {
      Arrays.fill(phone.getBytes(), 3, 7, (byte) '*');
    }
    return phone;
  }

  @HiveFunction
  static boolean containsString(String text, String part) {
    return text.contains(part);
  }

  /** Like the built-in LIKE, it prepares a table for its constant and searches the bytes. */
  @HiveFunction
  static boolean containsText(Text text, @Prepared("needle") Needle part) {
    return part.isIn(text.getBytes(), text.getLength());
  }

  static Needle needle(Text part) {
    return new Needle(part.copyBytes());
  }

  @HiveFunction
  static void sumLongs(Sum sum, long value) {
    sum.total += value;
    sum.seen = true;
  }

  static final class Sum {
    long total;
    boolean seen;

    void merge(Sum other) {
      total += other.total;
    }

    @Nullable Long result() {
      return seen ? total : null;
    }
  }

  @HiveFunction
  static Stream<String> splitWords(String text) {
    return Arrays.stream(text.split(" ", -1));
  }

  static final class Balance {
    long total;
  }

  @HiveFunction(window = true)
  static long balance(@State Balance balance, long value) {
    balance.total += value;
    return balance.total;
  }
}
