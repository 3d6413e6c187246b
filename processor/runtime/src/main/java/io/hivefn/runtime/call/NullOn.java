package io.hivefn.runtime.call;

import io.hivefn.runtime.common.ValueException;
import io.hivefn.runtime.engine.TaskCounter;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.LongConsumer;

/** The exceptions that stand for NULL in one call. Each has a counter of its own name. */
final class NullOn {
  private final Map<Class<?>, LongConsumer> counters = new LinkedHashMap<>();

  NullOn(String function, List<Class<?>> exceptions) {
    exceptions.forEach(type -> counters.put(type, new TaskCounter(function, type.getSimpleName())));
  }

  boolean swallows(Throwable thrown) {
    if (thrown instanceof ValueException
        || thrown instanceof EngineFailure
        || thrown instanceof OutOfMemoryError) {
      return false;
    }
    for (Map.Entry<Class<?>, LongConsumer> counter : counters.entrySet()) {
      if (counter.getKey().isInstance(thrown)) {
        counter.getValue().accept(1);
        return true;
      }
    }
    return false;
  }
}
