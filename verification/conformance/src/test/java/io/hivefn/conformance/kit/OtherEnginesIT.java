package io.hivefn.conformance.kit;

import io.hivefn.conformance.support.Setup;
import io.hivefn.testkit.Engine;
import io.hivefn.testkit.HiveExtension;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.MethodSource;

/** The JUnit extension on each way to run an engine, or on those that -Dkit.engines names. */
@Tag("engines")
@ParameterizedClass
@MethodSource("engines")
class OtherEnginesIT implements ExtensionCases, ComparisonCases {
  @RegisterExtension final HiveExtension hive;
  private final Engine engine;

  OtherEnginesIT(Engine engine) {
    Setup.jdkOf(engine);
    this.engine = engine;
    hive = new HiveExtension(engine);
  }

  static List<Engine> engines() {
    return Arrays.stream(
            System.getProperty("kit.engines", "hive-1.1,hive-4.2,spark-3.5").split(","))
        .map(Engine::named)
        .toList();
  }

  @Override
  public HiveExtension hive() {
    return hive;
  }

  @Override
  public Engine engine() {
    return engine;
  }
}
