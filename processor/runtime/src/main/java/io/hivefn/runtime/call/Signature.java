package io.hivefn.runtime.call;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;

import io.hivefn.runtime.type.Closeables;
import io.hivefn.runtime.type.Scope;
import io.hivefn.runtime.type.ValueException;
import io.hivefn.runtime.type.ValueType;
import java.io.Closeable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.jspecify.annotations.Nullable;

/** The parameters of one of a function's methods. Subclasses add what each kind does with them. */
public abstract class Signature implements Closeable {
  private final List<Slot> slots = new ArrayList<>();
  private final List<Class<? extends Throwable>> nullOn = new ArrayList<>();

  public final <T> Parameter<T> required(String name, ValueType<T> type) {
    return add(new Parameter<>(name, slots.size(), Slot.Arity.REQUIRED, type, null));
  }

  /** The default is a Java value of the SQL type: a String for an enum, say. */
  public final <T> Parameter<T> optional(
      String name, ValueType<T> type, @Nullable Object defaultValue) {
    return add(new Parameter<>(name, slots.size(), Slot.Arity.OPTIONAL, type, defaultValue));
  }

  public final <A> Varargs<A> varargs(String name, ValueType<?> element, Class<?> component) {
    return add(new Varargs<>(name, slots.size(), element, component));
  }

  public final void nullOn(Class<? extends Throwable> exception) {
    nullOn.add(exception);
  }

  private <S extends Slot> S add(S slot) {
    slots.add(slot);
    return slot;
  }

  /** Whether something that a call threw stands for NULL. */
  public final boolean givesNull(Throwable thrown) {
    return !(thrown instanceof ValueException
            || thrown instanceof EngineFailure
            || thrown instanceof OutOfMemoryError)
        && nullOn.stream().anyMatch(type -> type.isInstance(thrown));
  }

  protected final boolean hasNullOn() {
    return !nullOn.isEmpty();
  }

  public final boolean readsFile() {
    return slots.stream().anyMatch(slot -> slot.type().readsFile());
  }

  final boolean isVarargs() {
    return !slots.isEmpty() && slots.get(slots.size() - 1).arity == Slot.Arity.VARARGS;
  }

  final boolean takes(int count) {
    long required = slots.stream().filter(slot -> slot.arity == Slot.Arity.REQUIRED).count();
    return count >= required && (count <= slots.size() || isVarargs());
  }

  /** The parameter that takes the argument at an index. */
  public final Slot slotFor(int index) {
    return slots.get(Math.min(index, slots.size() - 1));
  }

  final void attach(ObjectInspector[] arguments, Scope scope) {
    slots.forEach(slot -> slot.attach(arguments, scope));
  }

  @Override
  public final void close() throws IOException {
    Closeables.closeAll(
        slots.stream().<Closeable>map(slot -> slot.type()::close).collect(toList()));
  }

  @Override
  public final String toString() {
    return slots.stream().map(Slot::toString).collect(joining(", ", "(", ")"));
  }
}
