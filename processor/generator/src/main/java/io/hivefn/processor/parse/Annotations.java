package io.hivefn.processor.parse;

import static java.util.stream.Collectors.toList;

import com.google.auto.common.AnnotationMirrors;
import com.google.auto.common.MoreElements;
import com.google.common.collect.ImmutableList;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import javax.lang.model.AnnotatedConstruct;
import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.AnnotationValue;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;

/** Reads annotations as mirrors, which every compiler supports and which need no class loaded. */
final class Annotations {
  /** All that can stand on a parameter. */
  static final ImmutableList<String> ON_PARAMETERS =
      ImmutableList.of("State", "TypeOf", "Counter", "TaskId", "Setting", "Prepared", "Default");

  private final AnnotationMirror mirror;

  private Annotations(AnnotationMirror mirror) {
    this.mirror = mirror;
  }

  /** One of hivefn's annotations on an element, by its simple name. */
  static Optional<Annotations> find(Element element, String simpleName) {
    return findForeign(element, "io.hivefn." + simpleName);
  }

  static boolean has(Element element, String simpleName) {
    return find(element, simpleName).isPresent();
  }

  /** Any other annotation, by its full name. */
  static Optional<Annotations> findForeign(Element element, String qualifiedName) {
    return MoreElements.getAnnotationMirror(element, qualifiedName)
        .toJavaUtil()
        .map(Annotations::new);
  }

  /** Whether it carries an annotation named Nullable, from any package. */
  static boolean isNullable(AnnotatedConstruct construct) {
    return construct.getAnnotationMirrors().stream()
        .anyMatch(
            mirror ->
                mirror.getAnnotationType().asElement().getSimpleName().contentEquals("Nullable"));
  }

  <T> T get(String member, Class<T> type) {
    return resolved(AnnotationMirrors.getAnnotationValue(mirror, member), type);
  }

  <T> List<T> list(String member, Class<T> type) {
    AnnotationValue value = AnnotationMirrors.getAnnotationValue(mirror, member);
    // The Eclipse compiler gives a lone value without the array around it.
    List<?> items =
        value.getValue() instanceof List
            ? (List<?>) value.getValue()
            : Collections.singletonList(value);
    return items.stream().map(item -> resolved((AnnotationValue) item, type)).collect(toList());
  }

  /** Without {@code void.class}, which stands for none. */
  List<TypeElement> classes(String member) {
    List<TypeElement> classes = new ArrayList<>();
    for (TypeMirror type : list(member, TypeMirror.class)) {
      if (type.getKind() == TypeKind.DECLARED) {
        classes.add(Site.elementOf(type));
      } else if (type.getKind() != TypeKind.VOID) {
        throw new Unresolved();
      }
    }
    return classes;
  }

  List<Annotations> nested(String member) {
    return list(member, AnnotationMirror.class).stream().map(Annotations::new).collect(toList());
  }

  /** To javac a constant that does not exist is this text, without the quotes of a real string. */
  private static <T> T resolved(AnnotationValue value, Class<T> type) {
    if (!type.isInstance(value.getValue()) || value.toString().equals("<error>")) {
      throw new Unresolved();
    }
    return type.cast(value.getValue());
  }
}
