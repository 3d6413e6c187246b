package io.hivefn.conformance.property;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.math.BigDecimal;
import java.util.Arrays;
import java.util.Random;
import org.apache.hadoop.hive.common.type.HiveDecimal;
import org.apache.hadoop.hive.ql.exec.vector.BytesColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.ColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.DoubleColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.LongColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.VectorizedBatchUtil;
import org.apache.hadoop.hive.ql.exec.vector.VectorizedRowBatch;
import org.apache.hadoop.hive.serde2.typeinfo.PrimitiveTypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfoFactory;

/**
 * A random argument of a native class: a column vector with all of Hive's states, or a constant.
 */
final class RandomColumn {
  private static final String[] TEXTS = {"", "dark", "LIGHT", "12", "-7", "中 文😀", "[0-9]", "a.*"};

  final PrimitiveTypeInfo type;
  final boolean isConstant;
  private final Random random;
  private final Object[] values = new Object[VectorizedRowBatch.DEFAULT_SIZE];

  /** The operand is as in a native class's name: LongColumn, say. */
  RandomColumn(String operand, Random random) {
    this.random = random;
    isConstant = operand.endsWith("Constant");
    String[] types =
        switch (operand.replaceFirst("Column|Constant", "")) {
          case "Long" -> new String[] {"boolean", "tinyint", "smallint", "int", "bigint"};
          case "Double" -> new String[] {"float", "double"};
          case "Decimal" -> new String[] {"decimal(9,3)"};
          case "String" -> new String[] {"string"};
          default -> new String[] {"binary"};
        };
    type = TypeInfoFactory.getPrimitiveTypeInfo(types[random.nextInt(types.length)]);
    Arrays.fill(values, next(TEXTS.length));
  }

  private Object next(int texts) {
    return switch (type.getPrimitiveCategory()) {
      case BOOLEAN -> random.nextBoolean();
      case BYTE -> (byte) (random.nextInt(12) - 2);
      case SHORT -> (short) random.nextInt();
      case INT -> random.nextInt(7) - 1;
      case LONG -> random.nextLong();
      case FLOAT -> (float) random.nextGaussian();
      case DOUBLE -> random.nextGaussian();
      case DECIMAL -> HiveDecimal.create(BigDecimal.valueOf(random.nextInt(9999), 3));
      case STRING -> TEXTS[1 + random.nextInt(texts - 1) - (texts > 3 ? random.nextInt(2) : 0)];
      default -> TEXTS[random.nextInt(TEXTS.length)].getBytes(UTF_8);
    };
  }

  Object valueAt(int row) {
    return values[row];
  }

  /** As Hive's vectorizer hands it to a constructor. */
  Object constant() {
    return values[0] instanceof Boolean truth
        ? (Object) (truth ? 1 : 0)
        : values[0] instanceof String text ? text.getBytes(UTF_8) : values[0];
  }

  /** New values. Where Hive's rules say that a slot is not to be read, it holds junk. */
  ColumnVector refill() {
    ColumnVector vector = VectorizedBatchUtil.createColumnVector(type);
    vector.init();
    vector.isRepeating = random.nextInt(4) == 0;
    vector.noNulls = random.nextBoolean();
    int texts = random.nextBoolean() ? 3 : TEXTS.length; // The first ones suit an enum.
    for (int row = 0; row < values.length; row++) {
      Object value = next(texts);
      vector.isNull[row] = random.nextInt(3) == 0;
      values[row] =
          (vector.isRepeating && row > 0)
              ? values[0]
              : (!vector.noNulls && vector.isNull[row]) ? null : value;
      if (vector instanceof LongColumnVector longs) {
        longs.vector[row] =
            value instanceof Boolean truth ? (truth ? 1 : 0) : ((Number) value).longValue();
      } else if (vector instanceof DoubleColumnVector doubles) {
        doubles.vector[row] = ((Number) value).doubleValue();
      } else {
        ((BytesColumnVector) vector)
            .setVal(row, value instanceof String text ? text.getBytes(UTF_8) : (byte[]) value);
      }
    }
    return vector;
  }
}
