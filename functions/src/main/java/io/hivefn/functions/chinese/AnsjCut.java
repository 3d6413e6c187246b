package io.hivefn.functions.chinese;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.BiConsumer;
import org.ansj.domain.Term;

/** Cuts text with Ansj. */
final class AnsjCut {
  private AnsjCut() {}

  static List<Span> words(FoldedText text, UserWords dictionary, AnsjMode mode) {
    return words(text, dictionary, mode, (span, term) -> {});
  }

  /** Also shows the observer each term that Ansj proposes, with its place in the whole text. */
  static List<Span> words(
      FoldedText text, UserWords dictionary, AnsjMode mode, BiConsumer<Span, Term> observer) {
    List<Span> proposals = new ArrayList<>(text.length());
    BitSet userWordEdges = mode == AnsjMode.NLP ? userWordEdges(text, dictionary) : null;
    for (Span piece : text.pieces()) {
      for (Term term : AnsjAnalyses.create(mode, dictionary).parseStr(text.simplified(piece))) {
        int start = piece.start + term.getOffe();
        int end = Math.min(piece.start + term.toValue(), piece.end);
        // A word that the model only guessed gives way to the user's words.
        if (userWordEdges != null
            && term.isNewWord()
            && !userWordEdges.get(start + 1, end).isEmpty()) {
          continue;
        }
        Span proposal = new Span(start, end);
        proposals.add(proposal);
        observer.accept(proposal, term);
      }
    }
    List<Span> words = Mending.partition(text, proposals, dictionary);
    return mode == AnsjMode.INDEX ? Mending.overlapping(text, words, dictionary) : words;
  }

  private static BitSet userWordEdges(FoldedText text, UserWords dictionary) {
    BitSet edges = new BitSet();
    for (Span word : dictionary.wordsIn(text, new Span(0, text.length()))) {
      edges.set(word.start);
      edges.set(word.end);
    }
    return edges;
  }
}
