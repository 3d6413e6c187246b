package io.hivefn.runtime.spark.expression;

import io.hivefn.runtime.core.function.AggregateOverload;
import io.hivefn.runtime.core.function.Group;
import io.hivefn.runtime.core.function.Partial;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** An aggregate whose groups are longs, which pass through states that it reuses. */
final class WordRun extends AggregateRun {
  final Partial<Object> partial;
  final WordGroup group;
  final WordGroup other;
  private final AggregateOverload<Object> overload;

  @SuppressWarnings("unchecked") // A state's parts all take and give its own class.
  WordRun(CatalystCall call, long[] words, boolean isCompiled) {
    super(call, isCompiled);
    overload = (AggregateOverload<Object>) bound.overload();
    partial = overload.partial;
    group = new WordGroup(words);
    other = new WordGroup(new long[words.length]);
  }

  void merge() {
    merge(group.load(), other.load());
    group.store();
  }

  /** The group that some longs stand for at the moment. */
  final class WordGroup extends Group implements Supplier<Object> {
    final long[] words;
    private @Nullable Object reused;

    WordGroup(long[] words) {
      this.words = words;
    }

    private boolean hasRows() {
      return words[words.length - 1] != 0;
    }

    /** A new state for a group without rows, and otherwise one that is still to be loaded. */
    @Override
    public Object get() {
      if (reused == null || !hasRows()) {
        reused = overload.newState(bound);
      }
      return reused;
    }

    WordGroup load() {
      state = hasRows() ? get() : null;
      if (state != null) {
        partial.load.accept(state, words);
      }
      return this;
    }

    void store() {
      if (state != null) {
        partial.store.accept(state, words);
        words[words.length - 1] = 1;
      }
    }
  }
}
