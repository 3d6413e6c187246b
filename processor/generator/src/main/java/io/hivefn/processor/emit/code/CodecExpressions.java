package io.hivefn.processor.emit.code;

import static java.util.Objects.requireNonNull;

import com.squareup.javapoet.ArrayTypeName;
import com.squareup.javapoet.ClassName;
import com.squareup.javapoet.CodeBlock;
import com.squareup.javapoet.ParameterizedTypeName;
import com.squareup.javapoet.TypeName;
import io.hivefn.processor.model.Callee;
import io.hivefn.processor.model.Names;
import io.hivefn.processor.model.Overload;
import io.hivefn.processor.model.RuntimeClasses;
import io.hivefn.processor.model.type.ConvertedType;
import io.hivefn.processor.model.type.DecimalSize;
import io.hivefn.processor.model.type.EnumType;
import io.hivefn.processor.model.type.LeafType;
import io.hivefn.processor.model.type.MapType;
import io.hivefn.processor.model.type.MappedType;
import io.hivefn.processor.model.type.ObjectType;
import io.hivefn.processor.model.type.OptionalType;
import io.hivefn.processor.model.type.SequenceType;
import io.hivefn.processor.model.type.StructType;
import io.hivefn.processor.model.type.VariableType;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * Writes the expressions that build the codec of a type. Structs become local variables, because
 * javac warns of a class that shares its file if a signature names it.
 */
final class CodecExpressions implements MappedType.Visitor<CodeBlock> {
  private static final ClassName CODECS = RuntimeClasses.CODECS;
  private static final ClassName FIELD = RuntimeClasses.named("core.nested", "Field");

  private final Overload overload;
  private final Variables variables;
  private final Map<String, String> structVariables = new HashMap<>();
  private final Map<CodeBlock, String> convertedVariables = new HashMap<>();
  private final CodeBlock.Builder declarations = CodeBlock.builder();

  CodecExpressions(Overload overload, Variables variables) {
    this.overload = overload;
    this.variables = variables;
  }

  /** The local variables that the expressions so far refer to. */
  CodeBlock declarations() {
    return declarations.build();
  }

  CodeBlock of(MappedType type) {
    return type.accept(this);
  }

  @Override
  public CodeBlock visitLeaf(LeafType type) {
    if (type.leaf().isParsedOnce()) {
      return CodeBlock.of(
          "$T.$L", RuntimeClasses.named("core.prepared", "PreparedCodecs"), type.leaf().name());
    }
    return type.size().map(this::decimal).orElse(CodeBlock.of("$T.$L", CODECS, type.leaf().name()));
  }

  private CodeBlock decimal(DecimalSize size) {
    return overload.sqlParameters().stream()
        .filter(parameter -> size.like().equals(Optional.of(parameter.javaName())))
        .map(like -> CodeBlock.of("$T.decimalLike($L, $L)", CODECS, like.index(), like.varargs()))
        .findFirst()
        .orElse(CodeBlock.of("$T.decimal($L, $L)", CODECS, size.precision(), size.scale()));
  }

  @Override
  public CodeBlock visitObject(ObjectType type) {
    return CodeBlock.of("$T.OBJECT", CODECS);
  }

  @Override
  public CodeBlock visitConverted(ConvertedType type) {
    CodeBlock none = CodeBlock.of("null");
    CodeBlock codec =
        CodeBlock.of(
            "$T.converted($L, $L, $L)",
            CODECS,
            of(type.underlying()),
            type.fromSql().map(method -> conversion(method, type.underlying().java())).orElse(none),
            type.toSql().map(method -> conversion(method, type.java())).orElse(none));
    return CodeBlock.of(
        "$N",
        convertedVariables.computeIfAbsent(
            codec,
            any -> {
              String name = variables.fresh("converted");
              declarations.addStatement(
                  "$T $N =$W$L",
                  ParameterizedTypeName.get(
                      RuntimeClasses.named("core.codec", "Codec"), type.java()),
                  name,
                  codec);
              return name;
            }));
  }

  private CodeBlock conversion(Callee method, TypeName taken) {
    return CodeBlock.of(
        "value -> $L", variables.call(method, Accessors.unboxed(taken, CodeBlock.of("value"))));
  }

