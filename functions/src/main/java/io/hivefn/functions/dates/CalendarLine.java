package io.hivefn.functions.dates;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toList;

import java.text.Normalizer;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A line of a calendar: a date and the kind of that day, among any other columns. */
final class CalendarLine {
  private static final Pattern CELL = Pattern.compile(" *\"([^\"]*)\"|([^,;|\t]+)");

  /** A negation stays with its word, so that "non working" is not read as "working". */
  private static final Pattern WORD = Pattern.compile("(?i)(?:(?:no[nt]?|not a) +)?[^\\s()\"]+");

  private static final Pattern WRITTEN_DATE = Pattern.compile("^(\\d+)[年.](\\d+)[月.](\\d+)日?");
  private static final Pattern DATE_LIKE =
      Pattern.compile("\\d{1,4}[-/.年]\\d\\d?[-/.月]\\d|\\d\\d?月\\d|\\d{5}");
  private static final Pattern NUMBER_BUT_NO_YEAR = Pattern.compile("(?<!\\d)(?!\\d{4}(?!\\d))\\d");
  private static final Pattern RANGE = Pattern.compile("[\\d日] *(?:至|到|to|~|–|—| - ) *\\d");
  private static final Pattern HOLIDAY = Pattern.compile("(?i)holiday|off|休|假|休息日?|放假|(?:法定)?节?假日");
  private static final Pattern WORKDAY = Pattern.compile("(?i)work(day|ing)?|班|(?:调休)?[上补]班|工作日");
  private static final String TWO_DATES = "has two dates; give each day a line of its own";

  private final int number;
  private final List<String> cells = new ArrayList<>();

  CalendarLine(String text, int number) {
    this.number = number;
    Matcher cell = CELL.matcher(Normalizer.normalize(text, Normalizer.Form.NFKC));
    while (cell.find()) {
      cells.add(cell.group(cell.start(1) >= 0 ? 1 : 2).trim());
    }
    cells.removeIf(String::isEmpty);
  }

  boolean isBlankOrComment() {
    return cells.isEmpty() || cells.get(0).startsWith("#");
  }

  boolean hasSameCells(CalendarLine other) {
    return cells.equals(other.cells);
  }

  boolean hasDateLikeText() {
    return cells.stream().anyMatch(cell -> DATE_LIKE.matcher(cell).find());
  }

  boolean hasKindCell() {
    return cells.stream().anyMatch(CalendarLine::isKind);
  }

  /** Even if its date is in a form that is refused. */
  boolean isSurelyADay() {
    List<String> words = wordsOf(String.join(" ", cells));
    boolean hasKind = hasKindCell() || (words.size() > 1 && isKind(words.get(words.size() - 1)));
    return DATE_LIKE.matcher(cells.get(0)).lookingAt()
        || (hasKind && words.stream().anyMatch(word -> NUMBER_BUT_NO_YEAR.matcher(word).find()));
  }

  void addTo(WorkCalendar calendar) {
    List<String> fields = fields();
    int dateAt = indexOf(fields, field -> dateOf(field) != null);
    if (dateAt < 0) {
      throw WorkCalendar.badLine(number, "has no date such as 2024-10-01 or 20241001");
    }
    LocalDate day = requireNonNull(dateOf(fields.get(dateAt)));
    int kindAt = kindAt(fields, dateAt);
    boolean isHoliday = isHoliday(fields.get(kindAt));
    for (int i = dateAt + 1; i < fields.size(); i++) {
      LocalDate other = dateOf(fields.get(i));
      // Any other may end a range, but for a note after the kind, such as the day that was swapped.
      if (other != null && (kindAt < dateAt || i < kindAt || (isHoliday && other.isAfter(day)))) {
        throw WorkCalendar.badLine(number, TWO_DATES);
      }
    }
    calendar.add(day, isHoliday, number);
  }

  /** The cells, but as words where spaces part the date or the kind from the rest. */
  private List<String> fields() {
    List<String> fields = new ArrayList<>(cells);
    int dateAt = indexOf(fields, cell -> dateOf(cell) != null);
    if (dateAt < 0) {
      dateAt =
          indexOf(fields, cell -> wordsOf(cell).stream().anyMatch(word -> dateOf(word) != null));
    }
    if (dateAt < 0) {
      return fields;
    }
    if (RANGE.matcher(cells.get(dateAt)).find()) {
      throw WorkCalendar.badLine(number, TWO_DATES);
    }
    List<String> words = wordsOf(fields.remove(dateAt));
    fields.addAll(dateAt, words);
    int next = dateAt + words.size();
    if (next < fields.size() && fields.stream().noneMatch(CalendarLine::isKind)) {
      // Such as "public holiday". A later word would belong to a note.
      fields.addAll(next, wordsOf(fields.remove(next)).stream().limit(2).collect(toList()));
    }
    return fields;
  }

  /** Where both kinds occur, the one after the date counts, if a note parts it from the other. */
  private int kindAt(List<String> fields, int dateAt) {
    int first = indexOf(fields, CalendarLine::isKind);
    int opposite =
        indexOf(fields, field -> isKind(field) && isHoliday(field) != isHoliday(fields.get(first)));
    if (first < 0 || (opposite >= 0 && (first != dateAt + 1 || opposite == first + 1))) {
      throw WorkCalendar.badLine(number, "must say either holiday or workday (or 休 or 班)");
    }
    return first;
  }

  private static int indexOf(List<String> fields, Predicate<String> test) {
    return IntStream.range(0, fields.size())
        .filter(i -> test.test(fields.get(i)))
        .findFirst()
        .orElse(-1);
  }

  private static List<String> wordsOf(String cell) {
    List<String> words = new ArrayList<>();
    for (Matcher word = WORD.matcher(cell); word.find(); ) {
      words.add(word.group());
    }
    return words;
  }

  private static @Nullable LocalDate dateOf(String field) {
    LocalDateTime time = DateText.parse(WRITTEN_DATE.matcher(field).replaceFirst("$1-$2-$3"));
    return time == null ? null : time.toLocalDate();
  }

  private static boolean isHoliday(String field) {
    return HOLIDAY.matcher(field).matches();
  }

  private static boolean isKind(String field) {
    return isHoliday(field) || WORKDAY.matcher(field).matches();
  }
}
