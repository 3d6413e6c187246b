package io.hivefn.runtime.core.function;

import org.jspecify.annotations.Nullable;

/** One group's state. An engine extends it, since holding it costs each row a cache miss. */
public class Group {
  /** Null until a row comes. */
  protected @Nullable Object state;

  /** Set instead of the state after {@code toPartial}, which may have drained it. */
  protected byte @Nullable [] written;

  /** Where it is among the {@link HeldGroups}; negative if it is not. */
  int place = -1;

  /** Its size when it was last measured, and whether it has taken a row since. */
  long bytes;

  boolean hasGrown;

  /** Where its latest spilled partial is. */
  long spilled = SpillFile.NONE;

  public final void clear() {
    state = null;
    written = null;
    spilled = SpillFile.NONE;
  }
}
