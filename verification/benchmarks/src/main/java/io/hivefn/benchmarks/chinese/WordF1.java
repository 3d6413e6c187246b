package io.hivefn.benchmarks.chinese;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** Scores word F1, punctuation aside, on a SIGHAN gold file: UTF-8, with spaces between words. */
public final class WordF1 {
  /** Counted in letters and digits, so that folding and dropped punctuation move no word. */
  private record Place(long start, long end) {}

  private WordF1() {}

  public static void main(String[] args) throws IOException {
    if (args.length != 1) {
      System.err.println("usage: WordF1 GOLD_FILE");
      System.exit(2);
    }
    List<String> lines = Files.readAllLines(Path.of(args[0]));
    for (String name :
        List.of("ansj_seg", "bare_ansj", "ansj_seg_nlp", "bare_ansj_nlp", "ik_seg", "bare_ik")) {
      System.out.printf(Locale.ROOT, "%-14s %.3f%n", name, score(Cutter.named(name), lines));
    }
  }

  private static double score(Cutter cutter, List<String> lines) throws IOException {
    long agreed = 0;
    long total = 0;
    for (String line : lines) {
      List<String> goldWords = List.of(line.split("[\\s\u3000]+", -1));
      Set<Place> gold = places(goldWords);
      Set<Place> found = places(cutter.cut(String.join("", goldWords)));
      total += gold.size() + found.size();
      agreed += found.stream().filter(gold::contains).count();
    }
    if (total == 0) {
      throw new IllegalArgumentException("the gold file has no words");
    }
    return 2.0 * agreed / total;
  }

  private static Set<Place> places(List<String> words) {
    Set<Place> places = new HashSet<>();
    long start = 0;
    for (String word : words) {
      long end = start + word.codePoints().filter(Character::isLetterOrDigit).count();
      if (end > start) {
        places.add(new Place(start, end));
      }
      start = end;
    }
    return places;
  }
}
