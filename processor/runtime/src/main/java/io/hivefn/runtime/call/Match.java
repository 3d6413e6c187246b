package io.hivefn.runtime.call;

import static java.util.stream.Collectors.joining;

import io.hivefn.runtime.codec.Scope;
import io.hivefn.runtime.session.SessionFacts;
import io.hivefn.runtime.sql.Distance;
import io.hivefn.runtime.sql.SqlKind;
import io.hivefn.runtime.sql.SqlType;
import java.util.List;
import java.util.Optional;
import org.apache.hadoop.hive.ql.exec.UDFArgumentException;
import org.apache.hadoop.hive.ql.exec.UDFArgumentLengthException;
import org.apache.hadoop.hive.ql.exec.UDFArgumentTypeException;

/** How well one overload fits the types of a call. Working it out changes nothing. */
final class Match {
  private static final int NONE = -1;

  final Overload overload;

  /** What the call makes of the signature's type variables. */
  final Scope scope;

  private final Signature signature;
  private int distance;

  /** The index of the first argument that does not fit. */
  private int refused = NONE;

  /** The overload must take this many arguments. */
  private Match(Overload overload, List<SqlType> types, SessionFacts session) {
    this.overload = overload;
    signature = overload.signature();
    scope = new Scope(session, signature.lenient, signature.withDefaults(types));
    // Strings first: an int and a date have no common type until a string joins them.
    for (int i = 0; i < types.size(); i++) {
      if (types.get(i).contains(SqlKind.STRING)) {
        signature.parameterFor(i).codec.distanceFrom(types.get(i), scope);
      }
    }
    for (int i = 0; i < types.size() && refused == NONE; i++) {
      int step = signature.parameterFor(i).codec.distanceFrom(types.get(i), scope);
      if (step == Distance.REFUSED) {
        refused = i;
      } else {
        distance += step;
      }
    }
  }

  /** The overload nearest to the types, which may not fit; empty if none takes so many. */
  static Optional<Match> nearest(Declaration function, List<SqlType> types, SessionFacts session) {
    return function.overloads().stream()
        .filter(overload -> overload.signature().takes(types.size()))
        .map(overload -> new Match(overload, types, session))
        .reduce((best, next) -> next.isBetterThan(best) ? next : best);
  }

  /** The overload that a call means, or an error that says what would be valid. */
  static Match required(Declaration function, List<SqlType> types, SessionFacts session)
      throws UDFArgumentException {
    Optional<Match> nearest = nearest(function, types, session);
    if (!nearest.isPresent()) {
      String count = types.size() + (types.size() == 1 ? " argument" : " arguments");
      throw new UDFArgumentLengthException(
          function.name() + " cannot take " + count + ". " + validCalls(function));
    }
    Match match = nearest.get();
    if (!match.fits()) {
      throw new UDFArgumentTypeException(
          match.refused,
          function.name() + ": " + match.misfit(types) + ". " + validCalls(function));
    }
    return match;
  }

  boolean fits() {
    return refused == NONE;
  }

  /** Of two that do not fit, the one that got further makes the better error message. */
  private boolean isBetterThan(Match other) {
    if (!fits() || !other.fits()) {
      return fits() || (!other.fits() && refused > other.refused);
    }
    if (signature.isVarargs() != other.signature.isVarargs()) {
      return other.signature.isVarargs();
    }
    return distance < other.distance;
  }

  private String misfit(List<SqlType> types) {
    Parameter parameter = signature.parameterFor(refused);
    String variables = scope.describeVariables();
    return parameter.place(refused)
        + " wants "
        + parameter.codec
        + (parameter.codec.kind().isMissing() ? ", which this engine lacks," : "")
        + (variables.isEmpty() ? "" : ", where " + variables + ",")
        + " but was given "
        + types.get(refused);
  }

  private static String validCalls(Declaration function) {
    return function.overloads().stream()
        .map(overload -> function.name() + overload.signature())
        .collect(joining("; ", "Valid calls: ", ""));
  }
}
