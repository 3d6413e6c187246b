package io.hivefn.processor.parse;

import java.util.Locale;
import javax.lang.model.element.Element;

/** Every error that the processor reports. Each says how to mend it. */
public enum Problem {
  NOT_STATIC(
      "A @HiveFunction method must be static. Add 'static'. In Kotlin, make it top-level or add @JvmStatic."),
  PRIVATE("%s is private, so generated code cannot reach it. Remove 'private'."),
  NOT_VISIBLE(
      "%s cannot be reached from package '%s', where the code is generated. Make it public."),
  STRAY_ANNOTATION(
      "@%s only has a meaning on a @HiveFunction method. Add @HiveFunction to the method, or remove this."),
  BAD_NAME(
      "'%s' is not a valid SQL function name. Give @HiveFunction a name of ASCII letters, digits and underscores that starts with a letter."),
  BUILT_IN_NAME(
      "'%s' is built into Hive %s. Choose another name, set overrides = true, or pass -Ahivefn.hive=VERSION if your Hive lacks it."),
  RESERVED_NAME(
      "'%s' is a reserved word in Hive %s, so a call of it does not parse. Choose another name, or pass -Ahivefn.hive=VERSION if your Hive allows it."),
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
      "%s has no SQL type. Use a primitive, String, Text, byte[], BigDecimal, LocalDate, LocalDateTime, an enum, a collection, a map, a record or a class with non-private fields or getters; or give it @ToSql and @FromSql methods."),
  ENGINE_CONTEXT(
      "A function cannot be given a %s. Take each setting that you need as a @Setting parameter, a counter as @Counter, and a file as @Prepared."),
  ENGINE_VALUE(
      "A function cannot be given a %s. Declare the value's own type, or Object for any value. @TypeOf gives its SQL type, and a Supplier evaluates it only if needed."),
  ROW_CALLBACK(
      "A function cannot be given a %s. To give rows, return them as a Stream or an Iterator. To count, use a @Counter LongConsumer."),
  RAW_TYPE("%s is a raw type, so its SQL type is unknown. Add its type arguments."),
  WILDCARD(
      "The wildcard '%s' has no SQL type. Name a type, or declare a type variable on the method."),
  RECURSIVE_TYPE(
      "%s contains itself, and a SQL type cannot. Flatten it, for example into a list with parent numbers."),
  PARAMETER_ONLY("%s can only be a parameter. Use a %s here."),
  RESULT_ONLY("Optional can only be a result. Use the plain type with @Nullable here."),
  MAP_KEY(
      "The keys of a SQL map must be of a primitive type, not %s. Use a list of structs instead."),
  MISSING_DECIMAL(
      "This yields a BigDecimal, whose SQL type must be declared. Add @Decimal(precision = ..., scale = ...)."),
  BAD_DECIMAL(
      "decimal(%s,%s) is not a SQL type. Use a precision from 1 to 38 and a scale from 0 to the precision."),
  DECIMAL_FORM(
      "@Decimal takes both a precision and a scale, or only like. Write one of the two forms."),
  BAD_LIKE(
      "The function has no parameter '%s' that takes a decimal from SQL. Name a BigDecimal parameter, or an array or a collection of them."),
  NEEDLESS_DECIMAL("This yields no BigDecimal. Remove @Decimal."),
  BAD_BOUND(
      "The type variable %s may only be unbounded or bounded by Comparable<%<s>. Remove the bound, or write an overload for each type."),
  UNBOUND_VARIABLE(
      "No argument gives the type variable %s a type. Use it in a parameter that SQL must pass, or replace it with a type."),
  INNER_CLASS("%s is an inner class, which needs an instance around it. Add 'static'."),
  PRIVATE_FIELD(
      "The field %s cannot be reached, so it would be lost. Give it a getter, open it to this package, or mark it transient to leave it out. Or write @ToSql and @FromSql methods for its class."),
  LIBRARY_CLASS(
      "%s cannot be mapped to a SQL type as it is. Write @ToSql and @FromSql methods for it in your function's class. Or, if you can change it: %s"),
  FIELDS_CLASH(
      "The fields %s and %s are the same name in SQL, which ignores case and underscores. Rename one."),
  BAD_FIELD_NAME(
      "'%s' is not a valid name for a struct's field. Use letters, digits and underscores."),
  NO_CONSTRUCTOR(
      "%s cannot be built from SQL. Give it a non-private constructor for all its fields, with parameters named like them, or one without arguments and a setter for each private field, and no final fields."),
  NULLABLE_PRIMITIVE("A primitive cannot receive NULL. Use %s, or remove @Nullable."),
  DEFAULT_NOT_TRAILING(
      "This parameter follows one with a @Default, so it needs one too. Add @Default, or move it forward."),
  BAD_DEFAULT("@Default(\"%s\") does not parse. Write %s."),
  DEFAULT_UNSUPPORTED(
      "A parameter of type %s cannot have this default. Use @Nullable @Default(\"NULL\"), or write an overload."),
  VARARGS_ANNOTATED("A varargs parameter cannot have @%s. Remove it, or use a fixed parameter."),
  NO_LOADER(
      "The class must have exactly one method named '%s', but has %s. Declare it as: static %s %1$s(InputStream file), or with one SQL value."),
  BAD_LOADER(
      "A loader must be static and have no type variables. Declare it as: static %s %s(...)."),
  LOADER_RESULT(
      "The loader '%s' returns %s, which this parameter cannot take. Make the two types agree."),
  ADDED_ONLY_VALUE(
      "addedOnly is for a loader that takes an InputStream, a Path or a File. Remove it, or change the loader."),
  NO_STATE(
      "A void method is an aggregate, and its first parameter must be the state: a class with merge and result. Add one, or return a value. To give rows, return a Stream."),
  STATE_ANNOTATED("The state is not a SQL argument, so it cannot have @%s. Remove it."),
  STATE_LACKS("The state class %s lacks a member. Add: %s"),
  STATE_WITHOUT_FIELDS(
      "The state class %s has no field to carry between tasks. Add non-transient fields, or toPartial and fromPartial."),
  VARIABLE_ARRAY_IN_STATE(
      "A state cannot make an array of the type variable %s, whose class it does not know. Use List<%<s>."),
  FINAL_STATE_FIELD(
      "The field %s is final or has no setter, so it cannot be restored after the shuffle. Remove 'final', and if it is private, add a setter."),
  ANNOTATIONS_CLASH("A parameter cannot have both @%s and @%s. Remove one."),
  HIDDEN_TYPE("This @%s parameter must be a %s. Change its type."),
  BLANK_NAME("@%s needs a name without white space at its ends. Give one."),
  NO_SUCH_ARGUMENT(
      "The function has no parameter '%s' that SQL passes. Give @TypeOf one of these names: %s."),
  BAD_SETTING(
      "A setting cannot be of type %s. Use a type that can have a @Default, or a @Prepared loader that takes a String."),
  ROW_STATE_IN_AGGREGATE(
      "An aggregate has a state already: its first parameter. Remove @State, and keep the data there."),
  SECOND_ROW_STATE("A function can have only one @State. Put both objects into one class."),
  BAD_ROW_STATE(
      "%s cannot be a @State. Use a class that is not abstract and has a non-private constructor."),
  BAD_FINISH(
      "finish() is for a table function's state, takes no parameter and returns a stream of the function's rows. %s"),
  NO_SUCH_OPTION(
      "'%s' is not a parameter that the function can pass here. Name it like one of these, or give it @TypeOf: %s."),
  OPTION_TYPE("'%s' must have the type of the function's parameter of that name. Change it to %s."),
  WINDOW_WITHOUT_STATE(
      "A window function needs a @State parameter, to remember the earlier rows of its partition. Add one, or remove window = true."),
  WINDOW_OF_OTHER_KIND(
      "window = true is for a method that returns one value for each row, and not for this %s. Remove it; any aggregate can be called with OVER."),
  SUPPLIER_OUTSIDE_SCALAR(
      "Only a scalar function can have a Supplier parameter, since engines evaluate all arguments of the other kinds. Use the plain type."),
  MISSING_RESULT_TYPE(
      "Object has no SQL type here. Name a type, or return Object and give the function a @ResultType."),
  NEEDLESS_RESULT_TYPE(
      "With @ResultType, the result must be declared as %s. Change it, or remove @ResultType."),
  NO_RESULT_TYPE_METHOD(
      "The class must have exactly one static method named '%s' that returns String, but has %s. Declare it as: static String %1$s(...)."),
  BAD_CONVERSION(
      "A @%s method must be static, take one value, return one, and have no type variables. Change it to that form."),
  MISSING_CONVERSION("%s needs a @%s method here. Add one beside its other conversion."),
  AMBIGUOUS_CONVERSION(
      "%s has two @%s methods: %s and %s. Remove one, or put the one to use into the function's class."),
  CONVERSIONS_DISAGREE(
      "%s is written as %s but read from %s, so it cannot be in a state. Make its @ToSql and @FromSql methods agree."),
  NOT_A_FUNCTION_CLASS(
      "%s is not a class that Hive can register. Make it public and not abstract, with a public constructor without arguments, and extend GenericUDF, UDF, GenericUDTF or AbstractGenericUDAFResolver."),
  METHOD_ATTRIBUTE(
      "'%s' has no effect on a hand-written class, whose own code decides that. Remove it."),
  UNRESOLVED(
      "A type or a constant that this function needs does not exist. Mend the name, or add the dependency or processor that supplies it."),
  TEXT_TOO_LONG(
      "The help or a default of '%s' is longer than a class file can hold (32,000 bytes). Shorten it."),
  WRONG_RUNTIME(
      "The hivefn-annotations on the class path is not the one that this hivefn-processor was built with, or its hivefn-runtime is missing. Give all hivefn artifacts the same version."),
  IN_MODULE(
      "Functions cannot be in a named module, since Hive loads their jar from its class path. Delete module-info.java, or move the functions to a project without one."),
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
