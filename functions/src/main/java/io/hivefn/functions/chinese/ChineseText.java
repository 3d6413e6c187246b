package io.hivefn.functions.chinese;

import io.hivefn.Default;
import io.hivefn.Example;
import io.hivefn.HiveFunction;
import io.hivefn.Prepared;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The SQL functions for Chinese text. */
public final class ChineseText {
  private ChineseText() {}

  /**
   * Cuts Chinese text into words with Ansj. Words come back in lower case, with half-width letters
   * and digits. Traditional text is cut like Simplified and keeps its characters.
   *
   * @param text up to 1,000,000 characters
   * @param filterStop 1 or true leaves out the stop words; 0 or false keeps them
   * @param dict a file of your own words, one a line, or '' for none
   * @param stopWords a file of stop words, or '' for the built-in function words and punctuation
   * @param mode dic (favours your words), to (favours common words), base (finds no names), index
   *     (adds your words where they overlap) or nlp (finds new words, and is slower)
   * @return the words and punctuation marks in order, without white space
   */
  @HiveFunction(aliases = "ansjSeg")
  @Example(sql = "ansj_seg('我是测试字符串')", result = "[\"我\",\"是\",\"测试\",\"字符串\"]")
  @Example(sql = "ansj_seg('我是測試字符串')", result = "[\"我\",\"是\",\"測試\",\"字符串\"]")
  @Example(sql = "ansj_seg('我是字符串，你是啥', 1)", result = "[\"字符串\"]")
  @Example(sql = "ansj_seg('我生活在唐朝', 0, '', '', 'nlp')", result = "[\"我\",\"生活\",\"在\",\"唐朝\"]")
  @Example(sql = "ansj_seg('我叫李太白', false, '', '', 'base')", result = "[\"我\",\"叫\",\"李\",\"太白\"]")
  public static List<String> ansjSeg(
      String text,
      @Default("0") int filterStop,
      @Prepared(value = "readDictionary", shared = true) @Default("") UserDictionary dict,
      @Prepared(value = "readStopWords", shared = true) @Default("") StopWords stopWords,
      @Default("dic") AnsjMode mode) {
    return ansjSeg(text, isOn(filterStop), dict, stopWords, mode);
  }

  @HiveFunction
  public static List<String> ansjSeg(
      String text,
      boolean filterStop,
      @Prepared(value = "readDictionary", shared = true) @Default("") UserDictionary dict,
      @Prepared(value = "readStopWords", shared = true) @Default("") StopWords stopWords,
      @Default("dic") AnsjMode mode) {
    return SegmenterCache.get().ansjSeg(text, filterStop, dict, stopWords, mode);
  }

  /**
   * Cuts Chinese text into words with IK Analyzer. Words come back in lower case, with half-width
   * letters and digits. Traditional text is cut like Simplified and keeps its characters.
   *
   * @param text up to 1,000,000 characters
   * @param filterStop 1 or true leaves out the stop words; 0 or false keeps them
   * @param dict a file of your own words, one a line, or '' for none
   * @param stopWords a file of stop words, or '' for the built-in function words
   * @param mode smart (one reading of the text) or max_word (every word found, so words overlap)
   * @return the words in order, without punctuation or white space
   */
  @HiveFunction(aliases = "ikSeg")
  @Example(sql = "ik_seg('我是测试字符串')", result = "[\"我\",\"是\",\"测试\",\"字符串\"]")
  @Example(sql = "ik_seg('我是字符串，你是啥', 1)", result = "[\"字符串\"]")
  @Example(
      sql = "ik_seg('测试字符串', false, '', '', 'max_word')",
      result = "[\"测试\",\"字符串\",\"字符\",\"串\"]")
  public static List<String> ikSeg(
      String text,
      @Default("0") int filterStop,
      @Prepared(value = "readDictionary", shared = true) @Default("") UserDictionary dict,
      @Prepared(value = "readStopWords", shared = true) @Default("") StopWords stopWords,
      @Default("smart") IkMode mode) {
    return ikSeg(text, isOn(filterStop), dict, stopWords, mode);
  }

  @HiveFunction
  public static List<String> ikSeg(
      String text,
      boolean filterStop,
      @Prepared(value = "readDictionary", shared = true) @Default("") UserDictionary dict,
      @Prepared(value = "readStopWords", shared = true) @Default("") StopWords stopWords,
      @Default("smart") IkMode mode) {
    return SegmenterCache.get().ikSeg(text, filterStop, dict, stopWords, mode);
  }

  /**
   * One row for each word of Chinese text, with its part of speech. The words are those of
   * ansj_seg.
   *
   * @param text up to 1,000,000 characters
   * @param dict a file of your own words, one a line and each with an optional tag, or '' for none
   * @return the word and its tag, such as n (noun), v (verb), nr (person) or w (punctuation)
   */
  @HiveFunction
  @Example(sql = "SELECT ansj_terms('我叫李太白')", result = "我\tr\n叫\tv\n李太白\tnr")
  public static Stream<TaggedWord> ansjTerms(
      String text,
      @Prepared(value = "readDictionary", shared = true) @Default("") UserDictionary dict) {
    return SegmenterCache.get().ansjTerms(text, dict);
  }

  /**
   * The most telling words of Chinese text, best first. Rare words, names, repeated words and words
   * near the start score higher. English words, plain numbers and single characters are left out.
   *
   * @param text up to 1,000,000 characters
   * @param n the most keywords to return
   * @return each keyword and its score
   */
  @HiveFunction
  @Example(sql = "ansj_keywords('我叫李太白，我是一个诗人，我生活在唐朝')[0].word", result = "李太白")
  @Example(sql = "round(ansj_keywords('我叫李太白，我是一个诗人，我生活在唐朝', 1)[0].score, 2)", result = "24.72")
  public static List<Keyword> ansjKeywords(String text, @Default("5") int n) {
    checkWordCount(n);
    return SegmenterCache.get().ansjKeywords(text, n);
  }

  static void checkWordCount(int n) {
    if (n < 0) {
      throw new IllegalArgumentException("n must be 0 or more, but it is " + n);
    }
  }

  /** Reads the file that a dict argument names; null gives a dictionary without words. */
  public static UserDictionary readDictionary(@Nullable InputStream file) throws IOException {
    return SegmenterCache.get().readDictionary(file);
  }

  /** Reads the file that a stop_words argument names; null gives the built-in list. */
  public static StopWords readStopWords(@Nullable InputStream file) throws IOException {
    return SegmenterCache.get().readStopWords(file);
  }

  private static boolean isOn(int filterStop) {
    if (filterStop != 0 && filterStop != 1) {
      throw new IllegalArgumentException(
          "filter_stop must be 0, 1, false or true, but it is " + filterStop);
    }
    return filterStop == 1;
  }
}
