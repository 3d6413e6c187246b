package io.hivefn.processor.parse;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toList;

import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javax.lang.model.AnnotatedConstruct;
import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.AnnotationValue;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;
import org.jspecify.annotations.Nullable;

/** Reads annotations as mirrors, which every compiler supports and which need no class loaded. */
public final class Annotations {
  private final Map<String, AnnotationValue> values = new HashMap<>();

  private Annotations(AnnotationMirror mirror) {
    for (ExecutableElement member :
        ElementFilter.methodsIn(mirror.getAnnotationType().asElement().getEnclosedElements())) {
      if (member.getDefaultValue() != null) {
        values.put(member.getSimpleName().toString(), member.getDefaultValue());
      }
    }
    mirror
        .getElementValues()
        .forEach((member, value) -> values.put(member.getSimpleName().toString(), value));
  }

  /** One of hivefn's annotations on an element, by its simple name. */
  static Optional<Annotations> find(Element element, String simpleName) {
    return element.getAnnotationMirrors().stream()
        .filter(mirror -> nameOf(mirror).equals("io.hivefn." + simpleName))
        .findFirst()
        .map(Annotations::new);
  }

  public static boolean has(Element element, String simpleName) {
    return find(element, simpleName).isPresent();
  }

  static boolean hasQualified(Element element, String qualifiedName) {
    return element.getAnnotationMirrors().stream()
        .anyMatch(mirror -> nameOf(mirror).equals(qualifiedName));
  }

  /** Whether it carries an annotation named Nullable, from any package. */
  static boolean isNullable(AnnotatedConstruct construct) {
    return construct.getAnnotationMirrors().stream()
        .anyMatch(
            mirror ->
                mirror.getAnnotationType().asElement().getSimpleName().contentEquals("Nullable"));
  }

  private static String nameOf(AnnotationMirror mirror) {
    return ((TypeElement) mirror.getAnnotationType().asElement()).getQualifiedName().toString();
  }

  <T> T get(String member, Class<T> type) {
    return resolved(values.get(member), type);
  }

  <T> List<T> list(String member, Class<T> type) {
    AnnotationValue value = requireNonNull(values.get(member));
    // The Eclipse compiler gives a lone value without the array around it.
    List<?> items =
        value.getValue() instanceof List
            ? (List<?>) value.getValue()
            : Collections.singletonList(value);
    return items.stream().map(item -> resolved((AnnotationValue) item, type)).collect(toList());
  }

  List<Annotations> nested(String member) {
    return list(member, AnnotationMirror.class).stream().map(Annotations::new).collect(toList());
  }

  /** To javac a constant that does not exist is this text, without the quotes of a real string. */
  private static <T> T resolved(@Nullable AnnotationValue value, Class<T> type) {
    if (value == null || !type.isInstance(value.getValue()) || value.toString().equals("<error>")) {
      throw new Unresolved();
    }
    return type.cast(value.getValue());
  }
}
