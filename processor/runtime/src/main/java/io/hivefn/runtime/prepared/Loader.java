package io.hivefn.runtime.prepared;

import io.hivefn.runtime.codec.Scope;
import io.hivefn.runtime.common.Options;
import io.hivefn.runtime.common.ValueException;
import java.util.Arrays;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The user's method that makes a {@code T} from a {@code U}. */
public final class Loader<U, T> {
  /** Calls the method. */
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
  Loaded<T> load(U first, @Nullable Options further, Object key, Scope scope) throws Throwable {
    if (sharedAs == null) {
      return Loaded.owned(body.load(first, further));
    }
    return SharedValues.lease(
        Arrays.asList(owner, sharedAs, key, scope.session().files().identity()),
        () -> body.load(first, further));
  }

  /**
   * For a loader without parameters: the call's one value, which is made when it is first wanted.
   */
  @SuppressWarnings("NullAway") // Such a loader ignores what it is given.
  public Supplier<@Nullable T> once(Scope scope) {
    LoadedValues<T> cache = scope.resourceOf(this, () -> new LoadedValues<>(false));
    return () -> {
      if (!cache.select(this)) {
        try {
          cache.add(this, load(null, null, "", scope), scope);
        } catch (Throwable e) {
          throw ValueException.thrownBy("the loader", e);
        }
      }
      return cache.selected();
    };
  }
}
