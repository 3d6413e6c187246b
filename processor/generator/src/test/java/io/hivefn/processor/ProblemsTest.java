package io.hivefn.processor;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.testing.compile.Compilation;
import com.google.testing.compile.JavaFileObjects;
import io.hivefn.processor.parse.Problem;
import java.io.IOException;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Each misuse gives one error, on the line that is marked with a trailing comment. */
class ProblemsTest {
  private record Case(Problem problem, String members, String text) {
    @Override
    public String toString() {
      return problem + ": " + text;
    }
  }

  private static final String F = "@HiveFunction static ";
  private static final String FINE = F + "int f(int a) { return a; }\n";
  private static final String AGGREGATE = F + "void f(S s) {}\n";
  private static final String METHODS = " void merge(S o) {} int result() { return 0; } ";

  private static Case of(Problem problem, String members, String text) {
    return new Case(problem, members.contains("//") ? members : members + " //", text);
  }

  static List<Case> cases() {
    return List.of(
        of(
            Problem.NOT_STATIC,
            "@HiveFunction int f() { return 0; }",
            "must be static. Add 'static'."),
        of(Problem.PRIVATE, F + "private int f() { return 0; }", "f is private"),
        of(Problem.PRIVATE, "private static class N { //\n" + FINE + "}", "N is private"),
        of(
            Problem.PRIVATE,
            "private enum E {A} //\n" + F + "int f(E e) { return 0; }",
            "E is private"),
        of(
            Problem.PRIVATE,
            "private static class X extends Error {} //\n@HiveFunction(nullOn = X.class) static int f() { return 0; }",
            "X is private"),
        of(
            Problem.NOT_VISIBLE,
            F + "int f(@Prepared(value = \"load\", in = q.Far.class) int a) { return 0; }",
            "load cannot be reached from package 'p'"),
        of(
            Problem.PRIVATE_FIELD,
            F + "int f(q.Far far) { return 0; }",
            "write @ToSql and @FromSql"),
        of(
            Problem.STRAY_ANNOTATION,
            "static void f(\n@Default(\"1\") int a) {} //",
            "@Default only has a meaning"),
        of(
            Problem.STRAY_ANNOTATION,
            "@Example(sql = \"\", result = \"\") static void f() {}",
            "Add @HiveFunction"),
        of(
            Problem.BAD_NAME,
            "@HiveFunction(name = \"a`; DROP\") static int f() { return 0; }",
            "'a`; DROP' is not a valid SQL function name"),
        of(Problem.BAD_NAME, F + "int 分词() { return 0; }", "ASCII letters"),
        of(
            Problem.BUILT_IN_NAME,
            F + "int toJson() { return 0; }",
            "'to_json' is built into Hive 4.2."),
        of(
            Problem.BUILT_IN_NAME,
            "@HiveFunction(aliases = \"Upper\") static int f() { return 0; }",
            "'Upper' is built into Hive 1.1, 2.1, 2.3, 3.1, 4.0"),
        of(
            Problem.RESERVED_NAME,
            F + "int following(int a) { return 0; }",
            "'following' is a reserved word in Hive 1.1, 2.1, 2.3, 3.1, 4.0, 4.1, 4.2"),
        of(
            Problem.RESERVED_NAME,
            "@HiveFunction(aliases = \"Convert\", overrides = true) static int f() { return 0; }",
            "'Convert' is a reserved word in Hive 4.0, 4.1, 4.2"),
        of(
            Problem.ENGINE_CONTEXT,
            F + "int f(int a,\norg.apache.hadoop.conf.Configuration c) { return 0; } //",
            "Configuration. Take each setting that you need as a @Setting"),
        of(
            Problem.ENGINE_CONTEXT,
            F + "int f(org.apache.hadoop.hive.ql.exec.MapredContext c) { return 0; }",
            "MapredContext"),
        of(Problem.ENGINE_CONTEXT, F + "void f(org.apache.hadoop.mapred.JobConf c) {}", "JobConf"),
        of(
            Problem.ENGINE_CONTEXT,
            F
                + "int f(@Prepared(\"load\") int a) { return 0; }\n"
                + "static int load(int a, org.apache.hadoop.hive.conf.HiveConf c) { return 0; } //",
            "HiveConf"),
        of(
            Problem.ENGINE_VALUE,
            F
                + "int f(org.apache.hadoop.hive.serde2.objectinspector.ListObjectInspector i) { return 0; }",
            "@TypeOf"),
        of(
            Problem.ROW_CALLBACK,
            F + "void f(String text,\nConsumer<String> out) {} //",
            "return them as a Stream"),
        of(Problem.ROW_CALLBACK, F + "void f(IntConsumer out, int n) {}", "IntConsumer"),
        of(
            Problem.ROW_CALLBACK,
            "static class P { int x; }\n" + F + "void f(P p, BiConsumer<Long, Long> out) {} //",
            "BiConsumer"),
        of(
            Problem.NO_STATE,
            F + "void f(int a, @Counter(\"n\") LongConsumer n) {}",
            "To give rows, return a Stream"),
        of(
            Problem.NAME_USED_TWICE,
            FINE + "@HiveFunction(aliases = \"F\") static int g() { return 0; } //",
            "'f' is already taken by p.F.f"),
        of(
            Problem.NAME_USED_TWICE,
            FINE + F + "IntStream f() { return null; } //",
            "taken by the scalar function f"),
        of(
            Problem.NAME_USED_TWICE,
            "static class N {" + FINE + "}\n" + F + "int f() { return 0; } //",
            "taken by p.F.N.f"),
        of(
            Problem.CLASS_NAME_TAKEN,
            F + "int a1() { return 0; }\n" + F + "int a_1() { return 0; } //",
            "p.A1UDF cannot be generated"),
        of(
            Problem.SAME_SQL_TYPES,
            FINE + F + "int f(Integer a) { return 0; } //",
            "A call with (int) would fit both"),
        of(
            Problem.SAME_SQL_TYPES,
            FINE + F + "int f(int a, @Default(\"1\") int b) { return 0; } //",
            "A call with (int)"),
        of(
            Problem.SAME_SQL_TYPES,
            F + "int f(List<String> a) { return 0; }\n" + F + "int f(Pattern[] a) { return 0; } //",
            "(array<string>)"),
        of(
            Problem.MIXED_DETERMINISM,
            FINE + "@HiveFunction(deterministic = false) static int f() { return 0; } //",
            "disagree on 'deterministic'"),
        of(
            Problem.NULL_ON_AGGREGATE,
            "@HiveFunction(nullOn = Error.class) static void f(F s) {} int n; void merge(F other) {} int result() { return 0; }",
            "Catch the exception in the method"),
        of(
            Problem.UNMAPPED_TYPE,
            F + "int f(\nList<Date> dates) { return 0; } //",
            "java.util.Date has no SQL type"),
        of(Problem.UNMAPPED_TYPE, F + "char f() { return 0; }", "char has no SQL type"),
        of(
            Problem.MISSING_RESULT_TYPE,
            F + "Stream<Object> f() { return null; }",
            "give the function a @ResultType"),
        of(
            Problem.UNMAPPED_TYPE,
            "static class B { private int a; }\n" + F + "B f() { return null; } //",
            "class with non-private fields"),
        of(Problem.RAW_TYPE, F + "int f(Map m) { return 0; }", "Map is a raw type"),
        of(Problem.RAW_TYPE, F + "Stream f() { return null; }", "Stream is a raw type"),
        of(
            Problem.WILDCARD,
            F + "int f(List<?> m) { return 0; }",
            "The wildcard '?' has no SQL type"),
        of(
            Problem.RECURSIVE_TYPE,
            "static class N {\nList<N> children; } //\n" + F + "N f() { return null; }",
            "N contains itself"),
        of(
            Problem.RECURSIVE_TYPE,
            "static class N<T> {\nN<List<T>> next; } //\n" + F + "N<String> f() { return null; }",
            "N contains itself"),
        of(
            Problem.PARAMETER_ONLY,
            F + "Pattern f() { return null; }",
            "Pattern can only be a parameter"),
        of(
            Problem.RESULT_ONLY,
            F + "int f(Optional<String> s) { return 0; }",
            "Optional can only be a result"),
        of(Problem.MAP_KEY, F + "Map<int[], String> f() { return null; }", "not array<int>"),
        of(Problem.MISSING_DECIMAL, F + "List<BigDecimal> f() { return null; }", "Add @Decimal"),
        of(
            Problem.BAD_DECIMAL,
            "@Decimal(precision = 2, scale = 3)" + F + "BigDecimal f() { return null; }",
            "decimal(2,3) is not a SQL type"),
        of(
            Problem.NEEDLESS_DECIMAL,
            "@Decimal(precision = 2, scale = 1)" + F + "double f() { return 0; }",
            "Remove @Decimal"),
        of(
            Problem.BAD_BOUND,
            F + "<T extends Number> T f(T t) { return t; }",
            "bounded by Comparable<T>"),
        of(
            Problem.UNBOUND_VARIABLE,
            F + "<T> T f(int a) { return null; }",
            "No argument gives the type variable T a type"),
        of(
            Problem.INNER_CLASS,
            "class N { int a; } //\n" + F + "int f(N n) { return 0; }",
            "N is an inner class"),
        of(
            Problem.PRIVATE_FIELD,
            "static class N { int a;\nprivate int b; } //\n" + F + "N f() { return null; }",
            "b cannot be reached, so it would be lost"),
        of(
            Problem.FIELDS_CLASH,
            "static class N { int userId;\nint userid; } //\n" + F + "N f() { return null; }",
            "userId and userid"),
        of(
            Problem.BAD_FIELD_NAME,
            "static class N { int a$; } //\n" + F + "N f() { return null; }",
            "'a$' is not a valid name"),
        of(
            Problem.NO_CONSTRUCTOR,
            "static class N { int a, b; N(int a) {} } //\n" + F + "int f(N n) { return 0; }",
            "N cannot be built from SQL"),
        of(
            Problem.NO_CONSTRUCTOR,
            "static class N { int a, b; N(int x, int y) {} } //\n" + F + "int f(N n) { return 0; }",
            "parameters named like them"),
        of(
            Problem.VARIABLE_ARRAY_IN_STATE,
            F
                + "<T extends Comparable<T>> void f(S<T> s, T t) {}\nstatic class S<T> { void merge(S<T> o) {} int result() { return 0; }\nT[] top; } //",
            "Use List<T>"),
        of(Problem.NULLABLE_PRIMITIVE, F + "int f(@Nullable int a) { return 0; }", "Use Integer"),
        of(
            Problem.DEFAULT_NOT_TRAILING,
            F + "int f(@Default(\"1\") int a,\nint b) { return 0; } //",
            "needs one too"),
        of(
            Problem.BAD_DEFAULT,
            F + "int f(@Default(\"300\") byte a) { return 0; }",
            "@Default(\"300\") does not parse. Write a whole number from -128"),
        of(
            Problem.BAD_DEFAULT,
            F + "int f(@Default(\"(\") Pattern a) { return 0; }",
            "a valid regex"),
        of(
            Problem.BAD_DEFAULT,
            F + "int f(@Default(\"yes\") boolean a) { return 0; }",
            "true or false"),
        of(
            Problem.BAD_DEFAULT,
            F + "int f(@Default(\"1e99\") float a) { return 0; }",
            "fits a float"),
        of(
            Problem.BAD_DEFAULT,
            F + "int f(@Default(\"2021-02-29\") LocalDate a) { return 0; }",
            "a date such as"),
        of(
            Problem.BAD_DEFAULT,
            "enum E {A, B}\n" + F + "int f(@Default(\"c\") E a) { return 0; } //",
            "one of A, B"),
        of(
            Problem.DEFAULT_UNSUPPORTED,
            F + "int f(@Default(\"[]\") int[] a) { return 0; }",
            "type array<int> cannot have this default"),
        of(
            Problem.VARARGS_ANNOTATED,
            F + "int f(@Default(\"1\") int... a) { return 0; }",
            "cannot have @Default"),
        of(
            Problem.NO_LOADER,
            F + "int f(@Prepared(\"load\") String a) { return 0; }",
            "static java.lang.String load(InputStream file)"),
        of(
            Problem.BAD_LOADER,
            F + "int f(@Prepared(\"l\") int a) { return 0; }\nint l(int a) { return 0; } //",
            "A loader must be static"),
        of(
            Problem.LOADER_RESULT,
            "static int l(int a) { return 0; }\n"
                + F
                + "int f(@Prepared(\"l\") long a) { return 0; } //",
            "'l' returns int"),
        of(
            Problem.ADDED_ONLY_VALUE,
            "static int l(int a) { return 0; }\n"
                + F
                + "int f(@Prepared(value = \"l\", addedOnly = true) int a) { return 0; } //",
            "takes an InputStream"),
        of(Problem.NO_STATE, F + "void f(String s) {}", "its first parameter must be the state"),
        of(Problem.STATE_ANNOTATED, F + "void f(@Default(\"\") F s) {}", "not a SQL argument"),
        of(
            Problem.STATE_LACKS,
            AGGREGATE + "static class S { int a; int result() { return 0; } } //",
            "Add: void merge(S other)"),
        of(
            Problem.STATE_LACKS,
            AGGREGATE + "static class S { int a; void merge(S o) {} } //",
            "Add: R result()"),
        of(
            Problem.STATE_LACKS,
            AGGREGATE + "static class S { private S() {}" + METHODS + "} //",
            "a non-private constructor"),
        of(
            Problem.STATE_LACKS,
            AGGREGATE + "static class S { int toPartial() { return 0; }" + METHODS + "} //",
            "Add: static S fromPartial(int partial)"),
        of(
            Problem.STATE_WITHOUT_FIELDS,
            AGGREGATE + "static class S { transient int a;" + METHODS + "} //",
            "no field to carry"),
        of(
            Problem.FINAL_STATE_FIELD,
            AGGREGATE + "static class S {" + METHODS + "\nfinal String a = null; } //",
            "a is final"),
        of(
            Problem.DECIMAL_FORM,
            "@Decimal(precision = 5) @HiveFunction static BigDecimal f() { return null; }",
            "both a precision and a scale"),
        of(
            Problem.DECIMAL_FORM,
            "@Decimal(like = \"a\", scale = 1) @HiveFunction static BigDecimal f(BigDecimal a) { return null; }",
            "or only like"),
        of(
            Problem.BAD_LIKE,
            "@Decimal(like = \"a\") @HiveFunction static BigDecimal f(double a) { return null; }",
            "no parameter 'a' that takes a decimal"),
        of(
            Problem.ANNOTATIONS_CLASH,
            "@HiveFunction static int f(@State @Default(\"1\") F a) { return 0; }",
            "both @State and @Default"),
        of(
            Problem.ANNOTATIONS_CLASH,
            "static int l() { return 0; }\n@HiveFunction static int f(@Prepared(\"l\") @Default(\"1\") int a) { return 0; } //",
            "a loader that takes nothing"),
        of(
            Problem.HIDDEN_TYPE,
            "@HiveFunction static int f(@Counter(\"c\") IntConsumer a) { return 0; }",
            "must be a LongConsumer"),
        of(
            Problem.HIDDEN_TYPE,
            "@HiveFunction static int f(@TypeOf(\"a\") String t, int... a) { return 0; }",
            "must be a List<String>"),
        of(
            Problem.BLANK_NAME,
            "@HiveFunction static int f(@Setting(\"\") String a) { return 0; }",
            "@Setting needs a name"),
        of(
            Problem.NO_SUCH_ARGUMENT,
            "@HiveFunction static int f(int a, @State F s, @TypeOf(\"s\") String t) { return 0; }",
            "one of these names: a."),
        of(
            Problem.BAD_SETTING,
            "@HiveFunction static int f(@Setting(\"k\") List<String> a) { return 0; }",
            "of type array<string>"),
        of(
            Problem.BAD_DEFAULT,
            "@HiveFunction static int f(@Setting(\"k\") @Default(\"1h\") Duration a) { return 0; }",
            "such as PT1H30M"),
        of(
            Problem.BAD_DEFAULT,
            "@HiveFunction static int f(@Default(\"1-1-1-1-1\") UUID a) { return 0; }",
            "a UUID of 36"),
        of(
            Problem.RESULT_ONLY,
            "@HiveFunction static int f(OptionalInt a) { return 0; }",
            "only be a result"),
        of(
            Problem.ROW_STATE_IN_AGGREGATE,
            "int n; void merge(F other) {} int result() { return 0; } @HiveFunction static void f(F s,\n@State F t) {} //",
            "Remove @State"),
        of(
            Problem.STATE_ANNOTATED,
            "@HiveFunction static void f(@State F s) {}",
            "cannot have @State"),
        of(
            Problem.SECOND_ROW_STATE,
            "@HiveFunction static int f(@State F s,\n@State F t) { return 0; } //",
            "only one @State"),
        of(
            Problem.BAD_ROW_STATE,
            "@HiveFunction static int f(@State List<Long> s) { return 0; }",
            "not abstract"),
        of(
            Problem.BAD_ROW_STATE,
            "@HiveFunction static int f(@State long s) { return 0; }",
            "long cannot be a @State"),
        of(
            Problem.BAD_FINISH,
            "@HiveFunction static IntStream f(@State S s) { return null; }\nstatic class S { LongStream finish() { return null; } } //",
            "IntStream finish()"),
        of(
            Problem.BAD_FINISH,
            "@HiveFunction static int f(@State S s) { return 0; }\nstatic class S { IntStream finish() { return null; } } //",
            "make the function return a stream"),
        of(
            Problem.NO_SUCH_OPTION,
            "@HiveFunction static int f(@State S s, int k) { return 0; }\nstatic class S { S(int n) {} } //",
            "'n' is not a parameter that the function can pass here. Name it like one of these, or give it @TypeOf: k."),
        of(
            Problem.NO_SUCH_OPTION,
            "@HiveFunction static int f(@Prepared(\"l\") int a) { return 0; }\nstatic int l(int first, int a) { return 0; } //",
            "(none)"),
        of(
            Problem.OPTION_TYPE,
            "@HiveFunction static int f(@State S s, int k) { return 0; }\nstatic class S { S(long k) {} } //",
            "Change it to int"),
        of(
            Problem.WINDOW_WITHOUT_STATE,
            "@HiveFunction(window = true) static int f(int a) { return 0; }",
            "needs a @State"),
        of(
            Problem.WINDOW_OF_OTHER_KIND,
            "@HiveFunction(window = true) static IntStream f(@State StringBuilder s) { return null; }",
            "not for this table function"),
        of(
            Problem.WINDOW_OF_OTHER_KIND,
            "@HiveFunction(window = true) static void f(S s) {} static class S { int n; void merge(S o) {} int result() { return 0; } }",
            "not for this aggregate"),
        of(
            Problem.HIDDEN_TYPE,
            F + "int f(@TaskId long task) { return 0; }",
            "must be a plain int"),
        of(Problem.PARAMETER_ONLY, F + "Iterable<String> f() { return null; }", "Use a List"),
        of(
            Problem.SUPPLIER_OUTSIDE_SCALAR,
            "@HiveFunction static IntStream f(Supplier<String> a) { return null; }",
            "Use the plain type"),
        of(
            Problem.NEEDLESS_RESULT_TYPE,
            "@ResultType(\"t\") @HiveFunction static int f() { return 0; } static String t() { return null; }",
            "declared as Object"),
        of(
            Problem.NO_RESULT_TYPE_METHOD,
            "@ResultType(\"t\") @HiveFunction static Object f() { return null; }",
            "static String t(...)"),
        of(
            Problem.STRAY_ANNOTATION,
            "@ResultType(\"t\") static Object f() { return null; }",
            "@ResultType only has a meaning"),
        of(
            Problem.BAD_CONVERSION,
            "@ToSql String g(F f) { return null; }",
            "@ToSql method must be static"),
        of(
            Problem.MISSING_CONVERSION,
            "@ToSql static String g(F f) { return null; }\n@HiveFunction static int f(F a) { return 0; } //",
            "p.F needs a @FromSql method"),
        of(
            Problem.AMBIGUOUS_CONVERSION,
            "@ToSql static String g(F f) { return null; } @ToSql static int h(F f) { return 0; }\n@HiveFunction static F f() { return null; } //",
            "two @ToSql methods: g and h"),
        of(
            Problem.RECURSIVE_TYPE,
            "@ToSql static List<F> g(F f) { return null; } //\n@HiveFunction static F f() { return null; }",
            "p.F contains itself"),
        of(
            Problem.CONVERSIONS_DISAGREE,
            "@ToSql static int g(F f) { return 0; } @FromSql static F h(String s) { return null; } @HiveFunction static void f(S s) {}\nstatic class S { F a; void merge(S o) {} int result() { return 0; } } //",
            "written as int but read from java.lang.String"),
        of(
            Problem.FINAL_STATE_FIELD,
            "@HiveFunction static void f(S s) {}\nstatic class S { private List<Long> a; List<Long> getA() { return null; } void merge(S o) {} int result() { return 0; } } //",
            "add a setter"),
        of(
            Problem.NOT_A_FUNCTION_CLASS,
            "@HiveFunction public static class N {}",
            "N is not a class that Hive can register"),
        of(
            Problem.METHOD_ATTRIBUTE,
            "@HiveFunction(lenient = true) public static class N extends org.apache.hadoop.hive.ql.udf.generic.GenericUDFAbs {}",
            "'lenient' has no effect"),
        of(
            Problem.BUILT_IN_NAME,
            "@HiveFunction public static class AbsUDF extends org.apache.hadoop.hive.ql.udf.generic.GenericUDFAbs {}",
            "set overrides = true"),
        of(
            Problem.TEXT_TOO_LONG,
            "/** " + "长".repeat(11_000) + " */\n" + F + "int f() { return 0; } //",
            "Shorten it"));
  }

