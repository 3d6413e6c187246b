package io.hivefn.runtime.aggregate;

import static java.util.Objects.requireNonNull;

import io.hivefn.runtime.call.BoundCall;
import io.hivefn.runtime.common.ValueException;
import io.hivefn.runtime.partial.CustomContainer;
import io.hivefn.runtime.partial.Packer;
import io.hivefn.runtime.partial.PartialReader;
import io.hivefn.runtime.partial.PartialWriter;
import java.io.Closeable;
import java.io.IOException;
import org.apache.hadoop.hive.serde2.lazy.LazyPrimitive;
import org.apache.hadoop.hive.serde2.lazybinary.LazyBinaryPrimitive;
import org.apache.hadoop.io.BytesWritable;
import org.jspecify.annotations.Nullable;

/** Moves the states of one call to and from partials and results. */
final class Aggregation implements Closeable {
  private final BoundCall call;
  private final State<Object> state;
  private final Packer<Object> packer;

  /** Null unless Hive keeps the groups in a table. */
  private @Nullable HeldGroups held;

  private @Nullable SpillFile spill;

  @SuppressWarnings("unchecked") // A state's parts all take and give its own class.
  Aggregation(BoundCall call) {
    this.call = call;
    state = (State<Object>) ((AggregateOverload) call.overload()).state;
    packer = state.partial.packers.apply(call);
  }

  /** Notes that a group in Hive's table has taken a row, and spills all if they are too large. */
  void grew(Buffer buffer) throws IOException {
    if (held == null) {
      held = new HeldGroups(this::measure);
      call.scope().closeWhenDone(this, false);
    }
    if (held.grew(buffer)) {
      spill = spill == null ? new SpillFile() : spill;
      for (Buffer group : held.release()) {
        restore(group);
        if (group.state != null) {
          long position = spill.append(write(group).partial(), group.spilled);
          group.clear();
          group.spilled = position;
        }
      }
    }
  }

  /** Gives a group back all that it has seen, as it leaves the table. */
  private void complete(Buffer buffer) throws Throwable {
    restore(buffer);
    if (held != null) {
      held.forget(buffer);
    }
    if (buffer.spilled != SpillFile.NONE) {
      Object latest = buffer.state;
      buffer.state = null;
      for (long position : requireNonNull(spill).positionsUpTo(buffer.spilled)) {
        absorb(buffer, read(spill.partialAt(position)));
      }
      buffer.spilled = SpillFile.NONE;
      if (latest != null) {
        absorb(buffer, latest);
      }
    }
  }

  private long measure(Buffer buffer) {
    restore(buffer);
    return buffer.state == null ? 0 : write(buffer).heapBytes();
  }

  @Nullable Object partialOf(Buffer buffer) throws Throwable {
    complete(buffer);
    Object partial = buffer.state == null ? null : write(buffer).partial();
    if (held != null) {
      buffer.clear(); // Hive can keep all its groups until it has flushed the last.
    }
    return partial;
  }

  /** Spark 4 goes on with a buffer after it has taken a partial for a window's frame. */
  void restore(Buffer buffer) {
    if (buffer.written != null) {
      buffer.state = read(buffer.written);
      buffer.written = null;
    }
  }

  /** Where only the user's code can make a container again, tries here that it does. */
  private PartialWriter write(Buffer buffer) {
    try {
      PartialWriter written = new PartialWriter(packer, requireNonNull(buffer.state));
      if (state.partial.isOpaque) {
        buffer.state = null;
        buffer.written = written.partial().getBytes();
      }
      if (!written.customContainers().isEmpty()) {
        Object arrived = unpack(written.partial().getBytes());
        CustomContainer.requireArrival(
            written.customContainers(),
            new PartialWriter(packer, arrived).customContainers(),
            !state.partial.isOpaque);
      }
      return written;
    } catch (ValueException e) {
      throw e.within("the state");
    }
  }

  private Object read(byte[] partial) {
    try {
      return unpack(partial);
    } catch (ValueException e) {
      throw e.within("the state");
    }
  }

  private Object unpack(byte[] partial) {
    return PartialReader.readInto(
        state.partial.isOpaque ? null : state.create(call), packer, partial);
  }

  void merge(Buffer buffer, @Nullable Object partial) throws Throwable {
    if (partial == null) {
      return;
    }
    Object other = read(bytesOf(partial));
    restore(buffer);
    absorb(buffer, other);
  }

  /** The first state is adopted, so that options kept in it survive the shuffle. */
  private void absorb(Buffer buffer, Object other) throws Throwable {
    if (buffer.state == null) {
      buffer.state = other;
    } else {
      state.merge.merge(state.in(buffer, call), other);
    }
  }

  /** By its class: Hive can give one evaluator to two operators, each with an inspector. */
  private static byte[] bytesOf(Object partial) {
    if (partial instanceof LazyBinaryPrimitive) {
      return bytesOf(((LazyBinaryPrimitive<?, ?>) partial).getWritableObject());
    }
    if (partial instanceof LazyPrimitive) {
      return bytesOf(((LazyPrimitive<?, ?>) partial).getWritableObject());
    }
    return partial instanceof byte[] ? (byte[]) partial : ((BytesWritable) partial).getBytes();
  }

  @Nullable Object resultOf(Buffer buffer) throws Throwable {
    complete(buffer);
    return call.result()
        .writeCopy(
            state.result.apply(buffer.state == null ? state.create(call) : state.in(buffer, call)));
  }

  @Override
  public void close() throws IOException {
    if (held != null) {
      held.close();
    }
    if (spill != null) {
      spill.close();
    }
  }
}
