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

  <artifactId>mayhap-format</artifactId>
  <name>Mayhap format</name>
  <description>The container of a filter file: its header, sections and checksums.</description>

  <properties>
    <mayhap.module>io.mayhap.format</mayhap.module>
  </properties>
</project>
