package io.hivefn.functions.chinese;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.nlpcn.commons.lang.util.logging.Resources;

/** The way into a {@link SegmenterLoader}'s classes. It is public only for that loader's sake. */
public final class LoadedSegmenters implements Segmenters {
  /**
   * Static, so that any object of the same loader keeps it alive. While a query holds a word list,
   * nothing is loaded again, and the list comes back to the classes that made it.
   */
  public static final Segmenters INSTANCE = new LoadedSegmenters();

  static {
    // Or Ansj would take its log adapter from the thread's loader, find it foreign, and not log.
    Resources.setDefaultClassLoader(LoadedSegmenters.class.getClassLoader());
  }

  private LoadedSegmenters() {}

  @Override
  public UserDictionary readDictionary(@Nullable InputStream file) throws IOException {
    return file == null ? UserWords.empty() : UserWords.read(file);
  }

  @Override
  public StopWords readStopWords(@Nullable InputStream file) throws IOException {
    return file == null ? StopList.builtIn() : StopList.read(file);
  }

  @Override
  public List<String> ansjSeg(
      String text, boolean filterStop, UserDictionary dict, StopWords stopWords, AnsjMode mode) {
    FoldedText folded = new FoldedText(text);
    List<Span> words = AnsjCut.words(folded, (UserWords) dict, mode);
    return spell(folded, words, filterStop, (StopList) stopWords);
  }

  @Override
  public List<String> ikSeg(
      String text, boolean filterStop, UserDictionary dict, StopWords stopWords, IkMode mode) {
    FoldedText folded = new FoldedText(text);
    List<Span> words = IkCut.words(folded, (UserWords) dict, mode);
    return spell(folded, words, filterStop, (StopList) stopWords);
  }

  @Override
  public Stream<TaggedWord> ansjTerms(String text, UserDictionary dict) {
    FoldedText folded = new FoldedText(text);
    TaggedText tagged = new TaggedText(folded, (UserWords) dict, AnsjMode.DIC);
    return tagged.words().stream()
        .map(word -> new TaggedWord(folded.spelling(word), tagged.tag(word)));
  }

  @Override
  public List<Keyword> ansjKeywords(String text, int count) {
    return KeywordRanking.best(new FoldedText(text), count);
  }

  @Override
  public List<Token> tokens(String text) {
    FoldedText folded = new FoldedText(text);
    TaggedText tagged = new TaggedText(folded, UserWords.empty(), AnsjMode.BASE);
    List<Token> tokens = new ArrayList<>();
    int end = -1;
    for (Span word : tagged.words()) {
      if (word.start > end) {
        tokens.add(Token.BREAK);
      }
      end = word.end;
      tokens.add(
          folded.isPunctuation(word)
              ? Token.BREAK
              : new Token(
                  folded.spelling(word), tagged.tag(word), tagged.corpusCounts(word).allFreq));
    }
    tokens.add(Token.BREAK);
    return tokens;
  }

  @Override
  public boolean keepsWhole(String text) {
    return AnsjCut.words(new FoldedText(text), UserWords.empty(), AnsjMode.DIC).size() == 1;
  }

  private static List<String> spell(
      FoldedText text, List<Span> words, boolean filterStop, StopList stopWords) {
    List<String> spellings = new ArrayList<>(words.size());
    for (Span word : filterStop ? stopWords.filter(text, words) : words) {
      spellings.add(text.spelling(word));
    }
    return spellings;
  }
}
