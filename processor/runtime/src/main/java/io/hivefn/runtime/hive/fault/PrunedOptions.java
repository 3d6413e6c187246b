package io.hivefn.runtime.hive.fault;

import static java.util.stream.Collectors.toList;

import io.hivefn.runtime.hive.engine.CurrentThread;
import io.hivefn.runtime.hive.engine.PlannedQuery;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.apache.hadoop.hive.serde2.objectinspector.ConstantObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.jspecify.annotations.Nullable;

/**
 * Where Hive 4's {@code HiveRemoveEmptySingleRules} finds that an aggregate has no input, it plans
 * the call again with NULL for every argument, options too. So the earlier call leaves a note.
 */
public final class PrunedOptions {
  /** For each function and its types, in the latest query, the calls by their constants. */
  private static final ThreadLocal<Map<List<?>, Map<String, ObjectInspector[]>>> NOTES =
      ThreadLocal.withInitial(HashMap::new);

  private PrunedOptions() {}

  /** The arguments as the query has them, unless it has several such calls. */
  public static ObjectInspector[] restore(String function, ObjectInspector[] arguments) {
    if (!Quirk.EMPTY_INPUTS_PRUNED.isPresent() || !CurrentThread.hasSession()) {
      return arguments;
    }
    Object query = PlannedQuery.identity();
    NOTES.get().keySet().removeIf(key -> !key.get(0).equals(query));
    List<?> key =
        Arrays.asList(
            query,
            function,
            Arrays.stream(arguments).map(ObjectInspector::getTypeName).collect(toList()));
    Map<String, ObjectInspector[]> calls = NOTES.get().computeIfAbsent(key, any -> new HashMap<>());
    List<@Nullable Object> constants =
        Arrays.stream(arguments)
            .map(
                each ->
                    each instanceof ConstantObjectInspector
                        ? ((ConstantObjectInspector) each).getWritableConstantValue()
                        : null)
            .collect(toList());
    if (constants.stream().anyMatch(Objects::nonNull)) {
      calls.put(constants.toString(), arguments);
      return arguments;
    }
    boolean areAllNull =
        Arrays.stream(arguments).allMatch(ConstantObjectInspector.class::isInstance);
    return areAllNull && calls.size() == 1 ? calls.values().iterator().next() : arguments;
  }
}
