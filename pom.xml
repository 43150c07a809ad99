<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0"
         xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <groupId>io.mayhap</groupId>
  <artifactId>mayhap-parent</artifactId>
  <version>0.3.0</version>
  <packaging>pom</packaging>

  <name>Mayhap parent</name>
  <description>A memory-mapped filter store: a set of keys in one small file that many processes share.</description>

  <licenses>
    <license>
      <name>Apache-2.0</name>
      <url>https://www.apache.org/licenses/LICENSE-2.0.txt</url>
    </license>
  </licenses>

  <!-- .mvn/maven.config builds modules side by side, so the longest chain comes first. It also turns
       off resumed downloads, since two threads would share one partial file. -->
  <modules>
    <module>format-spec</module>
    <module>core</module>
    <module>mmap</module>
    <module>tools/lists</module>
    <module>tools/serve</module>
    <module>tools/cli</module>
    <module>test-vectors</module>
    <module>bench</module>
  </modules>

  <properties>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
    <project.build.outputTimestamp>2026-01-01T00:00:00Z</project.build.outputTimestamp>
    <!-- Not "release": 21 has java.lang.foreign as a preview, which only javac enforces. So this
         compiles against the API of 25, and only a real 21 can tell that it uses nothing newer. -->
    <maven.compiler.source>21</maven.compiler.source>
    <maven.compiler.target>21</maven.compiler.target>

    <!-- Where each module's output goes. The launcher and -Dquick each have a folder of their own. -->
    <mayhap.target>target</mayhap.target>
    <!-- A module may set these: more Error Prone flags, and the JVM options of its tests. -->
    <mayhap.errorProne/>
    <argLine/>
    <!-- Keeps "mvn verify" short. -Pslow runs only these tests, and -DexcludedGroups=none runs all.
         CI runs a test that is also tagged "once" on one JVM only, and one tagged "alone" by itself. -->
    <excludedGroups>slow</excludedGroups>
    <!-- What Agrona's buffers and Chronicle's mapped bytes need. Mayhap itself needs no flag. -->
    <mayhap.bufferFlags>--add-exports=java.base/jdk.internal.misc=ALL-UNNAMED --add-exports=java.base/sun.nio.ch=ALL-UNNAMED --add-opens=java.base/java.lang.reflect=ALL-UNNAMED -Dchronicle.analytics.disable=true</mayhap.bufferFlags>

    <errorProne.common>-Xplugin:ErrorProne -XepDisableWarningsInGeneratedCode -XepExcludedPaths:.*/generated-(test-)?sources/.* ${mayhap.errorProne}</errorProne.common>

    <agrona.version>2.6.0</agrona.version>
    <assertj.version>3.27.7</assertj.version>
    <errorProne.version>2.53.0</errorProne.version>
    <gson.version>2.15.0</gson.version>
    <hash4j.version>0.31.0</hash4j.version>
    <jazzer.version>0.30.0</jazzer.version>
    <jmh.version>1.37</jmh.version>
    <jqwik.version>1.9.3</jqwik.version>
    <jspecify.version>1.0.1</jspecify.version>
    <junit.version>5.14.5</junit.version>
    <netty.version>4.2.21.Final</netty.version>
    <nullaway.version>0.14.4</nullaway.version>
  </properties>

  <dependencyManagement>
    <dependencies>
      <dependency>
        <groupId>org.junit</groupId>
        <artifactId>junit-bom</artifactId>
        <version>${junit.version}</version>
        <type>pom</type>
        <scope>import</scope>
      </dependency>
      <dependency>
        <groupId>io.mayhap</groupId>
        <artifactId>mayhap-format</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>io.mayhap</groupId>
        <artifactId>mayhap-core</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>io.mayhap</groupId>
        <artifactId>mayhap</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>io.mayhap</groupId>
        <artifactId>mayhap-lists</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>io.mayhap</groupId>
        <artifactId>mayhap-serve</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>io.mayhap</groupId>
        <artifactId>mayhap-cli</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>com.dynatrace.hash4j</groupId>
        <artifactId>hash4j</artifactId>
        <version>${hash4j.version}</version>
      </dependency>
      <dependency>
        <groupId>org.agrona</groupId>
        <artifactId>agrona</artifactId>
        <version>${agrona.version}</version>
      </dependency>
      <dependency>
        <groupId>net.openhft</groupId>
        <artifactId>chronicle-bytes</artifactId>
        <version>2026.4</version>
        <exclusions>
          <exclusion>
            <!-- It reports each use over the network. -->
            <groupId>net.openhft</groupId>
            <artifactId>chronicle-analytics</artifactId>
          </exclusion>
        </exclusions>
      </dependency>
      <dependency>
        <groupId>com.google.code.gson</groupId>
        <artifactId>gson</artifactId>
        <version>${gson.version}</version>
      </dependency>
      <dependency>
        <groupId>org.openjdk.jmh</groupId>
        <artifactId>jmh-core</artifactId>
        <version>${jmh.version}</version>
      </dependency>
      <dependency>
        <groupId>org.openjdk.jmh</groupId>
        <artifactId>jmh-generator-annprocess</artifactId>
        <version>${jmh.version}</version>
      </dependency>
      <dependency>
        <groupId>com.code-intelligence</groupId>
        <artifactId>jazzer</artifactId>
        <version>${jazzer.version}</version>
      </dependency>
      <dependency>
        <groupId>com.code-intelligence</groupId>
        <artifactId>jazzer-api</artifactId>
        <version>${jazzer.version}</version>
      </dependency>
      <dependency>
        <groupId>com.code-intelligence</groupId>
        <artifactId>jazzer-junit</artifactId>
        <version>${jazzer.version}</version>
      </dependency>
    </dependencies>
  </dependencyManagement>

  <dependencies>
    <dependency>
      <groupId>org.jspecify</groupId>
      <artifactId>jspecify</artifactId>
      <version>${jspecify.version}</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.junit.jupiter</groupId>
      <artifactId>junit-jupiter</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.assertj</groupId>
      <artifactId>assertj-core</artifactId>
      <version>${assertj.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>net.jqwik</groupId>
      <artifactId>jqwik</artifactId>
      <version>${jqwik.version}</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <directory>${project.basedir}/${mayhap.target}</directory>

    <pluginManagement>
      <plugins>
        <plugin>
          <artifactId>maven-clean-plugin</artifactId>
          <version>3.5.0</version>
        </plugin>
        <plugin>
          <artifactId>maven-resources-plugin</artifactId>
          <version>3.5.0</version>
        </plugin>
        <plugin>
          <artifactId>maven-jar-plugin</artifactId>
          <version>3.5.1</version>
        </plugin>
        <plugin>
          <artifactId>maven-install-plugin</artifactId>
          <version>3.2.0</version>
        </plugin>
        <plugin>
          <artifactId>maven-dependency-plugin</artifactId>
          <version>3.11.0</version>
        </plugin>
        <plugin>
          <artifactId>maven-shade-plugin</artifactId>
          <version>3.6.2</version>
        </plugin>
        <plugin>
          <groupId>org.codehaus.mojo</groupId>
          <artifactId>exec-maven-plugin</artifactId>
          <version>3.6.4</version>
        </plugin>
      </plugins>
    </pluginManagement>

    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <version>3.16.0</version>
        <configuration>
          <!-- Error Prone needs javac's internals, which only a forked compiler can be given. -->
          <fork>true</fork>
          <showWarnings>true</showWarnings>
          <compilerArgs>
            <!-- "module" warns of a qualified export to a module that is compiled later.
                 "requires-automatic" warns that Agrona has no module descriptor.
                 "options" asks for "release". -->
            <arg>-Xlint:all,-incubating,-module,-requires-automatic,-options</arg>
            <arg>-Werror</arg>
            <!-- The compiler lives for seconds, too briefly to repay the optimising JIT. -->
            <arg>-J-XX:TieredStopAtLevel=1</arg>
            <arg>-J-XX:+UseSerialGC</arg>
          </compilerArgs>
        </configuration>
        <executions>
          <execution>
            <!-- Tests run on the class path, and may use what their module does not require. -->
            <id>default-testCompile</id>
            <configuration>
              <useModulePath>false</useModulePath>
              <compilerArgs combine.children="append">
                <!-- Some manifests name jars that are not beside them, and test-vectors has no main classes. -->
                <arg>-Xlint:-path</arg>
              </compilerArgs>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <version>3.6.1</version>
        <configuration>
          <useModulePath>false</useModulePath>
          <!-- Tests also get -Dmayhap.requireShared=true, with which one that needs ../shared or an
               installed tool fails where it would be skipped. -->
          <systemPropertyVariables>
            <mayhap.root>${maven.multiModuleProjectDirectory}</mayhap.root>
          </systemPropertyVariables>
          <properties>
            <configurationParameters>
              jqwik.database = ${project.build.directory}/jqwik-database
              jqwik.reporting.onlyfailures = true
            </configurationParameters>
          </properties>
        </configuration>
      </plugin>
      <plugin>
        <!-- Runs in Maven's own JVM, which must be 25 for it: tools/format sees to that. -->
        <groupId>com.diffplug.spotless</groupId>
        <artifactId>spotless-maven-plugin</artifactId>
        <version>3.11.0</version>
        <configuration>
          <java>
            <includes>
              <include>src/*/java/**/*.java</include>
              <include>.ci/consumer/src/**/*.java</include>
            </includes>
            <googleJavaFormat>
              <version>1.35.0</version>
            </googleJavaFormat>
          </java>
        </configuration>
      </plugin>
      <plugin>
        <!-- It is not marked as thread-safe, but the parent runs it first and alone, and the modules
             then only read what it found. So .mvn/jvm.config turns that warning off. -->
        <artifactId>maven-toolchains-plugin</artifactId>
        <version>3.3.0</version>
        <executions>
          <execution>
            <!-- After "validate", where a missing JDK gets a more helpful message. -->
            <phase>initialize</phase>
            <goals>
              <goal>select-jdk-toolchain</goal>
            </goals>
            <configuration>
              <version>[25,)</version>
              <!-- Also when Maven itself runs on 25, so that "jar" below is never the one on the PATH. -->
              <useJdk>Never</useJdk>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <profile>
      <id>slow</id>
      <properties>
        <groups>slow</groups>
        <excludedGroups>none</excludedGroups>
      </properties>
    </profile>
    <profile>
      <!-- Spark is a large download and slow to start, so only -Pspark builds its module. -->
      <id>spark</id>
      <modules>
        <module>tools/spark</module>
      </modules>
    </profile>

    <profile>
      <!-- Says how to get a JDK 25 when there is none. -->
      <id>explain-missing-jdk</id>
      <activation>
        <jdk>(,25)</jdk>
        <os>
          <family>unix</family>
        </os>
      </activation>
      <build>
        <plugins>
          <plugin>
            <groupId>org.codehaus.mojo</groupId>
            <artifactId>exec-maven-plugin</artifactId>
            <executions>
              <execution>
                <id>find-jdk-25</id>
                <inherited>false</inherited>
                <phase>validate</phase>
                <goals>
                  <goal>exec</goal>
                </goals>
                <configuration>
                  <executable>${project.basedir}/tools/find-jdk</executable>
                  <arguments>
                    <argument>--check</argument>
                  </arguments>
                  <!-- The toolchains plugin stops the build next, and without a stack trace. -->
                  <successCodes>0,2</successCodes>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>

    <profile>
      <!-- The jar plugin has Maven's own JDK read the module descriptor, and 17 cannot read that of 25.
           So it leaves the descriptor out, and the toolchain's jar tool adds it. -->
      <id>modular-jar</id>
      <activation>
        <file>
          <exists>src/main/java/module-info.java</exists>
        </file>
      </activation>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-jar-plugin</artifactId>
            <configuration>
              <excludes>
                <exclude>module-info.class</exclude>
              </excludes>
            </configuration>
          </plugin>
          <plugin>
            <groupId>org.codehaus.mojo</groupId>
            <artifactId>exec-maven-plugin</artifactId>
            <executions>
              <execution>
                <id>add-module-descriptor</id>
                <phase>package</phase>
                <goals>
                  <goal>exec</goal>
                </goals>
                <configuration>
                  <executable>jar</executable>
                  <arguments>
                    <argument>--update</argument>
                    <argument>--date=${project.build.outputTimestamp}</argument>
                    <argument>--file=${project.build.directory}/${project.build.finalName}.jar</argument>
                    <argument>-C</argument>
                    <argument>${project.build.outputDirectory}</argument>
                    <argument>module-info.class</argument>
                  </arguments>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>

    <profile>
      <!-- No Error Prone or NullAway. Its classes lie apart, so a full build never takes them for checked. -->
      <id>quick</id>
      <activation>
        <property>
          <name>quick</name>
        </property>
      </activation>
      <properties>
        <mayhap.target>target/quick</mayhap.target>
      </properties>
    </profile>

    <profile>
      <!-- Sources and Javadoc. Anything that a library exports without Javadoc fails the build. -->
      <id>documented</id>
      <activation>
        <property>
          <name>!quick</name>
        </property>
        <file>
          <exists>src/main/javadoc/overview.html</exists>
        </file>
      </activation>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-source-plugin</artifactId>
            <version>3.4.0</version>
            <executions>
              <execution>
                <goals>
                  <goal>jar-no-fork</goal>
                </goals>
              </execution>
            </executions>
          </plugin>
          <plugin>
            <!-- The Javadoc plugin, too, would have Maven's own JDK read the module descriptor. -->
            <groupId>org.codehaus.mojo</groupId>
            <artifactId>exec-maven-plugin</artifactId>
            <executions>
              <execution>
                <id>javadoc</id>
                <phase>prepare-package</phase>
                <goals>
                  <goal>exec</goal>
                </goals>
                <configuration>
                  <executable>javadoc</executable>
                  <classpathScope>compile</classpathScope>
                  <arguments>
                    <argument>--module-path</argument>
                    <classpath/>
                    <argument>--source-path=src/main/java</argument>
                    <argument>--module=${mayhap.module}</argument>
                    <argument>-overview</argument>
                    <argument>src/main/javadoc/overview.html</argument>
                    <argument>--no-fonts</argument>
                    <argument>-notimestamp</argument>
                    <argument>-quiet</argument>
                    <argument>-Xdoclint:all</argument>
                    <argument>-XD-Xlint:-incubating</argument>
                    <argument>-Werror</argument>
                    <argument>-J-XX:TieredStopAtLevel=1</argument>
                    <argument>-J-XX:+UseSerialGC</argument>
                    <argument>-d</argument>
                    <argument>${project.build.directory}/javadoc</argument>
                  </arguments>
                </configuration>
              </execution>
            </executions>
          </plugin>
          <plugin>
            <artifactId>maven-jar-plugin</artifactId>
            <executions>
              <execution>
                <id>javadoc</id>
                <goals>
                  <goal>jar</goal>
                </goals>
                <configuration>
                  <classifier>javadoc</classifier>
                  <classesDirectory>${project.build.directory}/javadoc</classesDirectory>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
    <profile>
      <id>lint</id>
      <activation>
        <property>
          <name>!quick</name>
        </property>
      </activation>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-compiler-plugin</artifactId>
            <configuration>
              <compilerArgs combine.children="append">
                <arg>-XDcompilePolicy=simple</arg>
                <arg>--should-stop=ifError=FLOW</arg>
                <arg>-XDaddTypeAnnotationsToSymbol=true</arg>
                <arg>-J--add-exports=jdk.compiler/com.sun.tools.javac.api=ALL-UNNAMED</arg>
                <arg>-J--add-exports=jdk.compiler/com.sun.tools.javac.file=ALL-UNNAMED</arg>
                <arg>-J--add-exports=jdk.compiler/com.sun.tools.javac.main=ALL-UNNAMED</arg>
                <arg>-J--add-exports=jdk.compiler/com.sun.tools.javac.model=ALL-UNNAMED</arg>
                <arg>-J--add-exports=jdk.compiler/com.sun.tools.javac.parser=ALL-UNNAMED</arg>
                <arg>-J--add-exports=jdk.compiler/com.sun.tools.javac.processing=ALL-UNNAMED</arg>
                <arg>-J--add-exports=jdk.compiler/com.sun.tools.javac.tree=ALL-UNNAMED</arg>
                <arg>-J--add-exports=jdk.compiler/com.sun.tools.javac.util=ALL-UNNAMED</arg>
                <arg>-J--add-opens=jdk.compiler/com.sun.tools.javac.code=ALL-UNNAMED</arg>
                <arg>-J--add-opens=jdk.compiler/com.sun.tools.javac.comp=ALL-UNNAMED</arg>
              </compilerArgs>
              <annotationProcessorPaths combine.children="append">
                <path>
                  <groupId>com.google.errorprone</groupId>
                  <artifactId>error_prone_core</artifactId>
                  <version>${errorProne.version}</version>
                </path>
                <path>
                  <groupId>com.uber.nullaway</groupId>
                  <artifactId>nullaway</artifactId>
                  <version>${nullaway.version}</version>
                </path>
              </annotationProcessorPaths>
            </configuration>
            <executions>
              <execution>
                <id>default-compile</id>
                <configuration>
                  <compilerArgs combine.children="append">
                    <arg>${errorProne.common} -Xep:NullAway:ERROR -XepOpt:NullAway:AnnotatedPackages=io.mayhap -XepOpt:NullAway:JSpecifyMode=true</arg>
                  </compilerArgs>
                </configuration>
              </execution>
              <execution>
                <id>default-testCompile</id>
                <configuration>
                  <compilerArgs combine.children="append">
                    <arg>${errorProne.common} -Xep:NullAway:OFF -Xep:RequireExplicitNullMarking:OFF</arg>
                  </compilerArgs>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
