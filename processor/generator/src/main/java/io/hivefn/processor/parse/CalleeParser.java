package io.hivefn.processor.parse;

import static java.util.stream.Collectors.toList;

import com.squareup.javapoet.TypeName;
import io.hivefn.processor.model.Callee;
import io.hivefn.processor.model.Parameter;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;

/** Matches the parameters of a constructor or a helper method with the function's own, by name. */
final class CalleeParser {
  private final Site site;
  private final ParameterParser function;

  /** The function's parameters that can be passed. */
  private final List<VariableElement> offered;

  CalleeParser(Site site, ParameterParser function) {
    this(site, function, any -> true);
  }

  CalleeParser(Site site, ParameterParser function, Predicate<VariableElement> mayBePassed) {
    this.site = site;
    this.function = function;
    offered =
        function.declared().stream()
            .filter(
                parameter -> !function.isState(parameter) && !SqlParameterParser.isLazy(parameter))
            .filter(mayBePassed)
            .collect(toList());
  }

  /** A static method, whose first so many parameters are its own. */
  Callee method(TypeName owner, ExecutableElement method, int own) {
    site.requireReachable(method);
    List<Parameter> options = new ArrayList<>();
    method.getParameters().stream()
        .skip(own)
        .forEachOrdered(parameter -> options.add(option(parameter, parameter.asType())));
    return Callee.of(owner, Optional.of(method.getSimpleName().toString()), options);
  }

  /**
   * The one without parameters, or else the longest that the function can feed. Empty if there is
   * no constructor to call.
   */
  Optional<Callee> constructor(DeclaredType type, Element place) {
    TypeElement element = Site.elementOf(type);
    Site.requireStatic(element);
    site.waitForLombok(element);
    if (element.getModifiers().contains(Modifier.ABSTRACT)) {
      return Optional.empty();
    }
    return ElementFilter.constructorsIn(element.getEnclosedElements()).stream()
        .filter(site::canReach)
        .max(
            Comparator.<ExecutableElement, Boolean>comparing(each -> each.getParameters().isEmpty())
                .thenComparing(
                    each ->
                        each.getParameters().stream()
                            .allMatch(
                                parameter ->
                                    Annotations.has(parameter, "TypeOf")
                                        || namesake(parameter).isPresent()))
                .thenComparing(each -> each.getParameters().size()))
        .map(
            constructor -> {
              List<? extends TypeMirror> types = site.typeOf(type, constructor).getParameterTypes();
              List<Parameter> options = new ArrayList<>();
              constructor
                  .getParameters()
                  .forEach(parameter -> options.add(option(parameter, types.get(options.size()))));
              return Callee.of(site.nameOf(type, place), Optional.empty(), options);
            });
  }

  private Optional<VariableElement> namesake(VariableElement option) {
    return offered.stream()
        .filter(each -> each.getSimpleName().contentEquals(option.getSimpleName()))
        .findFirst();
  }

  private Parameter option(VariableElement option, TypeMirror type) {
    if (Annotations.has(option, "TypeOf")) {
      return function.typeOf(option);
    }
    if (!namesake(option).isPresent()) {
      HandWrittenHabits.reject(site, type, option);
    }
    VariableElement passed =
        namesake(option)
            .orElseThrow(
                () ->
                    Problem.NO_SUCH_OPTION.at(
                        option, option.getSimpleName(), ParameterParser.namesOf(offered)));
    Parameter parameter = function.of(passed);
    if (!site.nameOf(type, option).equals(parameter.java())) {
      throw Problem.OPTION_TYPE.at(option, option.getSimpleName(), passed.asType());
    }
    return parameter;
  }
}
