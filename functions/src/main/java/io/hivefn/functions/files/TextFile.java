package io.hivefn.functions.files;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toList;

import java.io.BufferedReader;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringReader;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.util.List;
import java.util.function.BiFunction;

/** Reads a user's file of lines, as editors and spreadsheets save it. */
public final class TextFile {
  private static final int MAX_MEGABYTES = 16;
  private static final String WRONG_ENCODING =
      "is neither UTF-8 nor UTF-16 with a byte order mark; save the file as UTF-8";

  private TextFile() {}

  /**
   * The lines, of which the first may start with a byte order mark.
   *
   * @param badLine makes the error for a line's number and its problem, since only messages from
   *     the loader's own package are shown
   */
  public static List<String> linesOf(
      InputStream file, BiFunction<Integer, String, RuntimeException> badLine) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    byte[] buffer = new byte[8192];
    for (int count = file.read(buffer); count >= 0; count = file.read(buffer)) {
      bytes.write(buffer, 0, count);
      if (bytes.size() > MAX_MEGABYTES << 20) {
        int lines = split(bytes.toString(ISO_8859_1.name())).size();
        throw badLine.apply(
            lines, "goes beyond the limit: the file may have at most " + MAX_MEGABYTES + " MB");
      }
    }
    List<String> lines = split(decode(bytes.toByteArray(), badLine));
    for (int i = 0; i < lines.size(); i++) {
      // UTF-16 without a mark, and UTF-32, can pass for valid text that is full of NULs.
      if (lines.get(i).indexOf('\0') >= 0) {
        throw badLine.apply(i + 1, WRONG_ENCODING);
      }
    }
    return lines;
  }

  private static List<String> split(String text) {
    return new BufferedReader(new StringReader(text)).lines().collect(toList());
  }

  private static String decode(
      byte[] bytes, BiFunction<Integer, String, RuntimeException> badLine) {
    ByteBuffer input = ByteBuffer.wrap(bytes);
    char mark = bytes.length < 2 ? 0 : input.getChar(0);
    Charset charset = mark == 0xFEFF || mark == 0xFFFE ? UTF_16 : UTF_8;
    try {
      return charset.newDecoder().decode(input).toString();
    } catch (CharacterCodingException e) {
      RuntimeException error =
          badLine.apply(
              split(new String(bytes, 0, input.position(), charset) + "?").size(), WRONG_ENCODING);
      error.initCause(e);
      throw error;
    }
  }
}
