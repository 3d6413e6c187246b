package io.hivefn.processor.model;

import static java.util.Objects.requireNonNull;

import com.google.common.io.ByteStreams;
import com.squareup.javapoet.ClassName;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Map;
import java.util.TreeMap;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;

/** The runtime that this processor carries, and never loads. */
public final class RuntimeClasses {
  /** Where every version of the runtime has its folder. */
  public static final String HOME = "io/hivefn/runtime/";

  /** A hash of its sources, so that jars of different builds can share a class loader. */
  public static final String VERSION =
      classFiles().keySet().iterator().next().substring(HOME.length()).split("/", 2)[0];

  public static final ClassName CODECS = named("core.mapping", "Codecs");
  public static final ClassName SQL_VALUE = named("core.sql", "SqlValue");

  private RuntimeClasses() {}

  public static ClassName named(String subpackage, String simpleName) {
    return ClassName.get(HOME.replace('/', '.') + VERSION + "." + subpackage, simpleName);
  }

  /** From each class file's path to its content. */
  public static Map<String, byte[]> classFiles() {
    Map<String, byte[]> files = new TreeMap<>();
    try (ZipInputStream jar =
        new ZipInputStream(
            requireNonNull(RuntimeClasses.class.getResourceAsStream("runtime.jar")))) {
      for (ZipEntry entry = jar.getNextEntry(); entry != null; entry = jar.getNextEntry()) {
        if (entry.getName().endsWith(".class")) {
          files.put(entry.getName(), ByteStreams.toByteArray(jar));
        }
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return files;
  }
}
