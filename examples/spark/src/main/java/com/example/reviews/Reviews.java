package com.example.reviews;

import io.hivefn.HiveFunction;
import io.hivefn.spark.Functions;
import java.util.Arrays;
import java.util.stream.Stream;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;

/** A Spark application with one function of each kind. */
public final class Reviews {
  private Reviews() {}

  /** Whether a review has enough stars. */
  @HiveFunction
  static boolean isHappy(int stars) {
    return stars >= 4;
  }

  /** One row for each tag in a list. */
  @HiveFunction
  static Stream<String> eachTag(String tags) {
    return Arrays.stream(tags.split(",", -1));
  }

  /** The percentage of the rows for which a condition holds. */
  @HiveFunction
  static void percentOf(Share share, boolean holds) {
    share.hits += holds ? 1 : 0;
    share.rows++;
  }

  static final class Share {
    long hits;
    long rows;

    void merge(Share other) {
      hits += other.hits;
      rows += other.rows;
    }

    long result() {
      return rows == 0 ? 0 : 100 * hits / rows;
    }
  }

  public static void main(String[] arguments) {
    SparkSession spark = SparkSession.builder().getOrCreate();
    Functions.register(spark);
    String query =
        "SELECT tag, percent_of(is_happy(stars))"
            + " FROM VALUES (5, 'fast,cheap'), (2, 'cheap') AS reviews(stars, tags)"
            + " LATERAL VIEW each_tag(tags) AS tag GROUP BY tag ORDER BY tag";
    for (Row row : spark.sql(query).collectAsList()) {
      System.out.println(row.mkString(" "));
    }
    spark.stop();
  }
}
