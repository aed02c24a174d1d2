<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <groupId>example</groupId>
  <artifactId>links</artifactId>
  <version>1.0</version>

  <properties>
    <maven.compiler.release>25</maven.compiler.release>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
    <!-- "chrome-cdp plugin api" writes it. -->
    <chrome-cdp.api>${project.basedir}/lib/chrome-cdp-api.jar</chrome-cdp.api>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.chromecdp</groupId>
      <artifactId>chrome-cdp-api</artifactId>
      <version>installed</version>
      <scope>system</scope>
      <systemPath>${chrome-cdp.api}</systemPath>
    </dependency>
  </dependencies>

  <build>
    <!-- With no version in its name, a new jar replaces the installed one. -->
    <finalName>${project.artifactId}</finalName>
    <plugins>
      <plugin>
        <artifactId>maven-resources-plugin</artifactId>
        <version>3.5.0</version>
      </plugin>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <version>3.16.0</version>
      </plugin>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <version>3.6.1</version>
      </plugin>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <version>3.5.1</version>
      </plugin>
    </plugins>
  </build>
</project>
