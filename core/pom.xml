<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0"
         xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>io.mayhap</groupId>
    <artifactId>mayhap-parent</artifactId>
    <version>0.3.0</version>
  </parent>

  <artifactId>mayhap-core</artifactId>
  <name>Mayhap core</name>
  <description>Key encoding and the filter families, with no files.</description>

  <properties>
    <mayhap.module>io.mayhap.core</mayhap.module>
    <argLine>--add-modules jdk.incubator.vector</argLine>
  </properties>

  <dependencies>
    <dependency>
      <groupId>io.mayhap</groupId>
      <artifactId>mayhap-format</artifactId>
    </dependency>
    <dependency>
      <groupId>com.dynatrace.hash4j</groupId>
      <artifactId>hash4j</artifactId>
    </dependency>
    <dependency>
      <!-- The release that implements Unicode 16.0, which the format pins. Never upgrade it. -->
      <groupId>com.ibm.icu</groupId>
      <artifactId>icu4j</artifactId>
      <version>76.1</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.google.code.gson</groupId>
      <artifactId>gson</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <configuration>
          <compilerArgs combine.children="append">
            <!-- The module descriptor does not name it: Ribbon64Kernel says why. -->
            <arg>--add-modules=jdk.incubator.vector</arg>
            <arg>--add-reads=io.mayhap.core=jdk.incubator.vector</arg>
          </compilerArgs>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
