package io.hivefn.runtime.vector;

import io.hivefn.runtime.call.Overload;
import io.hivefn.runtime.engine.Quirk;
import io.hivefn.runtime.engine.Vectorizability;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.apache.hadoop.hive.ql.exec.vector.VectorExpressionDescriptor;
import org.apache.hadoop.hive.ql.exec.vector.VectorExpressionDescriptor.ArgumentType;
import org.apache.hadoop.hive.ql.exec.vector.VectorExpressionDescriptor.Descriptor;
import org.apache.hadoop.hive.ql.exec.vector.VectorExpressionDescriptor.InputExpressionType;
import org.apache.hadoop.hive.ql.exec.vector.VectorExpressionDescriptor.Mode;

/** The operands of a native class, and the calls that it offers to serve. */
final class Shape {
  final List<Operand> operands;

  Shape(Operand... operands) {
    this.operands = Arrays.asList(operands);
  }

  /** A class cannot decline a call once Hive has picked it, so it must serve any valid one. */
  Descriptor descriptor(Loops loops, Mode mode) {
    if (Quirk.UNTYPED_EXPRESSIONS.isPresent()) {
      return UntypedCalls.typesServed(loops, this)
          .map(types -> descriptor(mode, i -> UntypedCalls.familyOf(types.get(i).kind())))
          .orElse(never());
    }
    boolean servesAll =
        loops.function.overloads().stream()
            .filter(overload -> overload.signature().takes(operands.size()))
            .allMatch(overload -> serves(loops, overload));
    return servesAll && !Vectorizability.isSeekingDecimal64()
        ? descriptor(mode, i -> ArgumentType.ALL_FAMILY)
        : never();
  }

  boolean serves(Loops loops, Overload overload) {
    return loops.loopOf(overload) != null
        && IntStream.range(0, operands.size())
            .noneMatch(i -> overload.signature().isOption(i) && operands.get(i) == Operand.COLUMN);
  }

  private Descriptor descriptor(Mode mode, IntFunction<ArgumentType> types) {
    VectorExpressionDescriptor.Builder builder =
        new VectorExpressionDescriptor.Builder().setMode(mode).setNumArguments(operands.size());
    for (int i = 0; i < operands.size(); i++) {
      builder.setArgumentType(i, types.apply(i));
      builder.setInputExpressionType(
          i,
          operands.get(i) == Operand.COLUMN
              ? InputExpressionType.COLUMN
              : InputExpressionType.SCALAR);
    }
    return builder.build();
  }

  /** A descriptor of one argument of no type, which no call matches. */
  static Descriptor never() {
    return new VectorExpressionDescriptor.Builder().setNumArguments(1).build();
  }
}
