package io.hivefn.conformance;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toSet;

import io.hivefn.Default;
import io.hivefn.HiveFunction;
import io.hivefn.Prepared;
import io.hivefn.Setting;
import java.io.BufferedReader;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.math.BigInteger;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Set;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Loaders of none or several parameters, and shared ones. */
@SuppressWarnings("UnusedVariable") // Some arguments go only to a loader.
public final class Loaders {
  private Loaders() {}

  @HiveFunction
  static String digestOf(@Prepared("sha1") MessageDigest digest, String text) {
    return new BigInteger(1, digest.digest(text.getBytes(UTF_8))).toString(16).substring(0, 8);
  }

  static MessageDigest sha1() throws NoSuchAlgorithmException {
    return MessageDigest.getInstance("SHA-1");
  }

  @HiveFunction
  static String framed(
      @Prepared("frame") String framed,
      @Nullable @Default("NULL") Long width,
      @Setting("frame.edge") @Default("|") String edge) {
    return framed;
  }

  static String frame(String text, String edge, @Nullable Long width) {
    return edge + text + edge + (width == null ? "" : width);
  }

  @HiveFunction
  static double preparedTwice(@Prepared("timesTwo") double value) {
    return value;
  }

  static double timesTwo(double value) {
    return 2 * value;
  }

  static final class Words implements AutoCloseable {
    final Set<String> all;
    final String copy = UUID.randomUUID().toString();
    final Handles.Handle handle = Handles.open("");

    Words(Set<String> all) {
      this.all = all;
    }

    @Override
    public void close() {
      handle.close();
    }
  }

  static Words read(InputStream file) {
    return new Words(
        new BufferedReader(new InputStreamReader(file, UTF_8)).lines().collect(toSet()));
  }

  /** The words, and what tells this copy of them from others. */
  @HiveFunction
  static String sharedCopy(long unused, @Prepared(value = "read", shared = true) Words words) {
    return words.all + " " + words.handle.open + " " + words.copy;
  }

  @HiveFunction
  static String sameCopy(@Prepared(value = "read", shared = true) Words words, long... unused) {
    return sharedCopy(0, words);
  }
}
