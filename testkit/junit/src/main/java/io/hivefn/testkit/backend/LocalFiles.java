package io.hivefn.testkit.backend;

import static java.util.Objects.requireNonNull;

import java.io.FileNotFoundException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.security.Principal;
import java.util.Map;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.LocalFileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.RawLocalFileSystem;
import org.apache.hadoop.fs.permission.FsPermission;

/**
 * The local file system of the embedded Hive. Without its native library, Hadoop's own starts a
 * process whenever it sets or reads a file's permissions, which is much of a small query's time.
 */
public final class LocalFiles extends LocalFileSystem {
  public LocalFiles() {
    super(new Raw());
    // They would protect nothing but files of this one run. Checking stays on, or Hive 3's Parquet
    // reader would take the stream for one that fills a ByteBuffer.
    setWriteChecksum(false);
  }

  private static final class Raw extends RawLocalFileSystem {
    private static final int PERMISSION_BITS = 0b1_111_111_111;

    @Override
    public void setPermission(Path path, FsPermission permission) throws IOException {
      Files.setAttribute(pathToFile(path).toPath(), "unix:mode", (int) permission.toShort());
    }

    @Override
    public FileStatus getFileStatus(Path path) throws IOException {
      FileStatus status = super.getFileStatus(path);
      Map<String, Object> rights;
      try {
        rights = Files.readAttributes(pathToFile(path).toPath(), "unix:mode,owner,group");
      } catch (NoSuchFileException e) {
        // Just deleted. Hadoop's callers expect this class then.
        throw (FileNotFoundException) new FileNotFoundException(path.toString()).initCause(e);
      }
      return new FileStatus(
          status.getLen(),
          status.isDirectory(),
          status.getReplication(),
          status.getBlockSize(),
          status.getModificationTime(),
          status.getAccessTime(),
          new FsPermission(
              (short) ((Integer) requireNonNull(rights.get("mode")) & PERMISSION_BITS)),
          ((Principal) requireNonNull(rights.get("owner"))).getName(),
          ((Principal) requireNonNull(rights.get("group"))).getName(),
          status.getPath());
    }
  }
}
