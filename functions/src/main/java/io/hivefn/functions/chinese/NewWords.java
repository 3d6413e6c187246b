package io.hivefn.functions.chinese;

import io.hivefn.Default;
import io.hivefn.Example;
import io.hivefn.HiveFunction;
import java.util.List;

/** The SQL function that finds a team's own words. */
public final class NewWords {
  private static final int FEWEST_CANDIDATES = 1000;

  private NewWords() {}

  /**
   * Finds the words in a group's Chinese texts that ansj_seg does not know, best first.
   *
   * <p>They have two to six Chinese characters and come at least three times. A word scores higher
   * if it is frequent, if its characters hold together, and if its neighbours vary. Runs of
   * numerals, measure words, pronouns and particles are left out. It takes some thousand rows to
   * work well.
   *
   * @param text up to 1,000,000 characters; NULL is left out
   * @param n the most words to return
   * @param maxCandidates how many words and candidates a group keeps in memory, at about 200 bytes
   *     each; at least 1000. Beyond that the rarest are forgotten, and a count may be too low
   */
  @HiveFunction
  @Example(
      sql =
          "SELECT new_words(text, 1)[0].word FROM (SELECT explode(array('必须差评', '太慢了，差评！', '给个差评吧', '味道不错，下次还来')) AS text) t",
      result = "差评")
  public static void newWords(
      Search search, String text, int n, @Default("200000") int maxCandidates) {
    search.counts.add(SegmenterCache.get().tokens(text), search.maxCandidates);
  }

  /** What the texts so far have shown. */
  static final class Search {
    final int n;
    final int maxCandidates;
    PhraseCounts counts = new PhraseCounts();

    Search(int n, int maxCandidates) {
      ChineseText.checkWordCount(n);
      if (maxCandidates < FEWEST_CANDIDATES) {
        throw new IllegalArgumentException(
            "max_candidates must be at least "
                + FEWEST_CANDIDATES
                + ", but it is "
                + maxCandidates);
      }
      this.n = n;
      this.maxCandidates = maxCandidates;
    }

    void merge(Search other) {
      counts.merge(other.counts, maxCandidates);
    }

    List<NewWord> result() {
      return new NewWordRanking(counts).best(n);
    }
  }
}
