package io.hivefn.conformance.property;

import static java.util.stream.Collectors.toCollection;
import static org.assertj.core.api.Assertions.assertThat;

import io.hivefn.conformance.Scalars;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Properties;
import java.util.Random;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.hadoop.hive.ql.exec.UDFArgumentException;
import org.apache.hadoop.hive.ql.exec.UDFArgumentTypeException;
import org.apache.hadoop.hive.ql.exec.vector.ColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.VectorizedBatchUtil;
import org.apache.hadoop.hive.ql.exec.vector.VectorizedExpressions;
import org.apache.hadoop.hive.ql.exec.vector.VectorizedRowBatch;
import org.apache.hadoop.hive.ql.exec.vector.expressions.VectorExpression;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hadoop.hive.ql.udf.UDFType;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDF;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDF.DeferredJavaObject;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDF.DeferredObject;
import org.apache.hadoop.hive.serde2.SerDeUtils;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfoUtils;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Every native class of every deterministic fixture gives what row mode gives, on random batches.
 */
class NativeAgainstRowModeTest {
  private static final int CALLS = 6;
  private static final String FAILED = "failed";

  static Stream<Class<?>> nativeClasses() throws Exception {
    Properties functions = new Properties();
    try (InputStream catalog =
        Scalars.class.getResourceAsStream("/META-INF/hivefn/functions.properties")) {
      functions.load(catalog);
    }
    List<Class<?>> classes = new ArrayList<>();
    for (String key : new TreeSet<>(functions.stringPropertyNames())) {
      if (key.endsWith(".class")
          && !key.matches(
              "(is_open|is_listed|is_added|number_in|shared_copy|same_copy|is_on_list|as_type)\\..*")) {
        Class<?> function = Class.forName(functions.getProperty(key));
        VectorizedExpressions natives = function.getAnnotation(VectorizedExpressions.class);
        if (natives != null && function.getAnnotation(UDFType.class).deterministic()) {
          classes.addAll(List.of(natives.value()));
        }
      }
    }
    return classes.stream().filter(type -> !type.getSimpleName().equals("AdaptorGuard"));
  }

  @ParameterizedTest
  @MethodSource("nativeClasses")
  void agrees(Class<?> nativeClass) throws Exception {
    Random random = new Random(nativeClass.getName().hashCode());
    Class<? extends GenericUDF> functionClass =
        Class.forName(nativeClass.getEnclosingClass().getName().replaceFirst("Vectors$", ""))
            .asSubclass(GenericUDF.class);
    String operands = nativeClass.getSimpleName().replaceFirst(".*?(?=(Column|Constant)+$)", "");
    for (int call = 0; call < CALLS; call++) {
      List<RandomColumn> columns =
          Pattern.compile("Column|Constant")
              .matcher(operands)
              .results()
              .map(operand -> new RandomColumn(operand.group().equals("Constant"), random))
              .collect(toCollection(ArrayList::new));
      GenericUDF function = functionClass.getConstructor().newInstance();
      Optional<ObjectInspector> valid = initialize(function, columns, random);
      ObjectInspector result =
          valid.orElseThrow(() -> new AssertionError("no valid call of " + nativeClass));
      // Hive takes neither of these to a native class.
      if ((nativeClass.getSimpleName().startsWith("Filter")
              && !result.getTypeName().equals("boolean"))
          || result.getTypeName().contains("char(")) {
        continue;
      }

      TypeInfo resultType = TypeInfoUtils.getTypeInfoFromObjectInspector(result);
      VectorExpression expression = instantiate(nativeClass, columns, resultType);
      VectorizedRowBatch batch = new VectorizedRowBatch(columns.size() + 1);
      batch.cols[columns.size()] = VectorizedBatchUtil.createColumnVector(resultType);
      for (int i = 0; i < 4; i++) {
        List<Integer> rows = refill(batch, columns, random);
        assertThat(natively(expression, batch, rows, result))
            .as("%s", columns.stream().map(column -> column.type).toList())
            .isEqualTo(
                rowByRow(function, columns, rows, result, expression.getOutputColumnNum() < 0));
      }
    }
  }

