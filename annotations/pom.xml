<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>io.hivefn</groupId>
    <artifactId>hivefn-parent</artifactId>
    <version>0.3.0</version>
  </parent>
  <artifactId>hivefn-annotations</artifactId>
  <description>The annotations, and everything that generated code compiles against.</description>

  <!-- Declared as provided by users, so none of this reaches their jar. -->
  <dependencies>
    <dependency>
      <groupId>io.hivefn</groupId>
      <artifactId>hivefn-runtime</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.jspecify</groupId>
      <artifactId>jspecify</artifactId>
      <scope>compile</scope>
    </dependency>
  </dependencies>
</project>
