package io.hivefn.processor;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.testing.compile.Compilation;
import java.io.IOException;
import java.util.List;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.parser.Parser;
import org.commonmark.renderer.html.HtmlRenderer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The pages, as a Markdown renderer shows them. */
class PagesTest {
  private static String html(String members) throws IOException {
    String page = Sources.output(Sources.compile(members), "docs/f.md");
    List<org.commonmark.Extension> tables = List.of(TablesExtension.create());
    return HtmlRenderer.builder()
        .extensions(tables)
        .build()
        .render(Parser.builder().extensions(tables).build().parse(page));
  }

  @Test
  void textStaysText() throws IOException {
    String text = "it's; \"odd\" ${x} $L a|b <T> *c* _d_ [e](f) \\ &x; {@code `g|<h>` {i}}";
    String shown =
        "it's; &quot;odd&quot; ${x} $L a|b &lt;T&gt; *c* _d_ [e](f) \\ &amp;x; <code>`g|&lt;h&gt;` {i}</code>";
    assertThat(
            html(
                "/** "
                    + text
                    + "\n * @param a "
                    + text
                    + " */ @HiveFunction static int f(@Default(\"|`\") String a) { return 0; }"))
        .contains("<p>" + shown + "</p>", "<td>" + shown + "</td>", "<td><code>'|`'</code></td>");
  }

  @Test
  void javadocMarkupBecomesStructure() throws IOException {
    String javadoc =
        """
        /**
         * 第一
         * 句。Then <b>more</b> &lt; e.g. {@link java.util.List#size() the size} of {@link String}.
         * <ul><li>one<li># two</ul>
         * <pre>{@code
         * @Odd("```")
         *   indented
         * }</pre>
         * 1. Last.
         *
         * @throws Error never
         */
        """;
    assertThat(html(javadoc + "@HiveFunction static int f() { return 0; }"))
        .contains(
            "<p>第一句。</p>",
            """
            <p>Then more &lt; e.g. the size of String.</p>
            <ul>
            <li>one</li>
            <li># two</li>
            </ul>
            <pre><code>@Odd(&quot;```&quot;)
              indented
            </code></pre>
            <p>1. Last.</p>
            <p>Throws: Error never</p>
            """);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      List<String> f(String a, double b) | Natively vectorized.
      int f(Duration d)                  | Not natively vectorized: argument d is of type interval_day_time.
      int[][] f(LocalDate... a)          | Natively vectorized in calls with up to three arguments.
      int f(int a, int b, int c, int d)  | at most three arguments
      """)
  void saysWhetherItIsNative(String signature, String expected) throws IOException {
    assertThat(html("@HiveFunction static " + signature + " { throw new Error(); }"))
        .contains(expected);
  }

  @Test
  void scriptsFollowTheOptions() throws IOException {
    String members = "@HiveFunction static int regexpExtractAll() { return 0; }";
    assertThat(
            Sources.output(
                Sources.compile(members, "-Ahivefn.jar=hdfs://nn:8020/f-1.0.jar"),
                "register-spark.sql"))
        .contains("ADD JAR hdfs://nn:8020/f-1.0.jar;\n", "FUNCTION `regexp_extract_all_udf` AS");
    assertThat(
            Sources.output(Sources.compile(members, "-Ahivefn.jar=none"), "register-permanent.sql"))
        .doesNotContain("JAR");
  }

  @Test
  void aHandWrittenClassHasItsLinesAndItsPage() throws IOException {
    Compilation compilation =
        Sources.compile(
            "@HiveFunction @org.apache.hadoop.hive.ql.exec.Description(name = \"old\", value = \"_FUNC_(x) - <b>Old</b>\", extended = \"More\")"
                + " public static class N extends org.apache.hadoop.hive.ql.udf.generic.GenericUDTFExplode {}");
    assertThat(compilation.generatedSourceFiles()).isEmpty();
    assertThat(Sources.output(compilation, "register.sql")).contains("`old` AS 'p.F$N';");
    assertThat(Sources.output(compilation, "docs/old.md"))
        .contains("old(x) - \\<b\\>Old", "More", "table function, hand-written");
  }

  @Test
  void overloadsThatDifferInOneTypeAreShownAsOne() throws IOException {
    String members =
        """
        /** Sums up.
         * @param a the first */
        @HiveFunction @Example(sql = "f(1); ", result = "1") static Row f(long a) { return null; }
        @HiveFunction static Row f(String a) { return null; }
        /** With two. */
        @HiveFunction static int f(long a, long b) { return 0; }
        @HiveFunction static int f(String a, double b) { return 0; }
        /** @param inner what it holds */
        record Row(List<Inner> inner) {}
        static class Inner { /** In cents. */ long price; }
        """;
    Compilation compilation = Sources.compile(members);
    assertThat(Sources.output(compilation, "docs/f.md"))
        .containsSubsequence(
            "f(a)\nf(a, b)\n",
            "Sums up.",
            "SELECT f(1);\n",
            "| `a` | `bigint` or `string` |  | the first |",
            "| what it holds |",
            "| `inner.price` | `bigint` | In cents. |",
            "With two.",
            "| `a` | `bigint` |  | the first |",
            "| `a` | `string` |  | the first |",
            "Class: ",
            "Natively")
        .containsOnlyOnce("Sums up.");
    assertThat(
            compilation
                .generatedSourceFile("p.FUDF")
                .orElseThrow()
                .getCharContent(false)
                .toString())
        .containsOnlyOnce("Sums up.")
        .contains("a (bigint | string) - the first", "inner.price (bigint) - In cents.");
  }
}
