<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>io.hivefn</groupId>
    <artifactId>hivefn-engines-on-tez</artifactId>
    <version>0.3.0</version>
    <relativePath>../tez/pom.xml</relativePath>
  </parent>
  <artifactId>hivefn-engine-hive42</artifactId>
  <packaging>pom</packaging>
  <description>Hive 4.2.</description>

  <properties>
    <hive.version>4.2.0</hive.version>
    <hadoop.version>3.4.3</hadoop.version>
  </properties>
</project>
