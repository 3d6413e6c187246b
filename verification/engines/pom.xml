<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>io.hivefn</groupId>
    <artifactId>hivefn-verification</artifactId>
    <version>0.3.0</version>
  </parent>
  <artifactId>hivefn-engines</artifactId>
  <packaging>pom</packaging>
  <description>The class paths of the other engines that the conformance suite runs on.</description>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
        <executions>
          <execution>
            <id>class-path</id>
            <phase>package</phase>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <profile>
      <id>engines</id>
      <modules>
        <module>hive11</module>
        <module>hive21</module>
        <module>hive23</module>
        <module>hive31</module>
        <module>hive41</module>
        <module>hive42</module>
        <module>spark33</module>
        <module>spark35</module>
        <module>spark4</module>
        <module>flink</module>
        <module>kryo-patch</module>
        <module>yarn</module>
      </modules>
    </profile>
  </profiles>
</project>
