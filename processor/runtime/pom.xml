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
    <!-- Only to compile against. No user of this jar needs them. -->
    <dependency>
      <groupId>io.hivefn</groupId>
      <artifactId>hivefn-spark-api</artifactId>
      <version>${project.version}</version>
      <type>pom</type>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.slf4j</groupId>
      <artifactId>slf4j-api</artifactId>
      <version>1.7.36</version>
      <scope>provided</scope>
      <exclusions>
        <exclusion>
          <groupId>*</groupId>
          <artifactId>*</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
    <dependency>
      <groupId>com.esotericsoftware.kryo</groupId>
      <artifactId>kryo</artifactId>
      <version>2.24.0</version>
      <scope>provided</scope>
      <exclusions>
        <exclusion>
          <groupId>*</groupId>
          <artifactId>*</artifactId>
        </exclusion>
      </exclusions>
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

  <profiles>
    <profile>
      <id>release</id>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-javadoc-plugin</artifactId>
            <configuration>
              <!-- The only package that users call. -->
              <sourceFileIncludes>
                <include>io/hivefn/spark/*.java</include>
              </sourceFileIncludes>
            </configuration>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
