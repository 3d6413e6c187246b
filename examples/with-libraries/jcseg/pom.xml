<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>com.example</groupId>
    <artifactId>segmenters-parent</artifactId>
    <version>1.0</version>
  </parent>
  <artifactId>jcseg-functions</artifactId>

  <dependencies>
    <dependency>
      <groupId>org.lionsoul</groupId>
      <artifactId>jcseg-core</artifactId>
      <version>2.6.3</version>
    </dependency>
  </dependencies>
</project>
