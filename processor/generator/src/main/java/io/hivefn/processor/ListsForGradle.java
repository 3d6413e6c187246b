package io.hivefn.processor;

import com.google.auto.service.AutoService;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import javax.annotation.processing.AbstractProcessor;
import javax.annotation.processing.Filer;
import javax.annotation.processing.ProcessingEnvironment;
import javax.annotation.processing.Processor;
import javax.annotation.processing.RoundEnvironment;
import javax.annotation.processing.SupportedAnnotationTypes;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.Elements;

/**
 * Lends the real processor a Filer for the files that list all functions.
 *
 * <p>Gradle compiles incrementally only if each processor's files come either from one class each,
 * or from all. For the second sort it passes the unchanged classes without their Javadoc, so they
 * cannot be one processor. This one also has Gradle run the compiler when a file was only deleted.
 */
@AutoService(Processor.class)
@SupportedAnnotationTypes("io.hivefn.HiveFunction")
public final class ListsForGradle extends AbstractProcessor {
  /** Each processor has its own environment, but those of one compilation share their elements. */
  private static final Map<Elements, Filer> FILERS = new ConcurrentHashMap<>();

  static boolean isGradles(ProcessingEnvironment environment) {
    return environment.getClass().getName().startsWith("org.gradle.");
  }

  /** Empty with any other build tool. It is given only once. */
  static Optional<Filer> takeFiler(ProcessingEnvironment environment) {
    return Optional.ofNullable(FILERS.remove(environment.getElementUtils()));
  }

  @Override
  public synchronized void init(ProcessingEnvironment environment) {
    super.init(environment);
    if (isGradles(environment)) {
      FILERS.put(environment.getElementUtils(), environment.getFiler());
    }
  }

  @Override
  public SourceVersion getSupportedSourceVersion() {
    return SourceVersion.latestSupported();
  }

  @Override
  public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment round) {
    return false;
  }
}
