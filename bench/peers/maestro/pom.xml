<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <groupId>dev.parcours</groupId>
  <artifactId>bench-maestro</artifactId>
  <version>0</version>
  <dependencies>
    <dependency>
      <groupId>dev.mobile</groupId>
      <artifactId>maestro-client</artifactId>
      <version>2.10.0</version>
      <!-- Opening a device runs no JavaScript, and Maven cannot resolve this one as it is declared. -->
      <exclusions>
        <exclusion>
          <groupId>org.graalvm.js</groupId>
          <artifactId>*</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
  </dependencies>
</project>
