package io.hivefn.functions.dates;

import static java.util.stream.Collectors.toList;

import io.hivefn.functions.files.TextFile;
import java.io.IOException;
import java.io.InputStream;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A team's holidays and make-up working days. Its errors name the line, and never quote the file.
 */
final class WorkCalendar {
  private static final long FIRST_DAY = LocalDate.of(0, 1, 1).toEpochDay();
  private static final long LAST_DAY = LocalDate.of(9999, 12, 31).toEpochDay();
  private static final Pattern GAP = Pattern.compile("[\\s\\p{Z}\\p{Cf},;，\"]+");
  private static final Pattern HOLIDAY = Pattern.compile("(?i)holiday|off|休|假|休息日?|放假|节?假日");
  private static final Pattern WORKDAY = Pattern.compile("(?i)work(day|ing)?|班|上班|补班|调休上班|工作日");

  // By the days since the first.
  private final BitSet covered = new BitSet();
  private final BitSet holidays = new BitSet();
  private final BitSet workdays = new BitSet();

  private WorkCalendar() {}

  /** Without a file, every year is covered and has no holiday. */
  static WorkCalendar read(@Nullable InputStream file) throws IOException {
    WorkCalendar calendar = new WorkCalendar();
    if (file == null) {
      calendar.covered.set(0, indexOf(LAST_DAY) + 1);
      return calendar;
    }
    List<String> lines = TextFile.linesOf(file, WorkCalendar::badLine);
    boolean mayBeHeader = true;
    for (int i = 0; i < lines.size(); i++) {
      List<String> columns =
          GAP.splitAsStream(lines.get(i)).filter(column -> !column.isEmpty()).collect(toList());
      if (!columns.isEmpty() && !columns.get(0).startsWith("#")) {
        if (!mayBeHeader || lines.get(i).chars().anyMatch(Character::isDigit)) {
          calendar.add(columns, i + 1);
        }
        mayBeHeader = false;
      }
    }
    return calendar;
  }

  private void add(List<String> columns, int line) {
    List<LocalDateTime> dates =
        columns.stream()
            .map(
                column ->
                    DateText.parse(
                        column.replaceFirst("^(\\d+)[年.](\\d+)[月.](\\d+)日?$", "$1-$2-$3")))
            .filter(Objects::nonNull)
            .collect(toList());
    if (dates.size() != 1) {
      throw badLine(
          line,
          dates.isEmpty()
              ? "has no date such as 2024-10-01 or 20241001"
              : "has two dates; give each day a line of its own");
    }
    boolean isHoliday = columns.stream().anyMatch(column -> HOLIDAY.matcher(column).matches());
    if (isHoliday == columns.stream().anyMatch(column -> WORKDAY.matcher(column).matches())) {
      throw badLine(line, "must say either holiday or workday (or 休 or 班)");
    }
    LocalDate day = dates.get(0).toLocalDate();
    int index = indexOf(day.toEpochDay());
    if ((isHoliday ? workdays : holidays).get(index)) {
      throw badLine(line, "contradicts an earlier line for the same date");
    }
    (isHoliday ? holidays : workdays).set(index);
    int newYear = index - day.getDayOfYear() + 1;
    covered.set(newYear, newYear + day.lengthOfYear());
  }

  private static IllegalArgumentException badLine(int number, String problem) {
    return new IllegalArgumentException("line " + number + " " + problem);
  }

  private static int indexOf(long epochDay) {
    return (int) (epochDay - FIRST_DAY);
  }

  boolean isWorkday(long epochDay) {
    int index = indexOf(epochDay);
    if (epochDay < FIRST_DAY || epochDay > LAST_DAY || !covered.get(index)) {
      throw new IllegalArgumentException(
          "calendar has no day of the year "
              + LocalDate.ofEpochDay(epochDay).getYear()
              + ", so its holidays are unknown");
    }
    boolean isWeekend = index % 7 < 2; // The first day was a Saturday.
    return isWeekend ? workdays.get(index) : !holidays.get(index);
  }
}
