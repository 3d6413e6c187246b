package io.hivefn.runtime.vector;

import static java.util.stream.Collectors.toList;

import io.hivefn.runtime.call.Declaration;
import io.hivefn.runtime.call.Overload;
import io.hivefn.runtime.engine.Quirk;
import io.hivefn.runtime.sql.SqlKind;
import io.hivefn.runtime.sql.SqlType;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.apache.hadoop.hive.ql.exec.vector.VectorExpressionDescriptor;
import org.apache.hadoop.hive.ql.exec.vector.VectorExpressionDescriptor.Descriptor;
import org.apache.hadoop.hive.ql.exec.vector.VectorExpressionDescriptor.InputExpressionType;
import org.apache.hadoop.hive.ql.exec.vector.VectorExpressionDescriptor.Mode;

/** The operands of a native class, and the calls that they stand for. */
final class Shape {
  final List<Operand> operands;

  Shape(Operand... operands) {
    this.operands = Arrays.asList(operands);
  }

  Descriptor descriptor(Mode mode) {
    VectorExpressionDescriptor.Builder builder =
        new VectorExpressionDescriptor.Builder().setMode(mode).setNumArguments(operands.size());
    for (int i = 0; i < operands.size(); i++) {
      Operand operand = operands.get(i);
      builder.setArgumentType(i, operand.family.argumentType);
      builder.setInputExpressionType(
          i, operand.isColumn ? InputExpressionType.COLUMN : InputExpressionType.SCALAR);
    }
    return builder.build();
  }

  /** A descriptor of one argument of no type, which no call matches. */
  static Descriptor never() {
    return new VectorExpressionDescriptor.Builder().setNumArguments(1).build();
  }

  /**
   * Whether a loop can serve every valid call of this shape. Among overloads one may mean a method
   * without a loop, and Hive 2.3 does not tell an expression which types it was given.
   */
  boolean isServedBy(Loops loops) {
    Set<Overload> meant = new HashSet<>();
    for (List<SqlType> types : validCalls(loops.function)) {
      Overload overload = loops.function.overloadFor(types).orElseThrow(AssertionError::new);
      if (loops.loopOf(overload) == null) {
        return false;
      }
      for (int i = 0; i < operands.size(); i++) {
        if (!operands.get(i).feeds(overload.signature().parameterFor(i).codec().kind())) {
          return false;
        }
      }
      meant.add(overload);
    }
    return meant.size() <= 1 || !Quirk.UNTYPED_EXPRESSIONS.isPresent();
  }

  /** The argument types of every call of this shape that the function accepts. */
  List<List<SqlType>> validCalls(Declaration function) {
    List<List<SqlType>> calls = Collections.singletonList(Collections.emptyList());
    for (Operand operand : operands) {
      List<List<SqlType>> longer = new ArrayList<>();
      for (List<SqlType> call : calls) {
        for (SqlKind kind : operand.family.kinds) {
          List<SqlType> types = new ArrayList<>(call);
          types.add(SqlType.of(kind));
          longer.add(types);
        }
      }
      calls = longer;
    }
    return calls.stream()
        .filter(types -> function.overloadFor(types).isPresent())
        .collect(toList());
  }
}
