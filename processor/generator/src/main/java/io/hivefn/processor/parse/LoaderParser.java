package io.hivefn.processor.parse;

import static java.util.stream.Collectors.toList;

import com.google.common.collect.ImmutableList;
import com.squareup.javapoet.ClassName;
import com.squareup.javapoet.TypeName;
import io.hivefn.processor.model.Loader;
import java.util.List;
import java.util.Optional;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;

/** Finds and checks the loader that a {@code @Prepared} names. */
final class LoaderParser {
  private static final ImmutableList<String> FILE_FORMS =
      ImmutableList.of("java.io.InputStream", "java.nio.file.Path", "java.io.File");

  private final Site site;
  private final ParameterParser function;

  LoaderParser(Site site, ParameterParser function) {
    this.site = site;
    this.function = function;
  }

  boolean takesNothing(VariableElement parameter) {
    return Annotations.has(parameter, "Prepared") && find(parameter).getParameters().isEmpty();
  }

  /** The parameter that takes what SQL passes. */
  VariableElement firstParameter(VariableElement parameter) {
    return find(parameter).getParameters().get(0);
  }

  Loader parse(VariableElement parameter) {
    Annotations prepared = annotationOn(parameter);
    ExecutableElement loader = find(parameter);
    boolean takesNothing = loader.getParameters().isEmpty();
    Optional<TypeName> fileForm =
        loader.getParameters().stream()
            .limit(1)
            .filter(
                first -> FILE_FORMS.stream().anyMatch(form -> Site.isClass(first.asType(), form)))
            .findFirst()
            .map(first -> ClassName.get(Site.elementOf(first.asType())));
    boolean isFile = fileForm.isPresent();
    boolean addedOnly = prepared.get("addedOnly", Boolean.class);
    if (addedOnly && !isFile) {
      throw Problem.ADDED_ONLY_VALUE.at(parameter);
    }
    boolean isSetting = Annotations.has(parameter, "Setting");
    // A loaded value or a counter is no key, and a setting is read without a row.
    CalleeParser options =
        new CalleeParser(
            site,
            function,
            other ->
                !Annotations.has(other, "Prepared")
                    && !Annotations.has(other, "Counter")
                    && !(isSetting && function.isPassedBySql(other)));
    return Loader.of(
        options.method(site.reachableName(homeOf(prepared)), loader, 1),
        takesNothing
            ? Loader.Source.NOTHING
            : addedOnly
                ? Loader.Source.ADDED_FILE
                : isFile ? Loader.Source.FILE : Loader.Source.VALUE,
        fileForm,
        prepared.get("shared", Boolean.class));
  }

  private static Annotations annotationOn(VariableElement parameter) {
    return Annotations.find(parameter, "Prepared").orElseThrow(Unresolved::new);
  }

  private TypeElement homeOf(Annotations prepared) {
    return prepared.classes("in").stream().findFirst().orElse(site.owner);
  }

  /** Among several of the name, the one with one parameter. */
  private ExecutableElement find(VariableElement parameter) {
    Annotations prepared = annotationOn(parameter);
    String name = prepared.get("value", String.class);
    List<ExecutableElement> named =
        ElementFilter.methodsIn(homeOf(prepared).getEnclosedElements()).stream()
            .filter(method -> method.getSimpleName().contentEquals(name))
            .collect(toList());
    List<ExecutableElement> candidates =
        named.size() == 1
            ? named
            : named.stream().filter(method -> method.getParameters().size() == 1).collect(toList());
    TypeName wanted = site.nameOf(parameter.asType(), parameter);
    if (candidates.size() != 1) {
      throw Problem.NO_LOADER.at(parameter, name, named.size(), wanted);
    }
    ExecutableElement loader = candidates.get(0);
    if (!loader.getModifiers().contains(Modifier.STATIC) || !loader.getTypeParameters().isEmpty()) {
      throw Problem.BAD_LOADER.at(loader, wanted, name);
    }
    TypeMirror returned = loader.getReturnType();
    TypeName returnedName = site.nameOf(returned, loader);
    boolean fits =
        (returnedName.isPrimitive() || wanted.isPrimitive())
            ? returnedName.box().equals(wanted.box())
            : returned.getKind() != TypeKind.VOID
                && site.types.isAssignable(returned, parameter.asType());
    if (!fits) {
      throw Problem.LOADER_RESULT.at(parameter, name, returnedName);
    }
    return loader;
  }
}
