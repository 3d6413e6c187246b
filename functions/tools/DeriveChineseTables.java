import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * Writes the library's readings.txt and unsimplified-words.txt from published dictionaries.
 * docs/developing.md says how to run it.
 */
public final class DeriveChineseTables {
  private static final Path OUTPUT =
      Path.of("functions/src/main/resources/io/hivefn/functions/chinese");
  private static final String HEADER =
      """
      # Made by functions/tools/DeriveChineseTables.java; do not edit. Adapted from CC-CEDICT and
      # other sources, and under CC BY-SA 4.0. META-INF/THIRD-PARTY.txt has the notices.
      """;

  private static final Pattern HAN = Pattern.compile("[\u3400-\u9fff]+");
  private static final Pattern CEDICT_LINE = Pattern.compile("(\\S+) (\\S+) \\[(.+?)] .*");
  private static final Pattern TAG_COUNT = Pattern.compile("(\\w+)=(\\d+)");

  /** Ansj's tags for adjectives, adverbs and idioms, after which 地 is a particle. */
  private static final Set<String> ADVERBIAL_TAGS = Set.of("a", "ad", "d", "z", "i");

  /** Rime's counts for a character as common as a particle, and for a common pair of words. */
  private static final int PARTICLE_COUNT = 50_000;

  private static final int COMMON_PAIR_COUNT = 1_000;

  /** Counties that CC-CEDICT misreads or lacks. Model-labelled, and as pinyin-pro reads them. */
  private static final Map<String, String> ERRATA =
      Map.of(
          "万柏林", "wan bai lin",
          "扎鲁特", "zha lu te",
          "筠连", "jun lian",
          "色达", "se da",
          "覃塘", "qin tang",
          "调兵山", "diao bing shan",
          "麦盖提", "mai gai ti");

  private record Entry(String traditional, String word, List<String> reading, boolean isName) {}

  private record Counted(List<String> reading, int count) {}

  private final List<Entry> cedict = new ArrayList<>();

  /** Each word with its commonest reading, if that is half as common again as the next. */
  private final Map<String, Counted> rime = new HashMap<>();

  private final Map<String, List<String>> unihan = readingsIn("pinyin_dict_char.txt");
  private final Map<String, List<String>> phraseData = readingsIn("pinyin_dict_phrase.txt");

  /** For each word of Ansj's corpus, how often it has each part of speech. */
  private final Map<String, Map<String, Integer>> corpusTags = new HashMap<>();

  /** For each character, the number of CC-CEDICT's entries that give it each reading. */
  private final Map<String, Map<String, Integer>> uses = new HashMap<>();

  private final Map<String, String> betterDefaults = new TreeMap<>();
  private final Map<String, List<String>> words = new TreeMap<>();

  private DeriveChineseTables(Path cedictFile, Path rimeFile) throws IOException {
    for (String line : Files.readAllLines(cedictFile)) {
      Matcher fields = CEDICT_LINE.matcher(line);
      if (fields.matches() && fits(fields.group(2), syllables(fields.group(3)))) {
        boolean isName = Character.isUpperCase(fields.group(3).charAt(0));
        List<String> reading = corrected(fields.group(2), syllables(fields.group(3)));
        cedict.add(new Entry(fields.group(1), fields.group(2), reading, isName));
      }
    }
    Map<String, List<Counted>> typed = new HashMap<>();
    for (String line : Files.readAllLines(rimeFile)) {
      String[] fields = line.split("\t");
      if (fields.length == 3 && fits(fields[0], syllables(fields[1]))) {
        typed
            .computeIfAbsent(fields[0], word -> new ArrayList<>())
            .add(new Counted(syllables(fields[1]), Integer.parseInt(fields[2])));
      }
    }
    typed.forEach(
        (word, readings) -> {
          readings.sort(Comparator.comparing(Counted::count).reversed());
          if (readings.size() == 1 || readings.get(0).count > 1.5 * readings.get(1).count) {
            rime.put(word, readings.get(0));
          }
        });
    for (String line : linesOf("core.dic")) {
      String[] fields = line.split("\t");
      if (fields.length == 6 && HAN.matcher(fields[1]).matches()) {
        for (MatchResult tag : TAG_COUNT.matcher(fields[5]).results().toList()) {
          corpusTags
              .computeIfAbsent(fields[1], word -> new TreeMap<>())
              .put(tag.group(1), Integer.valueOf(tag.group(2)));
        }
      }
    }
    for (Entry entry : cedict) {
      for (int at = 0; at < entry.word.length(); at++) {
        count(uses, character(entry.word, at), entry.reading.get(at));
      }
    }
  }

