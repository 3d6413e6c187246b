package io.hivefn.runtime.aggregate;

import java.io.Closeable;
import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.StandardOpenOption;
import java.util.ArrayDeque;
import java.util.Deque;
import org.apache.hadoop.io.BytesWritable;

/**
 * Partials that wait on the task's disk until their groups are flushed. Each points to its group's
 * one before.
 */
final class SpillFile implements Closeable {
  static final long NONE = -1;

  private static final int HEADER_BYTES = Long.BYTES + Integer.BYTES;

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
  long append(BytesWritable partial, long previous) throws IOException {
    ByteBuffer record = ByteBuffer.allocate(HEADER_BYTES + partial.getLength());
    record
        .putLong(previous)
        .putInt(partial.getLength())
        .put(partial.getBytes(), 0, partial.getLength());
    record.flip();
    long position = size;
    while (record.hasRemaining()) {
      size += file.write(record, size);
    }
    return position;
  }

  /** A group's partials, from the oldest to the one at this position. */
  Deque<byte[]> readUpTo(long last) throws IOException {
    Deque<byte[]> partials = new ArrayDeque<>();
    for (long position = last; position != NONE; ) {
      ByteBuffer header = read(position, HEADER_BYTES);
      partials.push(read(position + HEADER_BYTES, header.getInt(Long.BYTES)).array());
      position = header.getLong(0);
    }
    return partials;
  }

  private ByteBuffer read(long position, int length) throws IOException {
    ByteBuffer bytes = ByteBuffer.allocate(length);
    while (bytes.hasRemaining()) {
      if (file.read(bytes, position + bytes.position()) < 0) {
        throw new EOFException("the file of spilled groups was cut short");
      }
    }
    return bytes;
  }

  @Override
  public void close() throws IOException {
    file.close();
  }
}
