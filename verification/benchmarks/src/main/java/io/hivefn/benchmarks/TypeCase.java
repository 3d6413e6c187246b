package io.hivefn.benchmarks;

import java.util.List;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDF;

/**
 * The cases of {@link GeneratedTypes}: the function's class, its arguments, and the nearest
 * built-in.
 */
enum TypeCase {
  DATE("DayAfter", "born", "max(%s)", "date_add(born, 1)"),
  TIMESTAMP("HourAfter", "moment", "max(%s)", "moment + INTERVAL '1' HOUR"),
  DECIMALS("AddDecimals", "price, cost", "max(%s)", "price + cost"),
  INT_TO_DOUBLE("RootOf", "small", "max(%s)", "sqrt(small)"),
  TEXT_TO_DOUBLE("RootOf", "digits", "max(%s)", "sqrt(CAST(digits AS double))"),
  LONGS_IN("HasLong", "longs, 7L", "count(if(%s, 1, NULL))", "array_contains(longs, 7L)"),
  LONGS_OUT("Negated", "longs", "", ""),
  STRINGS_IN(
      "HasString", "words, 'retry'", "count(if(%s, 1, NULL))", "array_contains(words, 'retry')"),
  MAP_IN("LookUp", "tags, 'key3'", "max(%s)", "tags['key3']"),
  MAP_OUT("PairMap", "a, b", "max(%s['b'])", "map('a', a, 'b', b)"),
  STRUCT_IN("Area", "corner", "max(%s)", "corner.x * corner.y"),
  STRUCT_OUT("PointAt", "a, b", "max(%s.y)", "named_struct('x', a, 'y', b)"),
  VARARGS("AddAll", "a, b, a", "max(%s)", "a + b + a"),
  TYPE_VARIABLE("Larger", "a, b", "max(%s)", "greatest(a, b)"),
  OWN_TYPE("AddCents", "a, b", "max(%s)", "a + b"),
  ANY_VALUE("FirstOfAny", "a, b", "max(%s)", "coalesce(a, b)"),
  LENIENT("AddLoosely", "digits, b", "max(%s)", "CAST(digits AS bigint) + b"),
  SETTING("TimesSetting", "a", "max(%s)", "a * 3"),
  STATE("RunningTotal", "a", "", ""),
  SUPPLIER("FirstOrSecond", "a, b", "max(%s)", "coalesce(a, b)"),
  CONSTANT_ARRAY("IsAmong", "a, [300]", "", ""),
  MANY_PATTERNS("MatchesRule", "phone, rule", "", "");

  private final String className;
  private final String arguments;

  /** What a whole query makes of the call; empty if it has no built-in to compare with. */
  final String aggregate;

  final String builtIn;

  TypeCase(String className, String arguments, String aggregate, String builtIn) {
    this.className = className;
    this.arguments = arguments;
    this.aggregate = aggregate;
    this.builtIn = builtIn;
  }

  String generatedSql() {
    return className.replaceAll("(?<=.)[A-Z]", "_$0") + "(" + arguments + ")";
  }

  String carefulSql() {
    return "CarefulTypes_" + className + "(" + arguments + ")";
  }

  GenericUDF function(boolean careful) {
    String name =
        careful
            ? CarefulTypes.class.getName() + "$" + className
            : TypeCase.class.getPackageName() + "." + className + "UDF";
    try {
      return Class.forName(name).asSubclass(GenericUDF.class).getConstructor().newInstance();
    } catch (ReflectiveOperationException e) {
      throw new LinkageError(name, e);
    }
  }

  /** Columns' names, literals, and {@code [n]} for a constant array of n longs. */
  List<String> arguments() {
    return List.of(arguments.split(", ", -1));
  }

  /** Whether both classes can run in a batch. */
  boolean isNative() {
    return this != CONSTANT_ARRAY;
  }
}
