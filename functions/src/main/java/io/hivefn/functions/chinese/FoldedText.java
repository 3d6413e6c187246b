package io.hivefn.functions.chinese;

import java.util.ArrayList;
import java.util.List;

/** A row's text in two forms with the same offsets: one to look words up, one to spell them. */
final class FoldedText {
  private static final int MAX_CHARACTERS = 1_000_000;

  /** Bounds Ansj's memory, and stays within IK's buffer, which repeats characters on a refill. */
  private static final int PIECE_LENGTH = 1000;

  private final String folded;
  private final String simplified;
  private final Seam[] seams;

  FoldedText(String text) {
    int characters = text.codePointCount(0, text.length());
    if (characters > MAX_CHARACTERS) {
      throw new IllegalArgumentException(
          "the text has "
              + characters
              + " characters and the limit is "
              + MAX_CHARACTERS
              + "; split it into several rows, or shorten it with substr");
    }
    folded = Folding.fold(text);
    simplified = Folding.simplify(folded);
    seams = Seam.allOf(folded);
  }

  int length() {
    return folded.length();
  }

  /** The word as a result shows it. */
  String spelling(Span word) {
    return folded.substring(word.start, word.end);
  }

  /** The text as segmenters and word lists see it. */
  String simplified() {
    return simplified;
  }

  String simplified(Span span) {
    return simplified.substring(span.start, span.end);
  }

  Seam seamAt(int offset) {
    return seams[offset];
  }

  CharacterKind kindAt(int offset) {
    return CharacterKind.at(folded, offset);
  }

  boolean isSpaceAt(int offset) {
    return folded.charAt(offset) == ' ';
  }

  boolean isPunctuation(Span word) {
    for (int at = word.start; at < word.end; at += Character.charCount(folded.codePointAt(at))) {
      if (kindAt(at) != CharacterKind.PUNCTUATION) {
        return false;
      }
    }
    return true;
  }

  /** Whether the span has no part of a character, a run of letters or a number at either end. */
  boolean hasCleanEnds(Span span) {
    return seams[span.start] != Seam.SOLID && seams[span.end] != Seam.SOLID;
  }

  /** Parts short enough for a segmenter, ending at punctuation or a space where there is any. */
  List<Span> pieces() {
    List<Span> pieces = new ArrayList<>();
    for (int start = 0; start < length(); ) {
      int end = endOfPiece(start);
      pieces.add(new Span(start, end));
      start = end;
    }
    return pieces;
  }

  private int endOfPiece(int start) {
    int latest = Math.min(start + PIECE_LENGTH, length());
    for (int end = latest; end > start; end--) {
      if (seams[end] == Seam.BREAK) {
        return end;
      }
    }
    return latest;
  }
}
