package io.hivefn.processor.emit.help;

import static java.util.stream.Collectors.toList;

import io.hivefn.processor.model.Declaration;
import io.hivefn.processor.model.DefaultValue;
import io.hivefn.processor.model.Overload;
import io.hivefn.processor.model.Parameter;
import io.hivefn.processor.model.Prose;
import io.hivefn.processor.model.SettingParameter;
import io.hivefn.processor.model.SqlParameter;
import io.hivefn.processor.model.type.MappedType;
import io.hivefn.processor.model.type.StructType;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Overloads that differ only in a type, which help shows as one. */
final class Form {
  private final Declaration function;
  private final List<Overload> overloads = new ArrayList<>();

  /** The one whose names and defaults stand for all. */
  final Overload first;

  private Form(Declaration function, Overload first) {
    this.function = function;
    this.first = first;
    overloads.add(first);
  }

  static List<Form> allOf(Declaration function) {
    List<Form> forms = new ArrayList<>();
    for (Overload overload : function.overloads()) {
      Optional<Form> same = forms.stream().filter(form -> form.takes(overload)).findFirst();
      if (same.isPresent()) {
        same.get().overloads.add(overload);
      } else {
        forms.add(new Form(function, overload));
      }
    }
    return forms;
  }

  private boolean takes(Overload other) {
    if (!shapeOf(other).equals(shapeOf(first))
        || first.parameters().stream()
            .anyMatch(
                parameter ->
                    disagree(first.javadoc().about(parameter), other.javadoc().about(parameter)))
        || disagree(first.javadoc().returns(), other.javadoc().returns())) {
      return false;
    }
    List<Overload> all = new ArrayList<>(overloads);
    all.add(other);
    // Where two arguments vary apart from each other, a list for each would promise every mix.
    return first.sqlParameters().stream()
            .map(parameter -> typesOf(all, parameter).collect(toList()))
            .filter(types -> new HashSet<>(types).size() > 1)
            .distinct()
            .count()
        <= 1;
  }

  private static boolean disagree(Prose one, Prose other) {
    return !one.isEmpty() && !other.isEmpty() && !one.equals(other);
  }

  /** All that help says of an overload, but for its types and its Javadoc. */
  private static List<Object> shapeOf(Overload overload) {
    return Arrays.asList(
        Phrases.call("", overload),
        overload.sqlParameters().stream()
            .map(
                each ->
                    Arrays.asList(
                        each.defaultValue().map(DefaultValue::sql),
                        Phrases.remarks(overload, each)))
            .collect(toList()),
        overload.hidden(SettingParameter.class),
        Phrases.counters(overload).keySet(),
        Phrases.state(overload));
  }

  private static Stream<String> typesOf(List<Overload> overloads, SqlParameter parameter) {
    return overloads.stream()
        .map(overload -> overload.sqlParameters().get(parameter.index()).type().sql());
  }

  List<String> typesOf(SqlParameter parameter) {
    return typesOf(overloads, parameter).distinct().collect(toList());
  }

  List<String> resultTypes() {
    return overloads.stream()
        .map(overload -> overload.body().resultSql())
        .distinct()
        .collect(toList());
  }

  /** Its own text first, and else that of any overload with a parameter of the same name. */
  Prose about(Parameter parameter) {
    return Stream.concat(overloads.stream(), function.overloads().stream())
        .map(overload -> overload.javadoc().about(parameter))
        .reduce(Prose.EMPTY, Prose::or);
  }

  Prose aboutResult() {
    Stream<Overload> alike =
        function.overloads().stream()
            .filter(other -> resultTypes().contains(other.body().resultSql()));
    return Stream.concat(overloads.stream(), alike)
        .map(Overload::aboutResult)
        .reduce(Prose.EMPTY, Prose::or);
  }

  /** The Javadoc's text, without the sentence that sums up the whole function. */
  Prose description() {
    return overloads.stream()
        .map(Overload::javadoc)
        .flatMap(javadoc -> Stream.of(javadoc.summary(), javadoc.details()))
        .filter(text -> !text.equals(function.summary()))
        .distinct()
        .reduce(Prose.EMPTY, Prose::followedBy);
  }

  /** The fields of the structs that an argument holds. */
  Map<String, StructType.Field> fieldsOf(SqlParameter parameter) {
    return described(
        overloads.stream().map(overload -> overload.sqlParameters().get(parameter.index()).type()));
  }

  /** The same for the result, or the columns of a table function. */
  Map<String, StructType.Field> resultFields() {
    return described(overloads.stream().map(overload -> overload.body().result()));
  }

  /** By their paths, such as {@code owner.name}; none unless one has Javadoc. */
  private static Map<String, StructType.Field> described(Stream<MappedType> types) {
    Map<String, StructType.Field> fields = new LinkedHashMap<>();
    types.forEach(type -> collect(type, "", fields));
    return fields.values().stream().allMatch(field -> field.about().isEmpty())
        ? Collections.emptyMap()
        : fields;
  }

  private static void collect(
      MappedType type, String prefix, Map<String, StructType.Field> fields) {
    Optional<StructType> struct = type.asStruct();
    if (!struct.isPresent()) {
      type.parts().forEach(part -> collect(part, prefix, fields));
      return;
    }
    for (StructType.Field field : struct.get().fields()) {
      fields.putIfAbsent(prefix + field.sqlName(), field);
      collect(field.type(), prefix + field.sqlName() + ".", fields);
    }
  }
}
