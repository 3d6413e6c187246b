package io.hivefn.processor.model;

import com.squareup.javapoet.ClassName;
import com.squareup.javapoet.TypeName;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A Java type together with the SQL type that it stands for. */
public abstract class MappedType {
  /** As generated code names it: maybe primitive, and with type variables filled in. */
  public final TypeName java;

  MappedType(TypeName java) {
    this.java = java;
  }

  /** The SQL type as help shows it. */
  public abstract String sql();

  /** Equal for two parameter types that accept the same arguments equally well. */
  public String sqlIdentity() {
    return sql();
  }

  /** The column vector that holds it, or null if it has no native form. */
  public @Nullable Family family() {
    return null;
  }

  /** The types directly inside this one. */
  public List<MappedType> parts() {
    return Collections.emptyList();
  }

  /** This type and all inside it. */
  public final Stream<MappedType> walk() {
    return Stream.concat(Stream.of(this), parts().stream().flatMap(MappedType::walk));
  }

  public final boolean is(Leaf leaf) {
    return this instanceof Simple && ((Simple) this).leaf == leaf;
  }

  /** A type from the table of leaves. */
  public static final class Simple extends MappedType {
    public final Leaf leaf;

    /** Precision and scale of a decimal that is written; otherwise empty. */
    public final List<Integer> digits;

    public Simple(TypeName java, Leaf leaf, List<Integer> digits) {
      super(java);
      this.leaf = leaf;
      this.digits = digits;
    }

    @Override
    public String sql() {
      return digits.isEmpty()
          ? leaf.sql
          : leaf.sql + "(" + digits.get(0) + "," + digits.get(1) + ")";
    }

    @Override
    public @Nullable Family family() {
      return leaf.family;
    }
  }

  /** An enum. */
  public static final class Choice extends MappedType {
    public final List<String> constants;

    public Choice(TypeName java, List<String> constants) {
      super(java);
      this.constants = constants;
    }

    @Override
    public String sql() {
      return "string";
    }

    @Override
    public Family family() {
      return Family.STRING;
    }
  }

  /** One of the method's type variables. */
  public static final class Variable extends MappedType {
    public final String name;

    public Variable(TypeName java, String name) {
      super(java);
      this.name = name;
    }

    @Override
    public String sql() {
      return name;
    }

    @Override
    public String sqlIdentity() {
      return "?";
    }
  }

  /** A collection or a Java array. */
  public static final class Sequence extends MappedType {
    public final MappedType element;

    /** The class of collection to make; null for a Java array. */
    public final @Nullable ClassName implementation;

    public Sequence(TypeName java, MappedType element, @Nullable ClassName implementation) {
      super(java);
      this.element = element;
      this.implementation = implementation;
    }

    @Override
    public String sql() {
      return "array<" + element.sql() + ">";
    }

    @Override
    public String sqlIdentity() {
      return "array<" + element.sqlIdentity() + ">";
    }

    @Override
    public List<MappedType> parts() {
      return Collections.singletonList(element);
    }
  }

  /** A map. */
  public static final class Mapping extends MappedType {
    public final MappedType key;
    public final MappedType value;
    public final ClassName implementation;

    public Mapping(TypeName java, MappedType key, MappedType value, ClassName implementation) {
      super(java);
      this.key = key;
      this.value = value;
      this.implementation = implementation;
    }

    @Override
    public String sql() {
      return "map<" + key.sql() + "," + value.sql() + ">";
    }

    @Override
    public String sqlIdentity() {
      return "map<" + key.sqlIdentity() + "," + value.sqlIdentity() + ">";
    }

    @Override
    public List<MappedType> parts() {
      return Arrays.asList(key, value);
    }
  }

  /** An Optional. */
  public static final class Maybe extends MappedType {
    public final MappedType value;

    public Maybe(TypeName java, MappedType value) {
      super(java);
      this.value = value;
    }

    @Override
    public String sql() {
      return value.sql();
    }

    @Override
    public @Nullable Family family() {
      return value.family();
    }

    @Override
    public List<MappedType> parts() {
      return Collections.singletonList(value);
    }
  }
}
