package io.hivefn.functions.dates;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.time.LocalDateTime;

/** Reads the days of holiday-cn's yearly JSON, or of several such documents in one file. */
final class CalendarJson {
  private CalendarJson() {}

  static void read(String text, WorkCalendar calendar) throws IOException {
    try (JsonParser json = new JsonFactory().createParser(text)) {
      try {
        while (json.nextToken() != null) {
          readValue(json, calendar);
        }
      } catch (JsonProcessingException e) {
        RuntimeException error =
            WorkCalendar.badLine(json.currentLocation().getLineNr(), "is not valid JSON");
        error.addSuppressed(e);
        throw error;
      }
    }
  }

  private static void readValue(JsonParser json, WorkCalendar calendar) throws IOException {
    if (json.isExpectedStartObjectToken()) {
      readObject(json, calendar);
    } else if (json.isExpectedStartArrayToken()) {
      while (json.nextToken() != JsonToken.END_ARRAY) {
        readValue(json, calendar);
      }
    }
  }

  private static void readObject(JsonParser json, WorkCalendar calendar) throws IOException {
    int line = json.currentLocation().getLineNr();
    String date = null;
    JsonToken isOffDay = null;
    for (String key = json.nextFieldName(); key != null; key = json.nextFieldName()) {
      JsonToken value = json.nextToken();
      if (key.equals("date")) {
        date = json.getText();
      } else if (key.equals("isOffDay")) {
        isOffDay = value;
      }
      readValue(json, calendar);
    }
    if (date == null && isOffDay == null) {
      return;
    }
    LocalDateTime day = date == null ? null : DateText.parse(date);
    if (day == null || isOffDay == null || !isOffDay.isBoolean()) {
      throw WorkCalendar.badLine(
          line,
          "has JSON for a day that is not such as {\"date\": \"2024-10-01\", \"isOffDay\": true}");
    }
    calendar.add(day.toLocalDate(), isOffDay == JsonToken.VALUE_TRUE, line);
  }
}
