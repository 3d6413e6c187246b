package io.hivefn.functions.geo;

import io.hivefn.Example;
import io.hivefn.HiveFunction;
import io.hivefn.Prepared;

/** The SQL functions for places on the earth. */
public final class Coordinates {
  private static final double MEAN_RADIUS_METRES = 6_371_008.8;

  private Coordinates() {}

  /**
   * Converts a place among the coordinate systems that are used in China.
   *
   * <p>WGS-84 is that of GPS, GCJ-02 that of Amap and Tencent, and BD-09 that of Baidu. The first
   * two are the same outside a rectangle around China.
   *
   * @param lon the longitude in degrees
   * @param lat the latitude in degrees
   * @param from WGS-84, GCJ-02 or BD-09, in any letter case and with or without the hyphen
   * @param to the same for the result
   */
  @HiveFunction
  @Example(
      sql = "round(convert_coordinates(116.404, 39.915, 'WGS-84', 'GCJ-02').lon, 6)",
      result = "116.410244")
  public static Point convertCoordinates(
      double lon,
      double lat,
      @Prepared(value = "named", in = CoordinateSystem.class) CoordinateSystem from,
      @Prepared(value = "named", in = CoordinateSystem.class) CoordinateSystem to) {
    requireWithin(lon, 180, "lon");
    requireWithin(lat, 90, "lat");
    Point place = new Point(lon, lat);
    return from == to ? place : to.fromGcj(from.toGcj(place));
  }

  /**
   * Gives the distance between two places in metres, on a sphere.
   *
   * <p>Both must be in one coordinate system. The earth's flattening makes an error of up to 0.5%.
   *
   * @param lon1 the longitude of one place, in degrees
   * @param lat1 its latitude
   * @param lon2 the longitude of the other
   * @param lat2 its latitude
   */
  @HiveFunction
  @Example(
      sql = "CAST(geo_distance(116.4074, 39.9042, 121.4737, 31.2304) / 1000 AS int)",
      result = "1067")
  public static double geoDistance(double lon1, double lat1, double lon2, double lat2) {
    requireWithin(lon1, 180, "lon1");
    requireWithin(lat1, 90, "lat1");
    requireWithin(lon2, 180, "lon2");
    requireWithin(lat2, 90, "lat2");
    double north = Math.sin(Math.toRadians(lat2 - lat1) / 2);
    double east = Math.sin(Math.toRadians(lon2 - lon1) / 2);
    double haversine =
        north * north
            + Math.cos(Math.toRadians(lat1)) * Math.cos(Math.toRadians(lat2)) * east * east;
    return 2 * MEAN_RADIUS_METRES * Math.asin(Math.sqrt(Math.min(1, haversine)));
  }

  private static void requireWithin(double degrees, int limit, String name) {
    if (!(Math.abs(degrees) <= limit)) {
      throw new IllegalArgumentException(
          name + " must be from -" + limit + " to " + limit + ", but is " + degrees);
    }
  }
}
