package io.hivefn.processor.model;

import static java.util.stream.Collectors.joining;

import com.google.auto.value.AutoValue;
import io.hivefn.processor.model.type.MappedType;
import io.hivefn.processor.model.type.ObjectType;
import io.hivefn.processor.model.type.StructType;
import java.util.Optional;
import java.util.stream.Stream;

/** A method that gives a stream of rows for each row. */
@AutoValue
public abstract class TableBody extends Body {
  @Override
  public abstract MappedType result();

  public static TableBody of(MappedType result) {
    return new AutoValue_TableBody(result);
  }

  @Override
  public <R> R accept(Visitor<R> visitor) {
    return visitor.visitTable(this);
  }

  @Override
  public Kind kind() {
    return Kind.TABLE;
  }

  /** The struct whose fields are the columns; empty if the row is one column, named col. */
  public Optional<StructType> columns() {
    return result().unconverted().asStruct();
  }

  @Override
  public String resultSql() {
    if (result() instanceof ObjectType) {
      return "table(...)";
    }
    return columns()
        .map(
            struct ->
                struct.fields().stream().map(field -> field.sqlName() + " " + field.type().sql()))
        .orElse(Stream.of("col " + result().sql()))
        .collect(joining(", ", "table(", ")"));
  }
}
