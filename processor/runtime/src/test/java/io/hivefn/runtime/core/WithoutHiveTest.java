package io.hivefn.runtime.core;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.Callable;
import org.apache.hadoop.io.Text;
import org.junit.jupiter.api.Test;

/** The core runs every kind of function with nothing but the JDK and Hadoop's own jar. */
class WithoutHiveTest {
  @Test
  void aScalarFunctionAnAggregateAndATableFunction() throws Exception {
    URL[] classPath = {
      Path.of("target/classes").toUri().toURL(),
      Path.of("target/test-classes").toUri().toURL(),
      Text.class.getProtectionDomain().getCodeSource().getLocation()
    };
    try (URLClassLoader loader =
        new URLClassLoader(classPath, ClassLoader.getPlatformClassLoader())) {
      assertThat(loader.getResource("org/apache/hadoop/hive/ql/udf/generic/GenericUDF.class"))
          .isNull();
      Callable<?> engine =
          (Callable<?>)
              loader.loadClass(MemoryEngine.class.getName()).getConstructor().newInstance();
      assertThat(engine.call())
          .isEqualTo(Arrays.asList(4.5, null, List.of("一", "b", "c"), "x", "y"));
    }
  }
}
