package io.hivefn.conformance.differential;

import io.hivefn.conformance.support.RunningEngine;
import java.util.stream.Stream;

/** Runs random queries on one engine, with generated functions and with their twins. */
public final class Comparison {
  /** How one query came out. */
  public enum Verdict {
    AGREED,
    /** The engine cannot run it with hand-written functions in row mode either. */
    NO_ORACLE,
    /** A stateful call over sorted rows refused it, as the engine could get it wrong. */
    REFUSED,
    /** The shrunk query calls none of our functions. */
    WRONG_WITHOUT_US,
    /** The engine also gets the shrunk query wrong with built-ins in place of our functions. */
    WRONG_WITH_BUILT_INS_TOO,
    /** It gives an error, and the same one when it vectorizes the hand-written functions. */
    FAILS_WITH_TWINS_TOO,
    WRONG
  }

  /** The details show what went wrong, if anything did. */
  public record Outcome(long seed, Verdict verdict, String details) {
    @Override
    public String toString() {
      return "seed " + seed + ": " + verdict + details;
    }
  }

  private final RunningEngine engine;
  private final OtherNames otherNames;
  private final Grammar grammar = new Grammar();

  /** The engine must have the fixtures registered. */
  public Comparison(RunningEngine engine) {
    this.engine = engine;
    otherNames = new OtherNames(engine);
    Twins.register(engine);
    RandomTables.create(engine);
  }

  public Outcome run(long seed) {
    if (engine.kind.isSpark()) {
      setSparksModes(seed % 2 == 0, seed / 2 % 2 == 0);
    }
    try {
      return compare(seed, grammar.query(seed));
    } finally {
      if (engine.kind.isSpark()) {
        setSparksModes(true, false);
      }
    }
  }

  private void setSparksModes(boolean generatesCode, boolean isAnsi) {
    engine.send("SET spark.sql.codegen.wholeStage=" + generatesCode);
    engine.send(
        "SET spark.sql.codegen.factoryMode=" + (generatesCode ? "CODEGEN_ONLY" : "NO_CODEGEN"));
    engine.send("SET spark.sql.ansi.enabled=" + isAnsi);
  }

  private Outcome compare(long seed, Node query) {
    Answer oracle = oracle(query);
    if (oracle.failed()) {
      return new Outcome(seed, Verdict.NO_ORACLE, ": " + oracle.error());
    }
    Answer answer = ours(query);
    if (!answer.contradicts(oracle)) {
      return new Outcome(seed, answer.isRefusal() ? Verdict.REFUSED : Verdict.AGREED, "");
    }
    Node small = new Shrinker(grammar).shrink(query, each -> ours(each).contradicts(oracle(each)));
    return new Outcome(
        seed,
        blame(small),
        "\n  " + small.sql(Dialect.GENERATED) + "\n  " + ours(small).differenceFrom(oracle(small)));
  }

  private Verdict blame(Node wrong) {
    if (!Grammar.callsOurs(wrong)) {
      return Verdict.WRONG_WITHOUT_US;
    }
    Answer answer = ours(wrong);
    if (answer.error().startsWith("Caused by: ")
        && answer.equals(Answer.of(engine, wrong.sql(Dialect.TWINS), true))) {
      return Verdict.FAILS_WITH_TWINS_TOO;
    }
    String builtIns = wrong.sql(Dialect.BUILT_INS);
    // The shrinker would have left Parquet out if it played no part. Its reader can lose a
    // collection's NULL.
    boolean isMisread =
        !answer.failed()
            && builtIns.contains("t_parquet")
            && Stream.of("la", "sa", "ma")
                .anyMatch(
                    column ->
                        wrong.sql(Dialect.GENERATED).contains("(" + column)
                            && dependsOnVectorization(
                                "SELECT id, size(" + column + ") FROM t_parquet"));
    return isMisread || dependsOnVectorization(builtIns)
        ? Verdict.WRONG_WITH_BUILT_INS_TOO
        : Verdict.WRONG;
  }

  private boolean dependsOnVectorization(String query) {
    return Answer.of(engine, query, true).contradicts(Answer.of(engine, query, false));
  }

  private Answer ours(Node query) {
    String sql = query.sql(Dialect.GENERATED);
    return sql.contains("tester.names=permanent")
        ? otherNames.run(sql, renamed -> Answer.of(engine, renamed, true))
        : Answer.of(engine, sql, true);
  }

  private Answer oracle(Node query) {
    return Answer.of(engine, query.sql(Dialect.TWINS), false);
  }
}
