package io.hivefn.functions.chinese;

import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.nlpcn.commons.lang.tire.domain.SmartForest;

/**
 * The form that each character takes, such as its reading, and the phrases in which it takes
 * another. A phrase counts only where the likeliest cut of the text into words has it, so 理发 does
 * not count in 处理发票. It is thread-safe once it is filled.
 */
final class PhraseTable {
  enum Kind {
    READINGS,
    TO_TRADITIONAL,
    TO_SIMPLIFIED
  }

  private static final class Phrase {
    final String[] forms;
    final float cost;

    Phrase(String[] forms, float cost) {
      this.forms = forms;
      this.cost = cost;
    }
  }

  /** By offset in a part of a text: the cheapest cut of the rest, and its first word's length. */
  private static final class Cut {
    final double[] costOfRest;
    final int[] lengths;

    Cut(int size) {
      costOfRest = new double[size + 1];
      lengths = new int[size];
    }
  }

  private static final String[] USUAL_FORMS = {};

  /** The corpus takes a phrase such as 一只 for two words. This lets it win over those two. */
  private static final float ADVANTAGE_OVER_PARTS = 0.5f;

  /** The readings come from dictionaries, which list many more rare words than OpenCC does. */
  private static final float RARITY_OF_READINGS = 2;

  /** Outside 著名, 著 counts as the very common 着, which would turn 著名作家 into 着 and 名作家. */
  private static final float ADVANTAGE_OF_SIMPLIFIED = 2.7f;

  private final Kind kind;
  private final WordCosts costs = WordCosts.get();
  private final @Nullable String[] basicCharacters = new String[Character.MAX_VALUE + 1];
  private final Map<Integer, String> supplementaryCharacters = new HashMap<>();
  private final SmartForest<Phrase> phrases = new SmartForest<>(0.9);

  /** By hash, two chars of each phrase with an unusual form. Text without any needs no cutting. */
  private final BitSet tellingPairs = new BitSet();

  PhraseTable(Kind kind) {
    this.kind = kind;
  }

  /** Takes a form for each character. A character must come before the phrases that have it. */
  void put(String text, String... forms) {
    if (forms.length != text.codePointCount(0, text.length())) {
      throw new IllegalArgumentException(text + " has " + forms.length + " forms");
    }
    if (forms.length > 1) {
      putPhrase(text, forms);
    } else if (text.length() == 1) {
      basicCharacters[text.charAt(0)] = forms[0];
    } else {
      supplementaryCharacters.put(text.codePointAt(0), forms[0]);
    }
  }

  private void putPhrase(String text, String[] forms) {
    boolean isUnusual = false;
    for (int i = 0, at = 0; i < forms.length && !isUnusual; i++) {
      int next = text.offsetByCodePoints(at, 1);
      String usual = usualForm(text, at);
      isUnusual = !forms[i].equals(usual != null ? usual : text.substring(at, next));
      if (isUnusual) {
        tellingPairs.set(hashOfPair(text, Math.min(at, text.length() - 2)));
      }
      at = next;
    }
    float cost = costOfPhrase(text, kind == Kind.TO_SIMPLIFIED ? String.join("", forms) : text);
    phrases.add(text, new Phrase(isUnusual ? forms : USUAL_FORMS, cost));
  }

  private float costOfPhrase(String text, String simplified) {
    SmartForest<Float> word = costs.words().getBranch(simplified);
    if (word != null && word.getParam() != null) {
      return word.getParam() - (kind == Kind.TO_SIMPLIFIED ? ADVANTAGE_OF_SIMPLIFIED : 0);
    }
    float unseen = WordCosts.UNSEEN + (kind == Kind.READINGS ? RARITY_OF_READINGS : 0);
    if (kind == Kind.READINGS && text.length() == 2) {
      // It may lose to its two characters: 地和 is a word, but seldom the one that is meant.
      return unseen;
    }
    double inParts = likeliestCut(text, new Span(0, text.length())).costOfRest[0];
    return (float) Math.min(unseen, inParts - ADVANTAGE_OVER_PARTS);
  }

