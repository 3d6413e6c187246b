<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>io.hivefn</groupId>
    <artifactId>hivefn-engines-on-mapreduce</artifactId>
    <version>0.3.0</version>
    <relativePath>../mapreduce/pom.xml</relativePath>
  </parent>
  <artifactId>hivefn-engine-hive31</artifactId>
  <packaging>pom</packaging>
  <description>Hive 3.1, with Beeline.</description>

  <properties>
    <hive.version>3.1.3</hive.version>
    <hadoop.version>3.1.0</hadoop.version>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.apache.hive</groupId>
      <artifactId>hive-beeline</artifactId>
      <version>${hive.version}</version>
      <exclusions>
        <exclusion>
          <groupId>*</groupId>
          <artifactId>*</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
    <dependency>
      <groupId>net.sf.supercsv</groupId>
      <artifactId>super-csv</artifactId>
      <version>2.2.0</version>
    </dependency>
    <dependency>
      <groupId>jline</groupId>
      <artifactId>jline</artifactId>
      <version>2.12</version>
    </dependency>
  </dependencies>
</project>
