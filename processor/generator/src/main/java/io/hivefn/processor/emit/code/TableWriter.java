package io.hivefn.processor.emit.code;

import com.squareup.javapoet.CodeBlock;
import io.hivefn.processor.model.Declaration;
import io.hivefn.processor.model.Overload;
import io.hivefn.processor.model.RuntimeClasses;
import io.hivefn.processor.model.StateParameter;
import io.hivefn.processor.model.TableBody;

/** Writes what is particular to a table function. */
final class TableWriter extends OverloadWriter {
  private final TableBody body;

  TableWriter(Declaration function, Overload overload, TableBody body) {
    super(function, overload);
    this.body = body;
  }

  @Override
  CodeBlock implementation() {
    return CodeBlock.of(
        "return $T.$L(signature, $L)$L;\n",
        RuntimeClasses.named("core.function", "TableOverload"),
        body.columns().isPresent() || overload.resultType().isPresent()
            ? "withColumns"
            : "withOneColumn",
        row.lambda(
            "inputs", CodeBlock.builder().addStatement("return row -> $L", row.call()).build()),
        overload.hidden(StateParameter.class).stream()
            .filter(StateParameter::hasFinish)
            .map(
                state ->
                    CodeBlock.of(
                        ".<$T>finishedBy($L, $T::finish)",
                        state.java(),
                        overload.hiddenParameters().indexOf(state),
                        state.java()))
            .collect(CodeBlock.joining("")));
  }
}
