package io.hivefn.runtime.core.call;

import static java.util.stream.Collectors.toList;

import io.hivefn.runtime.core.prepared.PreparedCodec;
import io.hivefn.runtime.core.sql.Source;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Some of a call's arguments and hidden values, which a loader or the like takes by their names.
 */
@SuppressWarnings({"unchecked", "TypeParameterUnusedInFormals"}) // Generated code names the types.
final class NamedArguments implements PreparedCodec.FurtherArguments {
  private final BoundCall call;
  private final List<Integer> indexes;
  private final List<Integer> hiddenIndexes;
  private final List<Input<?>> inputs;
  private int row;

  NamedArguments(
      BoundCall call,
      List<? extends @Nullable Source> sources,
      List<Integer> indexes,
      List<Integer> hiddenIndexes) {
    this.call = call;
    this.indexes = indexes;
    this.hiddenIndexes = hiddenIndexes;
    inputs = indexes.stream().map(new Inputs(call, sources, true)::of).collect(toList());
  }

  @Override
  public List<@Nullable Object> turnTo(int position) {
    row = position;
    List<@Nullable Object> key = new ArrayList<>(inputs.size() + hiddenIndexes.size());
    for (Input<?> input : inputs) {
      key.add(input.keyOf(row));
    }
    for (int index : hiddenIndexes) {
      key.add(call.signature().hidden.get(index).key(call));
    }
    return key;
  }

  boolean isNull(int index) {
    return inputs.get(indexes.indexOf(index)).isNull(row);
  }

  /** Each read gives a new copy. */
  @Override
  public <T> @Nullable T argument(int index) {
    return (T) inputs.get(indexes.indexOf(index)).getNullable(row);
  }

  @Override
  public <T> @Nullable T hidden(int index) {
    return call.<T>hidden(index).get();
  }
}
