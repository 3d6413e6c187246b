package io.hivefn.functions.server;

import io.hivefn.functions.files.TextFile;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Properties;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** A properties file that says how to reach a server. Errors name its keys and never its values. */
final class ConnectionFile {
  private static final int DEFAULT_TIMEOUT_SECONDS = 60;

  private final Properties properties = new Properties();

  ConnectionFile(@Nullable InputStream file, String... keys) throws IOException {
    if (file == null) {
      throw new IOException("name the properties file that was added with ADD FILE");
    }
    List<String> lines =
        TextFile.linesOf(
            file, (line, problem) -> new IllegalArgumentException("line " + line + " " + problem));
    properties.load(new StringReader(String.join("\n", lines)));
    List<String> known = new ArrayList<>(Arrays.asList(keys));
    known.addAll(Arrays.asList("password", "timeout_seconds"));
    // The key is not shown: on a line without one, it is whatever stands there.
    if (!known.containsAll(properties.stringPropertyNames())) {
      throw new IOException(
          "it has a line that sets none of "
              + String.join(", ", known)
              + "; to continue a value, end its line with a backslash");
    }
  }

  Optional<String> optional(String key) {
    return Optional.ofNullable(properties.getProperty(key))
        .map(String::trim)
        .filter(value -> !value.isEmpty());
  }

  String required(String key) throws IOException {
    return optional(key).orElseThrow(() -> new IOException("it does not set '" + key + "'"));
  }

  int number(String key, int fallback, int max) throws IOException {
    String text = optional(key).orElse(String.valueOf(fallback));
    if (!text.matches("[1-9]\\d{0,8}") || Integer.parseInt(text) > max) {
      throw new IOException("'" + key + "' must be a whole number from 1 to " + max);
    }
    return Integer.parseInt(text);
  }

  int timeoutSeconds() throws IOException {
    return number("timeout_seconds", DEFAULT_TIMEOUT_SECONDS, 86_400);
  }

  /** A failure that says what went wrong, without the password and without a cause that has it. */
  IOException failure(String action, Throwable cause) {
    StringJoiner reasons = new StringJoiner(": ", action + " failed: ", "");
    for (Throwable each = cause; each != null; each = each.getCause()) {
      String reason =
          each.getMessage() == null ? each.getClass().getSimpleName() : each.getMessage();
      if (!reasons.toString().contains(reason)) {
        reasons.add(reason);
      }
    }
    String text = reasons.toString();
    for (String secret : Arrays.asList("url", "password")) {
      text =
          optional(secret).isPresent()
              ? text.replace(optional(secret).get(), "(" + secret + ")")
              : text;
    }
    return new IOException(
        text.replaceAll("(?i)(password|pwd)=\\S*", "$1=(password)").replaceAll("\\s+", " "));
  }
}
