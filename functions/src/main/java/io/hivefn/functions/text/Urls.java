package io.hivefn.functions.text;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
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
import java.util.Arrays;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The escapes in URLs. */
public final class Urls {
  private static final Pattern ASCII_RUN = Pattern.compile("\\p{ASCII}+");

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
  public static String urlDecode(String text, @Prepared("charsetOf") Charset charset)
      throws UnsupportedEncodingException {
    // A character's second byte may be a letter, which browsers do not escape: 錢 is %E5X in GBK.
    StringBuilder decoded = new StringBuilder();
    int end = 0;
    for (Matcher run = ASCII_RUN.matcher(text); run.find(); end = run.end()) {
      byte[] bytes = unescape(run.group(), ISO_8859_1).getBytes(ISO_8859_1);
      decoded.append(text, end, run.start()).append(new String(bytes, charset));
    }
    return decoded.append(text, end, text.length()).toString();
  }

  /** The same in UTF-8, as Spark's function. */
  @HiveFunction
  public static String urlDecode(String text, @TypeOf("text") String type)
      throws UnsupportedEncodingException {
    DecimalText.refuse(type);
    return unescape(text, UTF_8);
  }

  private static String unescape(String text, Charset charset) throws UnsupportedEncodingException {
    try {
      return URLDecoder.decode(text, charset.name());
    } catch (IllegalArgumentException e) {
      throw Refusals.of("text has a % without two hexadecimal digits after it", e);
    }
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
