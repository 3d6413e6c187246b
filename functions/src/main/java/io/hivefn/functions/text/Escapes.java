package io.hivefn.functions.text;

import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharsetDecoder;
import org.jspecify.annotations.Nullable;

/** Undoes the escapes of a URL's query. It throws nothing, since logs are full of broken ones. */
final class Escapes {
  private static final int ASCII_END = 0x80;

  private Escapes() {}

  /** Null for a % without two hexadecimal digits, and for bytes that the decoder reports. */
  static @Nullable String decode(String text, CharsetDecoder decoder) {
    if (text.indexOf('%') < 0) {
      return text.replace('+', ' ');
    }
    CharBuffer decoded = CharBuffer.allocate(text.length());
    byte[] bytes = new byte[text.length()];
    int count = 0;
    for (int at = 0; at < text.length(); at++) {
      char c = text.charAt(at);
      if (c == '%') {
        int value = digitAt(text, at + 1) << 4 | digitAt(text, at + 2);
        if (value < 0) {
          return null;
        }
        bytes[count++] = (byte) value;
        at += 2;
      } else if (c < ASCII_END) {
        // Browsers do not escape a second byte that is a letter: 錢 is %E5X in GBK.
        bytes[count++] = (byte) (c == '+' ? ' ' : c);
      } else if (append(bytes, count, decoder, decoded)) {
        count = 0;
        decoded.put(c);
      } else {
        return null;
      }
    }
    return append(bytes, count, decoder, decoded)
        ? new String(decoded.array(), 0, decoded.position())
        : null;
  }

  /** Negative if there is none. */
  private static int digitAt(String text, int at) {
    return at < text.length() && text.charAt(at) < ASCII_END
        ? Character.digit(text.charAt(at), 16)
        : -1;
  }

  private static boolean append(byte[] bytes, int count, CharsetDecoder decoder, CharBuffer into) {
    return decoder.reset().decode(ByteBuffer.wrap(bytes, 0, count), into, true).isUnderflow()
        && decoder.flush(into).isUnderflow();
  }
}
