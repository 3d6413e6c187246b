package io.hivefn.processor.model.type;

/** A visitor for which most kinds of type are alike. */
public abstract class PartialVisitor<R> implements MappedType.Visitor<R> {
  protected abstract R otherwise(MappedType type);

  @Override
  public R visitLeaf(LeafType type) {
    return otherwise(type);
  }

  @Override
  public R visitEnum(EnumType type) {
    return otherwise(type);
  }

  @Override
  public R visitVariable(VariableType type) {
    return otherwise(type);
  }

  @Override
  public R visitSequence(SequenceType type) {
    return otherwise(type);
  }

  @Override
  public R visitMap(MapType type) {
    return otherwise(type);
  }

  @Override
  public R visitOptional(OptionalType type) {
    return otherwise(type);
  }

  @Override
  public R visitStruct(StructType type) {
    return otherwise(type);
  }

  @Override
  public R visitObject(ObjectType type) {
    return otherwise(type);
  }

  @Override
  public R visitConverted(ConvertedType type) {
    return otherwise(type);
  }
}
