package io.hivefn.runtime.core.host;

import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Arrays;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.jspecify.annotations.Nullable;

/** A file that a query may read. */
public interface UserFile {
  InputStream open() throws IOException;

  /** Equal for the same file, for as long as it is not changed. */
  Object version() throws IOException;

  /** Null unless it is on this machine's disk. */
  default @Nullable File local() {
    return null;
  }

  /** Not through Hadoop: a checksum left by an earlier copy would refuse a file edited since. */
  static UserFile onDisk(File file) {
    return new UserFile() {
      @Override
      public InputStream open() throws IOException {
        return new FileInputStream(file);
      }

      @Override
      public File local() {
        return file.getAbsoluteFile();
      }

      @Override
      public Object version() throws IOException {
        open().close(); // For its plainer error.
        BasicFileAttributes facts = Files.readAttributes(file.toPath(), BasicFileAttributes.class);
        return Arrays.asList(
            file.getCanonicalPath(), facts.fileKey(), facts.lastModifiedTime(), facts.size());
      }
    };
  }

  static UserFile on(FileSystem files, Path path, Path resolved) {
    return new UserFile() {
      @Override
      public InputStream open() throws IOException {
        return files.open(path);
      }

      @Override
      public Object version() throws IOException {
        FileStatus facts = files.getFileStatus(path);
        return Arrays.asList(resolved, facts.getModificationTime(), facts.getLen());
      }
    };
  }
}
