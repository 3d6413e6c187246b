package io.hivefn.processor.parse;

import static java.util.stream.Collectors.toList;

import com.squareup.javapoet.ClassName;
import io.hivefn.catalog.Example;
import io.hivefn.processor.model.Attributes;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;

/**
 * Reads what a method and a hand-written class both can have: {@code @HiveFunction} and examples.
 */
final class AttributesParser {
  private static final Pattern SQL_NAME = Pattern.compile("[A-Za-z][A-Za-z0-9_]*");

  private AttributesParser() {}

  /** The last argument gives the name by which generated code can reach an exception. */
  static Attributes parse(
      Element function, String defaultName, Function<TypeElement, ClassName> naming) {
    Annotations annotation =
        Annotations.find(function, "HiveFunction").orElseThrow(Unresolved::new);
    String given = annotation.get("name", String.class);
    String name = given.isEmpty() ? defaultName : given;
    List<String> aliases = annotation.list("aliases", String.class);
    Set<String> seen = new HashSet<>();
    for (String each : Stream.concat(Stream.of(name), aliases.stream()).collect(toList())) {
      if (!SQL_NAME.matcher(each).matches()) {
        throw Problem.BAD_NAME.at(function, each);
      }
      if (!seen.add(each.toLowerCase(Locale.ROOT))) {
        throw Problem.NAME_USED_TWICE.at(
            function, each, "this same function, as SQL ignores letter case");
      }
    }
    return Attributes.of(
        name.toLowerCase(Locale.ROOT),
        aliases,
        annotation.get("window", Boolean.class),
        annotation.get("deterministic", Boolean.class),
        annotation.classes("nullOn").stream().map(naming).collect(toList()),
        annotation.get("lenient", Boolean.class),
        annotation.get("overrides", Boolean.class));
  }

  static List<Example> examples(Element function) {
    List<Annotations> examples = new ArrayList<>();
    Annotations.find(function, "Examples")
        .ifPresent(several -> examples.addAll(several.nested("value")));
    if (examples.isEmpty()) {
      Annotations.find(function, "Example").ifPresent(examples::add);
    }
    return examples.stream()
        .map(
            example ->
                new Example(example.get("sql", String.class), example.get("result", String.class)))
        .collect(toList());
  }
}
