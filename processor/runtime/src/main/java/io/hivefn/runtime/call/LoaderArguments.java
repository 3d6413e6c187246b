package io.hivefn.runtime.call;

import static java.util.stream.Collectors.toList;

import io.hivefn.runtime.prepared.FurtherArguments;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The other arguments of the row that a parameter's loader takes. */
@SuppressWarnings({"unchecked", "TypeParameterUnusedInFormals"}) // Generated code names the types.
final class LoaderArguments implements FurtherArguments {
  private final List<Integer> indexes;
  private final List<Integer> hiddenIndexes;
  private final List<Input<?>> inputs;
  private final @Nullable Object[] fetched;
  private final BoundCall call;

  LoaderArguments(Parameter parameter, Inputs all, BoundCall call) {
    this.call = call;
    indexes = parameter.furtherArguments;
    hiddenIndexes = parameter.furtherHidden;
    inputs = indexes.stream().map(all::of).collect(toList());
    fetched = new Object[inputs.size()];
  }

  void fetch(Function<Input<?>, @Nullable Object> fromRow) {
    for (int i = 0; i < fetched.length; i++) {
      fetched[i] = fromRow.apply(inputs.get(i));
    }
  }

  @Override
  public List<@Nullable Object> key() {
    List<@Nullable Object> key = new ArrayList<>(fetched.length + hiddenIndexes.size());
    for (int i = 0; i < fetched.length; i++) {
      key.add(inputs.get(i).keyOf(fetched[i]));
    }
    for (int index : hiddenIndexes) {
      key.add(call.signature().hidden.get(index).key(call));
    }
    return key;
  }

  @Override
  public <T> @Nullable T argument(int index) {
    int place = indexes.indexOf(index);
    return (T) inputs.get(place).readNullable(fetched[place]);
  }

  @Override
  public <T> @Nullable T hidden(int index) {
    return call.<T>hidden(index).get();
  }
}
