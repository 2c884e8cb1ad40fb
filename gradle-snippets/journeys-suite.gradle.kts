// Google's Journeys suite. It needs AGP 9, and android.experimental.testSuiteSupport=true in gradle.properties.
android {
    testOptions {
        suites {
            create("journeysTest") {
                assets { }
                targets { create("default") { } }
                useJunitEngine {
                    inputs += listOf(com.android.build.api.dsl.AgpTestSuiteInputParameters.TESTED_APKS)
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