  @ParameterizedTest
  @MethodSource("cases")
  void isReportedOnItsLine(Case misuse) {
    Compilation compilation =
        Sources.compiler()
            .compile(
                Sources.classWith(misuse.members()),
                JavaFileObjects.forSourceString(
                    "q.Far",
                    "package q;\n\npublic class Far extends Base { public int shown; static int load(int a) { return a; } }"),
                JavaFileObjects.forSourceString(
                    "q.Base", "package q;\n\npublic class Base { int hidden; }"));
    long line = 3 + misuse.members().lines().takeWhile(text -> !text.endsWith("//")).count();
    assertThat(compilation.errors())
        .singleElement()
        .satisfies(
            error -> assertThat(error.getMessage(Locale.ROOT)).matches(patternOf(misuse.problem())),
            error -> assertThat(error.getMessage(Locale.ROOT)).contains(misuse.text()),
            error -> assertThat(error.getLineNumber()).isEqualTo(line));
  }

  @Test
  void allFaultsOfAMethodAreReportedAtOnce() {
    Compilation compilation =
        Sources.compiler()
            .compile(
                Sources.classWith(
                    """
                    @HiveFunction(name = "1st")
                    Thread wrong(
                        char letter,
                        @Default("many") int count,
                        @Counter("rows") long counter,
                        @Default("1") int optional,
                        int required) { return null; }
                    """));
    assertThat(compilation.errors())
        .map(error -> error.getLineNumber() - 2)
        .containsExactlyInAnyOrder(2L, 2L, 2L, 3L, 4L, 5L, 7L);
  }

