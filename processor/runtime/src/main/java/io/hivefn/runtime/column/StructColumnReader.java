package io.hivefn.runtime.column;

import java.util.List;
import org.apache.hadoop.hive.ql.exec.vector.ColumnVector;

/** Reads structs, of which it may leave some fields out. */
public abstract class StructColumnReader<T> extends ColumnReader<T> {
  private final int[] indexes;
  private final List<? extends ColumnReader<?>> fields;

  /** Each reader is for the struct's field at the index in the same place. */
  protected StructColumnReader(int[] indexes, List<? extends ColumnReader<?>> fields) {
    this.indexes = indexes;
    this.fields = fields;
  }

  /** Builds the struct from that row of the fields' readers. */
  protected abstract T convert(int row);

  @Override
  protected final void setVector(ColumnVector vector) {
    ColumnVector[] children = Vectors.partsOf(vector);
    for (int i = 0; i < indexes.length; i++) {
      fields.get(i).load(children[indexes[i]]);
    }
  }

  @Override
  public final T get(int row) {
    return convert(repeating ? 0 : row);
  }
}
