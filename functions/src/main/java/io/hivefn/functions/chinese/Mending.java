package io.hivefn.functions.chinese;

import java.util.ArrayList;
import java.util.List;
import java.util.SortedSet;
import java.util.TreeSet;

/**
 * Turns a segmenter's proposals into words that cover the text. Both libraries lose, repeat or
 * halve some characters, so only their offsets are used, and only where the seams allow.
 */
final class Mending {
  private Mending() {}

  /** Words that hold each character but the spaces once. Proposals come in reading order. */
  static List<Span> partition(FoldedText text, List<Span> proposals, UserWords dictionary) {
    boolean[] cuts = cuts(text, proposals);
    List<Span> words = new ArrayList<>(proposals.size());
    for (int start = 0; start < text.length(); ) {
      int end = start + 1;
      while (!cuts[end]) {
        end++;
      }
      if (!text.isSpaceAt(start)) {
        if (dictionary.mayHaveWordAt(text, start)) {
          for (Span userWord : dictionary.wordsAt(text, start)) {
            end = cuts[userWord.end] ? userWord.end : end;
          }
        }
        words.add(new Span(start, end));
      }
      start = end;
    }
    return words;
  }

  /** The sound proposals, every user word, and whatever those leave uncovered, in reading order. */
  static List<Span> overlapping(FoldedText text, List<Span> proposals, UserWords dictionary) {
    SortedSet<Span> found = new TreeSet<>(dictionary.wordsIn(text, new Span(0, text.length())));
    for (Span proposal : proposals) {
      if (text.hasCleanEnds(proposal)) {
        found.add(proposal);
      }
    }
    List<Span> words = new ArrayList<>(found.size());
    int covered = 0;
    for (Span word : found) {
      addUncovered(text, covered, word.start, words);
      words.add(word);
      covered = Math.max(covered, word.end);
    }
    addUncovered(text, covered, text.length(), words);
    return words;
  }

  private static void addUncovered(FoldedText text, int from, int to, List<Span> words) {
    int start = from;
    for (int end = from + 1; end <= to; end++) {
      if (text.seamAt(end) != Seam.SOLID) {
        if (!text.isSpaceAt(start)) {
          words.add(new Span(start, end));
        }
        start = end;
      }
    }
  }

  private static boolean[] cuts(FoldedText text, List<Span> proposals) {
    boolean[] bridged = bridged(text.length(), proposals);
    boolean[] cuts = new boolean[text.length() + 1];
    boolean overruled = false;
    for (int at = 1; at <= text.length(); at++) {
      Seam seam = text.seamAt(at);
      if (seam == Seam.BREAK) {
        cuts[at] = true;
      } else if (seam == Seam.OPEN) {
        // Once win and 10 are joined, the 10 is no longer a number that takes the 版 of 10版.
        cuts[at] = !bridged[at] || (overruled && text.kindAt(at) == CharacterKind.OTHER);
      }
      overruled = !cuts[at] && (overruled || !bridged[at]);
    }
    return cuts;
  }

  /** The offsets inside a proposal. Of two proposals that overlap, the first stays whole. */
  private static boolean[] bridged(int length, List<Span> proposals) {
    boolean[] bridged = new boolean[length + 1];
    int covered = 0;
    for (Span proposal : proposals) {
      for (int at = Math.max(proposal.start, covered) + 1; at < proposal.end; at++) {
        bridged[at] = true;
      }
      covered = Math.max(covered, proposal.end);
    }
    return bridged;
  }
}
