package io.hivefn.processor.parse;

import com.squareup.javapoet.TypeName;
import io.hivefn.processor.model.AggregateBody;
import io.hivefn.processor.model.Javadoc;
import io.hivefn.processor.model.type.Leaf;
import io.hivefn.processor.model.type.MappedType;
import io.hivefn.processor.model.type.PrecisionAndScale;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.Name;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.ExecutableType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;

/** Reads the state class of an aggregate. */
final class StateParser {
  private final Site site;
  private final VariableElement parameter;
  private final DeclaredType type;
  private final TypeElement element;
  private final TypeName java;

  private StateParser(Site site, VariableElement parameter) {
    this.site = site;
    this.parameter = parameter;
    this.type = (DeclaredType) parameter.asType();
    this.element = Site.elementOf(type);
    this.java = site.nameOf(type, parameter);
  }

  static AggregateBody parse(Site site, ExecutableElement method) {
    if (method.getParameters().isEmpty()) {
      throw Problem.NO_STATE.at(method);
    }
    VariableElement parameter = method.getParameters().get(0);
    String name = site.nameOf(parameter.asType(), parameter).toString();
    if (parameter.asType().getKind() != TypeKind.DECLARED
        || name.startsWith("java.")
        || Leaf.named(name).isPresent()) {
      throw Problem.NO_STATE.at(parameter);
    }
    for (String annotation : Arrays.asList("Default", "Prepared")) {
      if (Annotations.has(parameter, annotation)) {
        throw Problem.STATE_ANNOTATED.at(parameter, annotation);
      }
    }
    return new StateParser(site, parameter).parse(TypeMapper.decimalSizeOn(method));
  }

  private AggregateBody parse(Optional<PrecisionAndScale> size) {
    Name name = element.getSimpleName();
    for (TypeMirror argument : type.getTypeArguments()) {
      if (argument.getKind() == TypeKind.WILDCARD) {
        throw Problem.WILDCARD.at(parameter, argument);
      }
    }
    Site.requireStatic(element);
    if (!site.hasEmptyConstructor(element)) {
      throw lacks("a non-private constructor without arguments");
    }
    if (!find(
            "merge",
            1,
            false,
            merge ->
                !returnsValue(merge)
                    && site.types.isAssignable(type, typeOf(merge).getParameterTypes().get(0)))
        .isPresent()) {
      throw lacks("void merge(" + name + " other)");
    }
    ExecutableElement result =
        find("result", 0, false, StateParser::returnsValue).orElseThrow(() -> lacks("R result()"));
    MappedType resultType =
        new TypeMapper(site, TypeMapper.Use.RESULT)
            .mapDeclared(typeOf(result).getReturnType(), result, size);
    Javadoc javadoc = JavadocParser.parse(site.elements.getDocComment(result));
    TypeMapper partials = new TypeMapper(site, TypeMapper.Use.PARTIAL);
    if (!find("toPartial", 0, false, any -> true).isPresent()
        && !find("fromPartial", 1, true, any -> true).isPresent()) {
      return AggregateBody.of(
          resultType, java, partials.mapState(type, parameter, size), false, javadoc);
    }
    ExecutableElement toPartial =
        find("toPartial", 0, false, StateParser::returnsValue)
            .orElseThrow(() -> lacks("P toPartial()"));
    MappedType partial = partials.mapDeclared(typeOf(toPartial).getReturnType(), toPartial, size);
    if (!find("fromPartial", 1, true, fromPartial -> undoes(fromPartial, toPartial)).isPresent()) {
      throw lacks("static " + name + " fromPartial(" + toPartial.getReturnType() + " partial)");
    }
    return AggregateBody.of(resultType, java, partial, true, javadoc);
  }

  private boolean undoes(ExecutableElement fromPartial, ExecutableElement toPartial) {
    TypeMirror taken = fromPartial.getParameters().get(0).asType();
    TypeMirror given = typeOf(toPartial).getReturnType();
    if (fromPartial.getTypeParameters().isEmpty()) {
      return site.types.isAssignable(given, taken)
          && site.nameOf(fromPartial.getReturnType(), fromPartial).equals(java);
    }
    // Its own type variables stand for the class's, so compare it with the class as declared.
    return site.nameOf(taken, fromPartial).equals(site.nameOf(toPartial.getReturnType(), toPartial))
        && site.nameOf(fromPartial.getReturnType(), fromPartial)
            .equals(site.nameOf(element.asType(), element));
  }

  private static boolean returnsValue(ExecutableElement method) {
    return method.getReturnType().getKind() != TypeKind.VOID;
  }

  private ExecutableType typeOf(ExecutableElement method) {
    return (ExecutableType) site.types.asMemberOf(type, method);
  }

  private Optional<ExecutableElement> find(
      String name, int parameters, boolean isStatic, Predicate<ExecutableElement> fits) {
    List<ExecutableElement> methods =
        new ArrayList<>(ElementFilter.methodsIn(element.getEnclosedElements()));
    methods.addAll(ElementFilter.methodsIn(site.elements.getAllMembers(element)));
    Optional<ExecutableElement> found =
        methods.stream()
            .filter(method -> method.getSimpleName().contentEquals(name))
            .filter(method -> method.getParameters().size() == parameters)
            .filter(method -> method.getModifiers().contains(Modifier.STATIC) == isStatic)
            .filter(fits)
            .findFirst();
    found.ifPresent(site::requireReachable);
    return found;
  }

  private Rejection lacks(String member) {
    return Problem.STATE_LACKS.at(element, element.getSimpleName(), member);
  }
}
