package io.hivefn.engines;

import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicLong;
import org.apache.flink.configuration.Configuration;
import org.apache.flink.table.api.EnvironmentSettings;
import org.apache.flink.table.api.TableEnvironment;
import org.apache.flink.table.catalog.GenericInMemoryCatalog;
import org.apache.flink.table.catalog.hive.client.HiveShimLoader;
import org.apache.flink.table.catalog.hive.factories.HiveFunctionDefinitionFactory;
import org.apache.flink.table.factories.FunctionDefinitionFactory;
import org.apache.flink.table.functions.ScalarFunction;
import org.apache.flink.types.Row;
import org.apache.flink.util.CloseableIterator;

/** Runs each argument as a statement of a streaming job, and prints the last row of each query. */
public final class FlinkMain {
  private static final AtomicBoolean HAS_FAILED = new AtomicBoolean();
  private static final AtomicLong FIRST_AFTER_FAILURE = new AtomicLong();

  private FlinkMain() {}

  /** Gives its first argument, but fails the job once when that reaches the second. */
  public static final class FailOnce extends ScalarFunction {
    private static final long serialVersionUID = 1;

    public Long eval(Long id, Long failAt) {
      if (HAS_FAILED.get()) {
        FIRST_AFTER_FAILURE.compareAndSet(0, id);
      } else if (id.equals(failAt)) {
        HAS_FAILED.set(true);
        throw new IllegalStateException("as planned");
      }
      return id;
    }
  }

  /** It makes functions as the connector's own catalog does, and needs no metastore. */
  private static final class HiveFunctions extends GenericInMemoryCatalog {
    HiveFunctions() {
      super("hive");
    }

    @Override
    public Optional<FunctionDefinitionFactory> getFunctionDefinitionFactory() {
      return Optional.of(new HiveFunctionDefinitionFactory(HiveShimLoader.loadHiveShim("3.1.3")));
    }
  }

  @SuppressWarnings({"try", "deprecation"}) // Only the old way registers a catalog's instance.
  public static void main(String[] statements) throws Exception {
    Configuration settings = new Configuration();
    for (String address :
        new String[] {"rest.bind-address", "jobmanager.bind-host", "taskmanager.bind-host"}) {
      settings.setString(address, "127.0.0.1");
    }
    settings.setString("parallelism.default", "1");
    settings.setString("execution.checkpointing.interval", "100ms");
    settings.setString("restart-strategy.type", "fixed-delay");
    settings.setString("restart-strategy.fixed-delay.attempts", "1");
    TableEnvironment flink =
        TableEnvironment.create(
            EnvironmentSettings.newInstance().withConfiguration(settings).build());
    flink.registerCatalog("hive", new HiveFunctions());
    flink.useCatalog("hive");
    flink.createTemporarySystemFunction("fail_once", FailOnce.class);
    for (String statement : statements) {
      try (CloseableIterator<Row> rows = flink.executeSql(statement).collect()) {
        Row last = rows.next();
        while (rows.hasNext()) {
          last = rows.next();
        }
        if (statement.startsWith("SELECT")) {
          System.out.println(last.toString().replaceFirst("^\\+[IU]", ""));
        }
      }
    }
    System.out.println(FIRST_AFTER_FAILURE.get());
  }
}