  /** The problem's message with anything in the place of its details. */
  private static String patternOf(Problem problem) {
    return "(?s)" + Pattern.quote(problem.describe("§", "§", "§", "§")).replace("§", "\\E.*\\Q");
  }

  @Test
  void everyProblemHasACase() {
    Set<Problem> untested =
        EnumSet.complementOf(
            EnumSet.of(
                Problem.BAD_OPTION,
                Problem.CANNOT_WRITE,
                Problem.UNRESOLVED,
                Problem.IN_MODULE,
                Problem.LIBRARY_CLASS,
                Problem.WRONG_RUNTIME));
    cases().forEach(misuse -> untested.remove(misuse.problem()));
    assertThat(untested).isEmpty();
  }

  @Test
  void oneRunReportsThemAll() {
    Compilation compilation =
        Sources.compiler()
            .compile(
                Sources.classWith(
                    F
                        + "char a() { return 0; }\n"
                        + F
                        + "int upper() { return 0; }\n"
                        + F
                        + "Set b() { return null; }"),
                JavaFileObjects.forSourceString(
                    "p.G", Sources.HEADER + "class G {" + F + "int lower() { return 0; } }"));
    assertThat(compilation.errors()).hasSize(4);
  }

  @ParameterizedTest
  @ValueSource(strings = {"jar=/a b.jar", "jar=x';DROP", "jar=", "databases=a,b-c", "hive=5"})
  void aBadOptionIsNamed(String option) {
    assertThat(Sources.compile(FINE, "-Ahivefn." + option).errors())
        .singleElement()
        .satisfies(
            error ->
                assertThat(error.getMessage(Locale.ROOT))
                    .startsWith("-Ahivefn." + option + " is not valid. Give "));
  }

