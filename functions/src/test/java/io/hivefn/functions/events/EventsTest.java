package io.hivefn.functions.events;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class EventsTest {
  private record Event(long time, int stepBits) {
    boolean is(int step) {
      return (stepBits >> step & 1) == 1;
    }
  }

  private static Funnels.Funnel funnelOf(long window) {
    return new Funnels.Funnel(window, "string");
  }

  /** Each of the two steps is in a partial of its own. */
  private static int stepsWithin(long window, String first, String second) {
    List<Funnels.Funnel> parts = List.of(funnelOf(window), funnelOf(window));
    Funnels.windowFunnel(parts.get(0), window, first, true, false);
    Funnels.windowFunnel(parts.get(1), window, second, false, true);
    parts.get(0).merge(parts.get(1));
    return parts.get(0).result();
  }

  /** Tries every chain. A step comes at least the gap after the one before. */
  private static int longestChain(
      List<Event> events, int step, long start, long last, long window, int gap) {
    return events.stream()
        .filter(event -> step < 4 && event.is(step))
        .filter(event -> step == 0 || (event.time >= last + gap && event.time - start <= window))
        .mapToInt(
            event ->
                longestChain(
                    events, step + 1, step == 0 ? event.time : start, event.time, window, gap))
        .max()
        .orElse(step);
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void aFunnelFindsTheLongestChainHoweverItsRowsAreSplit(boolean isStrict) {
    Random random = new Random(1);
    for (int i = 0; i < 2000; i++) {
      long window = random.nextInt(15);
      List<Event> events =
          Stream.generate(
                  () ->
                      new Event(random.nextInt(30) - 10, random.nextInt(16) & ~random.nextInt(16)))
              .limit(random.nextInt(14))
              .toList();
      List<Funnels.Funnel> parts = List.of(funnelOf(window), funnelOf(window));
      for (Event event : events) {
        Funnels.Funnel part = parts.get(random.nextInt(2));
        Boolean[] steps = {event.is(0), event.is(1), event.is(2) ? true : null, event.is(3)};
        if (isStrict) {
          Funnels.windowFunnelStrict(part, window, event.time, steps);
        } else {
          Funnels.windowFunnel(part, window, event.time, steps);
        }
      }
      parts.get(0).merge(parts.get(1));
      assertThat(parts.get(0).result())
          .as("%s in %s", events, window)
          .isEqualTo(longestChain(events, 0, 0, 0, window, isStrict ? 1 : 0));
    }
  }

  @Test
  void timesFarApartDoNotWrapAround() {
    Funnels.Funnel funnel = funnelOf(10);
    Funnels.windowFunnel(funnel, 10, Long.MIN_VALUE, true, false);
    Funnels.windowFunnel(funnel, 10, Long.MAX_VALUE, false, true);
    assertThat(funnel.result()).isEqualTo(1);
  }

  @ParameterizedTest
  @CsvSource({
    "2025-03-01T08:00:00Z, 2025-03-01T08:01:00Z",
    "2025-03-01T08:00:00.250Z, 2025-03-01T16:01:00.25+08:00",
    "2025-03-01 16:00:00 +0800, 2025-03-01 03:01-05",
    "2025-03-01 08:00:00 UTC, 2025-03-01 16:01:00.0 Asia/Shanghai",
    "2025-03-01T16:00+08:00[Asia/Shanghai], 1740816060",
    "1740816000.5, 1.7408160605E9",
    "1740816000000, 1740816000060",
    "0, ' 60 '",
    "2025/3/1 8:00, 2025/3/1 8:01"
  })
  void readsTimesInText(String first, String sixtyLater) {
    assertThat(stepsWithin(60, first, sixtyLater)).isEqualTo(2);
    assertThat(stepsWithin(59, first, sixtyLater)).isEqualTo(1);
    Sessions.Current current = new Sessions.Current("string");
    Sessions.sessionId(current, first, 59);
    assertThat(Sessions.sessionId(current, sixtyLater, 59)).isEqualTo(2);
  }

  @ParameterizedTest
  @CsvSource({
    "2025-03-01, 2025-03-03, is a date",
    "20250301, 20250303, is a date",
    "2025030108, 2025030109, cast it to bigint",
    "20250301080000, 20250301080100, cast it to bigint",
    "1740816000000000, 1740816000000001, cast it to bigint",
    "2025-03-01 08:00:00 CST, 2025-03-01 08:00:00 PM, not such as",
    "'', n/a, not such as",
    "2025-03-01 16:00:00, 2025-03-01T08:00:00Z, mixes",
    "1740816000, 1740816000000, mixes"
  })
  void refusesTimesWhoseDistanceIsUnclear(String first, String second, String error) {
    assertThatThrownBy(() -> stepsWithin(7, first, second)).hasMessageContaining(error);
    Sessions.Current current = new Sessions.Current("string");
    assertThatThrownBy(
            () -> Stream.of(first, second).forEach(time -> Sessions.sessionId(current, time, 7)))
        .hasMessageContaining(error);
  }

  @Test
  void aGapInTimestampsIsInSecondsAndCountsFractions() {
    Sessions.Current current = new Sessions.Current("string");
    assertThat(
            Stream.of("2024-01-01 23:59:59.5", "2024-01-02 00:00:29.50", "2024-01-02T00:00:59.501")
                .map(time -> Sessions.sessionId(current, time, 30)))
        .containsExactly(1L, 1L, 2L);
    assertThatThrownBy(() -> Sessions.sessionId(current, "20240103", 30))
        .hasMessageContaining("is a date");
  }

  @Test
  void unsortedRowsAreRefused() {
    Sessions.Current current = new Sessions.Current("string");
    Sessions.sessionId(current, 5, 30);
    assertThatThrownBy(() -> Sessions.sessionId(current, 4, 30))
        .hasMessageContaining("ORDER BY time");
  }
}
