package io.hivefn.functions.dates;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.time.DayOfWeek;
import java.time.LocalDate;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class WorkdaysTest {
  private static WorkCalendar calendar(String text) throws IOException {
    return WorkCalendar.read(new ByteArrayInputStream(text.getBytes(UTF_8)));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "2024-10-01 holiday\n2024-10-12 workday\n",
        "休,2024年10月1日\n班,2024.10.12",
        "\uFEFFdate,kind\r\n\"2024/10/1\",\"Holiday\",National Day\r\n\r\n\"2024/10/12\",\"work\",\r\n",
        "# 2024\n20241001\t国庆节\t休\n 20241012\u3000补班\n20241001;放假"
      })
  void readsAFileAsPeopleSaveIt(String text) throws IOException {
    WorkCalendar calendar = calendar(text);
    assertThat(LocalDate.of(2024, 1, 1).datesUntil(LocalDate.of(2025, 1, 1)))
        .filteredOn(
            day ->
                Workdays.isWorkday(day, calendar)
                    != (day.getDayOfWeek().compareTo(DayOfWeek.SATURDAY) < 0))
        .map(Object::toString)
        .containsExactly("2024-10-01", "2024-10-12");
    assertThat(Workdays.addWorkdays("20240930", 9, calendar)).isEqualTo("2024-10-12");
    assertThat(Workdays.addWorkdays("2024-10-02 08:00:00", -1, calendar)).isEqualTo("2024-09-30");
    assertThat(Workdays.addWorkdays("2024-10-01", 0, calendar)).isEqualTo("2024-10-01");
    assertThatThrownBy(() -> Workdays.addWorkdays("20241231", 1, calendar))
        .hasMessageStartingWith("calendar has no day of the year 2025");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          2024-02-30 holiday            | has no date
          2024-10-02                    | must say either holiday or workday
          2024-10-02 调休               | must say either holiday or workday
          2024-10-02 2024-10-07 holiday | has two dates
          20241001 workday              | contradicts an earlier line
          """)
  void namesABadLine(String line, String problem) {
    assertThatThrownBy(() -> calendar("2024-10-01 holiday\n" + line))
        .hasMessageStartingWith("line 2 " + problem);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"", "2024013", "20241301", "2024-01-31x", "2024-01-31 25:00", "31.01.2024"})
  void otherTextIsNoDate(String text) {
    assertThatThrownBy(() -> DateText.dateOf(text, "day"))
        .hasMessageStartingWith("day must be a date");
  }
}
