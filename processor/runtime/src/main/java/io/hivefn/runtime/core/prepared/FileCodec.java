package io.hivefn.runtime.core.prepared;

import static java.util.Objects.requireNonNull;

import io.hivefn.runtime.core.codec.CallContext;
import io.hivefn.runtime.core.host.UserFile;
import io.hivefn.runtime.core.host.UserFiles;
import io.hivefn.runtime.core.mapping.Codecs;
import io.hivefn.runtime.core.sql.Source;
import io.hivefn.runtime.core.sql.SqlType;
import io.hivefn.runtime.core.sql.ValueException;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An argument that names a file, which a loader reads once: as an InputStream, a Path or a File.
 */
final class FileCodec<F, T> extends PreparedCodec<T, String> {

  private final Class<F> form;
  private final Loader<@Nullable F, T> loader;
  private final boolean addedOnly;

  FileCodec(Class<F> form, Loader<@Nullable F, T> loader, boolean addedOnly) {
    super(Codecs.STRING, loader);
    this.form = form;
    this.loader = loader;
    this.addedOnly = addedOnly;
  }

  /**
   * The file is opened even if its value is loaded already, since that checks this reader's rights.
   */
  @Override
  @SuppressWarnings("NullAway") // The empty name gives the loader null, by contract.
  Loaded<T> load(
      String name,
      @Nullable Options further,
      Object firstKey,
      List<?> furtherKey,
      CallContext context)
      throws Throwable {
    if (name.isEmpty()) {
      return loader.load(null, further, furtherKey, context);
    }
    UserFile file;
    Object version;
    InputStream opened;
    try {
      file = new UserFiles(context.host()).find(name, addedOnly);
      // First, so that the content is never older than the version that it is kept under.
      version = loader.isShared() || form != InputStream.class ? file.version() : name;
      opened = file.open();
    } catch (IOException | IllegalArgumentException e) {
      throw unreadable(name, e);
    }
    try (InputStream content = new BufferedInputStream(opened)) {
      Object key = Arrays.asList(version, furtherKey);
      if (form == InputStream.class) {
        return loader.load(form.cast(content), further, key, context);
      }
      if (file.local() != null) {
        return loader.load(formOf(file.local().toPath()), further, key, context);
      }
      Loaded<LocalCopy> copy = copyOf(name, version, content, context);
      try {
        return loader
            .load(formOf(requireNonNull(copy.value).file), further, key, context)
            .before(copy);
      } catch (Throwable e) {
        copy.close();
        throw e;
      }
    } catch (ValueException | OutOfMemoryError e) {
      throw e;
    } catch (Throwable e) {
      // Without the cause, since clients show the innermost message and that must name the file.
      ValueException failure =
          new ValueException("cannot load file '" + name + "': " + withoutContent(e, loader.owner));
      failure.setStackTrace(e.getStackTrace());
      throw failure;
    }
  }

  private F formOf(Path file) {
    return form.cast(form == Path.class ? file : file.toFile());
  }

  /** One for all calls that use the file at the same time. Each has shown that it may read it. */
  private static Loaded<LocalCopy> copyOf(
      String name, Object version, InputStream content, CallContext context) throws Throwable {
    boolean isInTask = context.host().taskNumber().getAsInt() >= 0;
    try {
      return SharedValues.lease(
          Arrays.asList(LocalCopy.class, version), () -> new LocalCopy(name, content, isInTask));
    } catch (IOException e) {
      throw unreadable(name, e);
    }
  }

  private static ValueException unreadable(String name, Exception e) {
    // A remote exception has the server's whole stack trace in its message.
    String reason = String.valueOf(e.getMessage()).split("\n", 2)[0];
    ValueException failure = new ValueException("cannot read file '" + name + "': " + reason);
    failure.addSuppressed(e);
    return failure;
  }

  /**
   * Parsers quote the text that they stumble over, so a message is shown only if the loader's own
   * package wrote it.
   */
  private static String withoutContent(Throwable e, Class<?> owner) {
    StackTraceElement[] stack = e.getStackTrace();
    boolean own =
        stack.length > 0 && packageOf(stack[0].getClassName()).equals(packageOf(owner.getName()));
    boolean repeatsCause = e.getCause() != null && e.getCause().toString().equals(e.getMessage());
    return own && !repeatsCause && e.getMessage() != null
        ? e.getMessage()
        : e.getClass().getName() + " (its message is withheld, as it may quote the file)";
  }

  private static String packageOf(String className) {
    return className.substring(0, className.lastIndexOf('.') + 1);
  }

  @Override
  public void check(SqlType given, @Nullable Source constant, CallContext context) {
    if (addedOnly || !context.host().mustCheckRightsNow()) {
      return;
    }
    if (constant == null) {
      throw new ValueException(
          "the file's name must be a constant: this server does not run queries as their user,"
              + " so it checks the user's right to read the file beforehand");
    }
    String name = underlying.valueOf(given, constant, context);
    if (name != null && !name.isEmpty()) {
      try {
        new UserFiles(context.host()).checkRights(name);
      } catch (IOException | IllegalArgumentException e) {
        throw unreadable(name, e);
      }
    }
  }

  @Override
  public boolean readsFile() {
    return true;
  }
}
