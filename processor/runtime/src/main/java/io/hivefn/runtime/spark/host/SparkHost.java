package io.hivefn.runtime.spark.host;

import io.hivefn.runtime.core.host.UserFile;
import io.hivefn.runtime.session.Reflection;
import io.hivefn.runtime.session.SessionHost;
import java.io.Closeable;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.time.ZoneId;
import java.util.Arrays;
import java.util.Map;
import java.util.Properties;
import java.util.function.Function;
import java.util.function.IntSupplier;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.spark.SparkEnv;
import org.apache.spark.SparkFiles;
import org.apache.spark.TaskContext;
import org.apache.spark.util.TaskCompletionListener;
import org.jspecify.annotations.Nullable;
import scala.Option;

/** Spark's driver and its executors. */
public class SparkHost extends SessionHost {
  private static final long serialVersionUID = 1;

  /** Hadoop's settings that the session has changed. */
  private Properties changed = new Properties();

  @Override
  public final boolean hasSession() {
    return !RunningSpark.isInTask();
  }

  @Override
  protected final String readZone() {
    Object zone =
        Reflection.call(RunningSpark.get("sql.internal.SQLConf", "get"), "sessionLocalTimeZone");
    return ((ZoneId) RunningSpark.get("sql.catalyst.util.DateTimeUtils", "getZoneId", zone))
        .getId();
  }

  /** One of Spark SQL's own keys has a default. */
  @Override
  protected final Function<String, @Nullable String> readSettings() {
    Configuration all = sessionSettings();
    return key -> {
      Option<?> known =
          (Option<?>)
              Reflection.call(Reflection.call(RunningSpark.session(), "conf"), "getOption", key);
      return all.get(key, known.isEmpty() ? null : (String) known.get());
    };
  }

  /** Hadoop's, with all that the session has set on top. */
  private static Configuration sessionSettings() {
    return (Configuration)
        Reflection.call(Reflection.call(RunningSpark.session(), "sessionState"), "newHadoopConf");
  }

  /** Hadoop's, with the application's {@code spark.hadoop.*} ones on top. */
  private static Configuration applicationSettings() {
    return (Configuration)
        Reflection.call(
            RunningSpark.get("deploy.SparkHadoopUtil", "get"),
            "newConfiguration",
            SparkEnv.get().conf());
  }

  /** Also notes how the session differs, since an executor knows only the application. */
  @Override
  protected final Configuration readSite() {
    Configuration site = applicationSettings();
    changed = new Properties();
    for (Map.Entry<String, String> setting : sessionSettings()) {
      if (!setting.getValue().equals(site.getRaw(setting.getKey()))) {
        changed.setProperty(setting.getKey(), setting.getValue());
      }
    }
    return site;
  }

  @Override
  protected final Stream<URI> readAddedFiles() {
    String added =
        (String)
            Reflection.call(Reflection.call(RunningSpark.context(), "listFiles"), "mkString", "\n");
    // On YARN, --files go around Spark's own list.
    String submitted = SparkEnv.get().conf().get("spark.yarn.dist.files", "");
    return Stream.concat(
            Arrays.stream(added.split("\n", -1)), Arrays.stream(submitted.split(",", -1)))
        .filter(address -> !address.isEmpty())
        .map(URI::create);
  }

  @Override
  public final ZoneId zone() {
    return zoneOfInstants();
  }

  @Override
  public final boolean hasInstantsAsTimestamps() {
    return true;
  }

  @Override
  public final IntSupplier taskNumber() {
    return () -> RunningSpark.isInTask() ? TaskContext.getPartitionId() : -1;
  }

  @Override
  public final boolean closeAtEndOfTask(Closeable resource) {
    TaskContext task = TaskContext.get();
    if (task != null) {
      task.addTaskCompletionListener(
          (TaskCompletionListener)
              ended -> {
                try {
                  resource.close();
                } catch (IOException e) {
                  throw new UncheckedIOException(e);
                }
              });
    }
    return task != null;
  }

  /** YARN brings {@code --files} to a container's folder, and not to a driver outside it. */
  @Override
  public final UserFile addedFile(String name, URI address, boolean addedOnly) throws IOException {
    File fetched = new File(SparkFiles.get(name));
    if (fetched.exists()) {
      return UserFile.onDisk(fetched);
    }
    if (isOnYarn() && new File(name).isFile()) {
      return UserFile.onDisk(new File(name));
    }
    Path path = new Path(address.getScheme(), address.getAuthority(), address.getPath());
    return UserFile.on(path.getFileSystem(hadoopSettings()), path, path);
  }

  @Override
  public final Configuration hadoopSettings() {
    Configuration conf = applicationSettings();
    changed.forEach((key, value) -> conf.set((String) key, (String) value));
    return conf;
  }
}
