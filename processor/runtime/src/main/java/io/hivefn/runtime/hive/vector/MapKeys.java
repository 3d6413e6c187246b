package io.hivefn.runtime.hive.vector;

import java.nio.ByteBuffer;
import java.util.HashSet;
import java.util.Set;
import java.util.stream.IntStream;
import org.apache.hadoop.hive.ql.exec.vector.BytesColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.ColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.LongColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.expressions.StringExpr;

/** Finds equal keys among those of one map. */
final class MapKeys {
  /**
   * Up to so many, all pairs are compared. With a set, a query that makes small maps takes 1.8
   * times as long.
   */
  private static final int FEW = 12;

  private MapKeys() {}

  static boolean areDistinct(ColumnVector column, int from, int to) {
    if (to - from <= FEW
        && (column instanceof BytesColumnVector || column instanceof LongColumnVector)) {
      for (int row = from + 1; row < to; row++) {
        for (int earlier = from; earlier < row; earlier++) {
          if (areEqual(column, row, earlier)) {
            return false;
          }
        }
      }
      return true;
    }
    Set<Object> seen = new HashSet<>();
    return IntStream.range(from, to).allMatch(row -> seen.add(valueAt(column, row)));
  }

  private static boolean areEqual(ColumnVector column, int row, int other) {
    if (column instanceof LongColumnVector) {
      return ((LongColumnVector) column).vector[row] == ((LongColumnVector) column).vector[other];
    }
    BytesColumnVector bytes = (BytesColumnVector) column;
    return StringExpr.equal(
        bytes.vector[row],
        bytes.start[row],
        bytes.length[row],
        bytes.vector[other],
        bytes.start[other],
        bytes.length[other]);
  }

  private static Object valueAt(ColumnVector column, int row) {
    if (column instanceof BytesColumnVector) {
      BytesColumnVector bytes = (BytesColumnVector) column;
      return ByteBuffer.wrap(bytes.vector[row], bytes.start[row], bytes.length[row]);
    }
    if (column instanceof LongColumnVector) {
      return ((LongColumnVector) column).vector[row];
    }
    StringBuilder text = new StringBuilder();
    column.stringifyValue(text, row);
    return text.toString();
  }
}
