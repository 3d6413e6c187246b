package io.hivefn.processor;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.testing.compile.Compilation;
import com.google.testing.compile.Compiler;
import com.google.testing.compile.JavaFileObjects;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.util.Set;
import javax.annotation.processing.AbstractProcessor;
import javax.annotation.processing.RoundEnvironment;
import javax.annotation.processing.SupportedAnnotationTypes;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.TypeElement;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Awkward but valid signatures give code that compiles without a warning. */
class SignaturesTest {
  private static final String[] STRICT = {
    "--release", "8", "-Xlint:all,-path,-processing,-options", "-Werror"
  };

  @ParameterizedTest
  @ValueSource(
      strings = {
        "@HiveFunction static int f(int row, int result, int rowParameter) { return 0; }",
        "@HiveFunction static int f(int i, int output, int F) { return 0; }",
        "@HiveFunction static String f(@Default(\"$L\\n\\\"\\\\u0041 */ 中\") String 文本) { return 文本; }",
        "@HiveFunction static int f(@Default(\"NaN\") double a, @Default(\"-Infinity\") float b, @Default(\"x\") byte[] c,"
            + " @Default(\"2020-01-01 10:00:00\") LocalDateTime d, @Default(\"-9223372036854775808\") long e) { return 0; }",
        "@HiveFunction static byte f(@Nullable Byte a, Short b, @Nullable Boolean c) throws Throwable { return 0; }",
        "@HiveFunction static Float f(byte @Nullable [] a, @Nullable byte[] b, Float c) { return c; }",
        "@HiveFunction static List<? extends Set<? extends String>> f(Map<String, ? extends List<int[]>>[] a) { return null; }",
        "@HiveFunction static ArrayList<TreeMap<String, Long>> f(SortedSet<Long> a, Deque<Pattern> b) { return null; }",
        "@HiveFunction static Optional<List<Optional<String>>> f(long a) { return null; }",
        "@HiveFunction static <T> T[] f(T[] a, @Nullable @Default(\"NULL\") T b) { return a; }",
        "@HiveFunction @SafeVarargs static int f(List<String>... lists) { return 0; }",
        "@HiveFunction static int f(String... a) { return 0; } @HiveFunction static <T> int f(T a) { return 0; }",
        "@HiveFunction(deterministic = false) static boolean f() { return true; }",
        "@HiveFunction(nullOn = IOException.class) static PrimitiveIterator.OfLong f() { return null; }",
        "@HiveFunction static Stream<? extends Optional<String>> f() { return null; }",
        "@HiveFunction static int f(@Default(\"<error>\") String a) { return 0; }",
        "@HiveFunction static void f(S s) {} static class S { List<? extends String> a; void merge(long n) {} void merge(S o) {} int result() { return 0; } }",
        "@Deprecated @HiveFunction static DoubleStream f() { return null; }",
        "@HiveFunction static int f(@Prepared(\"l\") List<?> a, @Nullable @Prepared(\"m\") Object b) { return 0; }"
            + " static ArrayList<String> l(long[] a) { return null; } static F m(@Nullable InputStream a) throws Exception { return null; }",
        "@HiveFunction static int f(@Prepared(\"l\") @Default(\"1\") boolean a) { return 0; } static Boolean l(double a) { return true; }",
        "static class Types { int values; int struct; } enum Mode {A} @HiveFunction static Types f(Types a, Mode b) { return a; }",
        "static class B<T> { T a; } static class N extends B<String> { int b; } @HiveFunction static B<B<N>> f(B<B<N>> a) { return a; }",
        "@HiveFunction static void f(Evaluator state, int buffer, long... row) {} static class Evaluator {"
            + " final TreeMap<List<String>, PriorityQueue<Long>> a = new TreeMap<>(); Queue<LocalDate> b; byte[] c;"
            + " void merge(Evaluator o) throws Exception {} Optional<String> result() { return null; } }",
        "@HiveFunction static int f(@State ArrayList<String> options, @Counter(\"a\\\"$L\") LongConsumer first, @Setting(\"k\") @Nullable byte[] partial, @TypeOf(\"call\") String a, @TypeOf(\"call\") String b, int call) { return 0; }",
        "@HiveFunction static <T extends Comparable<T>> Iterator<T> f(@State S<T> s, T t, @Default(\"2\") int k, String... more) { return null; } static class S<U> { S(U t, String[] more, @TypeOf(\"t\") String type) {} Stream<? extends U> finish() { return null; } }",
        "@ResultType(\"t\") @HiveFunction static Stream<? extends Object[]> f(List<Object> a, Map<String, Object> b, @Setting(\"k\") long n) { return null; } static String t(long n) throws Exception { return null; }",
        "@SafeVarargs @HiveFunction static <T> T f(Supplier<? extends List<T>> a, Supplier<T>... rest) { return null; }",
        "@HiveFunction static int f(@Prepared(\"l\") long a, @Prepared(value = \"m\", shared = true) F b, @Setting(\"k\") boolean on, double... rest) { return 0; } static long l() { return 0; } static F m(InputStream file, boolean on, double[] rest) { return null; }",
        "@ToSql static long g(char[] c) { return 0; } @FromSql static char[] h(long c) { return null; } @HiveFunction static Map<char[], List<char[]>> f(@Default(\"1\") char[] a) { return null; } @HiveFunction static char[] g2(char[] a) { return a; }",
        "@HiveFunction static AbstractMap.SimpleImmutableEntry<UUID, Instant> f(Map.Entry<? extends Period, java.sql.Date> a, @Default(\"12\") BigInteger b, @Default(\"PT1S\") Duration c) { return null; }",
        "@Decimal(like = \"a\") @HiveFunction static void f(S s, List<BigDecimal> a, Pattern p, @Counter(\"c\") LongConsumer c) {} static class S { final Pattern p; final LongConsumer c; BigDecimal sum; Object any; S(Pattern p, LongConsumer c) { this.p = p; this.c = c; } void merge(S o) {} BigDecimal result() { return sum; } }",
        "interface I { @HiveFunction static int f(int a) { return a; } } enum E { A; @HiveFunction static E g() { return A; } }",
      })
  void compiles(String members) {
    Compilation compilation = Sources.compile(members, STRICT);
    assertThat(compilation.diagnostics()).isEmpty();
    assertThat(compilation.generatedSourceFiles()).isNotEmpty();
  }

