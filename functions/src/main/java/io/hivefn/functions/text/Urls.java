package io.hivefn.functions.text;

import static java.nio.charset.CodingErrorAction.REPLACE;
import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;

import io.hivefn.Example;
import io.hivefn.HiveFunction;
import io.hivefn.Prepared;
import io.hivefn.TypeOf;
import io.hivefn.functions.common.Refusals;
import java.io.UnsupportedEncodingException;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The queries of URLs. */
public final class Urls {
  private static final String BROKEN_ESCAPE =
      "text has a % without two hexadecimal digits after it";

  private Urls() {}

  /**
   * Encodes a text for a URL's query, with + for a space.
   *
   * @param text any text; a character that the charset lacks is an error
   * @param charset such as 'GBK'; without it, UTF-8
   */
  @HiveFunction
  @Example(sql = "url_encode('北 a&b')", result = "%E5%8C%97+a%26b")
  @Example(sql = "url_encode('手机', 'GBK')", result = "%CA%D6%BB%FA")
  public static String urlEncode(String text, @Prepared("charsetOf") Charset charset)
      throws UnsupportedEncodingException {
    if (!charset.newEncoder().canEncode(text)) {
      throw new IllegalArgumentException("text has a character that " + charset + " lacks");
    }
    return URLEncoder.encode(text, charset.name());
  }

  /** The same in UTF-8, as Spark's function. */
  @HiveFunction
  public static String urlEncode(String text, @TypeOf("text") String type)
      throws UnsupportedEncodingException {
    DecimalText.refuse(type);
    return URLEncoder.encode(text, UTF_8.name());
  }

  /**
   * Decodes a text from a URL's query.
   *
   * @param text a % without two hexadecimal digits after it is an error
   * @param charset that of the escaped bytes, such as 'GBK'; without it, UTF-8
   * @return the text, with U+FFFD for bytes that are no character, as on Spark
   */
  @HiveFunction
  @Example(sql = "url_decode('%E5%8C%97+a%26b')", result = "北 a&b")
  @Example(sql = "url_decode('%CA%D6%BB%FA', 'GBK')", result = "手机")
  public static String urlDecode(
      String text, @Prepared("replacingDecoderOf") CharsetDecoder charset) {
    String decoded = Escapes.decode(text, charset);
    if (decoded == null) {
      throw new IllegalArgumentException(BROKEN_ESCAPE);
    }
    return decoded;
  }

  /** The same in UTF-8, as Spark's function. */
  @HiveFunction
  public static String urlDecode(String text, @TypeOf("text") String type)
      throws UnsupportedEncodingException {
    DecimalText.refuse(type);
    try {
      return URLDecoder.decode(text, UTF_8.name());
    } catch (IllegalArgumentException e) {
      throw Refusals.of(BROKEN_ESCAPE, e);
    }
  }

  /**
   * Decodes a text from a URL's query, or gives NULL if it is broken.
   *
   * @param text a % without two hexadecimal digits after it gives NULL
   * @param charset that of the escaped bytes, such as 'GBK'. Bytes that are not valid in it give
   *     NULL. Without it they are UTF-8 and, as on Spark, give U+FFFD
   */
  @HiveFunction
  @Example(sql = "try_url_decode('100%')", result = "NULL")
  @Example(sql = "try_url_decode('%CA%D6%BB%FA', 'GBK')", result = "手机")
  @Example(sql = "try_url_decode('%CA%D6%BB%FA', 'UTF-8')", result = "NULL")
  public static @Nullable String tryUrlDecode(
      String text, @Prepared("decoderOf") CharsetDecoder charset) {
    return Escapes.decode(text, charset);
  }

  /** The same in UTF-8, as Spark's function. */
  @HiveFunction
  public static @Nullable String tryUrlDecode(String text, @TypeOf("text") String type)
      throws UnsupportedEncodingException {
    DecimalText.refuse(type);
    try {
      return URLDecoder.decode(text, UTF_8.name());
    } catch (IllegalArgumentException brokenEscape) {
      return null;
    }
  }

  /**
   * Gives the parameters of a URL's query, decoded.
   *
   * <p>A + is a space, the fragment is left out, and of a repeated name the first value counts. A
   * name or a value stays as it is if an escape in it is broken or not UTF-8.
   *
   * @param url a whole URL or a path. Without a ? it has no parameters
   * @return a name without = has the value ''
   */
  @HiveFunction
  @Example(sql = "url_params('https://example.com/s?q=%E5%8C%97+a&q=b#top')['q']", result = "北 a")
  @Example(sql = "url_params('/sale?off=50%')", result = "{\"off\":\"50%\"}")
  public static Map<String, String> urlParams(
      String url, @Prepared("newDecoder") CharsetDecoder decoder) {
    Map<String, String> parameters = new LinkedHashMap<>();
    int fragment = url.indexOf('#');
    int end = fragment < 0 ? url.length() : fragment;
    for (int start = url.indexOf('?') + 1; start > 0 && start < end; ) {
      int next = url.indexOf('&', start);
      String pair = url.substring(start, next < 0 || next > end ? end : next);
      if (!pair.isEmpty()) {
        int sign = pair.indexOf('=');
        parameters.putIfAbsent(
            decodedIfSound(sign < 0 ? pair : pair.substring(0, sign), decoder),
            sign < 0 ? "" : decodedIfSound(pair.substring(sign + 1), decoder));
      }
      start = next + 1;
    }
    return parameters;
  }

  private static String decodedIfSound(String text, CharsetDecoder decoder) {
    String decoded = Escapes.decode(text, decoder);
    return decoded == null ? text : decoded;
  }

  static CharsetDecoder newDecoder() {
    return UTF_8.newDecoder();
  }

  static CharsetDecoder decoderOf(String charset) {
    return charsetOf(charset).newDecoder();
  }

  static CharsetDecoder replacingDecoderOf(String charset) {
    return decoderOf(charset).onMalformedInput(REPLACE).onUnmappableCharacter(REPLACE);
  }

  static Charset charsetOf(String charset) {
    Charset found;
    try {
      found = Charset.forName(charset);
    } catch (IllegalArgumentException e) {
      throw Refusals.of("'" + charset + "' is not a charset, such as UTF-8, GBK or Big5", e);
    }
    if (!found.canEncode() || !Arrays.equals("a".getBytes(found), "a".getBytes(US_ASCII))) {
      throw new IllegalArgumentException(
          "URLs are not in " + found + ", which does not extend ASCII");
    }
    return found;
  }
}
