package io.hivefn.processor.parse;

import static java.util.stream.Collectors.toList;

import com.squareup.javapoet.ClassName;
import com.squareup.javapoet.TypeName;
import io.hivefn.catalog.Example;
import io.hivefn.processor.model.AggregateBody;
import io.hivefn.processor.model.AggregateStateParameter;
import io.hivefn.processor.model.Attributes;
import io.hivefn.processor.model.Body;
import io.hivefn.processor.model.Names;
import io.hivefn.processor.model.Overload;
import io.hivefn.processor.model.Parameter;
import io.hivefn.processor.model.ScalarBody;
import io.hivefn.processor.model.SqlParameter;
import io.hivefn.processor.model.TableBody;
import io.hivefn.processor.model.type.MappedType;
import java.util.ArrayList;
import java.util.Arrays;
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
final class MethodParser {
  private static final Pattern SQL_NAME = Pattern.compile("[A-Za-z][A-Za-z0-9_]*");

  private final ExecutableElement method;
  private final Site site;

  MethodParser(ProcessingEnvironment environment, ExecutableElement method) {
    this.method = method;
    this.site = new Site(environment, method);
  }

  /** Throws {@link Rejection} or {@link Unresolved}. */
  Overload parse() {
    if (!method.getModifiers().contains(Modifier.STATIC)) {
      throw Problem.NOT_STATIC.at(method);
    }
    site.requireReachable(method);
    site.reachableName(site.owner);
    List<TypeName> typeArguments =
        method.getTypeParameters().stream().map(site::fillerOf).collect(toList());
    boolean isAggregate = method.getReturnType().getKind() == TypeKind.VOID;
    Attributes attributes = attributes(isAggregate);
    List<Parameter> parameters = new ArrayList<>();
    Body body;
    if (isAggregate) {
      AggregateBody aggregate = StateParser.parse(site, method);
      String name = method.getParameters().get(0).getSimpleName().toString();
      parameters.add(AggregateStateParameter.of(name, aggregate.state()));
      parameters.addAll(sqlParameters(1));
      body = aggregate;
    } else {
      parameters.addAll(sqlParameters(0));
      body =
          rowType()
              .<Body>map(row -> TableBody.of(result(row)))
              .orElseGet(() -> ScalarBody.of(result(method.getReturnType())));
    }
    Overload overload =
        Overload.of(
            method.getSimpleName().toString(),
            attributes,
            typeArguments,
            parameters,
            body,
            JavadocParser.parse(site.elements.getDocComment(method)),
            examples());
    requireBoundVariables(overload);
    return overload;
  }

  private MappedType result(TypeMirror type) {
    return new TypeMapper(site, TypeMapper.Use.RESULT).mapDeclared(type, method, Optional.empty());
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

  private Attributes attributes(boolean isAggregate) {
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
    if (isAggregate && !nullOn.isEmpty()) {
      throw Problem.NULL_ON_AGGREGATE.at(method);
    }
    return Attributes.of(
        name.toLowerCase(Locale.ROOT),
        aliases,
        annotation.get("deterministic", Boolean.class),
        nullOn);
  }

  private List<SqlParameter> sqlParameters(int first) {
    SqlParameterParser parser = new SqlParameterParser(site);
    List<? extends VariableElement> declared = method.getParameters();
    List<SqlParameter> parameters = new ArrayList<>();
    for (int i = first; i < declared.size(); i++) {
      SqlParameter parameter =
          parser.parse(
              declared.get(i), parameters.size(), method.isVarArgs() && i == declared.size() - 1);
      if (parameter.isRequired() && !parameters.stream().allMatch(SqlParameter::isRequired)) {
        throw Problem.DEFAULT_NOT_TRAILING.at(declared.get(i));
      }
      parameters.add(parameter);
    }
    return parameters;
  }

  private void requireBoundVariables(Overload overload) {
    List<String> bound =
        overload.sqlParameters().stream()
            .flatMap(parameter -> parameter.type().variables())
            .collect(toList());
    for (String variable :
        overload.body().written().flatMap(MappedType::variables).collect(toList())) {
      if (!bound.contains(variable)) {
        throw Problem.UNBOUND_VARIABLE.at(method, variable);
      }
    }
  }

  private List<Example> examples() {
    List<Annotations> examples = new ArrayList<>();
    Annotations.find(method, "Examples")
        .ifPresent(several -> examples.addAll(several.nested("value")));
    if (examples.isEmpty()) {
      Annotations.find(method, "Example").ifPresent(examples::add);
    }
    return examples.stream()
        .map(
            example ->
                new Example(example.get("sql", String.class), example.get("result", String.class)))
        .collect(toList());
  }
}
