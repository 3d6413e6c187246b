package io.hivefn.functions.dates;

import static java.util.stream.Collectors.toList;

import java.util.List;
import java.util.stream.IntStream;

/** Reads a calendar with a day on each line, and tells those lines from titles and headers. */
final class CalendarTable {
  private CalendarTable() {}

  static void read(List<String> text, WorkCalendar calendar) {
    List<CalendarLine> lines =
        IntStream.range(0, text.size())
            .mapToObj(i -> new CalendarLine(text.get(i), i + 1))
            .filter(line -> !line.isBlankOrComment())
            .collect(toList());
    // A title may have a date, so all goes that stands above the header.
    int header = -1;
    for (int i = 0; i < lines.size() && !lines.get(i).isSurelyADay(); i++) {
      header = lines.get(i).hasDateLikeText() ? header : i;
    }
    for (CalendarLine line : lines.subList(header + 1, lines.size())) {
      boolean repeatsHeader = header >= 0 && line.hasSameCells(lines.get(header));
      if (!repeatsHeader && (line.hasDateLikeText() || line.hasKindCell())) {
        line.addTo(calendar);
      }
    }
  }
}