  private static List<String> corrected(String word, List<String> reading) {
    List<String> corrected = new ArrayList<>(reading);
    ERRATA.forEach(
        (place, right) -> {
          if (word.startsWith(place)) {
            Collections.copy(corrected, syllables(right));
          }
        });
    return corrected;
  }

  public static void main(String[] args) throws IOException {
    if (args.length != 3) {
      throw new IllegalArgumentException("give cedict_ts.u8, pinyin_simp.dict.yaml and pcas.json");
    }
    DeriveChineseTables tables = new DeriveChineseTables(Path.of(args[0]), Path.of(args[1]));
    tables.chooseDefaults();
    // A word keeps the first reading that it gets.
    tables.addCedictWords();
    tables.addOtherWords();
    tables.addAdverbials();
    tables.addPlaces(Files.readString(Path.of(args[2])));
    Files.writeString(OUTPUT.resolve("readings.txt"), HEADER + tables.readings());
    Files.writeString(OUTPUT.resolve("unsimplified-words.txt"), HEADER + tables.unsimplified());
  }

  /**
   * The first of Unihan's readings is not always the commonest: it has fu for 佛. Rime's replaces it
   * if about as many words have that. So does that of most words, if it is far ahead and the
   * character is seldom a word itself.
   */
  private void chooseDefaults() {
    uses.forEach(
        (c, counts) -> {
          String first = usual(c);
          String typed = rime.containsKey(c) ? rime.get(c).reading.get(0) : first;
          String commonest = commonest(counts);
          int ofFirst = usesOf(c, first);
          boolean farAhead = usesOf(c, commonest) >= 3 + 2.5 * ofFirst;
          boolean seldomAlone =
              corpusTags.getOrDefault(c, Map.of()).values().stream().mapToInt(n -> n).sum() < 5;
          if (!typed.equals(first) && usesOf(c, typed) > 1 + 0.75 * ofFirst) {
            betterDefaults.put(c, typed);
          } else if (farAhead && seldomAlone) {
            betterDefaults.put(c, commonest);
          }
        });
  }

  /** Of a word's several readings, the other sources pick one. */
  private void addCedictWords() {
    Map<String, List<List<String>>> readings = new HashMap<>();
    for (Entry entry : cedict) {
      if (entry.word.length() > 1) {
        readings.computeIfAbsent(entry.word, w -> new ArrayList<>()).add(entry.reading);
      }
    }
    readings.forEach(
        (word, candidates) -> {
          List<String> typed = rime.containsKey(word) ? rime.get(word).reading : null;
          List<String> chosen =
              Arrays.asList(typed, phraseData.get(word), usualReading(word)).stream()
                  .filter(candidates::contains)
                  .findFirst()
                  .orElse(candidates.get(0));
          words.put(word, isMostlyTwoWords(word, chosen, typed) ? typed : chosen);
        });
  }

  /** 到了 and 都会 are in the dictionary with rare senses, but people mostly mean the particle. */
  private boolean isMostlyTwoWords(String word, List<String> reading, List<String> typed) {
    return usualReading(word).equals(typed)
        && rime.get(word).count > COMMON_PAIR_COUNT
        && unusualCharacters(word, reading).stream()
            .allMatch(c -> rime.containsKey(c) && rime.get(c).count > PARTICLE_COUNT);
  }

