package com.example.jcseg;

import io.hivefn.Example;
import io.hivefn.HiveFunction;
import io.hivefn.Prepared;
import java.io.IOException;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.List;
import org.lionsoul.jcseg.ISegment;
import org.lionsoul.jcseg.IWord;
import org.lionsoul.jcseg.dic.ADictionary;
import org.lionsoul.jcseg.dic.DictionaryFactory;
import org.lionsoul.jcseg.segmenter.SegmenterConfig;

/** Wraps the Jcseg segmenter. */
public final class Jcseg {
  private Jcseg() {}

  /** Cuts Chinese text into words with Jcseg. */
  @HiveFunction
  @Example(sql = "jcseg('研究生命起源')", result = "[\"研究\",\"生命\",\"起源\"]")
  public static List<String> jcseg(String text, @Prepared("newSegmenter") ISegment segmenter)
      throws IOException {
    List<String> words = new ArrayList<>();
    segmenter.reset(new StringReader(text));
    for (IWord word = segmenter.next(); word != null; word = segmenter.next()) {
      words.add(word.getValue());
    }
    return words;
  }

  static ISegment newSegmenter() {
    SegmenterConfig config = new SegmenterConfig();
    ADictionary dictionary = DictionaryFactory.createSingletonDictionary(config);
    return ISegment.COMPLEX.factory.create(config, dictionary);
  }
}
