package io.hivefn.processor.emit.code;

import com.squareup.javapoet.CodeBlock;
import io.hivefn.processor.model.AggregateBody;
import io.hivefn.processor.model.Body;
import io.hivefn.processor.model.Declaration;
import io.hivefn.processor.model.Overload;
import io.hivefn.processor.model.ScalarBody;
import io.hivefn.processor.model.TableBody;

/** Writes the code that declares one overload. Each kind of function has a subclass. */
abstract class OverloadWriter {
  final Declaration function;
  final Overload overload;
  final CodecExpressions codecs;
  final Variables variables;
  final RowCode row;

  OverloadWriter(Declaration function, Overload overload) {
    this.function = function;
    this.overload = overload;
    variables = new Variables(function, overload);
    codecs = new CodecExpressions(overload, variables);
    row = new RowCode(overload, variables);
  }

  static OverloadWriter of(Declaration function, Overload overload) {
    return overload
        .body()
        .accept(
            new Body.Visitor<OverloadWriter>() {
              @Override
              public OverloadWriter visitScalar(ScalarBody body) {
                return new ScalarWriter(function, overload);
              }

              @Override
              public OverloadWriter visitAggregate(AggregateBody body) {
                return new AggregateWriter(function, overload, body);
              }

              @Override
              public OverloadWriter visitTable(TableBody body) {
                return new TableWriter(function, overload, body);
              }
            });
  }

  /** Statements that return the overload, given the variable {@code signature}. */
  abstract CodeBlock implementation();

  final CodeBlock write() {
    CodeBlock signature = new SignatureWriter(overload, variables, codecs).write();
    CodeBlock implementation = implementation();
    return codecs.declarations().toBuilder().add(signature).add(implementation).build();
  }
}
