package io.hivefn.functions.chinese;

import java.util.ArrayList;
import java.util.List;
import org.wltea.analyzer.core.Lexeme;
import org.wltea.analyzer.core.SinglePass;

/** Cuts text with IK. */
final class IkCut {
  private IkCut() {}

  static List<Span> words(FoldedText text, UserWords dictionary, IkMode mode) {
    boolean smart = mode == IkMode.SMART;
    List<Span> proposals = new ArrayList<>();
    for (Span piece : text.pieces()) {
      List<Lexeme> userWords = new ArrayList<>();
      for (Span word : dictionary.wordsIn(text, piece)) {
        userWords.add(
            new Lexeme(0, word.start - piece.start, word.end - word.start, Lexeme.TYPE_CNWORD));
      }
      for (Lexeme lexeme : SinglePass.cut(text.simplified(piece), userWords, smart)) {
        int start = piece.start + lexeme.getBegin();
        proposals.add(withoutTrailingMarks(text.simplified(), start, start + lexeme.getLength()));
      }
    }
    List<Span> words =
        smart
            ? Mending.partition(text, proposals, dictionary)
            : Mending.overlapping(text, proposals, dictionary);
    words.removeIf(word -> text.isPunctuation(word) && dictionary.tagOf(text, word) == null);
    return words;
  }

  /** IK keeps the dot of "end." and the sign that closes a hashtag. c++ and c# need theirs. */
  private static Span withoutTrailingMarks(String text, int start, int end) {
    int kept = end;
    while (kept > start + 1 && ".-_@&#".indexOf(text.charAt(kept - 1)) >= 0) {
      kept--;
    }
    boolean sharp = kept == start + 1 && kept < end && text.charAt(kept) == '#';
    return new Span(start, sharp ? kept + 1 : kept);
  }
}
