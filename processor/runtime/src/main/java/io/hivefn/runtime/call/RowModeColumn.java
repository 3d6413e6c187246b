package io.hivefn.runtime.call;

import io.hivefn.runtime.codec.Codec;
import io.hivefn.runtime.column.ColumnReader;
import io.hivefn.runtime.prepared.PreparedCodec;
import java.util.function.UnaryOperator;
import org.apache.hadoop.hive.ql.exec.vector.ColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.VectorizedRowBatch;
import org.jspecify.annotations.Nullable;

/**
 * An argument of a batch that is read as in row mode: a prepared one, a default, or text that must
 * be parsed.
 */
final class RowModeColumn<T> extends ArgumentColumn<T> {
  private final Argument<T> argument;
  private final @Nullable ColumnReader<?>[] raw;
  private final @Nullable Object[] rawRow;
  private final boolean standsAlone;
  private final boolean parsesAtOnce;

  /** What the text of each row was parsed into. */
  private @Nullable Object[] parsed = {};

  private boolean[] unparsed = {};

  RowModeColumn(
      Parameter parameter, int index, Argument<T> argument, @Nullable ColumnReader<?>[] raw) {
    super(parameter, index, copierOf(parameter));
    this.argument = argument;
    this.raw = raw;
    rawRow = new Object[raw.length];
    standsAlone = parameter.furtherArguments.isEmpty();
    parsesAtOnce = argument.parsesText() && !parameter.lazy;
  }

  /** A loaded value is meant to serve many rows, but a further argument may differ among them. */
  @SuppressWarnings("unchecked") // T is the codec's type.
  private static <T> @Nullable UnaryOperator<T> copierOf(Parameter parameter) {
    if (parameter.codec instanceof PreparedCodec) {
      return parameter.furtherArguments.isEmpty() ? UnaryOperator.identity() : null;
    }
    return ((Codec<T>) parameter.codec).copier();
  }

  /** Text is parsed at once, since a row in which it does not parse is a NULL. */
  void load(ColumnVector vector, VectorizedRowBatch batch) {
    load(vector);
    if (!parsesAtOnce) {
      return;
    }
    if (parsed.length < vector.isNull.length) {
      parsed = new Object[vector.isNull.length];
      unparsed = new boolean[parsed.length];
    }
    for (int i = 0; i < (repeating ? 1 : batch.size); i++) {
      int row = batch.selectedInUse ? batch.selected[i] : i;
      int slot = repeating ? 0 : row;
      parsed[slot] = fetch(row);
      unparsed[slot] = parsed[slot] == null;
    }
    hasNulls = true;
    isNull = unparsed;
  }

  private @Nullable Object fetch(int row) {
    for (int i = 0; i < raw.length; i++) {
      ColumnReader<?> reader = raw[i];
      if (reader != null) {
        rawRow[i] = reader.getNullable(row);
      }
    }
    return argument.fetch(rawRow);
  }

  @Override
  @Nullable T read(int row) {
    return argument.readNullable(
        standsAlone && parsesAtOnce ? parsed[repeating ? 0 : row] : fetch(row));
  }
}
