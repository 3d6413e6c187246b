package io.hivefn.processor.model;

import static java.util.stream.Collectors.joining;

import java.util.Collections;
import java.util.List;
import java.util.function.Function;

/** Text from a doc comment, with its markup taken out and its structure kept. */
public final class Prose {
  public static final Prose EMPTY = new Prose(Collections.emptyList());

  /** What a block is. */
  public enum Style {
    PARAGRAPH,
    LIST_ITEM,
    PREFORMATTED
  }

  /** A run of text or of code. */
  public static final class Span {
    public final String text;
    public final boolean isCode;

    public Span(String text, boolean isCode) {
      this.text = text;
      this.isCode = isCode;
    }
  }

  /** A paragraph or the like. */
  public static final class Block {
    public final Style style;
    public final List<Span> spans;

    public Block(Style style, List<Span> spans) {
      this.style = style;
      this.spans = spans;
    }

    public String text() {
      return spans.stream().map(span -> span.text).collect(joining());
    }
  }

  public final List<Block> blocks;

  public Prose(List<Block> blocks) {
    this.blocks = blocks;
  }

  public boolean isEmpty() {
    return blocks.isEmpty();
  }

  /** Blocks with an empty line between them, except within a list. */
  public String render(Function<Block, String> renderer) {
    StringBuilder text = new StringBuilder();
    Style previous = null;
    for (Block block : blocks) {
      if (previous != null) {
        text.append(previous == Style.LIST_ITEM && block.style == previous ? "\n" : "\n\n");
      }
      text.append(block.style == Style.LIST_ITEM ? "- " : "").append(renderer.apply(block));
      previous = block.style;
    }
    return text.toString();
  }
}
