package io.hivefn.runtime.core.mapping;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.hivefn.runtime.Crossing;
import io.hivefn.runtime.core.codec.CallContext;
import io.hivefn.runtime.core.host.Host;
import java.math.BigDecimal;
import java.util.List;
import java.util.function.Function;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.apache.hadoop.io.Text;

/** Text into numeric parameters, against the JDK's own parsers. */
class LeniencyTest {
  @Provide
  Arbitrary<String> texts() {
    return Arbitraries.oneOf(
        List.of(
            Arbitraries.strings().withChars("0019+-.eEx").ofMaxLength(7),
            Arbitraries.longs().map(String::valueOf)));
  }

  @Property(tries = 3000, seed = "1")
  void itIsExactOrNullOrAnError(@ForAll("texts") String text) {
    Function<Object, Integer> reader =
        Crossing.reader(Codecs.INT, "string", new CallContext(new Host(), true, List.of()));
    try {
      int expected = new BigDecimal(text).intValueExact();
      assertThat(reader.apply(text)).isEqualTo(expected);
    } catch (NumberFormatException noNumber) {
      assertThat(reader.apply(text)).isNull();
    } catch (ArithmeticException tooMuch) {
      assertThatThrownBy(() -> reader.apply(text)).hasMessage("the value does not fit int exactly");
    }
  }

  @Provide
  Arbitrary<String> decimals() {
    return Arbitraries.strings()
        .withChars("0123456789012345678901234567890123456789.-")
        .ofMaxLength(20);
  }

  @Property(tries = 20_000, seed = "1")
  void aDoubleIsTheNearest(@ForAll("decimals") String text) {
    Function<Object, Double> reader =
        Crossing.reader(Codecs.DOUBLE, "string", new CallContext(new Host()));
    Double expected = text.matches("-?(\\d+\\.?\\d*|\\.\\d+)") ? Double.valueOf(text) : null;
    // As text, so that -0.0 is not 0.0.
    assertThat(String.valueOf(reader.apply(new Text(text)))).isEqualTo(String.valueOf(expected));
  }
}
