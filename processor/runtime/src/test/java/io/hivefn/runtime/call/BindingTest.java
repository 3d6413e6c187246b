package io.hivefn.runtime.call;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.hivefn.runtime.codec.Codec;
import io.hivefn.runtime.codec.Codecs;
import io.hivefn.runtime.prepared.Loader;
import io.hivefn.runtime.prepared.Prepared;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.apache.hadoop.hive.ql.exec.SerializationUtilities;
import org.apache.hadoop.hive.ql.exec.UDFArgumentException;
import org.apache.hadoop.hive.ql.exec.UDFArgumentTypeException;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.PrimitiveObjectInspectorFactory;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfoFactory;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfoUtils;
import org.apache.hadoop.io.Text;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Which overload a call means, and what the bound call then reads and owns. */
class BindingTest {
  private static Supplier<Overload> overload(Codec<?> result, Parameter... parameters) {
    return () -> new Overload(Signature.of(result, parameters)) {};
  }

  private static final Declaration OVERLOADED =
      Declaration.of(
          "f",
          overload(Codecs.INT, Parameter.varargs("rest", Codecs.INT, int.class)),
          overload(Codecs.INT, Parameter.required("a", Codecs.DOUBLE)),
          overload(
              Codecs.INT,
              Parameter.required("a", Codecs.LONG),
              Parameter.optional("b", Codecs.INT, 6)),
          overload(Codecs.INT, Parameter.required("a", Codecs.STRING)));

  private static final Declaration GENERIC =
      Declaration.of(
          "g",
          overload(
              Codecs.list(Codecs.variable("T")),
              Parameter.varargs("values", Codecs.variable("T"), Object.class)));

  private static ObjectInspector[] inspectors(String types) {
    return CallSite.inspectorsOf(
        TypeInfoUtils.getTypeInfosFromTypeString(types).toArray(TypeInfo[]::new));
  }

  private static BoundCall bind(Declaration function, ObjectInspector... arguments)
      throws UDFArgumentException {
    return BoundCall.bind(function, new CallSite().with(function, arguments), arguments, null);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "int | (a bigint, [b int])",
        "float | (a double)",
        "varchar(3) | (a string)",
        "date | (a string)",
        "void | (a double)",
        "int;int | (a bigint, [b int])",
        "int;int;tinyint | (rest int...)"
      })
  void theNearestWinsThenTheFirstAndVarargsLast(String types, String signature) throws Exception {
    assertThat(bind(OVERLOADED, inspectors(types)).signature()).hasToString(signature);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "tinyint;bigint | array<bigint>",
        "void;date | array<date>",
        "int;date;string | array<string>",
        "decimal(5,2);int | array<decimal(12,2)>",
        "array<int>;array<double> | array<array<double>>"
      })
  void aTypeVariableTakesTheCommonType(String types, String result) throws Exception {
    assertThat(bind(GENERIC, inspectors(types)).result().inspector().getTypeName())
        .isEqualTo(result);
  }

  @Test
  void anErrorNamesTheArgumentThatGotFurthest() {
    assertThatThrownBy(() -> bind(OVERLOADED, inspectors("bigint;date")))
        .isInstanceOf(UDFArgumentTypeException.class)
        .hasMessageStartingWith(
            "f: argument 2 (b) wants int but was given date. Valid calls: f(rest int...); ");
    assertThatThrownBy(() -> bind(GENERIC, inspectors("int;boolean")))
        .hasMessageContaining("wants T, where T is int, but was given boolean");
  }

  @Test
  void anOmittedArgumentIsItsDefault() throws Exception {
    Argument<Integer> omitted = bind(OVERLOADED, inspectors("bigint")).argument(1);
    assertThat(omitted.read(omitted.fetch(new Object[1]))).isEqualTo(6);
  }

  @Test
  void aConstantIsCheckedWhereOnlyTheCallSiteKnowsIt() throws Exception {
    Declaration function =
        Declaration.of("h", overload(Codecs.INT, Parameter.required("regex", Prepared.PATTERN)));
    ObjectInspector constant =
        PrimitiveObjectInspectorFactory.getPrimitiveWritableConstantObjectInspector(
            TypeInfoFactory.stringTypeInfo, new Text("("));
    CallSite planned = new CallSite().with(function, new ObjectInspector[] {constant});
    CallSite shipped =
        SerializationUtilities.deserializeObject(
            SerializationUtilities.serializeObject(planned), CallSite.class);
    BoundCall call = BoundCall.bind(function, shipped, shipped.inspectors(), null);
    assertThatThrownBy(call::checked)
        .hasMessageContaining("argument 1 (regex)")
        .hasMessageContaining("Unclosed group");
  }

  @Test
  void preparedValuesOutliveRebindingAndCloseWithTheCall() throws Exception {
    List<String> events = new ArrayList<>();
    Codec<AutoCloseable> prepared =
        Prepared.value(
            Codecs.STRING,
            Loader.of(
                getClass(),
                (key, none) -> {
                  events.add("load");
                  return () -> events.add("close");
                }));
    Declaration function =
        Declaration.of("p", overload(Codecs.INT, Parameter.required("key", prepared)));
    BoundCall first = bind(function, inspectors("string"));
    first.argument(0).read(new Text("a"));
    CallSite site = new CallSite().with(function, inspectors("string"));
    try (BoundCall second = BoundCall.bind(function, site, site.inspectors(), first)) {
      second.argument(0).read(new Text("a"));
      assertThat(events).containsExactly("load");
    }
    bind(function, inspectors("string")).argument(0).read(new Text("a"));
    assertThat(events).containsExactly("load", "close", "load");
  }

  @Test
  void aFunctionHasItsNameBeforeItsClassesLoad() {
    Declaration function =
        Declaration.of(
            "late",
            () -> {
              throw new NoClassDefFoundError("Library");
            });
    assertThat(function.name()).isEqualTo("late");
    assertThatThrownBy(() -> bind(function)).hasMessage("Library");
  }
}
