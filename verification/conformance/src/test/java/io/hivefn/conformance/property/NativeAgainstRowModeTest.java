package io.hivefn.conformance.property;

import static org.assertj.core.api.Assertions.assertThat;

import io.hivefn.conformance.Scalars;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Properties;
import java.util.Random;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.hadoop.hive.ql.exec.UDFArgumentTypeException;
import org.apache.hadoop.hive.ql.exec.vector.ColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.VectorExtractRow;
import org.apache.hadoop.hive.ql.exec.vector.VectorizedBatchUtil;
import org.apache.hadoop.hive.ql.exec.vector.VectorizedExpressions;
import org.apache.hadoop.hive.ql.exec.vector.VectorizedRowBatch;
import org.apache.hadoop.hive.ql.exec.vector.expressions.VectorExpression;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDF;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDF.DeferredJavaObject;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDF.DeferredObject;
import org.apache.hadoop.hive.serde2.SerDeUtils;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.PrimitiveObjectInspectorFactory;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfoUtils;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Every native class of every deterministic fixture gives what row mode gives, on random batches.
 */
class NativeAgainstRowModeTest {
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
              "(tick|unsure|open_|is_open|is_listed|is_added|number_in|row_no|running_sum|previous_text|sunk|shared_copy|is_on_list).*")) {
        VectorizedExpressions natives =
            Class.forName(functions.getProperty(key)).getAnnotation(VectorizedExpressions.class);
        classes.addAll(natives == null ? List.of() : List.of(natives.value()));
      }
    }
    // Hive is told to pass these by; the SQL tests cover that.
    return classes.stream()
        .filter(
            type ->
                !type.getSimpleName()
                    .matches("(IntOrText|Which|Nearest)Long.*|AdaptorGuard|Always"));
  }

  @ParameterizedTest
  @MethodSource("nativeClasses")
  void agrees(Class<?> nativeClass) throws Exception {
    Random random = new Random(nativeClass.getName().hashCode());
    int batches = 0;
    for (int attempt = 0; attempt < 2000 && batches < 40; attempt++) {
      List<RandomColumn> columns =
          Pattern.compile("(Long|Double|Decimal|String|Binary)(Column|Constant)")
              .matcher(nativeClass.getSimpleName())
              .results()
              .map(operand -> new RandomColumn(operand.group(), random))
              .toList();
      GenericUDF function =
          Class.forName(nativeClass.getEnclosingClass().getName().replaceFirst("Vectors$", ""))
              .asSubclass(GenericUDF.class)
              .getConstructor()
              .newInstance();
      ObjectInspector result;
      try {
        result =
            function.initialize(
                columns.stream()
                    .map(
                        column ->
                            PrimitiveObjectInspectorFactory.getPrimitiveJavaObjectInspector(
                                column.type))
                    .toArray(ObjectInspector[]::new));
      } catch (UDFArgumentTypeException notAValidCall) {
        continue;
      }
      VectorExpression expression = instantiate(nativeClass, columns);
      VectorizedRowBatch batch = new VectorizedRowBatch(columns.size() + 1);
      batch.cols[columns.size()] =
          VectorizedBatchUtil.createColumnVector(
              TypeInfoUtils.getTypeInfoFromObjectInspector(result));
      for (int i = 0; i < 5; i++, batches++) {
        List<Integer> rows = refill(batch, columns, random);
        assertThat(natively(expression, batch, rows, result))
            .isEqualTo(
                rowByRow(function, columns, rows, result, expression.getOutputColumnNum() < 0));
      }
    }
    assertThat(batches).isEqualTo(40);
  }

  private static VectorExpression instantiate(Class<?> nativeClass, List<RandomColumn> columns)
      throws Exception {
    List<Object> arguments = new ArrayList<>();
    columns.forEach(
        column -> arguments.add(column.isConstant ? column.constant() : (Object) arguments.size()));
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
    int size = new int[] {0, 1, 5, 1024}[random.nextInt(4)];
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
    VectorExtractRow extractor = new VectorExtractRow();
    extractor.init(
        new TypeInfo[] {TypeInfoUtils.getTypeInfoFromObjectInspector(result)},
        new int[] {expression.getOutputColumnNum()});
    List<String> values = new ArrayList<>();
    for (int row : rows) {
      Object[] value = new Object[1];
      extractor.extractRow(batch, row, value);
      values.add(SerDeUtils.getJSONString(value[0], result));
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
        Object value =
            function.evaluate(
                columns.stream()
                    .map(column -> new DeferredJavaObject(column.valueAt(row)))
                    .toArray(DeferredObject[]::new));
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
