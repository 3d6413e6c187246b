package io.hivefn.processor.parse;

import static java.util.stream.Collectors.toCollection;
import static java.util.stream.Collectors.toList;

import com.squareup.javapoet.ClassName;
import com.squareup.javapoet.ParameterizedTypeName;
import com.squareup.javapoet.TypeName;
import io.hivefn.processor.model.Callee;
import io.hivefn.processor.model.Names;
import io.hivefn.processor.model.Parameter;
import io.hivefn.processor.model.Prose;
import io.hivefn.processor.model.type.DecimalSize;
import io.hivefn.processor.model.type.EnumType;
import io.hivefn.processor.model.type.Leaf;
import io.hivefn.processor.model.type.LeafType;
import io.hivefn.processor.model.type.MappedType;
import io.hivefn.processor.model.type.StructType;
import java.util.AbstractMap;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.BiPredicate;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;

/** Maps records, plain classes and aggregate states to structs. */
final class StructMapper {
  /** A generic class can contain itself without ever repeating a type. */
  private static final int MAX_NESTING = 64;

  private final TypeMapper mapper;
  private final List<TypeName> enclosing = new ArrayList<>();

  StructMapper(TypeMapper mapper) {
    this.mapper = mapper;
  }

  StructType map(DeclaredType type, Element place, Optional<DecimalSize> size) {
    TypeElement element = Site.elementOf(type);
    TypeName java = mapper.site.nameOf(type, place);
    boolean isRecord = element.getKind().name().equals("RECORD");
    List<FieldAccess> fields = accessTo(type, place);
    if (fields.stream().noneMatch(field -> field.isReadable)) {
      throw Problem.UNMAPPED_TYPE.at(place, java);
    }
    if (isRecord) {
      List<String> order = componentNames(element);
      fields.sort(Comparator.comparing(field -> order.indexOf(field.name)));
    }
    List<StructType.Field> members = members(type, fields, place, size);
    if (mapper.use == TypeMapper.Use.RESULT) {
      return StructType.of(java, members, java, StructType.Construction.NONE, members);
    }
    Site.requireStatic(element);
    Optional<List<StructType.Field>> order =
        isRecord ? Optional.of(members) : constructorOrder(type, members);
    if (order.isPresent()) {
      return StructType.of(java, members, java, StructType.Construction.ALL_FIELDS, order.get());
    }
    boolean inState = mapper.use == TypeMapper.Use.PARTIAL;
    if (!mapper.site.hasEmptyConstructor(element)
        || members.stream()
            .anyMatch(member -> inState ? !member.isRestorable() : member.isFinal())) {
      throw Problem.NO_CONSTRUCTOR.at(element, element.getSimpleName());
    }
    return StructType.of(
        java,
        members,
        java,
        inState ? StructType.Construction.REFILL : StructType.Construction.ASSIGN,
        members);
  }

  /** Map.Entry, or one of the JDK's classes for it. */
  static StructType entry(TypeName java, TypeElement element, MappedType key, MappedType value) {
    List<StructType.Field> fields =
        Arrays.asList(
            StructType.Field.of(
                "key", key, Optional.of("getKey"), Optional.empty(), true, Prose.EMPTY),
            StructType.Field.of(
                "value", value, Optional.of("getValue"), Optional.empty(), true, Prose.EMPTY));
    ClassName made =
        element.getKind().isInterface()
            ? ClassName.get(AbstractMap.SimpleEntry.class)
            : ClassName.get(element);
    return StructType.of(
        java,
        fields,
        ParameterizedTypeName.get(made, key.java(), value.java()),
        StructType.Construction.ALL_FIELDS,
        fields);
  }

  StructType mapState(
      DeclaredType type, Callee constructor, Element place, Optional<DecimalSize> size) {
    List<FieldAccess> fields = accessTo(type, place);
    if (fields.isEmpty()) {
      throw Problem.STATE_WITHOUT_FIELDS.at(type.asElement(), type.asElement().getSimpleName());
    }
    fields.removeIf(
        field -> constructor.options().stream().anyMatch(option -> holdsOption(field, option)));
    List<StructType.Field> members = members(type, fields, place, size);
    for (int i = 0; i < members.size(); i++) {
      // A value worked out from the options is made again, and the runtime checks that it is the
      // same.
      boolean isMadeAgain = !constructor.options().isEmpty() && isPlainValue(members.get(i).type());
      if (!members.get(i).isRestorable() && !isMadeAgain) {
        throw Problem.FINAL_STATE_FIELD.at(fields.get(i).field, members.get(i).javaName());
      }
    }
    TypeName java = mapper.site.nameOf(type, place);
    return StructType.of(java, members, java, StructType.Construction.STATE, members);
  }

  /** Whether the field is final, and just keeps an option that cannot change or cannot travel. */
  private boolean holdsOption(FieldAccess field, Parameter option) {
    return field.field.getModifiers().contains(Modifier.FINAL)
        && field.name.equals(option.javaName())
        && mapper.site.nameOf(field.type, field.field).equals(option.java())
        && option
            .ifSql()
            .allMatch(
                argument ->
                    argument.loader().isPresent()
                        || (!argument.varargs() && isPlainValue(argument.type())));
  }

