package io.hivefn.runtime.vector;

import io.hivefn.runtime.call.Overload;
import io.hivefn.runtime.call.Signature;
import io.hivefn.runtime.sql.SqlKind;
import io.hivefn.runtime.sql.SqlType;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.hadoop.hive.ql.exec.vector.VectorExpressionDescriptor.ArgumentType;

/**
 * Native calls on Hive 2.3, which tells an expression no more of its arguments' types than the
 * families that it asked for.
 */
final class UntypedCalls {
  /** Each has its widest kind first. */
  private static final Map<ArgumentType, List<SqlKind>> FAMILIES =
      new EnumMap<>(ArgumentType.class);

  static {
    FAMILIES.put(
        ArgumentType.INT_FAMILY,
        Arrays.asList(
            SqlKind.BIGINT, SqlKind.INT, SqlKind.SMALLINT, SqlKind.TINYINT, SqlKind.BOOLEAN));
    FAMILIES.put(ArgumentType.FLOAT_FAMILY, Arrays.asList(SqlKind.DOUBLE, SqlKind.FLOAT));
    FAMILIES.put(ArgumentType.STRING_FAMILY, Collections.singletonList(SqlKind.STRING));
    FAMILIES.put(ArgumentType.BINARY, Collections.singletonList(SqlKind.BINARY));
  }

  private UntypedCalls() {}

  static ArgumentType familyOf(SqlKind kind) {
    return FAMILIES.entrySet().stream()
        .filter(family -> family.getValue().contains(kind))
        .map(Map.Entry::getKey)
        .findFirst()
        .orElse(ArgumentType.NONE);
  }

  /** The widest call of the first overload that its parameters' families tell from all others. */
  static Optional<List<SqlType>> typesServed(Loops loops, Shape shape) {
    for (Overload overload : loops.function.overloads()) {
      Signature signature = overload.signature();
      if (signature.takes(shape.operands.size())
          && shape.serves(loops, overload)
          && !signature.needsExactTypes()
          && familyOf(signature.result().kind()) != ArgumentType.NONE) {
        List<List<SqlType>> calls = callsLike(signature, shape.operands.size());
        calls.removeIf(types -> !loops.function.overloadFor(types).isPresent());
        if (!calls.isEmpty()
            && calls.stream()
                .allMatch(
                    types -> loops.function.overloadFor(types).equals(Optional.of(overload)))) {
          return Optional.of(calls.get(0));
        }
      }
    }
    return Optional.empty();
  }

  private static List<List<SqlType>> callsLike(Signature signature, int count) {
    List<List<SqlType>> calls = new ArrayList<>(Collections.singleton(Collections.emptyList()));
    for (int i = 0; i < count; i++) {
      List<List<SqlType>> longer = new ArrayList<>();
      for (List<SqlType> call : calls) {
        for (SqlKind kind :
            FAMILIES.getOrDefault(
                familyOf(signature.parameterFor(i).codec().kind()), Collections.emptyList())) {
          List<SqlType> types = new ArrayList<>(call);
          types.add(SqlType.of(kind));
          longer.add(types);
        }
      }
      calls = longer;
    }
    return calls;
  }
}
