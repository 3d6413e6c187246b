package io.hivefn.testkit.compare;

import io.hivefn.catalog.CatalogEntry;
import io.hivefn.testkit.Catalog;
import io.hivefn.testkit.Functions;
import io.hivefn.testkit.session.Session;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * Compares a function with a hand-written class, in real queries. A request that makes no sense is
 * an IllegalArgumentException.
 */
public final class Comparison {
  /** Its old class may be a UDF or a UDAF. */
  private static final String WINDOW = "window function";

  private final Functions functions;
  private final Session session;
  private final Catalog catalog;
  private final CatalogEntry function;
  private final Sides sides;

  /** The engine must be able to load the old class. */
  public Comparison(Functions functions, String name, String oldClass) {
    this.functions = functions;
    session = functions.session;
    catalog =
        functions.catalogs().stream()
            .filter(each -> each.entryNamed(name).isPresent())
            .reduce((earlier, later) -> later)
            .orElseThrow(
                () -> new IllegalArgumentException("No @HiveFunction has the name " + name + "."));
    function = catalog.entryNamed(name).get();
    if (!oldClass.matches("[\\p{javaJavaIdentifierPart}.]+")) {
      throw new IllegalArgumentException(oldClass + " is no name of a class.");
    }
    if (oldClass.equals(function.className())) {
      throw new IllegalArgumentException(
          oldClass
              + " is the class of "
              + name
              + " itself. If the old class has that name too, put the port into another package.");
    }
    sides = new Sides(session, function, oldClass);
  }

  /** On the rows of a query, or else on generated values. */
  public Report run(Optional<String> query, boolean isTimed) {
    Map<String, String> temporary = new LinkedHashMap<>();
    temporary.put(Sides.OLD, sides.oldClass);
    temporary.put(Sides.NEW, sides.newClass);
    temporary.put("hivefn_guard", RowGuard.class.getName());
    temporary.put("hivefn_group_guard", GroupGuard.class.getName());
    temporary.put("hivefn_partition_guard", PartitionGuard.class.getName());
    temporary.put("hivefn_next", Sequence.class.getName());
    synchronized (session) {
      String kind = kindOf(sides.oldClass);
      boolean canStandUnderOver = kind.equals(KindOf.SCALAR) || kind.equals(KindOf.AGGREGATE);
      String newKind =
          !function.kind().equals(WINDOW)
              ? kindOf(sides.newClass)
              : canStandUnderOver ? kind : "a " + WINDOW;
      if (!kind.equals(newKind)) {
        throw new IllegalArgumentException(
            sides.name + " is " + newKind + ", but " + sides.oldClass + " is " + kind + ".");
      }
      temporary.forEach(functions::create);
      try {
        return compare(kind, query, isTimed);
      } finally {
        temporary
            .keySet()
            .forEach(name -> session.lines("DROP TEMPORARY FUNCTION IF EXISTS " + name));
        Stream.of(Run.CASES, Run.CHECKED, Run.SOUND, Run.RESULTS, QueryInput.TABLE, Timing.TABLE)
            .forEach(table -> session.lines("DROP TABLE IF EXISTS " + table));
      }
    }
  }

  private String kindOf(String className) {
    functions.create("hivefn_kind", KindOf.class.getName());
    try {
      return session.lines("SELECT hivefn_kind('" + className + "')").get(0);
    } finally {
      session.lines("DROP TEMPORARY FUNCTION hivefn_kind");
    }
  }

  private Report compare(String kind, Optional<String> query, boolean isTimed) {
    Report report = new Report(sides);
    boolean isGenerated = !query.isPresent();
    Function<Call, Run> runOf =
        call -> {
          if (function.kind().equals(WINDOW)) {
            return new WindowRun(sides, call, report, isGenerated, kind.equals(KindOf.SCALAR));
          }
          if (kind.equals(KindOf.AGGREGATE)) {
            return new AggregateRun(sides, call, report, isGenerated);
          }
          return kind.equals(KindOf.TABLE)
              ? new TableRun(sides, call, report, isGenerated)
              : new ScalarRun(sides, call, report, isGenerated);
        };
    List<Run> runs =
        isGenerated
            ? new GeneratedInput(
                    function,
                    ExampleArguments.allOf(catalog.examplesOf(function), functions, report),
                    sides,
                    report,
                    runOf)
                .compare()
            : Collections.singletonList(new QueryInput(session, query.get()).compare(runOf));
    report.finish();
    if (isTimed) {
      runs.stream()
          .filter(run -> !run.sample.isEmpty())
          .max(Comparator.comparing(run -> run.sample.size()))
          .ifPresent(run -> report.note(Timing.of(run)));
    }
    return report;
  }
}
