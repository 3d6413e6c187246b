package io.hivefn.processor.parse;

import java.util.Locale;
import javax.lang.model.element.Element;

/** Every error that the processor reports. Each says how to mend it. */
public enum Problem {
  NOT_STATIC("A @HiveFunction method must be static. Add 'static'."),
  PRIVATE("%s is private, so generated code cannot reach it. Remove 'private'."),
  NOT_VISIBLE(
      "%s cannot be reached from package '%s', where the code is generated. Make it public."),
  STRAY_ANNOTATION(
      "@%s only has a meaning on a @HiveFunction method. Add @HiveFunction to the method, or remove this."),
  BAD_NAME(
      "'%s' is not a valid SQL function name. Give @HiveFunction a name of ASCII letters, digits and underscores that starts with a letter."),
  BUILT_IN_NAME(
      "'%s' is built into Hive %s. Choose another name, or pass -Ahivefn.hive=VERSION if your Hive lacks it."),
  NAME_USED_TWICE(
      "The SQL name '%s' is already taken by %s. Choose another name; overloads must be of one kind and in one class."),
  CLASS_NAME_TAKEN(
      "The class %s cannot be generated, because one of that name exists. Remove or rename it, or give the function another name."),
  SAME_SQL_TYPES(
      "A call with %s would fit both this method and an earlier overload. Change a parameter or a @Default, or give this one another name."),
  MIXED_DETERMINISM(
      "The overloads of '%s' disagree on 'deterministic'. Give them all the same value."),
  NULL_ON_AGGREGATE(
      "An aggregate cannot have nullOn, because a failed row may leave its state half updated. Catch the exception in the method."),
  UNMAPPED_TYPE(
      "%s has no SQL type. Use a primitive, String, Text, byte[], BigDecimal, LocalDate, LocalDateTime, an enum, a collection, a map, a record or a class with non-private fields."),
  RAW_TYPE("%s is a raw type, so its SQL type is unknown. Add its type arguments."),
  WILDCARD(
      "The wildcard '%s' has no SQL type. Name a type, or declare a type variable on the method."),
  RECURSIVE_TYPE(
      "%s contains itself, and a SQL type cannot. Flatten it, for example into a list with parent numbers."),
  PARAMETER_ONLY("Pattern can only be a parameter. Use the regex's String here."),
  RESULT_ONLY("Optional can only be a result. Use the plain type with @Nullable here."),
  MAP_KEY(
      "The keys of a SQL map must be of a primitive type, not %s. Use a list of structs instead."),
  MISSING_DECIMAL(
      "This yields a BigDecimal, whose SQL type must be declared. Add @Decimal(precision = ..., scale = ...)."),
  BAD_DECIMAL(
      "decimal(%s,%s) is not a SQL type. Use a precision from 1 to 38 and a scale from 0 to the precision."),
  NEEDLESS_DECIMAL("This yields no BigDecimal. Remove @Decimal."),
  BAD_BOUND(
      "The type variable %s may only be unbounded or bounded by Comparable<%<s>. Remove the bound, or write an overload for each type."),
  UNBOUND_VARIABLE(
      "No argument gives the type variable %s a type. Use it in a parameter that SQL must pass, or replace it with a type."),
  INNER_CLASS("%s is an inner class, which needs an instance around it. Add 'static'."),
  PRIVATE_FIELD(
      "The field %s is private, so it would be lost. Remove 'private', or mark it transient to leave it out."),
  FIELDS_CLASH(
      "The fields %s and %s are the same name in SQL, which ignores case and underscores. Rename one."),
  BAD_FIELD_NAME(
      "'%s' is not a valid name for a struct's field. Use letters, digits and underscores."),
  NO_CONSTRUCTOR(
      "%s cannot be built from SQL. Give it a non-private constructor for all its fields, with parameters named like them, or one without arguments and no final fields."),
  NULLABLE_PRIMITIVE("A primitive cannot receive NULL. Use %s, or remove @Nullable."),
  DEFAULT_NOT_TRAILING(
      "This parameter follows one with a @Default, so it needs one too. Add @Default, or move it forward."),
  BAD_DEFAULT("@Default(\"%s\") does not parse. Write %s."),
  DEFAULT_UNSUPPORTED(
      "A parameter of type %s cannot have this default. Use @Nullable @Default(\"NULL\"), or write an overload."),
  VARARGS_ANNOTATED("A varargs parameter cannot have @%s. Remove it, or use a fixed parameter."),
  NO_LOADER(
      "The class must have exactly one method named '%s' with one parameter, but has %s. Declare it as: static %s %1$s(InputStream file), or with one SQL value."),
  BAD_LOADER(
      "A loader must be static and have no type variables. Declare it as: static %s %s(...)."),
  LOADER_RESULT(
      "The loader '%s' returns %s, which this parameter cannot take. Make the two types agree."),
  ADDED_ONLY_VALUE(
      "addedOnly is for a loader that takes an InputStream. Remove it, or change the loader."),
  NO_STATE(
      "A void method is an aggregate, and its first parameter must be the state: a class with merge and result. Add one, or return a value."),
  STATE_ANNOTATED("The state is not a SQL argument, so it cannot have @%s. Remove it."),
  STATE_LACKS("The state class %s lacks a member. Add: %s"),
  STATE_WITHOUT_FIELDS(
      "The state class %s has no field to carry between tasks. Add non-transient fields, or toPartial and fromPartial."),
  VARIABLE_ARRAY_IN_STATE(
      "A state cannot make an array of the type variable %s, whose class it does not know. Use List<%<s>."),
  FINAL_STATE_FIELD(
      "The field %s is final, so it cannot be restored after the shuffle. Remove 'final'."),
  UNRESOLVED(
      "A type or a constant that this function needs does not exist. Mend the name, or add the dependency or processor that supplies it."),
  TEXT_TOO_LONG(
      "The help or a default of '%s' is longer than a class file can hold (32,000 bytes). Shorten it."),
  WRONG_RUNTIME(
      "The hivefn-annotations on the class path is not the one that this hivefn-processor was built with, or its hivefn-runtime is missing. Give all hivefn artifacts the same version."),
  BAD_OPTION("-A%s=%s is not valid. %s"),
  CANNOT_WRITE("Cannot write %s: %s. Check that the output folder is writable.");

  private final String format;

  Problem(String format) {
    this.format = format;
  }

  public String describe(Object... details) {
    return String.format(Locale.ROOT, format, details);
  }

  public Rejection at(Element element, Object... details) {
    return new Rejection(element, describe(details));
  }
}
