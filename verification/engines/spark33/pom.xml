<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>io.hivefn</groupId>
    <artifactId>hivefn-engines</artifactId>
    <version>0.3.0</version>
  </parent>
  <artifactId>hivefn-engine-spark33</artifactId>
  <packaging>pom</packaging>
  <description>Spark 3.3 with Hive support.</description>

  <dependencies>
    <dependency>
      <groupId>org.apache.spark</groupId>
      <artifactId>spark-hive_2.12</artifactId>
      <version>3.3.4</version>
    </dependency>
  </dependencies>
</project>
