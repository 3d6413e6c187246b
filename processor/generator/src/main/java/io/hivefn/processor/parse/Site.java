package io.hivefn.processor.parse;

import static java.util.Objects.requireNonNull;

import com.squareup.javapoet.ArrayTypeName;
import com.squareup.javapoet.ClassName;
import com.squareup.javapoet.ParameterizedTypeName;
import com.squareup.javapoet.TypeName;
import com.squareup.javapoet.WildcardTypeName;
import io.hivefn.processor.model.Names;
import io.hivefn.processor.model.RuntimeClasses;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.PackageElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.TypeParameterElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.ExecutableType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.type.TypeVariable;
import javax.lang.model.type.WildcardType;
import javax.lang.model.util.ElementFilter;
import javax.lang.model.util.Elements;
import javax.lang.model.util.Types;

/** The place that generated code is written for: what it can reach and how it names types. */
final class Site {
  final Elements elements;
  final Types types;

  /** The class that declares the method. */
  final TypeElement owner;

  final ExecutableElement method;

  private final PackageElement home;
  private final boolean isFirstRound;

  Site(ProcessingEnvironment environment, ExecutableElement method, boolean isFirstRound) {
    this.method = method;
    this.isFirstRound = isFirstRound;
    elements = environment.getElementUtils();
    types = environment.getTypeUtils();
    owner = (TypeElement) requireNonNull(method.getEnclosingElement());
    home = elements.getPackageOf(method);
  }

  /** Lombok adds members and modifiers during the first round, and they show only in the next. */
  void waitForLombok(TypeElement type) {
    if (isFirstRound
        && Stream.concat(Stream.of(type), type.getEnclosedElements().stream())
            .flatMap(element -> element.getAnnotationMirrors().stream())
            .anyMatch(
                mirror ->
                    elementOf(mirror.getAnnotationType())
                        .getQualifiedName()
                        .toString()
                        .startsWith("lombok."))) {
      throw new Unresolved();
    }
  }

  /** Its own first, then inherited ones. */
  List<ExecutableElement> methodsOf(TypeElement type) {
    Set<ExecutableElement> methods =
        new LinkedHashSet<>(ElementFilter.methodsIn(type.getEnclosedElements()));
    methods.addAll(ElementFilter.methodsIn(elements.getAllMembers(type)));
    return new ArrayList<>(methods);
  }

  ExecutableType typeOf(DeclaredType holder, ExecutableElement member) {
    return (ExecutableType) types.asMemberOf(holder, member);
  }

  /** The type of the rows if a table function could return this. */
  Optional<TypeMirror> rowTypeOf(TypeMirror returned, Element place) {
    nameOf(returned, place);
    for (TypeKind primitive : Arrays.asList(TypeKind.INT, TypeKind.LONG, TypeKind.DOUBLE)) {
      if (isClass(
          returned, "java.util.stream." + Names.upperCamelCase(primitive.name()) + "Stream")) {
        return Optional.of(types.getPrimitiveType(primitive));
      }
    }
    for (String source : Arrays.asList("java.util.stream.Stream", "java.util.Iterator")) {
      Optional<DeclaredType> found = as(returned, source);
      if (found.isPresent()) {
        if (found.get().getTypeArguments().isEmpty()) {
          throw Problem.RAW_TYPE.at(place, source);
        }
        return Optional.of(found.get().getTypeArguments().get(0));
      }
    }
    return Optional.empty();
  }

  /** The bound of a wildcard that extends something, and any other type itself. */
  static TypeMirror withoutWildcard(TypeMirror type) {
    TypeMirror bound =
        type.getKind() == TypeKind.WILDCARD ? ((WildcardType) type).getExtendsBound() : null;
    return bound == null ? type : bound;
  }

  boolean canReach(Element member) {
    Set<Modifier> modifiers = member.getModifiers();
    return modifiers.contains(Modifier.PUBLIC)
        || (!modifiers.contains(Modifier.PRIVATE)
            && elements
                .getPackageOf(member)
                .getQualifiedName()
                .contentEquals(home.getQualifiedName()));
  }

  void requireReachable(Element member) {
    if (member.getModifiers().contains(Modifier.PRIVATE)) {
      throw Problem.PRIVATE.at(member, member.getSimpleName());
    }
    if (!canReach(member)) {
      throw Problem.NOT_VISIBLE.at(member, member.getSimpleName(), home.getQualifiedName());
    }
  }

  ClassName reachableName(TypeElement type) {
    for (Element each = type; each instanceof TypeElement; each = each.getEnclosingElement()) {
      requireReachable(each);
    }
    return ClassName.get(type);
  }

