package io.hivefn.processor.parse;

import static java.util.stream.Collectors.toList;

import com.squareup.javapoet.ClassName;
import com.squareup.javapoet.TypeName;
import io.hivefn.processor.model.RuntimeClasses;
import io.hivefn.processor.model.type.EnumType;
import io.hivefn.processor.model.type.Leaf;
import io.hivefn.processor.model.type.LeafType;
import io.hivefn.processor.model.type.MapType;
import io.hivefn.processor.model.type.MappedType;
import io.hivefn.processor.model.type.OptionalType;
import io.hivefn.processor.model.type.PrecisionAndScale;
import io.hivefn.processor.model.type.SequenceType;
import io.hivefn.processor.model.type.StructType;
import io.hivefn.processor.model.type.VariableType;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.LinkedList;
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
  MappedType mapDeclared(TypeMirror type, Element place, Optional<PrecisionAndScale> outerSize) {
    Optional<PrecisionAndScale> own = decimalSizeOn(place);
    MappedType mapped = map(type, place, own.isPresent() ? own : outerSize);
    if (own.isPresent() && mapped.walk().noneMatch(part -> part.is(Leaf.DECIMAL))) {
      throw Problem.NEEDLESS_DECIMAL.at(place);
    }
    return mapped;
  }

  /** The struct of a state class's fields. */
  StructType mapState(DeclaredType type, Element place, Optional<PrecisionAndScale> outerSize) {
    return structs.mapState(type, place, outerSize);
  }

  static Optional<PrecisionAndScale> decimalSizeOn(Element element) {
    Optional<Annotations> decimal = Annotations.find(element, "Decimal");
    if (!decimal.isPresent()) {
      return Optional.empty();
    }
    int precision = decimal.get().get("precision", Integer.class);
    int scale = decimal.get().get("scale", Integer.class);
    if (precision < 1 || precision > 38 || scale < 0 || scale > precision) {
      throw Problem.BAD_DECIMAL.at(element, precision, scale);
    }
    return Optional.of(PrecisionAndScale.of(precision, scale));
  }

  private MappedType map(TypeMirror type, Element place, Optional<PrecisionAndScale> size) {
    TypeName java = site.nameOf(type, place);
    Optional<Leaf> leaf =
        type.getKind() == TypeKind.VOID ? Optional.empty() : Leaf.named(java.box().toString());
    if (leaf.isPresent()) {
      return mapLeaf(java, leaf.get(), place, size);
    }
    switch (type.getKind()) {
      case TYPEVAR:
        return VariableType.of(java, ((TypeVariable) type).asElement().getSimpleName().toString());
      case WILDCARD:
        if (((WildcardType) type).getExtendsBound() == null) {
          throw Problem.WILDCARD.at(place, type);
        }
        return map(((WildcardType) type).getExtendsBound(), place, size);
      case ARRAY:
        MappedType element = map(((ArrayType) type).getComponentType(), place, size);
        if (use == Use.PARTIAL && element.java().equals(RuntimeClasses.SQL_VALUE)) {
          throw Problem.VARIABLE_ARRAY_IN_STATE.at(place, element.sql());
        }
        return SequenceType.of(java, element, Optional.empty());
      case DECLARED:
        return mapClass((DeclaredType) type, java, place, size);
      default:
        throw Problem.UNMAPPED_TYPE.at(place, java);
    }
  }

  private MappedType mapLeaf(
      TypeName java, Leaf leaf, Element place, Optional<PrecisionAndScale> size) {
    if (leaf == Leaf.PATTERN && use != Use.ARGUMENT) {
      throw Problem.PARAMETER_ONLY.at(place);
    }
    boolean needsSize = leaf == Leaf.DECIMAL && use != Use.ARGUMENT;
    if (needsSize && !size.isPresent()) {
      throw Problem.MISSING_DECIMAL.at(place);
    }
    return LeafType.of(java, leaf, needsSize ? size : Optional.empty());
  }

  private MappedType mapClass(
      DeclaredType type, TypeName java, Element place, Optional<PrecisionAndScale> size) {
    TypeElement element = Site.elementOf(type);
    if (element.getKind() == ElementKind.ENUM) {
      return EnumType.of(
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
      return OptionalType.of(java, map(type.getTypeArguments().get(0), place, size));
    }
    if (!element.getQualifiedName().toString().startsWith("java.")) {
      return structs.map(type, place, size);
    }
    if (site.as(type.asElement().asType(), "java.util.Collection").isPresent()
        && type.getTypeArguments().size() == 1) {
      ClassName implementation = implementationOf(element, place);
      return SequenceType.of(
          java, map(type.getTypeArguments().get(0), place, size), Optional.of(implementation));
    }
    if (site.as(type.asElement().asType(), "java.util.Map").isPresent()
        && type.getTypeArguments().size() == 2) {
      MappedType key = map(type.getTypeArguments().get(0), place, size);
      if (!key.parts().isEmpty() && use != Use.PARTIAL) {
        throw Problem.MAP_KEY.at(place, key.sql());
      }
      return MapType.of(
          java,
          key,
          map(type.getTypeArguments().get(1), place, size),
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
