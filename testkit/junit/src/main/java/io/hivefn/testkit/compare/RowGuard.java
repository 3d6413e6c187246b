package io.hivefn.testkit.compare;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.apache.hadoop.hive.ql.exec.MapredContext;
import org.apache.hadoop.hive.ql.exec.UDFArgumentException;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hadoop.hive.ql.udf.UDFType;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDF;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDTF;
import org.apache.hadoop.hive.serde2.SerDeUtils;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspectorFactory;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.PrimitiveObjectInspectorFactory;
import org.jspecify.annotations.Nullable;

/**
 * The {@link Guards guard} of scalar and table functions: {@code guard(class, isGenerated, isHuge,
 * arguments...)}. A generated value may be absurd, as the count in {@code repeat('a', 2147483647)}
 * is, so there it also limits the result's size, and the time for a row with a huge number.
 */
@UDFType(deterministic = false)
public final class RowGuard extends GenericUDF {
  private static final int OWN_ARGUMENTS = 3;
  private static final int MAX_CHARACTERS = 100_000;
  private static final int MAX_SECONDS = 3;

  private transient ObjectInspector[] inspectors = {};
  private transient @Nullable MapredContext context;
  private transient @Nullable Trial trial;
  private transient boolean hasGivenUp;
  private transient boolean isUseless;

  /** One instance of the class. */
  private final class Trial {
    private final boolean isLimited = Boolean.parseBoolean(Guards.textOf(inspectors[1]));
    private final Object function;
    private final ObjectInspector result;
    private long characters;

    Trial() throws ReflectiveOperationException, HiveException {
      function = Bridges.instanceOf(Guards.classNamedBy(inspectors[0]));
      ObjectInspector[] given = Arrays.copyOfRange(inspectors, OWN_ARGUMENTS, inspectors.length);
      if (function instanceof GenericUDTF) {
        GenericUDTF table = (GenericUDTF) function;
        if (context != null) {
          table.configure(context);
        }
        List<String> names = new ArrayList<>();
        Arrays.stream(given).forEach(each -> names.add("_col" + names.size()));
        result =
            table.initialize(
                ObjectInspectorFactory.getStandardStructObjectInspector(
                    names, Arrays.asList(given)));
        table.setCollector(this::read);
      } else {
        GenericUDF scalar = (GenericUDF) function;
        if (context != null) {
          scalar.configure(context);
        }
        result = scalar.initialize(given);
      }
    }

    /** A value that does not suit its inspector fails only when it is read. */
    private void read(@Nullable Object value) throws HiveException {
      characters += SerDeUtils.getJSONString(value, result).length();
      if (isLimited && characters > MAX_CHARACTERS) {
        throw new HiveException(Guards.TOO_LARGE);
      }
    }

    @Nullable String verdictOn(Object[] values) {
      characters = 0;
      try {
        if (function instanceof GenericUDTF) {
          ((GenericUDTF) function).process(values);
        } else {
          read(((GenericUDF) function).evaluate(Guards.deferred(values)));
        }
        return null;
      } catch (Throwable e) {
        return isLimited && characters > MAX_CHARACTERS ? Guards.TOO_LARGE : Guards.verdictOn(e);
      }
    }
  }

  @Override
  public void configure(MapredContext task) {
    context = task;
  }

  @Override
  public ObjectInspector initialize(ObjectInspector[] arguments) throws UDFArgumentException {
    inspectors = arguments.clone();
    return PrimitiveObjectInspectorFactory.javaStringObjectInspector;
  }

  @Override
  public @Nullable Object evaluate(DeferredObject[] arguments) throws HiveException {
    Object[] values = Guards.valuesOf(arguments, OWN_ARGUMENTS);
    if (trial == null && !isUseless) {
      try {
        trial = new Trial();
      } catch (ReflectiveOperationException | HiveException | RuntimeException | LinkageError e) {
        // The engine has planned the call itself, so that query decides, and tells any real error.
        System.err.println("No guard for " + Guards.textOf(inspectors[0]) + ": " + e);
        isUseless = true;
      }
    }
    if (trial == null) {
      return null;
    }
    if (!String.valueOf(arguments[2].get()).equals("true")) {
      return trial.verdictOn(values);
    }
    String verdict = hasGivenUp ? Guards.TOO_COSTLY : inTime(trial, values);
    if (!hasGivenUp && Guards.TOO_COSTLY.equals(verdict)) {
      hasGivenUp = true;
      trial = null;
    }
    return verdict;
  }

  private static @Nullable String inTime(Trial trial, Object[] values) throws HiveException {
    FutureTask<@Nullable String> call = new FutureTask<>(() -> trial.verdictOn(values));
    Thread thread = new Thread(call, "hivefn-comparison");
    thread.setDaemon(true);
    thread.start();
    try {
      return call.get(MAX_SECONDS, TimeUnit.SECONDS);
    } catch (TimeoutException e) {
      abandon(thread);
      return Guards.TOO_COSTLY;
    } catch (ExecutionException | InterruptedException e) {
      throw new HiveException(e);
    }
  }

  /** A counting loop heeds no interrupt. From JDK 20 on nothing can stop it. */
  @SuppressWarnings("deprecation")
  private static void abandon(Thread thread) {
    try {
      thread.stop();
    } catch (UnsupportedOperationException newJdk) {
      thread.interrupt();
    }
  }

  @Override
  public void close() throws IOException {
    if (trial != null && trial.function instanceof GenericUDF) {
      ((GenericUDF) trial.function).close();
    }
  }

  @Override
  public String getDisplayString(String[] arguments) {
    return "hivefn_guard(" + String.join(", ", arguments) + ")";
  }
}
