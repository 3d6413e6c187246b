package io.hivefn.processor.model.type;

import static java.util.stream.Collectors.joining;

import com.google.auto.value.AutoValue;
import com.google.common.collect.ImmutableList;
import com.squareup.javapoet.TypeName;
import io.hivefn.processor.model.Names;
import io.hivefn.processor.model.Prose;
import java.util.List;
import java.util.Optional;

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
    REFILL,
    /** Like REFILL, for an aggregate's state, which the runtime makes. */
    STATE
  }

  /** One field. */
  @AutoValue
  public abstract static class Field {
    public abstract String javaName();

    public abstract MappedType type();

    /** Empty if the field itself is read. */
    public abstract Optional<String> getter();

    /** Empty if the field itself is assigned, or if it is final. */
    public abstract Optional<String> setter();

    /** Whether generated code has no way to assign it. */
    public abstract boolean isFinal();

    /** What its Javadoc says. */
    public abstract Prose about();

    public static Field of(
        String javaName,
        MappedType type,
        Optional<String> getter,
        Optional<String> setter,
        boolean isFinal,
        Prose about) {
      return new AutoValue_StructType_Field(javaName, type, getter, setter, isFinal, about);
    }

    /**
     * Whether a state can give it its value again. A getter may hand out a copy, so none is
     * refilled.
     */
    public boolean isRestorable() {
      return !isFinal() || (type().isRefillable() && !getter().isPresent());
    }

    public String sqlName() {
      return Names.snakeCase(javaName());
    }
  }

  @Override
  public abstract TypeName java();

  public abstract ImmutableList<Field> fields();

  /** The class to make, which for an interface is another. */
  public abstract TypeName implementation();

  public abstract Construction construction();

  /** The fields in the order of the constructor's parameters. */
  public abstract ImmutableList<Field> constructorOrder();

  public static StructType of(
      TypeName java,
      List<Field> fields,
      TypeName implementation,
      Construction construction,
      List<Field> constructorOrder) {
    return new AutoValue_StructType(
        java,
        ImmutableList.copyOf(fields),
        implementation,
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

  @Override
  public Optional<StructType> asStruct() {
    return Optional.of(this);
  }
}
