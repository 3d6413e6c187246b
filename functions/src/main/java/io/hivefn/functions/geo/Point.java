package io.hivefn.functions.geo;

/** A place. */
final class Point {
  /** The longitude in degrees. */
  final double lon;

  /** The latitude in degrees. */
  final double lat;

  Point(double lon, double lat) {
    this.lon = lon;
    this.lat = lat;
  }
}
