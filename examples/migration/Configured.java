import static java.nio.charset.StandardCharsets.UTF_8;

import io.hivefn.Counter;
import io.hivefn.Default;
import io.hivefn.Example;
import io.hivefn.HiveFunction;
import io.hivefn.Prepared;
import io.hivefn.Setting;
import java.math.BigInteger;
import java.security.GeneralSecurityException;
import java.security.MessageDigest;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.function.LongConsumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import javax.crypto.Cipher;
import javax.crypto.spec.SecretKeySpec;

/** Functions with options, loaders, settings and counters. */
@SuppressWarnings("UnusedVariable") // Some arguments go only to a constructor or a loader.
public final class Configured {
  private Configured() {}

  /** The k smallest values. */
  @HiveFunction
  @Example(
      sql = "SELECT smallest(v, 2) FROM (SELECT explode(array(5, 1, 3)) AS v) t",
      result = "[1,3]")
  @Example(sql = "smallest(7, 2)", result = "[7]")
  public static void smallest(Heap heap, long value, int k) {
    heap.add(value);
  }

  static final class Heap {
    final int k;
    final PriorityQueue<Long> values = new PriorityQueue<>(Comparator.reverseOrder());

    Heap(int k) {
      this.k = k;
    }

    void add(long value) {
      values.add(value);
      if (values.size() > k) {
        values.remove();
      }
    }

    void merge(Heap other) {
      other.values.forEach(this::add);
    }

    List<Long> result() {
      return values.stream().sorted().collect(Collectors.toList());
    }
  }

  /** The browser that a user agent names. */
  @HiveFunction
  @Example(sql = "browser_of('Mozilla/5.0 Firefox/128.0')", result = "Firefox")
  public static Optional<String> browserOf(
      String agent, @Prepared(value = "newParser", shared = true) AgentParser parser) {
    return parser.browser(agent);
  }

  static AgentParser newParser() {
    return new AgentParser();
  }

  /** A small stand-in for a library's parser, which takes seconds to build. */
  static final class AgentParser {
    private final Pattern names = Pattern.compile("MicroMessenger|Firefox|Chrome");

    Optional<String> browser(String agent) {
      Matcher name = names.matcher(agent);
      return name.find() ? Optional.of(name.group()) : Optional.empty();
    }
  }

  /** Encrypts a text with AES. */
  @HiveFunction
  @Example(
      sql = "base64(encrypted('ABC', '1234567890123456', 'ECB/PKCS5Padding'))",
      result = "y6Ss+zCYObpCbgfWfyNWTw==")
  public static byte[] encrypted(String text, @Prepared("cipher") Cipher key, String mode)
      throws GeneralSecurityException {
    return key.doFinal(text.getBytes(UTF_8));
  }

  static Cipher cipher(String key, String mode) throws GeneralSecurityException {
    Cipher cipher = Cipher.getInstance("AES/" + mode);
    cipher.init(Cipher.ENCRYPT_MODE, new SecretKeySpec(key.getBytes(UTF_8), "AES"));
    return cipher;
  }

  /**
   * Cuts a text that is too long.
   *
   * @param limit the most characters to keep
   * @param cuts how many texts were cut
   */
  @HiveFunction
  @Example(sql = "clipped('short')", result = "short")
  public static String clipped(
      String text,
      @Setting("shop.text.limit") @Default("100") int limit,
      @Counter("texts cut") LongConsumer cuts) {
    if (text.codePointCount(0, text.length()) <= limit) {
      return text;
    }
    cuts.accept(1);
    return text.substring(0, text.offsetByCodePoints(0, limit));
  }

  /** The price of a line, in cents. */
  @HiveFunction(lenient = true)
  @Example(sql = "line_total('3', '250')", result = "750")
  @Example(sql = "line_total('3', 'n/a')", result = "NULL")
  public static long lineTotal(int quantity, long cents) {
    return Math.multiplyExact(quantity, cents);
  }

  /** The MD5 hash in capitals, as our older tables have it. */
  @HiveFunction(overrides = true)
  @Example(sql = "md5('a')", result = "0CC175B9C0F1B6A831C399E269772661")
  public static String md5(String text, @Prepared("newDigest") MessageDigest digest) {
    BigInteger hash = new BigInteger(1, digest.digest(text.getBytes(UTF_8)));
    return String.format(Locale.ROOT, "%032X", hash);
  }

  static MessageDigest newDigest() throws GeneralSecurityException {
    return MessageDigest.getInstance("MD5");
  }
}
