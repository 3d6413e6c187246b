package io.hivefn.conformance.runner;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.hivefn.testkit.backend.Backend;
import io.hivefn.testkit.backend.Request;
import io.hivefn.testkit.backend.Results;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.io.PrintStream;
import java.sql.SQLException;
import java.util.List;

/** Runs Beeline in an engine's JVM, which must have its jars. */
public record Beeline(String arguments) implements Request {
  @Override
  public void run(Backend backend, Results results) throws Exception {
    Class<?> type = Class.forName("org.apache.hive.beeline.BeeLine");
    Object beeline = type.getConstructor().newInstance();
    ByteArrayOutputStream output = new ByteArrayOutputStream();
    type.getMethod("setOutputStream", PrintStream.class)
        .invoke(beeline, new PrintStream(output, true, UTF_8));
    String[] all =
        ("-u jdbc:hive2:///default --silent=true --outputformat=tsv2 --showHeader=false "
                + arguments)
            .split(" ", -1);
    Object status =
        type.getMethod("begin", String[].class, InputStream.class).invoke(beeline, all, null);
    if (!status.equals(0)) {
      throw new SQLException("Beeline ended with status " + status);
    }
    output
        .toString(UTF_8)
        .lines()
        .filter(line -> !line.isBlank())
        .forEach(line -> results.row(List.of(line)));
  }
}
