package io.hivefn.functions.chinese;

import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * All that the functions ask of the classes in a {@link SegmenterLoader}. It is public only because
 * they implement it from another class loader.
 */
public interface Segmenters {
  UserDictionary readDictionary(@Nullable InputStream file) throws IOException;

  StopWords readStopWords(@Nullable InputStream file) throws IOException;

  List<String> ansjSeg(
      String text, boolean filterStop, UserDictionary dict, StopWords stopWords, AnsjMode mode);

  List<String> ikSeg(
      String text, boolean filterStop, UserDictionary dict, StopWords stopWords, IkMode mode);

  Stream<TaggedWord> ansjTerms(String text, UserDictionary dict);

  List<Keyword> ansjKeywords(String text, int count);

  /** As Ansj's base mode cuts them, with a break at each end and between clauses. */
  List<Token> tokens(String text);

  /** Whether ansj_seg gives one word for it by default. */
  boolean keepsWhole(String text);
}
