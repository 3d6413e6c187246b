package io.hivefn.benchmarks;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.LongStream;
import org.apache.hadoop.hive.ql.exec.FunctionRegistry;
import org.apache.hadoop.hive.ql.parse.SemanticException;
import org.apache.hadoop.hive.ql.plan.ExprNodeColumnDesc;
import org.apache.hadoop.hive.ql.plan.ExprNodeConstantDesc;
import org.apache.hadoop.hive.ql.plan.ExprNodeDesc;
import org.apache.hadoop.hive.ql.plan.ExprNodeGenericFuncDesc;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDF;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDFBridge;
import org.jspecify.annotations.Nullable;

/** The expression that Hive's planner would make for each case, named as {@code case/variant}. */
final class Expressions {
  private Expressions() {}

  static ExprNodeDesc of(String call) throws SemanticException {
    String[] caseAndVariant = call.split("/", 2);
    String variant = caseAndVariant[1];
    if (Character.isUpperCase(call.charAt(0))) {
      TypeCase type = TypeCase.valueOf(caseAndVariant[0]);
      List<ExprNodeDesc> arguments = new ArrayList<>();
      for (String argument : type.arguments()) {
        arguments.add(argument(argument));
      }
      return call(type.function(variant.equals("careful")), arguments.toArray(ExprNodeDesc[]::new));
    }
    return switch (caseAndVariant[0]) {
      case "add", "add-sparse" -> add(variant, column("b"));
      case "add-constant" -> add(variant, constant(7L));
      case "mask" -> mask(variant);
      case "contains" -> contains(variant, column("line"), "error");
      case "contains-chinese" -> contains(variant, column("chinese"), "错误");
      default ->
          call(
              pick(
                  variant,
                  null,
                  Reflective.Regex.class,
                  new Careful.Regex(),
                  new io.hivefn.functions.text.RegexpExtractAllUDF()),
              column("line"),
              constant("([0-9]+)"));
    };
  }

  private static ExprNodeDesc argument(String text) throws SemanticException {
    String inner = text.substring(Math.min(1, text.length() - 1), text.length() - 1);
    if (text.startsWith("[")) {
      return call(
          builtIn("array"),
          LongStream.range(0, Long.parseLong(inner))
              .mapToObj(Expressions::constant)
              .toArray(ExprNodeDesc[]::new));
    }
    if (text.startsWith("'")) {
      return constant(inner);
    }
    return text.endsWith("L") ? constant(Long.valueOf(text.replace("L", ""))) : column(text);
  }

  private static ExprNodeDesc add(String variant, ExprNodeDesc addend) throws SemanticException {
    return call(
        pick(variant, builtIn("+"), Reflective.Add.class, new Careful.Add(), new AddLongsUDF()),
        column("a"),
        addend);
  }

  private static ExprNodeDesc mask(String variant) throws SemanticException {
    ExprNodeDesc phone = column("phone");
    return switch (variant) {
      case "built-in" ->
          call(
              builtIn("concat"),
              call(
                  builtIn("concat"),
                  call(builtIn("substr"), phone, constant(1), constant(3)),
                  constant("****")),
              call(builtIn("substr"), phone, constant(8)));
      case "text" -> call(new MaskBytesUDF(), phone);
      case "library" -> call(new io.hivefn.functions.text.MaskPhoneUDF(), phone);
      default ->
          call(
              pick(variant, null, Reflective.Mask.class, new Careful.Mask(), new MaskStringUDF()),
              phone);
    };
  }

  private static ExprNodeDesc contains(String variant, ExprNodeDesc text, String part)
      throws SemanticException {
    GenericUDF function =
        variant.equals("text")
            ? new ContainsTextUDF()
            : pick(
                variant,
                builtIn("like"),
                Reflective.Contains.class,
                new Careful.Contains(),
                new ContainsStringUDF());
    return call(function, text, constant(variant.equals("built-in") ? "%" + part + "%" : part));
  }

  private static GenericUDF pick(
      String variant,
      @Nullable GenericUDF builtIn,
      Class<?> reflective,
      GenericUDF careful,
      GenericUDF generated) {
    return switch (variant) {
      case "built-in" -> requireNonNull(builtIn);
      case "reflective" -> new GenericUDFBridge("reflective", false, reflective.getName());
      case "careful" -> careful;
      case "generated" -> generated;
      default -> throw new IllegalArgumentException(variant);
    };
  }

  private static GenericUDF builtIn(String name) throws SemanticException {
    return FunctionRegistry.getFunctionInfo(name).getGenericUDF();
  }

  private static ExprNodeDesc call(GenericUDF function, ExprNodeDesc... arguments)
      throws SemanticException {
    return ExprNodeGenericFuncDesc.newInstance(function, new ArrayList<>(List.of(arguments)));
  }

  static ExprNodeDesc column(String name) {
    return new ExprNodeColumnDesc(Rows.TYPES.get(Rows.NAMES.indexOf(name)), name, "t", false);
  }

  private static ExprNodeDesc constant(Object value) {
    return new ExprNodeConstantDesc(value);
  }
}
