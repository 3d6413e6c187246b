package io.hivefn.processor.parse;

import com.squareup.javapoet.ClassName;
import com.squareup.javapoet.TypeName;
import io.hivefn.processor.model.AggregateBody;
import io.hivefn.processor.model.Callee;
import io.hivefn.processor.model.Javadoc;
import io.hivefn.processor.model.type.DecimalSize;
import io.hivefn.processor.model.type.Leaf;
import io.hivefn.processor.model.type.MappedType;
import java.util.Comparator;
import java.util.Optional;
import java.util.function.Predicate;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.Name;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;

/** Reads the state class of an aggregate. */
final class StateParser {
  private final Site site;
  private final CalleeParser callees;
  private final VariableElement parameter;
  private final DeclaredType type;
  private final TypeElement element;
  private final TypeName java;

  /** The method must have passed {@link #requireState}. */
  StateParser(Site site, ParameterParser function) {
    this.site = site;
    callees = new CalleeParser(site, function);
    parameter = site.method.getParameters().get(0);
    type = (DeclaredType) parameter.asType();
    element = Site.elementOf(type);
    java = site.nameOf(type, parameter);
  }

  /** Fails unless the method's first parameter could be a state. */
  static void requireState(Site site) {
    if (site.method.getParameters().isEmpty()) {
      throw Problem.NO_STATE.at(site.method);
    }
    VariableElement parameter = site.method.getParameters().get(0);
    HandWrittenHabits.reject(site, parameter.asType(), parameter);
    // With a Consumer, say, the method is not meant as an aggregate.
    site.method.getParameters().stream()
        .filter(
            each -> Annotations.ON_PARAMETERS.stream().noneMatch(any -> Annotations.has(each, any)))
        .forEach(each -> HandWrittenHabits.reject(site, each.asType(), each));
    String name = site.nameOf(parameter.asType(), parameter).toString();
    if (parameter.asType().getKind() != TypeKind.DECLARED
        || name.startsWith("java.")
        || Leaf.named(name).isPresent()) {
      throw Problem.NO_STATE.at(parameter);
    }
    for (String annotation : Annotations.ON_PARAMETERS) {
      if (Annotations.has(parameter, annotation)) {
        throw Problem.STATE_ANNOTATED.at(parameter, annotation);
      }
    }
  }

  AggregateBody parse() {
    Name name = element.getSimpleName();
    Optional<DecimalSize> size = DecimalParser.parse(site, site.method);
    Site.rejectWildcards(type, parameter);
    Callee constructor =
        callees.constructor(type, parameter).orElseThrow(() -> lacks("a non-private constructor"));
    if (!find(
            "merge",
            false,
            merge ->
                merge.getParameters().size() == 1
                    && !returnsValue(merge)
                    && site.types.isAssignable(
                        type, site.typeOf(type, merge).getParameterTypes().get(0)))
        .isPresent()) {
      throw lacks("void merge(" + name + " other)");
    }
    ExecutableElement result =
        find("result", false, StateParser::isGetter).orElseThrow(() -> lacks("R result()"));
    MappedType resultType =
        new TypeMapper(site, TypeMapper.Use.RESULT)
            .mapResult(site.typeOf(type, result).getReturnType(), result, size);
    Javadoc javadoc = JavadocParser.parse(site.elements, result);
    TypeMapper partials = new TypeMapper(site, TypeMapper.Use.PARTIAL);
    if (!find("toPartial", false, any -> any.getParameters().isEmpty()).isPresent()
        && !find("fromPartial", true, any -> !any.getParameters().isEmpty()).isPresent()) {
      return AggregateBody.of(
          resultType,
          constructor,
          partials.mapState(type, constructor, parameter, size),
          Optional.empty(),
          !hasTransientField(element),
          javadoc);
    }
    ExecutableElement toPartial =
        find("toPartial", false, StateParser::isGetter).orElseThrow(() -> lacks("P toPartial()"));
    MappedType partial =
        partials.mapDeclared(site.typeOf(type, toPartial).getReturnType(), toPartial, size);
    ExecutableElement fromPartial =
        find("fromPartial", true, each -> undoes(each, toPartial))
            .orElseThrow(
                () ->
                    lacks(
                        "static "
                            + name
                            + " fromPartial("
                            + toPartial.getReturnType()
                            + " partial)"));
    return AggregateBody.of(
        resultType,
        constructor,
        partial,
        Optional.of(callees.method(ClassName.get(element), fromPartial, 1)),
        false,
        javadoc);
  }

  private static boolean hasTransientField(TypeElement type) {
    TypeMirror parent = type.getSuperclass();
    return type.getEnclosedElements().stream()
            .anyMatch(member -> member.getModifiers().contains(Modifier.TRANSIENT))
        || (parent.getKind() == TypeKind.DECLARED && hasTransientField(Site.elementOf(parent)));
  }

  private boolean undoes(ExecutableElement fromPartial, ExecutableElement toPartial) {
    if (fromPartial.getParameters().isEmpty()) {
      return false;
    }
    TypeMirror taken = fromPartial.getParameters().get(0).asType();
    TypeMirror given = site.typeOf(type, toPartial).getReturnType();
    if (fromPartial.getTypeParameters().isEmpty()) {
      return site.types.isAssignable(given, taken)
          && site.nameOf(fromPartial.getReturnType(), fromPartial).equals(java);
    }
    // Its own type variables stand for the class's, so compare it with the class as declared.
    return site.nameOf(taken, fromPartial).equals(site.nameOf(toPartial.getReturnType(), toPartial))
        && site.nameOf(fromPartial.getReturnType(), fromPartial)
            .equals(site.nameOf(element.asType(), element));
  }

  private static boolean isGetter(ExecutableElement method) {
    return method.getParameters().isEmpty() && returnsValue(method);
  }

  private static boolean returnsValue(ExecutableElement method) {
    return method.getReturnType().getKind() != TypeKind.VOID;
  }

  /** Of several that fit, the one with the fewest parameters. */
  private Optional<ExecutableElement> find(
      String name, boolean isStatic, Predicate<ExecutableElement> fits) {
    Optional<ExecutableElement> found =
        site.methodsOf(element).stream()
            .filter(method -> method.getSimpleName().contentEquals(name))
            .filter(method -> method.getModifiers().contains(Modifier.STATIC) == isStatic)
            .filter(fits)
            .min(Comparator.comparing(method -> method.getParameters().size()));
    found.ifPresent(site::requireReachable);
    return found;
  }

  private Rejection lacks(String member) {
    return Problem.STATE_LACKS.at(element, element.getSimpleName(), member);
  }
}
