<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.whirl</groupId>
    <artifactId>whirl-parent</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>whirl-cli</artifactId>
  <name>Whirl command line</name>
  <description>The whirl command and its distribution.</description>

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
      <artifactId>whirl-golden</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.whirl</groupId>
      <artifactId>whirl-video</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.whirl</groupId>
      <artifactId>whirl-samples</artifactId>
    </dependency>
    <dependency>
      <groupId>info.picocli</groupId>
      <artifactId>picocli</artifactId>
      <version>4.7.7</version>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-clean-plugin</artifactId>
        <executions>
          <!-- Every jar in lib is on the class path, so none may be left from an earlier build. -->
          <execution>
            <id>old-distribution</id>
            <phase>prepare-package</phase>
            <goals>
              <goal>clean</goal>
            </goals>
            <configuration>
              <excludeDefaultDirectories>true</excludeDefaultDirectories>
              <filesets>
                <fileset>
                  <directory>${project.build.directory}/whirl</directory>
                </fileset>
              </filesets>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-assembly-plugin</artifactId>
        <version>3.7.1</version>
        <configuration>
          <descriptors>
            <descriptor>src/assembly/distribution.xml</descriptor>
          </descriptors>
          <appendAssemblyId>false</appendAssemblyId>
          <attach>false</attach>
        </configuration>
        <executions>
          <execution>
            <id>folder</id>
            <phase>package</phase>
            <goals>
              <goal>single</goal>
            </goals>
            <configuration>
              <finalName>whirl</finalName>
              <formats>
                <format>dir</format>
              </formats>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
