package io.hivefn.runtime.call;

import io.hivefn.runtime.site.CallSite;
import io.hivefn.runtime.type.Scope;
import io.hivefn.runtime.type.SqlKind;
import io.hivefn.runtime.type.SqlType;
import io.hivefn.runtime.type.ValueType;
import java.util.List;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;

/** How well one signature fits the types of a call. Working it out changes nothing. */
public final class Match<S extends Signature> {
  private static final int NONE = -1;

  private final S signature;
  private final Scope scope;
  private int distance;
  private int refused = NONE;

  /** The signature must take this many arguments. */
  Match(S signature, List<SqlType> types, CallSite site) {
    this.signature = signature;
    scope = new Scope(site);
    // Strings first: an int and a date have no common type until a string joins them.
    for (int i = 0; i < types.size(); i++) {
      if (types.get(i).contains(SqlKind.STRING)) {
        signature.slotFor(i).type().distanceFrom(types.get(i), scope);
      }
    }
    for (int i = 0; i < types.size() && refused == NONE; i++) {
      int step = signature.slotFor(i).type().distanceFrom(types.get(i), scope);
      if (step == ValueType.REFUSED) {
        refused = i;
      } else {
        distance += step;
      }
    }
  }

  public S signature() {
    return signature;
  }

  /** What the call makes of the signature's type variables. */
  public Scope scope() {
    return scope;
  }

  public boolean fits() {
    return refused == NONE;
  }

  /** The index of the first argument that does not fit. */
  int refusedArgument() {
    return refused;
  }

  /** Of two that do not fit, the one that got further makes the better error message. */
  boolean isBetterThan(Match<S> other) {
    if (!fits() || !other.fits()) {
      return fits() || (!other.fits() && refused > other.refused);
    }
    if (signature.isVarargs() != other.signature.isVarargs()) {
      return other.signature.isVarargs();
    }
    return distance < other.distance;
  }

  /** Points the signature's parameters at a call's arguments. */
  public void attach(ObjectInspector[] arguments) {
    signature.attach(arguments, scope);
  }
}
