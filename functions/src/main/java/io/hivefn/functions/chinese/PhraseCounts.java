package io.hivefn.functions.chinese;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Counts tokens, and the runs of them that may be words. When it is full it forgets the rarer half,
 * as in Manku and Motwani's lossy counting, so what is frequent stays wherever it comes in the
 * rows.
 */
final class PhraseCounts {
  private static final int MAX_CHARACTERS = 6;

  Map<String, Occurrences> entries = new HashMap<>();

  long tokenCount;

  /** Nothing that is not listed has come more often. */
  long forgotten;

  /** The tokens begin and end with a break. */
  void add(List<Token> tokens, int capacity) {
    for (int start = 1; start < tokens.size() - 1; start++) {
      Token first = tokens.get(start);
      if (first.isHan()) {
        tokenCount++;
        entryOf(first.text).count++;
        if (!WordShapes.isNeverInWord(first)
            && WordShapes.mayStartWord(tokens.get(start - 1), first)) {
          addRunsFrom(start, tokens);
        }
        keepWithin(capacity);
      }
    }
  }

  private void addRunsFrom(int start, List<Token> tokens) {
    String run = tokens.get(start).text;
    for (int end = start + 1; !WordShapes.isNeverInWord(tokens.get(end)); end++) {
      run = run.concat(tokens.get(end).text);
      if (run.length() > MAX_CHARACTERS) {
        return;
      }
      if (WordShapes.mayEndWord(tokens.get(end))) {
        entryOf(run).addBetween(tokens.get(start - 1), tokens.get(end + 1));
      }
    }
  }

  private Occurrences entryOf(String text) {
    Occurrences entry = entries.get(text);
    if (entry == null) {
      entry = new Occurrences();
      entry.missed = forgotten;
      entries.put(text, entry);
    }
    return entry;
  }

  /** Takes time for the other's entries alone, unless that one has forgotten any. */
  void merge(PhraseCounts other, int capacity) {
    if (other.forgotten > 0) {
      entries.forEach(
          (text, mine) -> mine.missed += other.entries.containsKey(text) ? 0 : other.forgotten);
    }
    other.entries.forEach((text, theirs) -> entryOf(text).add(theirs));
    tokenCount += other.tokenCount;
    forgotten += other.forgotten;
    keepWithin(capacity);
  }

  private void keepWithin(int capacity) {
    if (entries.size() > capacity) {
      long[] most = entries.values().stream().mapToLong(each -> each.count + each.missed).toArray();
      Arrays.sort(most);
      forgotten = Math.max(forgotten, most[most.length - 1 - capacity / 2]);
      entries.values().removeIf(each -> each.count + each.missed <= forgotten);
    }
  }

  long countOf(String text) {
    Occurrences entry = entries.get(text);
    return entry == null ? 0 : entry.count;
  }
}
