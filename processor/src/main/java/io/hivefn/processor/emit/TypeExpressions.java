package io.hivefn.processor.emit;

import static java.util.stream.Collectors.joining;

import com.squareup.javapoet.ArrayTypeName;
import com.squareup.javapoet.ClassName;
import com.squareup.javapoet.CodeBlock;
import com.squareup.javapoet.MethodSpec;
import com.squareup.javapoet.NameAllocator;
import com.squareup.javapoet.ParameterizedTypeName;
import com.squareup.javapoet.TypeName;
import io.hivefn.processor.model.Leaf;
import io.hivefn.processor.model.MappedType;
import io.hivefn.processor.model.RuntimeClasses;
import io.hivefn.processor.model.Struct;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import javax.lang.model.element.Modifier;

/** Writes the expressions that build a mapped type at run time. Each struct gets a method. */
final class TypeExpressions {
  private static final ClassName TYPES = RuntimeClasses.TYPES;
  private static final ClassName FIELD = RuntimeClasses.named("type", "Field");

  private final NameAllocator methodNames;
  private final Map<String, String> structMethodNames = new HashMap<>();
  private final List<MethodSpec> structMethods = new ArrayList<>();

  TypeExpressions(NameAllocator methodNames) {
    this.methodNames = methodNames;
  }

  List<MethodSpec> structMethods() {
    return structMethods;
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
    return CodeBlock.of("$N()", methodFor((Struct) type));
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

  private String methodFor(Struct struct) {
    String key = struct.java + " " + struct.construction + " " + struct.sql();
    String name = structMethodNames.get(key);
    if (name == null) {
      String simpleName = ((ClassName) erased(struct.java)).simpleName();
      name =
          methodNames.newName(
              Character.toLowerCase(simpleName.charAt(0)) + simpleName.substring(1) + "Type");
      structMethodNames.put(key, name);
      structMethods.add(structMethod(name, struct));
    }
    return name;
  }

  private MethodSpec structMethod(String name, Struct struct) {
    MethodSpec.Builder method =
        MethodSpec.methodBuilder(name)
            .addModifiers(Modifier.PRIVATE, Modifier.STATIC)
            .returns(ParameterizedTypeName.get(RuntimeClasses.VALUE_TYPE, struct.java));
    for (Struct.Member member : struct.members) {
      method.addStatement(
          "$T $N =$W$T.of($S, $L, struct -> struct.$N$L)",
          ParameterizedTypeName.get(FIELD, struct.java, member.type.java.box()),
          variable(member),
          FIELD,
          member.sqlName(),
          of(member.type),
          member.javaName,
          struct.isRecord ? "()" : "");
    }
    String fields = struct.members.stream().map(TypeExpressions::variable).collect(joining(", "));
    switch (struct.construction) {
      case NONE:
        return method.addStatement("return $T.resultStruct($L)", TYPES, fields).build();
      case ALL_FIELDS:
        CodeBlock values =
            struct.constructorOrder.stream()
                .map(TypeExpressions::value)
                .collect(CodeBlock.joining(",$W"));
        return method
            .addStatement(
                "return $T.struct(values -> new $T($L),$W$L)", TYPES, struct.java, values, fields)
            .build();
      default:
        method
            .addCode("return $T.struct(values -> {\n$>", TYPES)
            .addStatement("$1T struct = new $1T()", struct.java);
        struct.members.forEach(member -> method.addStatement(assignment(struct, member)));
        return method.addStatement("return struct").addCode("$<}, $L);\n", fields).build();
    }
  }

  private static CodeBlock assignment(Struct struct, Struct.Member member) {
    if (member.isFinal) {
      return CodeBlock.of("$N.refill(struct.$N, values)", variable(member), member.javaName);
    }
    boolean isContainer =
        member.type instanceof MappedType.Mapping
            || (member.type instanceof MappedType.Sequence
                && !(member.type.java instanceof ArrayTypeName));
    return struct.construction == Struct.Construction.REFILL && isContainer
        ? CodeBlock.of(
            "struct.$1N = $2N.refilled(struct.$1N, values)", member.javaName, variable(member))
        : CodeBlock.of("struct.$N = $L", member.javaName, value(member));
  }

  private static CodeBlock value(Struct.Member member) {
    return CodeBlock.of(
        member.type.java.isPrimitive() ? "$N.requiredIn(values)" : "$N.in(values)",
        variable(member));
  }

  private static String variable(Struct.Member member) {
    return member.javaName + "Field";
  }
}
