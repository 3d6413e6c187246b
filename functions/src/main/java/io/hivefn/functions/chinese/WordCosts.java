package io.hivefn.functions.chinese;

import io.hivefn.functions.files.JarFiles;
import io.hivefn.functions.files.KeptTable;
import java.io.IOException;
import org.jspecify.annotations.Nullable;
import org.nlpcn.commons.lang.tire.domain.SmartForest;

/**
 * Simplified words, each with a cost that rises with its rarity in Ansj's corpus. Of two ways to
 * cut a text, the one whose words cost less is the likelier. Ansj itself would need several times
 * the memory and time.
 */
final class WordCosts {
  private static final double WORDS_IN_CORPUS = 1_000_000;

  /** Many of the dictionary's words have a count of 0. */
  private static final double SMOOTHING = 0.3;

  /** The cost of a phrase or character that the dictionary does not have. */
  static final float UNSEEN = costOfCount(1);

  /** Prefers a cut that leaves no character over: 长沙 市长 to 长沙市 长. */
  private static final float LONE_CHARACTER = 1;

  private static final KeptTable<WordCosts> KEPT = new KeptTable<>(WordCosts::new);

  private final SmartForest<Float> words = new SmartForest<>(0.9);

  /** A line's second field is a word, and the last has its counts: {v=146,vn=81}, or null. */
  private WordCosts() throws IOException {
    for (String line : JarFiles.linesOf("core.dic")) {
      if (line.endsWith("}")) {
        int word = line.indexOf('\t') + 1;
        words.add(
            line.substring(word, line.indexOf('\t', word)),
            costOfCount(SMOOTHING + sumOfNumbers(line, line.lastIndexOf('{'))));
      }
    }
  }

  static WordCosts get() {
    return KEPT.get();
  }

  SmartForest<Float> words() {
    return words;
  }

  float ofCharacter(char c) {
    return costOr(words.getBranch(c), UNSEEN) + LONE_CHARACTER;
  }

  static float costOr(@Nullable SmartForest<Float> node, float other) {
    return node == null || node.getParam() == null ? other : node.getParam();
  }

  private static float costOfCount(double count) {
    return (float) Math.log(WORDS_IN_CORPUS / count);
  }

  private static int sumOfNumbers(String line, int from) {
    int sum = 0;
    int number = 0;
    for (int at = from; at < line.length(); at++) {
      int digit = Character.digit(line.charAt(at), 10);
      sum += digit < 0 ? number : 0;
      number = digit < 0 ? 0 : 10 * number + digit;
    }
    return sum;
  }
}
