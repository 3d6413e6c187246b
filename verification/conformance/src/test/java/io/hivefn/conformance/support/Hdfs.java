package io.hivefn.conformance.support;

import io.hivefn.testkit.Folders;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.permission.FsPermission;
import org.apache.hadoop.hdfs.MiniDFSCluster;

/** A real HDFS on loopback, on which this process may act for any user. */
public final class Hdfs implements AutoCloseable {
  private final Path folder = Files.createTempDirectory("hdfs");
  private final MiniDFSCluster cluster;

  public Hdfs() throws IOException {
    Configuration conf = new Configuration();
    conf.set("hadoop.tmp.dir", folder.toString());
    conf.set("hadoop.proxyuser." + System.getProperty("user.name") + ".hosts", "*");
    conf.set("hadoop.proxyuser." + System.getProperty("user.name") + ".users", "*");
    cluster = new MiniDFSCluster.Builder(conf, folder.toFile()).build();
    cluster.waitActive();
  }

  public String address() {
    return "hdfs://127.0.0.1:" + cluster.getNameNodePort();
  }

  /** Gives the file's URI. The mode is in octal. */
  public String write(String path, byte[] content, String mode) throws IOException {
    org.apache.hadoop.fs.Path file = new org.apache.hadoop.fs.Path(path);
    try (OutputStream out = cluster.getFileSystem().create(file)) {
      out.write(content);
    }
    cluster.getFileSystem().setPermission(file, new FsPermission(mode));
    return address() + path;
  }

  public String upload(Path jar) throws IOException {
    return write("/jars/" + jar.getFileName(), Files.readAllBytes(jar), "644");
  }

  @Override
  public void close() throws IOException {
    cluster.shutdown();
    Folders.delete(folder);
  }
}
