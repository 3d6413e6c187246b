package io.hivefn.processor.parse;

import com.squareup.javapoet.ClassName;
import com.squareup.javapoet.TypeName;
import io.hivefn.processor.model.DefaultValue;
import io.hivefn.processor.model.Loader;
import io.hivefn.processor.model.SqlParameter;
import io.hivefn.processor.model.type.EnumType;
import io.hivefn.processor.model.type.Leaf;
import io.hivefn.processor.model.type.LeafType;
import io.hivefn.processor.model.type.MappedType;
import java.util.Arrays;
import java.util.Optional;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;

/** Reads a parameter that SQL supplies, as an argument or as a setting. */
final class SqlParameterParser {
  private static final MappedType FILE_NAME =
      LeafType.of(ClassName.get(String.class), Leaf.STRING, Optional.empty());

  private final Site site;
  private final LoaderParser loaders;
  private final TypeMapper mapper;

  SqlParameterParser(Site site, LoaderParser loaders) {
    this.site = site;
    this.loaders = loaders;
    this.mapper = new TypeMapper(site, TypeMapper.Use.ARGUMENT);
  }

  /** Whether it is a Supplier, or varargs of them, that no loader makes. */
  static boolean isLazy(VariableElement parameter) {
    TypeMirror type = parameter.asType();
    return !Annotations.has(parameter, "Prepared")
        && Site.isClass(
            type.getKind() == TypeKind.ARRAY ? ((ArrayType) type).getComponentType() : type,
            "java.util.function.Supplier");
  }

  SqlParameter parse(VariableElement parameter, int index, boolean varargs) {
    TypeMirror declared = parameter.asType();
    TypeMirror single = varargs ? ((ArrayType) declared).getComponentType() : declared;
    TypeName java = site.nameOf(declared, parameter);
    boolean lazy = isLazy(parameter) && single.getKind() == TypeKind.DECLARED;
    boolean nullable =
        lazy
            || Annotations.isNullable(parameter)
            || Annotations.isNullable(declared)
            || isMarkedNullable(single);
    if (nullable && single.getKind().isPrimitive()) {
      throw Problem.NULLABLE_PRIMITIVE.at(
          parameter, ((ClassName) site.nameOf(single, parameter).box()).simpleName());
    }
    for (String annotation : Arrays.asList("Default", "Prepared")) {
      if (varargs && Annotations.has(parameter, annotation)) {
        throw Problem.VARARGS_ANNOTATED.at(parameter, annotation);
      }
    }
    Optional<Loader> loader =
        Annotations.find(parameter, "Prepared").map(any -> loaders.parse(parameter));
    MappedType type;
    if (loader.isPresent()) {
      VariableElement taken = loaders.firstParameter(parameter);
      type =
          loader.get().readsFile()
              ? FILE_NAME
              : mapper.mapDeclared(taken.asType(), taken, Optional.empty());
    } else {
      type =
          mapper.mapDeclared(
              lazy ? ((DeclaredType) single).getTypeArguments().get(0) : single,
              parameter,
              Optional.empty());
    }
    Optional<DefaultValue> defaultValue =
        Annotations.find(parameter, "Default")
            .map(
                annotation ->
                    new DefaultParser(annotation.get("value", String.class), nullable, parameter))
            .map(type.unconverted()::accept);
    return SqlParameter.of(
        parameter.getSimpleName().toString(),
        java,
        index,
        type,
        nullable,
        varargs,
        lazy,
        defaultValue,
        loader);
  }

  SqlParameter parseSetting(VariableElement parameter) {
    if (loaders.takesNothing(parameter)) {
      throw Problem.ANNOTATIONS_CLASH.at(
          parameter, "Setting", "Prepared with a loader that takes nothing");
    }
    SqlParameter value = parse(parameter, -1, false);
    MappedType type = value.type().unconverted();
    if (value.lazy() || !(type instanceof LeafType || type instanceof EnumType)) {
      throw Problem.BAD_SETTING.at(parameter, value.lazy() ? "Supplier" : type.sql());
    }
    return value;
  }

  /**
   * In {@code @Nullable byte[]} Java puts the annotation on {@code byte}, where it cannot be meant.
   */
  private static boolean isMarkedNullable(TypeMirror type) {
    if (type.getKind() == TypeKind.ARRAY) {
      TypeMirror component = ((ArrayType) type).getComponentType();
      if (component.getKind().isPrimitive() && Annotations.isNullable(component)) {
        return true;
      }
    }
    return Annotations.isNullable(type);
  }
}
