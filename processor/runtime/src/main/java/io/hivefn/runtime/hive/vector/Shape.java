package io.hivefn.runtime.hive.vector;

import io.hivefn.runtime.core.call.Declaration;
import io.hivefn.runtime.core.call.Overload;
import io.hivefn.runtime.core.call.Signature;
import io.hivefn.runtime.hive.fault.Vectorizability;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.hadoop.hive.ql.exec.vector.VectorExpressionDescriptor;
import org.apache.hadoop.hive.ql.exec.vector.VectorExpressionDescriptor.ArgumentType;
import org.apache.hadoop.hive.ql.exec.vector.VectorExpressionDescriptor.Descriptor;
import org.apache.hadoop.hive.ql.exec.vector.VectorExpressionDescriptor.InputExpressionType;
import org.apache.hadoop.hive.ql.exec.vector.VectorExpressionDescriptor.Mode;

/** The operands of a native class, and the calls that it offers to serve. */
final class Shape {
  final List<InputExpressionType> operands;

  Shape(InputExpressionType... operands) {
    this.operands = Arrays.asList(operands);
  }

  /** A class cannot decline a call once Hive has picked it, so it must serve any valid one. */
  Descriptor descriptor(Declaration function, Mode mode) {
    boolean servesAll =
        function.overloads().stream()
            .map(Overload::signature)
            .filter(signature -> signature.takes(operands.size()))
            .allMatch(this::serves);
    if (!servesAll || Vectorizability.isSeekingDecimal64()) {
      return never();
    }
    VectorExpressionDescriptor.Builder builder =
        new VectorExpressionDescriptor.Builder().setMode(mode).setNumArguments(operands.size());
    for (int i = 0; i < operands.size(); i++) {
      builder.setArgumentType(i, ArgumentType.ALL_FAMILY);
      builder.setInputExpressionType(i, operands.get(i));
    }
    return builder.build();
  }

  private boolean serves(Signature signature) {
    return IntStream.range(0, operands.size())
        .noneMatch(i -> signature.isOption(i) && operands.get(i) == InputExpressionType.COLUMN);
  }

  /** A descriptor of one argument of no type, which no call matches. */
  static Descriptor never() {
    return new VectorExpressionDescriptor.Builder().setNumArguments(1).build();
  }
}
