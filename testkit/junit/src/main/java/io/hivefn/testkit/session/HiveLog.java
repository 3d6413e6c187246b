package io.hivefn.testkit.session;

import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.concurrent.Callable;
import java.util.regex.Pattern;
import org.apache.logging.log4j.Level;
import org.apache.logging.log4j.core.config.Configurator;
import org.apache.logging.log4j.core.config.builder.api.ConfigurationBuilder;
import org.apache.logging.log4j.core.config.builder.api.ConfigurationBuilderFactory;
import org.jspecify.annotations.Nullable;

/** Sends all that the embedded Hive says to one file. */
final class HiveLog {
  private static final Pattern TEZ_PROGRESS =
      Pattern.compile("[-\\d :]{19} .*(?:Dag|task attempt): \\w+");

  private final PrintStream console;

  HiveLog(Path file) throws IOException {
    console =
        new PrintStream(Files.newOutputStream(file, StandardOpenOption.APPEND), true, "UTF-8");
    ConfigurationBuilder<?> log = ConfigurationBuilderFactory.newConfigurationBuilder();
    log.add(
        log.newAppender("file", "File")
            .addAttribute("fileName", file.toAbsolutePath().toString())
            .add(
                log.newLayout("PatternLayout")
                    .addAttribute("pattern", "%d{HH:mm:ss.SSS} %p %c{1}: %m%n")
                    .addAttribute("charset", "UTF-8")));
    log.add(
        log.newRootLogger(Level.toLevel(System.getProperty("hivefn.log.level"), Level.WARN))
            .add(log.newAppenderRef("file")));
    log.setShutdownHook("disable");
    Configurator.reconfigure(log.build());
  }

  /** Hive and Tez write progress and failures straight to the console as well. */
  <T> T capturingConsole(Callable<T> call) throws Exception {
    PrintStream out = System.out;
    PrintStream err = System.err;
    System.setOut(withoutTezProgress(out));
    System.setErr(console);
    try {
      return call.call();
    } finally {
      System.setOut(out);
      System.setErr(err);
    }
  }

  /** What a function prints still gets through. */
  private PrintStream withoutTezProgress(PrintStream original) {
    return new PrintStream(original, true) {
      @Override
      public void println(@Nullable String line) {
        (line != null && TEZ_PROGRESS.matcher(line).matches() ? console : original).println(line);
      }
    };
  }
}