  @Test
  void aPackageMayHideJavaLangAndShareAFile() {
    String source =
        Sources.HEADER
            + "class F { @HiveFunction static Object f(String a) { return null; } }"
            + " class Object { int a; } class String { int b; }";
    assertThat(
            Sources.compiler(STRICT)
                .compile(JavaFileObjects.forSourceString("p.F", source))
                .diagnostics())
        .isEmpty();
  }

  @Test
  void waitsForTypesFromAnotherProcessor() throws IOException {
    Compilation compilation =
        Compiler.javac()
            .withProcessors(
                new HiveFunctionProcessor(), new PointGenerator(), new UnclaimedAnnotationSink())
            .compile(Sources.classWith("@HiveFunction static List<Point> f() { return null; }"));
    assertThat(Sources.output(compilation, "docs/f.md")).contains("array<struct<x:int>>");
    assertThat(compilation.warnings()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({
    "sha256Hex, sha256_hex, p.Sha256HexUDF",
    "parseURLHost, parse_url_host, p.ParseUrlHostUDF",
    "isContains100, is_contains100, p.IsContains100UDF",
    "a__b_, a__b_, p.ABUDF",
    "toUTF8, to_utf8, p.ToUtf8UDF"
  })
  void namesNeverChange(String method, String sql, String generatedClass) throws IOException {
    assertThat(
            Sources.output(
                Sources.compile("@HiveFunction static int " + method + "() { return 0; }"),
                "register.sql"))
        .contains("CREATE TEMPORARY FUNCTION `" + sql + "` AS '" + generatedClass + "';");
  }

  @SupportedAnnotationTypes("*")
  private static final class PointGenerator extends AbstractProcessor {
    private boolean done;

    @Override
    public SourceVersion getSupportedSourceVersion() {
      return SourceVersion.latestSupported();
    }

    @Override
    public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment round) {
      if (!done) {
        done = true;
        try (Writer file = processingEnv.getFiler().createSourceFile("p.Point").openWriter()) {
          file.write("package p; class Point { int x; }");
        } catch (IOException e) {
          throw new UncheckedIOException(e);
        }
      }
      return false;
    }
  }
}
