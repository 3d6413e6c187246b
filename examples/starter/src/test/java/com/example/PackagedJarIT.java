package com.example;

import io.hivefn.testkit.PackagedJar;
import java.io.IOException;
import java.nio.file.Paths;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

class PackagedJarIT {
  @TestFactory
  Stream<DynamicTest> theJarWorksByItself() throws IOException {
    return PackagedJar.tests(Paths.get(System.getProperty("jar")));
  }
}
