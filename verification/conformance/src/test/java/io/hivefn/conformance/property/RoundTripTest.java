package io.hivefn.conformance.property;

import static org.assertj.core.api.Assertions.assertThat;

import io.hivefn.conformance.SameUDF;
import io.hivefn.runtime.site.CallSite;
import io.hivefn.runtime.type.Packer;
import io.hivefn.runtime.type.PartialReader;
import io.hivefn.runtime.type.PartialWriter;
import io.hivefn.runtime.type.Scope;
import io.hivefn.runtime.type.ValueWriter;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDF;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDF.DeferredJavaObject;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDF.DeferredObject;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;

/** Any value of any mapped type comes back from any of Hive's forms. */
class RoundTripTest {
  @Property(seed = "1", tries = 1500)
  void asAnArgument(@ForAll long seed, @ForAll Form form) throws Exception {
    check(new RandomValues(new Random(seed)).any(3), form, new Scope(new CallSite()));
  }

  @Property(seed = "4", tries = 1500)
  void inAPartial(@ForAll long seed) {
    checkPacked(new RandomValues(new Random(seed)).any(3));
  }

  private static <T> void checkPacked(RandomValues.Sample<T> sample) {
    T value = sample.values().get();
    Packer<T> packer = sample.type().packer(new Scope(new CallSite()), "");
    assertThat(
            RandomValues.show(
                PartialReader.read(packer, new PartialWriter(packer, value).partial().getBytes())))
        .isEqualTo(RandomValues.show(value));
  }

  private static <T> void check(RandomValues.Sample<T> sample, Form form, Scope scope)
      throws Exception {
    T value = sample.values().get();
    ValueWriter<T> writer = sample.type().writer(scope);
    Form.Value stored = form.of(new Form.Value(writer.write(value), writer.inspector()));
    assertThat(
            RandomValues.show(
                sample.type().reader(stored.inspector(), scope).readNullable(stored.data())))
        .isEqualTo(RandomValues.show(value));
  }

  @Property(seed = "2", tries = 500)
  void throughATypeVariableBeforeAndAfterKryo(@ForAll long seed, @ForAll Form form)
      throws Exception {
    checkGeneric(new RandomValues(new Random(seed)).any(2), form);
  }

  private static <T> void checkGeneric(RandomValues.Sample<T> sample, Form form) throws Exception {
    GenericUDF function = new SameUDF();
    ValueWriter<T> writer = sample.type().writer(new Scope(new CallSite()));
    for (int trip = 0; trip < 2; trip++) {
      T value = sample.values().get();
      Form.Value stored = form.of(new Form.Value(writer.write(value), writer.inspector()));
      ObjectInspector output = function.initialize(new ObjectInspector[] {stored.inspector()});
      Object result =
          function.evaluate(new DeferredObject[] {new DeferredJavaObject(stored.data())});
      assertThat(output.getTypeName()).isEqualTo(writer.inspector().getTypeName());
      assertThat(
              RandomValues.show(
                  sample.type().reader(output, new Scope(new CallSite())).readNullable(result)))
          .isEqualTo(RandomValues.show(value));
      function = Form.throughKryo(function, GenericUDF.class);
    }
  }
}
