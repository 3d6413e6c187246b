package io.hivefn.processor.model;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;

import com.squareup.javapoet.TypeName;
import java.util.List;

/** A record or a plain class, as a SQL struct. */
public final class Struct extends MappedType {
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
  public static final class Member {
    public final String javaName;
    public final MappedType type;
    public final boolean isFinal;

    public Member(String javaName, MappedType type, boolean isFinal) {
      this.javaName = javaName;
      this.type = type;
      this.isFinal = isFinal;
    }

    /** Whether it is a collection, a map or an array, which can be given new contents. */
    public boolean isRefillable() {
      return type instanceof MappedType.Sequence
          || type instanceof MappedType.Mapping
          || type.is(Leaf.BINARY);
    }

    public String sqlName() {
      return Names.snakeCase(javaName);
    }
  }

  public final List<Member> members;
  public final boolean isRecord;
  public final Construction construction;

  /** The members in the order of the constructor's parameters. */
  public final List<Member> constructorOrder;

  public Struct(
      TypeName java,
      List<Member> members,
      boolean isRecord,
      Construction construction,
      List<Member> constructorOrder) {
    super(java);
    this.members = members;
    this.isRecord = isRecord;
    this.construction = construction;
    this.constructorOrder = constructorOrder;
  }

  @Override
  public String sql() {
    return members.stream()
        .map(member -> member.sqlName() + ":" + member.type.sql())
        .collect(joining(",", "struct<", ">"));
  }

  @Override
  public String sqlIdentity() {
    return members.stream()
        .map(member -> Names.bare(member.javaName) + ":" + member.type.sqlIdentity())
        .sorted()
        .collect(joining(",", "struct<", ">"));
  }

  @Override
  public List<MappedType> parts() {
    return members.stream().map(member -> member.type).collect(toList());
  }
}
