package io.hivefn.processor.parse;

import com.squareup.javapoet.TypeName;
import io.hivefn.processor.model.Callee;
import io.hivefn.processor.model.StateParameter;
import java.util.Comparator;
import java.util.Optional;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;

/** Reads a {@code @State} parameter and its class. */
final class RowStateParser {
  private final Site site;
  private final ParameterParser function;

  RowStateParser(Site site, ParameterParser function) {
    this.site = site;
    this.function = function;
  }

  StateParameter parse(VariableElement parameter) {
    TypeName java = site.nameOf(parameter.asType(), parameter);
    if (parameter.asType().getKind() != TypeKind.DECLARED || java.isBoxedPrimitive()) {
      throw Problem.BAD_ROW_STATE.at(parameter, java);
    }
    DeclaredType type = (DeclaredType) parameter.asType();
    Site.rejectWildcards(type, parameter);
    Callee constructor =
        new CalleeParser(site, function)
            .constructor(type, parameter)
            .orElseThrow(() -> Problem.BAD_ROW_STATE.at(parameter, java));
    Optional<ExecutableElement> finish =
        site.methodsOf(Site.elementOf(type)).stream()
            .filter(method -> method.getSimpleName().contentEquals("finish"))
            .min(Comparator.comparing(method -> method.getParameters().size()));
    return StateParameter.of(
        parameter.getSimpleName().toString(),
        java,
        constructor,
        finish.isPresent() && givesLastRows(type, finish.get()));
  }

  /** A scalar function's state may have a method of that name for its own ends. */
  private boolean givesLastRows(DeclaredType state, ExecutableElement finish) {
    Optional<TypeName> wanted = rowsOf(site.method.getReturnType(), site.method);
    Optional<TypeName> given = rowsOf(site.typeOf(state, finish).getReturnType(), finish);
    if (!wanted.equals(given)
        || (wanted.isPresent()
            && (!finish.getParameters().isEmpty()
                || finish.getModifiers().contains(Modifier.STATIC)))) {
      throw Problem.BAD_FINISH.at(
          finish,
          wanted.isPresent()
              ? "Declare it as: " + site.method.getReturnType() + " finish()"
              : "Rename it, or make the function return a stream.");
    }
    if (wanted.isPresent()) {
      site.requireReachable(finish);
    }
    return wanted.isPresent();
  }

  private Optional<TypeName> rowsOf(TypeMirror returned, Element place) {
    return site.rowTypeOf(returned, place)
        .map(row -> site.nameOf(Site.withoutWildcard(row), place).box());
  }
}
