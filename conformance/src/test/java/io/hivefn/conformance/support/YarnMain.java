package io.hivefn.conformance.support;

import java.io.OutputStream;
import java.io.PrintStream;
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
    conf.set("yarn.nodemanager.aux-services", "mapreduce_shuffle");
    conf.set(
        "yarn.nodemanager.aux-services.mapreduce_shuffle.class",
        "org.apache.hadoop.mapred.ShuffleHandler");
    conf.set("mapreduce.shuffle.port", "0");
    conf.set("yarn.nodemanager.disk-health-checker.enable", "false");
    conf.set("yarn.scheduler.minimum-allocation-mb", "256");
    conf.set("yarn.scheduler.capacity.root.queues", "default");
    conf.set("yarn.scheduler.capacity.root.default.capacity", "100");
    conf.set("yarn.scheduler.capacity.maximum-am-resource-percent", "0.5");
    conf.set("yarn.minicluster.yarn.nodemanager.resource.memory-mb", "2048");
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
