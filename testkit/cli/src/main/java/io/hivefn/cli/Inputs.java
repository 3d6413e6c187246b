package io.hivefn.cli;

import static java.util.Objects.requireNonNull;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.Reader;
import java.io.StringWriter;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.yaml.snakeyaml.reader.UnicodeReader;

/** The files on the command line, checked before Hive takes its time to start. */
final class Inputs {
  private final Map<String, List<Path>> byExtension =
      Map.of("java", new ArrayList<>(), "jar", new ArrayList<>(), "sql", new ArrayList<>());

  Inputs(Path caller, List<Path> files) {
    for (Path given : files) {
      List<Path> ofKind =
          byExtension.get(given.toString().replaceFirst("(?s).*\\.", "").toLowerCase(Locale.ROOT));
      if (ofKind == null) {
        throw new Refusal(given + " is not a .java, .jar or .sql file. For SQL text, use -e.");
      }
      ofKind.add(readable(caller, given));
    }
  }

  static Path readable(Path caller, Path given) {
    Path file = caller.resolve(given);
    if (!Files.isReadable(file) || Files.isDirectory(file)) {
      throw new Refusal(given + " does not exist or cannot be read.");
    }
    return file;
  }

  List<Path> sources() {
    return requireNonNull(byExtension.get("java"));
  }

  List<Path> jars() {
    return requireNonNull(byExtension.get("jar"));
  }

  List<String> readScripts() throws IOException {
    List<String> scripts = new ArrayList<>();
    for (Path file : requireNonNull(byExtension.get("sql"))) {
      scripts.add(read(file));
    }
    return scripts;
  }

  static String read(Path file) throws IOException {
    return decode(Files.readAllBytes(file), file.toString());
  }

  static String decode(byte[] bytes, String origin) throws IOException {
    try (Reader reader = new UnicodeReader(new ByteArrayInputStream(bytes))) {
      StringWriter text = new StringWriter();
      reader.transferTo(text);
      return text.toString();
    } catch (CharacterCodingException e) {
      throw new Refusal(origin + " is not UTF-8. Save it as UTF-8.", e);
    }
  }
}
