package io.hivefn.processor.parse;

import static java.util.stream.Collectors.toList;

import com.squareup.javapoet.ClassName;
import com.squareup.javapoet.TypeName;
import io.hivefn.processor.model.Argument;
import io.hivefn.processor.model.Declaration;
import io.hivefn.processor.model.Kind;
import io.hivefn.processor.model.MappedType;
import io.hivefn.processor.model.Names;
import io.hivefn.processor.model.Overload;
import io.hivefn.processor.model.StateClass;
import io.hivefn.processor.model.Usage;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;

/** Reads one {@code @HiveFunction} method into the model, or rejects it at its first fault. */
public final class MethodParser {
  private static final Pattern SQL_NAME = Pattern.compile("[A-Za-z][A-Za-z0-9_]*");

  private final ExecutableElement method;
  private final Site site;

  public MethodParser(ProcessingEnvironment environment, ExecutableElement method) {
    this.method = method;
    this.site = new Site(environment, method);
  }

  /** Throws {@link Rejection} or {@link Unresolved}. */
  public Overload parse() {
    if (!method.getModifiers().contains(Modifier.STATIC)) {
      throw Problem.NOT_STATIC.at(method);
    }
    site.requireReachable(method);
    site.reachableName(site.owner);
    List<TypeName> typeArguments =
        method.getTypeParameters().stream().map(site::fillerOf).collect(toList());
    Optional<TypeMirror> row = rowType();
    Kind kind =
        method.getReturnType().getKind() == TypeKind.VOID
            ? Kind.AGGREGATE
            : row.isPresent() ? Kind.TABLE : Kind.SCALAR;
    Declaration declaration = declaration(kind);
    StateClass state = kind == Kind.AGGREGATE ? StateParser.parse(site, method) : null;
    List<Argument> arguments = arguments(state == null ? 0 : 1);
    MappedType result =
        state != null
            ? state.result
            : new TypeMapper(site, TypeMapper.Use.RESULT)
                .mapDeclared(row.orElse(method.getReturnType()), method, Collections.emptyList());
    requireBound(
        state == null ? result.walk() : Stream.concat(result.walk(), state.partial.walk()),
        arguments);
    return new Overload(
        method.getSimpleName().toString(),
        declaration,
        typeArguments,
        arguments,
        result,
        state,
        JavadocParser.parse(site.elements.getDocComment(method)),
        examples());
  }

  /** The type of a table function's rows; empty for the other kinds. */
  private Optional<TypeMirror> rowType() {
    TypeMirror returned = method.getReturnType();
    site.nameOf(returned, method);
    for (TypeKind primitive : Arrays.asList(TypeKind.INT, TypeKind.LONG, TypeKind.DOUBLE)) {
      if (Site.isClass(
          returned, "java.util.stream." + Names.upperCamelCase(primitive.name()) + "Stream")) {
        return Optional.of(site.types.getPrimitiveType(primitive));
      }
    }
    for (String source : Arrays.asList("java.util.stream.Stream", "java.util.Iterator")) {
      Optional<DeclaredType> found = site.as(returned, source);
      if (found.isPresent()) {
        if (found.get().getTypeArguments().isEmpty()) {
          throw Problem.RAW_TYPE.at(method, source);
        }
        return Optional.of(found.get().getTypeArguments().get(0));
      }
    }
    return Optional.empty();
  }

  private Declaration declaration(Kind kind) {
    Annotations annotation = Annotations.find(method, "HiveFunction").orElseThrow(Unresolved::new);
    String given = annotation.get("name", String.class);
    String name = given.isEmpty() ? Names.snakeCase(method.getSimpleName().toString()) : given;
    List<String> aliases = annotation.list("aliases", String.class);
    Set<String> seen = new HashSet<>();
    for (String each : Stream.concat(Stream.of(name), aliases.stream()).collect(toList())) {
      if (!SQL_NAME.matcher(each).matches()) {
        throw Problem.BAD_NAME.at(method, each);
      }
      if (!seen.add(each.toLowerCase(Locale.ROOT))) {
        throw Problem.NAME_USED_TWICE.at(
            method, each, "this same function, as SQL ignores letter case");
      }
    }
    List<ClassName> nullOn = new ArrayList<>();
    for (TypeMirror exception : annotation.list("nullOn", TypeMirror.class)) {
      if (exception.getKind() != TypeKind.DECLARED) {
        throw new Unresolved();
      }
      nullOn.add(site.reachableName(Site.elementOf(exception)));
    }
    if (kind == Kind.AGGREGATE && !nullOn.isEmpty()) {
      throw Problem.NULL_ON_AGGREGATE.at(method);
    }
    return new Declaration(
        name.toLowerCase(Locale.ROOT),
        aliases,
        kind,
        annotation.get("deterministic", Boolean.class),
        nullOn);
  }

  private List<Argument> arguments(int first) {
    ArgumentParser parser = new ArgumentParser(site);
    List<? extends VariableElement> parameters = method.getParameters();
    List<Argument> arguments = new ArrayList<>();
    for (int i = first; i < parameters.size(); i++) {
      Argument argument =
          parser.parse(parameters.get(i), method.isVarArgs() && i == parameters.size() - 1);
      if (argument.isRequired() && !arguments.stream().allMatch(Argument::isRequired)) {
        throw Problem.DEFAULT_NOT_TRAILING.at(parameters.get(i));
      }
      arguments.add(argument);
    }
    return arguments;
  }

  private void requireBound(Stream<MappedType> written, List<Argument> arguments) {
    List<String> bound = variablesIn(arguments.stream().flatMap(argument -> argument.type.walk()));
    for (String variable : variablesIn(written)) {
      if (!bound.contains(variable)) {
        throw Problem.UNBOUND_VARIABLE.at(method, variable);
      }
    }
  }

  private static List<String> variablesIn(Stream<MappedType> types) {
    return types
        .filter(MappedType.Variable.class::isInstance)
        .map(MappedType::sql)
        .collect(toList());
  }

  private List<Usage> examples() {
    List<Annotations> examples = new ArrayList<>();
    Annotations.find(method, "Examples")
        .ifPresent(several -> examples.addAll(several.nested("value")));
    if (examples.isEmpty()) {
      Annotations.find(method, "Example").ifPresent(examples::add);
    }
    return examples.stream()
        .map(
            example ->
                new Usage(example.get("sql", String.class), example.get("result", String.class)))
        .collect(toList());
  }
}
