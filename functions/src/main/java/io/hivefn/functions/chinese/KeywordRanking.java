package io.hivefn.functions.chinese;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.ansj.app.keyword.KeyWordComputer;
import org.ansj.domain.Result;
import org.ansj.domain.Term;
import org.ansj.library.NatureLibrary;
import org.ansj.splitWord.analysis.BaseAnalysis;

/** Applies Ansj's keyword scoring to the mended words. */
final class KeywordRanking {
  private KeywordRanking() {}

  static List<Keyword> best(FoldedText text, int count) {
    if (text.length() == 0) {
      return new ArrayList<>();
    }
    TaggedText tagged = new TaggedText(text, UserWords.empty(), AnsjMode.DIC);
    List<Term> candidates = new ArrayList<>();
    Map<String, String> firstSpellings = new HashMap<>();
    for (Span word : tagged.words()) {
      String tag = tagged.tag(word);
      if (!tag.equals(TaggedText.NO_PART_OF_SPEECH)) {
        Term term = new Term(text.simplified(word), word.start, tagged.corpusCounts(word));
        term.setNature(NatureLibrary.getNature(tag));
        candidates.add(term);
        firstSpellings.putIfAbsent(term.getName(), text.spelling(word));
      }
    }
    List<Keyword> keywords = new ArrayList<>();
    for (org.ansj.app.keyword.Keyword ranked :
        new KeyWordComputer<>(count, new AlreadyCut(candidates))
            .computeArticleTfidf(text.simplified())) {
      String name = ranked.getName();
      keywords.add(new Keyword(firstSpellings.getOrDefault(name, name), ranked.getScore()));
    }
    return keywords;
  }

  /** The scoring takes its terms only from an analysis. */
  private static final class AlreadyCut extends BaseAnalysis {
    private final Result result;

    AlreadyCut(List<Term> terms) {
      result = new Result(terms);
    }

    @Override
    public Result parseStr(String text) {
      return result;
    }
  }
}
