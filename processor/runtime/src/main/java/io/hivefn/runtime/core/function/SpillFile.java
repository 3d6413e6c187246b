package io.hivefn.runtime.core.function;

import io.hivefn.runtime.core.partial.PartialWriter;
import java.io.Closeable;
import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.StandardOpenOption;
import java.util.ArrayDeque;
import java.util.Deque;

/**
 * Partials that wait on the task's disk until their groups are flushed. Each points to its group's
 * one before.
 */
final class SpillFile implements Closeable {
  static final long NONE = -1;

  private static final int HEADER_BYTES = Long.BYTES + Integer.BYTES;

  /** A channel copies what it is given to memory outside the heap, and keeps that. */
  private static final int PIECE = 1 << 20;

  private final FileChannel file;
  private long size;

  SpillFile() throws IOException {
    file =
        FileChannel.open(
            Files.createTempFile("hivefn", ".spill"),
            StandardOpenOption.READ,
            StandardOpenOption.WRITE,
            StandardOpenOption.DELETE_ON_CLOSE);
  }

  /** Gives the partial's position. */
  long append(PartialWriter partial, long previous) throws IOException {
    long position = size;
    write(
        ByteBuffer.allocate(HEADER_BYTES).putLong(previous).putInt(partial.size()).array(),
        HEADER_BYTES);
    write(partial.bytes(), partial.size());
    return position;
  }

  private void write(byte[] bytes, int length) throws IOException {
    for (int done = 0; done < length; ) {
      done += file.write(ByteBuffer.wrap(bytes, done, Math.min(PIECE, length - done)), size + done);
    }
    size += length;
  }

  /** Those of a group's partials, from the oldest to the one at this position. */
  Deque<Long> positionsUpTo(long last) throws IOException {
    Deque<Long> positions = new ArrayDeque<>();
    for (long position = last; position != NONE; position = read(position, Long.BYTES).getLong()) {
      positions.push(position);
    }
    return positions;
  }

  byte[] partialAt(long position) throws IOException {
    int length = read(position + Long.BYTES, Integer.BYTES).getInt();
    return read(position + HEADER_BYTES, length).array();
  }

  private ByteBuffer read(long position, int length) throws IOException {
    byte[] bytes = new byte[length];
    for (int done = 0; done < length; ) {
      int count =
          file.read(ByteBuffer.wrap(bytes, done, Math.min(PIECE, length - done)), position + done);
      if (count < 0) {
        throw new EOFException("the file of spilled groups was cut short");
      }
      done += count;
    }
    return ByteBuffer.wrap(bytes);
  }

  @Override
  public void close() throws IOException {
    file.close();
  }
}
