package io.hivefn.processor.parse;

import static java.util.stream.Collectors.toList;

import com.squareup.javapoet.ClassName;
import com.squareup.javapoet.CodeBlock;
import com.squareup.javapoet.TypeName;
import io.hivefn.processor.model.Argument;
import io.hivefn.processor.model.Family;
import io.hivefn.processor.model.Leaf;
import io.hivefn.processor.model.MappedType;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;

/** Reads one parameter of a function's method. */
final class ArgumentParser {
  private static final List<Integer> NO_DIGITS = Collections.emptyList();
  private static final MappedType FILE_NAME =
      new MappedType.Simple(ClassName.get(String.class), Leaf.STRING, NO_DIGITS);

  private final Site site;
  private final TypeMapper mapper;

  ArgumentParser(Site site) {
    this.site = site;
    this.mapper = new TypeMapper(site, TypeMapper.Use.ARGUMENT);
  }

  Argument parse(VariableElement parameter, boolean varargs) {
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
    Argument.Loader loader = null;
    MappedType type;
    if (prepared.isPresent()) {
      String name = prepared.get().get("value", String.class);
      VariableElement taken = findLoader(name, parameter).getParameters().get(0);
      boolean isFile = Site.isClass(taken.asType(), "java.io.InputStream");
      boolean addedOnly = prepared.get().get("addedOnly", Boolean.class);
      if (addedOnly && !isFile) {
        throw Problem.ADDED_ONLY_VALUE.at(parameter);
      }
      type = isFile ? FILE_NAME : mapper.mapDeclared(taken.asType(), taken, NO_DIGITS);
      loader =
          new Argument.Loader(
              name,
              addedOnly
                  ? Argument.Loader.Source.ADDED_FILE
                  : isFile ? Argument.Loader.Source.FILE : Argument.Loader.Source.VALUE);
    } else {
      type = mapper.mapDeclared(single, parameter, NO_DIGITS);
    }
    Argument.DefaultValue defaultValue =
        Annotations.find(parameter, "Default")
            .map(
                annotation ->
                    parseDefault(annotation.get("value", String.class), type, nullable, parameter))
            .orElse(null);
    return new Argument(
        parameter.getSimpleName().toString(), java, type, nullable, varargs, defaultValue, loader);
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

  private static Argument.DefaultValue parseDefault(
      String text, MappedType type, boolean nullable, Element parameter) {
    boolean isText = type.family() == Family.STRING;
    boolean canBeNull = nullable && !(isText && type instanceof MappedType.Simple);
    if (canBeNull && text.equalsIgnoreCase("null")) {
      return new Argument.DefaultValue("NULL", CodeBlock.of("null"));
    }
    String sql =
        isText
            ? "'"
                + text.replace("\\", "\\\\")
                    .replace("'", "\\'")
                    .replace("\n", "\\n")
                    .replace("\r", "\\r")
                    .replace("\t", "\\t")
                + "'"
            : text;
    if (type instanceof MappedType.Choice) {
      List<String> constants = ((MappedType.Choice) type).constants;
      if (constants.stream().noneMatch(text::equalsIgnoreCase)) {
        throw Problem.BAD_DEFAULT.at(parameter, text, "one of " + String.join(", ", constants));
      }
      return new Argument.DefaultValue(sql, CodeBlock.of("$S", text));
    }
    if (!(type instanceof MappedType.Simple)) {
      throw Problem.DEFAULT_UNSUPPORTED.at(parameter, type.sql());
    }
    Leaf leaf = ((MappedType.Simple) type).leaf;
    return new Argument.DefaultValue(
        sql,
        leaf.literalOf(text)
            .orElseThrow(() -> Problem.BAD_DEFAULT.at(parameter, text, leaf.defaultForm)));
  }
}
