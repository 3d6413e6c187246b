package io.hivefn.processor.model.type;

import static java.util.stream.Collectors.joining;

import com.google.auto.value.AutoValue;
import com.google.common.collect.ImmutableList;
import com.squareup.javapoet.TypeName;
import io.hivefn.processor.model.Names;
import java.util.List;

/** A record or a plain class, as a SQL struct. */
@AutoValue
public abstract class StructType extends MappedType {
  /** How generated code makes an instance. */
  public enum Construction {
    /** It never has to: the struct is a result. */
    NONE,
    /** By a constructor that takes all the fields. */
    ALL_FIELDS,
    /** By a constructor without arguments, and then assignments. */
    ASSIGN,
    /** Like ASSIGN, but collections that the constructor made are kept and refilled. */
    REFILL
  }

  /** One field. */
  @AutoValue
  public abstract static class Field {
    public abstract String javaName();

    public abstract MappedType type();

    public abstract boolean isFinal();

    public static Field of(String javaName, MappedType type, boolean isFinal) {
      return new AutoValue_StructType_Field(javaName, type, isFinal);
    }

    public String sqlName() {
      return Names.snakeCase(javaName());
    }
  }

  @Override
  public abstract TypeName java();

  public abstract ImmutableList<Field> fields();

  public abstract boolean isRecord();

  public abstract Construction construction();

  /** The fields in the order of the constructor's parameters. */
  public abstract ImmutableList<Field> constructorOrder();

  public static StructType of(
      TypeName java,
      List<Field> fields,
      boolean isRecord,
      Construction construction,
      List<Field> constructorOrder) {
    return new AutoValue_StructType(
        java,
        ImmutableList.copyOf(fields),
        isRecord,
        construction,
        ImmutableList.copyOf(constructorOrder));
  }

  @Override
  public <R> R accept(Visitor<R> visitor) {
    return visitor.visitStruct(this);
  }

  @Override
  public String sql() {
    return fields().stream()
        .map(field -> field.sqlName() + ":" + field.type().sql())
        .collect(joining(",", "struct<", ">"));
  }

  @Override
  public String sqlIdentity() {
    return fields().stream()
        .map(field -> Names.bare(field.javaName()) + ":" + field.type().sqlIdentity())
        .sorted()
        .collect(joining(",", "struct<", ">"));
  }

  @Override
  public ImmutableList<MappedType> parts() {
    return fields().stream().map(Field::type).collect(ImmutableList.toImmutableList());
  }
}
