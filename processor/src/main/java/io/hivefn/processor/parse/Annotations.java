package io.hivefn.processor.parse;

import static java.util.stream.Collectors.toList;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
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
  private final Map<String, Object> values = new HashMap<>();

  private Annotations(AnnotationMirror mirror) {
    for (ExecutableElement member :
        ElementFilter.methodsIn(mirror.getAnnotationType().asElement().getEnclosedElements())) {
      if (member.getDefaultValue() != null) {
        values.put(member.getSimpleName().toString(), member.getDefaultValue().getValue());
      }
    }
    mirror
        .getElementValues()
        .forEach(
            (member, value) -> values.put(member.getSimpleName().toString(), value.getValue()));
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
    Object value = values.get(member);
    // The Eclipse compiler gives a lone value without the array around it.
    Stream<?> items = value instanceof List ? ((List<?>) value).stream() : Stream.of(value);
    return items
        .map(
            item ->
                resolved(
                    item instanceof AnnotationValue && !type.isInstance(item)
                        ? ((AnnotationValue) item).getValue()
                        : item,
                    type))
        .collect(toList());
  }

  List<Annotations> nested(String member) {
    return list(member, AnnotationMirror.class).stream().map(Annotations::new).collect(toList());
  }

  private static <T> T resolved(@Nullable Object value, Class<T> type) {
    if (value == null || !type.isInstance(value) || value.equals("<error>")) {
      throw new Unresolved();
    }
    return type.cast(value);
  }
}
