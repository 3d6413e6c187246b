package io.hivefn.runtime.core.prepared;

import io.hivefn.runtime.core.codec.CallContext;
import io.hivefn.runtime.core.sql.ValueException;
import java.util.Arrays;
import java.util.function.Supplier;
import org.apache.hadoop.security.UserGroupInformation;
import org.jspecify.annotations.Nullable;

/** The user's method that makes a {@code T} from a {@code U}. */
public final class Loader<U, T> {
  /** Calls the method, or a state's {@code fromPartial}. */
  @FunctionalInterface
  public interface Body<U, T> {
    @Nullable T load(U first, Options further) throws Throwable;
  }

  /** The class that declares it. */
  final Class<?> owner;

  private final Body<U, T> body;

  /** The method's name if its values are shared, and otherwise null. */
  private final @Nullable String sharedAs;

  private Loader(Class<?> owner, Body<U, T> body, @Nullable String sharedAs) {
    this.owner = owner;
    this.body = body;
    this.sharedAs = sharedAs;
  }

  public static <U, T> Loader<U, T> of(Class<?> owner, Body<U, T> body) {
    return new Loader<>(owner, body, null);
  }

  /** The same loader, whose values serve all calls that name this method. */
  public Loader<U, T> shared(String method) {
    return new Loader<>(owner, body, method);
  }

  public boolean isShared() {
    return sharedAs != null;
  }

  /** The key tells the value apart from all others of this loader. */
  @SuppressWarnings("NullAway") // Only a loader without a first parameter gets no further ones.
  Loaded<T> load(U first, @Nullable Options further, Object key, CallContext context)
      throws Throwable {
    if (sharedAs == null) {
      return Loaded.owned(body.load(first, further));
    }
    // The user may be known to the engine, or to Hadoop.
    String hadoopUser = UserGroupInformation.getCurrentUser().getUserName();
    return SharedValues.lease(
        Arrays.asList(owner, sharedAs, key, context.host().user(), hadoopUser),
        () -> body.load(first, further));
  }

  /**
   * For a loader without parameters: the call's one value, which is made when it is first wanted.
   */
  @SuppressWarnings("NullAway") // Such a loader ignores what it is given.
  public Supplier<@Nullable T> once(CallContext context) {
    LoadedValues<T> cache = context.resourceOf(this, () -> new LoadedValues<>(false));
    return () -> {
      if (!cache.select(this)) {
        try {
          cache.add(this, load(null, null, "", context), context);
        } catch (Throwable e) {
          throw ValueException.thrownBy("the loader", e);
        }
      }
      return cache.selected();
    };
  }
}
