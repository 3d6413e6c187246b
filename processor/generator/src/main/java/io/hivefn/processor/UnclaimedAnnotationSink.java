package io.hivefn.processor;

import com.google.auto.service.AutoService;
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
 */
@AutoService(Processor.class)
@SupportedAnnotationTypes({
  "io.hivefn.*",
  "javax.annotation.Generated",
  "javax.annotation.processing.Generated",
  "org.apache.hadoop.hive.ql.exec.Description",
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
    return true;
  }
}
