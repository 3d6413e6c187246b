package io.hivefn.catalog;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;

import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What one parameter of a signature takes, so that the test kit can make values for it. */
public final class Argument {
  /** How many arguments it takes, and the mark after its type that says so. */
  public enum Arity {
    ONE(""),
    OPTIONAL("?"),
    VARARGS("...");

    private final String mark;

    Arity(String mark) {
      this.mark = mark;
    }
  }

  private static final Pattern TEXT = Pattern.compile("(constant )?(.*?)(\\?|\\.{3}|)(?:=(.*))?");

  private final String type;
  private final Arity arity;
  private final boolean isConstant;
  private final String choices;

  public Argument(String type, Arity arity, boolean isConstant, List<String> choices) {
    this.type = type;
    this.arity = arity;
    this.isConstant = isConstant;
    this.choices = String.join(",", choices);
  }

  /** As help shows it, so it may hold {@code any} and type variables. */
  public String type() {
    return type;
  }

  public Arity arity() {
    return arity;
  }

  /** Whether it is an option or a file's name. */
  public boolean isConstant() {
    return isConstant;
  }

  /** The names of an enum's constants. */
  public List<String> choices() {
    return partsOf(choices, ",").collect(toList());
  }

  /** Such as {@code array<T>;constant string?=FAST,EXACT}. */
  static String textOf(List<Argument> signature) {
    return signature.stream()
        .map(
            each ->
                (each.isConstant ? "constant " : "")
                    + each.type
                    + each.arity.mark
                    + (each.choices.isEmpty() ? "" : "=" + each.choices))
        .collect(joining(";"));
  }

  static List<Argument> signatureOf(String text) {
    return partsOf(text, ";").map(Argument::of).collect(toList());
  }

  private static Argument of(String text) {
    Matcher parts = TEXT.matcher(text);
    if (!parts.matches()) {
      throw new IllegalArgumentException("No argument: " + text);
    }
    return new Argument(
        parts.group(2),
        Arrays.stream(Arity.values())
            .filter(arity -> arity.mark.equals(parts.group(3)))
            .findFirst()
            .get(),
        parts.group(1) != null,
        partsOf(parts.group(4) == null ? "" : parts.group(4), ",").collect(toList()));
  }

  private static Stream<String> partsOf(String text, String separator) {
    return Arrays.stream(text.split(separator, -1)).filter(part -> !part.isEmpty());
  }
}
