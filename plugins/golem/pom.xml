<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>plyground</groupId>
    <artifactId>plyground</artifactId>
    <version>1.0.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>plyground-golem</artifactId>
  <name>Plyground Golem</name>

  <dependencies>
    <dependency>
      <groupId>plyground</groupId>
      <artifactId>plyground-api</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>

  <build>
    <resources>
      <resource>
        <directory>src/main/resources</directory>
      </resource>
      <!-- Students read the Javadoc of the game's state as they write. -->
      <resource>
        <directory>src/main/java</directory>
        <targetPath>plyground/api-sources</targetPath>
        <includes>
          <include>plyground/*/*.java</include>
        </includes>
      </resource>
    </resources>
  </build>
</project>
