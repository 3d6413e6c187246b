<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>io.hivefn</groupId>
    <artifactId>hivefn-parent</artifactId>
    <version>0.3.0</version>
  </parent>
  <artifactId>hivefn-verification</artifactId>
  <packaging>pom</packaging>
  <description>What no user installs.</description>

  <properties>
    <maven.compiler.release>17</maven.compiler.release>
    <maven.install.skip>true</maven.install.skip>
    <maven.javadoc.skip>true</maven.javadoc.skip>
    <maven.source.skip>true</maven.source.skip>
  </properties>

  <modules>
    <module>conformance</module>
    <module>benchmarks</module>
  </modules>

  <profiles>
    <profile>
      <id>engines</id>
      <modules>
        <module>flink</module>
      </modules>
    </profile>
  </profiles>
</project>
