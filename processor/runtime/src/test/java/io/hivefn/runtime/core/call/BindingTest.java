package io.hivefn.runtime.core.call;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.hivefn.runtime.core.codec.Codec;
import io.hivefn.runtime.core.host.Host;
import io.hivefn.runtime.core.mapping.Codecs;
import io.hivefn.runtime.core.prepared.Loader;
import io.hivefn.runtime.core.prepared.PreparedCodecs;
import io.hivefn.runtime.core.sql.JavaSource;
import io.hivefn.runtime.core.sql.Source;
import io.hivefn.runtime.core.sql.SqlKind;
import io.hivefn.runtime.core.sql.SqlType;
import io.hivefn.runtime.core.sql.TypeParser;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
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

  private static CallSite siteOf(String types, Object constant) {
    List<SqlType> given =
        Stream.of(types.split(";", -1))
            .map(type -> type.equals("void") ? SqlType.of(SqlKind.VOID) : TypeParser.parse(type))
            .toList();
    List<Source> constants =
        given.stream()
            .map(type -> constant == null ? null : JavaSource.of(type, constant))
            .toList();
    return new CallSite().with(given, constants, new Host(), true);
  }

  private static BoundCall bind(Declaration function, String types) throws BindingException {
    return BoundCall.bind(function, siteOf(types, null), new Host(), null);
  }

  /** The argument at an index, of a call that is given one value. */
  private static Object argument(BoundCall call, int index, Object given) {
    return new Inputs(call, List.of(JavaSource.of(call.site().types().get(0), given)))
        .argument(index)
        .get(0);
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
    assertThat(bind(OVERLOADED, types).signature()).hasToString(signature);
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
    assertThat(bind(GENERIC, types).resultType()).hasToString(result);
  }

  @Test
  void anErrorNamesTheArgumentThatGotFurthest() {
    assertThatThrownBy(() -> bind(OVERLOADED, "bigint;date"))
        .isInstanceOf(BindingException.class)
        .hasFieldOrPropertyWithValue("argument", 1)
        .hasMessageStartingWith(
            "f: argument 2 (b) wants int but was given date. Valid calls: f(rest int...); ");
    assertThatThrownBy(() -> bind(GENERIC, "int;boolean"))
        .hasMessageContaining("wants T, where T is int, but was given boolean");
  }

  @Test
  void anOmittedArgumentIsItsDefault() throws Exception {
    assertThat(argument(bind(OVERLOADED, "bigint"), 1, 5L)).isEqualTo(6);
  }

  @Test
  void aConstantIsCheckedWhereOnlyTheCallSiteKnowsIt() throws Exception {
    Declaration function =
        Declaration.of(
            "h", overload(Codecs.INT, Parameter.required("regex", PreparedCodecs.PATTERN)));
    // As in a task, where the constant has become a column.
    CallSite shipped =
        siteOf("string", "(")
            .with(
                List.of(SqlType.of(SqlKind.STRING)),
                Collections.singletonList(null),
                new Host(),
                false);
    BoundCall call = BoundCall.bind(function, shipped, new Host(), null);
    assertThatThrownBy(call::check)
        .hasMessageContaining("argument 1 (regex)")
        .hasMessageContaining("Unclosed group");
  }

  @Test
  void preparedValuesOutliveRebindingAndCloseWithTheCall() throws Exception {
    List<String> events = new ArrayList<>();
    Codec<AutoCloseable> prepared =
        PreparedCodecs.value(
            Codecs.STRING,
            Loader.of(
                getClass(),
                (key, none) -> {
                  events.add("load");
                  return () -> events.add("close");
                }));
    Declaration function =
        Declaration.of("p", overload(Codecs.INT, Parameter.required("key", prepared)));
    BoundCall first = bind(function, "string");
    argument(first, 0, "a");
    try (BoundCall second = BoundCall.bind(function, first.site(), new Host(), first)) {
      argument(second, 0, "a");
      assertThat(events).containsExactly("load");
    }
    argument(bind(function, "string"), 0, "a");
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
    assertThatThrownBy(() -> bind(function, "int")).hasMessage("Library");
  }
}
