package io.hivefn.testkit.compare;

import static java.util.Objects.requireNonNull;

import io.hivefn.testkit.backend.Reflection;
import java.io.Serializable;
import java.util.Arrays;
import org.apache.hadoop.hive.ql.exec.MapredContext;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hadoop.hive.ql.parse.SemanticException;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDAFEvaluator;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDAFParameterInfo;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.PrimitiveObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.StructField;
import org.apache.hadoop.hive.serde2.objectinspector.StructObjectInspector;
import org.apache.hadoop.io.Text;
import org.jspecify.annotations.Nullable;

/**
 * The {@link Guards guard} of aggregates: {@code guard(class, arguments...)}. An error may depend
 * on the order of a group's rows, so beside its verdict it gives the value.
 */
@SuppressWarnings("deprecation") // The old classes that it tries use these interfaces.
public final class GroupGuard
    extends org.apache.hadoop.hive.ql.udf.generic.AbstractGenericUDAFResolver {
  @Override
  public GenericUDAFEvaluator getEvaluator(GenericUDAFParameterInfo call) throws SemanticException {
    Object function;
    try {
      function = Bridges.instanceOf(Guards.classNamedBy(call.getParameterObjectInspectors()[0]));
    } catch (ReflectiveOperationException e) {
      throw new SemanticException(e);
    }
    // The constructors of Hive's own implementation differ between versions.
    GenericUDAFParameterInfo inner =
        Reflection.implement(
            GenericUDAFParameterInfo.class,
            (proxy, method, none) -> {
              Object answer = Reflection.invoke(method, call, none);
              return answer instanceof Object[] ? afterFirst((Object[]) answer) : answer;
            });
    Evaluator guard = new Evaluator();
    guard.inner = Bridges.evaluatorOf(function, inner);
    return guard;
  }

  private static <T> T[] afterFirst(T[] all) {
    return Arrays.copyOfRange(all, 1, all.length);
  }

  private static final class Group extends GenericUDAFEvaluator.AbstractAggregationBuffer {
    GenericUDAFEvaluator.@Nullable AggregationBuffer inner;
    @Nullable String verdict;
  }

  private interface Step {
    @Nullable Object apply(GenericUDAFEvaluator.AggregationBuffer state) throws HiveException;
  }

  /** Its partial and its result are a struct of the verdict so far and the class's own. */
  public static final class Evaluator extends GenericUDAFEvaluator implements Serializable {
    private static final long serialVersionUID = 1;

    @SuppressWarnings("serial") // Kryo carries it.
    private @Nullable GenericUDAFEvaluator inner;

    private transient @Nullable StructObjectInspector partials;

    private GenericUDAFEvaluator inner() {
      return requireNonNull(inner);
    }

    @Override
    public void configure(MapredContext task) {
      inner().configure(task);
    }

    @Override
    public ObjectInspector init(Mode mode, ObjectInspector[] input) throws HiveException {
      super.init(mode, input);
      ObjectInspector output;
      if (mode == Mode.PARTIAL1 || mode == Mode.COMPLETE) {
        output = inner().init(mode, afterFirst(input));
      } else {
        partials = (StructObjectInspector) input[0];
        output = inner().init(mode, new ObjectInspector[] {field(1).getFieldObjectInspector()});
      }
      return Guards.withVerdict(output);
    }

    private StructField field(int index) {
      return requireNonNull(partials).getAllStructFieldRefs().get(index);
    }

    @Override
    public AggregationBuffer getNewAggregationBuffer() {
      return new Group();
    }

    @Override
    public void reset(AggregationBuffer buffer) {
      ((Group) buffer).inner = null;
      ((Group) buffer).verdict = null;
    }

    private @Nullable Object attempt(AggregationBuffer buffer, Step step) {
      Group group = (Group) buffer;
      if (group.verdict != null) {
        return null;
      }
      try {
        if (group.inner == null) {
          group.inner = inner().getNewAggregationBuffer();
        }
        return step.apply(group.inner);
      } catch (Throwable e) {
        group.verdict = Guards.verdictOn(e);
        return null;
      }
    }

    @Override
    public void iterate(AggregationBuffer buffer, Object[] values) {
      attempt(
          buffer,
          state -> {
            inner().iterate(state, afterFirst(values));
            return null;
          });
    }

    @Override
    public Object terminatePartial(AggregationBuffer buffer) {
      Object partial = attempt(buffer, inner()::terminatePartial);
      return new Object[] {verdictOf(buffer), partial};
    }

    @Override
    public void merge(AggregationBuffer buffer, @Nullable Object partial) {
      if (partial == null) {
        return;
      }
      StructObjectInspector struct = requireNonNull(partials);
      Object verdict =
          ((PrimitiveObjectInspector) field(0).getFieldObjectInspector())
              .getPrimitiveJavaObject(struct.getStructFieldData(partial, field(0)));
      if (verdict != null) {
        ((Group) buffer).verdict = verdict.toString();
      }
      attempt(
          buffer,
          state -> {
            inner().merge(state, struct.getStructFieldData(partial, field(1)));
            return null;
          });
    }

    @Override
    public Object terminate(AggregationBuffer buffer) {
      Object result = attempt(buffer, inner()::terminate);
      return new Object[] {verdictOf(buffer), result};
    }

    private static @Nullable Text verdictOf(AggregationBuffer buffer) {
      String verdict = ((Group) buffer).verdict;
      return verdict == null ? null : new Text(verdict);
    }
  }
}
