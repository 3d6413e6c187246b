package io.hivefn.processor.parse;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** Gathers the faults of one method, so that all are reported at once. */
final class Faults {
  private final List<Rejection> found = new ArrayList<>();

  /** Empty if the part is at fault. */
  <T> Optional<T> attempt(Supplier<T> part) {
    try {
      return Optional.of(part.get());
    } catch (Rejection e) {
      found.add(e);
      return Optional.empty();
    }
  }

  /** Tells whether it passed. */
  boolean check(Runnable rule) {
    return attempt(
            () -> {
              rule.run();
              return true;
            })
        .isPresent();
  }

  void add(Rejection fault) {
    found.add(fault);
  }

  List<Rejection> all() {
    return found;
  }
}
