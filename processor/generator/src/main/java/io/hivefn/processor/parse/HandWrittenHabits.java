package io.hivefn.processor.parse;

import com.google.common.collect.ImmutableMap;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;

/** The types that hand-written functions work with, for which a method has something else. */
final class HandWrittenHabits {
  private static final String HIVE = "org.apache.hadoop.hive.";

  /** Each stands for Hadoop's and Hive's subtypes too. */
  private static final ImmutableMap<String, Problem> ADVICE =
      ImmutableMap.<String, Problem>builder()
          .put("org.apache.hadoop.conf.Configuration", Problem.ENGINE_CONTEXT)
          .put("org.apache.hadoop.mapred.Reporter", Problem.ENGINE_CONTEXT)
          .put("org.apache.hadoop.mapreduce.JobContext", Problem.ENGINE_CONTEXT)
          .put(HIVE + "ql.exec.MapredContext", Problem.ENGINE_CONTEXT)
          .put(HIVE + "ql.session.SessionState", Problem.ENGINE_CONTEXT)
          .put(HIVE + "serde2.objectinspector.ObjectInspector", Problem.ENGINE_VALUE)
          .put(HIVE + "ql.udf.generic.GenericUDF.DeferredObject", Problem.ENGINE_VALUE)
          .put(HIVE + "ql.udf.generic.Collector", Problem.ROW_CALLBACK)
          .put("org.apache.hadoop.mapred.OutputCollector", Problem.ROW_CALLBACK)
          .build();

  private HandWrittenHabits() {}

  /** Throws a {@link Rejection} that names the replacement, if the type is one of them. */
  static void reject(Site site, TypeMirror type, Element place) {
    if (type.getKind() != TypeKind.DECLARED) {
      return;
    }
    TypeElement element = Site.elementOf(type);
    String name = element.getQualifiedName().toString();
    if (name.matches("java\\.util\\.(function\\.\\w*Consumer|stream\\.\\w*Stream\\.Builder)")) {
      throw Problem.ROW_CALLBACK.at(place, element.getSimpleName());
    }
    if (name.startsWith("org.apache.hadoop.")) {
      ADVICE.forEach(
          (habit, advice) -> {
            if (site.as(type, habit).isPresent()) {
              throw advice.at(place, element.getSimpleName());
            }
          });
    }
  }
}