  /** The type as generated code writes it, with each type variable filled in. */
  TypeName nameOf(TypeMirror type, Element place) {
    switch (type.getKind()) {
      case ERROR:
        throw new Unresolved();
      case ARRAY:
        return ArrayTypeName.of(nameOf(((ArrayType) type).getComponentType(), place));
      case TYPEVAR:
        return fillerOf((TypeParameterElement) ((TypeVariable) type).asElement());
      case WILDCARD:
        WildcardType wildcard = (WildcardType) type;
        if (wildcard.getSuperBound() != null) {
          return WildcardTypeName.supertypeOf(nameOf(wildcard.getSuperBound(), place));
        }
        return WildcardTypeName.subtypeOf(
            wildcard.getExtendsBound() == null
                ? TypeName.OBJECT
                : nameOf(wildcard.getExtendsBound(), place));
      case DECLARED:
        return nameOfDeclared((DeclaredType) type, place);
      default:
        return TypeName.get(type);
    }
  }

  private TypeName nameOfDeclared(DeclaredType type, Element place) {
    TypeElement element = (TypeElement) type.asElement();
    ClassName raw = reachableName(element);
    if (element.getTypeParameters().isEmpty()) {
      return raw;
    }
    if (type.getTypeArguments().isEmpty()) {
      throw Problem.RAW_TYPE.at(place, element.getSimpleName());
    }
    return ParameterizedTypeName.get(
        raw,
        type.getTypeArguments().stream()
            .map(argument -> nameOf(argument, place))
            .toArray(TypeName[]::new));
  }

  /** The class that stands in for a type variable. */
  TypeName fillerOf(TypeParameterElement variable) {
    List<? extends TypeMirror> bounds = variable.getBounds();
    if (bounds.stream().allMatch(bound -> isClass(bound, "java.lang.Object"))) {
      return TypeName.OBJECT;
    }
    if (bounds.size() == 1 && isClass(bounds.get(0), "java.lang.Comparable")) {
      List<? extends TypeMirror> compared = ((DeclaredType) bounds.get(0)).getTypeArguments();
      if (compared.isEmpty() || standsFor(compared.get(0), variable)) {
        return RuntimeClasses.SQL_VALUE;
      }
    }
    throw Problem.BAD_BOUND.at(variable.getGenericElement(), variable.getSimpleName());
  }

  private static boolean standsFor(TypeMirror type, TypeParameterElement variable) {
    if (type.getKind() == TypeKind.WILDCARD) {
      WildcardType wildcard = (WildcardType) type;
      TypeMirror bound =
          wildcard.getSuperBound() == null ? wildcard.getExtendsBound() : wildcard.getSuperBound();
      return bound == null || standsFor(bound, variable);
    }
    return type.getKind() == TypeKind.TYPEVAR
        && ((TypeVariable) type)
            .asElement()
            .getSimpleName()
            .contentEquals(variable.getSimpleName());
  }

  static boolean isClass(TypeMirror type, String qualifiedName) {
    return type.getKind() == TypeKind.DECLARED
        && elementOf(type).getQualifiedName().contentEquals(qualifiedName);
  }

  static TypeElement elementOf(TypeMirror declared) {
    return (TypeElement) ((DeclaredType) declared).asElement();
  }

  /** The type seen as one of its supertypes, with that supertype's type arguments. */
  Optional<DeclaredType> as(TypeMirror type, String supertype) {
    if (type.getKind() == TypeKind.ERROR) {
      throw new Unresolved();
    }
    if (type.getKind() != TypeKind.DECLARED) {
      return Optional.empty();
    }
    if (isClass(type, supertype)) {
      return Optional.of((DeclaredType) type);
    }
    return types.directSupertypes(type).stream()
        .map(parent -> as(parent, supertype))
        .filter(Optional::isPresent)
        .findFirst()
        .orElse(Optional.empty());
  }

  /** A reachable constructor without arguments, if the class can be instantiated. */
  boolean hasEmptyConstructor(TypeElement type) {
    return !type.getModifiers().contains(Modifier.ABSTRACT)
        && ElementFilter.constructorsIn(type.getEnclosedElements()).stream()
            .anyMatch(
                constructor -> constructor.getParameters().isEmpty() && canReach(constructor));
  }

  static void requireStatic(TypeElement type) {
    if (type.getKind() == ElementKind.CLASS
        && type.getNestingKind().isNested()
        && !type.getModifiers().contains(Modifier.STATIC)) {
      throw Problem.INNER_CLASS.at(type, type.getSimpleName());
    }
  }

  static void rejectWildcards(DeclaredType type, Element place) {
    for (TypeMirror argument : type.getTypeArguments()) {
      if (argument.getKind() == TypeKind.WILDCARD) {
        throw Problem.WILDCARD.at(place, argument);
      }
    }
  }
}
