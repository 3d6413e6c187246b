package io.hivefn.runtime.hive.vector;

import static org.assertj.core.api.Assertions.assertThat;

import io.hivefn.runtime.core.mapping.Codecs;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.hive.ql.exec.vector.BytesColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.ColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.DecimalColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.DoubleColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.ListColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.LongColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.TimestampColumnVector;
import org.junit.jupiter.api.Test;

/** A reader may size the vector of elements to fit, so that a batch of empty arrays has none. */
class EmptyBatchTest {
  @Test
  void givesEmptyLists() {
    Map<String, ColumnVector> elements =
        Map.of(
            "bigint", new LongColumnVector(0),
            "date", new LongColumnVector(0),
            "double", new DoubleColumnVector(0),
            "string", new BytesColumnVector(0),
            "decimal(9,2)", new DecimalColumnVector(0, 9, 2),
            "timestamp", new TimestampColumnVector(0));
    elements.forEach(
        (element, vector) ->
            assertThat(
                    VectorRows.reader(
                            Codecs.OBJECT,
                            "array<" + element + ">",
                            new ListColumnVector(2, vector))
                        .apply(1))
                .as(element)
                .isEqualTo(List.of()));
  }
}
