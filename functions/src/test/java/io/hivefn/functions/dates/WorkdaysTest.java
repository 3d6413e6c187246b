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
        "# 2024\n20241001\t国庆节\t休\n 20241012\u3000补班\n20241001;放假",
        "2024年放假安排,类型\n2024-10-01,休\n2024-10-12,班",
        "Holiday list as of 2024-01-05,,\nExported,2024-01-05\n,,\ndate,holiday,note\n2024-10-01,holiday,\n2024-10-12,workday,\n2 days in all",
        "2024-10-01,holiday,\"no work, at all\"\n2024-10-12,workday,swapped for the holiday,2024-10-07",
        "2024-10-01 holiday no work\n2024-10-12 workday for the holiday",
        "date,kind\n2024-10-01,public holiday\n\uFEFFdate,kind\n2024-10-12,working day",
        "2024年 节假日\n２０２４年１０月１日（周二），放假\n| 2024-10-12 00:00:00 | 调休补班 |",
        """
        {"year": 2024, "papers": [], "days": [
          {"name": "国庆节", "date": "2024-10-01", "isOffDay": true},
          {"isOffDay": false, "date": "2024-10-12"}]}
        """,
        """
        \uFEFF{"days": [{"date": "2024-10-01", "isOffDay": true}]}
        {"days": [{"date": "2024-10-12", "isOffDay": false}]}
        """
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
        .hasMessageStartingWith("calendar does not cover the year 2025");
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
          2024-10-02,holiday,2024-10-07 | has two dates
          2024年10月2日 至 7日 休       | has two dates
          2024-10-12,for the holiday    | must say either holiday or workday
          2024-10-12 non working        | must say either holiday or workday
          2024-10-12,假日,班            | must say either holiday or workday
          ,holiday                      | has no date
          20241001 workday              | contradicts an earlier line
          """)
  void namesABadLine(String line, String problem) {
    assertThatThrownBy(() -> calendar("2024-10-01 holiday\n" + line))
        .hasMessageStartingWith("line 2 " + problem);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "2024-02-30 holiday",
        "10/1/2024,holiday",
        "10月1日 休",
        "Oct 1,holiday",
        "45566,holiday",
        "2024-10-01,国庆节"
      })
  void aBadFirstDayIsNotTakenForATitle(String line) {
    assertThatThrownBy(() -> calendar(line + "\n国庆节\n2024-10-02 holiday"))
        .hasMessageStartingWith("line 1 ");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          BEGIN:VCALENDAR                                     | it is an iCalendar file
          {"year": 2031, "days": []}                          | it lists no day
          // 2024 {"date": "2024-10-01", "isOffDay": true}    | line 1 is not valid JSON
          date,kind                                           | it lists no day
          [{"date": "2024-10-01", "type": 2}]                 | line 1 has JSON for a day that is not such as
          [{"date": "2024-10-32", "isOffDay": true}]          | line 1 has JSON for a day that is not such as
          {"days": [{"date": "2024-10-01", "isOffDay": true}, | line 1 is not valid JSON
          """)
  void namesWhatIsWrongWithAWholeFile(String text, String problem) {
    assertThatThrownBy(() -> calendar(text)).hasMessageStartingWith(problem);
  }

  @ParameterizedTest
  @CsvSource({
    "2022-12-31 2023-01-02, 2023",
    "2018-12-29 2018-12-31 2019-01-01 2019-10-01, 2019",
    "2024-10-01 2025-01-01 2025-01-02, 2024",
    "2022-10-03 2022-12-31 2023-05-01 2023-12-30 2024-02-12, 2022 2023 2024",
    "2022-10-03 2023-12-30 2024-02-12, 2022 2024",
    "2024-12-25, 2024"
  })
  void daysAroundNewYearDoNotCoverTheNeighbouringYear(String holidays, String covered)
      throws IOException {
    WorkCalendar calendar = calendar(holidays.replace(" ", ",holiday\n") + ",holiday");
    assertThat(holidays.split(" ")).noneMatch(day -> Workdays.isWorkday(day, calendar));
    for (int year = 2018; year <= 2025; year++) {
      LocalDate monday = LocalDate.of(year, 7, 10).with(DayOfWeek.MONDAY);
      if (covered.contains(String.valueOf(year))) {
        assertThat(Workdays.isWorkday(monday, calendar)).isTrue();
      } else {
        assertThatThrownBy(() -> Workdays.isWorkday(monday, calendar))
            .hasMessageStartingWith("calendar does not cover the year " + year);
      }
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"", "2024013", "20241301", "2024-01-31x", "2024-01-31 25:00", "31.01.2024"})
  void otherTextIsNoDate(String text) {
    assertThatThrownBy(() -> DateText.dateOf(text, "day"))
        .hasMessageStartingWith("day must be a date");
  }
}
