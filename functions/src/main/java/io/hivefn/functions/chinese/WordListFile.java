package io.hivefn.functions.chinese;

import io.hivefn.functions.chinese.WordListLine.Ending;
import io.hivefn.functions.files.TextFile;
import java.io.IOException;
import java.io.InputStream;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Reads a dictionary or a stop list. Whether what follows a space is a column or part of a phrase
 * is judged from all of its lines. Its errors name the line, and never quote the file.
 */
final class WordListFile {
  /** So few lines with columns are taken for chance. */
  private static final double FEW = 0.05;

  private static final double MOST = 0.5;

  private final Map<Ending, Integer> endings = new EnumMap<>(Ending.class);
  private final Set<String> tags = new HashSet<>();
  private int lines;
  private int numbered;

  private WordListFile() {}

  static void forEachEntry(InputStream file, Consumer<WordListEntry> action) throws IOException {
    List<String> text = TextFile.linesOf(file, WordListFile::badLine);
    WordListFile layout = new WordListFile();
    // Parsed twice, since a million parsed lines would take more memory than their words.
    parse(text).forEach(layout::count);
    parse(text).flatMap(layout::entriesOf).forEachOrdered(action);
  }

  private static Stream<WordListLine> parse(List<String> text) {
    return IntStream.range(0, text.size())
        .mapToObj(i -> WordListLine.parse(text.get(i), i + 1))
        .filter(Optional::isPresent)
        .map(Optional::get);
  }

  static IllegalArgumentException badLine(int number, String problemAndCure) {
    return new IllegalArgumentException("line " + number + " " + problemAndCure);
  }

  private void count(WordListLine line) {
    lines++;
    numbered += line.startsWithNumber() ? 1 : 0;
    endings.merge(line.ending(), 1, Integer::sum);
    if (line.ending() == Ending.COLUMNS) {
      Optional.ofNullable(line.withColumns().tag).ifPresent(tags::add);
    }
  }

  private double shareOf(Ending ending) {
    return (double) endings.getOrDefault(ending, 0) / lines;
  }

  /** A Chinese word that may be the start of a phrase gives both entries, so that none is lost. */
  private Stream<WordListEntry> entriesOf(WordListLine line) {
    if (line.startsWithNumber() && numbered > lines * MOST) {
      throw badLine(line.number, "starts with a number, as most lines do; put the word first");
    }
    double columns = shareOf(Ending.COLUMNS);
    switch (line.ending()) {
      case COLUMNS:
        return columns >= MOST ? Stream.of(line.withColumns()) : line.inEveryWay();
      case LATIN:
        return columns >= FEW || shareOf(Ending.LATIN) >= MOST
            ? line.inEveryWay()
            : Stream.of(line.asPhrase());
      case NUMBER:
        if (columns >= FEW
            ? columns + shareOf(Ending.NUMBER) < MOST
            : shareOf(Ending.NUMBER) >= MOST) {
          throw badLine(
              line.number,
              "ends with a number that may be a frequency or part of a phrase, and the other lines do not settle it;"
                  + " put a tab before a frequency, or a tab and a tag such as nz after a phrase");
        }
        return Stream.of(columns >= FEW ? line.withColumns() : line.asPhrase());
      case SHORT_WORD:
        return Stream.of(
            columns >= MOST && tags.contains(line.withColumns().tag)
                ? line.withColumns()
                : line.asPhrase());
      case CLEAR:
        break;
    }
    return Stream.of(line.asPhrase());
  }
}
