package io.hivefn.processor.emit.code;

import com.squareup.javapoet.ClassName;
import com.squareup.javapoet.CodeBlock;
import io.hivefn.processor.model.AggregateBody;
import io.hivefn.processor.model.Declaration;
import io.hivefn.processor.model.Overload;
import io.hivefn.processor.model.RuntimeClasses;

/** Writes what is particular to an aggregate. */
final class AggregateWriter extends OverloadWriter {
  private static final ClassName PARTIAL = RuntimeClasses.named("core.function", "Partial");

  private final AggregateBody body;

  AggregateWriter(Declaration function, Overload overload, AggregateBody body) {
    super(function, overload);
    this.body = body;
  }

  @Override
  CodeBlock implementation() {
    return CodeBlock.of(
        "return new $1T<$2T>(signature, options -> $3L,$W$2T::merge, $2T::result,$W$4L,$W$5L);\n",
        RuntimeClasses.named("core.function", "AggregateOverload"),
        body.state(),
        variables.call(body.constructor()),
        partial(),
        row.lambda(
            "inputs",
            CodeBlock.builder().addStatement("return (state, row) -> $L", row.call()).build()));
  }

  private CodeBlock partial() {
    CodeBlock codec = codecs.of(body.partial());
    return body.fromPartial()
        .map(
            fromPartial ->
                CodeBlock.of(
                    "$T.converted($L, $T::toPartial,$W(partial, options) -> $L)",
                    PARTIAL,
                    codec,
                    body.state(),
                    variables.call(
                        fromPartial,
                        Accessors.unboxed(body.partial().java(), CodeBlock.of("partial")))))
        .orElse(CodeBlock.of("$T.fields($L)$L", PARTIAL, codec, WordsWriter.write(body)));
  }
}
