package io.hivefn.processor.parse;

import com.squareup.javapoet.CodeBlock;
import io.hivefn.processor.model.DefaultValue;
import io.hivefn.processor.model.type.EnumType;
import io.hivefn.processor.model.type.LeafType;
import io.hivefn.processor.model.type.MappedType;
import io.hivefn.processor.model.type.PartialVisitor;
import javax.lang.model.element.Element;

/** Reads the text of a {@code @Default} as a value of the type that it visits. */
final class DefaultParser extends PartialVisitor<DefaultValue> {
  private static final DefaultValue NULL = DefaultValue.of("NULL", CodeBlock.of("null"));

  private final String text;
  private final boolean mayMeanNull;
  private final Element parameter;

  DefaultParser(String text, boolean nullable, Element parameter) {
    this.text = text;
    this.mayMeanNull = nullable && text.equalsIgnoreCase("null");
    this.parameter = parameter;
  }

  @Override
  public DefaultValue visitLeaf(LeafType type) {
    boolean isText = type.sql().equals("string");
    if (mayMeanNull && !isText) {
      return NULL;
    }
    return DefaultValue.of(
        isText ? quoted() : text,
        type.leaf()
            .literalOf(text)
            .orElseThrow(() -> Problem.BAD_DEFAULT.at(parameter, text, type.leaf().defaultForm)));
  }

  @Override
  public DefaultValue visitEnum(EnumType type) {
    if (mayMeanNull) {
      return NULL;
    }
    if (type.constants().stream().noneMatch(text::equalsIgnoreCase)) {
      throw Problem.BAD_DEFAULT.at(
          parameter, text, "one of " + String.join(", ", type.constants()));
    }
    return DefaultValue.of(quoted(), CodeBlock.of("$S", text));
  }

  @Override
  protected DefaultValue otherwise(MappedType type) {
    if (mayMeanNull) {
      return NULL;
    }
    throw Problem.DEFAULT_UNSUPPORTED.at(parameter, type.sql());
  }

  private String quoted() {
    return "'"
        + text.replace("\\", "\\\\")
            .replace("'", "\\'")
            .replace("\n", "\\n")
            .replace("\r", "\\r")
            .replace("\t", "\\t")
        + "'";
  }
}
