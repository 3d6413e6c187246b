package io.hivefn.processor.emit.code;

import com.squareup.javapoet.CodeBlock;
import com.squareup.javapoet.TypeSpec;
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
  void addPartsOfKind(TypeSpec.Builder type) {
    type.superclass(RuntimeClasses.named("table", "TableFunction"));
  }

  @Override
  CodeBlock implementation() {
    return CodeBlock.of(
        "return $T.$L(signature, $L)$L;\n",
        RuntimeClasses.named("table", "TableOverload"),
        body.columns().isPresent() || overload.resultType().isPresent()
            ? "withColumns"
            : "withOneColumn",
        row.lambda(
            CodeBlock.of(""),
            "row",
            "return null",
            CodeBlock.builder().addStatement("return $L", row.call()).build()),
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
