<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.chromecdp</groupId>
    <artifactId>chrome-cdp</artifactId>
    <version>0.1.0</version>
    <relativePath>../../../pom.xml</relativePath>
  </parent>
  <artifactId>chrome-cdp-relay</artifactId>

  <dependencies>
    <dependency>
      <groupId>dev.chromecdp</groupId>
      <artifactId>chrome-cdp-verbs</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>
</project>
