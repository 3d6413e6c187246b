package io.hivefn.runtime.prepared;

import io.hivefn.runtime.common.Options;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a loader takes after its first parameter, in the current row. */
public interface FurtherArguments extends Options {
  /** Equal for equal values. */
  List<@Nullable Object> key();
}
