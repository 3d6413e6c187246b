package io.hivefn.functions.ip;

import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;

/** Refuses a file as soon as more of it has been read than a limit allows. */
final class LimitedStream extends FilterInputStream {
  private final int megabytes;
  private long bytesRead;

  LimitedStream(InputStream file, int megabytes) {
    super(file);
    this.megabytes = megabytes;
  }

  @Override
  public int read(byte[] buffer, int offset, int length) throws IOException {
    int count = super.read(buffer, offset, length);
    bytesRead += Math.max(count, 0);
    if (bytesRead > (long) megabytes << 20) {
      throw new IOException("it is larger than " + megabytes + " MB");
    }
    return count;
  }
}
