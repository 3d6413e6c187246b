package io.hivefn.processor;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import com.google.auto.common.GeneratedAnnotationSpecs;
import com.google.auto.service.AutoService;
import com.squareup.javapoet.AnnotationSpec;
import com.squareup.javapoet.ClassName;
import io.hivefn.catalog.CatalogEntry;
import io.hivefn.processor.emit.code.JavaSources;
import io.hivefn.processor.emit.help.HelpText;
import io.hivefn.processor.emit.output.Resources;
import io.hivefn.processor.model.Declaration;
import io.hivefn.processor.model.DefaultValue;
import io.hivefn.processor.model.HandWritten;
import io.hivefn.processor.model.Options;
import io.hivefn.processor.model.Prose;
import io.hivefn.processor.model.RuntimeClasses;
import io.hivefn.processor.parse.ClassParser;
import io.hivefn.processor.parse.JavadocParser;
import io.hivefn.processor.parse.OptionsParser;
import io.hivefn.processor.parse.Problem;
import io.hivefn.processor.parse.Rejection;
import java.io.IOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import javax.annotation.processing.AbstractProcessor;
import javax.annotation.processing.Filer;
import javax.annotation.processing.FilerException;
import javax.annotation.processing.Processor;
import javax.annotation.processing.RoundEnvironment;
import javax.annotation.processing.SupportedAnnotationTypes;
import javax.annotation.processing.SupportedOptions;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.Element;
import javax.lang.model.element.PackageElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;
import javax.lang.model.util.Elements;
import javax.tools.Diagnostic;
import org.jspecify.annotations.Nullable;

/** Turns {@code @HiveFunction} methods into classes, scripts and pages. */
@AutoService(Processor.class)
// Every compilation counts: the one that removes the last function has no annotation left.
@SupportedAnnotationTypes("*")
@SupportedOptions({Options.JAR, Options.DATABASES, Options.HIVE})
public final class HiveFunctionProcessor extends AbstractProcessor {
  /** A constant holds 65,535 bytes, and a byte of help can take two. */
  private static final int MAX_TEXT_BYTES = 32_000;

  private static final String UNREAD_COMMENT =
      "Only JDK 23 and later take /// for Javadoc, so this function has no help. Write /** ... */ instead.";

  private final Set<String> compiled = new HashSet<>();
  private final List<Declaration> generated = new ArrayList<>();
  private final List<HandWritten> handWritten = new ArrayList<>();
  private final Map<String, Prose> topics = new HashMap<>();
  private final Map<String, Boolean> hidesJavaLang = new HashMap<>();

  /** Names of classes still to be read. Elements do not outlive their round. */
  private final Set<String> waiting = new TreeSet<>();

  private @Nullable Options options;
  private @Nullable NameRegistry names;
  private boolean isFirstRound = true;
  private boolean failed;
  private boolean cannotCompile;

  @Override
  public SourceVersion getSupportedSourceVersion() {
    return SourceVersion.latestSupported();
  }

