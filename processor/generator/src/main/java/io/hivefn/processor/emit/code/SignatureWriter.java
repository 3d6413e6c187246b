package io.hivefn.processor.emit.code;

import com.squareup.javapoet.ClassName;
import com.squareup.javapoet.CodeBlock;
import com.squareup.javapoet.TypeName;
import io.hivefn.processor.model.Callee;
import io.hivefn.processor.model.CounterParameter;
import io.hivefn.processor.model.HiddenParameter;
import io.hivefn.processor.model.Loader;
import io.hivefn.processor.model.Overload;
import io.hivefn.processor.model.Parameter;
import io.hivefn.processor.model.PreparedParameter;
import io.hivefn.processor.model.RuntimeClasses;
import io.hivefn.processor.model.SettingParameter;
import io.hivefn.processor.model.SqlParameter;
import io.hivefn.processor.model.StateParameter;
import io.hivefn.processor.model.TaskIdParameter;
import io.hivefn.processor.model.TypeOfParameter;
import java.util.List;
import java.util.stream.Stream;

/** Writes the statement that declares an overload's signature. */
final class SignatureWriter implements HiddenParameter.Role<CodeBlock> {
  private static final ClassName SIGNATURE = RuntimeClasses.named("core.call", "Signature");
  private static final ClassName PARAMETER = RuntimeClasses.named("core.call", "Parameter");
  private static final ClassName HIDDEN = RuntimeClasses.named("core.call", "Hidden");
  private static final ClassName PREPARED = RuntimeClasses.named("core.prepared", "PreparedCodecs");
  private static final ClassName LOADER = RuntimeClasses.named("core.prepared", "Loader");

  private final Overload overload;
  private final Variables variables;
  private final CodecExpressions codecs;

  SignatureWriter(Overload overload, Variables variables, CodecExpressions codecs) {
    this.overload = overload;
    this.variables = variables;
    this.codecs = codecs;
  }

  /** Not a statement to JavaPoet: a default with a line break is written as several lines. */
  CodeBlock write() {
    CodeBlock.Builder code =
        CodeBlock.builder()
            .add("$1T signature = $1T.of($2L$>$>", SIGNATURE, codecs.of(overload.body().result()));
    overload
        .sqlParameters()
        .forEach(parameter -> code.add(",\n$L", parameter(parameter.sqlName(), parameter)));
    code.add(")")
        .add(
            unlessEmpty(
                "\n.hidden",
                overload.hiddenParameters().stream().map(parameter -> parameter.acceptRole(this))))
        .add(unlessEmpty("\n.options", indexesOf(overload.constants(), overload.sqlParameters())))
        .add(
            unlessEmpty(
                "\n.nullOn",
                overload.attributes().nullOn().stream()
                    .map(exception -> CodeBlock.of("$T.class", exception))))
        .add(overload.attributes().lenient() ? "\n.lenient()" : "");
    overload
        .resultType()
        .ifPresent(method -> code.add("\n.resultType(options -> $L)", variables.call(method)));
    return code.add(";$<$<\n").build();
  }

  private static CodeBlock unlessEmpty(String method, Stream<CodeBlock> arguments) {
    CodeBlock joined = arguments.collect(CodeBlock.joining(",$W"));
    return joined.isEmpty() ? joined : CodeBlock.of(method + "($L)", joined);
  }

  private static Stream<CodeBlock> indexesOf(
      List<? extends Parameter> some, List<? extends Parameter> all) {
    return some.stream()
        .filter(all::contains)
        .map(parameter -> CodeBlock.of("$L", all.indexOf(parameter)));
  }

  private CodeBlock parameter(String name, SqlParameter parameter) {
    CodeBlock codec =
        parameter
            .loader()
            .map(loader -> loaded(parameter, loader))
            .orElseGet(() -> codecs.of(parameter.type()));
    CodeBlock.Builder code = CodeBlock.builder();
    if (parameter.varargs()) {
      code.add(
          "$T.varargs($S, $L, $T.class)",
          PARAMETER,
          name,
          codec,
          CodecExpressions.erased(parameter.type().java()));
    } else if (parameter.defaultValue().isPresent()) {
      code.add(
          "$T.optional($S, $L, $L)", PARAMETER, name, codec, parameter.defaultValue().get().java());
    } else {
      code.add("$T.required($S, $L)", PARAMETER, name, codec);
    }
    return code.add(parameter.nullable() ? ".nullable()" : "")
        .add(parameter.lazy() ? ".lazy()" : "")
        .add(unlessEmpty(".loadedWith", indexesOf(parameter.options(), overload.sqlParameters())))
        .add(
            unlessEmpty(
                ".loadedWithHidden", indexesOf(parameter.options(), overload.hiddenParameters())))
        .build();
  }

  private CodeBlock loaded(SqlParameter parameter, Loader loader) {
    if (loader.readsFile()) {
      return CodeBlock.of(
          "$T.$L($T.class,$W$L)",
          PREPARED,
          loader.source() == Loader.Source.FILE ? "file" : "addedFile",
          loader.fileForm().get(),
          loader(loader, loader.fileForm().get(), parameter.java()));
    }
    return CodeBlock.of(
        "$T.value($L,$W$L)",
        PREPARED,
        codecs.of(parameter.type()),
        loader(loader, parameter.type().java(), parameter.java()));
  }

  private CodeBlock loader(Loader loader, TypeName taken, TypeName made) {
    Callee callee = loader.callee();
    return CodeBlock.of(
        "$T.<$T, $T>of($T.class,$W(first, options) -> $L)$L",
        LOADER,
        taken.box(),
        made.box(),
        callee.owner(),
        loader.source() == Loader.Source.NOTHING
            ? variables.call(callee)
            : variables.call(callee, Accessors.unboxed(taken, CodeBlock.of("first"))),
        loader.shared() ? CodeBlock.of(".shared($S)", callee.method().get()) : "");
  }

  @Override
  public CodeBlock visitState(StateParameter parameter) {
    return CodeBlock.of(
        "$T.state($T.class, options -> $L)",
        HIDDEN,
        CodecExpressions.erased(parameter.java()),
        variables.call(parameter.constructor()));
  }

  @Override
  public CodeBlock visitPrepared(PreparedParameter parameter) {
    return CodeBlock.of(
        "$T.prepared($L)", HIDDEN, loader(parameter.loader(), TypeName.VOID, parameter.java()));
  }

  @Override
  public CodeBlock visitTypeOf(TypeOfParameter parameter) {
    return CodeBlock.of(
        "$T.$L($L)", HIDDEN, parameter.varargs() ? "typesFrom" : "typeOf", parameter.index());
  }

  @Override
  public CodeBlock visitSetting(SettingParameter parameter) {
    return CodeBlock.of("$T.setting($L)", HIDDEN, parameter(parameter.key(), parameter.value()));
  }

  @Override
  public CodeBlock visitTaskId(TaskIdParameter parameter) {
    return CodeBlock.of("$T.taskId()", HIDDEN);
  }

  @Override
  public CodeBlock visitCounter(CounterParameter parameter) {
    return CodeBlock.of("$T.counter($S)", HIDDEN, parameter.name());
  }
}