  /**
   * Reads each county and town by the names and everyday words in it, and its other characters as
   * in the places that CC-CEDICT has: 都 is du there. Only those are added that need an entry.
   */
  private void addPlaces(String gazetteer) {
    Map<String, List<String>> parts = new HashMap<>(words);
    parts.keySet().removeIf(word -> !corpusTags.containsKey(word));
    Map<String, Map<String, Integer>> usesInPlaces = new HashMap<>();
    for (Entry entry : cedict) {
      if (entry.isName && entry.word.length() > 1) {
        parts.put(entry.word, entry.reading);
      }
      if (entry.isName && entry.word.matches(".+[县市区镇乡]")) {
        for (int at = 0; at < entry.word.length(); at++) {
          count(usesInPlaces, character(entry.word, at), entry.reading.get(at));
        }
      }
    }
    usesInPlaces.forEach(
        (c, counts) -> {
          String commonest = commonest(counts);
          if (counts.get(commonest) >= 5 + 2 * counts.getOrDefault(usual(c), 0)) {
            parts.put(c, List.of(commonest));
          }
        });
    ERRATA.forEach((place, reading) -> parts.put(place, syllables(reading)));
    Map<String, List<String>> places = new HashMap<>();
    for (MatchResult match : HAN.matcher(gazetteer).results().toList()) {
      String place = match.group();
      List<String> reading = byLongestParts(place, parts);
      if (!reading.equals(usualReading(place)) || !reading.equals(byLongestParts(place, words))) {
        places.put(place, reading);
      }
    }
    places.forEach(words::putIfAbsent);
  }

  private List<String> byLongestParts(String text, Map<String, List<String>> parts) {
    List<String> reading = new ArrayList<>();
    while (reading.size() < text.length()) {
      int start = reading.size();
      int end = text.length();
      while (end > start + 1 && !parts.containsKey(text.substring(start, end))) {
        end--;
      }
      String part = text.substring(start, end);
      reading.addAll(parts.getOrDefault(part, usualReading(part)));
    }
    return reading;
  }

  private void addOtherWords() {
    Map<String, List<String>> others = new HashMap<>(phraseData);
    rime.forEach((word, entry) -> others.put(word, entry.reading));
    others.forEach(this::addIfAttested);
  }

  /** Rime and the phrase data have slips, which show as readings that hardly any word has. */
  private void addIfAttested(String word, List<String> reading) {
    if (word.length() > 1
        && fits(word, reading)
        && !reading.equals(usualReading(word))
        && unusualPlaces(word, reading).stream()
            .allMatch(at -> usesOf(character(word, at), reading.get(at)) > 1)) {
      words.putIfAbsent(word, reading);
    }
  }

  private int usesOf(String c, String syllable) {
    return uses.getOrDefault(c, Map.of()).getOrDefault(syllable, 0);
  }

  private void addAdverbials() {
    corpusTags.forEach(
        (word, tags) -> {
          String tag = commonest(tags);
          if (word.length() > 1 && ADVERBIAL_TAGS.contains(tag) && tags.get(tag) > 0) {
            List<String> reading = words.getOrDefault(word, usualReading(word));
            words.putIfAbsent(word + "地", followedBy(reading, "de"));
          }
        });
  }

  /**
   * A word with only usual readings is kept if it has a character that is often read otherwise,
   * since it may have to win over a neighbour that overlaps it.
   */
  private String readings() {
    Map<String, Integer> unusualUses = new HashMap<>();
    words.forEach(
        (word, reading) ->
            unusualCharacters(word, reading).forEach(c -> unusualUses.merge(c, 1, Integer::sum)));
    StringBuilder lines = new StringBuilder();
    betterDefaults.forEach((c, syllable) -> lines.append(c + ":" + syllable + "\n"));
    words.forEach(
        (word, reading) -> {
          if (!reading.equals(usualReading(word))
              || Arrays.stream(word.split("")).anyMatch(c -> unusualUses.getOrDefault(c, 0) > 2)) {
            lines.append(word + ":" + String.join(" ", reading) + "\n");
          }
        });
    return lines.toString();
  }

