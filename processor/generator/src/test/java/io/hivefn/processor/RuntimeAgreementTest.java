package io.hivefn.processor;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import com.squareup.javapoet.TypeName;
import io.hivefn.processor.model.Names;
import io.hivefn.processor.model.NativeForms;
import io.hivefn.processor.model.RuntimeClasses;
import io.hivefn.processor.model.type.Leaf;
import io.hivefn.processor.model.type.LeafType;
import java.lang.reflect.Method;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The processor never loads the runtime, so a few facts stand in both. */
class RuntimeAgreementTest {
  private static Class<?> runtimeClass(String subpackage, String name)
      throws ClassNotFoundException {
    return Class.forName(RuntimeClasses.named(subpackage, name).reflectionName());
  }

  private static Object call(Class<?> type, Object target, String name, Object argument)
      throws Exception {
    Method method = type.getDeclaredMethod(name, argument.getClass());
    method.setAccessible(true);
    return method.invoke(target, argument);
  }

  @ParameterizedTest
  @ValueSource(strings = {"userID", "_a__B_", "İıI", "名字_1", "ÉCOLE", "a$b c"})
  void fieldsAreMatchedAlike(String name) throws Exception {
    assertThat(call(runtimeClass("core.nested", "StructCodec"), null, "bare", name))
        .isEqualTo(Names.bare(name));
  }

  @Test
  void theSameCallsAreNative() throws Exception {
    Class<?> runtime = runtimeClass("hive.fault", "Vectorizability");
    assertThat(constant(runtime, "MAX_NATIVE_ARGUMENTS"))
        .isEqualTo(constant(NativeForms.class, "MAX_ARGUMENTS"));
    assertThat((Set<?>) constant(runtime, "ROW_ONLY"))
        .map(Object::toString)
        .containsExactlyInAnyOrderElementsOf(
            ((Set<?>) constant(NativeForms.class, "ROW_ONLY"))
                .stream()
                    .map(
                        leaf ->
                            LeafType.of(TypeName.OBJECT, (Leaf) leaf, Optional.empty())
                                .sqlIdentity())
                    .toList());
  }

  private static Object constant(Class<?> type, String name) throws Exception {
    java.lang.reflect.Field field = type.getDeclaredField(name);
    field.setAccessible(true);
    return field.get(null);
  }

  @ParameterizedTest
  @EnumSource
  void aLeafsCodecHasItsSqlType(Leaf leaf) throws Exception {
    Class<?> holder =
        leaf.isParsedOnce()
            ? runtimeClass("core.prepared", "PreparedCodecs")
            : runtimeClass("core.mapping", "Codecs");
    Object kind =
        runtimeClass("core.codec", "Codec")
            .getMethod("kind")
            .invoke(holder.getField(leaf.name()).get(null));
    LeafType type = LeafType.of(TypeName.OBJECT, leaf, Optional.empty());
    assertThat(kind).hasToString(type.sqlIdentity());
  }

  @ParameterizedTest
  @EnumSource(
      value = Leaf.class,
      names = {"PATTERN", "ZONE_ID", "UUID", "BIG_INTEGER"},
      mode = EnumSource.Mode.EXCLUDE) // Their codecs check these.
  void aSettingParsesWhereADefaultDoes(Leaf leaf) throws Exception {
    Object kind =
        runtimeClass("core.codec", "Codec")
            .getMethod("kind")
            .invoke(runtimeClass("core.mapping", "Codecs").getField(leaf.name()).get(null));
    Object host = runtimeClass("core.host", "Host").getConstructor().newInstance();
    Object context =
        runtimeClass("core.codec", "CallContext").getConstructor(host.getClass()).newInstance(host);
    Method parse =
        runtimeClass("core.call", "SettingText")
            .getDeclaredMethod("parse", String.class, kind.getClass(), context.getClass());
    parse.setAccessible(true);
    for (String text :
        "|TRUE|yes|1|+1| 1|128|32768|2147483648|1.5|1f|1e39|1e309|-Infinity|NaN|2020-01-31|2021-02-29|2020-01-31 01:02|2020-01-31T01:02:03Z|PT1H|P1Y|P1D"
            .split("\\|", -1)) {
      assertThat(catchThrowable(() -> parse.invoke(null, text, kind, context)) == null)
          .as(text)
          .isEqualTo(leaf.literalOf(text).isPresent());
    }
  }
}
