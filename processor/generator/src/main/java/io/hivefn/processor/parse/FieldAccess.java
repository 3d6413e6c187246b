package io.hivefn.processor.parse;

import static java.util.stream.Collectors.toList;

import io.hivefn.processor.model.Javadoc;
import io.hivefn.processor.model.Prose;
import io.hivefn.processor.model.type.MappedType;
import io.hivefn.processor.model.type.StructType;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeMirror;

/**
 * How generated code reads and assigns one field: directly if it can, and else by its getter and
 * setter.
 */
final class FieldAccess {
  final VariableElement field;
  final String name;
  final TypeMirror type;
  final boolean isReadable;
  private final Optional<String> getter;
  private final Optional<String> setter;
  private final boolean isFinal;
  private final Prose about;

  FieldAccess(Site site, DeclaredType holder, VariableElement field) {
    this.field = field;
    name = field.getSimpleName().toString();
    type = site.types.asMemberOf(holder, field);
    boolean direct = site.canReach(field);
    List<ExecutableElement> methods =
        direct
            ? Collections.emptyList()
            : site.methodsOf(Site.elementOf(holder)).stream()
                .filter(
                    method ->
                        site.canReach(method) && !method.getModifiers().contains(Modifier.STATIC))
                .collect(toList());
    boolean isComponent = holder.asElement().getKind().name().equals("RECORD");
    getter =
        isComponent
            ? Optional.of(name)
            : named(
                methods.stream()
                    .filter(
                        method ->
                            method.getParameters().isEmpty()
                                && site.types.isSameType(
                                    site.typeOf(holder, method).getReturnType(), type)),
                "get" + name,
                "is" + name,
                name);
    Javadoc own = JavadocParser.parse(site.elements, field);
    about =
        isComponent
            ? JavadocParser.parse(site.elements, holder.asElement())
                .parameters()
                .getOrDefault(name, Prose.EMPTY)
            : own.summary().followedBy(own.details());
    // The setter of isActive is setActive.
    setter =
        named(
            methods.stream()
                .filter(
                    method ->
                        method.getParameters().size() == 1
                            && site.types.isSameType(
                                site.typeOf(holder, method).getParameterTypes().get(0), type)),
            "set" + name,
            "set" + name.replaceFirst("^is(?=\\p{Lu})", ""));
    isReadable = direct || getter.isPresent();
    isFinal = field.getModifiers().contains(Modifier.FINAL) || !(direct || setter.isPresent());
  }

  private static Optional<String> named(Stream<ExecutableElement> methods, String... names) {
    return methods
        .map(method -> method.getSimpleName().toString())
        .filter(each -> Arrays.stream(names).anyMatch(each::equalsIgnoreCase))
        .findFirst();
  }

  StructType.Field as(MappedType mapped) {
    return StructType.Field.of(
        name, mapped, getter, setter.filter(any -> !isFinal), isFinal, about);
  }
}
