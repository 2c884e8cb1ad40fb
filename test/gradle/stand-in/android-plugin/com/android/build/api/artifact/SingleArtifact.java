package com.android.build.api.artifact;

public abstract class SingleArtifact {
  /** As Kotlin compiles an object. */
  public static final class APK extends SingleArtifact {
    public static final APK INSTANCE = new APK();
  }
}
