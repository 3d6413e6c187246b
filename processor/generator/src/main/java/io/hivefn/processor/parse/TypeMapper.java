package io.hivefn.processor.parse;

import static java.util.stream.Collectors.toList;

import com.squareup.javapoet.ArrayTypeName;
import com.squareup.javapoet.ClassName;
import com.squareup.javapoet.TypeName;
import io.hivefn.processor.model.Callee;
import io.hivefn.processor.model.RuntimeClasses;
import io.hivefn.processor.model.type.ConvertedType;
import io.hivefn.processor.model.type.DecimalSize;
import io.hivefn.processor.model.type.EnumType;
import io.hivefn.processor.model.type.Leaf;
import io.hivefn.processor.model.type.LeafType;
import io.hivefn.processor.model.type.MapType;
import io.hivefn.processor.model.type.MappedType;
import io.hivefn.processor.model.type.ObjectType;
import io.hivefn.processor.model.type.OptionalType;
import io.hivefn.processor.model.type.SequenceType;
import io.hivefn.processor.model.type.StructType;
import io.hivefn.processor.model.type.VariableType;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.LinkedList;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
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

  /** The types whose conversions are being followed. */
  private final Set<TypeName> converting = new HashSet<>();

  TypeMapper(Site site, Use use) {
    this.site = site;
    this.use = use;
  }

  /** Maps what a parameter, method or field declares, under its own or else the outer @Decimal. */
  MappedType mapDeclared(TypeMirror type, Element place, Optional<DecimalSize> outerSize) {
    Optional<DecimalSize> own = DecimalParser.parse(site, place);
    MappedType mapped = map(type, place, own.isPresent() ? own : outerSize);
    if (own.isPresent() && mapped.walk().noneMatch(part -> part.is(Leaf.DECIMAL))) {
      throw Problem.NEEDLESS_DECIMAL.at(place);
    }
    return mapped;
  }

  /** The same for what the function gives as a whole, which with a @ResultType is an Object. */
  MappedType mapResult(TypeMirror type, Element place, Optional<DecimalSize> outerSize) {
    if (!Annotations.has(site.method, "ResultType")) {
      return mapDeclared(type, place, outerSize);
    }
    boolean isRow = site.rowTypeOf(site.method.getReturnType(), site.method).isPresent();
    TypeName java = site.nameOf(Site.withoutWildcard(type), place);
    if (!java.equals(TypeName.OBJECT)
        && !(isRow && java.equals(ArrayTypeName.of(TypeName.OBJECT)))) {
      throw Problem.NEEDLESS_RESULT_TYPE.at(
          place, isRow ? "a stream of Object[] or Object" : "Object");
    }
    return ObjectType.of(java);
  }

  /** The struct of a state class's fields. */
  StructType mapState(
      DeclaredType type, Callee constructor, Element place, Optional<DecimalSize> outerSize) {
    return structs.mapState(type, constructor, place, outerSize);
  }

  private MappedType map(TypeMirror type, Element place, Optional<DecimalSize> size) {
    TypeName java = site.nameOf(type, place);
    if (type.getKind() == TypeKind.DECLARED || type.getKind() == TypeKind.ARRAY) {
      Optional<MappedType> converted = mapConverted(type, java, place, size);
      if (converted.isPresent()) {
        return converted.get();
      }
    }
    if (Site.isClass(type, "java.lang.Object")) {
      if (use == Use.RESULT) {
        throw Problem.MISSING_RESULT_TYPE.at(place);
      }
      return ObjectType.of(java);
    }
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

  /** Empty unless the user has written a conversion for the type. */
  private Optional<MappedType> mapConverted(
      TypeMirror type, TypeName java, Element place, Optional<DecimalSize> size) {
    Conversions conversions = new Conversions(site);
    Optional<ExecutableElement> toSql = conversions.find(type, Conversions.TO_SQL, place);
    Optional<ExecutableElement> fromSql = conversions.find(type, Conversions.FROM_SQL, place);
    if (!toSql.isPresent() && !fromSql.isPresent()) {
      return Optional.empty();
    }
    if (use != Use.RESULT ? !fromSql.isPresent() : !toSql.isPresent()) {
      throw Problem.MISSING_CONVERSION.at(
          place, java, use != Use.RESULT ? Conversions.FROM_SQL : Conversions.TO_SQL);
    }
    if (use == Use.PARTIAL && !toSql.isPresent()) {
      throw Problem.MISSING_CONVERSION.at(place, java, Conversions.TO_SQL);
    }
    if (!converting.add(java)) {
      throw Problem.RECURSIVE_TYPE.at(place, java);
    }
    MappedType underlying;
    if (use == Use.ARGUMENT) {
      VariableElement taken = fromSql.get().getParameters().get(0);
      underlying = mapDeclared(taken.asType(), taken, size);
    } else {
      underlying = mapDeclared(toSql.get().getReturnType(), toSql.get(), size);
    }
    converting.remove(java);
    if (use == Use.PARTIAL) {
      TypeName read = site.nameOf(fromSql.get().getParameters().get(0).asType(), place);
      if (!read.box().equals(underlying.java().box())) {
        throw Problem.CONVERSIONS_DISAGREE.at(place, java, underlying.java(), read);
      }
    }
    return Optional.of(
        ConvertedType.of(
            java,
            underlying,
            fromSql.filter(any -> use != Use.RESULT).map(conversions::calleeOf),
            toSql.filter(any -> use != Use.ARGUMENT).map(conversions::calleeOf)));
  }

  private MappedType mapLeaf(TypeName java, Leaf leaf, Element place, Optional<DecimalSize> size) {
    if (leaf.isParsedOnce() && use != Use.ARGUMENT) {
      throw Problem.PARAMETER_ONLY.at(place, ((ClassName) java).simpleName(), "String");
    }
    if (leaf.isOptional() && use != Use.RESULT) {
      throw Problem.RESULT_ONLY.at(place);
    }
    boolean isWritten = leaf == Leaf.DECIMAL && use != Use.ARGUMENT;
    // A state's decimals travel with all their digits.
    if (isWritten && use == Use.RESULT && !size.isPresent()) {
      throw Problem.MISSING_DECIMAL.at(place);
    }
    return LeafType.of(java, leaf, isWritten ? size : Optional.empty());
  }

  private MappedType mapClass(
      DeclaredType type, TypeName java, Element place, Optional<DecimalSize> size) {
    if (use == Use.ARGUMENT) {
      HandWrittenHabits.reject(site, type, place);
    }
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
    if (Site.isClass(type, "java.lang.Iterable") && type.getTypeArguments().size() == 1) {
      if (use != Use.ARGUMENT) {
        throw Problem.PARAMETER_ONLY.at(place, "Iterable", "List, or for rows a Stream,");
      }
      return SequenceType.of(
          java,
          map(type.getTypeArguments().get(0), place, size),
          Optional.of(ClassName.get(ArrayList.class)));
    }
    if (!element.getQualifiedName().toString().startsWith("java.")) {
      return structs.map(type, place, size);
    }
    if (site.as(type.asElement().asType(), "java.util.Map.Entry").isPresent()) {
      return StructMapper.entry(
          java,
          element,
          map(type.getTypeArguments().get(0), place, size),
          map(type.getTypeArguments().get(1), place, size));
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
      if (!key.unconverted().parts().isEmpty() && use != Use.PARTIAL) {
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
