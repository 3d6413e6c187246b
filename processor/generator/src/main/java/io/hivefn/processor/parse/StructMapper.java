package io.hivefn.processor.parse;

import static java.util.stream.Collectors.toList;

import com.google.auto.common.MoreElements;
import com.squareup.javapoet.TypeName;
import io.hivefn.processor.model.Names;
import io.hivefn.processor.model.type.MappedType;
import io.hivefn.processor.model.type.PrecisionAndScale;
import io.hivefn.processor.model.type.StructType;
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
import javax.lang.model.type.ExecutableType;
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

  StructType map(DeclaredType type, Element place, Optional<PrecisionAndScale> size) {
    TypeElement element = Site.elementOf(type);
    TypeName java = mapper.site.nameOf(type, place);
    boolean isRecord = element.getKind().name().equals("RECORD");
    List<VariableElement> fields = fieldsOf(element);
    if (fields.isEmpty()
        || (!isRecord
            && fields.stream()
                .allMatch(field -> field.getModifiers().contains(Modifier.PRIVATE)))) {
      throw Problem.UNMAPPED_TYPE.at(place, java);
    }
    if (isRecord) {
      List<String> order = componentNames(element);
      fields.sort(Comparator.comparing(field -> order.indexOf(field.getSimpleName().toString())));
    }
    List<StructType.Field> members = members(type, fields, isRecord, place, size);
    if (mapper.use == TypeMapper.Use.RESULT) {
      return StructType.of(java, members, isRecord, StructType.Construction.NONE, members);
    }
    Site.requireStatic(element);
    if (isRecord || MoreElements.isAnnotationPresent(element, "lombok.AllArgsConstructor")) {
      return StructType.of(java, members, isRecord, StructType.Construction.ALL_FIELDS, members);
    }
    Optional<List<StructType.Field>> order = constructorOrder(type, members);
    if (order.isPresent()) {
      return StructType.of(java, members, false, StructType.Construction.ALL_FIELDS, order.get());
    }
    boolean inState = mapper.use == TypeMapper.Use.PARTIAL;
    if (!mapper.site.hasEmptyConstructor(element)
        || members.stream()
            .anyMatch(member -> member.isFinal() && !(inState && member.type().isRefillable()))) {
      throw Problem.NO_CONSTRUCTOR.at(element, element.getSimpleName());
    }
    return StructType.of(
        java,
        members,
        false,
        inState ? StructType.Construction.REFILL : StructType.Construction.ASSIGN,
        members);
  }

  StructType mapState(DeclaredType type, Element place, Optional<PrecisionAndScale> size) {
    TypeElement element = Site.elementOf(type);
    List<VariableElement> fields = fieldsOf(element);
    if (fields.isEmpty()) {
      throw Problem.STATE_WITHOUT_FIELDS.at(element, element.getSimpleName());
    }
    List<StructType.Field> members = members(type, fields, false, place, size);
    for (int i = 0; i < members.size(); i++) {
      if (members.get(i).isFinal() && !members.get(i).type().isRefillable()) {
        throw Problem.FINAL_STATE_FIELD.at(fields.get(i), members.get(i).javaName());
      }
    }
    return StructType.of(
        mapper.site.nameOf(type, place), members, false, StructType.Construction.REFILL, members);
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
  private static List<VariableElement> fieldsOf(TypeElement type) {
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
      DeclaredType type,
      List<VariableElement> fields,
      boolean isRecord,
      Element place,
      Optional<PrecisionAndScale> size) {
    TypeName java = mapper.site.nameOf(type, place);
    if (enclosing.contains(java) || enclosing.size() > MAX_NESTING) {
      throw Problem.RECURSIVE_TYPE.at(place, type.asElement().getSimpleName());
    }
    for (TypeMirror argument : type.getTypeArguments()) {
      if (argument.getKind() == TypeKind.WILDCARD) {
        throw Problem.WILDCARD.at(place, argument);
      }
    }
    enclosing.add(java);
    List<StructType.Field> members = new ArrayList<>();
    for (VariableElement field : fields) {
      String name = field.getSimpleName().toString();
      checkField(field, isRecord, members);
      MappedType mapped =
          mapper.mapDeclared(mapper.site.types.asMemberOf(type, field), field, size);
      members.add(StructType.Field.of(name, mapped, field.getModifiers().contains(Modifier.FINAL)));
    }
    enclosing.remove(enclosing.size() - 1);
    return members;
  }

  private void checkField(VariableElement field, boolean isRecord, List<StructType.Field> earlier) {
    String name = field.getSimpleName().toString();
    if (!isRecord) {
      if (field.getModifiers().contains(Modifier.PRIVATE)) {
        throw Problem.PRIVATE_FIELD.at(field, name);
      }
      mapper.site.requireReachable(field);
    }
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
    List<? extends TypeMirror> types =
        ((ExecutableType) mapper.site.types.asMemberOf(type, constructor)).getParameterTypes();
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
