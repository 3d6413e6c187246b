package io.hivefn.functions.collections;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;

class SeriesTest {
  @Test
  void includesBothEndsInEitherDirection() {
    assertThat(Series.generateSeries(3, 3, 1)).containsExactly(3L);
    assertThat(Series.generateSeries(5, 0, -2)).containsExactly(5L, 3L, 1L);
    assertThat(Series.generateSeries(5, 0, 1)).isEmpty();
  }

  @Test
  void doesNotOverflow() {
    assertThat(Series.generateSeries(Long.MIN_VALUE, Long.MAX_VALUE, Long.MAX_VALUE))
        .containsExactly(Long.MIN_VALUE, -1L, Long.MAX_VALUE - 1);
    assertThat(Series.generateSeries(1, Long.MIN_VALUE, Long.MIN_VALUE))
        .containsExactly(1L, Long.MIN_VALUE + 1);
  }

  @Test
  void refusesAStepOfZero() {
    assertThatThrownBy(() -> Series.generateSeries(1, 2, 0)).hasMessage("the step must not be 0");
  }
}
