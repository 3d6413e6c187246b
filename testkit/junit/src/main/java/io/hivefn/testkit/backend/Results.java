package io.hivefn.testkit.backend;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** Receives a result while it is fetched. */
public interface Results {
  /** Called once before the rows, if there is a result. */
  default void columns(List<Column> columns) {}

  /** The values are those of the manual's type table, or {@link Shown}. */
  void row(List<@Nullable Object> values);
}
