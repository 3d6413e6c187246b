package io.hivefn.conformance.kit;

import static org.assertj.core.api.Assertions.assertThat;

import io.hivefn.conformance.support.Project;
import io.hivefn.conformance.support.UserJar;
import io.hivefn.testkit.Catalog;
import io.hivefn.testkit.Engine;
import io.hivefn.testkit.Functions;
import io.hivefn.testkit.SqlText;
import io.hivefn.testkit.StatementException;
import io.hivefn.testkit.compare.Comparison;
import io.hivefn.testkit.compare.Report;
import io.hivefn.testkit.session.Launch;
import io.hivefn.testkit.session.Session;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;

/** Ports of Hive's own functions against their classes: as they are, and with a mistake each. */
@Tag("slow")
class PortsIT {
  /** The mistake puts one text of the port's source for another. */
  record Port(String name, String hivesClass, String right, String wrong) {
    @Override
    public String toString() {
      return name;
    }
  }

  static final List<Port> PORTS =
      List.of(
          new Port("find_in_set", "UDFFindInSet", "split(\",\", -1)", "split(\",\")"),
          new Port(
              "reverse",
              "UDFReverse",
              "new StringBuilder(text).reverse().toString()",
              "text.chars().mapToObj(c -> \"\" + (char) c).reduce(\"\", (all, c) -> c + all)"),
          new Port("factorial", "generic.GenericUDFFactorial", "long product", "int product"),
          new Port("last_day", "generic.GenericUDFLastDay", "day.isLeapYear()", "false"),
          new Port("array_contains", "generic.GenericUDFArrayContains", "item != null && ", ""),
          new Port("sum", "generic.GenericUDAFSum", "seen ? total : null", "total"),
          new Port(
              "max",
              "generic.GenericUDAFMax",
              "Arrays.compareUnsigned(text.getBytes(UTF_8), max.text.getBytes(UTF_8))",
              "text.compareTo(max.text)"),
          new Port(
              "percentile",
              "UDAFPercentile",
              "other.byValue.forEach((value, count) -> byValue.merge(value, count, Long::sum))",
              "byValue.putAll(other.byValue)"),
          new Port(
              "posexplode",
              "generic.GenericUDTFPosExplode",
              "new Placed<>(i, ",
              "new Placed<>(items.indexOf(items.get(i)), "),
          new Port(
              "explode",
              "generic.GenericUDTFExplode",
              "map.entrySet().stream()",
              "map.entrySet().stream().map(each -> Map.entry(each.getKey(), each.getValue()))"));

  @TempDir static Path folder;
  private static Session session;
  private static Functions functions;

  @BeforeAll
  static void registerBothVersions() throws IOException {
    Engine engine = Engine.named(System.getProperty("hivefn.engine", "hive-4.0"));
    session = new Launch(engine, Project.TARGET.resolve("engine-logs/ports.log")).startApart();
    functions = new Functions(session);
    String source = Project.read(Project.TARGET.resolve("test-classes/ports/Ports.java"));
    add("ports", source);
    for (Port port : PORTS) {
      assertThat(source).containsOnlyOnce(port.right());
      source = source.replace(port.right(), port.wrong());
    }
    add(
        "mistaken",
        source
            .replace("package ports", "package mistaken")
            .replaceAll("\\bport(?=[A-Z_])", "mistaken"));
  }

  private static void add(String name, String source) throws IOException {
    Path file =
        Files.writeString(
            Files.createDirectory(folder.resolve(name)).resolve("Ports.java"), source);
    Path jar = UserJar.compile(folder.resolve(name + ".jar"), file, UserJar.compileClassPath());
    functions.add(jar);
    functions.register(Catalog.of(jar), true);
  }

  @AfterAll
  static void stop() throws IOException {
    session.close();
  }

  private static Report compare(String prefix, Port port) {
    Report report =
        new Comparison(
                functions,
                prefix + port.name(),
                "org.apache.hadoop.hive.ql.udf." + port.hivesClass())
            .run(Optional.empty(), false);
    System.out.println(report);
    return report;
  }

  @ParameterizedTest
  @FieldSource("PORTS")
  void thePortIsTheSame(Port port) {
    assertThat(compare("port_", port).verdict()).isEqualTo(Report.Verdict.SAME);
  }

  @ParameterizedTest
  @FieldSource("PORTS")
  void itsMistakeIsFoundAndCanBePasted(Port port) {
    Report report = compare("mistaken_", port);
    assertThat(report.verdict()).isEqualTo(Report.Verdict.DIFFERENT);
    String text = report.toString();
    List<String> pasted = SqlText.statements(text.substring(text.indexOf("CREATE TEMPORARY")));
    pasted.subList(0, 2).forEach(session::lines);
    if (port.hivesClass().contains("UDTF")) {
      assertThat(outcomeOf(pasted.get(2))).isNotEqualTo(outcomeOf(pasted.get(3)));
    } else {
      List<Object> both = session.query(pasted.get(2)).get(0);
      assertThat(both.get(0)).as(pasted.get(2)).isNotEqualTo(both.get(1));
    }
  }

  private static Object outcomeOf(String query) {
    try {
      return session.lines(query);
    } catch (StatementException e) {
      return e.getMessage();
    }
  }
}
