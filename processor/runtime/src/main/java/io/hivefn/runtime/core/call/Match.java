package io.hivefn.runtime.core.call;

import io.hivefn.runtime.core.codec.CallContext;
import io.hivefn.runtime.core.host.Host;
import io.hivefn.runtime.core.sql.Distance;
import io.hivefn.runtime.core.sql.SqlKind;
import io.hivefn.runtime.core.sql.SqlType;
import java.util.List;
import java.util.Optional;

/** How well one overload fits the types of a call. Working it out changes nothing. */
final class Match {
  private static final int NONE = -1;

  final Overload overload;

  /** What the call makes of the signature's type variables. */
  final CallContext context;

  private final Signature signature;
  private int distance;

  /** The index of the first argument that does not fit. */
  private int refused = NONE;

  /** The overload must take this many arguments. */
  private Match(Overload overload, List<SqlType> types, Host host) {
    this.overload = overload;
    signature = overload.signature();
    context = new CallContext(host, signature.lenient, signature.withDefaults(types));
    // Strings first: an int and a date have no common type until a string joins them.
    for (int i = 0; i < types.size(); i++) {
      if (types.get(i).contains(SqlKind.STRING)) {
        signature.parameterFor(i).codec.distanceFrom(types.get(i), context);
      }
    }
    for (int i = 0; i < types.size() && refused == NONE; i++) {
      int step = signature.parameterFor(i).codec.distanceFrom(types.get(i), context);
      if (step == Distance.REFUSED) {
        refused = i;
      } else {
        distance += step;
      }
    }
  }

  /** The overload that a call means, or an error that says what would be valid. */
  static Match required(Declaration function, List<SqlType> types, Host host)
      throws BindingException {
    Optional<Match> nearest =
        function.overloads().stream()
            .filter(overload -> overload.signature().takes(types.size()))
            .map(overload -> new Match(overload, types, host))
            .reduce((best, next) -> next.isBetterThan(best) ? next : best);
    if (!nearest.isPresent()) {
      String count = types.size() + (types.size() == 1 ? " argument" : " arguments");
      throw new BindingException(
          BindingException.COUNT,
          function.name() + " cannot take " + count + ". " + validCalls(function, host));
    }
    Match match = nearest.get();
    if (!match.fits()) {
      throw new BindingException(
          match.refused,
          function.name() + ": " + match.misfit(types) + ". " + validCalls(function, host));
    }
    return match;
  }

  private boolean fits() {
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
    String variables = context.describeVariables();
    return parameter.place(refused)
        + " wants "
        + asOn(context.host(), parameter.codec)
        + (context.host().hasType(context.kindFor(parameter.codec.kind()))
            ? ""
            : ", which this engine lacks,")
        + (variables.isEmpty() ? "" : ", where " + variables + ",")
        + " but was given "
        + types.get(refused);
  }

  private static String validCalls(Declaration function, Host host) {
    return asOn(host, function.validCalls());
  }

  /** A type or a signature, with the engine's own name for an instant's type. */
  private static String asOn(Host host, Object declared) {
    return host.hasInstantsAsTimestamps()
        ? declared
            .toString()
            .replace(SqlKind.TIMESTAMP_WITH_LOCAL_TIME_ZONE.toString(), "timestamp")
        : declared.toString();
  }
}
