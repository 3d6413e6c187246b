package io.hivefn.runtime.call;

import static java.util.stream.Collectors.toList;
import static java.util.stream.Collectors.toSet;

import io.hivefn.runtime.engine.Evaluation;
import io.hivefn.runtime.session.SessionFacts;
import io.hivefn.runtime.sql.SqlType;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One SQL function as its generated class declares it. It is immutable, like all its parts. */
public final class Declaration {
  private final String name;
  private final boolean deterministic;
  private final List<Supplier<Overload>> declarers;
  private @Nullable List<Overload> overloads;

  private Declaration(String name, boolean deterministic, List<Supplier<Overload>> declarers) {
    this.name = name;
    this.deterministic = deterministic;
    this.declarers = declarers;
  }

  /**
   * The overloads are in the order of the source, which settles ties. They are made for the first
   * call, so a function can be registered before the libraries that it needs are added.
   */
  @SafeVarargs
  @SuppressWarnings("varargs") // The array is only read.
  public static Declaration of(String name, Supplier<Overload>... overloads) {
    return new Declaration(name, true, Arrays.asList(overloads));
  }

  /** The same function, which must run on every row. */
  public Declaration nonDeterministic() {
    return new Declaration(name, false, declarers);
  }

  /** The SQL name. */
  public String name() {
    return name;
  }

  public boolean isDeterministic() {
    return deterministic;
  }

  public synchronized List<Overload> overloads() {
    if (overloads == null) {
      overloads =
          Collections.unmodifiableList(declarers.stream().map(Supplier::get).collect(toList()));
    }
    return overloads;
  }

  /** The overload that a call with these types means, if any accepts it. */
  public Optional<Overload> overloadFor(List<SqlType> types) {
    return Match.nearest(this, types, new SessionFacts())
        .filter(Match::fits)
        .map(match -> match.overload);
  }

  /** The least freedom that any overload leaves an engine. */
  public Evaluation evaluation() {
    return Stream.concat(
            signatures().map(Signature::evaluation),
            Stream.of(deterministic ? Evaluation.REPEATABLE : Evaluation.EACH_ROW))
        .max(Comparator.naturalOrder())
        .get();
  }

  /** Whether a call with so many arguments may leave the one at an index unevaluated. */
  public boolean maySkip(int index, int count) {
    return signatures().anyMatch(each -> each.takes(count) && each.parameterFor(index).lazy);
  }

  /** The facts with all that this function needs of the session, if that is at hand. */
  SessionFacts refreshed(SessionFacts facts) {
    return facts.refreshed(
        signatures().anyMatch(Signature::needsUser),
        signatures().flatMap(Signature::keys).collect(toSet()));
  }

  private Stream<Signature> signatures() {
    return overloads().stream().map(Overload::signature);
  }
}