  /** Replaces arguments until the call is valid, and gives its result. */
  private static Optional<ObjectInspector> initialize(
      GenericUDF function, List<RandomColumn> columns, Random random) {
    for (int attempt = 0; attempt < 10_000; attempt++) {
      try {
        return Optional.of(
            function.initialize(
                columns.stream().map(column -> column.inspector).toArray(ObjectInspector[]::new)));
      } catch (UDFArgumentException refused) {
        int index =
            refused instanceof UDFArgumentTypeException wrong && attempt % 20 > 0
                ? wrong.getArgumentId()
                : random.nextInt(columns.size());
        columns.set(index, new RandomColumn(columns.get(index).isConstant, random));
      }
    }
    return Optional.empty();
  }

  private static VectorExpression instantiate(
      Class<?> nativeClass, List<RandomColumn> columns, TypeInfo result) throws Exception {
    List<Object> arguments = new ArrayList<>();
    for (RandomColumn column : columns) {
      arguments.add(column.isConstant ? column.constant() : (Object) arguments.size());
    }
    if (!nativeClass.getSimpleName().startsWith("Filter")) {
      arguments.add(columns.size());
    }
    VectorExpression expression =
        (VectorExpression)
            Arrays.stream(nativeClass.getConstructors())
                .filter(each -> each.getParameterCount() > 0)
                .findFirst()
                .orElseThrow()
                .newInstance(arguments.toArray());
    expression.setInputTypeInfos(
        columns.stream().map(column -> column.type).toArray(TypeInfo[]::new));
    expression.setOutputTypeInfo(result);
    return Plans.throughKryo(expression, VectorExpression.class);
  }

  /** Also leaves the output column as another expression might have. Gives the rows in use. */
  private static List<Integer> refill(
      VectorizedRowBatch batch, List<RandomColumn> columns, Random random) {
    for (int i = 0; i < columns.size(); i++) {
      batch.cols[i] = columns.get(i).isConstant ? null : columns.get(i).refill();
    }
    ColumnVector output = batch.cols[columns.size()];
    output.isRepeating = random.nextBoolean();
    output.noNulls = random.nextBoolean();
    Arrays.fill(output.isNull, true);
    batch.selectedInUse = random.nextBoolean();
    int size = new int[] {0, 1, 5, 5, 40, 1024}[random.nextInt(6)];
    List<Integer> rows =
        IntStream.range(0, size)
            .filter(row -> !batch.selectedInUse || random.nextBoolean())
            .boxed()
            .toList();
    Arrays.setAll(batch.selected, i -> batch.selectedInUse && i < rows.size() ? rows.get(i) : 1023);
    batch.size = rows.size();
    return rows;
  }

  private static List<String> natively(
      VectorExpression expression,
      VectorizedRowBatch batch,
      List<Integer> rows,
      ObjectInspector result)
      throws HiveException {
    try {
      expression.evaluate(batch);
    } catch (HiveException e) {
      return List.of(FAILED, e.getMessage());
    }
    if (expression.getOutputColumnNum() < 0) {
      return IntStream.range(0, batch.size)
          .mapToObj(i -> "row " + (batch.selectedInUse ? batch.selected[i] : i))
          .toList();
    }
    List<String> values = new ArrayList<>();
    for (int row : rows) {
      values.add(
          SerDeUtils.getJSONString(
              Plans.extract(
                  batch.cols[expression.getOutputColumnNum()], expression.getOutputTypeInfo(), row),
              result));
    }
    return values;
  }

  private static List<String> rowByRow(
      GenericUDF function,
      List<RandomColumn> columns,
      List<Integer> rows,
      ObjectInspector result,
      boolean isFilter) {
    List<String> values = new ArrayList<>();
    for (int row : rows) {
      try {
        DeferredObject[] arguments = new DeferredObject[columns.size()];
        for (int i = 0; i < arguments.length; i++) {
          arguments[i] = new DeferredJavaObject(columns.get(i).valueAt(row));
        }
        Object value = function.evaluate(arguments);
        String text = SerDeUtils.getJSONString(value, result);
        if (!isFilter || text.equals("true")) {
          values.add(isFilter ? "row " + row : text);
        }
      } catch (HiveException e) {
        return List.of(FAILED, e.getMessage());
      }
    }
    return values;
  }
}
