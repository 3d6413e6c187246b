package io.hivefn.runtime.call;

import static java.util.Objects.requireNonNull;

import io.hivefn.runtime.codec.Codec;
import io.hivefn.runtime.codec.RawValues;
import io.hivefn.runtime.column.ColumnReader;
import io.hivefn.runtime.column.Vectors;
import io.hivefn.runtime.prepared.PreparedCodec;
import io.hivefn.runtime.sql.SqlKind;
import io.hivefn.runtime.sql.SqlType;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.apache.hadoop.hive.ql.exec.vector.ColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.VectorizedRowBatch;
import org.jspecify.annotations.Nullable;

/** Makes the readers of a call's arguments in a batch, and loads them. */
public final class BatchInputs {
  /** Where the arguments are. */
  public interface Source {
    ColumnVector vectorOf(int argument, VectorizedRowBatch batch);
  }

  private final BoundCall call;
  private final List<SqlType> types;
  private final Source source;
  private final List<Consumer<VectorizedRowBatch>> loads = new ArrayList<>();
  private final List<ColumnReader<?>> all = new ArrayList<>();
  private final List<ColumnReader<?>> strict = new ArrayList<>();

  /** The call must be bound to the inspectors of {@link RawValues}. */
  public BatchInputs(BoundCall call, Source source) {
    this.call = call;
    this.source = source;
    types = call.site().types();
  }

  public void load(VectorizedRowBatch batch) {
    for (int i = 0; i < loads.size(); i++) {
      loads.get(i).accept(batch);
    }
  }

  public List<ColumnReader<?>> all() {
    return all;
  }

  /** Those in which a NULL makes the result NULL. */
  public List<ColumnReader<?>> strict() {
    return strict;
  }

  /** A reader of the argument at an index, which the call may have omitted. */
  public <T> ColumnReader<T> argument(int index) {
    return argument(call.signature().parameterFor(index), index);
  }

  /** The same for one of the user's own types, without its {@link Conversion}. */
  public <T> ColumnReader<T> unconverted(int index) {
    return argument(call.signature().parameterFor(index).unconverted(), index);
  }

  private <T> ColumnReader<T> argument(Parameter parameter, int index) {
    ColumnReader<T> reader =
        index < types.size() ? given(parameter, index) : omitted(parameter, index);
    all.add(reader);
    if (parameter.isStrict()) {
      strict.add(reader);
    }
    return reader;
  }

  @SuppressWarnings("unchecked") // Generated code names the type of the parameter's codec.
  private <T> ColumnReader<T> given(Parameter parameter, int index) {
    Codec<T> codec = (Codec<T>) parameter.codec;
    Argument<T> inRowMode = call.inputs().argument(parameter, index);
    if (codec instanceof PreparedCodec || inRowMode.parsesText()) {
      RowModeColumn<T> column =
          new RowModeColumn<>(parameter, index, inRowMode, rawReaders(parameter, index));
      loads.add(batch -> column.load(source.vectorOf(index, batch), batch));
      return column;
    }
    ColumnReader<T> reader =
        call.overload().keepsArguments()
            ? codec.columnReader(types.get(index), call.scope())
            : codec.borrowingColumnReader(types.get(index), call.scope());
    return loaded(index, reader.isPlain() ? reader : new CheckedColumn<>(parameter, index, reader));
  }

  /** In each argument's place, a reader if the parameter or its loader needs that argument. */
  private @Nullable ColumnReader<?>[] rawReaders(Parameter parameter, int index) {
    @Nullable ColumnReader<?>[] readers = new ColumnReader<?>[types.size()];
    for (int i = 0; i < readers.length; i++) {
      if (i == index
          || parameter.furtherArguments.contains(call.signature().indexOfParameterFor(i))) {
        readers[i] = loaded(i, RawValues.columnReader(types.get(i), call.scope()));
      }
    }
    return readers;
  }

  private <T> ColumnReader<T> loaded(int index, ColumnReader<T> reader) {
    loads.add(batch -> reader.load(source.vectorOf(index, batch)));
    return reader;
  }

  @SuppressWarnings("unchecked") // As above.
  private <T> ColumnReader<T> omitted(Parameter parameter, int index) {
    Object value = parameter.defaultValue();
    SqlKind kind = parameter.codec.kind();
    if (kind != SqlKind.DECIMAL && (value instanceof Number || value instanceof Boolean)) {
      ColumnReader<T> reader =
          ((Codec<T>) parameter.codec).columnReader(SqlType.of(kind), call.scope());
      if (reader.isPlain()) { // The loop then meets the same class as for a column.
        reader.load(Vectors.repeating(value, kind));
        return reader;
      }
    }
    RowModeColumn<T> column =
        new RowModeColumn<>(
            parameter,
            index,
            call.inputs().argument(parameter, index),
            rawReaders(parameter, index));
    ColumnVector flags = Vectors.repeating(value == null ? null : 0, SqlKind.INT);
    loads.add(batch -> column.load(flags, batch));
    return column;
  }

  /** Gives each row's array of all arguments from an index on. */
  @SuppressWarnings("unchecked") // A is the array type of the component.
  public <A> IntFunction<A> varargs(int index) {
    Parameter parameter = call.signature().parameterFor(index);
    boolean lazy = parameter.lazy;
    Class<?> component = lazy ? Supplier.class : requireNonNull(parameter.component);
    ColumnReader<?>[] readers =
        IntStream.range(index, types.size())
            .mapToObj(this::argument)
            .toArray(ColumnReader<?>[]::new);
    class Builder extends VarargsBuilder {
      int row;

      Builder() {
        super(component, readers.length);
      }

      @Override
      long longAt(int at) {
        return component == boolean.class
            ? (readers[at].getBoolean(row) ? 1 : 0)
            : readers[at].getLong(row);
      }

      @Override
      double doubleAt(int at) {
        return component == float.class ? readers[at].getFloat(row) : readers[at].getDouble(row);
      }

      @Override
      @Nullable Object objectAt(int at) {
        return lazy ? readers[at].lazily(row) : readers[at].getNullable(row);
      }
    }
    Builder builder = new Builder();
    return row -> {
      builder.row = row;
      return (A) builder.build();
    };
  }
}
