package io.hivefn.runtime.aggregate;

import static java.util.Objects.requireNonNull;

import io.hivefn.runtime.call.BoundCall;
import io.hivefn.runtime.common.ValueException;
import io.hivefn.runtime.partial.CustomContainer;
import io.hivefn.runtime.partial.Packer;
import io.hivefn.runtime.partial.PartialReader;
import io.hivefn.runtime.partial.PartialWriter;
import java.io.IOException;
import org.apache.hadoop.hive.serde2.lazy.LazyPrimitive;
import org.apache.hadoop.hive.serde2.lazybinary.LazyBinaryPrimitive;
import org.apache.hadoop.io.BytesWritable;
import org.jspecify.annotations.Nullable;

/** Moves the states of one call to and from partials and results. */
final class Aggregation {
  private final BoundCall call;
  private final State<Object> state;
  private final Packer<Object> packer;

  /** Null unless Hive keeps the groups in a table, which shows when it asks for a size. */
  private @Nullable GroupSizes sizes;

  private @Nullable SpillFile spill;

  @SuppressWarnings("unchecked") // A state's parts all take and give its own class.
  Aggregation(BoundCall call) {
    this.call = call;
    state = (State<Object>) ((AggregateOverload) call.overload()).state;
    packer = state.partial.packers.apply(call);
  }

  int estimate(Buffer buffer) {
    if (sizes == null) {
      sizes = new GroupSizes(this::measure);
      call.scope().closeWhenDone(sizes, false);
    }
    return sizes.estimate(buffer);
  }

  /**
   * Looks at a group whose rows have grown by half, and spills it if the groups take too much heap.
   */
  void grew(Buffer buffer) throws IOException {
    buffer.rowsAtNextLook = buffer.rows + buffer.rows / 2 + 1;
    if (sizes == null || !state.partial.canGrow) {
      return;
    }
    sizes.grew(buffer);
    if (buffer.state != null && sizes.areTooLarge()) {
      if (spill == null) {
        spill = new SpillFile();
        call.scope().closeWhenDone(spill, true);
      }
      buffer.spilled = spill.append(write(buffer).partial(), buffer.spilled);
      buffer.state = null;
      buffer.written = null;
      buffer.rows = 0;
      buffer.rowsAtNextLook = 1;
      sizes.update(buffer);
    }
  }

  /** Gives a group back all that it has seen, as it leaves the table. */
  private void complete(Buffer buffer) throws Throwable {
    restore(buffer);
    if (sizes != null) {
      sizes.forget(buffer);
    }
    if (buffer.spilled != SpillFile.NONE) {
      Object latest = buffer.state;
      buffer.state = null;
      for (byte[] partial : requireNonNull(spill).readUpTo(buffer.spilled)) {
        absorb(buffer, read(partial));
      }
      buffer.spilled = SpillFile.NONE;
      if (latest != null) {
        absorb(buffer, latest);
      }
    }
  }

  private long measure(Buffer buffer) {
    try {
      long bytes = write(buffer).heapBytes();
      restore(buffer);
      return bytes;
    } catch (RuntimeException e) {
      // Hive's estimate() declares no exception.
      throw new IllegalStateException(call.failure(e));
    }
  }

  @Nullable Object partialOf(Buffer buffer) throws Throwable {
    complete(buffer);
    return buffer.state == null ? null : write(buffer).partial();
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
}
