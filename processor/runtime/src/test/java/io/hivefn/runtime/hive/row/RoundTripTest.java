package io.hivefn.runtime.hive.row;

import static org.assertj.core.api.Assertions.assertThat;

import io.hivefn.runtime.Crossing;
import io.hivefn.runtime.core.codec.CallContext;
import io.hivefn.runtime.core.codec.Codec;
import io.hivefn.runtime.core.host.Host;
import io.hivefn.runtime.core.mapping.Codecs;
import io.hivefn.runtime.core.partial.Packer;
import io.hivefn.runtime.core.partial.PartialReader;
import io.hivefn.runtime.core.partial.PartialWriter;
import io.hivefn.runtime.core.sql.TypeParser;
import io.hivefn.runtime.hive.row.Samples.Sample;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

/** Any value of any mapped type comes back from any of Hive's forms. */
class RoundTripTest {
  private final CallContext context = new CallContext(new Host());

  @Provide
  Arbitrary<Sample<?>> samples() {
    return Samples.nestedUpTo(3);
  }

  @Property(seed = "1", tries = 1500)
  void asAnArgument(@ForAll("samples") Sample<?> sample, @ForAll Form form) throws Exception {
    assertHolds(form.of(written(sample)), sample);
  }

  @Property(seed = "2", tries = 500)
  void throughATypeVariable(@ForAll("samples") Sample<?> sample, @ForAll Form form)
      throws Exception {
    Crossing.Row stored = form.of(written(sample));
    Codec<Object> variable = Codecs.variable("T");
    CallContext bound = new CallContext(new Host());
    assertThat(variable.distanceFrom(Inspectors.typeOf(stored.inspector()), bound)).isPositive();
    Crossing.Row result = Crossing.write(variable, Crossing.read(variable, stored, bound), bound);
    assertThat(result.inspector().getTypeName()).isEqualTo(stored.inspector().getTypeName());
    assertHolds(result, sample);
  }

  @Property(seed = "4", tries = 1500)
  void inAPartial(@ForAll("samples") Sample<?> sample) {
    assertThat(Samples.show(unpacked(sample))).isEqualTo(Samples.show(sample.value()));
  }

  private <T> T unpacked(Sample<T> sample) {
    Packer<T> packer = sample.codec().packer(context, "");
    return PartialReader.readInto(null, packer, new PartialWriter(packer, sample.value()).bytes());
  }

  private <T> Crossing.Row written(Sample<T> sample) {
    return Crossing.write(sample.codec(), sample.value(), context);
  }

  private void assertHolds(Crossing.Row stored, Sample<?> sample) {
    assertThat(Samples.show(Crossing.read(sample.codec(), stored, context)))
        .isEqualTo(Samples.show(sample.value()));
  }

  @Property(seed = "5", tries = 500)
  void throughAnObjectInAStateToAComputedResult(
      @ForAll("samples") Sample<?> sample, @ForAll Form form) throws Exception {
    Crossing.Row stored = form.of(written(sample));
    Object read = Crossing.read(Codecs.OBJECT, stored, context);
    context.computeType(TypeParser.parse(stored.inspector().getTypeName()));
    assertHolds(
        written(new Sample<>(Codecs.OBJECT, unpacked(new Sample<>(Codecs.OBJECT, read)))), sample);
  }
}
