package io.hivefn.processor.parse;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import com.squareup.javapoet.ClassName;
import io.hivefn.processor.model.Declaration;
import io.hivefn.processor.model.Overload;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;

/**
 * Reads the functions of one top-level class and the classes nested in it, and finds every fault.
 */
public final class ClassParser {
  private final ProcessingEnvironment environment;
  private final Map<Declaration, ExecutableElement> functions = new LinkedHashMap<>();
  private final List<Rejection> rejections = new ArrayList<>();
  private final Predicate<Element> isInSource;

  /** The predicate tells whether an error on an element can be shown with its line. */
  public ClassParser(
      ProcessingEnvironment environment, TypeElement type, Predicate<Element> isInSource) {
    this.environment = environment;
    this.isInSource = isInSource;
    parse(type);
  }

  /** Each function with its first method. */
  public Map<Declaration, ExecutableElement> functions() {
    return functions;
  }

  public List<Rejection> rejections() {
    return rejections;
  }

  /** Whether all went well. If not, a later round may still bring what is missing. */
  public boolean isComplete() {
    return rejections.isEmpty();
  }

  private void parse(TypeElement type) {
    Map<String, List<Overload>> byName = new LinkedHashMap<>();
    Map<String, ExecutableElement> firstMethods = new HashMap<>();
    for (Element member : type.getEnclosedElements()) {
      if (member instanceof TypeElement) {
        parse((TypeElement) member);
      } else if (member instanceof ExecutableElement) {
        ExecutableElement method = (ExecutableElement) member;
        try {
          if (Annotations.has(method, "HiveFunction")) {
            Overload overload = new MethodParser(environment, method).parse();
            List<Overload> siblings =
                byName.computeIfAbsent(overload.attributes().name(), name -> new ArrayList<>());
            firstMethods.putIfAbsent(overload.attributes().name(), method);
            siblings.forEach(sibling -> requireCompatible(sibling, overload, method));
            siblings.add(overload);
          } else {
            rejectStrayAnnotations(method);
          }
        } catch (Rejection e) {
          rejections.add(
              isInSource.test(e.element())
                  ? e
                  : new Rejection(method, String.valueOf(e.getMessage())));
        } catch (Unresolved e) {
          rejections.add(Problem.UNRESOLVED.at(method));
        }
      }
    }
    byName.forEach(
        (name, overloads) ->
            functions.put(
                Declaration.of(ClassName.get(type), overloads),
                requireNonNull(firstMethods.get(name))));
  }

  private static void rejectStrayAnnotations(ExecutableElement method) {
    if (Annotations.has(method, "Example") || Annotations.has(method, "Examples")) {
      throw Problem.STRAY_ANNOTATION.at(method, "Example");
    }
    for (VariableElement parameter : method.getParameters()) {
      for (String annotation : Arrays.asList("Default", "Prepared")) {
        if (Annotations.has(parameter, annotation)) {
          throw Problem.STRAY_ANNOTATION.at(parameter, annotation);
        }
      }
    }
  }

  private static void requireCompatible(
      Overload earlier, Overload later, ExecutableElement method) {
    String name = later.attributes().name();
    if (earlier.body().kind() != later.body().kind()) {
      throw Problem.NAME_USED_TWICE.at(
          method, name, "the " + earlier.body().kind().noun + " " + earlier.method());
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
