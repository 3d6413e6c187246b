package io.hivefn.testkit.compare;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Supplier;

/** What a comparison has found. Its text is for the user. */
public final class Report {
  /** How a comparison ended. */
  public enum Verdict {
    SAME,
    DIFFERENT,
    /** No input gave a value on both sides. */
    UNPROVEN
  }

  private static final int SHOWN = 5;

  private final Sides sides;
  private final Set<String> notes = new LinkedHashSet<>();
  private final Set<String> differentCalls = new LinkedHashSet<>();

  /** By the text of their values. They are written at the end, which may take a query. */
  private final TreeMap<String, Supplier<String>> smallest =
      new TreeMap<>(Comparator.comparing(String::length).thenComparing(Comparator.naturalOrder()));

  private final List<String> shown = new ArrayList<>();

  long rows;

  /** These three count groups or partitions if there are any, and else rows. */
  long valued;

  long skipped;
  long differing;
  long groups;

  Report(Sides sides) {
    this.sides = sides;
  }

  /** Something that the user should know, and that is no difference. */
  void note(String text) {
    notes.add(text);
  }

  /** A difference that is not one input's. */
  void differ(String text) {
    differentCalls.add(text);
  }

  /** Keeps a differing input if it is among the smallest. */
  void offer(String values, Supplier<String> sql) {
    smallest.put(values, sql);
    if (smallest.size() > SHOWN) {
      smallest.pollLastEntry();
    }
  }

  /** Gives a way back to the counts as they are now, for a query that may fail midway. */
  Runnable mark() {
    long[] counts = {rows, groups, valued, skipped, differing};
    return () -> {
      rows = counts[0];
      groups = counts[1];
      valued = counts[2];
      skipped = counts[3];
      differing = counts[4];
    };
  }

  /** While both functions are still registered. */
  void finish() {
    smallest.values().forEach(sql -> shown.add(sql.get()));
  }

  public Verdict verdict() {
    if (differing > 0 || !differentCalls.isEmpty()) {
      return Verdict.DIFFERENT;
    }
    return valued > 0 ? Verdict.SAME : Verdict.UNPROVEN;
  }

  @Override
  public String toString() {
    List<String> lines = new ArrayList<>();
    String relation =
        verdict() == Verdict.SAME
            ? " is the same as "
            : verdict() == Verdict.DIFFERENT ? " differs from " : " could not be compared with ";
    lines.add(sides.name + relation + sides.oldClass + " on " + sides.session.engine + ".");
    lines.add(
        String.format(
            Locale.ROOT,
            "Tried %,d rows%s: %,d gave a value on both sides, and %,d %s.",
            rows,
            groups == 0 ? "" : String.format(Locale.ROOT, " in %,d groups", groups),
            valued,
            differing,
            differing == 1 ? "differs" : "differ"));
    if (verdict() == Verdict.UNPROVEN) {
      lines.add("No row gave a value on both sides, so this proves nothing.");
    }
    if (skipped > 0) {
      lines.add(
          String.format(
              Locale.ROOT,
              "%,d were left out, for the time or the memory that they take.",
              skipped));
    }
    lines.addAll(differentCalls);
    lines.addAll(notes);
    if (!shown.isEmpty()) {
      lines.add("The smallest inputs that differ:\n");
      lines.add(sides.declarations());
      lines.addAll(shown);
    }
    return sides.forUser(String.join("\n", lines));
  }
}
