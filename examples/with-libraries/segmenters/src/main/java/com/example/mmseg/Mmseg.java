package com.example.mmseg;

import com.chenlb.mmseg4j.ComplexSeg;
import com.chenlb.mmseg4j.Dictionary;
import com.chenlb.mmseg4j.MMSeg;
import com.chenlb.mmseg4j.Word;
import io.hivefn.Example;
import io.hivefn.HiveFunction;
import io.hivefn.Prepared;
import java.io.IOException;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.List;

/** Wraps the mmseg4j segmenter. */
public final class Mmseg {
  private Mmseg() {}

  /** Cuts Chinese text into words with mmseg4j. */
  @HiveFunction
  @Example(sql = "mmseg('研究生命起源')", result = "[\"研究\",\"生命\",\"起源\"]")
  public static List<String> mmseg(String text, @Prepared("newSegmenter") MMSeg segmenter)
      throws IOException {
    List<String> words = new ArrayList<>();
    segmenter.reset(new StringReader(text));
    for (Word word = segmenter.next(); word != null; word = segmenter.next()) {
      words.add(word.getString());
    }
    return words;
  }

  static MMSeg newSegmenter() {
    return new MMSeg(new StringReader(""), new ComplexSeg(Dictionary.getInstance()));
  }
}
