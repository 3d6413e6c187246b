package io.hivefn.processor.parse;

import io.hivefn.processor.model.Prose;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Takes inline tags, HTML and entities out of Javadoc text. Only tags that HTML has count as
 * markup, so the {@code <T>} of a careless comment stays text; an HTML parser would drop it.
 */
final class ProseParser {
  private static final Pattern MARKUP =
      Pattern.compile(
          "\\{@(?<inline>\\w+)"
              + "|<(?<closing>/?)(?<tag>p|br|ul|ol|li|pre|code|tt|b|i|em|strong|a|h[1-6]|blockquote"
              + "|table|tr|td|th|dl|dt|dd|P|BR|UL|OL|LI|PRE|CODE)(?:\\s+\\w+=[^<>]*)?\\s*/?>"
              + "|&(?<entity>lt|gt|amp|quot|apos|nbsp|#\\d{1,6}|#x\\p{XDigit}{1,5});"
              + "|\\n\\s*\\n");

  /** Chinese has no spaces, so a line break within it stands for none. */
  private static final Pattern BREAK_WITHIN_CHINESE =
      Pattern.compile(
          "(?<=[\\p{IsHan}\\u3000-\\u303F\\uFF00-\\uFFEF])\\n\\s*(?=[\\p{IsHan}\\u3000-\\u303F\\uFF00-\\uFFEF])");

  private final List<Prose.Block> blocks = new ArrayList<>();
  private List<Prose.Span> spans = new ArrayList<>();
  private final StringBuilder run = new StringBuilder();
  private Prose.Style style = Prose.Style.PARAGRAPH;
  private boolean inCode;

  private ProseParser() {}

  static Prose parse(String text) {
    ProseParser parser = new ProseParser();
    Matcher markup = MARKUP.matcher(text);
    int at = 0;
    while (markup.find(at)) {
      parser.run.append(text, at, markup.start());
      at = parser.take(markup, text);
    }
    parser.run.append(text, at, text.length());
    parser.startBlock(Prose.Style.PARAGRAPH);
    return Prose.of(parser.blocks);
  }

  /** The index of the brace that closes the one at {@code open}, or -1. */
  static int closingBrace(String text, int open) {
    int depth = 0;
    for (int i = open; i < text.length(); i++) {
      depth += text.charAt(i) == '{' ? 1 : text.charAt(i) == '}' ? -1 : 0;
      if (depth == 0) {
        return i;
      }
    }
    return -1;
  }

  /** Returns where the text goes on. */
  private int take(Matcher markup, String text) {
    int end = markup.group("inline") == null ? -1 : closingBrace(text, markup.start());
    if (end >= 0) {
      String gap = style == Prose.Style.PREFORMATTED ? "^ " : "^\\s+";
      takeInline(markup.group("inline"), text.substring(markup.end(), end).replaceFirst(gap, ""));
      return end + 1;
    }
    if (markup.group("tag") != null) {
      takeTag(markup.group("tag").toLowerCase(Locale.ROOT), !markup.group("closing").isEmpty());
    } else if (markup.group("entity") != null) {
      run.appendCodePoint(codePointOf(markup.group("entity")));
    } else if (markup.group("inline") != null || style == Prose.Style.PREFORMATTED) {
      run.append(markup.group());
    } else {
      startBlock(Prose.Style.PARAGRAPH);
    }
    return markup.end();
  }

  private void takeInline(String tag, String content) {
    if (tag.equals("code")) {
      boolean wasInCode = inCode;
      endSpan(true);
      run.append(content);
      endSpan(wasInCode);
    } else if (tag.startsWith("link")) {
      // The label if there is one, else the reference.
      String label = content.replaceFirst("^[^\\s(]*(\\([^)]*\\))?\\s*", "");
      run.append(label.isEmpty() ? content.replaceFirst("^#", "").replace('#', '.') : label);
    } else {
      run.append(content);
    }
  }

  private void takeTag(String tag, boolean closing) {
    if (tag.equals("code") || tag.equals("tt")) {
      endSpan(!closing);
    } else if (tag.equals("td") || tag.equals("th")) {
      run.append(' ');
    } else if (!tag.matches("b|i|em|strong|a")) {
      boolean isItem = tag.equals("li") || tag.equals("tr");
      startBlock(
          closing
              ? Prose.Style.PARAGRAPH
              : tag.equals("pre")
                  ? Prose.Style.PREFORMATTED
                  : isItem ? Prose.Style.LIST_ITEM : Prose.Style.PARAGRAPH);
    }
  }

  private static int codePointOf(String entity) {
    switch (entity) {
      case "lt":
        return '<';
      case "gt":
        return '>';
      case "amp":
        return '&';
      case "quot":
        return '"';
      case "apos":
        return '\'';
      case "nbsp":
        return ' ';
      default:
        return entity.startsWith("#x")
            ? Integer.parseInt(entity.substring(2), 16)
            : Integer.parseInt(entity.substring(1));
    }
  }

  private void endSpan(boolean nextIsCode) {
    String text = run.toString();
    if (style != Prose.Style.PREFORMATTED) {
      text =
          BREAK_WITHIN_CHINESE
              .matcher(text)
              .replaceAll("")
              .replaceAll(inCode ? "\\s*\\n\\s*" : "\\s+", " ");
      text = spans.isEmpty() && !inCode ? text.replaceFirst("^ ", "") : text;
    }
    if (!text.isEmpty()) {
      spans.add(Prose.Span.of(text, inCode));
    }
    run.setLength(0);
    inCode = nextIsCode;
  }

  private void startBlock(Prose.Style next) {
    run.replace(0, run.length(), run.toString().replaceFirst("\\s+$", ""));
    endSpan(false);
    if (style == Prose.Style.PREFORMATTED) {
      // Each line of a comment starts with the space that followed its asterisk.
      String code =
          Prose.Block.of(style, spans).text().replace("\n ", "\n").replaceAll("^\\s*\\n|\\s+$", "");
      spans =
          code.isEmpty()
              ? Collections.emptyList()
              : Collections.singletonList(Prose.Span.of(code, true));
    }
    if (!spans.isEmpty()) {
      blocks.add(Prose.Block.of(style, spans));
    }
    spans = new ArrayList<>();
    style = next;
  }
}
