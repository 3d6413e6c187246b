package io.hivefn.runtime.spark.expression;

import io.hivefn.runtime.core.call.Inputs;
import io.hivefn.runtime.core.sql.Source;
import io.hivefn.runtime.core.sql.SqlKind;
import io.hivefn.runtime.session.Reflection;
import io.hivefn.runtime.spark.value.SparkTypes;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import java.util.function.DoubleSupplier;
import java.util.function.Function;
import java.util.function.LongConsumer;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import org.apache.spark.sql.catalyst.expressions.Expression;
import org.apache.spark.sql.catalyst.expressions.codegen.Block;
import org.apache.spark.sql.catalyst.expressions.codegen.CodeBlock;
import org.apache.spark.sql.catalyst.expressions.codegen.CodeGenerator;
import org.apache.spark.sql.catalyst.expressions.codegen.CodegenContext;
import org.apache.spark.sql.catalyst.expressions.codegen.ExprCode;
import org.apache.spark.sql.catalyst.expressions.codegen.Inline;
import org.apache.spark.sql.types.DataType;

/**
 * Writes the code of one call for Spark's compiler. That code names only the JDK's interfaces:
 * before 3.5, Spark shares a compiled class among class loaders. Since each use of one is a call
 * site of its own, the JIT inlines the user's method there.
 */
final class JavaCode {
  private final CodegenContext context;
  private final String parts;
  private final StringBuilder text = new StringBuilder();

  /** In each task, the code asks the expression for the {@link Run#parts} of a new run. */
  JavaCode(CodegenContext context, Supplier<Map<String, Object>> expression) {
    this.context = context;
    parts =
        fieldWith(
            Map.class,
            context.addReferenceObj("call", expression, Supplier.class.getName()) + ".get()");
  }

  private String fieldWith(Class<?> type, String value) {
    String name = type.getCanonicalName();
    return context.addMutableState(
        name, "call", field -> field + " = (" + name + ") " + value + ";", true, true);
  }

  /** The name of a new field that holds one of the parts. */
  String field(Class<?> type, String part) {
    return fieldWith(type, parts + ".get(\"" + part + "\")");
  }

  JavaCode line(String code) {
    text.append(code).append('\n');
    return this;
  }

  ExprCode evaluate(Expression expression) {
    ExprCode value = expression.genCode(context);
    line(value.code().toString());
    return value;
  }

  /**
   * Evaluates the arguments, and runs some code unless a NULL keeps the row from the method.
   *
   * @param model a run like those that the tasks will start
   */
  void call(Run model, Inputs inputs, String body) {
    List<Source> strict = inputs.strictSources();
    StringJoiner hasNull = new StringJoiner(" || ").setEmptyValue("false");
    StringBuilder passing = new StringBuilder();
    for (int i = 0; i < model.sources.size(); i++) {
      ExprCode argument = evaluate(model.call.arguments.get(i));
      String source = "argument" + i;
      if (strict.contains(model.sources.get(i))) {
        hasNull.add(argument.isNull().code());
      } else {
        passing.append(
            "if ("
                + argument.isNull()
                + ") "
                + field(Consumer.class, source)
                + ".accept(null); else ");
      }
      passing.append(
          passing(argument.value().code(), model.bound.site().types().get(i).kind(), source));
    }
    // Text that does not parse is NULL too, and so may a default be.
    String guard =
        model.sources.containsAll(strict)
            ? ""
            : "if (!" + field(BooleanSupplier.class, "hasNull") + ".getAsBoolean()) ";
    line("if (!(" + hasNull + ")) {").guarded(passing + guard + "{\n" + body + "\n}").line("}");
  }

  private String passing(String value, SqlKind kind, String source) {
    if (!SparkTypes.isPrimitive(kind)) {
      return field(Consumer.class, source) + ".accept(" + value + ");\n";
    }
    return field(SparkTypes.isFloating(kind) ? DoubleConsumer.class : LongConsumer.class, source)
        + ".accept("
        + value
        + (kind == SqlKind.BOOLEAN ? " ? 1L : 0L" : "")
        + ");\n";
  }

  private JavaCode guarded(String code) {
    String failure = field(Function.class, "failure");
    String thrown = context.freshName("thrown");
    return line("try {\n" + code + "\n} catch (Throwable " + thrown + ") {")
        .line("throw (RuntimeException) " + failure + ".apply(" + thrown + ");\n}");
  }

  /** Declares a result's variables, as NULL. */
  void declare(ExprCode result, DataType type) {
    line("boolean " + result.isNull() + " = true;");
    line(
        CodeGenerator.javaType(type)
            + " "
            + result.value()
            + " = "
            + CodeGenerator.defaultValue(type, false)
            + ";");
  }

  /** The code that gives them what was written to the sink. */
  String taking(ExprCode result, DataType type) {
    SqlKind kind = SparkTypes.typeOf(type).kind();
    String assignment = result.value() + " = (" + CodeGenerator.javaType(type) + ") ";
    if (!SparkTypes.isPrimitive(kind)) {
      return assignment
          + field(Supplier.class, "sink")
          + ".get();\n"
          + result.isNull()
          + " = "
          + result.value()
          + " == null;";
    }
    String value =
        SparkTypes.isFloating(kind)
            ? field(DoubleSupplier.class, "sink") + ".getAsDouble()"
            : field(LongSupplier.class, "sink") + ".getAsLong()";
    return result.isNull()
        + " = "
        + field(BooleanSupplier.class, "sink")
        + ".getAsBoolean();\n"
        + assignment
        + (kind == SqlKind.BOOLEAN ? "(" + value + " != 0L)" : value)
        + ";";
  }

  ExprCode into(ExprCode result) {
    result.code_$eq(blockOf(text.toString()));
    return result;
  }

  /** As an input, since a block would take the backslashes in its own parts for escapes. */
  static Block blockOf(String code) {
    return (Block)
        Reflection.construct(
            CodeBlock.class.getName(),
            Scala.seqOf(Arrays.asList("", "")),
            Scala.seqOf(Collections.singletonList(new Inline(code))));
  }
}
