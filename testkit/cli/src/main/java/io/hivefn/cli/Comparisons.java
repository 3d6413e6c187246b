package io.hivefn.cli;

import io.hivefn.testkit.Functions;
import io.hivefn.testkit.StatementException;
import io.hivefn.testkit.compare.Comparison;
import io.hivefn.testkit.compare.Report;
import java.io.PrintStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine.Option;

/** The options {@code --compare} and {@code --on}, whose order matters. */
final class Comparisons {
  private record Pair(String name, String oldClass, Optional<String> query) {}

  private final List<String[]> words = new ArrayList<>();

  /** Picocli gives all values so far at each use of an option. */
  @Option(
      names = "--compare",
      paramLabel = "NAME=CLASS",
      description = "Compares a function with a hand-written class, after any scripts.")
  void compare(List<String> all) {
    note("--compare", all);
  }

  @Option(
      names = "--on",
      paramLabel = "QUERY",
      description = "The arguments for each --compare before it; without it they are generated.")
  void on(List<String> all) {
    note("--on", all);
  }

  private void note(String option, List<String> all) {
    if (!all.isEmpty()) {
      words.add(new String[] {option, all.get(all.size() - 1)});
    }
  }

  boolean areWanted() {
    return !words.isEmpty();
  }

  /** Refuses options that make no sense, before an engine takes its time to start. */
  void check() {
    var unused = pairs();
  }

  private List<Pair> pairs() {
    List<Pair> pairs = new ArrayList<>();
    int served = 0;
    // Options have no order for most people, so one --on in front serves all.
    boolean leads = words.size() > 1 && words.get(0)[0].equals("--on");
    List<String[]> ordered = new ArrayList<>(words);
    if (leads) {
      ordered.add(ordered.remove(0));
    }
    for (String[] word : ordered) {
      if (word[0].equals("--compare")) {
        String[] parts = word[1].split("=", -1);
        if (parts.length != 2 || parts[0].isBlank() || parts[1].isBlank()) {
          throw new Refusal("Write --compare new_name=com.acme.OldUDF, not " + word[1] + ".");
        }
        pairs.add(new Pair(parts[0].strip(), parts[1].strip(), Optional.empty()));
      } else if (served == pairs.size()) {
        throw new Refusal("Each --on must follow a --compare.");
      } else {
        for (; served < pairs.size(); served++) {
          Pair pair = pairs.get(served);
          pairs.set(served, new Pair(pair.name(), pair.oldClass(), Optional.of(word[1])));
        }
      }
    }
    return pairs;
  }

  /** The command's status: 1 if any differs, or else 2 if any has failed or proves nothing. */
  int run(Functions functions, PrintStream out, PrintStream err) {
    boolean differs = false;
    boolean hasFailed = false;
    for (Pair pair : pairs()) {
      err.println("Comparing " + pair.name() + " with " + pair.oldClass());
      try {
        Report report =
            new Comparison(functions, pair.name(), pair.oldClass()).run(pair.query(), true);
        out.println(report + "\n");
        out.flush();
        differs |= report.verdict() == Report.Verdict.DIFFERENT;
        hasFailed |= report.verdict() == Report.Verdict.UNPROVEN;
      } catch (StatementException e) {
        err.println("Error: " + e.getMessage() + " (in " + e.sql() + ")");
        hasFailed = true;
      } catch (IllegalArgumentException e) {
        err.println("Error: " + e.getMessage());
        hasFailed = true;
      }
    }
    return differs ? 1 : hasFailed ? 2 : 0;
  }
}
