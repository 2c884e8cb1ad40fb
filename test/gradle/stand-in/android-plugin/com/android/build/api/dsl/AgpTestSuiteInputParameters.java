package com.android.build.api.dsl;

public enum AgpTestSuiteInputParameters {
  TESTED_APKS
}
