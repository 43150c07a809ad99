<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0"
         xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>io.mayhap</groupId>
    <artifactId>mayhap-parent</artifactId>
    <version>0.3.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>mayhap-spark</artifactId>
  <name>Mayhap for Spark</name>
  <description>Builds and queries filter files on Apache Spark.</description>

  <properties>
    <spark.version>4.3.0</spark.version>
    <mayhap.sparkJar>${project.build.directory}/mayhap-spark.jar</mayhap.sparkJar>
  </properties>

  <dependencies>
    <dependency>
      <groupId>io.mayhap</groupId>
      <artifactId>mayhap</artifactId>
    </dependency>
    <dependency>
      <groupId>org.apache.spark</groupId>
      <artifactId>spark-sql_2.13</artifactId>
      <version>${spark.version}</version>
      <scope>provided</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <configuration>
          <compilerArgs combine.children="append">
            <!-- Spark's jars name annotations and manifest paths that they do not ship. -->
            <arg>-Xlint:-classfile,-path</arg>
          </compilerArgs>
        </configuration>
      </plugin>
      <plugin>
        <!-- The one jar that users give to Spark. It holds hash4j, which Spark does not ship. -->
        <artifactId>maven-shade-plugin</artifactId>
        <executions>
          <execution>
            <phase>package</phase>
            <goals>
              <goal>shade</goal>
            </goals>
            <configuration>
              <outputFile>${mayhap.sparkJar}</outputFile>
              <createDependencyReducedPom>false</createDependencyReducedPom>
              <filters>
                <filter>
                  <artifact>*:*</artifact>
                  <excludes>
                    <exclude>**/module-info.class</exclude>
                    <exclude>META-INF/MANIFEST.MF</exclude>
                  </excludes>
                </filter>
              </filters>
              <transformers>
                <transformer implementation="org.apache.maven.plugins.shade.resource.ManifestResourceTransformer">
                  <manifestEntries>
                    <Multi-Release>true</Multi-Release>
                  </manifestEntries>
                </transformer>
              </transformers>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <!-- Spark's own jars, for the executors of the tests and for the benchmark. -->
        <artifactId>maven-dependency-plugin</artifactId>
        <executions>
          <execution>
            <id>list-spark-jars</id>
            <phase>package</phase>
            <goals>
              <goal>build-classpath</goal>
            </goals>
            <configuration>
              <includeScope>provided</includeScope>
              <outputFile>${project.build.directory}/spark-classpath</outputFile>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <configuration>
          <argLine>@${project.basedir}/jvm.options -Xmx1g -XX:TieredStopAtLevel=1</argLine>
          <systemPropertyVariables>
            <mayhap.target>${project.build.directory}</mayhap.target>
          </systemPropertyVariables>
          <environmentVariables>
            <SPARK_HOME>${project.build.directory}/spark-home</SPARK_HOME>
            <SPARK_SCALA_VERSION>2.13</SPARK_SCALA_VERSION>
            <SPARK_LOCAL_IP>127.0.0.1</SPARK_LOCAL_IP>
            <SPARK_LOCAL_HOSTNAME>localhost</SPARK_LOCAL_HOSTNAME>
          </environmentVariables>
        </configuration>
        <executions>
          <execution>
            <!-- After "package", because the executors load the jar that users get. -->
            <id>default-test</id>
            <phase>integration-test</phase>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
