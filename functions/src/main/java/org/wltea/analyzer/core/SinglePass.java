package org.wltea.analyzer.core;

import java.io.IOException;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.wltea.analyzer.cfg.Configuration;
import org.wltea.analyzer.dic.Dictionary;

/**
 * Runs IK over a text that fits its buffer, with extra candidate words for this call alone. IK's
 * own entry point takes user words only through a dictionary that the whole JVM shares. This class
 * is in IK's package because the steps that it calls are package-private.
 */
public final class SinglePass {
  /** IK's choice among overlapping candidates takes quadratic time. Prose stays well below this. */
  private static final int MAX_OVERLAPPING_CANDIDATES = 64;

  private static final Configuration SMART = new BuiltInConfiguration(/* smart= */ true);
  private static final Configuration MAX_WORD = new BuiltInConfiguration(/* smart= */ false);

  static {
    Dictionary.initial(SMART);
  }

  private SinglePass() {}

  /** Cuts a text of 1 to 4,095 chars. */
  public static List<Lexeme> cut(String text, List<Lexeme> userWords, boolean smart) {
    AnalyzeContext context = new AnalyzeContext(smart ? SMART : MAX_WORD);
    List<Lexeme> candidates = builtInCandidates(text, context);
    for (Lexeme word : userWords) {
      // IK would drop a word that starts with a character it skips, and all that overlap it.
      if (CharacterUtil.identifyCharType(text.charAt(word.getBegin()))
          != CharacterUtil.CHAR_USELESS) {
        candidates.add(word);
      }
    }
    Collections.sort(candidates);
    for (Lexeme candidate : smart ? withoutLongTangles(candidates) : candidates) {
      context.addLexeme(candidate);
    }
    new IKArbitrator().process(context, smart);
    context.outputToResult();
    List<Lexeme> words = new ArrayList<>();
    for (Lexeme word = context.getNextLexeme(); word != null; word = context.getNextLexeme()) {
      words.add(word);
    }
    return words;
  }

  private static List<Lexeme> builtInCandidates(String text, AnalyzeContext context) {
    try {
      context.fillBuffer(new StringReader(text));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    ISegmenter letters = new LetterSegmenter();
    ISegmenter quantities = new CN_QuantifierSegmenter();
    ISegmenter knownWords = new CJKSegmenter();
    context.initCursor();
    do {
      letters.analyze(context);
      quantities.analyze(context);
      knownWords.analyze(context);
    } while (context.moveCursor());
    List<Lexeme> candidates = new ArrayList<>();
    while (!context.getOrgLexemes().isEmpty()) {
      candidates.add(context.getOrgLexemes().pollFirst());
    }
    return candidates;
  }

  /** Settles each overlong chain of overlaps, as in 哈哈哈…, by taking the longest word each time. */
  private static List<Lexeme> withoutLongTangles(List<Lexeme> sorted) {
    List<Lexeme> kept = new ArrayList<>(sorted.size());
    for (int first = 0; first < sorted.size(); ) {
      int next = endOfTangle(sorted, first);
      boolean overlong = next - first > MAX_OVERLAPPING_CANDIDATES;
      int covered = 0;
      for (; first < next; first++) {
        Lexeme candidate = sorted.get(first);
        if (!overlong || candidate.getBegin() >= covered) {
          kept.add(candidate);
          covered = candidate.getEndPosition();
        }
      }
    }
    return kept;
  }

  private static int endOfTangle(List<Lexeme> sorted, int first) {
    int reach = sorted.get(first).getEndPosition();
    int next = first + 1;
    while (next < sorted.size() && sorted.get(next).getBegin() < reach) {
      reach = Math.max(reach, sorted.get(next++).getEndPosition());
    }
    return next;
  }
}
