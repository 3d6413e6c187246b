package io.hivefn.functions.chinese;

import static java.util.stream.Collectors.toList;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Picks the runs of tokens that are likeliest to be words. */
final class NewWordRanking {
  private static final int FEWEST_OCCURRENCES = 3;

  /** Beyond this, mutual information only says that the characters are rare. */
  private static final double ENOUGH_COHESION = 7.5;

  private final PhraseCounts counts;
  private final Segmenters segmenters = SegmenterCache.get();

  NewWordRanking(PhraseCounts counts) {
    this.counts = counts;
  }

  List<NewWord> best(int most) {
    List<NewWord> found = new ArrayList<>();
    counts.entries.forEach(
        (text, seen) -> {
          if (seen.neighbours != null && seen.count >= FEWEST_OCCURRENCES) {
            found.add(new NewWord(text, seen.count, score(text, seen)));
          }
        });
    found.sort(
        Comparator.<NewWord>comparingDouble(each -> -each.score).thenComparing(each -> each.word));
    return found.stream()
        .filter(each -> each.score > 0 && !segmenters.keepsWhole(each.word))
        .limit(most)
        .collect(toList());
  }

  private double score(String text, Occurrences seen) {
    List<Token> withBreaks = segmenters.tokens(text);
    List<Token> tokens = withBreaks.subList(1, withBreaks.size() - 1);
    // Of each way to part it in two, the weakest counts.
    double cohesion = tokens.size() > 1 ? ENOUGH_COHESION : 0;
    double dependence = 1;
    boolean cutsAWord = false;
    int seam = 0;
    for (Token token : tokens.subList(0, tokens.size() - 1)) {
      seam += token.text.length();
      double left = countOfPart(text.substring(0, seam), tokens.get(0), seen);
      double right = countOfPart(text.substring(seam), tokens.get(tokens.size() - 1), seen);
      cohesion = Math.min(cohesion, Math.log(seen.count / left * counts.tokenCount / right));
      dependence = Math.min(dependence, seen.count / Math.min(left, right));
      cutsAWord |= text.length() > 2 && isToken(text.substring(seam - 1, seam + 1));
    }
    // A part that hardly comes alone makes a word of any shape, as 性价 does of 性价比.
    double shape = WordShapes.likelihood(tokens);
    shape += (1 - shape) * Math.pow(dependence, 3) * (tokens.size() == text.length() ? 0.8 : 0.35);
    // Then the segmenter has probably gone wrong, as in 商务客 and 人.
    shape *= cutsAWord ? 0.4 : 1;
    return Math.log((double) seen.count) * cohesion * seen.variety() * shape;
  }

  /** A part that could be no word was not counted. Its outer token came at least as often. */
  private double countOfPart(String part, Token outer, Occurrences whole) {
    long count = counts.countOf(part);
    return (double) Math.max(whole.count, count > 0 ? count : counts.countOf(outer.text));
  }

  private boolean isToken(String text) {
    Occurrences seen = counts.entries.get(text);
    return seen != null && seen.neighbours == null;
  }
}
