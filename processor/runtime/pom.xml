<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>io.hivefn</groupId>
    <artifactId>hivefn-parent</artifactId>
    <version>0.3.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>
  <artifactId>hivefn-runtime</artifactId>
  <description>The support code that generated functions call.</description>

  <dependencies>
    <!-- A level further down than the test kit's whole Hive, which must win over these bare jars. -->
    <dependency>
      <groupId>io.hivefn</groupId>
      <artifactId>hivefn-hive-api</artifactId>
      <version>${project.version}</version>
      <type>pom</type>
    </dependency>
    <dependency>
      <groupId>com.google.guava</groupId>
      <artifactId>guava-testlib</artifactId>
      <version>33.5.0-jre</version>
      <scope>test</scope>
    </dependency>
    <!-- For the libraries that Hadoop needs, which the bare jars above leave out. -->
    <dependency>
      <groupId>org.apache.hadoop</groupId>
      <artifactId>hadoop-common</artifactId>
      <version>${hadoop.version}</version>
      <classifier>tests</classifier>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>net.jqwik</groupId>
      <artifactId>jqwik</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.tngtech.archunit</groupId>
      <artifactId>archunit</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <configuration>
          <implicit>none</implicit>
          <compilerArgs combine.children="append">
            <arg>-sourcepath</arg>
            <arg>${project.basedir}/src/signatures</arg>
            <arg>-Xprefer:source</arg>
          </compilerArgs>
        </configuration>
      </plugin>
      <plugin>
        <!-- Two jars in one session share the first copy of a class, so other code needs another name. -->
        <artifactId>maven-antrun-plugin</artifactId>
        <version>3.2.0</version>
        <executions>
          <execution>
            <id>hash-sources</id>
            <phase>initialize</phase>
            <goals>
              <goal>run</goal>
            </goals>
            <configuration>
              <exportAntProperties>true</exportAntProperties>
              <target>
                <checksum algorithm="SHA-256" totalproperty="sources.hash" todir="${project.build.directory}/hashes" forceoverwrite="true">
                  <fileset dir="${project.basedir}/src/main" includes="**/*.java"/>
                </checksum>
                <loadresource property="runtime.package">
                  <propertyresource name="sources.hash"/>
                  <filterchain>
                    <replaceregex pattern="(.{12}).*" replace="io.hivefn.runtime.h\1"/>
                  </filterchain>
                </loadresource>
              </target>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <configuration>
          <!-- Or the next build would relocate the relocated jar again. -->
          <forceCreation>true</forceCreation>
        </configuration>
        <executions>
          <execution>
            <!-- Early, because the processor embeds this jar even under "mvn test". -->
            <id>default-jar</id>
            <phase>compile</phase>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-shade-plugin</artifactId>
        <executions>
          <execution>
            <phase>compile</phase>
            <goals>
              <goal>shade</goal>
            </goals>
            <configuration>
              <createDependencyReducedPom>false</createDependencyReducedPom>
              <artifactSet>
                <includes>
                  <include>io.hivefn:*</include>
                </includes>
              </artifactSet>
              <relocations>
                <relocation>
                  <pattern>io.hivefn.runtime</pattern>
                  <shadedPattern>${runtime.package}</shadedPattern>
                </relocation>
              </relocations>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