  @Test
  void aNameThatTheChosenHiveLacksIsFree() {
    assertThat(Sources.compile(F + "int toJson() { return 0; }", "-Ahivefn.hive=3.1").errors())
        .isEmpty();
  }

  @Test
  void aKeywordThatParsesAsACallIsFree() {
    assertThat(Sources.compile(F + "int format(int a) { return 0; }").errors()).isEmpty();
    assertThat(
            Sources.compile(F + "int convert(int a) { return 0; }", "-Ahivefn.hive=3.1").errors())
        .isEmpty();
  }

  @Test
  void aWordThatOnlySparkReservesGetsItsSuffix() throws IOException {
    Compilation compilation = Sources.compile(F + "int identifier(int a) { return 0; }");
    assertThat(Sources.output(compilation, "register-spark.sql")).contains("`identifier_udf`");
  }

  @Test
  void aMissingTypeIsNamedByTheCompiler() {
    assertThat(Sources.compile(F + "int f(List<Missing> a) { return 0; }").errors())
        .extracting(error -> error.getMessage(Locale.ROOT))
        .satisfiesExactlyInAnyOrder(
            error -> assertThat(error).contains("class Missing"),
            error -> assertThat(error).isEqualTo(Problem.UNRESOLVED.describe()));
  }

  @Test
  void aLibrarysClassInAStateGetsAdviceThatCanBeFollowed() {
    String state = "static class S { org.roaringbitmap.RoaringBitmap seen;" + METHODS + "}";
    assertThat(Sources.compile(AGGREGATE + state).errors())
        .singleElement()
        .satisfies(
            error ->
                assertThat(error.getMessage(Locale.ROOT))
                    .contains("RoaringBitmap", "@ToSql and @FromSql"));
    assertThat(
            Sources.compile(
                    AGGREGATE
                        + "static class S { org.apache.hadoop.hive.ql.exec.vector.BytesColumnVector seen;"
                        + METHODS
                        + "}")
                .errors())
        .singleElement()
        .satisfies(
            error ->
                assertThat(error.getMessage(Locale.ROOT))
                    .contains("ColumnVector cannot be mapped")
                    .contains("Write @ToSql"));
    String conversions =
        "@ToSql static byte[] a(org.roaringbitmap.RoaringBitmap b) { return null; } @FromSql static org.roaringbitmap.RoaringBitmap b(byte[] a) { return null; }";
    assertThat(Sources.compile(AGGREGATE + state + conversions).errors()).isEmpty();
  }

  @Test
  void aCommentThatTheCompilerPassesOverIsNamed() throws IOException {
    Compilation compilation =
        Sources.compile("/// Gives `a` back.\n" + FINE + "/////\n" + F + "int g() { return 0; }");
    boolean isRead = Runtime.version().feature() >= 23;
    assertThat(compilation.warnings())
        .filteredOn(warning -> warning.getMessage(Locale.ROOT).contains("///"))
        .hasSize(isRead ? 0 : 1);
    assertThat(Sources.output(compilation, "docs/f.md").contains("Gives `a` back."))
        .isEqualTo(isRead);
  }
}
