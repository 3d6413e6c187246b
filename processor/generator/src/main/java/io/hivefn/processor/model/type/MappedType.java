package io.hivefn.processor.model.type;

import com.google.common.collect.ImmutableList;
import com.squareup.javapoet.TypeName;
import java.util.Optional;
import java.util.stream.Stream;

/** A Java type together with the SQL type that it stands for. Each has a codec in the runtime. */
public abstract class MappedType {
  /** One case for each kind of type. */
  public interface Visitor<R> {
    R visitLeaf(LeafType type);

    R visitEnum(EnumType type);

    R visitVariable(VariableType type);

    R visitSequence(SequenceType type);

    R visitMap(MapType type);

    R visitOptional(OptionalType type);

    R visitStruct(StructType type);

    R visitObject(ObjectType type);

    R visitConverted(ConvertedType type);
  }

  MappedType() {}

  public abstract <R> R accept(Visitor<R> visitor);

  /** As generated code names it: maybe primitive, and with type variables filled in. */
  public abstract TypeName java();

  /** The SQL type as help shows it. */
  public abstract String sql();

  /** Equal for two parameter types that accept the same arguments equally well. */
  public String sqlIdentity() {
    return sql();
  }

  /** Whether a value can be given new contents, and so may be in a state's final field. */
  public boolean isRefillable() {
    return false;
  }

  /** The type that SQL sees behind the user's conversions. */
  public MappedType unconverted() {
    return this;
  }

  public boolean is(Leaf leaf) {
    return false;
  }

  /** The types directly inside this one. */
  public ImmutableList<MappedType> parts() {
    return ImmutableList.of();
  }

  /** This type and all inside it. */
  public final Stream<MappedType> walk() {
    return Stream.concat(Stream.of(this), parts().stream().flatMap(MappedType::walk));
  }

  /** The names of the type variables in it. */
  public Stream<String> variables() {
    return parts().stream().flatMap(MappedType::variables);
  }

  /** Empty for any other kind of type. */
  public Optional<StructType> asStruct() {
    return Optional.empty();
  }

  /** Likewise. */
  public Optional<ConvertedType> asConverted() {
    return Optional.empty();
  }

  /** The names of an enum's constants; none for any other type. */
  public ImmutableList<String> constants() {
    return ImmutableList.of();
  }
}
