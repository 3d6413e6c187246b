package io.hivefn.functions.files;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.stream.Collectors.toList;

import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.function.BiFunction;
import org.yaml.snakeyaml.reader.UnicodeReader;

/** Reads a user's file of lines, as editors and spreadsheets save it. */
public final class TextFile {
  private static final int MAX_MEGABYTES = 16;
  private static final String WRONG_ENCODING =
      "is neither UTF-8 nor UTF-16 with a byte order mark; save the file as UTF-8";

  private TextFile() {}

  /**
   * The file's lines.
   *
   * @param badLine makes the error for a line's number and its problem, since only messages from
   *     the loader's own package are shown
   */
  public static List<String> linesOf(
      InputStream file, BiFunction<Integer, String, RuntimeException> badLine) throws IOException {
    byte[] bytes = bytesOf(file, badLine);
    UnicodeReader text = new UnicodeReader(new ByteArrayInputStream(bytes));
    List<String> lines;
    try {
      lines = split(text);
    } catch (UncheckedIOException undecodable) {
      // The reader does not say where it stopped.
      List<String> marked = split(new StringReader(new String(bytes, text.getEncoding())));
      RuntimeException error = badLine.apply(firstLineWith('\uFFFD', marked), WRONG_ENCODING);
      error.addSuppressed(undecodable);
      throw error;
    }
    int binaryLine = firstLineWith('\0', lines);
    if (binaryLine > 0) {
      throw badLine.apply(binaryLine, WRONG_ENCODING);
    }
    return lines;
  }

  private static byte[] bytesOf(
      InputStream file, BiFunction<Integer, String, RuntimeException> badLine) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    byte[] buffer = new byte[8192];
    for (int count = file.read(buffer); count >= 0; count = file.read(buffer)) {
      bytes.write(buffer, 0, count);
      if (bytes.size() > MAX_MEGABYTES << 20) {
        int lines = split(new StringReader(bytes.toString(ISO_8859_1.name()))).size();
        throw badLine.apply(
            lines, "goes beyond the limit: the file may have at most " + MAX_MEGABYTES + " MB");
      }
    }
    return bytes.toByteArray();
  }

  private static List<String> split(Reader text) {
    return new BufferedReader(text).lines().collect(toList());
  }

  /** Counts from 1, and gives 0 if no line has it. */
  private static int firstLineWith(char c, List<String> lines) {
    for (int i = 0; i < lines.size(); i++) {
      if (lines.get(i).indexOf(c) >= 0) {
        return i + 1;
      }
    }
    return 0;
  }
}