  private static boolean isPlainValue(MappedType type) {
    return type instanceof EnumType
        || (type instanceof LeafType && !type.is(Leaf.BINARY) && !type.is(Leaf.TEXT));
  }

  private List<FieldAccess> accessTo(DeclaredType type, Element place) {
    Site.rejectWildcards(type, place);
    return fieldsOf(Site.elementOf(type)).stream()
        .map(field -> new FieldAccess(mapper.site, type, field))
        .collect(toCollection(ArrayList::new));
  }

  /** The Eclipse compiler lists a record's fields by name. Java 8's API has no records. */
  private static List<String> componentNames(TypeElement record) {
    try {
      List<?> components =
          (List<?>) TypeElement.class.getMethod("getRecordComponents").invoke(record);
      return components.stream()
          .map(component -> ((Element) component).getSimpleName().toString())
          .collect(toList());
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("This compiler has records but no way to read them", e);
    }
  }

  /** Inherited ones first. */
  private List<VariableElement> fieldsOf(TypeElement type) {
    mapper.site.waitForLombok(type);
    TypeMirror parent = type.getSuperclass();
    if (parent.getKind() == TypeKind.ERROR) {
      throw new Unresolved();
    }
    List<VariableElement> fields =
        parent.getKind() == TypeKind.DECLARED
            ? fieldsOf(Site.elementOf(parent))
            : new ArrayList<>();
    for (VariableElement field : ElementFilter.fieldsIn(type.getEnclosedElements())) {
      if (!field.getModifiers().contains(Modifier.STATIC)
          && !field.getModifiers().contains(Modifier.TRANSIENT)) {
        fields.add(field);
      }
    }
    return fields;
  }

  private List<StructType.Field> members(
      DeclaredType type, List<FieldAccess> fields, Element place, Optional<DecimalSize> size) {
    TypeName java = mapper.site.nameOf(type, place);
    if (enclosing.contains(java) || enclosing.size() > MAX_NESTING) {
      throw Problem.RECURSIVE_TYPE.at(place, type.asElement().getSimpleName());
    }
    enclosing.add(java);
    List<StructType.Field> members = new ArrayList<>();
    for (FieldAccess field : fields) {
      if (!field.isReadable) {
        throw Problem.PRIVATE_FIELD.at(field.field, field.name);
      }
      checkName(field.field, members);
      members.add(field.as(mapper.mapDeclared(field.type, field.field, size)));
    }
    enclosing.remove(enclosing.size() - 1);
    return members;
  }

  private static void checkName(VariableElement field, List<StructType.Field> earlier) {
    String name = field.getSimpleName().toString();
    if (!name.matches("[\\p{L}\\d_]+")) {
      throw Problem.BAD_FIELD_NAME.at(field, name);
    }
    for (StructType.Field other : earlier) {
      if (Names.bare(other.javaName()).equals(Names.bare(name))) {
        throw Problem.FIELDS_CLASH.at(field, other.javaName(), name);
      }
    }
  }

  /** The members as a constructor for all of them takes them. */
  private Optional<List<StructType.Field>> constructorOrder(
      DeclaredType type, List<StructType.Field> members) {
    if (type.asElement().getModifiers().contains(Modifier.ABSTRACT)) {
      return Optional.empty();
    }
    return ElementFilter.constructorsIn(type.asElement().getEnclosedElements()).stream()
        .filter(
            constructor ->
                constructor.getParameters().size() == members.size()
                    && mapper.site.canReach(constructor))
        .map(constructor -> match(type, constructor, members))
        .filter(order -> !order.contains(null))
        .findFirst();
  }

  /**
   * Pairs each parameter with a field of its type: by name, then by one name starting the other,
   * then as the only one left. Never by position, which would swap two ints without a word.
   */
  private List<StructType.Field> match(
      DeclaredType type, ExecutableElement constructor, List<StructType.Field> members) {
    List<? extends TypeMirror> types = mapper.site.typeOf(type, constructor).getParameterTypes();
    List<StructType.Field> order = Arrays.asList(new StructType.Field[members.size()]);
    List<BiPredicate<String, String>> rules =
        Arrays.asList(String::equals, (a, b) -> a.startsWith(b) || b.startsWith(a), (a, b) -> true);
    for (BiPredicate<String, String> rule : rules) {
      for (int i = 0; i < order.size(); i++) {
        String name = Names.bare(constructor.getParameters().get(i).getSimpleName().toString());
        TypeName wanted = mapper.site.nameOf(types.get(i), constructor);
        List<StructType.Field> candidates =
            members.stream()
                .filter(
                    member ->
                        !order.contains(member)
                            && member.type().java().equals(wanted)
                            && rule.test(name, Names.bare(member.javaName())))
                .collect(toList());
        if (order.get(i) == null && candidates.size() == 1) {
          order.set(i, candidates.get(0));
        }
      }
    }
    return order;
  }
}
