package io.hivefn.functions.chinese;

import static java.util.stream.Collectors.toSet;

import io.hivefn.functions.files.JarFiles;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URL;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Defines a copy of the segmenter libraries, and of this package's classes that use them, which can
 * be collected while its parent lives on.
 */
final class SegmenterLoader extends ClassLoader {
  /** The build relocates these names along with the libraries. */
  private static final String[] COPIED_PACKAGES = {
    "org.ansj.", "org.nlpcn.", "org.wltea.", "io.hivefn.functions.chinese."
  };

  /** What passes between the copy and its callers must be the same class on both sides. */
  private static final Set<String> SHARED_CLASSES =
      Stream.of(
              Segmenters.class,
              UserDictionary.class,
              StopWords.class,
              AnsjMode.class,
              IkMode.class,
              TaggedWord.class,
              Token.class,
              Keyword.class)
          .map(Class::getName)
          .collect(toSet());

  static {
    registerAsParallelCapable();
  }

  SegmenterLoader(ClassLoader parent) {
    super(parent);
  }

  Segmenters segmenters() {
    try {
      return (Segmenters)
          loadClass("io.hivefn.functions.chinese.LoadedSegmenters").getField("INSTANCE").get(null);
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException("cannot load the segmenters from the library's jar", e);
    }
  }

  @Override
  protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
    if (SHARED_CLASSES.contains(name) || Stream.of(COPIED_PACKAGES).noneMatch(name::startsWith)) {
      return super.loadClass(name, resolve);
    }
    synchronized (getClassLoadingLock(name)) {
      Class<?> loaded = findLoadedClass(name);
      return loaded != null ? loaded : copy(name);
    }
  }

  private Class<?> copy(String name) throws ClassNotFoundException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (InputStream file = getResourceAsStream(name.replace('.', '/') + ".class")) {
      if (file == null) {
        throw new ClassNotFoundException(name);
      }
      byte[] buffer = new byte[8192];
      for (int count = file.read(buffer); count >= 0; count = file.read(buffer)) {
        bytes.write(buffer, 0, count);
      }
    } catch (IOException e) {
      throw new ClassNotFoundException(name, e);
    }
    return defineClass(
        name, bytes.toByteArray(), 0, bytes.size(), getClass().getProtectionDomain());
  }

  @Override
  protected @Nullable URL findResource(String name) {
    return JarFiles.inRunningSession(name);
  }

  @Override
  public @Nullable InputStream getResourceAsStream(String name) {
    URL address = getResource(name);
    if (address == null) {
      return null;
    }
    try {
      return JarFiles.open(address);
    } catch (IOException e) {
      throw new UncheckedIOException("cannot read " + address, e);
    }
  }
}