  /** The form of the character that starts at each offset, or null if the table has none. */
  @Nullable String[] formsOf(String text) {
    @Nullable String[] forms = new String[text.length()];
    for (int at = 0; at < forms.length; at++) {
      forms[at] = usualForm(text, at);
    }
    for (int at = 0; at + 1 < forms.length; at++) {
      if (tellingPairs.get(hashOfPair(text, at))) {
        Span clause = clauseAround(text, at);
        applyPhrases(text, clause, forms);
        at = Math.max(at, clause.end - 1);
      }
    }
    return forms;
  }

  private @Nullable String usualForm(String text, int at) {
    char c = text.charAt(at);
    return Character.isHighSurrogate(c)
        ? supplementaryCharacters.get(text.codePointAt(at))
        : basicCharacters[c];
  }

  private static int hashOfPair(String text, int at) {
    int pair = (text.charAt(at) << 16) | text.charAt(at + 1);
    return (pair * 0x9E3779B9) >>> 11;
  }

  private static Span clauseAround(String text, int at) {
    int start = at;
    while (start > 0 && mayBeHan(text.charAt(start - 1))) {
      start--;
    }
    int end = at + 1;
    while (end < text.length() && mayBeHan(text.charAt(end))) {
      end++;
    }
    return new Span(start, end);
  }

  private static boolean mayBeHan(char c) {
    return CharacterKind.isCommonHan(c) || Character.isIdeographic(c) || Character.isSurrogate(c);
  }

  /** A part that is no phrase is cut into words, and each of those into shorter ones. */
  private void applyPhrases(String text, Span part, @Nullable String[] forms) {
    SmartForest<Phrase> whole = phrases.getBranch(text.substring(part.start, part.end));
    if (whole != null && whole.getParam() != null) {
      int at = part.start;
      for (String form : whole.getParam().forms) {
        forms[at] = form;
        at = text.offsetByCodePoints(at, 1);
      }
    } else if (part.end - part.start > 2) {
      int[] lengths = likeliestCut(text, part).lengths;
      for (int start = part.start; start < part.end; ) {
        int length = lengths[start - part.start];
        if (length > 1) {
          applyPhrases(text, new Span(start, start + length), forms);
        }
        start += length;
      }
    }
  }

  /** Cuts a part at least once. */
  private Cut likeliestCut(String text, Span part) {
    int size = part.end - part.start;
    Cut cut = new Cut(size);
    int[] lengths = cut.lengths;
    double[] costOfRest = cut.costOfRest;
    for (int from = size - 1; from >= 0; from--) {
      lengths[from] = 1;
      costOfRest[from] =
          costs.ofCharacter(simplifiedAt(text, part.start + from)) + costOfRest[from + 1];
      SmartForest<Float> word = costs.words();
      SmartForest<Phrase> phrase = phrases;
      int limit = from == 0 ? size - 1 : size;
      for (int to = from + 1; to <= limit && (word != null || phrase != null); to++) {
        int last = part.start + to - 1;
        word = word == null ? null : word.getBranch(simplifiedAt(text, last));
        phrase = phrase == null ? null : phrase.getBranch(text.charAt(last));
        double cost = costOfRest[to] + costOf(word, phrase);
        if (to > from + 1 && cost <= costOfRest[from]) {
          costOfRest[from] = cost;
          lengths[from] = to - from;
        }
      }
    }
    return cut;
  }

  private static float costOf(
      @Nullable SmartForest<Float> word, @Nullable SmartForest<Phrase> phrase) {
    if (phrase != null && phrase.getParam() != null) {
      return phrase.getParam().cost;
    }
    return WordCosts.costOr(word, Float.POSITIVE_INFINITY);
  }

  private char simplifiedAt(String text, int at) {
    String form = kind == Kind.TO_SIMPLIFIED ? basicCharacters[text.charAt(at)] : null;
    return form != null ? form.charAt(0) : text.charAt(at);
  }
}
