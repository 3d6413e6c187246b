package io.hivefn.processor;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.auto.service.AutoService;
import com.google.common.io.Resources;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URL;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import javax.annotation.processing.AbstractProcessor;
import javax.annotation.processing.Processor;
import javax.annotation.processing.RoundEnvironment;
import javax.annotation.processing.SupportedAnnotationTypes;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.TypeElement;

/**
 * Claims the annotations that hivefn reads and writes, or {@code -Xlint:processing} would warn of
 * each. The real processor cannot: it sees all annotations, and would take them from everyone else.
 * This class's name sorts after it, so it runs later.
 *
 * <p>It claims them only as the last processor, since javac starts no more once all annotations are
 * claimed.
 */
@AutoService(Processor.class)
@SupportedAnnotationTypes({
  "io.hivefn.*",
  "javax.annotation.Generated",
  "javax.annotation.processing.Generated",
  "org.apache.hadoop.hive.ql.exec.Description",
  "org.apache.hadoop.hive.ql.exec.WindowFunctionDescription",
  "org.apache.hadoop.hive.ql.exec.vector.VectorizedExpressions",
  "org.apache.hadoop.hive.ql.udf.UDFType"
})
public final class UnclaimedAnnotationSink extends AbstractProcessor {
  @Override
  public SourceVersion getSupportedSourceVersion() {
    return SourceVersion.latestSupported();
  }

  @Override
  @SuppressWarnings("DoNotClaimAnnotations") // Claiming is its whole job.
  public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment round) {
    try {
      List<URL> lists =
          Collections.list(
              getClass()
                  .getClassLoader()
                  .getResources("META-INF/services/" + Processor.class.getName()));
      return lists.isEmpty()
          || Resources.toString(lists.get(lists.size() - 1), UTF_8)
              .trim()
              .endsWith(getClass().getName());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
