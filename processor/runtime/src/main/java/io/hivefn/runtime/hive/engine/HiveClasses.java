package io.hivefn.runtime.hive.engine;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Map;
import java.util.Scanner;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDF;

/** Looks into Hive's class files without loading them. Names are relative to Hive's package. */
public final class HiveClasses {
  private static final Map<String, Boolean> KNOWN = new ConcurrentHashMap<>();

  private HiveClasses() {}

  public static boolean exists(String name) {
    return KNOWN.computeIfAbsent(pathOf(name), path -> GenericUDF.class.getResource(path) != null);
  }

  /** Whether the class exists, and has a member, a call or a text of just that name. */
  public static boolean mentions(String name, String member) {
    return fileMentions(pathOf(name), member);
  }

  /** The same for any class file beside Hive's. */
  public static boolean fileMentions(String path, String member) {
    return KNOWN.computeIfAbsent(path + " " + member, any -> search(path, member));
  }

  private static boolean search(String path, String member) {
    try (InputStream file = GenericUDF.class.getResourceAsStream(path)) {
      // As the constant pool has it, after its length, so that a longer name does not pass for it.
      String constant = Pattern.quote("\1\0" + (char) member.length() + member);
      return file != null
          && new Scanner(file, ISO_8859_1.name()).findWithinHorizon(constant, 0) != null;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static String pathOf(String name) {
    return "/org/apache/hadoop/hive/" + name + ".class";
  }
}
