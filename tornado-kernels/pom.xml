<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.whirl</groupId>
    <artifactId>whirl-parent</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>whirl-tornado-kernels</artifactId>
  <name>Whirl TornadoVM kernels</name>
  <description>Whirl's kernels, and the engine that runs them through TornadoVM.</description>

  <properties>
    <tornado.args>${project.build.directory}/tornado.args</tornado.args>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.whirl</groupId>
      <artifactId>whirl-imaging</artifactId>
    </dependency>
    <dependency>
      <groupId>io.github.beehive-lab</groupId>
      <artifactId>tornado-api</artifactId>
      <version>${tornado.version}</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>dev.whirl</groupId>
      <artifactId>whirl-imaging</artifactId>
      <type>test-jar</type>
    </dependency>
    <dependency>
      <groupId>dev.whirl</groupId>
      <artifactId>whirl-video</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.whirl</groupId>
      <artifactId>whirl-video</artifactId>
      <version>${project.version}</version>
      <type>test-jar</type>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.whirl</groupId>
      <artifactId>whirl-golden</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <resources>
      <resource>
        <directory>src/main/resources</directory>
      </resource>
      <resource>
        <directory>../tornado-config</directory>
        <targetPath>dev/whirl/tornado</targetPath>
        <includes>
          <include>workgroups.properties</include>
        </includes>
      </resource>
    </resources>
    <plugins>
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>exec-maven-plugin</artifactId>
        <executions>
          <execution>
            <id>flags-for-tests</id>
            <phase>process-test-classes</phase>
            <goals>
              <goal>exec</goal>
            </goals>
            <configuration>
              <executable>sh</executable>
              <arguments>
                <argument>${project.basedir}/../tornado-config/jvm-flags</argument>
              </arguments>
              <outputFile>${tornado.args}</outputFile>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <configuration>
          <argLine>"@${tornado.args}" --enable-native-access=ALL-UNNAMED</argLine>
          <!-- Graal's own assertions reject the graphs that TornadoVM makes. -->
          <enableAssertions>false</enableAssertions>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
