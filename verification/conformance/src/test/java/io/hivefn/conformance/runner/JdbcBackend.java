package io.hivefn.conformance.runner;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.hivefn.testkit.HiveSite;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.io.PrintStream;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Properties;
import java.util.StringJoiner;

/**
 * An embedded HiveServer2 of Hive 1 to 3. {@code !connect} opens a new session, and {@code !beeline
 * ARGUMENTS} runs Beeline.
 */
final class JdbcBackend implements Runner.Backend {
  private final java.sql.Driver driver;
  private Connection connection;

  JdbcBackend(Path folder, Map<String, String> settings) throws Exception {
    HiveSite.write(folder, settings); // The folder is on the class path.
    driver =
        Class.forName("org.apache.hive.jdbc.HiveDriver")
            .asSubclass(java.sql.Driver.class)
            .getConstructor()
            .newInstance();
    connection = driver.connect("jdbc:hive2://", new Properties());
  }

  @Override
  public List<String> run(String sql) throws Exception {
    if (sql.equals("!connect")) {
      connection.close();
      Thread.currentThread().setContextClassLoader(getClass().getClassLoader());
      connection = driver.connect("jdbc:hive2://", new Properties());
      return List.of();
    }
    if (sql.startsWith("!beeline ")) {
      return beeline(sql.substring("!beeline ".length()));
    }
    List<String> rows = new ArrayList<>();
    try (Statement statement = connection.createStatement()) {
      if (statement.execute(sql)) {
        ResultSet result = statement.getResultSet();
        while (result.next()) {
          StringJoiner row = new StringJoiner("\t");
          for (int i = 1; i <= result.getMetaData().getColumnCount(); i++) {
            row.add(Objects.toString(result.getString(i), "NULL"));
          }
          rows.add(row.toString());
        }
      }
    }
    return rows;
  }

  private static List<String> beeline(String arguments) throws Exception {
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
    return output.toString(UTF_8).lines().filter(line -> !line.isBlank()).toList();
  }
}
