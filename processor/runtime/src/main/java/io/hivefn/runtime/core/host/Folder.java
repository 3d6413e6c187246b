package io.hivefn.runtime.core.host;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The lines of several files, one file after another. */
final class Folder implements UserFile {
  private final List<UserFile> parts;

  Folder(List<UserFile> parts) {
    this.parts = parts;
  }

  @Override
  public InputStream open() throws IOException {
    for (UserFile part : parts) {
      part.open().close(); // Opening checks the reader's rights, also for a value that is loaded.
    }
    return new Lines();
  }

  @Override
  public Object version() throws IOException {
    List<Object> versions = new ArrayList<>();
    for (UserFile part : parts) {
      versions.add(part.version());
    }
    return versions;
  }

  private final class Lines extends InputStream {
    private final Iterator<UserFile> next = parts.iterator();
    private @Nullable InputStream current;
    private byte last = '\n';

    @Override
    public int read() throws IOException {
      return read(new byte[1]) < 0 ? -1 : Byte.toUnsignedInt(last);
    }

    @Override
    public int read(byte[] into, int start, int length) throws IOException {
      while (length > 0) {
        int count = current == null ? -1 : current.read(into, start, length);
        if (count < 0 && last != '\n' && next.hasNext()) {
          into[start] = '\n';
          count = 1;
        }
        if (count > 0) {
          last = into[start + count - 1];
          return count;
        }
        close();
        if (!next.hasNext()) {
          return -1;
        }
        current = next.next().open();
      }
      return 0;
    }

    @Override
    public void close() throws IOException {
      if (current != null) {
        current.close();
        current = null;
      }
    }
  }
}
