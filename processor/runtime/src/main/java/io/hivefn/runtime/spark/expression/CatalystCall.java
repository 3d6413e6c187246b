package io.hivefn.runtime.spark.expression;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toList;

import io.hivefn.runtime.core.call.BindingException;
import io.hivefn.runtime.core.call.BoundCall;
import io.hivefn.runtime.core.call.CallSite;
import io.hivefn.runtime.core.call.Declaration;
import io.hivefn.runtime.core.call.Overload;
import io.hivefn.runtime.core.call.Signature;
import io.hivefn.runtime.core.host.Undeclared;
import io.hivefn.runtime.core.sql.Source;
import io.hivefn.runtime.core.sql.SqlType;
import io.hivefn.runtime.session.Reflection;
import io.hivefn.runtime.session.SessionHost;
import io.hivefn.runtime.spark.host.RunningSpark;
import io.hivefn.runtime.spark.value.ArgumentSource;
import io.hivefn.runtime.spark.value.SparkTypes;
import java.io.Serializable;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.catalyst.expressions.Expression;
import org.apache.spark.sql.catalyst.expressions.Literal;
import org.apache.spark.sql.types.DataType;
import org.jspecify.annotations.Nullable;

/**
 * One call in a plan. Spark copies it whenever a rule changes an argument, and each copy is bound
 * only when that is needed. Two are equal if they would give the same for the same arguments.
 */
public final class CatalystCall implements Serializable {
  private static final long serialVersionUID = 1;

  private static final String REFUSAL = "org.apache.spark.sql.AnalysisException";

  final String name;

  @SuppressWarnings("serial") // An ArrayList.
  final List<Expression> arguments;

  final SessionHost host;

  /** Whether Spark puts a default in the place of a NULL result. All copies share it. */
  final AtomicBoolean losesNull;

  /** Whether it is a table function whose input no later condition may filter. */
  boolean needsAllRows;

  /** All copies share it. */
  private final InTask inTask;

  private final Class<?> declared;
  private transient @Nullable Declaration function;
  private CallSite site;
  private @Nullable DataType resultType;

  /** A call's last binding in a task. Each task deserializes its own. */
  private static final class InTask implements Serializable {
    private static final long serialVersionUID = 1;

    transient @Nullable BoundCall last;
  }

  /** While the query is analyzed. */
  CatalystCall(String name, Class<?> declared, List<Expression> arguments) {
    this.name = name;
    this.declared = declared;
    this.arguments = arguments;
    site = new CallSite();
    losesNull = new AtomicBoolean();
    inTask = new InTask();
    host = new CountingHost().refreshed(function());
  }

  private CatalystCall(CatalystCall original, List<Expression> arguments) {
    this.arguments = arguments;
    name = original.name;
    declared = original.declared;
    function = original.function;
    site = original.site;
    losesNull = original.losesNull;
    inTask = original.inTask;
    host = original.host;
    needsAllRows = original.needsAllRows;
  }

  CatalystCall with(List<Expression> others) {
    return new CatalystCall(this, others);
  }

  Declaration function() {
    if (function == null) {
      function = (Declaration) requireNonNull(Reflection.field(declared, "DECLARATION", declared));
    }
    return function;
  }

  Stream<Signature> signatures() {
    return function().overloads().stream()
        .map(Overload::signature)
        .filter(each -> each.takes(arguments.size()));
  }

  /**
   * A new binding, with a state and prepared values of its own. After COALESCE a task binds a call
   * for each of several partitions, so one that counts from the task's number goes on instead.
   */
  BoundCall bind() {
    List<SqlType> types =
        arguments.stream().map(each -> SparkTypes.typeOf(each.dataType())).collect(toList());
    List<@Nullable Source> constants =
        IntStream.range(0, types.size()).mapToObj(this::constant).collect(toList());
    try {
      boolean isNew = !types.toString().equals(site.types().toString());
      BoundCall call =
          BoundCall.bind(function(), site.with(types, constants, host, isNew), host, inTask.last);
      site = call.site();
      inTask.last = RunningSpark.isInTask() && function().needsTask() ? call : null;
      return call;
    } catch (BindingException e) {
      throw refusal(e);
    }
  }

  /** Any but a literal is worked out only if it is needed, since that can fail in a dead branch. */
  private @Nullable Source constant(int index) {
    Expression argument = arguments.get(index);
    if (!(argument instanceof Literal)
        && !(argument.foldable()
            && (function().needsUser() || signatures().anyMatch(each -> each.isOption(index))))) {
      return null;
    }
    ArgumentSource source = new ArgumentSource(argument.dataType(), host.zone(), true);
    source.accept(argument.eval(InternalRow.empty()));
    return source;
  }

  /** Refuses what can be seen to be wrong already. */
  BoundCall check() {
    if (arguments.stream().anyMatch(each -> each.nodeName().equals("NamedArgumentExpression"))) {
      throw Undeclared.rethrow(refusal(name + ": give its arguments by position, without =>"));
    }
    BoundCall call = bind();
    try {
      call.check();
      return call;
    } catch (BindingException e) {
      throw refusal(e);
    }
  }

  DataType resultType() {
    if (resultType == null) {
      resultType = SparkTypes.of(bind().resultType());
    }
    return resultType;
  }

  boolean isDeterministic() {
    return function().isDeterministic() && arguments.stream().allMatch(Expression::deterministic);
  }

  private static RuntimeException refusal(BindingException fault) {
    Throwable refusal = refusal(String.valueOf(fault.getMessage()));
    refusal.addSuppressed(fault);
    return Undeclared.rethrow(refusal);
  }

  /** The constructor's other six parameters differ by version, and all have defaults. */
  static Throwable refusal(String message) {
    Class<?> type = Reflection.classNamed(REFUSAL + "$");
    Object companion = requireNonNull(Reflection.field(type, "MODULE$", type));
    Stream<Object> defaults =
        IntStream.rangeClosed(2, 7)
            .mapToObj(i -> Reflection.call(companion, "$lessinit$greater$default$" + i));
    return (Throwable)
        Reflection.construct(REFUSAL, Stream.concat(Stream.of(message), defaults).toArray());
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof CatalystCall
        && declared == ((CatalystCall) other).declared
        && host.facts().equals(((CatalystCall) other).host.facts());
  }

  @Override
  public int hashCode() {
    return declared.getName().hashCode();
  }
}
