package io.hivefn.runtime.core.host;

import java.io.File;
import java.io.IOException;
import java.net.URI;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;

/**
 * The file systems that a query may read from. With any other, a user could make the server call
 * any host, or reach its disk through a wrapper.
 */
final class AllowedFileSystems {
  static final String LOCAL = "file";

  /** These keep owners and permissions. */
  private static final List<String> CLUSTERS =
      Arrays.asList("hdfs", "viewfs", "alluxio", "jfs", "maprfs");

  /** These are read with the server's credentials, whoever asks. */
  private static final List<String> OBJECT_STORES =
      Arrays.asList(
          "s3", "s3a", "s3n", "oss", "cosn", "obs", "bos", "tos", "gs", "abfs", "abfss", "adl",
          "wasb", "wasbs", "ofs", "o3fs");

  private final Host host;
  private final Configuration conf;

  AllowedFileSystems(Host host, Configuration conf) {
    this.host = host;
    this.conf = conf;
  }

  String schemeOf(Path path) {
    return addressOf(path).getScheme().toLowerCase(Locale.ROOT);
  }

  private URI addressOf(Path path) {
    return path.toUri().getScheme() == null ? FileSystem.getDefaultUri(conf) : path.toUri();
  }

  /** The file that a path leads to through links and mounts, if all on the way are allowed. */
  Path resolve(Path path) throws IOException {
    check(path);
    if (schemeOf(path).equals(LOCAL)) {
      File file = new File(path.toUri().getPath());
      return new Path(LOCAL, null, file.getCanonicalPath());
    }
    if (schemeOf(path).equals("viewfs")) {
      checkMounts();
    }
    Path target = path.getFileSystem(conf).resolvePath(path);
    if (schemeOf(target).equals(LOCAL)) {
      return resolve(target);
    }
    check(target);
    return target;
  }

  /** Finding out where a mount leads already connects to it. */
  private void checkMounts() throws IOException {
    for (String targets : conf.getValByRegex("^fs\\.viewfs\\.mounttable\\..*\\.link").values()) {
      for (String target : targets.split(",", -1)) {
        Path path = new Path(target.trim());
        if (!schemeOf(path).equals(LOCAL) && !isAllowed(path)) {
          throw new IOException(
              "viewfs has a mount on " + schemeOf(path) + ", which is not allowed");
        }
      }
    }
  }

  private void check(Path path) throws IOException {
    String scheme = schemeOf(path);
    if (scheme.equals(LOCAL)) {
      if (!host.isOneMachine(conf)) {
        throw new IOException(
            "it is on the server's own disk; copy it to the cluster or use ADD FILE");
      }
    } else if (!isAllowed(path)) {
      throw new IOException(
          scheme + " is not allowed; copy the file to the cluster or use ADD FILE");
    } else if (host.user() != null && (OBJECT_STORES.contains(scheme) || isNamedBySite(scheme))) {
      throw FileRights.uncheckable(scheme);
    }
  }

  private boolean isAllowed(Path path) {
    String scheme = schemeOf(path);
    URI home = host.siteFileSystem();
    return CLUSTERS.contains(scheme)
        || OBJECT_STORES.contains(scheme)
        || isNamedBySite(scheme)
        || (scheme.equalsIgnoreCase(home.getScheme())
            && Objects.equals(addressOf(path).getAuthority(), home.getAuthority()));
  }

  private boolean isNamedBySite(String scheme) {
    return host.siteSchemes().stream().anyMatch(scheme::equalsIgnoreCase);
  }
}
