package io.hivefn.runtime.hive.function;

import static java.util.Objects.requireNonNull;

import com.esotericsoftware.kryo.Kryo;
import com.esotericsoftware.kryo.KryoSerializable;
import com.esotericsoftware.kryo.io.Output;
import io.hivefn.runtime.core.host.Undeclared;

/**
 * A buffer that serializes itself as its partial. Flink writes live buffers to its checkpoints with
 * Kryo, which cannot take every state's fields.
 */
final class KryoBuffer extends GroupBuffer implements KryoSerializable {
  private KryoBuffer() {}

  /** Typed as the base class, so that an engine without Kryo never loads this one. */
  static GroupBuffer create() {
    return new KryoBuffer();
  }

  /** Flink may copy a buffer while another thread writes it. */
  @Override
  public synchronized void write(Kryo kryo, Output out) {
    byte[] partial = written == null ? new byte[0] : written;
    if (state != null) {
      try {
        partial = requireNonNull(requireNonNull(owner).partialOf(this)).toArray();
      } catch (Throwable e) {
        throw Undeclared.rethrow(e);
      }
    }
    out.writeInt(partial.length);
    out.writeBytes(partial);
  }

  @Override
  public void read(Kryo kryo, com.esotericsoftware.kryo.io.Input in) {
    int length = in.readInt();
    written = length == 0 ? null : in.readBytes(length);
  }
}
