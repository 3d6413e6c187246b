package io.hivefn.runtime.engine;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Scanner;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDF;

/** Looks into Hive's class files without loading them. Names are relative to Hive's package. */
final class HiveClasses {
  private HiveClasses() {}

  static boolean exists(String name) {
    return GenericUDF.class.getResource(pathOf(name)) != null;
  }

  /** Whether the class exists, and declares or uses a member of that name. */
  static boolean mentions(String name, String member) {
    return fileMentions(pathOf(name), member);
  }

  /** The same for any class file beside Hive's. */
  static boolean fileMentions(String path, String member) {
    try (InputStream file = GenericUDF.class.getResourceAsStream(path)) {
      return file != null
          && new Scanner(file, ISO_8859_1.name()).findWithinHorizon(member, 0) != null;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static String pathOf(String name) {
    return "/org/apache/hadoop/hive/" + name + ".class";
  }
}
