package io.hivefn.runtime;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.lang.reflect.Method;
import org.junit.jupiter.api.Test;

/** The layers that docs/architecture.md describes. */
class ImportRulesTest {
  private static final JavaClasses RUNTIME = new ClassFileImporter().importPath("target/classes");
  private static final String[] INTERFACES = {
    ".runtime.scalar", ".runtime.aggregate", ".runtime.table", ".runtime.vector"
  };

  @Test
  void usesOnlyTheJdkHiveAndHadoop() {
    classes()
        .should()
        .onlyDependOnClassesThat()
        .resideInAnyPackage(
            "io.hivefn.runtime..", "java..", "org.apache.hadoop..", "org.jspecify..")
        .check(RUNTIME);
  }

  @Test
  void hasNoCycles() {
    slices().matching("io.hivefn.runtime.(*)").should().beFreeOfCycles().check(RUNTIME);
  }

  @Test
  void nothingUsesOneOfHivesInterfacesButItself() {
    for (String each : INTERFACES) {
      noClasses()
          .that()
          .resideOutsideOfPackage("io.hivefn" + each)
          .should()
          .dependOnClassesThat()
          .resideInAPackage("io.hivefn" + each)
          .check(RUNTIME);
    }
  }

  @Test
  void theEnginesRoomKnowsNothingOfCallsOrCodecs() {
    noClasses()
        .that()
        .resideInAPackage("..runtime.engine")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage("..runtime.call", "..runtime.codec")
        .check(RUNTIME);
  }

  @Test
  void onlyTheEnginesRoomReachesIntoAnEngineByReflection() {
    noClasses()
        .that()
        .resideOutsideOfPackage("..runtime.engine")
        .should()
        .dependOnClassesThat()
        .belongToAnyOf(Method.class, java.lang.reflect.Field.class)
        .check(RUNTIME);
  }
}
