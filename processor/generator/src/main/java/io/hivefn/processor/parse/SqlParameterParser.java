package io.hivefn.processor.parse;

import static java.util.stream.Collectors.toList;

import com.squareup.javapoet.ClassName;
import com.squareup.javapoet.TypeName;
import io.hivefn.processor.model.DefaultValue;
import io.hivefn.processor.model.Loader;
import io.hivefn.processor.model.SqlParameter;
import io.hivefn.processor.model.type.Leaf;
import io.hivefn.processor.model.type.LeafType;
import io.hivefn.processor.model.type.MappedType;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;

/** Reads a parameter that SQL supplies. */
final class SqlParameterParser {
  private static final MappedType FILE_NAME =
      LeafType.of(ClassName.get(String.class), Leaf.STRING, Optional.empty());

  private final Site site;
  private final TypeMapper mapper;

  SqlParameterParser(Site site) {
    this.site = site;
    this.mapper = new TypeMapper(site, TypeMapper.Use.ARGUMENT);
  }

  SqlParameter parse(VariableElement parameter, int index, boolean varargs) {
    TypeMirror declared = parameter.asType();
    TypeMirror single = varargs ? ((ArrayType) declared).getComponentType() : declared;
    TypeName java = site.nameOf(declared, parameter);
    boolean nullable =
        Annotations.isNullable(parameter)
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
    Optional<Annotations> prepared = Annotations.find(parameter, "Prepared");
    Loader loader = null;
    MappedType type;
    if (prepared.isPresent()) {
      String name = prepared.get().get("value", String.class);
      VariableElement taken = findLoader(name, parameter).getParameters().get(0);
      boolean isFile = Site.isClass(taken.asType(), "java.io.InputStream");
      boolean addedOnly = prepared.get().get("addedOnly", Boolean.class);
      if (addedOnly && !isFile) {
        throw Problem.ADDED_ONLY_VALUE.at(parameter);
      }
      type = isFile ? FILE_NAME : mapper.mapDeclared(taken.asType(), taken, Optional.empty());
      loader =
          Loader.of(
              name,
              addedOnly
                  ? Loader.Source.ADDED_FILE
                  : isFile ? Loader.Source.FILE : Loader.Source.VALUE);
    } else {
      type = mapper.mapDeclared(single, parameter, Optional.empty());
    }
    Optional<DefaultValue> defaultValue =
        Annotations.find(parameter, "Default")
            .map(
                annotation ->
                    new DefaultParser(annotation.get("value", String.class), nullable, parameter))
            .map(type::accept);
    return SqlParameter.of(
        parameter.getSimpleName().toString(),
        java,
        index,
        type,
        nullable,
        varargs,
        defaultValue,
        Optional.ofNullable(loader));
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

  private ExecutableElement findLoader(String name, VariableElement parameter) {

    List<ExecutableElement> candidates =
        ElementFilter.methodsIn(site.owner.getEnclosedElements()).stream()
            .filter(
                method ->
                    method.getSimpleName().contentEquals(name)
                        && method.getParameters().size() == 1)
            .collect(toList());
    TypeName wanted = site.nameOf(parameter.asType(), parameter);
    if (candidates.size() != 1) {
      throw Problem.NO_LOADER.at(parameter, name, candidates.size(), wanted);
    }
    ExecutableElement loader = candidates.get(0);
    if (!loader.getModifiers().contains(Modifier.STATIC) || !loader.getTypeParameters().isEmpty()) {
      throw Problem.BAD_LOADER.at(loader, wanted, name);
    }
    site.requireReachable(loader);
    TypeMirror returned = loader.getReturnType();
    TypeName returnedName = site.nameOf(returned, loader);
    boolean fits =
        (returnedName.isPrimitive() || wanted.isPrimitive())
            ? returnedName.box().equals(wanted.box())
            : returned.getKind() != TypeKind.VOID
                && site.types.isAssignable(returned, parameter.asType());
    if (!fits) {
      throw Problem.LOADER_RESULT.at(parameter, name, returnedName);
    }
    return loader;
  }
}
