package io.hivefn.processor.emit;

import static java.util.Objects.requireNonNull;

import com.squareup.javapoet.ArrayTypeName;
import com.squareup.javapoet.ClassName;
import com.squareup.javapoet.CodeBlock;
import com.squareup.javapoet.ParameterizedTypeName;
import com.squareup.javapoet.TypeName;
import io.hivefn.processor.model.Leaf;
import io.hivefn.processor.model.MappedType;
import io.hivefn.processor.model.Names;
import io.hivefn.processor.model.RuntimeClasses;
import io.hivefn.processor.model.Struct;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/**
 * Writes the expressions that build a mapped type at run time. Structs become local variables,
 * because javac warns of a class that shares its file if a signature names it.
 */
final class TypeExpressions {
  private static final ClassName TYPES = RuntimeClasses.TYPES;
  private static final ClassName FIELD = RuntimeClasses.named("type", "Field");

  private final Variables variables;
  private final Map<String, String> structVariables = new HashMap<>();
  private final CodeBlock.Builder declarations = CodeBlock.builder();

  TypeExpressions(Variables variables) {
    this.variables = variables;
  }

  /** The local variables that the expressions so far refer to. */
  CodeBlock declarations() {
    return declarations.build();
  }

  CodeBlock of(MappedType type) {
    if (type instanceof MappedType.Simple) {
      return ofSimple((MappedType.Simple) type);
    }
    if (type instanceof MappedType.Choice) {
      return CodeBlock.of("$T.enumeration($T.class)", TYPES, type.java);
    }
    if (type instanceof MappedType.Variable) {
      return CodeBlock.of(
          "$T.$L($S)",
          TYPES,
          type.java.equals(TypeName.OBJECT) ? "variable" : "comparable",
          type.sql());
    }
    if (type instanceof MappedType.Sequence) {
      return ofSequence((MappedType.Sequence) type);
    }
    if (type instanceof MappedType.Mapping) {
      return ofMapping((MappedType.Mapping) type);
    }
    if (type instanceof MappedType.Maybe) {
      MappedType value = ((MappedType.Maybe) type).value;
      return CodeBlock.of("$T.<$T, $T>optional($L)", TYPES, value.java, type.java, of(value));
    }
    return CodeBlock.of("$N", variableFor((Struct) type));
  }

  private static CodeBlock ofSimple(MappedType.Simple type) {
    if (!type.digits.isEmpty()) {
      return CodeBlock.of("$T.decimal($L, $L)", TYPES, type.digits.get(0), type.digits.get(1));
    }
    return CodeBlock.of("$T.$L", TYPES, type.leaf == Leaf.PATTERN ? "pattern()" : type.leaf.name());
  }

  private CodeBlock ofSequence(MappedType.Sequence type) {
    TypeName element = type.element.java.box();
    if (type.implementation == null) {
      return CodeBlock.of(
          "$T.<$T, $T>array($L, $T.class)",
          TYPES,
          element,
          type.java,
          of(type.element),
          erased(type.element.java));
    }
    for (Class<?> plain : Arrays.<Class<?>>asList(List.class, Set.class)) {
      if (type.java.equals(ParameterizedTypeName.get(ClassName.get(plain), element))) {
        return CodeBlock.of(
            "$T.$L($L)", TYPES, plain.getSimpleName().toLowerCase(Locale.ROOT), of(type.element));
      }
    }
    return CodeBlock.of(
        "$T.<$T, $T>collection($L, $T<$T>::new)",
        TYPES,
        element,
        type.java,
        of(type.element),
        type.implementation,
        element);
  }

  private CodeBlock ofMapping(MappedType.Mapping type) {
    TypeName key = type.key.java;
    TypeName value = type.value.java;
    if (type.java.equals(ParameterizedTypeName.get(ClassName.get(Map.class), key, value))) {
      return CodeBlock.of("$T.map($L, $L)", TYPES, of(type.key), of(type.value));
    }
    return CodeBlock.of(
        "$T.<$T, $T, $T>map($L, $L, $T<$T, $T>::new)",
        TYPES,
        key,
        value,
        type.java,
        of(type.key),
        of(type.value),
        type.implementation,
        key,
        value);
  }

  static TypeName erased(TypeName type) {
    if (type instanceof ArrayTypeName) {
      return ArrayTypeName.of(erased(((ArrayTypeName) type).componentType));
    }
    return type instanceof ParameterizedTypeName ? ((ParameterizedTypeName) type).rawType : type;
  }

  private String variableFor(Struct struct) {
    String key = struct.java + " " + struct.construction + " " + struct.sql();
    String name = structVariables.get(key);
    if (name == null) {
      String simpleName = ((ClassName) erased(struct.java)).simpleName();
      String prefix = Character.toLowerCase(simpleName.charAt(0)) + simpleName.substring(1);
      name = variables.fresh(prefix + "Type");
      structVariables.put(key, name);
      Map<Struct.Member, String> fields = new LinkedHashMap<>();
      for (Struct.Member member : struct.members) {
        CodeBlock type = of(member.type);
        String field = variables.fresh(prefix + Names.upperCamelCase(member.sqlName()));
        fields.put(member, field);
        declarations.addStatement(
            "$T $N =$W$T.of($S, $L, struct -> struct.$N$L)",
            ParameterizedTypeName.get(FIELD, struct.java, member.type.java.box()),
            field,
            FIELD,
            member.sqlName(),
            type,
            member.javaName,
            struct.isRecord ? "()" : "");
      }
      declarations.add(
          "$T $N =$W$L;\n",
          ParameterizedTypeName.get(RuntimeClasses.VALUE_TYPE, struct.java),
          name,
          ofStruct(struct, fields));
    }
    return name;
  }

  private static CodeBlock ofStruct(Struct struct, Map<Struct.Member, String> fields) {
    String all = String.join(", ", fields.values());
    switch (struct.construction) {
      case NONE:
        return CodeBlock.of("$T.resultStruct($L)", TYPES, all);
      case ALL_FIELDS:
        CodeBlock values =
            struct.constructorOrder.stream()
                .map(member -> value(member, requireNonNull(fields.get(member))))
                .collect(CodeBlock.joining(",$W"));
        return CodeBlock.of(
            "$T.struct($T.class, values -> new $T($L),$W$L)",
            TYPES,
            erased(struct.java),
            struct.java,
            values,
            all);
      case REFILL:
        return CodeBlock.of(
            "$T.stateStruct($T.class, $T::new,$W$L)",
            TYPES,
            erased(struct.java),
            struct.java,
            struct.members.stream()
                .map(member -> settable(member, requireNonNull(fields.get(member))))
                .collect(CodeBlock.joining(",$W")));
      default:
        CodeBlock.Builder code =
            CodeBlock.builder()
                .add("$T.struct($T.class, values -> {\n$>", TYPES, erased(struct.java))
                .addStatement("$1T struct = new $1T()", struct.java);
        fields.forEach(
            (member, field) ->
                code.addStatement("struct.$N = $L", member.javaName, value(member, field)));
        return code.addStatement("return struct").add("$<}, $L)", all).build();
    }
  }

  private static CodeBlock settable(Struct.Member member, String field) {
    return member.isFinal
        ? CodeBlock.of("$N", field)
        : CodeBlock.of("$N.setBy((struct, value) -> struct.$N = value)", field, member.javaName);
  }

  private static CodeBlock value(Struct.Member member, String field) {
    return CodeBlock.of(
        member.type.java.isPrimitive() ? "$N.requiredIn(values)" : "$N.in(values)", field);
  }
}
