package io.hivefn.processor.parse;

import static java.util.stream.Collectors.toList;

import com.squareup.javapoet.ClassName;
import com.squareup.javapoet.TypeName;
import io.hivefn.processor.model.Leaf;
import io.hivefn.processor.model.MappedType;
import io.hivefn.processor.model.RuntimeClasses;
import io.hivefn.processor.model.Struct;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.LinkedList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.TreeSet;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.type.TypeVariable;
import javax.lang.model.type.WildcardType;

/** Finds the SQL type of a Java type, for one use of it. */
final class TypeMapper {
  /** Which way values travel. */
  enum Use {
    ARGUMENT,
    RESULT,
    /** Both ways: an aggregate's state. */
    PARTIAL
  }

  /** The class that is made for an interface of the JDK. */
  private static final Map<String, Class<?>> IMPLEMENTATIONS = new HashMap<>();

  static {
    IMPLEMENTATIONS.put("java.util.Collection", ArrayList.class);
    IMPLEMENTATIONS.put("java.util.List", ArrayList.class);
    IMPLEMENTATIONS.put("java.util.Set", LinkedHashSet.class);
    IMPLEMENTATIONS.put("java.util.SortedSet", TreeSet.class);
    IMPLEMENTATIONS.put("java.util.NavigableSet", TreeSet.class);
    IMPLEMENTATIONS.put("java.util.Queue", LinkedList.class);
    IMPLEMENTATIONS.put("java.util.Deque", LinkedList.class);
    IMPLEMENTATIONS.put("java.util.Map", LinkedHashMap.class);
    IMPLEMENTATIONS.put("java.util.SortedMap", TreeMap.class);
    IMPLEMENTATIONS.put("java.util.NavigableMap", TreeMap.class);
  }

  final Site site;
  final Use use;
  private final StructMapper structs = new StructMapper(this);

  TypeMapper(Site site, Use use) {
    this.site = site;
    this.use = use;
  }

  /** Maps what a parameter, method or field declares, under its own or else the outer @Decimal. */
  MappedType mapDeclared(TypeMirror type, Element place, List<Integer> outerDigits) {
    List<Integer> own = digitsOn(place);
    MappedType mapped = map(type, place, own.isEmpty() ? outerDigits : own);
    if (!own.isEmpty() && mapped.walk().noneMatch(part -> part.is(Leaf.DECIMAL))) {
      throw Problem.NEEDLESS_DECIMAL.at(place);
    }
    return mapped;
  }

  /** The struct of a state class's fields. */
  Struct mapState(DeclaredType type, Element place, List<Integer> outerDigits) {
    return structs.mapState(type, place, outerDigits);
  }

  static List<Integer> digitsOn(Element element) {
    Optional<Annotations> decimal = Annotations.find(element, "Decimal");
    if (!decimal.isPresent()) {
      return Collections.emptyList();
    }
    int precision = decimal.get().get("precision", Integer.class);
    int scale = decimal.get().get("scale", Integer.class);
    if (precision < 1 || precision > 38 || scale < 0 || scale > precision) {
      throw Problem.BAD_DECIMAL.at(element, precision, scale);
    }
    return Arrays.asList(precision, scale);
  }

  private MappedType map(TypeMirror type, Element place, List<Integer> digits) {
    TypeName java = site.nameOf(type, place);
    Optional<Leaf> leaf =
        type.getKind() == TypeKind.VOID ? Optional.empty() : Leaf.named(java.box().toString());
    if (leaf.isPresent()) {
      return mapLeaf(java, leaf.get(), place, digits);
    }
    switch (type.getKind()) {
      case TYPEVAR:
        return new MappedType.Variable(
            java, ((TypeVariable) type).asElement().getSimpleName().toString());
      case WILDCARD:
        if (((WildcardType) type).getExtendsBound() == null) {
          throw Problem.WILDCARD.at(place, type);
        }
        return map(((WildcardType) type).getExtendsBound(), place, digits);
      case ARRAY:
        MappedType element = map(((ArrayType) type).getComponentType(), place, digits);
        if (use == Use.PARTIAL && element.java.equals(RuntimeClasses.SQL_VALUE)) {
          throw Problem.VARIABLE_ARRAY_IN_STATE.at(place, element.sql());
        }
        return new MappedType.Sequence(java, element, null);
      case DECLARED:
        return mapClass((DeclaredType) type, java, place, digits);
      default:
        throw Problem.UNMAPPED_TYPE.at(place, java);
    }
  }

  private MappedType mapLeaf(TypeName java, Leaf leaf, Element place, List<Integer> digits) {
    if (leaf == Leaf.PATTERN && use != Use.ARGUMENT) {
      throw Problem.PARAMETER_ONLY.at(place);
    }
    boolean needsDigits = leaf == Leaf.DECIMAL && use != Use.ARGUMENT;
    if (needsDigits && digits.isEmpty()) {
      throw Problem.MISSING_DECIMAL.at(place);
    }
    return new MappedType.Simple(java, leaf, needsDigits ? digits : Collections.emptyList());
  }

  private MappedType mapClass(
      DeclaredType type, TypeName java, Element place, List<Integer> digits) {
    TypeElement element = Site.elementOf(type);
    if (element.getKind() == ElementKind.ENUM) {
      return new MappedType.Choice(
          java,
          element.getEnclosedElements().stream()
              .filter(member -> member.getKind() == ElementKind.ENUM_CONSTANT)
              .map(member -> member.getSimpleName().toString())
              .collect(toList()));
    }
    if (Site.isClass(type, "java.util.Optional")) {
      if (use != Use.RESULT) {
        throw Problem.RESULT_ONLY.at(place);
      }
      return new MappedType.Maybe(java, map(type.getTypeArguments().get(0), place, digits));
    }
    if (!element.getQualifiedName().toString().startsWith("java.")) {
      return structs.map(type, place, digits);
    }
    if (site.as(type.asElement().asType(), "java.util.Collection").isPresent()
        && type.getTypeArguments().size() == 1) {
      ClassName implementation = implementationOf(element, place);
      return new MappedType.Sequence(
          java, map(type.getTypeArguments().get(0), place, digits), implementation);
    }
    if (site.as(type.asElement().asType(), "java.util.Map").isPresent()
        && type.getTypeArguments().size() == 2) {
      MappedType key = map(type.getTypeArguments().get(0), place, digits);
      if (!key.parts().isEmpty() && use != Use.PARTIAL) {
        throw Problem.MAP_KEY.at(place, key.sql());
      }
      return new MappedType.Mapping(
          java,
          key,
          map(type.getTypeArguments().get(1), place, digits),
          implementationOf(element, place));
    }
    throw Problem.UNMAPPED_TYPE.at(place, java);
  }

  private ClassName implementationOf(TypeElement container, Element place) {
    Class<?> standard = IMPLEMENTATIONS.get(container.getQualifiedName().toString());
    if (standard != null) {
      return ClassName.get(standard);
    }
    if (!site.hasEmptyConstructor(container)) {
      throw Problem.UNMAPPED_TYPE.at(place, container);
    }
    return ClassName.get(container);
  }
}
