package io.hivefn.conformance.property;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.List;
import java.util.Random;
import org.apache.hadoop.hive.common.type.DataTypePhysicalVariation;
import org.apache.hadoop.hive.common.type.Date;
import org.apache.hadoop.hive.common.type.HiveDecimal;
import org.apache.hadoop.hive.common.type.Timestamp;
import org.apache.hadoop.hive.ql.exec.vector.BytesColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.ColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.DecimalColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.DoubleColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.ListColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.LongColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.MapColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.MultiValuedColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.StructColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.TimestampColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.VectorizedBatchUtil;
import org.apache.hadoop.hive.ql.exec.vector.VectorizedRowBatch;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.PrimitiveObjectInspector;
import org.apache.hadoop.hive.serde2.typeinfo.DecimalTypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.ListTypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.MapTypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.PrimitiveTypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.StructTypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfoUtils;

/**
 * A random argument of a native class: a column vector with all of Hive's states, or a constant.
 */
final class RandomColumn {
  private static final List<TypeInfo> TYPES =
      TypeInfoUtils.getTypeInfosFromTypeString(
          "boolean,tinyint,smallint,int,bigint,float,double,decimal(9,3),decimal(30,10),string,varchar(40),binary,date,timestamp,"
              + "array<bigint>,array<int>,array<smallint>,array<boolean>,array<float>,array<double>,array<string>,array<decimal(6,2)>,array<date>,array<array<int>>,"
              + "map<string,bigint>,map<string,string>,map<int,array<timestamp>>,struct<label_text:string,more:date,x:int>,"
              + "struct<name:string,is_on:boolean>,struct<key:string,value:int>,array<struct<x:int,label_text:string>>,"
              + "map<string,array<date>>,struct<first:decimal(9,3),second:array<string>>,struct<item_name:string,price:decimal(6,2),days:array<date>>");

  /** The first three suit an enum. */
  private static final String[] TEXTS = {
    "dark",
    "LIGHT",
    "Dark",
    "",
    "12",
    "-7.5",
    "中 文😀",
    "[0-9]",
    "2020-01-31",
    "1969-12-31 23:59:59.25",
    "123e4567-e89b-12d3-a456-426614174000"
  };

  final TypeInfo type;
  final boolean isConstant;
  final ObjectInspector inspector;
  private final Random random;
  private ColumnVector vector;

  /** Batches in which nothing inside a value is NULL, and all text suits an enum, get further. */
  private boolean tame;

  RandomColumn(boolean isConstant, Random random) {
    this.random = random;
    this.isConstant = isConstant;
    List<TypeInfo> choices =
        TYPES.stream().filter(each -> !isConstant || each instanceof PrimitiveTypeInfo).toList();
    type = choices.get(random.nextInt(choices.size()));
    inspector = TypeInfoUtils.getStandardWritableObjectInspectorFromTypeInfo(type);
    tame = random.nextBoolean();
    vector = filled(VectorizedBatchUtil.createColumnVector(type), type, 1, false);
    vector.isRepeating = true;
  }

  /** As Hive's own code reads the vector. */
  Object valueAt(int row) throws HiveException {
    return Plans.extract(vector, type, row);
  }

  /** As Hive's vectorizer hands it to a constructor. */
  Object constant() throws HiveException {
    Object value = ((PrimitiveObjectInspector) inspector).getPrimitiveJavaObject(valueAt(0));
    return switch (((PrimitiveTypeInfo) type).getPrimitiveCategory()) {
      case BOOLEAN -> (Boolean) value ? 1 : 0;
      case STRING, VARCHAR -> value.toString().getBytes(UTF_8);
      case DATE -> (long) ((Date) value).toEpochDay();
      case TIMESTAMP -> ((Timestamp) value).toSqlTimestamp();
      default -> value;
    };
  }

  /** New values. Where Hive's rules say that a slot is not to be read, it holds junk. */
  ColumnVector refill() {
    boolean asLongs =
        type instanceof DecimalTypeInfo decimal
            && decimal.precision() <= 18
            && random.nextBoolean();
    tame = random.nextBoolean();
    vector =
        filled(
            VectorizedBatchUtil.createColumnVector(
                type,
                asLongs ? DataTypePhysicalVariation.DECIMAL_64 : DataTypePhysicalVariation.NONE),
            type,
            VectorizedRowBatch.DEFAULT_SIZE,
            true);
    return vector;
  }

  private ColumnVector filled(ColumnVector target, TypeInfo held, int rows, boolean mayHaveNulls) {
    target.ensureSize(rows, false);
    target.init();
    target.isRepeating = random.nextInt(4) == 0;
    target.noNulls = !mayHaveNulls || random.nextBoolean();
    for (int row = 0; row < rows; row++) {
      target.isNull[row] = random.nextInt(3) == 0;
      if (held instanceof PrimitiveTypeInfo primitive) {
        set(target, primitive, row);
      } else if (target instanceof MultiValuedColumnVector ranges) {
        ranges.lengths[row] = random.nextInt(4);
        ranges.offsets[row] = random.nextInt(rows);
      }
    }
    if (target instanceof ListColumnVector list) {
      filled(list.child, ((ListTypeInfo) held).getListElementTypeInfo(), rows + 3, !tame);
    } else if (target instanceof MapColumnVector map) {
      filled(map.keys, ((MapTypeInfo) held).getMapKeyTypeInfo(), rows + 3, false);
      filled(map.values, ((MapTypeInfo) held).getMapValueTypeInfo(), rows + 3, !tame);
    } else if (target instanceof StructColumnVector struct) {
      for (int i = 0; i < struct.fields.length; i++) {
        filled(
            struct.fields[i],
            ((StructTypeInfo) held).getAllStructFieldTypeInfos().get(i),
            rows,
            !tame);
      }
    }
    return target;
  }

  private void set(ColumnVector target, PrimitiveTypeInfo held, int row) {
    if (target instanceof LongColumnVector longs) {
      longs.vector[row] =
          switch (held.getPrimitiveCategory()) {
            case BOOLEAN -> random.nextInt(2);
            case BYTE, INT -> random.nextInt(12) - 2;
            case SHORT -> (short) random.nextInt();
            case DATE -> random.nextInt(-200_000, 40_000);
            case DECIMAL -> random.nextInt(-999, 999) * 10L;
            default -> tame ? random.nextInt(9) : random.nextLong();
          };
    } else if (target instanceof DoubleColumnVector doubles) {
      doubles.vector[row] = tame ? random.nextInt(9) : random.nextGaussian();
    } else if (target instanceof DecimalColumnVector decimals) {
      BigInteger digits = new BigInteger(tame ? 9 : 3 * decimals.precision, random);
      decimals.set(
          row,
          HiveDecimal.create(
              new BigDecimal(
                  random.nextBoolean() ? digits : digits.negate(), tame ? 2 : decimals.scale)));
    } else if (target instanceof TimestampColumnVector times) {
      times.set(
          row,
          Timestamp.ofEpochSecond(
                  random.nextLong(-20_000_000_000L, 3_000_000_000L), random.nextInt(1_000_000_000))
              .toSqlTimestamp());
    } else {
      ((BytesColumnVector) target)
          .setVal(row, TEXTS[random.nextInt(tame ? 3 : TEXTS.length)].getBytes(UTF_8));
    }
  }
}
