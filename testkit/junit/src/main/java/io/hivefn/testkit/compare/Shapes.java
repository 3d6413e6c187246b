package io.hivefn.testkit.compare;

import io.hivefn.catalog.Argument;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfoUtils;

/** The lists of argument types that a function's signatures stand for. */
final class Shapes {
  private static final List<String> FIXED =
      Arrays.asList(
          "boolean tinyint smallint int bigint float double string binary date timestamp array map struct"
              .split(" ", -1));

  /** A name that is no field's, with any size. */
  private static final Pattern TYPE_NAME =
      Pattern.compile("(?<![^<,:])([^<>,:(]++)(\\([\\d,]+\\))?(?!:)");

  private Shapes() {}

  /** One list of types. */
  static final class Shape {
    final List<TypeInfo> types = new ArrayList<>();
    final List<List<String>> choices = new ArrayList<>();

    /** The places of the arguments that must be constants. */
    final Set<Integer> constants = new TreeSet<>();

    void add(TypeInfo type, boolean isConstant, List<String> names) {
      if (isConstant) {
        constants.add(types.size());
      }
      types.add(type);
      choices.add(names);
    }
  }

  /**
   * Each number of arguments, and each with text and with numbers for what may have any type.
   *
   * @param counts further numbers of arguments to try varargs with
   */
  static List<Shape> of(List<List<Argument>> signatures, Set<Integer> counts, Report report) {
    Map<List<TypeInfo>, Shape> shapes = new LinkedHashMap<>();
    for (List<Argument> signature : signatures) {
      for (int count : countsOf(signature, counts)) {
        for (String anyType : Arrays.asList("string", "int")) {
          Shape shape = new Shape();
          try {
            for (int i = 0; i < count; i++) {
              Argument argument = signature.get(Math.min(i, signature.size() - 1));
              shape.add(
                  storable(filledIn(argument.type(), anyType)),
                  argument.isConstant(),
                  argument.choices());
            }
            shapes.putIfAbsent(shape.types, shape);
          } catch (IllegalArgumentException e) {
            report.note("A signature is not tried. " + e.getMessage());
          }
        }
      }
    }
    return new ArrayList<>(shapes.values());
  }

  private static Set<Integer> countsOf(List<Argument> signature, Set<Integer> wanted) {
    int size = signature.size();
    int required = (int) signature.stream().filter(a -> a.arity() == Argument.Arity.ONE).count();
    Set<Integer> counts = new TreeSet<>();
    boolean isVarargs = size > 0 && signature.get(size - 1).arity() == Argument.Arity.VARARGS;
    for (int count = isVarargs ? Math.max(1, required) : required; count <= size; count++) {
      counts.add(count);
    }
    if (isVarargs) {
      counts.add(size + 2);
      wanted.stream().filter(count -> count > size).forEach(counts::add);
    }
    return counts;
  }

  private static String filledIn(String type, String anyType) {
    StringBuffer text = new StringBuffer();
    Matcher name = TYPE_NAME.matcher(type);
    while (name.find()) {
      boolean stays =
          FIXED.contains(name.group(1))
              || name.group(2) != null
              || name.group(1).matches("interval_.*|timestamp with.*");
      name.appendReplacement(
          text, stays ? "$0" : name.group(1).equals("decimal") ? "decimal(18,4)" : anyType);
    }
    return name.appendTail(text).toString();
  }

  /** The type of a column that holds such values; IllegalArgumentException if there is none. */
  static TypeInfo storable(String type) {
    if (Pattern.compile("(?<![^<,:])(?:interval|timestamp[ _]|uniontype)[^:]*?(?:[,>]|$)")
        .matcher(type)
        .find()) {
      throw new IllegalArgumentException("No table holds the type " + type + ".");
    }
    return TypeInfoUtils.getTypeInfoFromTypeString(type.replaceAll("\\bvoid\\b(?!:)", "string"));
  }
}
