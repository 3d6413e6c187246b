package io.hivefn.functions.ip;

import java.net.InetAddress;
import java.net.UnknownHostException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Parses address literals. The JDK and the libraries would look other text up as a host name. */
final class Addresses {
  private static final Pattern V4 =
      Pattern.compile("(\\d{1,3})\\.(\\d{1,3})\\.(\\d{1,3})\\.(\\d{1,3})(?::\\d{1,5})?");
  private static final String V6_LITERAL =
      "([\\p{XDigit}.]{0,4}:[\\p{XDigit}:.]{1,44})(?:%[\\w.-]+)?";
  private static final Pattern V6 =
      Pattern.compile(V6_LITERAL + "|\\[" + V6_LITERAL + "](?::\\d{1,5})?");

  private Addresses() {}

  /** Null if the text is no address. An IPv4 address mapped into IPv6 comes back as IPv4. */
  static @Nullable InetAddress parse(String text) {
    String literal = text.replace('\u3000', ' ').replace('\u00A0', ' ').trim();
    try {
      Matcher v4 = V4.matcher(literal);
      if (v4.matches()) {
        return ofOctets(v4);
      }
      Matcher v6 = V6.matcher(literal);
      // In brackets it can only be a literal: the JDK refuses a bad one without a look-up.
      return v6.matches()
          ? InetAddress.getAllByName("[" + v6.group(v6.group(1) == null ? 2 : 1) + "]")[0]
          : null;
    } catch (UnknownHostException malformed) {
      return null;
    }
  }

  private static @Nullable InetAddress ofOctets(Matcher octets) throws UnknownHostException {
    byte[] bytes = new byte[4];
    for (int i = 0; i < bytes.length; i++) {
      int octet = Integer.parseInt(octets.group(i + 1));
      if (octet > 255) {
        return null;
      }
      bytes[i] = (byte) octet;
    }
    return InetAddress.getByAddress(bytes);
  }
}
