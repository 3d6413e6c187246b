package io.hivefn.processor.model;

import static java.util.stream.Collectors.joining;

import com.google.auto.value.AutoValue;
import com.google.common.collect.ImmutableList;
import java.util.List;
import java.util.function.Function;

/** Text from a doc comment, with its markup taken out and its structure kept. */
@AutoValue
public abstract class Prose {
  public static final Prose EMPTY = of(ImmutableList.of());

  /** What a block is. */
  public enum Style {
    PARAGRAPH,
    LIST_ITEM,
    PREFORMATTED
  }

  /** A run of text or of code. */
  @AutoValue
  public abstract static class Span {
    public abstract String text();

    public abstract boolean isCode();

    public static Span of(String text, boolean isCode) {
      return new AutoValue_Prose_Span(text, isCode);
    }
  }

  /** A paragraph or the like. */
  @AutoValue
  public abstract static class Block {
    public abstract Style style();

    public abstract ImmutableList<Span> spans();

    public static Block of(Style style, List<Span> spans) {
      return new AutoValue_Prose_Block(style, ImmutableList.copyOf(spans));
    }

    public String text() {
      return spans().stream().map(Span::text).collect(joining());
    }
  }

  public abstract ImmutableList<Block> blocks();

  public static Prose of(List<Block> blocks) {
    return new AutoValue_Prose(ImmutableList.copyOf(blocks));
  }

  /** One block without markup; none if the text is blank. */
  public static Prose of(Style style, String text) {
    return text.trim().isEmpty()
        ? EMPTY
        : of(ImmutableList.of(Block.of(style, ImmutableList.of(Span.of(text.trim(), false)))));
  }

  public boolean isEmpty() {
    return blocks().isEmpty();
  }

  /** This, or the other if this is empty. */
  public Prose or(Prose other) {
    return isEmpty() ? other : this;
  }

  public Prose followedBy(Prose other) {
    return of(ImmutableList.<Block>builder().addAll(blocks()).addAll(other.blocks()).build());
  }

  /** Blocks with an empty line between them, except within a list. */
  public String render(Function<Block, String> renderer) {
    StringBuilder text = new StringBuilder();
    Style previous = null;
    for (Block block : blocks()) {
      if (previous != null) {
        text.append(previous == Style.LIST_ITEM && block.style() == previous ? "\n" : "\n\n");
      }
      text.append(block.style() == Style.LIST_ITEM ? "- " : "").append(renderer.apply(block));
      previous = block.style();
    }
    return text.toString();
  }
}
