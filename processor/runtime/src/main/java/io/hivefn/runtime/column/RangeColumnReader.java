package io.hivefn.runtime.column;

import org.apache.hadoop.hive.ql.exec.vector.ColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.MultiValuedColumnVector;

/** Reads arrays or maps, each of which is a range of rows in the vectors of its parts. */
public abstract class RangeColumnReader<T> extends ColumnReader<T> {
  private final ColumnReader<?>[] parts;
  private long[] offsets = {};
  private long[] lengths = {};

  /** Takes the reader of the elements, or those of the keys and the values. */
  protected RangeColumnReader(ColumnReader<?>... parts) {
    this.parts = parts;
  }

  protected abstract T convert(int start, int length);

  @Override
  protected final void setVector(ColumnVector vector) {
    offsets = ((MultiValuedColumnVector) vector).offsets;
    lengths = ((MultiValuedColumnVector) vector).lengths;
    ColumnVector[] children = Vectors.partsOf(vector);
    for (int i = 0; i < parts.length; i++) {
      parts[i].load(children[i]);
    }
  }

  @Override
  public final T get(int row) {
    int index = repeating ? 0 : row;
    return convert((int) offsets[index], (int) lengths[index]);
  }
}
