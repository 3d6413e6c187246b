package io.hivefn.runtime.spark.expression;

import static java.util.stream.Collectors.toList;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.catalyst.expressions.Expression;
import org.apache.spark.sql.catalyst.expressions.codegen.CodegenContext;
import org.apache.spark.sql.catalyst.expressions.codegen.ExprCode;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.DataTypes;
import org.jspecify.annotations.Nullable;

/**
 * One long of a group after a step, or the group's result. Spark wants an expression for each long,
 * and evaluates them in order. So the first takes the step, and the others read what that has left,
 * which calls the user's method exactly once.
 */
public final class WordExpression extends NativeExpression
    implements Supplier<Map<String, Object>> {
  private static final long serialVersionUID = 1;

  /**
   * Its arguments are the group's longs, and then the call's arguments or the other group's longs.
   */
  public enum Step {
    ADD,
    MERGE,
    FINISH,
    /** It has none. */
    READ
  }

  private final CatalystCall call;
  private final Step step;
  private final long[] words;
  private final int index;

  @SuppressWarnings("serial") // An ArrayList.
  private final List<Expression> arguments;

  private transient @Nullable WordRun interpreted;

  public WordExpression(
      CatalystCall call,
      Step step,
      long[] words,
      int index,
      scala.collection.Seq<Expression> arguments) {
    this.arguments = Scala.listOf(arguments);
    this.call =
        step == Step.ADD
            ? call.with(
                new ArrayList<>(this.arguments.subList(words.length, this.arguments.size())))
            : call;
    this.step = step;
    this.words = words;
    this.index = index;
  }

  static List<Expression> of(
      CatalystCall call, Step step, List<? extends Expression> buffer, List<Expression> more) {
    long[] words = new long[buffer.size()];
    List<Expression> arguments = new ArrayList<>(buffer);
    arguments.addAll(more);
    return IntStream.range(0, words.length)
        .mapToObj(
            i ->
                new WordExpression(
                    call,
                    i == 0 ? step : Step.READ,
                    words,
                    i,
                    i == 0 ? Scala.seqOf(arguments) : Scala.empty()))
        .collect(toList());
  }

  @Override
  public @Nullable Object eval(InternalRow row) {
    if (step == Step.READ) {
      return words[index];
    }
    if (interpreted == null) {
      interpreted = new WordRun(call, words, false);
    }
    Arrays.setAll(words, i -> (Long) arguments.get(i).eval(row));
    if (step == Step.FINISH) {
      return interpreted.resultOf(interpreted.group.load());
    }
    if (step == Step.ADD) {
      interpreted.add(interpreted.group.load(), row);
      interpreted.group.store();
    } else {
      Arrays.setAll(interpreted.other.words, i -> (Long) arguments.get(words.length + i).eval(row));
      interpreted.merge();
    }
    return words[0];
  }

  @Override
  public Map<String, Object> get() {
    WordRun run = new WordRun(call, words, true);
    Map<String, Object> parts = run.parts(run.aggregation.inputs);
    parts.put("words", words);
    parts.put("otherWords", run.other.words);
    parts.put("state", run.group);
    parts.put("load", run.partial.load);
    parts.put("add", run.aggregation.rowCall);
    parts.put("store", run.partial.store);
    parts.put("merge", (Runnable) run::merge);
    parts.put("finish", (Runnable) () -> run.resultOf(run.group.load()));
    return parts;
  }

  @Override
  public ExprCode doGenCode(CodegenContext context, ExprCode result) {
    if (step == Step.READ) {
      String all = context.addReferenceObj("words", words, "long[]");
      result.code_$eq(
          JavaCode.blockOf(
              "boolean "
                  + result.isNull()
                  + " = false;\nlong "
                  + result.value()
                  + " = "
                  + all
                  + "["
                  + index
                  + "];"));
      return result;
    }
    JavaCode code = new JavaCode(context, this);
    String own = fill(code, 0, "words");
    code.declare(result, dataType());
    if (step == Step.FINISH) {
      code.line(code.field(Runnable.class, "finish") + ".run();");
      return code.line(code.taking(result, dataType())).into(result);
    }
    if (step == Step.ADD) {
      add(code, own, context.freshName("state"));
    } else {
      fill(code, words.length, "otherWords");
      code.line(code.field(Runnable.class, "merge") + ".run();");
    }
    return code.line(result.isNull() + " = false;")
        .line(result.value() + " = " + own + "[0];")
        .into(result);
  }

  /** Gives the name of the array that it fills. */
  private String fill(JavaCode code, int first, String array) {
    String name = code.field(long[].class, array);
    for (int i = 0; i < words.length; i++) {
      code.line(name + "[" + i + "] = " + code.evaluate(arguments.get(first + i)).value() + ";");
    }
    return name;
  }

  /** Step by step, so that the JIT can inline each. */
  private void add(JavaCode code, String own, String state) {
    String hasRows = own + "[" + (words.length - 1) + "]";
    String both = ".accept(" + state + ", " + own + ");";
    WordRun model = new WordRun(call, words, true);
    code.call(
        model,
        model.aggregation.inputs,
        String.join(
            "\n",
            "Object " + state + " = " + code.field(Supplier.class, "state") + ".get();",
            "if (" + hasRows + " != 0L) " + code.field(BiConsumer.class, "load") + both,
            code.field(Consumer.class, "add") + ".accept(" + state + ");",
            code.field(BiConsumer.class, "store") + both,
            hasRows + " = 1L;"));
  }

  @Override
  public DataType dataType() {
    return step == Step.FINISH ? call.resultType() : DataTypes.LongType;
  }

  @Override
  public boolean nullable() {
    return step == Step.FINISH;
  }

  @Override
  List<Expression> arguments() {
    return arguments;
  }

  @Override
  Expression with(List<Expression> others) {
    return new WordExpression(call, step, words, index, Scala.seqOf(others));
  }

  /** An array equals only itself, so Spark never takes one step for another. */
  @Override
  public List<Object> parts() {
    return Arrays.asList(call, step, words, index, children());
  }
}