  /** Words like 乾安 and 专著, which keep a character that mostly becomes 干 or 着. */
  private String unsimplified() throws IOException {
    Map<String, String> forms = new HashMap<>();
    for (String line : linesOf("data/dictionary/STCharacters.txt")) {
      String[] fields = line.split("\\s");
      forms.put(fields[0], fields[1]);
    }
    Map<String, String> traditional = new TreeMap<>();
    cedict.forEach(entry -> traditional.put(entry.word, entry.traditional));
    for (String word : corpusTags.keySet()) {
      boolean isVariant = traditional.containsKey(word.replace('著', '着'));
      if (!isVariant && word.contains("著")) {
        traditional.putIfAbsent(
            word,
            Arrays.stream(word.split("")).map(c -> forms.getOrDefault(c, c)).collect(joining()));
      }
    }
    // The end of an idiom is a word too: 昭著, from 臭名昭著.
    for (String word : List.copyOf(traditional.keySet())) {
      if (word.matches("...著")) {
        traditional.putIfAbsent(word.substring(2), traditional.get(word).substring(2));
      }
    }
    return traditional.keySet().stream()
        .filter(word -> word.length() > 1 && word.matches(".*[乾著].*"))
        .map(word -> traditional.get(word) + "\t" + word + "\n")
        .collect(joining());
  }

  private String usual(String c) {
    return betterDefaults.getOrDefault(c, unihan.getOrDefault(c, List.of("")).get(0));
  }

  private List<String> usualReading(String word) {
    return Arrays.stream(word.split("")).map(this::usual).toList();
  }

  private List<Integer> unusualPlaces(String word, List<String> reading) {
    return IntStream.range(0, word.length())
        .filter(at -> !reading.get(at).equals(usual(character(word, at))))
        .boxed()
        .toList();
  }

  private List<String> unusualCharacters(String word, List<String> reading) {
    return unusualPlaces(word, reading).stream().map(at -> character(word, at)).toList();
  }

  private static String character(String word, int at) {
    return word.substring(at, at + 1);
  }

  private static List<String> followedBy(List<String> reading, String syllable) {
    List<String> longer = new ArrayList<>(reading);
    longer.add(syllable);
    return longer;
  }

  private static void count(Map<String, Map<String, Integer>> counts, String c, String syllable) {
    counts.computeIfAbsent(c, k -> new TreeMap<>()).merge(syllable, 1, Integer::sum);
  }

  private static String commonest(Map<String, Integer> counts) {
    return counts.keySet().stream().max(Comparator.comparing(counts::get)).orElseThrow();
  }

  /** CC-CEDICT writes xx for a reading that it does not know. */
  private static boolean fits(String word, List<String> reading) {
    return HAN.matcher(word).matches()
        && word.length() == reading.size()
        && reading.stream().allMatch(syllable -> syllable.matches("(?!xx)[a-z]+"));
  }

  /** Brings the sources' spellings to the library's: no tones, v for ü, and er for a final r. */
  private static List<String> syllables(String reading) {
    return List.of(
        Normalizer.normalize(reading.toLowerCase(Locale.ROOT), Normalizer.Form.NFD)
            .replaceAll("u[:\u0308]|(?<=[ln])u(?=e)", "v")
            .replaceAll("[\\p{M}\\d]", "")
            .replaceAll("\\br\\b", "er")
            .split(" "));
  }

  private static Map<String, List<String>> readingsIn(String resource) throws IOException {
    Map<String, List<String>> readings = new HashMap<>();
    for (String line : linesOf(resource)) {
      String[] fields = line.split("[:,]");
      readings.put(fields[0], syllables(fields[1]));
    }
    return readings;
  }

  private static List<String> linesOf(String resource) throws IOException {
    try (InputStream file = ClassLoader.getSystemResourceAsStream(resource)) {
      return new String(file.readAllBytes(), UTF_8).lines().toList();
    }
  }
}
