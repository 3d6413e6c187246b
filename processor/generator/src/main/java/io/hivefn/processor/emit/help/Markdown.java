package io.hivefn.processor.emit.help;

import static java.util.stream.Collectors.joining;

import io.hivefn.processor.model.Prose;
import java.util.Collections;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Keeps users' text from turning into Markdown or HTML. */
final class Markdown {
  private static final Pattern SPECIAL =
      Pattern.compile(
          "[\\\\`*\\[\\]<>|&~$#]|(?<![\\p{L}\\d])_|_(?![\\p{L}\\d])|^[-+=]|(?<=^\\d{1,9})[.)]");

  private Markdown() {}

  static String text(String text) {
    return SPECIAL.matcher(text).replaceAll("\\\\$0");
  }

  static String code(String text) {
    String fence = fenceFor(text, 1);
    String padding = text.startsWith("`") || text.endsWith("`") ? " " : "";
    return fence + padding + text + padding + fence;
  }

  /** Inside a table even code must escape its bars. */
  static String codeInCell(String text) {
    return code(text.replaceAll("\\R", " ")).replace("|", "\\|");
  }

  static String codeBlock(String language, String text) {
    String fence = fenceFor(text, 3);
    return fence + language + "\n" + text + "\n" + fence;
  }

  static String of(Prose prose) {
    return prose.render(
        block ->
            block.style() == Prose.Style.PREFORMATTED
                ? codeBlock("", block.text())
                : block.spans().stream()
                    .map(span -> span.isCode() ? code(span.text()) : text(span.text()))
                    .collect(joining()));
  }

  /** On one line, for a table. */
  static String cell(Prose prose) {
    return prose.blocks().stream()
        .map(
            block ->
                block.spans().stream()
                    .map(span -> span.isCode() ? codeInCell(span.text()) : text(span.text()))
                    .collect(joining()))
        .collect(joining(" "));
  }

  /** Empty without rows. */
  static String table(Stream<String> rows, String... head) {
    String body = rows.collect(joining("\n"));
    return body.isEmpty()
        ? ""
        : row(head)
            + "\n|"
            + String.join("", Collections.nCopies(head.length, "---|"))
            + "\n"
            + body;
  }

  static String row(String... cells) {
    return "| " + String.join(" | ", cells) + " |";
  }

  private static String fenceFor(String text, int shortest) {
    StringBuilder fence = new StringBuilder();
    while (fence.length() < shortest || text.contains(fence)) {
      fence.append('`');
    }
    return fence.toString();
  }
}
