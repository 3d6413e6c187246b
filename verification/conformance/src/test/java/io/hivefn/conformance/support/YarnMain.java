package io.hivefn.conformance.support;

import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.util.Properties;
import org.apache.hadoop.conf.Configuration;

/**
 * Runs a one-node YARN until its standard input ends, and prints the settings that clients need. By
 * reflection, since the mini cluster is on this JVM's class path alone.
 */
public final class YarnMain {
  private YarnMain() {}

  public static void main(String[] arguments) throws Exception {
    PrintStream out = System.out;
    System.setOut(System.err);
    Configuration conf = new org.apache.hadoop.yarn.conf.YarnConfiguration();
    conf.set("fs.defaultFS", arguments[0]);
    Properties settings = new Properties();
    try (InputStream file = YarnMain.class.getResourceAsStream("/yarn.properties")) {
      settings.load(file);
    }
    settings.stringPropertyNames().forEach(key -> conf.set(key, settings.getProperty(key)));
    Class<?> type = Class.forName("org.apache.hadoop.yarn.server.MiniYARNCluster");
    try (org.apache.hadoop.service.Service cluster =
        (org.apache.hadoop.service.Service)
            type.getConstructor(String.class, int.class, int.class, int.class)
                .newInstance("yarn", 1, 1, 1)) {
      cluster.init(conf);
      cluster.start();
      type.getMethod("waitForNodeManagersToConnect", long.class).invoke(cluster, 60_000L);
      out.println(cluster.getConfig().get("yarn.resourcemanager.address"));
      out.println(cluster.getConfig().get("yarn.resourcemanager.scheduler.address"));
      out.flush();
      System.in.transferTo(OutputStream.nullOutputStream());
    } finally {
      ProcessHandle.current().descendants().forEach(ProcessHandle::destroyForcibly);
    }
    System.exit(0);
  }
}
