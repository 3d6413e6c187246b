package io.hivefn.processor.parse;

import com.google.common.collect.ImmutableMap;
import com.squareup.javapoet.ClassName;
import io.hivefn.processor.model.Attributes;
import io.hivefn.processor.model.HandWritten;
import io.hivefn.processor.model.Javadoc;
import io.hivefn.processor.model.Kind;
import io.hivefn.processor.model.Names;
import io.hivefn.processor.model.Prose;
import java.util.Collections;
import java.util.Optional;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;
import javax.lang.model.util.Types;

/** Reads a function class that has {@code @HiveFunction} itself. */
final class HandWrittenParser {
  private static final String QL = "org.apache.hadoop.hive.ql.";

  private static final ImmutableMap<String, Kind> BASES =
      ImmutableMap.of(
          QL + "udf.generic.GenericUDF", Kind.SCALAR,
          QL + "exec.UDF", Kind.SCALAR,
          QL + "udf.generic.GenericUDTF", Kind.TABLE,
          QL + "udf.generic.GenericUDAFResolver", Kind.AGGREGATE,
          QL + "exec.UDAF", Kind.AGGREGATE);

  private HandWrittenParser() {}

  static HandWritten parse(ProcessingEnvironment environment, TypeElement type) {
    Optional<Kind> kind = kindOf(type.asType(), environment.getTypeUtils());
    if (!kind.isPresent() || !canBeMade(type)) {
      throw Problem.NOT_A_FUNCTION_CLASS.at(type, type.getSimpleName());
    }
    Optional<Annotations> description = Annotations.findForeign(type, QL + "exec.Description");
    String name =
        description
            .map(each -> each.get("name", String.class).split(",", -1)[0].trim())
            .filter(described -> !described.isEmpty())
            .orElse(
                Names.snakeCase(
                    type.getSimpleName().toString().replaceFirst("(?<=.)UD[AT]?F$", "")));
    Attributes attributes = AttributesParser.parse(type, name, ClassName::get);
    if (attributes.window()) {
      throw Problem.METHOD_ATTRIBUTE.at(type, "window");
    }
    if (!attributes.deterministic() || !attributes.nullOn().isEmpty() || attributes.lenient()) {
      throw Problem.METHOD_ATTRIBUTE.at(
          type,
          attributes.lenient()
              ? "lenient"
              : attributes.deterministic() ? "nullOn" : "deterministic");
    }
    Javadoc javadoc = JavadocParser.parse(environment.getElementUtils(), type);
    if (javadoc.summary().isEmpty() && description.isPresent()) {
      javadoc = described(description.get(), attributes.name());
    }
    return HandWritten.of(
        ClassName.get(type), attributes, kind.get(), javadoc, AttributesParser.examples(type));
  }

  private static Optional<Kind> kindOf(TypeMirror type, Types types) {
    if (type.getKind() == TypeKind.ERROR) {
      throw new Unresolved();
    }
    Kind own = BASES.get(Site.elementOf(type).getQualifiedName().toString());
    return own != null
        ? Optional.of(own)
        : types.directSupertypes(type).stream()
            .map(parent -> kindOf(parent, types))
            .reduce(Optional.empty(), (first, next) -> first.isPresent() ? first : next);
  }

  private static boolean canBeMade(TypeElement type) {
    Site.requireStatic(type);
    return type.getModifiers().contains(Modifier.PUBLIC)
        && !type.getModifiers().contains(Modifier.ABSTRACT)
        && ElementFilter.constructorsIn(type.getEnclosedElements()).stream()
            .anyMatch(
                constructor ->
                    constructor.getParameters().isEmpty()
                        && constructor.getModifiers().contains(Modifier.PUBLIC));
  }

  /** Hive's own help is plain text. */
  private static Javadoc described(Annotations description, String name) {
    return Javadoc.of(
        Prose.of(
            Prose.Style.PARAGRAPH,
            description.get("value", String.class).replace("_FUNC_", name).replaceAll("\\s+", " ")),
        Prose.of(
            Prose.Style.PREFORMATTED,
            description.get("extended", String.class).replace("_FUNC_", name)),
        Prose.EMPTY,
        Collections.emptyMap());
  }
}
