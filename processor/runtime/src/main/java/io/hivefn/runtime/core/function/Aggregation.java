package io.hivefn.runtime.core.function;

import static java.util.Objects.requireNonNull;

import io.hivefn.runtime.core.call.BoundCall;
import io.hivefn.runtime.core.call.Inputs;
import io.hivefn.runtime.core.call.Result;
import io.hivefn.runtime.core.partial.CustomContainer;
import io.hivefn.runtime.core.partial.Packer;
import io.hivefn.runtime.core.partial.PartialReader;
import io.hivefn.runtime.core.partial.PartialWriter;
import io.hivefn.runtime.core.sql.Sink;
import io.hivefn.runtime.core.sql.Source;
import io.hivefn.runtime.core.sql.ValueException;
import java.io.Closeable;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Feeds the groups of one call, and moves their states to and from partials and results. */
public final class Aggregation implements Closeable {
  private final BoundCall call;
  private final AggregateOverload<Object> overload;
  private final Packer<Object> packer;
  private final Result<Object> result;

  // For an engine that keeps the states itself.
  public final Inputs inputs;
  public final AggregateOverload.RowCall<Object> rowCall;

  /** Null unless the engine keeps many groups at once. */
  private @Nullable HeldGroups held;

  private @Nullable SpillFile spill;

  @SuppressWarnings("unchecked") // A state's parts all take and give its own class.
  public Aggregation(BoundCall call, List<? extends Source> arguments, Sink sink) {
    this.call = call;
    overload = (AggregateOverload<Object>) call.overload();
    result = call.resultIn(sink);
    inputs = new Inputs(call, arguments);
    rowCall = overload.body.apply(inputs);
    packer = overload.partial.packers.apply(call);
  }

  /**
   * Feeds a group the row at position 0. Its state is made when the first row reaches the method.
   */
  public void add(Group group) throws Throwable {
    if (!inputs.hasNull(0)) {
      restore(group);
      if (group.state == null) {
        group.state = overload.newState(call);
      }
      rowCall.call(group.state, 0);
    }
  }

  /**
   * For an engine that keeps many groups at once, after each row. Spills them if they are too
   * large.
   */
  public void grew(Group group) throws IOException {
    if (held == null) {
      held = new HeldGroups(this::measure);
      call.context().closeWhenDone(this, false);
    }
    if (held.grew(group)) {
      spill = spill == null ? new SpillFile() : spill;
      for (Group each : held.release()) {
        restore(each);
        if (each.state != null) {
          long position = spill.append(write(each), each.spilled);
          each.clear();
          each.spilled = position;
        }
      }
    }
  }

  /** Gives a group back all that it has seen, as it leaves the table. */
  private void complete(Group group) throws Throwable {
    restore(group);
    if (held != null) {
      held.forget(group);
    }
    if (group.spilled != SpillFile.NONE) {
      Object latest = group.state;
      group.state = null;
      for (long position : requireNonNull(spill).positionsUpTo(group.spilled)) {
        absorb(group, read(spill.partialAt(position)));
      }
      group.spilled = SpillFile.NONE;
      if (latest != null) {
        absorb(group, latest);
      }
    }
  }

  private long measure(Group group) {
    restore(group);
    return group.state == null ? 0 : write(group).heapBytes();
  }

  /** Null for a group without rows. */
  public @Nullable PartialWriter partialOf(Group group) throws Throwable {
    complete(group);
    PartialWriter partial = group.state == null ? null : write(group);
    if (held != null) {
      group.clear(); // An engine can keep all its groups until it has flushed the last.
    }
    return partial;
  }

  /** An engine may go on with a group after it has taken a partial for a window's frame. */
  private void restore(Group group) {
    if (group.written != null) {
      group.state = read(group.written);
      group.written = null;
    }
  }

  /** Where only the user's code can make a container again, tries here that it does. */
  private PartialWriter write(Group group) {
    try {
      PartialWriter written = new PartialWriter(packer, requireNonNull(group.state));
      if (overload.partial.isOpaque) {
        group.state = null;
        group.written = written.bytes();
      }
      if (!written.customContainers().isEmpty()) {
        Object arrived = unpack(written.bytes());
        CustomContainer.requireArrival(
            written.customContainers(),
            new PartialWriter(packer, arrived).customContainers(),
            !overload.partial.isOpaque);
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
        overload.partial.isOpaque ? null : overload.newState(call), packer, partial);
  }

  /** The bytes may have unused ones at their end. */
  public void merge(Group group, byte[] partial) throws Throwable {
    absorb(group, read(partial));
  }

  /** The other group must not be used again. */
  public void merge(Group group, Group other) throws Throwable {
    restore(other);
    if (other.state != null) {
      absorb(group, other.state);
    }
  }

  /** The first state is adopted, so that options kept in it survive the shuffle. */
  private void absorb(Group group, Object other) throws Throwable {
    restore(group);
    if (group.state == null) {
      group.state = other;
    } else {
      overload.merge.run(group.state, other);
    }
  }

  /** Writes it to position 0 of the sink. */
  public void writeResult(Group group) throws Throwable {
    complete(group);
    result.set(
        0, overload.result.apply(group.state == null ? overload.newState(call) : group.state));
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
