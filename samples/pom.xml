<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.whirl</groupId>
    <artifactId>whirl-parent</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>whirl-samples</artifactId>
  <name>Whirl samples</name>
  <description>The filter studio and short example programs.</description>

  <dependencies>
    <dependency>
      <groupId>dev.whirl</groupId>
      <artifactId>whirl-imaging</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.whirl</groupId>
      <artifactId>whirl-imaging</artifactId>
      <type>test-jar</type>
    </dependency>
    <dependency>
      <groupId>dev.whirl</groupId>
      <artifactId>whirl-video</artifactId>
    </dependency>
    <dependency>
      <groupId>com.formdev</groupId>
      <artifactId>flatlaf</artifactId>
      <version>3.8</version>
    </dependency>
  </dependencies>
</project>
