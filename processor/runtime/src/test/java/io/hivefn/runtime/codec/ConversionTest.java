package io.hivefn.runtime.codec;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.hivefn.runtime.common.ValueException;
import io.hivefn.runtime.session.SessionFacts;
import io.hivefn.runtime.sql.Distance;
import io.hivefn.runtime.sql.SqlType;
import java.math.BigDecimal;
import java.time.DayOfWeek;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.util.Arrays;
import java.util.List;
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
  private final Scope scope = new Scope(new SessionFacts());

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
    assertThat(codec.distanceFrom(SqlType.of(inspector(type)), scope)).isNotNegative();
    assertThat(codec.reader(inspector(type), scope).read(given)).isEqualTo(expected);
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
    assertThat(codec.distanceFrom(SqlType.of(inspector(type)), scope)).isEqualTo(Distance.REFUSED);
  }

  @Test
  void aDecimalResultIsRoundedButNeverCut() {
    ValueWriter<BigDecimal> writer = Codecs.decimal(3, 1).writer(scope);
    assertThat(writer.write(new BigDecimal("12.35"))).hasToString("12.4");
    assertThatThrownBy(() -> writer.write(new BigDecimal("99.96")))
        .isInstanceOf(ValueException.class)
        .hasMessageContaining("decimal(3,1)");
  }

  @Test
  void aPrimitiveArrayCannotHoldNull() {
    ValueReader<int[]> reader =
        Codecs.<Integer, int[]>array(Codecs.INT, int.class).reader(inspector("array<int>"), scope);
    assertThatThrownBy(() -> reader.read(Arrays.asList(1, null)))
        .isInstanceOf(ValueException.class)
        .hasMessageContaining("NULL");
  }

  @Test
  void onlyABorrowedTextIsReused() {
    ValueReader<Text> own = Codecs.TEXT.reader(inspector("string"), scope);
    Text kept = own.read("a");
    own.read("b");
    assertThat(kept).hasToString("a");
    ValueReader<Text> borrowed = Codecs.TEXT.borrowingReader(inspector("string"), scope);
    assertThat(borrowed.read("a")).isSameAs(borrowed.read("b"));
  }
}
