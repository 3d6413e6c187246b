package io.hivefn.runtime.spark.expression;

import io.hivefn.runtime.core.function.Group;
import io.hivefn.runtime.core.partial.PartialWriter;
import java.io.Serializable;
import java.util.Arrays;
import java.util.List;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.catalyst.expressions.Expression;
import org.apache.spark.sql.catalyst.expressions.Literal;
import org.apache.spark.sql.catalyst.expressions.aggregate.ImperativeAggregate;
import org.apache.spark.sql.catalyst.expressions.aggregate.TypedImperativeAggregate;
import org.apache.spark.sql.catalyst.trees.TreeNode;
import org.apache.spark.sql.types.DataType;
import org.jspecify.annotations.Nullable;
import scala.Option;
import scala.collection.immutable.IndexedSeq;
import scala.collection.immutable.Seq;

/** An aggregate whose states are objects, and travel as partials. */
public final class ObjectAggregate extends TypedImperativeAggregate<Group>
    implements CaseClass, Serializable {
  private static final long serialVersionUID = 1;

  private final CatalystCall call;
  private final int offset;
  private final int inputOffset;
  private transient @Nullable AggregateRun run;

  public ObjectAggregate(
      CatalystCall call, scala.collection.Seq<Expression> arguments, int offset, int inputOffset) {
    this.call = call.with(Scala.listOf(arguments));
    this.offset = offset;
    this.inputOffset = inputOffset;
  }

  private AggregateRun run() {
    if (run == null) {
      run = new AggregateRun(call, false);
    }
    return run;
  }

  @Override
  public Group createAggregationBuffer() {
    return new Group();
  }

  @Override
  public Group update(Group group, InternalRow row) {
    run().add(group, row);
    return group;
  }

  @Override
  public Group merge(Group group, Group other) {
    run().merge(group, other);
    return group;
  }

  @Override
  public @Nullable Object eval(Group group) {
    return run().resultOf(group);
  }

  /** Empty for a group without rows. */
  @Override
  public byte[] serialize(Group group) {
    try {
      PartialWriter partial = run().aggregation.partialOf(group);
      return partial == null ? new byte[0] : partial.toArray();
    } catch (Throwable e) {
      group.clear();
      throw run().failure(e);
    }
  }

  @Override
  public Group deserialize(byte[] partial) {
    Group group = new Group();
    try {
      if (partial.length > 0) {
        run().aggregation.merge(group, partial);
      }
      return group;
    } catch (Throwable e) {
      throw run().failure(e);
    }
  }

  @Override
  public int mutableAggBufferOffset() {
    return offset;
  }

  @Override
  public int inputAggBufferOffset() {
    return inputOffset;
  }

  @Override
  public ImperativeAggregate withNewMutableAggBufferOffset(int other) {
    return new ObjectAggregate(call, children(), other, inputOffset);
  }

  @Override
  public ImperativeAggregate withNewInputAggBufferOffset(int other) {
    return new ObjectAggregate(call, children(), offset, other);
  }

  @Override
  public List<Object> parts() {
    return Arrays.asList(call, children(), offset, inputOffset);
  }

  private Expression with(List<Expression> arguments) {
    return new ObjectAggregate(call, Scala.seqOf(arguments), offset, inputOffset);
  }

  @Override
  public Option<Literal> defaultResult() {
    return AggregateRun.resultOfNoRows(call);
  }

  @Override
  public String prettyName() {
    return call.name;
  }

  @Override
  public DataType dataType() {
    return call.resultType();
  }

  @Override
  public boolean nullable() {
    return true;
  }

  @Override
  public boolean deterministic() {
    return call.isDeterministic();
  }

  @Override
  public Seq<Expression> children() {
    return Scala.seqOf(call.arguments);
  }

  @Override
  public Expression withNewChildrenInternal(IndexedSeq<Expression> children) {
    return with(Scala.listOf(children));
  }

  /** The same in Scala 2.12. */
  public TreeNode<?> withNewChildrenInternal(scala.collection.IndexedSeq<Expression> children) {
    return with(Scala.listOf(children));
  }

  @Override
  public scala.collection.Iterator<Object> stringArgs() {
    return Scala.<Object>seqOf(call.arguments).iterator();
  }

  /** Spark's own would look for Scala's names of the constructor's parameters. */
  @Override
  @SuppressWarnings({"rawtypes", "unchecked"}) // The type of its elements differs by version.
  public scala.collection.immutable.List jsonFields() {
    return scala.collection.immutable.Nil$.MODULE$;
  }

  @Override
  @SuppressWarnings("EqualsHashCode") // TreeNode hashes the same parts.
  public boolean equals(@Nullable Object other) {
    return isLike(other);
  }
}
