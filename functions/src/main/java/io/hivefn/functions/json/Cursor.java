package io.hivefn.functions.json;

import static java.util.Objects.requireNonNull;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Goes through the text of an argument piece by piece, and says where it is malformed. */
final class Cursor {
  private static final int QUOTED_CHARACTERS = 200;

  private final String argument;
  private final String text;
  private final Matcher piece;
  private int position;

  Cursor(String argument, String text) {
    this.argument = argument;
    this.text = text;
    piece = Pattern.compile("").matcher(text);
  }

  boolean isAtEnd() {
    return position == text.length();
  }

  boolean isAt(Pattern pattern) {
    return piece.usePattern(pattern).region(position, text.length()).lookingAt();
  }

  /** Moves past the pattern if it comes next. */
  boolean accept(Pattern pattern) {
    boolean found = isAt(pattern);
    position = found ? piece.end() : position;
    return found;
  }

  void expect(Pattern pattern, String description) {
    if (!accept(pattern)) {
      throw error(description + " should come");
    }
  }

  /** Of the piece that was just accepted. */
  String group(int number) {
    return requireNonNull(piece.group(number));
  }

  IllegalArgumentException error(String problem) {
    String shown =
        text.length() > QUOTED_CHARACTERS ? text.substring(0, QUOTED_CHARACTERS) + "..." : text;
    return new IllegalArgumentException(
        "the "
            + argument
            + " '"
            + shown
            + "' is not valid: at character "
            + (position + 1)
            + ", "
            + problem);
  }
}
