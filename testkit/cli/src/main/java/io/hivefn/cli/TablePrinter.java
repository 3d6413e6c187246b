package io.hivefn.cli;

import static java.util.stream.Collectors.joining;

import io.hivefn.testkit.backend.Column;
import io.hivefn.testkit.backend.Results;
import io.hivefn.testkit.session.Printer;
import java.io.PrintStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.jline.utils.WCWidth;
import org.jspecify.annotations.Nullable;

/** Shows a result as a table whose columns line up in a terminal, Chinese included. */
final class TablePrinter implements Results {
  /** A long result is shown as several tables, so that it is never held whole. */
  private static final int ROWS_PER_TABLE = 1000;

  private final PrintStream out;
  private final List<List<String>> rows = new ArrayList<>();
  private List<String> header = List.of();
  private boolean printedAny;

  TablePrinter(PrintStream out) {
    this.out = out;
  }

  @Override
  public void columns(List<Column> columns) {
    header = columns.stream().map(column -> visible(column.name)).toList();
  }

  @Override
  public void row(List<@Nullable Object> values) {
    rows.add(Printer.cellsOf(values).stream().map(TablePrinter::visible).toList());
    if (rows.size() == ROWS_PER_TABLE) {
      print();
    }
  }

  void finish() {
    if (!header.isEmpty() && (!rows.isEmpty() || !printedAny)) {
      print();
    }
  }

  /** Control characters would break the lines, or command the terminal. */
  private static String visible(String text) {
    return text.replace("\n", "\\n").replace("\t", "\\t").replaceAll("\\p{Cc}", "\uFFFD");
  }

  private void print() {
    int[] widths = header.stream().mapToInt(TablePrinter::width).toArray();
    for (List<String> row : rows) {
      Arrays.setAll(widths, i -> Math.max(widths[i], width(row.get(i))));
    }
    String rule =
        Arrays.stream(widths)
            .mapToObj(width -> "-".repeat(width + 2))
            .collect(joining("+", "+", "+"));
    out.println(rule);
    printLine(header, widths);
    out.println(rule);
    rows.forEach(row -> printLine(row, widths));
    out.println(rule);
    rows.clear();
    printedAny = true;
  }

  private void printLine(List<String> cells, int[] widths) {
    out.println(
        IntStream.range(0, widths.length)
            .mapToObj(i -> cells.get(i) + " ".repeat(widths[i] - width(cells.get(i))))
            .collect(joining(" | ", "| ", " |")));
  }

  private static int width(String text) {
    return text.codePoints().map(c -> Math.max(0, WCWidth.wcwidth(c))).sum();
  }
}
