package io.hivefn.runtime.core.call;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;
import static java.util.stream.Collectors.toSet;

import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One SQL function as its generated class declares it. It does not change once it is made. */
public final class Declaration {
  private final String name;
  private final boolean deterministic;
  private final boolean window;
  private final List<Supplier<Overload>> declarers;
  private @Nullable List<Overload> overloads;

  private Declaration(
      String name, boolean deterministic, boolean window, List<Supplier<Overload>> declarers) {
    this.window = window;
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
    return new Declaration(name, true, false, Arrays.asList(overloads));
  }

  /** The same function, which must run on every row. */
  public Declaration nonDeterministic() {
    return new Declaration(name, false, window, declarers);
  }

  /** The same function, which SQL calls with OVER. */
  public Declaration window() {
    return new Declaration(name, deterministic, true, declarers);
  }

  public boolean isWindow() {
    return window;
  }

  /** The error for a call that breaks a rule of window functions. */
  public String misuseOfWindow(String rule) {
    return name + " is a window function, and " + rule + ". " + validCalls();
  }

  String validCalls() {
    String clause = window ? " OVER (PARTITION BY ... ORDER BY ...)" : "";
    return signatures()
        .map(signature -> name + signature + clause)
        .collect(joining("; ", "Valid calls: ", ""));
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
    return signatures().anyMatch(each -> each.takes(count) && each.isLazy(index));
  }

  /** Whether it reads files or shares values, and so must know for whom. */
  public boolean needsUser() {
    return signatures().anyMatch(Signature::needsUser);
  }

  /** Whether it takes the task's number. */
  public boolean needsTask() {
    return signatures().anyMatch(each -> each.hidden.stream().anyMatch(Hidden::needsTask));
  }

  /** The session's settings that it reads. */
  public Set<String> settingKeys() {
    return signatures().flatMap(Signature::keys).collect(toSet());
  }

  private Stream<Signature> signatures() {
    return overloads().stream().map(Overload::signature);
  }
}
