package io.hivefn.processor.model;

import com.google.auto.value.AutoValue;
import com.google.common.collect.ImmutableList;
import com.squareup.javapoet.TypeName;
import io.hivefn.processor.model.type.MappedType;
import java.util.Optional;
import java.util.stream.Stream;

/** A parameter that SQL supplies. */
@AutoValue
public abstract class SqlParameter extends Parameter {
  @Override
  public abstract String javaName();

  @Override
  public abstract TypeName java();

  /** The place of its argument in a call. */
  public abstract int index();

  /** What SQL passes: for varargs each element, for a prepared argument what the loader takes. */
  public abstract MappedType type();

  public abstract boolean nullable();

  public abstract boolean varargs();

  /** Whether it is a Supplier. */
  public abstract boolean lazy();

  public abstract Optional<DefaultValue> defaultValue();

  public abstract Optional<Loader> loader();

  public static SqlParameter of(
      String javaName,
      TypeName java,
      int index,
      MappedType type,
      boolean nullable,
      boolean varargs,
      boolean lazy,
      Optional<DefaultValue> defaultValue,
      Optional<Loader> loader) {
    return new AutoValue_SqlParameter(
        javaName, java, index, type, nullable, varargs, lazy, defaultValue, loader);
  }

  @Override
  public <R> R accept(Visitor<R> visitor) {
    return visitor.visitSql(this);
  }

  @Override
  public Stream<SqlParameter> ifSql() {
    return Stream.of(this);
  }

  public String sqlName() {
    return Names.snakeCase(javaName());
  }

  /** The Java type of what its reader gives: for one Supplier, what that supplies. */
  public TypeName read() {
    return (lazy() && !varargs() ? type().java() : java()).box();
  }

  public boolean isRequired() {
    return !defaultValue().isPresent() && !varargs();
  }

  public boolean isFile() {
    return loader().filter(Loader::readsFile).isPresent();
  }

  @Override
  public ImmutableList<Parameter> options() {
    return loader().map(loader -> loader.callee().options()).orElse(ImmutableList.of());
  }
}
