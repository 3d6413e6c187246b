package io.hivefn.conformance.runner;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.InputStream;
import java.lang.reflect.InvocationTargetException;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;

/**
 * Prints the words that the engine on the class path does not take for the name in a plain call.
 * Its argument is {@code spark}, or a version of Hive.
 */
public final class ReservedWords {
  private static final String ORDINARY = "ordinary_name";
  private static final Pattern CAPITALS = Pattern.compile("[A-Z][A-Z0-9_]*");

  private final boolean isSpark;

  private ReservedWords(boolean isSpark) {
    this.isSpark = isSpark;
  }

  public static void main(String[] arguments) throws Exception {
    ReservedWords engine = new ReservedWords(arguments[0].equals("spark"));
    for (String word : engine.wordsOfLexer()) {
      if (!engine.isCall(word)) {
        System.out.println(word);
      }
    }
  }

  /** Every keyword is among the constants of the lexer's classes. */
  private Set<String> wordsOfLexer() throws IOException {
    List<String> lexers =
        isSpark
            ? List.of("/org/apache/spark/sql/catalyst/parser/SqlBaseLexer.class")
            : List.of(
                "/org/apache/hadoop/hive/ql/parse/HiveLexer.class",
                "/org/apache/hadoop/hive/ql/parse/HiveLexer_HiveLexerParent.class");
    Set<String> words = new TreeSet<>();
    for (String lexer : lexers) {
      try (InputStream code = ReservedWords.class.getResourceAsStream(lexer)) {
        CAPITALS
            .matcher(code == null ? "" : new String(code.readAllBytes(), ISO_8859_1))
            .results()
            .forEach(word -> words.add(word.group().toLowerCase(Locale.ROOT)));
      }
    }
    words.removeIf(word -> word.startsWith("kw_"));
    return words;
  }

  /** A text such as {@code not(x)} parses, but not as a call. */
  private boolean isCall(String name) throws ReflectiveOperationException {
    String query = "SELECT %s(x) FROM t";
    String expected = treeOf(query.formatted(ORDINARY)).replace(ORDINARY, name);
    try {
      return treeOf(query.formatted(name)).equalsIgnoreCase(expected);
    } catch (InvocationTargetException refusal) {
      return false;
    }
  }

  private String treeOf(String query) throws ReflectiveOperationException {
    Object parser =
        Class.forName(
                isSpark
                    ? "org.apache.spark.sql.execution.SparkSqlParser"
                    : "org.apache.hadoop.hive.ql.parse.ParseDriver")
            .getConstructor()
            .newInstance();
    Object tree =
        parser
            .getClass()
            .getMethod(isSpark ? "parsePlan" : "parse", String.class)
            .invoke(parser, query);
    if (tree.getClass().getSimpleName().equals("ParseResult")) {
      tree = tree.getClass().getMethod("getTree").invoke(tree);
    }
    return (String) tree.getClass().getMethod(isSpark ? "toString" : "toStringTree").invoke(tree);
  }
}
