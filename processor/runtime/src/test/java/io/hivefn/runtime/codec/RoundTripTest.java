package io.hivefn.runtime.codec;

import static org.assertj.core.api.Assertions.assertThat;

import io.hivefn.runtime.codec.Samples.Sample;
import io.hivefn.runtime.partial.Packer;
import io.hivefn.runtime.partial.PartialReader;
import io.hivefn.runtime.partial.PartialWriter;
import io.hivefn.runtime.session.SessionFacts;
import io.hivefn.runtime.sql.SqlType;
import io.hivefn.runtime.sql.TypeParser;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

/** Any value of any mapped type comes back from any of Hive's forms. */
class RoundTripTest {
  private final Scope scope = new Scope(new SessionFacts());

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
    Form.Value stored = form.of(written(sample));
    Codec<Object> variable = Codecs.variable("T");
    Scope bound = new Scope(new SessionFacts());
    assertThat(variable.distanceFrom(SqlType.of(stored.inspector()), bound)).isPositive();
    ValueWriter<Object> writer = variable.writer(bound);
    Object result =
        writer.write(variable.reader(stored.inspector(), bound).readNullable(stored.data()));
    assertThat(writer.inspector().getTypeName()).isEqualTo(stored.inspector().getTypeName());
    assertHolds(new Form.Value(result, writer.inspector()), sample);
  }

  @Property(seed = "4", tries = 1500)
  void inAPartial(@ForAll("samples") Sample<?> sample) {
    assertThat(Samples.show(unpacked(sample))).isEqualTo(Samples.show(sample.value()));
  }

  private <T> T unpacked(Sample<T> sample) {
    Packer<T> packer = sample.codec().packer(scope, "");
    return PartialReader.read(
        packer, new PartialWriter(packer, sample.value()).partial().getBytes());
  }

  private <T> Form.Value written(Sample<T> sample) {
    ValueWriter<T> writer = sample.codec().writer(scope);
    return new Form.Value(writer.write(sample.value()), writer.inspector());
  }

  private void assertHolds(Form.Value stored, Sample<?> sample) {
    assertThat(
            Samples.show(
                sample.codec().reader(stored.inspector(), scope).readNullable(stored.data())))
        .isEqualTo(Samples.show(sample.value()));
  }

  @Property(seed = "5", tries = 500)
  void throughAnObjectInAStateToAComputedResult(
      @ForAll("samples") Sample<?> sample, @ForAll Form form) throws Exception {
    Form.Value stored = form.of(written(sample));
    Object read = Codecs.OBJECT.reader(stored.inspector(), scope).readNullable(stored.data());
    scope.computeType(TypeParser.parse(stored.inspector().getTypeName()));
    assertHolds(
        written(new Sample<>(Codecs.OBJECT, unpacked(new Sample<>(Codecs.OBJECT, read)))), sample);
  }
}
