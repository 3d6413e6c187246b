package io.hivefn.functions.events;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class EventsTest {
  private record Event(long time, int stepBits) {
    boolean is(int step) {
      return (stepBits >> step & 1) == 1;
    }
  }

  /** Tries every chain. */
  private static int longestChain(
      List<Event> events, int step, long start, long last, long window) {
    return events.stream()
        .filter(event -> step < 4 && event.is(step))
        .filter(event -> step == 0 || (event.time >= last && event.time - start <= window))
        .mapToInt(
            event ->
                longestChain(events, step + 1, step == 0 ? event.time : start, event.time, window))
        .max()
        .orElse(step);
  }

  @Test
  void aFunnelFindsTheLongestChainHoweverItsRowsAreSplit() {
    Random random = new Random(1);
    for (int i = 0; i < 2000; i++) {
      long window = random.nextInt(15);
      List<Event> events =
          Stream.generate(
                  () ->
                      new Event(random.nextInt(30) - 10, random.nextInt(16) & ~random.nextInt(16)))
              .limit(random.nextInt(14))
              .toList();
      List<Funnels.Funnel> parts = List.of(new Funnels.Funnel(window), new Funnels.Funnel(window));
      for (Event event : events) {
        Funnels.windowFunnel(
            parts.get(random.nextInt(2)),
            window,
            event.time,
            event.is(0),
            event.is(1),
            event.is(2) ? true : null,
            event.is(3));
      }
      parts.get(0).merge(parts.get(1));
      assertThat(parts.get(0).result())
          .as("%s in %s", events, window)
          .isEqualTo(longestChain(events, 0, 0, 0, window));
    }
  }

  @Test
  void timesFarApartDoNotWrapAround() {
    Funnels.Funnel funnel = new Funnels.Funnel(10);
    Funnels.windowFunnel(funnel, 10, Long.MIN_VALUE, true, false);
    Funnels.windowFunnel(funnel, 10, Long.MAX_VALUE, false, true);
    assertThat(funnel.result()).isEqualTo(1);
  }

  @Test
  void aGapInTimestampsIsInSecondsAndCountsFractions() {
    Sessions.Current<String> current = new Sessions.Current<>();
    assertThat(
            Stream.of("2024-01-01 23:59:59.5", "2024-01-02 00:00:29.50", "2024-01-02T00:00:59.501")
                .map(time -> Sessions.sessionId(current, "a", time, 30)))
        .containsExactly(1L, 1L, 2L);
    assertThatThrownBy(() -> Sessions.sessionId(current, "a", "20240103", 30))
        .hasMessageContaining("cast it to bigint");
  }

  @Test
  void unsortedRowsAreRefused() {
    Sessions.Current<String> current = new Sessions.Current<>();
    Sessions.sessionId(current, "a", 5, 30);
    assertThatThrownBy(() -> Sessions.sessionId(current, "a", 4, 30))
        .hasMessageContaining("not sorted");
    Sessions.sessionId(current, "b", 1, 30);
    assertThatThrownBy(() -> Sessions.sessionId(current, "a", 6, 30))
        .hasMessageContaining("not sorted");
  }
}
