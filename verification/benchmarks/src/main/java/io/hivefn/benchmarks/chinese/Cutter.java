package io.hivefn.benchmarks.chinese;

import io.hivefn.functions.chinese.AnsjMode;
import io.hivefn.functions.chinese.ChineseText;
import io.hivefn.functions.chinese.IkMode;
import io.hivefn.functions.chinese.StopWords;
import io.hivefn.functions.chinese.UserDictionary;
import java.io.IOException;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.List;
import org.ansj.domain.Term;
import org.ansj.splitWord.Analysis;
import org.ansj.splitWord.analysis.DicAnalysis;
import org.ansj.splitWord.analysis.NlpAnalysis;
import org.wltea.analyzer.core.IKSegmenter;
import org.wltea.analyzer.core.Lexeme;

/** A function of the library, or the bare segmenter behind it, for use on one thread. */
interface Cutter {
  List<String> cut(String text) throws IOException;

  /** The bare segmenters are reused from row to row where that is faster and changes no result. */
  static Cutter named(String name) throws IOException {
    UserDictionary none = ChineseText.readDictionary(null);
    StopWords stopWords = ChineseText.readStopWords(null);
    return switch (name) {
      case "ansj_seg" -> text -> ChineseText.ansjSeg(text, false, none, stopWords, AnsjMode.DIC);
      case "ansj_seg_nlp" ->
          text -> ChineseText.ansjSeg(text, false, none, stopWords, AnsjMode.NLP);
      case "ik_seg" -> text -> ChineseText.ikSeg(text, false, none, stopWords, IkMode.SMART);
      case "bare_ansj" -> {
        Analysis analysis = new DicAnalysis();
        yield text -> words(analysis, text);
      }
      case "bare_ansj_nlp" -> text -> words(new NlpAnalysis(), text);
      case "bare_ik" -> {
        IKSegmenter segmenter = new IKSegmenter(new StringReader(""), true);
        yield text -> words(segmenter, text);
      }
      default -> throw new IllegalArgumentException("no cutter is named " + name);
    };
  }

  private static List<String> words(Analysis analysis, String text) {
    List<String> words = new ArrayList<>();
    for (Term term : analysis.parseStr(text)) {
      words.add(term.getName());
    }
    return words;
  }

  private static List<String> words(IKSegmenter segmenter, String text) throws IOException {
    segmenter.reset(new StringReader(text));
    List<String> words = new ArrayList<>();
    for (Lexeme word = segmenter.next(); word != null; word = segmenter.next()) {
      words.add(word.getLexemeText());
    }
    return words;
  }
}
