package io.hivefn.functions.geo;

import static java.lang.Math.PI;
import static java.lang.Math.cos;
import static java.lang.Math.sin;
import static java.lang.Math.sqrt;

import java.util.function.UnaryOperator;

/**
 * The systems, each with its way to and from GCJ-02. The shifts have the publicly known formulas.
 */
enum CoordinateSystem {
  WGS84,
  GCJ02,
  BD09;

  // The Krasovsky ellipsoid.
  private static final double AXIS_METRES = 6_378_245;
  private static final double ECCENTRICITY_SQUARED = 0.006693421622965943;

  /** About a millimetre. */
  private static final double CLOSE_ENOUGH_DEGREES = 1e-8;

  static CoordinateSystem named(String name) {
    for (CoordinateSystem system : values()) {
      if (system.name().equalsIgnoreCase(name.replaceAll("[-_ ]", ""))) {
        return system;
      }
    }
    throw new IllegalArgumentException("'" + name + "' is none of WGS-84, GCJ-02 and BD-09");
  }

  Point toGcj(Point place) {
    if (this == BD09) {
      return undone(CoordinateSystem::baiduShift, place);
    }
    return this == WGS84 && isNearChina(place) ? stateShift(place) : place;
  }

  Point fromGcj(Point place) {
    if (this == BD09) {
      return baiduShift(place);
    }
    return this == WGS84 && isNearChina(place)
        ? undone(CoordinateSystem::stateShift, place)
        : place;
  }

  private static boolean isNearChina(Point place) {
    return place.lon >= 72.004
        && place.lon <= 137.8347
        && place.lat >= 0.8293
        && place.lat <= 55.8271;
  }

  /** A shift changes slowly with the place, so each round gains two digits or so. */
  private static Point undone(UnaryOperator<Point> shift, Point shifted) {
    Point guess = shifted;
    for (int round = 0; round < 10; round++) {
      Point reached = shift.apply(guess);
      double east = shifted.lon - reached.lon;
      double north = shifted.lat - reached.lat;
      guess = new Point(guess.lon + east, guess.lat + north);
      if (Math.abs(east) + Math.abs(north) < CLOSE_ENOUGH_DEGREES) {
        break;
      }
    }
    return guess;
  }

  private static Point stateShift(Point place) {
    double x = place.lon - 105;
    double y = place.lat - 35;
    double ripple = 20 * sin(6 * PI * x) + 20 * sin(2 * PI * x);
    double northMetres =
        -100
            + 2 * x
            + 3 * y
            + 0.2 * y * y
            + 0.1 * x * y
            + 0.2 * sqrt(Math.abs(x))
            + (ripple + waves(y, 160, 320)) * 2 / 3;
    double eastMetres =
        300
            + x
            + 2 * y
            + 0.1 * x * x
            + 0.1 * x * y
            + 0.1 * sqrt(Math.abs(x))
            + (ripple + waves(x, 150, 300)) * 2 / 3;
    double latitude = Math.toRadians(place.lat);
    double w = 1 - ECCENTRICITY_SQUARED * sin(latitude) * sin(latitude);
    double parallelRadius = AXIS_METRES / sqrt(w) * cos(latitude);
    double meridianRadius = AXIS_METRES * (1 - ECCENTRICITY_SQUARED) / (w * sqrt(w));
    return new Point(
        place.lon + Math.toDegrees(eastMetres / parallelRadius),
        place.lat + Math.toDegrees(northMetres / meridianRadius));
  }

  private static double waves(double degrees, int longer, int longest) {
    double angle = PI * degrees;
    return 20 * sin(angle)
        + 40 * sin(angle / 3)
        + longer * sin(angle / 12)
        + longest * sin(angle / 30);
  }

  /** A small turn and stretch about the origin, and then a fixed step. */
  private static Point baiduShift(Point place) {
    double frequency = PI * 3000 / 180;
    double radius = sqrt(place.lon * place.lon + place.lat * place.lat);
    double stretch = radius == 0 ? 1 : 1 + 0.00002 * sin(place.lat * frequency) / radius;
    // So small an angle is its own sine, to the last digit that matters.
    double turn = 0.000003 * cos(place.lon * frequency);
    double cosine = 1 - turn * turn / 2;
    return new Point(
        stretch * (place.lon * cosine - place.lat * turn) + 0.0065,
        stretch * (place.lat * cosine + place.lon * turn) + 0.006);
  }
}
