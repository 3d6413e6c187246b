package io.hivefn.runtime.prepared;

import io.hivefn.runtime.codec.Codecs;
import io.hivefn.runtime.codec.PlannedArgument;
import io.hivefn.runtime.codec.Scope;
import io.hivefn.runtime.common.UserFunction;
import io.hivefn.runtime.common.ValueException;
import io.hivefn.runtime.file.UserFiles;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** An argument that names a file, which a loader reads once. */
final class FileCodec<T> extends PreparedCodec<T, String> {
  private final boolean addedOnly;

  FileCodec(Class<?> owner, UserFunction<@Nullable InputStream, T> loader, boolean addedOnly) {
    super(
        Codecs.STRING,
        scope -> name -> load(name, () -> open(name, addedOnly, scope), owner, loader),
        CACHED_VALUES);
    this.addedOnly = addedOnly;
  }

  @SuppressWarnings("NullAway") // The empty name gives the loader null, by contract.
  private static <T> @Nullable T load(
      String name,
      Supplier<InputStream> opener,
      Class<?> owner,
      UserFunction<@Nullable InputStream, T> loader)
      throws Throwable {
    if (name.isEmpty()) {
      return loader.apply(null);
    }
    try (InputStream file = opener.get()) {
      return loader.apply(file);
    } catch (ValueException | OutOfMemoryError e) {
      throw e;
    } catch (Throwable e) {
      // Without the cause, since clients show the innermost message and that must name the file.
      ValueException failure =
          new ValueException("cannot load file '" + name + "': " + withoutContent(e, owner));
      failure.setStackTrace(e.getStackTrace());
      throw failure;
    }
  }

  private static InputStream open(String name, boolean addedOnly, Scope scope) {
    try {
      return new BufferedInputStream(new UserFiles(scope.session().files()).open(name, addedOnly));
    } catch (IOException | IllegalArgumentException e) {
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
  public void check(PlannedArgument argument, Scope scope) {
    if (addedOnly || !scope.session().files().needsEarlyCheck()) {
      return;
    }
    if (!argument.isConstant()) {
      throw new ValueException(
          "the file's name must be a constant: this server does not run queries as their user,"
              + " so it checks the user's right to read the file beforehand");
    }
    String name = argument.read(underlying);
    if (name != null && !name.isEmpty()) {
      try {
        new UserFiles(scope.session().files()).checkRights(name);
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
