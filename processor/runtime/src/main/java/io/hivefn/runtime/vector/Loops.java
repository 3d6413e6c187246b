package io.hivefn.runtime.vector;

import io.hivefn.runtime.call.Declaration;
import io.hivefn.runtime.call.Overload;
import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The loops of a scalar function's overloads, which its native classes share. */
public final class Loops {
  final Declaration function;
  private final Map<Overload, Function<Columns, Loop>> byOverload;

  private Loops(Declaration function, Map<Overload, Function<Columns, Loop>> byOverload) {
    this.function = function;
    this.byOverload = byOverload;
  }

  public static Loops of(Declaration function) {
    return new Loops(function, Collections.emptyMap());
  }

  /** These and the loop of the overload at an index. */
  public Loops with(int overload, Function<Columns, Loop> loop) {
    Map<Overload, Function<Columns, Loop>> more = new HashMap<>(byOverload);
    more.put(function.overloads().get(overload), loop);
    return new Loops(function, more);
  }

  /** Null for a method that has no native form. */
  @Nullable Function<Columns, Loop> loopOf(Overload overload) {
    return byOverload.get(overload);
  }
}
