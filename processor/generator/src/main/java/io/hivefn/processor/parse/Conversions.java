package io.hivefn.processor.parse;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toList;

import com.squareup.javapoet.TypeName;
import io.hivefn.processor.model.Callee;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;

/** Finds the {@code @ToSql} and {@code @FromSql} methods of the user's own types. */
final class Conversions {
  static final String TO_SQL = "ToSql";
  static final String FROM_SQL = "FromSql";

  private final Site site;

  Conversions(Site site) {
    this.site = site;
  }

  /** Fails if the method has one of the annotations and cannot be a conversion. */
  static void checkForm(ExecutableElement method) {
    for (String annotation : Arrays.asList(TO_SQL, FROM_SQL)) {
      if (Annotations.has(method, annotation)
          && (!method.getModifiers().contains(Modifier.STATIC)
              || method.getParameters().size() != 1
              || method.getReturnType().getKind() == TypeKind.VOID
              || !method.getTypeParameters().isEmpty())) {
        throw Problem.BAD_CONVERSION.at(method, annotation);
      }
    }
  }

  /** The nearest: in the function's class, then in those that it uses, then in the type itself. */
  Optional<ExecutableElement> find(TypeMirror type, String annotation, Element place) {
    TypeName java = site.nameOf(type, place);
    List<List<TypeElement>> homes = new ArrayList<>();
    for (Element each = site.owner;
        each instanceof TypeElement;
        each = each.getEnclosingElement()) {
      homes.add(Collections.singletonList((TypeElement) each));
      Annotations.find(each, "Uses").ifPresent(uses -> homes.add(uses.classes("value")));
    }
    if (type.getKind() == TypeKind.DECLARED) {
      homes.add(Collections.singletonList(Site.elementOf(type)));
    }
    for (List<TypeElement> classes : homes) {
      List<ExecutableElement> found =
          classes.stream()
              .distinct()
              .flatMap(home -> ElementFilter.methodsIn(home.getEnclosedElements()).stream())
              .filter(
                  method ->
                      Annotations.has(method, annotation) && converts(method, annotation, java))
              .collect(toList());
      if (found.size() > 1) {
        throw Problem.AMBIGUOUS_CONVERSION.at(
            place, java, annotation, found.get(0).getSimpleName(), found.get(1).getSimpleName());
      }
      if (!found.isEmpty()) {
        return Optional.of(found.get(0));
      }
    }
    return Optional.empty();
  }

  private boolean converts(ExecutableElement method, String annotation, TypeName java) {
    checkForm(method);
    return site.nameOf(
            annotation.equals(TO_SQL)
                ? method.getParameters().get(0).asType()
                : method.getReturnType(),
            method)
        .equals(java);
  }

  Callee calleeOf(ExecutableElement method) {
    site.requireReachable(method);
    return Callee.of(
        site.reachableName((TypeElement) requireNonNull(method.getEnclosingElement())),
        Optional.of(method.getSimpleName().toString()),
        Collections.emptyList());
  }
}
