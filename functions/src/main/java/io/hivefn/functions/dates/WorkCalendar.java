package io.hivefn.functions.dates;

import static java.util.stream.Collectors.toList;

import io.hivefn.functions.files.TextFile;
import java.io.IOException;
import java.io.InputStream;
import java.time.LocalDate;
import java.time.Month;
import java.util.BitSet;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A team's holidays and make-up working days. Its errors name the line, and never quote the file.
 */
final class WorkCalendar {
  private static final long FIRST_DAY = LocalDate.of(0, 1, 1).toEpochDay();
  private static final long LAST_DAY = LocalDate.of(9999, 12, 31).toEpochDay();
  private static final int LAST_DAY_OF_NEW_YEAR_HOLIDAYS = 7;
  private static final Pattern INVISIBLE = Pattern.compile("\\p{Cf}");
  private static final Pattern JSON = Pattern.compile("(?s)[\\s\\[]*\\{|.*\"isOffDay\"\\s*:");
  private static final Pattern ICALENDAR = Pattern.compile("(?i)\\s*BEGIN:VCALENDAR");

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
    List<String> lines =
        TextFile.linesOf(file, WorkCalendar::badLine).stream()
            .map(line -> INVISIBLE.matcher(line).replaceAll(""))
            .collect(toList());
    String text = String.join("\n", lines);
    if (ICALENDAR.matcher(text).lookingAt()) {
      throw new IllegalArgumentException(
          "it is an iCalendar file, whose events do not say whether people work; use lines such as"
              + " 2024-10-01,holiday or the JSON of holiday-cn");
    }
    if (JSON.matcher(text).lookingAt()) {
      CalendarJson.read(text, calendar);
    } else {
      CalendarTable.read(lines, calendar);
    }
    calendar.coverListedYears();
    return calendar;
  }

  void add(LocalDate day, boolean isHoliday, int line) {
    int index = indexOf(day.toEpochDay());
    if ((isHoliday ? workdays : holidays).get(index)) {
      throw badLine(line, "contradicts an earlier line for the same date");
    }
    (isHoliday ? holidays : workdays).set(index);
  }

  /** A year's list may reach into its neighbours at New Year, and says nothing else of those. */
  private void coverListedYears() {
    covered.or(holidays);
    covered.or(workdays);
    List<LocalDate> listed =
        covered.stream()
            .mapToObj(index -> LocalDate.ofEpochDay(FIRST_DAY + index))
            .collect(toList());
    if (listed.isEmpty()) {
      throw new IllegalArgumentException("it lists no day, such as 2024-10-01,holiday");
    }
    if (listed.stream().allMatch(WorkCalendar::isNearNewYear)) {
      coverYearOf(listed.get(listed.size() - 1));
    }
    listed.stream().filter(day -> !isNearNewYear(day)).forEach(this::coverYearOf);
  }

  private static boolean isNearNewYear(LocalDate day) {
    return day.getMonth() == Month.DECEMBER || day.getDayOfYear() <= LAST_DAY_OF_NEW_YEAR_HOLIDAYS;
  }

  private void coverYearOf(LocalDate day) {
    int newYear = indexOf(day.withDayOfYear(1).toEpochDay());
    covered.set(newYear, newYear + day.lengthOfYear());
  }

  static IllegalArgumentException badLine(int number, String problem) {
    return new IllegalArgumentException("line " + number + " " + problem);
  }

  private static int indexOf(long epochDay) {
    return (int) (epochDay - FIRST_DAY);
  }

  boolean isWorkday(long epochDay) {
    int index = indexOf(epochDay);
    if (epochDay < FIRST_DAY || epochDay > LAST_DAY || !covered.get(index)) {
      throw new IllegalArgumentException(
          "calendar does not cover the year "
              + LocalDate.ofEpochDay(epochDay).getYear()
              + ", so its holidays are unknown; add that year's days to the file");
    }
    boolean isWeekend = index % 7 < 2; // The first day was a Saturday.
    return isWeekend ? workdays.get(index) : !holidays.get(index);
  }
}
