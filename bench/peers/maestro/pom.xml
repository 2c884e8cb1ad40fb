<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <groupId>dev.parcours</groupId>
  <artifactId>bench-maestro</artifactId>
  <version>0</version>
  <dependencies>
    <dependency>
      <groupId>dev.mobile</groupId>
      <artifactId>maestro-orchestra</artifactId>
      <version>2.10.0</version>
      <!-- It is declared as a jar, which does not exist. -->
      <exclusions>
        <exclusion>
          <groupId>org.graalvm.js</groupId>
          <artifactId>js</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
    <dependency>
      <groupId>org.graalvm.js</groupId>
      <artifactId>js</artifactId>
      <version>24.2.0</version>
      <type>pom</type>
    </dependency>
  </dependencies>
</project>
