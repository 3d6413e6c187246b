package io.hivefn.processor.parse;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;

import com.squareup.javapoet.ClassName;
import io.hivefn.processor.model.Declaration;
import io.hivefn.processor.model.Overload;
import io.hivefn.processor.model.SqlFunction;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;

/**
 * Reads the functions of one top-level class and the classes nested in it, and finds every fault.
 */
public final class ClassParser {
  private final ProcessingEnvironment environment;
  private final Map<SqlFunction, Element> functions = new LinkedHashMap<>();
  private final List<Rejection> rejections = new ArrayList<>();
  private final List<Element> annotated = new ArrayList<>();
  private final Predicate<Element> isInSource;
  private final boolean isFirstRound;

  /** The predicate tells whether an error on an element can be shown with its line. */
  public ClassParser(
      ProcessingEnvironment environment,
      TypeElement type,
      Predicate<Element> isInSource,
      boolean isFirstRound) {
    this.isFirstRound = isFirstRound;
    this.environment = environment;
    this.isInSource = isInSource;
    parse(type);
  }

  /** Each function with its first method, or its hand-written class. */
  public Map<SqlFunction, Element> functions() {
    return functions;
  }

  public List<Rejection> rejections() {
    return rejections;
  }

  /** The functions whose doc comment this compiler takes for an ordinary one. */
  public List<Element> withUnreadComment() {
    return annotated.stream()
        .filter(function -> MarkdownComments.isUnread(environment, function))
        .collect(toList());
  }

  /** Whether all went well. If not, a later round may still bring what is missing. */
  public boolean isComplete() {
    return rejections.isEmpty();
  }

  private void parse(TypeElement type) {
    Map<String, List<Overload>> byName = new LinkedHashMap<>();
    Map<String, ExecutableElement> firstMethods = new HashMap<>();
    attempt(
        type,
        faults -> {
          if (Annotations.has(type, "HiveFunction")) {
            functions.put(HandWrittenParser.parse(environment, type), type);
            annotated.add(type);
          } else {
            rejectStray(type, "Example", "Examples");
          }
        });
    for (Element member : type.getEnclosedElements()) {
      if (member instanceof TypeElement) {
        parse((TypeElement) member);
      } else if (member instanceof ExecutableElement && !isKotlinsTwinOfStatic(member)) {
        ExecutableElement method = (ExecutableElement) member;
        attempt(
            method,
            faults -> {
              Conversions.checkForm(method);
              if (Annotations.has(method, "HiveFunction")) {
                new MethodParser(new Site(environment, method, isFirstRound), faults)
                    .parse()
                    .ifPresent(
                        overload -> {
                          String name = overload.attributes().name();
                          List<Overload> siblings =
                              byName.computeIfAbsent(name, any -> new ArrayList<>());
                          firstMethods.putIfAbsent(name, method);
                          siblings.forEach(sibling -> requireCompatible(sibling, overload, method));
                          siblings.add(overload);
                          annotated.add(method);
                        });
              } else {
                rejectStray(method, "Example", "Examples", "ResultType");
                // Not @TypeOf, which a method that takes options may have.
                method
                    .getParameters()
                    .forEach(
                        parameter ->
                            rejectStray(
                                parameter,
                                "Default",
                                "Prepared",
                                "State",
                                "Setting",
                                "Counter",
                                "TaskId"));
              }
            });
      }
    }
    byName.forEach(
        (name, overloads) ->
            functions.put(
                Declaration.of(ClassName.get(type), overloads),
                requireNonNull(firstMethods.get(name))));
  }

  /**
   * For a companion's function, kapt shows the annotations on this method and on the static one.
   */
  private static boolean isKotlinsTwinOfStatic(Element method) {
    return !method.getModifiers().contains(Modifier.STATIC)
        && Annotations.findForeign(method, "kotlin.jvm.JvmStatic").isPresent();
  }

  /** The fault is in a class that the user may not be able to change. */
  private static Rejection inLibrary(Rejection fault, Element declaration) {
    Element type =
        fault.element().getKind().isField()
            ? fault.element().getEnclosingElement()
            : fault.element();
    return new Rejection(
        declaration,
        type instanceof TypeElement
            ? Problem.LIBRARY_CLASS.describe(type, String.valueOf(fault.getMessage()))
            : String.valueOf(fault.getMessage()));
  }

  private void attempt(Element declaration, Consumer<Faults> parsing) {
    Faults faults = new Faults();
    try {
      faults.check(() -> parsing.accept(faults));
    } catch (Unresolved e) {
      faults.add(Problem.UNRESOLVED.at(declaration));
    }
    for (Rejection fault : faults.all()) {
      Rejection shown = isInSource.test(fault.element()) ? fault : inLibrary(fault, declaration);
      // Several functions, or several parts of one, can stumble over one fault.
      if (rejections.stream().noneMatch(shown::repeats)) {
        rejections.add(shown);
      }
    }
  }

  private static void rejectStray(Element element, String... annotations) {
    for (String annotation : annotations) {
      if (Annotations.has(element, annotation)) {
        throw Problem.STRAY_ANNOTATION.at(element, annotation.replace("Examples", "Example"));
      }
    }
  }

  private static void requireCompatible(
      Overload earlier, Overload later, ExecutableElement method) {
    String name = later.attributes().name();
    if (earlier.kind() != later.kind()) {
      throw Problem.NAME_USED_TWICE.at(
          method, name, "the " + earlier.kind().noun + " " + earlier.method());
    }
    if (earlier.attributes().deterministic() != later.attributes().deterministic()) {
      throw Problem.MIXED_DETERMINISM.at(method, name);
    }
    Set<String> shared = callsOf(later);
    shared.retainAll(callsOf(earlier));
    if (!shared.isEmpty()) {
      throw Problem.SAME_SQL_TYPES.at(method, shared.iterator().next());
    }
  }

  /** The lists of SQL types that the method matches exactly. Varargs lose ties, so they differ. */
  private static Set<String> callsOf(Overload overload) {
    Set<String> calls = new LinkedHashSet<>();
    int fewest =
        overload.isVarargs() ? overload.sqlParameters().size() : overload.fewestArguments();
    for (int count = fewest; count <= overload.sqlParameters().size(); count++) {
      calls.add(
          overload.sqlParameters().stream()
              .limit(count)
              .map(argument -> argument.type().sqlIdentity() + (argument.varargs() ? "..." : ""))
              .collect(joining(", ", "(", ")")));
    }
    return calls;
  }
}
