package io.hivefn.benchmarks;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.util.Arrays;
import java.util.Locale;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.profile.GCProfiler;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;

/** Runs the JMH benchmarks of batches and rows. The arguments narrow them: a class, then calls. */
public final class Micro {
  private Micro() {}

  public static void main(String[] arguments) throws RunnerException {
    ChainedOptionsBuilder options =
        new OptionsBuilder()
            .include(arguments.length == 0 ? "(Batch|Row|Aggregate|Table)Benchmark" : arguments[0])
            .mode(Mode.AverageTime)
            .timeUnit(TimeUnit.NANOSECONDS)
            .forks(Integer.getInteger("forks", 2))
            .warmupIterations(Integer.getInteger("warmups", 5))
            .warmupTime(TimeValue.milliseconds(400))
            .measurementIterations(5)
            .measurementTime(TimeValue.milliseconds(200))
            .addProfiler(GCProfiler.class)
            .shouldFailOnError(true)
            .verbosity(VerboseMode.SILENT);
    if (arguments.length > 1) {
      options.param(
          "call",
          Arrays.stream(arguments)
              .skip(1)
              .flatMap(call -> expanded(call, arguments[0]))
              .toArray(String[]::new));
    }
    System.out.println("benchmark\tcall\tns/row\tbytes/row\teach fork");
    for (RunResult result : new Runner(options.build()).run()) {
      System.out.printf(
          Locale.ROOT,
          "%s\t%s\t%.2f\t%.2f\t%s%n",
          result.getPrimaryResult().getLabel(),
          result.getParams().getParam("call"),
          result.getPrimaryResult().getStatistics().getPercentile(50),
          requireNonNull(result.getSecondaryResults().get("gc.alloc.rate.norm")).getScore(),
          result.getBenchmarkResults().stream()
              .map(
                  fork ->
                      String.format(
                          Locale.ROOT,
                          "%.2f",
                          fork.getPrimaryResult().getStatistics().getPercentile(50)))
              .collect(joining(" ")));
    }
  }

  /** The word types stands for all of {@link TypeCase}, and one's name for both its variants. */
  private static Stream<String> expanded(String call, String benchmark) {
    if (call.contains("/")) {
      return Stream.of(call);
    }
    return Arrays.stream(TypeCase.values())
        .filter(
            type ->
                call.equals(type.name())
                    || (call.equals("types") && (benchmark.startsWith("Row") || type.isNative())))
        .flatMap(type -> Stream.of(type + "/generated", type + "/careful"));
  }
}