  @Override
  public CodeBlock visitEnum(EnumType type) {
    return CodeBlock.of("$T.enumeration($T.class)", CODECS, type.java());
  }

  @Override
  public CodeBlock visitVariable(VariableType type) {
    return CodeBlock.of(
        "$T.$L($S)",
        CODECS,
        type.java().equals(TypeName.OBJECT) ? "variable" : "comparable",
        type.name());
  }

  @Override
  public CodeBlock visitOptional(OptionalType type) {
    return CodeBlock.of(
        "$T.<$T, $T>optional($L)", CODECS, type.value().java(), type.java(), of(type.value()));
  }

  @Override
  public CodeBlock visitStruct(StructType type) {
    return CodeBlock.of("$N", variableFor(type));
  }

  @Override
  public CodeBlock visitSequence(SequenceType type) {
    TypeName element = type.element().java().box();
    if (!type.implementation().isPresent()) {
      return CodeBlock.of(
          "$T.<$T, $T>array($L, $T.class)",
          CODECS,
          element,
          type.java(),
          of(type.element()),
          erased(type.element().java()));
    }
    if (erased(type.java()).equals(ClassName.get(Iterable.class))) {
      return CodeBlock.of(
          "$T.<$T, $T>iterable($L)", CODECS, element, type.java(), of(type.element()));
    }
    for (Class<?> plain : Arrays.<Class<?>>asList(List.class, Set.class)) {
      if (type.java().equals(ParameterizedTypeName.get(ClassName.get(plain), element))) {
        return CodeBlock.of(
            "$T.$L($L)",
            CODECS,
            plain.getSimpleName().toLowerCase(Locale.ROOT),
            of(type.element()));
      }
    }
    return CodeBlock.of(
        "$T.<$T, $T>collection($L, $T<$T>::new)",
        CODECS,
        element,
        type.java(),
        of(type.element()),
        type.implementation().get(),
        element);
  }

  @Override
  public CodeBlock visitMap(MapType type) {
    TypeName key = type.key().java();
    TypeName value = type.value().java();
    if (type.java().equals(ParameterizedTypeName.get(ClassName.get(Map.class), key, value))) {
      return CodeBlock.of("$T.map($L, $L)", CODECS, of(type.key()), of(type.value()));
    }
    return CodeBlock.of(
        "$T.<$T, $T, $T>map($L, $L, $T<$T, $T>::new)",
        CODECS,
        key,
        value,
        type.java(),
        of(type.key()),
        of(type.value()),
        type.implementation(),
        key,
        value);
  }

  static TypeName erased(TypeName type) {
    if (type instanceof ArrayTypeName) {
      return ArrayTypeName.of(erased(((ArrayTypeName) type).componentType));
    }
    return type instanceof ParameterizedTypeName ? ((ParameterizedTypeName) type).rawType : type;
  }

  private String variableFor(StructType struct) {
    String key = struct.java() + " " + struct.construction() + " " + struct.sql();
    String name = structVariables.get(key);
    if (name == null) {
      String simpleName = ((ClassName) erased(struct.java())).simpleName();
      String prefix = Character.toLowerCase(simpleName.charAt(0)) + simpleName.substring(1);
      name = variables.fresh(prefix + "Codec");
      structVariables.put(key, name);
      CodeBlock codec =
          struct.construction() == StructType.Construction.NONE
              ? ofResult(struct)
              : ofStruct(struct, declareFields(struct, prefix));
      declarations.add(
          "$T $N =$W$L;\n",
          ParameterizedTypeName.get(RuntimeClasses.named("core.codec", "Codec"), struct.java()),
          name,
          codec);
    }
    return name;
  }

  private Map<StructType.Field, String> declareFields(StructType struct, String prefix) {
    Map<StructType.Field, String> fields = new LinkedHashMap<>();
    for (StructType.Field member : struct.fields()) {
      CodeBlock type = of(member.type());
      String field = variables.fresh(prefix + Names.upperCamelCase(member.sqlName()));
      fields.put(member, field);
      declarations.addStatement(
          "$T $N =$W$T.of($S, $L, struct -> $L)",
          ParameterizedTypeName.get(FIELD, struct.java(), member.type().java().box()),
          field,
          FIELD,
          member.sqlName(),
          type,
          access(member));
    }
    return fields;
  }

