package io.hivefn.conformance.support;

import java.io.IOException;
import java.net.URI;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.RawLocalFileSystem;
import org.apache.hadoop.security.UserGroupInformation;

/** Stand-ins, on the local disk, for file systems that inherit Hadoop's check of rights. */
public final class Stores {
  private Stores() {}

  /** One that keeps owners and permissions. */
  public static class WithOwners extends RawLocalFileSystem {
    private URI address;

    @Override
    public void initialize(URI uri, Configuration conf) throws IOException {
      address = URI.create(uri.getScheme() + ":///");
      super.initialize(uri, conf);
    }

    @Override
    public URI getUri() {
      return address == null ? super.getUri() : address;
    }

    @Override
    public FileStatus getFileStatus(Path path) throws IOException {
      FileStatus status =
          org.apache.hadoop.fs.FileSystem.getLocal(getConf())
              .getFileStatus(new Path(path.toUri().getPath()));
      return new FileStatus(
          status.getLen(),
          status.isDirectory(),
          1,
          1,
          0,
          0,
          status.getPermission(),
          ownerOf(status),
          status.getGroup(),
          makeQualified(path));
    }

    String ownerOf(FileStatus status) throws IOException {
      return status.getOwner();
    }
  }

  /** One that says, as object stores do, that each file belongs to whoever asks. */
  public static final class WithoutOwners extends WithOwners {
    @Override
    String ownerOf(FileStatus status) throws IOException {
      return UserGroupInformation.getCurrentUser().getShortUserName();
    }
  }
}
