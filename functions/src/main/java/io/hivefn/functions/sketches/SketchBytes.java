package io.hivefn.functions.sketches;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/**
 * The bytes of a stored sketch, which are checked before DataSketches gets them. It believes their
 * header, and reads past their end without noticing.
 */
public abstract class SketchBytes {
  protected static final String OTHER_HEADER = "it has another header";
  protected static final String WRONG_COUNT = "its count is wrong";

  // Where the fields are that every kind has.
  protected static final int HEADER_SIZE = 0;
  protected static final int VERSION = 1;
  protected static final int FAMILY = 2;

  protected static final int SHORTEST_HEADER = 8;

  protected final byte[] stored;
  protected final ByteBuffer bytes;
  private final String argument;
  private final String kind;

  protected SketchBytes(byte[] stored, String argument, String kind) {
    this.stored = stored;
    this.argument = argument;
    this.kind = kind;
    bytes = ByteBuffer.wrap(stored).order(ByteOrder.LITTLE_ENDIAN);
    requireLength(SHORTEST_HEADER);
  }

  protected final String refusal(String cause) {
    return argument + " is not a " + kind + ": " + cause;
  }

  protected final void require(boolean condition, String otherwise) {
    if (!condition) {
      throw new IllegalArgumentException(refusal(otherwise));
    }
  }

  protected final void requireLength(long length) {
    require(stored.length >= length, "it is cut short");
  }

  /** Zeros may follow, as they do in a buffer that a sketch was built in. */
  protected final void requireEndAt(long end) {
    requireLength(end);
    for (int at = (int) end; at < stored.length; at++) {
      require(stored[at] == 0, "there are further bytes");
    }
  }
}
