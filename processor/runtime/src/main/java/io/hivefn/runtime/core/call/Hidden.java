package io.hivefn.runtime.core.call;

import io.hivefn.runtime.core.codec.UserFunction;
import io.hivefn.runtime.core.prepared.Loader;
import io.hivefn.runtime.core.prepared.Options;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntSupplier;
import java.util.function.LongConsumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A parameter that SQL does not see. */
public abstract class Hidden<T> {
  Hidden() {}

  /** Where one call's method gets the value. It runs none of the user's code yet. */
  abstract Supplier<@Nullable T> bind(BoundCall call);

  /** Refuses, while the query is planned, what would fail in its tasks. */
  void check(BoundCall call) {}

  /** What a loader that takes the value is keyed on. */
  @Nullable Object key(BoundCall call) {
    return bind(call).get();
  }

  /** Ends what an earlier binding of the call has begun. */
  void end(BoundCall call) {}

  /** Ends what a window's last partition has begun. */
  void endPartition(BoundCall call) {}

  boolean needsTask() {
    return false;
  }

  boolean needsClosing() {
    return false;
  }

  boolean needsUser() {
    return false;
  }

  /** Whether the method does more than answer, so that no row may be spared it. */
  Evaluation evaluation() {
    return Evaluation.REPEATABLE;
  }

  /** The session's settings that it reads. */
  Stream<String> keys() {
    return Stream.empty();
  }

  public static <S> Hidden<S> state(Class<?> type, UserFunction<Options, S> constructor) {
    return new HiddenState<>(type, constructor);
  }

  /** The parameter's name is the key. */
  public static <T> Hidden<T> setting(Parameter parameter) {
    return new HiddenSetting<>(parameter);
  }

  /** The value of a loader without parameters. */
  public static <T> Hidden<T> prepared(Loader<Void, T> loader) {
    return new Hidden<T>() {
      @Override
      Supplier<@Nullable T> bind(BoundCall call) {
        return loader.once(call.context());
      }

      @Override
      boolean needsUser() {
        return loader.isShared();
      }
    };
  }

  public static Hidden<LongConsumer> counter(String name) {
    return new Hidden<LongConsumer>() {
      @Override
      Supplier<@Nullable LongConsumer> bind(BoundCall call) {
        LongConsumer counter = call.context().host().counter(call.function().name(), name);
        return () -> counter;
      }

      @Override
      Evaluation evaluation() {
        return Evaluation.EACH_ROW;
      }
    };
  }

  /** It is read for each row, since an engine may hand a bound call on to its next task. */
  public static Hidden<Integer> taskId() {
    return new Hidden<Integer>() {
      @Override
      Supplier<@Nullable Integer> bind(BoundCall call) {
        IntSupplier task = call.context().host().taskNumber();
        return () -> Math.max(0, task.getAsInt());
      }

      @Override
      boolean needsTask() {
        return true;
      }
    };
  }

  /** The type of the argument at an index. */
  public static Hidden<String> typeOf(int index) {
    return ofTypes(call -> call.typeNames.get(index));
  }

  /** The types of all arguments from an index on. */
  public static Hidden<List<String>> typesFrom(int index) {
    return ofTypes(
        call -> Collections.unmodifiableList(call.typeNames.subList(index, call.typeNames.size())));
  }

  private static <T> Hidden<T> ofTypes(Function<BoundCall, T> values) {
    return new Hidden<T>() {
      @Override
      Supplier<@Nullable T> bind(BoundCall call) {
        T value = values.apply(call);
        return () -> value;
      }
    };
  }
}
