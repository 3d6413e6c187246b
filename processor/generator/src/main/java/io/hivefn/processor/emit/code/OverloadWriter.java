package io.hivefn.processor.emit.code;

import com.squareup.javapoet.ClassName;
import com.squareup.javapoet.CodeBlock;
import com.squareup.javapoet.TypeName;
import com.squareup.javapoet.TypeSpec;
import io.hivefn.processor.model.AggregateBody;
import io.hivefn.processor.model.Body;
import io.hivefn.processor.model.Declaration;
import io.hivefn.processor.model.Loader;
import io.hivefn.processor.model.Overload;
import io.hivefn.processor.model.RuntimeClasses;
import io.hivefn.processor.model.ScalarBody;
import io.hivefn.processor.model.SqlParameter;
import io.hivefn.processor.model.TableBody;

/** Writes the code that declares one overload. Each kind of function has a subclass. */
abstract class OverloadWriter {
  private static final ClassName SIGNATURE = RuntimeClasses.named("call", "Signature");
  private static final ClassName PARAMETER = RuntimeClasses.named("call", "Parameter");
  private static final ClassName PREPARED = RuntimeClasses.named("prepared", "Prepared");

  final Declaration function;
  final Overload overload;
  final CodecExpressions codecs;
  final RowCode row;

  OverloadWriter(Declaration function, Overload overload) {
    this.function = function;
    this.overload = overload;
    Variables variables = new Variables(function, overload);
    codecs = new CodecExpressions(variables);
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

  /** Gives the function's class its superclass, and whatever else its kind needs. */
  abstract void addPartsOfKind(TypeSpec.Builder type);

  /** Statements that return the overload, given the variable {@code signature}. */
  abstract CodeBlock implementation();

  final CodeBlock write() {
    CodeBlock signature = signature();
    CodeBlock implementation = implementation();
    return codecs.declarations().toBuilder().add(signature).add(implementation).build();
  }

  /** Not a statement to JavaPoet: a default with a line break is written as several lines. */
  private CodeBlock signature() {
    CodeBlock.Builder code =
        CodeBlock.builder()
            .add("$1T signature = $1T.of($2L$>$>", SIGNATURE, codecs.of(overload.body().result()));
    for (SqlParameter parameter : overload.sqlParameters()) {
      code.add(
          ",\n$T.$L$L", PARAMETER, parameter(parameter), parameter.nullable() ? ".nullable()" : "");
    }
    code.add(")");
    if (!overload.attributes().nullOn().isEmpty()) {
      code.add(
          "\n.nullOn($L)",
          overload.attributes().nullOn().stream()
              .map(exception -> CodeBlock.of("$T.class", exception))
              .collect(CodeBlock.joining(", ")));
    }
    return code.add(";$<$<\n").build();
  }

  private CodeBlock parameter(SqlParameter parameter) {
    CodeBlock codec =
        parameter
            .loader()
            .map(loader -> loaded(parameter, loader))
            .orElseGet(() -> codecs.of(parameter.type()));
    return parameter
        .defaultValue()
        .map(
            value -> CodeBlock.of("optional($S, $L, $L)", parameter.sqlName(), codec, value.java()))
        .orElse(
            CodeBlock.of(
                "$L($S, $L)",
                parameter.varargs() ? "varargs" : "required",
                parameter.sqlName(),
                codec));
  }

  private CodeBlock loaded(SqlParameter parameter, Loader loader) {
    TypeName loaded = parameter.java().box();
    if (loader.source() == Loader.Source.VALUE) {
      return CodeBlock.of(
          "$T.<$T, $T>value($L, $T::$N)",
          PREPARED,
          loaded,
          parameter.type().java().box(),
          codecs.of(parameter.type()),
          function.owner(),
          loader.method());
    }
    return CodeBlock.of(
        "$1T.<$2T>$3L($4T.class, $4T::$5N)",
        PREPARED,
        loaded,
        loader.source() == Loader.Source.FILE ? "file" : "addedFile",
        function.owner(),
        loader.method());
  }
}