  private CodeBlock ofResult(StructType struct) {
    CodeBlock.Builder code =
        CodeBlock.builder()
            .add("$T.<$T>resultStruct((struct, sink) -> {\n$>", CODECS, struct.java());
    for (StructType.Field member : struct.fields()) {
      code.addStatement(
          "sink.$L($L)", Accessors.write("put", member.type().java()), access(member));
    }
    code.add("$<}");
    for (StructType.Field member : struct.fields()) {
      code.add(",$W$T.of($S, $L)", FIELD, member.sqlName(), of(member.type()));
    }
    return code.add(")").build();
  }

  static CodeBlock access(StructType.Field member) {
    return member
        .getter()
        .map(getter -> CodeBlock.of("struct.$N()", getter))
        .orElse(CodeBlock.of("struct.$N", member.javaName()));
  }

  private static CodeBlock ofStruct(StructType struct, Map<StructType.Field, String> fields) {
    String all = String.join(", ", fields.values());
    switch (struct.construction()) {
      case ALL_FIELDS:
        CodeBlock values =
            struct.constructorOrder().stream()
                .map(member -> value(member, requireNonNull(fields.get(member))))
                .collect(CodeBlock.joining(",$W"));
        return CodeBlock.of(
            "$T.struct($T.class, values -> new $T($L),$W$L)",
            CODECS,
            erased(struct.java()),
            struct.implementation(),
            values,
            all);
      case REFILL:
        return CodeBlock.of(
            "$T.state($T.class, $T::new,$W$L)",
            CODECS,
            erased(struct.java()),
            struct.java(),
            settable(fields));
      case STATE:
        return CodeBlock.of(
            "$T.state($T.class, null$L$L)",
            CODECS,
            erased(struct.java()),
            fields.isEmpty() ? "" : ", ",
            settable(fields));
      default:
        CodeBlock.Builder code =
            CodeBlock.builder()
                .add("$T.struct($T.class, values -> {\n$>", CODECS, erased(struct.java()))
                .addStatement("$1T struct = new $1T()", struct.java());
        fields.forEach(
            (member, field) -> code.addStatement(assignment(member, value(member, field))));
        return code.addStatement("return struct").add("$<}, $L)", all).build();
    }
  }

  private static CodeBlock settable(Map<StructType.Field, String> fields) {
    return fields.entrySet().stream()
        .map(
            field ->
                field.getKey().isFinal()
                    ? CodeBlock.of("$N", field.getValue())
                    : CodeBlock.of(
                        "$N.setBy((struct, value) -> $L)",
                        field.getValue(),
                        assignment(
                            field.getKey(),
                            Accessors.unboxed(
                                field.getKey().type().java(), CodeBlock.of("value")))))
        .collect(CodeBlock.joining(",$W"));
  }

  static CodeBlock assignment(StructType.Field member, CodeBlock value) {
    return member
        .setter()
        .map(setter -> CodeBlock.of("struct.$N($L)", setter, value))
        .orElse(CodeBlock.of("struct.$N = $L", member.javaName(), value));
  }

  private static CodeBlock value(StructType.Field member, String field) {
    TypeName java = member.type().java();
    if (unboxedAs(member).isEmpty()) {
      return Accessors.unboxed(
          java,
          CodeBlock.of(java.isPrimitive() ? "$N.requiredIn(values)" : "$N.in(values)", field));
    }
    String wide = unboxedAs(member).toLowerCase(Locale.ROOT);
    return CodeBlock.of(
        "$L$N.$LIn(values)", java.toString().equals(wide) ? "" : "(" + java + ") ", field, wide);
  }

  /** Long or Double for a field that crosses as that without a box, and otherwise nothing. */
  private static String unboxedAs(StructType.Field member) {
    TypeName java = member.type().java();
    return java.equals(TypeName.FLOAT) || java.equals(TypeName.BOOLEAN)
        ? ""
        : Accessors.write("", java);
  }
}
