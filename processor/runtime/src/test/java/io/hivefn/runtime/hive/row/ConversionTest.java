package io.hivefn.runtime.hive.row;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.hivefn.runtime.Crossing;
import io.hivefn.runtime.core.codec.CallContext;
import io.hivefn.runtime.core.codec.Codec;
import io.hivefn.runtime.core.codec.ValueReader;
import io.hivefn.runtime.core.host.Host;
import io.hivefn.runtime.core.mapping.Codecs;
import io.hivefn.runtime.core.nested.Field;
import io.hivefn.runtime.core.sql.Distance;
import io.hivefn.runtime.core.sql.JavaSource;
import io.hivefn.runtime.core.sql.Source;
import io.hivefn.runtime.core.sql.SqlKind;
import io.hivefn.runtime.core.sql.SqlType;
import io.hivefn.runtime.core.sql.ValueException;
import java.math.BigDecimal;
import java.time.DayOfWeek;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.apache.hadoop.hive.common.type.HiveChar;
import org.apache.hadoop.hive.common.type.HiveDecimal;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfoUtils;
import org.apache.hadoop.io.Text;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** What a codec makes of a value of another SQL type, and of one that does not fit its own. */
class ConversionTest {
  private final CallContext context = new CallContext(new Host());

  static Stream<Arguments> conversions() {
    return Stream.of(
        Arguments.of("tinyint", (byte) -3, Codecs.LONG, -3L),
        Arguments.of("bigint", Long.MAX_VALUE, Codecs.DECIMAL, new BigDecimal(Long.MAX_VALUE)),
        Arguments.of("int", 16_777_217, Codecs.DOUBLE, 16_777_217.0),
        Arguments.of("decimal(5,2)", HiveDecimal.create("1.25"), Codecs.FLOAT, 1.25f),
        Arguments.of("int", 7, Codecs.STRING, "7"),
        Arguments.of("char(5)", new HiveChar("中", 5), Codecs.STRING, "中"),
        Arguments.of("char(5)", new HiveChar("中", 5), Codecs.TEXT, new Text("中")),
        Arguments.of("string", " 1e3 ", Codecs.DOUBLE, 1000.0),
        Arguments.of("string", "1f", Codecs.DOUBLE, null),
        Arguments.of("string", "2020-02-29 23:59:00", Codecs.DATE, LocalDate.of(2020, 2, 29)),
        Arguments.of("string", "2021-02-29", Codecs.DATE, null),
        Arguments.of("string", "2020-02-29", Codecs.TIMESTAMP, LocalDateTime.of(2020, 2, 29, 0, 0)),
        Arguments.of("string", "monDAY", Codecs.enumeration(DayOfWeek.class), DayOfWeek.MONDAY),
        Arguments.of(
            "array<int>",
            Arrays.asList(1, null),
            Codecs.list(Codecs.LONG),
            Arrays.asList(1L, null)),
        Arguments.of("struct<b:int,A_1:int>", List.of(5, 6), firstField("a1"), 6));
  }

  private static Codec<Integer> firstField(String name) {
    Field<Integer, Integer> field = Field.of(name, Codecs.INT, value -> value);
    return Codecs.struct(Integer.class, field::in, field, Field.of("b", Codecs.INT, value -> 0));
  }

  private static ObjectInspector inspector(String type) {
    return TypeInfoUtils.getStandardJavaObjectInspectorFromTypeInfo(
        TypeInfoUtils.getTypeInfoFromTypeString(type));
  }

  @ParameterizedTest
  @MethodSource("conversions")
  void converts(String type, Object given, Codec<?> codec, Object expected) {
    assertThat(codec.distanceFrom(Inspectors.typeOf(inspector(type)), context)).isNotNegative();
    assertThat(Crossing.read(codec, new Crossing.Row(given, inspector(type)), context))
        .isEqualTo(expected);
  }

  static Stream<Arguments> refusals() {
    return Stream.of(
        Arguments.of("bigint", Codecs.INT),
        Arguments.of("double", Codecs.DECIMAL),
        Arguments.of("string", Codecs.LONG),
        Arguments.of("boolean", Codecs.STRING),
        Arguments.of("timestamp", Codecs.DATE),
        Arguments.of("binary", Codecs.STRING),
        Arguments.of("array<bigint>", Codecs.list(Codecs.INT)),
        Arguments.of("struct<b:int,c:int>", firstField("a")));
  }

  @ParameterizedTest
  @MethodSource("refusals")
  void refusesWhatCouldLoseInformation(String type, Codec<?> codec) {
    assertThat(codec.distanceFrom(Inspectors.typeOf(inspector(type)), context))
        .isEqualTo(Distance.REFUSED);
  }

  @Test
  void aDecimalResultIsRoundedButNeverCut() {
    Codec<BigDecimal> codec = Codecs.decimal(3, 1);
    assertThat(Crossing.write(codec, new BigDecimal("12.35"), context).data()).hasToString("12.4");
    assertThatThrownBy(() -> Crossing.write(codec, new BigDecimal("99.96"), context))
        .isInstanceOf(ValueException.class)
        .hasMessageContaining("decimal(3,1)");
  }

  @Test
  void aPrimitiveArrayCannotHoldNull() {
    Function<Object, int[]> reader =
        Crossing.reader(Codecs.<Integer, int[]>array(Codecs.INT, int.class), "array<int>", context);
    assertThatThrownBy(() -> reader.apply(Arrays.asList(1, null)))
        .isInstanceOf(ValueException.class)
        .hasMessageContaining("NULL");
  }

  @Test
  void onlyABorrowedTextIsReused() {
    SqlType string = SqlType.of(SqlKind.STRING);
    Source a = JavaSource.of(string, "a");
    Source b = JavaSource.of(string, "b");
    ValueReader<Text> own = Codecs.TEXT.reader(string, context);
    Text kept = own.read(a, 0);
    own.read(b, 0);
    assertThat(kept).hasToString("a");
    ValueReader<Text> borrowed = Codecs.TEXT.borrowingReader(string, context);
    assertThat(borrowed.read(a, 0)).isSameAs(borrowed.read(b, 0));
  }
}
