package io.hivefn.runtime.core;

import io.hivefn.runtime.MemorySource;
import io.hivefn.runtime.core.call.Argument;
import io.hivefn.runtime.core.call.BindingException;
import io.hivefn.runtime.core.call.BoundCall;
import io.hivefn.runtime.core.call.CallSite;
import io.hivefn.runtime.core.call.Declaration;
import io.hivefn.runtime.core.call.Hidden;
import io.hivefn.runtime.core.call.Overload;
import io.hivefn.runtime.core.call.Parameter;
import io.hivefn.runtime.core.call.Signature;
import io.hivefn.runtime.core.codec.Codec;
import io.hivefn.runtime.core.function.AggregateOverload;
import io.hivefn.runtime.core.function.Aggregation;
import io.hivefn.runtime.core.function.Group;
import io.hivefn.runtime.core.function.Partial;
import io.hivefn.runtime.core.function.ScalarCall;
import io.hivefn.runtime.core.function.ScalarOverload;
import io.hivefn.runtime.core.function.TableCall;
import io.hivefn.runtime.core.function.TableOutput;
import io.hivefn.runtime.core.function.TableOverload;
import io.hivefn.runtime.core.host.Host;
import io.hivefn.runtime.core.mapping.Codecs;
import io.hivefn.runtime.core.nested.Field;
import io.hivefn.runtime.core.sql.Sink;
import io.hivefn.runtime.core.sql.Source;
import io.hivefn.runtime.core.sql.SqlKind;
import io.hivefn.runtime.core.sql.SqlType;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Runs a function of each kind, declared as generated code does, and gives what they answer. */
public final class MemoryEngine implements Callable<List<Object>> {
  private static final SqlType STRING = SqlType.of(SqlKind.STRING);

  private final List<Object> answers = new ArrayList<>();
  private final MemorySource argument = new MemorySource(STRING, null);
  private final MemorySink sink = new MemorySink(1);

  private final Host host =
      new Host() {
        @Override
        public String setting(String key) {
          return key.equals("factor") ? "3" : null;
        }
      };

  @Override
  public List<Object> call() {
    try {
      scalar();
      aggregate();
      table();
      return answers;
    } catch (Throwable e) {
      throw new AssertionError(e);
    }
  }

  private BoundCall bind(Overload overload) throws BindingException {
    CallSite site =
        new CallSite().with(List.of(STRING), Collections.singletonList(null), host, true);
    BoundCall call = BoundCall.bind(Declaration.of("f", () -> overload), site, host, null);
    call.check();
    return call;
  }

  private void scalar() throws Throwable {
    Signature signature =
        Signature.of(Codecs.DOUBLE, Parameter.required("value", Codecs.DOUBLE))
            .hidden(Hidden.setting(Parameter.required("factor", Codecs.INT)));
    ScalarOverload times =
        new ScalarOverload(
            signature,
            (inputs, output) -> {
              Source value = inputs.source(0);
              Supplier<Integer> factor = inputs.hidden(0);
              return (rows, count) -> output.sink().setDouble(0, value.getDouble(0) * factor.get());
            });
    ScalarCall call = new ScalarCall(bind(times), List.of(argument), sink);
    for (String text : List.of("1.5", "many")) {
      argument.set(text);
      call.evaluate();
      answers.add(sink.values.get(0));
    }
  }

  private static final class Words {
    final List<String> all = new ArrayList<>();
  }

  private void aggregate() throws Throwable {
    Codec<List<String>> list = Codecs.list(Codecs.STRING);
    Field<Words, List<String>> all = Field.of("all", list, state -> state.all);
    BoundCall call =
        bind(
            new AggregateOverload<Words>(
                Signature.of(list, Parameter.required("word", Codecs.STRING)),
                options -> new Words(),
                (state, other) -> state.all.addAll(other.all),
                state -> state.all,
                Partial.fields(Codecs.state(Words.class, null, all)),
                inputs -> {
                  Argument<String> word = inputs.argument(0);
                  return (state, row) -> state.all.add(word.get(row));
                }));
    Aggregation aggregation = new Aggregation(call, List.of(argument), sink);
    Group whole = new Group();
    for (List<String> task : List.of(Arrays.asList("一", null), List.of("b", "c"))) {
      Group part = new Group();
      for (String word : task) {
        argument.set(word);
        aggregation.add(part);
      }
      aggregation.merge(whole, aggregation.partialOf(part).bytes());
    }
    aggregation.writeResult(whole);
    answers.add(sink.values.get(0));
  }

  private void table() throws Throwable {
    TableOverload split =
        TableOverload.withOneColumn(
            Signature.of(Codecs.STRING, Parameter.required("text", Codecs.STRING)),
            inputs -> {
              Argument<String> text = inputs.argument(0);
              return row -> Stream.of(text.get(row).split(" ", -1));
            });
    TableOutput output =
        new TableOutput() {
          @Override
          public Sink sink() {
            return sink;
          }

          @Override
          public Object row() {
            return sink.values.get(0);
          }

          @Override
          public void send(Object row) {
            answers.add(row);
          }

          @Override
          public boolean isDone() {
            return false;
          }
        };
    TableCall call = new TableCall(bind(split), List.of(argument), output);
    argument.set("x y");
    call.open();
    call.advance(true);
  }
}
