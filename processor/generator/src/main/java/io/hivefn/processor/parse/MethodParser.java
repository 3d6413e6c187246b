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
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;

/** Reads one {@code @HiveFunction} method into the model, or finds its faults. */
final class MethodParser {
  private final ExecutableElement method;
  private final Site site;
  private final Faults faults;

  MethodParser(Site site, Faults faults) {
    this.method = site.method;
    this.site = site;
    this.faults = faults;
  }

  /** Empty if there are faults. Throws {@link Unresolved}. */
  Optional<Overload> parse() {
    if (!method.getModifiers().contains(Modifier.STATIC)) {
      faults.add(Problem.NOT_STATIC.at(method));
    }
    faults.check(() -> site.requireReachable(method));
    faults.check(() -> site.reachableName(site.owner));
    List<TypeName> typeArguments = new ArrayList<>();
    method
        .getTypeParameters()
        .forEach(each -> faults.check(() -> typeArguments.add(site.fillerOf(each))));
    Optional<Attributes> attributes =
        faults.attempt(
            () ->
                AttributesParser.parse(
                    method,
                    Names.snakeCase(method.getSimpleName().toString()),
                    site::reachableName));
    boolean isAggregate = method.getReturnType().getKind() == TypeKind.VOID;
    if (isAggregate && attributes.filter(given -> !given.nullOn().isEmpty()).isPresent()) {
      faults.add(Problem.NULL_ON_AGGREGATE.at(method));
    }
    // Without its state, it is not known what a void method's parameters are meant to be.
    if (isAggregate && !faults.check(() -> StateParser.requireState(site))) {
      return Optional.empty();
    }
    Optional<Optional<TypeMirror>> row =
        faults.attempt(() -> site.rowTypeOf(method.getReturnType(), method));
    Kind kind =
        isAggregate
            ? Kind.AGGREGATE
            : row.equals(Optional.of(Optional.empty())) ? Kind.SCALAR : Kind.TABLE;
    boolean isWindow = attributes.filter(Attributes::window).isPresent();
    if (isWindow && kind != Kind.SCALAR) {
      faults.add(Problem.WINDOW_OF_OTHER_KIND.at(method, kind.noun));
    } else if (isWindow
        && method.getParameters().stream().noneMatch(each -> Annotations.has(each, "State"))) {
      faults.add(Problem.WINDOW_WITHOUT_STATE.at(method));
    }
    ParameterParser declared =
        new ParameterParser(site, isWindow && kind == Kind.SCALAR ? Kind.WINDOW : kind, faults);
    List<Parameter> parameters = declared.all();
    Optional<Body> body = row.flatMap(type -> faults.attempt(() -> body(kind, type, declared)));
    Optional<Callee> resultType =
        Annotations.find(method, "ResultType")
            .flatMap(
                annotation ->
                    faults.attempt(
                        () -> resultType(annotation.get("value", String.class), declared)));
    if (!faults.all().isEmpty()) {
      return Optional.empty();
    }
    Overload overload =
        Overload.of(
            method.getSimpleName().toString(),
            attributes.get(),
            typeArguments,
            parameters,
            body.get(),
            resultType,
            JavadocParser.parse(site.elements, method),
            AttributesParser.examples(method));
    requireBoundVariables(overload);
    return Optional.of(overload);
  }

  private Body body(Kind kind, Optional<TypeMirror> row, ParameterParser declared) {
    if (kind == Kind.AGGREGATE) {
      return new StateParser(site, declared).parse();
    }
    MappedType result =
        new TypeMapper(site, TypeMapper.Use.RESULT)
            .mapResult(row.orElse(method.getReturnType()), method, Optional.empty());
    return kind == Kind.TABLE ? TableBody.of(result) : ScalarBody.of(result);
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
