import com.android.build.api.dsl.AgpTestSuiteInputParameters

plugins {
    id("com.android.application")
}

android {
    namespace = "dev.parcours.marche"
    compileSdk = 36

    defaultConfig {
        applicationId = "dev.parcours.marche"
        minSdk = 26
        targetSdk = 35
        versionCode = 1
        versionName = "1.0"
        // -Pbug=NAME seeds one of the bugs of bugs.json.
        resValue("string", "seeded_bug", providers.gradleProperty("bug").getOrElse("none"))
    }

    buildFeatures {
        resValues = true
    }

    testOptions {
        suites {
            create("journeysTest") {
                assets { }
                targets { create("default") { } }
                useJunitEngine {
                    inputs += listOf(AgpTestSuiteInputParameters.TESTED_APKS)
                    includeEngines += listOf("journeys-test-engine")
                    enginesDependencies("org.junit.platform:junit-platform-launcher:1.13.4")
                    enginesDependencies("org.junit.platform:junit-platform-engine:1.13.4")
                    enginesDependencies("com.android.tools.journeys:journeys-junit-engine:0.3.0")
                }
                targetVariants += listOf("debug")
            }
        }
    }
}
