<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>io.hivefn</groupId>
    <artifactId>hivefn-engines-on-mapreduce</artifactId>
    <version>0.3.0</version>
    <relativePath>../mapreduce/pom.xml</relativePath>
  </parent>
  <artifactId>hivefn-engine-hive11</artifactId>
  <packaging>pom</packaging>
  <description>Hive 1.1.</description>

  <properties>
    <hive.version>1.1.0</hive.version>
  </properties>
</project>
