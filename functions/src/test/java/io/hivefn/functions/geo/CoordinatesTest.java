package io.hivefn.functions.geo;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CoordinatesTest {
  private static Point convert(Point place, String from, String to) {
    return Coordinates.convertCoordinates(
        place.lon, place.lat, CoordinateSystem.named(from), CoordinateSystem.named(to));
  }

  /** The figures that are commonly published for this place. */
  @ParameterizedTest
  @CsvSource({
    "wgs84, GCJ-02, 116.410244499, 39.916404282",
    "gcj02, bd-09, 116.410369494, 39.921336994"
  })
  void shiftsTiananmen(String from, String to, double lon, double lat) {
    Point shifted = convert(new Point(116.404, 39.915), from, to);
    assertThat(new double[] {shifted.lon, shifted.lat})
        .containsExactly(new double[] {lon, lat}, within(1e-8));
  }

  @Test
  void everyConversionIsUndoneWithinACentimetre() {
    Random random = new Random(1);
    List<String> systems = List.of("WGS-84", "GCJ-02", "BD-09");
    for (int i = 0; i < 3000; i++) {
      Point place = new Point(random.nextDouble(74, 135), random.nextDouble(4, 53));
      String from = systems.get(i % 3);
      String to = systems.get(i / 3 % 3);
      Point back = convert(convert(place, from, to), to, from);
      assertThat(Coordinates.geoDistance(place.lon, place.lat, back.lon, back.lat))
          .isLessThan(0.01);
    }
  }

  @Test
  void aPlaceAbroadIsNotShifted() {
    assertThat(convert(new Point(2.35, 48.86), "WGS-84", "GCJ-02").lon).isEqualTo(2.35);
  }

  @Test
  void distancesAreOnGreatCircles() {
    assertThat(Coordinates.geoDistance(0, 0, 180, 0)).isCloseTo(20_015_114, within(1.0));
    assertThat(Coordinates.geoDistance(179.5, 0, -179.5, 0)).isCloseTo(111_195, within(1.0));
    assertThatThrownBy(() -> Coordinates.geoDistance(39.9, 116.4, 0, 0))
        .hasMessage("lat1 must be from -90 to 90, but is 116.4");
  }
}
