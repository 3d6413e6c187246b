package io.hivefn.functions.chinese;

import org.ansj.app.crf.SplitWord;
import org.ansj.library.AmbiguityLibrary;
import org.ansj.library.CrfLibrary;
import org.ansj.library.DicLibrary;
import org.ansj.library.NatureLibrary;
import org.ansj.splitWord.Analysis;
import org.ansj.splitWord.analysis.BaseAnalysis;
import org.ansj.splitWord.analysis.DicAnalysis;
import org.ansj.splitWord.analysis.IndexAnalysis;
import org.ansj.splitWord.analysis.NlpAnalysis;
import org.ansj.splitWord.analysis.ToAnalysis;
import org.ansj.util.MyStaticValue;

/** Makes Ansj analyses that owe nothing to stray files or to earlier rows. */
final class AnsjAnalyses {
  static {
    // Ansj takes these from any library.properties in reach. Setting them on each analysis would
    // miss those that nlp mode makes for itself. This copy of Ansj is relocated, so they are ours.
    MyStaticValue.ENV.clear();
    MyStaticValue.isNameRecognition = true;
    MyStaticValue.isNumRecognition = true;
    MyStaticValue.isQuantifierRecognition = true;
    MyStaticValue.isRealName = false;
    MyStaticValue.isNewWord = true;

    // Otherwise it reads library/*.dic from the working directory, or logs an error for each.
    MyStaticValue.ENV.put(DicLibrary.DEFAULT, "jar://io/hivefn/functions/chinese/no-words.txt");
    AmbiguityLibrary.remove(AmbiguityLibrary.DEFAULT);

    // Ansj adds each tag that it meets to an unguarded map: let it meet them all on one thread.
    NatureLibrary.getNature(UserWords.DEFAULT_TAG);
    new ToAnalysis().parseStr("李太白的3首诗");
  }

  private AnsjAnalyses() {}

  /** A new one each time: an analysis is not thread-safe, and in nlp mode it learns as it goes. */
  static Analysis create(AnsjMode mode, UserWords dictionary) {
    switch (mode) {
      case DIC:
        // Marking new words only costs time here.
        // The other modes only join whole tokens into user words, which Mending does for all.
        return new DicAnalysis().setForests(dictionary.forest()).setIsNewWord(false);
      case TO:
        return new ToAnalysis();
      case BASE:
        return new BaseAnalysis();
      case INDEX:
        return new IndexAnalysis();
      case NLP:
        SplitWord model = NewWordModel.INSTANCE;
        return new NlpAnalysis().setCrfModel(model);
    }
    throw new AssertionError(mode);
  }

  /** Loaded on first use, since it more than doubles Ansj's memory. */
  private static final class NewWordModel {
    static final SplitWord INSTANCE = load();

    private static SplitWord load() {
      SplitWord model = CrfLibrary.get();
      if (model == null) {
        // Ansj would go on without it and cut differently.
        throw new IllegalStateException("Ansj could not load crf.model; its log says why");
      }
      return model;
    }
  }
}