  @Override
  public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment round) {
    for (TypeElement type : ElementFilter.typesIn(round.getRootElements())) {
      String name = type.getQualifiedName().toString();
      if (!isUnchanged(name)) {
        compiled.add(name);
        waiting.add(name);
      }
    }
    for (PackageElement each : ElementFilter.packagesIn(round.getRootElements())) {
      topics.put(
          each.getQualifiedName().toString(),
          JavadocParser.summaryOf(processingEnv.getElementUtils(), each));
    }
    if (options == null || names == null) {
      options = OptionsParser.parse(processingEnv.getOptions(), this::reportError);
      names = new NameRegistry(options.hiveVersions(), keptFunctions());
    }
    for (String name : new ArrayList<>(waiting)) {
      read(name, names, round.processingOver());
    }
    isFirstRound = false;
    if (round.processingOver()) {
      Optional<Filer> forLists = ListsForGradle.takeFiler(processingEnv);
      if (!failed && !round.errorRaised()) {
        writeResources(options, forLists);
      }
    }
    return false;
  }

  private Resources earlierOutput() {
    return new Resources(
        processingEnv.getFiler(), Optional.empty(), Collections.emptyMap(), compiled);
  }

  /**
   * Gradle passes such a class as its class file. It deletes those of the ones that it compiles.
   */
  private boolean isUnchanged(String className) {
    try {
      return ListsForGradle.isGradles(processingEnv) && earlierOutput().hasClassFile(className);
    } catch (IOException e) {
      reportError(Problem.CANNOT_WRITE.describe(className, e));
      return false;
    }
  }

  private List<CatalogEntry> keptFunctions() {
    try {
      return earlierOutput().kept();
    } catch (IOException e) {
      reportError(Problem.CANNOT_WRITE.describe("META-INF/hivefn", e));
      return Collections.emptyList();
    }
  }

  /** A class with a fault waits for the last round, as another processor may yet complete it. */
  private void read(String name, NameRegistry registry, boolean lastRound) {
    TypeElement type = processingEnv.getElementUtils().getTypeElement(name);
    if (type == null) {
      return;
    }
    ClassParser parser = new ClassParser(processingEnv, type, this::isInSource, isFirstRound);
    if (!parser.isComplete() && !lastRound) {
      return;
    }
    waiting.remove(name);
    if (!parser.functions().isEmpty() && !canCompileFor(type)) {
      return;
    }
    failed |= !parser.isComplete();
    parser.rejections().forEach(this::report);
    for (Element unread : parser.withUnreadComment()) {
      processingEnv.getMessager().printMessage(Diagnostic.Kind.WARNING, UNREAD_COMMENT, unread);
    }
    parser
        .functions()
        .forEach(
            (function, method) -> {
              try {
                registry.claim(function, method);
                if (function instanceof HandWritten) {
                  handWritten.add((HandWritten) function);
                } else if (parser.isComplete()) {
                  generate((Declaration) function, method, type);
                }
              } catch (Rejection e) {
                report(e);
              }
            });
  }

  /** Says so once if not, where javac would give an error for each line of generated code. */
  private boolean canCompileFor(TypeElement type) {
    Elements elements = processingEnv.getElementUtils();
    // Java 8's API has no modules, but from 9 on this is one.
    Element module = elements.getPackageOf(type).getEnclosingElement();
    boolean isInModule = module != null && module.getSimpleName().length() > 0;
    if (!cannotCompile
        && (isInModule || elements.getTypeElement(RuntimeClasses.CODECS.canonicalName()) == null)) {
      cannotCompile = true;
      reportError((isInModule ? Problem.IN_MODULE : Problem.WRONG_RUNTIME).describe());
    }
    return !cannotCompile;
  }

  private void generate(Declaration function, Element method, TypeElement origin) {
    Stream<String> defaults =
        function
            .sqlParameters()
            .map(parameter -> parameter.defaultValue().map(DefaultValue::sql).orElse(""));
    if (Stream.concat(defaults, Stream.of(HelpText.brief(function), HelpText.extended(function)))
        .anyMatch(text -> text.getBytes(UTF_8).length > MAX_TEXT_BYTES)) {
      throw Problem.TEXT_TOO_LONG.at(method, function.name());
    }
    // The marker's package depends on the release, and kapt does not know which one javac will
    // have.
    Optional<AnnotationSpec> marker =
        GeneratedAnnotationSpecs.generatedAnnotationSpec(
                processingEnv.getElementUtils(), processingEnv.getSourceVersion(), getClass())
            .filter(any -> !processingEnv.getOptions().containsKey("kapt.kotlin.generated"));
    new JavaSources(marker, hidesJavaLang(origin), processingEnv.getElementUtils())
        .of(function)
        .forEach((name, source) -> write(name.reflectionName(), source, method, origin));
    generated.add(function);
  }

  private void write(String className, String source, Element method, TypeElement origin) {
    try (Writer file = processingEnv.getFiler().createSourceFile(className, origin).openWriter()) {
      file.write(source);
      compiled.add(className);
    } catch (FilerException e) {
      throw Problem.CLASS_NAME_TAKEN.at(method, className);
    } catch (IOException e) {
      throw Problem.CANNOT_WRITE.at(method, className, e);
    }
  }

  private boolean hidesJavaLang(TypeElement type) {
    Elements elements = processingEnv.getElementUtils();
    PackageElement home = elements.getPackageOf(type);
    return hidesJavaLang.computeIfAbsent(
        home.getQualifiedName().toString(),
        name ->
            home.getEnclosedElements().stream()
                .anyMatch(
                    each -> elements.getTypeElement("java.lang." + each.getSimpleName()) != null));
  }

  private boolean isInSource(Element element) {
    Element outermost = element;
    while (!(outermost.getEnclosingElement() instanceof PackageElement)) {
      outermost = requireNonNull(outermost.getEnclosingElement());
    }
    return compiled.contains(((TypeElement) outermost).getQualifiedName().toString());
  }

  private void writeResources(Options chosen, Optional<Filer> forLists) {
    Map<ClassName, Element> origins =
        Stream.concat(generated.stream(), handWritten.stream())
            .map(function -> function.owner().topLevelClassName())
            .distinct()
            .collect(
                toMap(
                    name -> name,
                    name -> processingEnv.getElementUtils().getTypeElement(name.canonicalName())));
    try {
      new Resources(processingEnv.getFiler(), forLists, origins, compiled)
          .update(generated, handWritten, topics, chosen, processingEnv.getOptions());
    } catch (IOException e) {
      reportError(Problem.CANNOT_WRITE.describe("META-INF/hivefn", e));
    }
  }

  private void report(Rejection rejection) {
    failed = true;
    processingEnv
        .getMessager()
        .printMessage(Diagnostic.Kind.ERROR, rejection.getMessage(), rejection.element());
  }

  private void reportError(String message) {
    failed = true;
    processingEnv.getMessager().printMessage(Diagnostic.Kind.ERROR, message);
  }
}
