package io.hivefn.processor.parse;

import io.hivefn.processor.model.Javadoc;
import io.hivefn.processor.model.Names;
import io.hivefn.processor.model.Prose;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.lang.model.element.Element;
import javax.lang.model.util.Elements;

/** Splits a doc comment into its summary, details and block tags. */
public final class JavadocParser {
  private static final Pattern BLOCK_TAG = Pattern.compile("(?s)\\s*@(\\w+)\\s*(.*)");
  private static final Pattern SENTENCE_END =
      Pattern.compile("(?<!\\be\\.g|\\bi\\.e)[.!?](?=\\s)|[。！？]");

  private JavadocParser() {}

  public static Prose summaryOf(Elements elements, Element element) {
    return parse(elements, element).summary();
  }

  static Javadoc parse(Elements elements, Element element) {
    String comment = MarkdownComments.docCommentOf(elements, element);
    List<String> sections = sections(comment == null ? "" : comment);
    List<Prose.Block> details = new ArrayList<>(ProseParser.parse(sections.get(0)).blocks());
    Prose summary = takeFirstSentence(details);
    Prose returns = Prose.EMPTY;
    Map<String, Prose> parameters = new HashMap<>();
    for (String section : sections.subList(1, sections.size())) {
      Matcher tag = BLOCK_TAG.matcher(section);
      if (!tag.matches()) {
        throw new IllegalStateException("Not a block tag: " + section);
      }
      if (tag.group(1).equals("param")) {
        String[] nameAndText = (tag.group(2) + " ").split("\\s", 2);
        parameters.put(nameAndText[0], ProseParser.parse(nameAndText[1]));
      } else if (tag.group(1).equals("return")) {
        returns = ProseParser.parse(tag.group(2));
      } else {
        details.addAll(
            ProseParser.parse(Names.upperCamelCase(tag.group(1)) + ": " + tag.group(2)).blocks());
      }
    }
    return Javadoc.of(summary, Prose.of(details), returns, parameters);
  }

  /** The description, then each block tag. An at sign inside an inline tag starts none. */
  private static List<String> sections(String comment) {
    List<String> sections = new ArrayList<>();
    StringBuilder section = new StringBuilder();
    for (String line : comment.split("\\R", -1)) {
      if (BLOCK_TAG.matcher(line).matches() && !endsInsideInlineTag(section.toString())) {
        sections.add(section.toString());
        section.setLength(0);
      }
      section.append(line).append('\n');
    }
    sections.add(section.toString());
    return sections;
  }

  private static boolean endsInsideInlineTag(String text) {
    int start = text.lastIndexOf("{@");
    return start >= 0 && ProseParser.closingBrace(text, start) < 0;
  }

  private static Prose takeFirstSentence(List<Prose.Block> blocks) {
    if (blocks.isEmpty() || blocks.get(0).style() != Prose.Style.PARAGRAPH) {
      return Prose.EMPTY;
    }
    List<Prose.Span> rest = new ArrayList<>(blocks.remove(0).spans());
    List<Prose.Span> sentence = new ArrayList<>();
    while (!rest.isEmpty()) {
      Prose.Span span = rest.remove(0);
      Matcher end = SENTENCE_END.matcher(span.text());
      if (span.isCode() || !end.find()) {
        sentence.add(span);
        continue;
      }
      sentence.add(Prose.Span.of(span.text().substring(0, end.end()), false));
      rest.add(0, Prose.Span.of(span.text().substring(end.end()).replaceFirst("^ ", ""), false));
      Prose.Block remainder = Prose.Block.of(Prose.Style.PARAGRAPH, rest);
      if (!remainder.text().isEmpty()) {
        blocks.add(0, remainder);
      }
      break;
    }
    return Prose.of(Collections.singletonList(Prose.Block.of(Prose.Style.PARAGRAPH, sentence)));
  }
}
