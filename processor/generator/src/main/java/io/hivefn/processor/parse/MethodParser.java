package io.hivefn.processor.parse;

import static java.util.stream.Collectors.toList;

import com.squareup.javapoet.ClassName;
import com.squareup.javapoet.TypeName;
import io.hivefn.processor.model.Attributes;
import io.hivefn.processor.model.Body;
import io.hivefn.processor.model.Callee;
import io.hivefn.processor.model.Kind;
import io.hivefn.processor.model.Names;
import io.hivefn.processor.model.Overload;
import io.hivefn.processor.model.Parameter;
import io.hivefn.processor.model.ScalarBody;
import io.hivefn.processor.model.TableBody;
import io.hivefn.processor.model.type.MappedType;
import java.util.List;
import java.util.Optional;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;

/** Reads one {@code @HiveFunction} method into the model, or rejects it at its first fault. */
final class MethodParser {
  private final ExecutableElement method;
  private final Site site;

  MethodParser(Site site) {
    this.method = site.method;
    this.site = site;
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
    Attributes attributes =
        AttributesParser.parse(
            method, Names.snakeCase(method.getSimpleName().toString()), site::reachableName);
    boolean isAggregate = method.getReturnType().getKind() == TypeKind.VOID;
    if (isAggregate && !attributes.nullOn().isEmpty()) {
      throw Problem.NULL_ON_AGGREGATE.at(method);
    }
    Optional<TypeMirror> row = site.rowTypeOf(method.getReturnType(), method);
    Kind kind = isAggregate ? Kind.AGGREGATE : row.isPresent() ? Kind.TABLE : Kind.SCALAR;
    if (isAggregate) {
      StateParser.requireState(site);
    }
    ParameterParser declared = new ParameterParser(site, kind);
    List<Parameter> parameters = declared.all();
    TypeMapper results = new TypeMapper(site, TypeMapper.Use.RESULT);
    Body body;
    if (isAggregate) {
      body = new StateParser(site, declared).parse();
    } else if (row.isPresent()) {
      body = TableBody.of(results.mapResult(row.get(), method, Optional.empty()));
    } else {
      body = ScalarBody.of(results.mapResult(method.getReturnType(), method, Optional.empty()));
    }
    Overload overload =
        Overload.of(
            method.getSimpleName().toString(),
            attributes,
            typeArguments,
            parameters,
            body,
            Annotations.find(method, "ResultType")
                .map(annotation -> resultType(annotation.get("value", String.class), declared)),
            JavadocParser.parse(site.elements, method),
            AttributesParser.examples(method));
    requireBoundVariables(overload);
    return overload;
  }

  private Callee resultType(String name, ParameterParser declared) {
    List<ExecutableElement> candidates =
        ElementFilter.methodsIn(site.owner.getEnclosedElements()).stream()
            .filter(
                each ->
                    each.getSimpleName().contentEquals(name)
                        && each.getModifiers().contains(Modifier.STATIC)
                        && Site.isClass(each.getReturnType(), "java.lang.String"))
            .collect(toList());
    if (candidates.size() != 1) {
      throw Problem.NO_RESULT_TYPE_METHOD.at(method, name, candidates.size());
    }
    return new CalleeParser(site, declared).method(ClassName.get(site.owner), candidates.get(0), 0);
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
}
