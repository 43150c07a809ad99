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

  <artifactId>mayhap-test-vectors</artifactId>
  <name>Mayhap test vectors</name>
  <description>Golden and malformed files, and the tests that hold the library to them.</description>

  <properties>
    <maven.install.skip>true</maven.install.skip>
    <fuzz.runs>10000000</fuzz.runs>
    <fuzz.target>vectors.LoaderFuzzer</fuzz.target>
  </properties>

  <dependencies>
    <dependency>
      <groupId>io.mayhap</groupId>
      <artifactId>mayhap</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.google.code.gson</groupId>
      <artifactId>gson</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <!-- The release that implements Unicode 16.0, which the format pins. Never upgrade it. -->
      <groupId>com.ibm.icu</groupId>
      <artifactId>icu4j</artifactId>
      <version>76.1</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.code-intelligence</groupId>
      <artifactId>jazzer</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <configuration>
          <skipIfEmpty>true</skipIfEmpty>
        </configuration>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <profile>
      <id>write-kit</id>
      <build>
        <plugins>
          <plugin>
            <groupId>org.codehaus.mojo</groupId>
            <artifactId>exec-maven-plugin</artifactId>
            <executions>
              <execution>
                <id>write-kit</id>
                <phase>test-compile</phase>
                <goals>
                  <goal>exec</goal>
                </goals>
                <configuration>
                  <executable>java</executable>
                  <classpathScope>test</classpathScope>
                  <commandlineArgs>-cp %classpath io.mayhap.vectors.kit.Kit</commandlineArgs>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>

    <profile>
      <id>fuzz</id>
      <build>
        <plugins>
          <plugin>
            <groupId>org.codehaus.mojo</groupId>
            <artifactId>exec-maven-plugin</artifactId>
            <executions>
              <execution>
                <id>fuzz</id>
                <phase>test-compile</phase>
                <goals>
                  <goal>exec</goal>
                </goals>
                <configuration>
                  <executable>java</executable>
                  <classpathScope>test</classpathScope>
                  <!-- The plugin makes this folder, which takes the new inputs and any finding. -->
                  <workingDirectory>${project.build.directory}/fuzz</workingDirectory>
                  <arguments>
                    <!-- A small heap turns a large allocation into a finding. -->
                    <argument>-Xmx256m</argument>
                    <argument>-XX:+UseSerialGC</argument>
                    <argument>-XX:+EnableDynamicAgentLoading</argument>
                    <argument>--enable-native-access=ALL-UNNAMED</argument>
                    <argument>--sun-misc-unsafe-memory-access=allow</argument>
                    <argument>-cp</argument>
                    <classpath/>
                    <argument>com.code_intelligence.jazzer.Jazzer</argument>
                    <argument>--target_class=io.mayhap.${fuzz.target}</argument>
                    <argument>--instrumentation_includes=io.mayhap.**</argument>
                    <argument>--instrumentation_excludes=io.mayhap.vectors.**${path.separator}io.mayhap.internal.container.MappedCopy</argument>
                    <argument>--custom_hook_includes=io.mayhap.format.**${path.separator}io.mayhap.internal.container.**${path.separator}io.mayhap.internal.family.**${path.separator}io.mayhap.internal.jit.**${path.separator}io.mayhap.internal.query.**${path.separator}io.mayhap.internal.overrides.**${path.separator}io.mayhap.internal.filter.**</argument>
                    <argument>-max_len=2600</argument>
                    <argument>-timeout=60</argument>
                    <argument>-runs=${fuzz.runs}</argument>
                    <argument>.</argument>
                    <argument>${project.basedir}/fuzz-corpus</argument>
                    <argument>${project.basedir}/golden</argument>
                    <argument>${project.basedir}/malformed</argument>
                  </arguments>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
