package io.hivefn.functions.chinese;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringReader;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.util.function.Consumer;

/** Reads a dictionary or a stop list. Its errors name the line, and never quote the file. */
final class WordListFile {
  private static final int MAX_MEGABYTES = 16;
  private static final String WRONG_ENCODING =
      "is neither UTF-8 nor UTF-16 with a byte order mark; save the file as UTF-8";

  private WordListFile() {}

  static void forEachEntry(InputStream file, Consumer<WordListEntry> action) throws IOException {
    BufferedReader lines = new BufferedReader(new StringReader(decode(readBytes(file))));
    int number = 1;
    for (String line = lines.readLine(); line != null; line = lines.readLine(), number++) {
      // UTF-16 without a mark, and UTF-32, can pass for valid text that is full of NULs.
      if (line.indexOf('\0') >= 0) {
        throw badLine(number, WRONG_ENCODING);
      }
      WordListEntry.parse(line, number).ifPresent(action);
    }
  }

  static IllegalArgumentException badLine(int number, String problemAndCure) {
    return new IllegalArgumentException("line " + number + " " + problemAndCure);
  }

  private static byte[] readBytes(InputStream file) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    byte[] buffer = new byte[8192];
    for (int count = file.read(buffer); count >= 0; count = file.read(buffer)) {
      bytes.write(buffer, 0, count);
      if (bytes.size() > MAX_MEGABYTES << 20) {
        throw new IllegalArgumentException(
            "a word list may have at most " + MAX_MEGABYTES + " MB; use a shorter one");
      }
    }
    return bytes.toByteArray();
  }

  private static String decode(byte[] bytes) {
    ByteBuffer input = ByteBuffer.wrap(bytes);
    char mark = bytes.length < 2 ? 0 : input.getChar(0);
    Charset charset = mark == 0xFEFF || mark == 0xFFFE ? UTF_16 : UTF_8;
    try {
      return charset.newDecoder().decode(input).toString();
    } catch (CharacterCodingException e) {
      String readable = new String(bytes, 0, input.position(), charset);
      IllegalArgumentException error =
          badLine(readable.split("\r\n?|\n", -1).length, WRONG_ENCODING);
      error.initCause(e);
      throw error;
    }
  }
}
