//! What is known about the plugins whose code can't be read.

/// What a plugin does to the compile class paths, besides applying [`implied`] plugins.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Effect {
    None,
    /// It adds a library, in any version, to a configuration.
    Library {
        configuration: &'static str,
        module: &'static str,
    },
    /// It adds libraries that are not looked for, and that have this name.
    Supplies(&'static str),
    /// It writes Java sources whose names can't be told.
    Generates,
    /// It compiles module-info.java apart, or with options of its own.
    LoosensModules,
}

/// What the plugin does, if it is known to add no dependencies on projects.
pub(super) fn effect(id: &str) -> Option<Effect> {
    let is_among = |families: &str| families.split_whitespace().any(|it| is_of_family(id, it));
    let library = |configuration, module| Some(Effect::Library { configuration, module });
    match id {
        "java-gradle-plugin" => return Some(Effect::Supplies("Gradle's API")),
        "org.jetbrains.kotlin.multiplatform" => return None,
        "me.champeau.jmh" => return library("jmh", "org.openjdk.jmh:jmh-core"),
        "io.freefair.lombok" | "io.franzbecker.gradle-lombok" => {
            return library("lombok", "org.projectlombok:lombok");
        }
        _ => {}
    }
    if let Some((_, name)) = SUPPLIERS.iter().find(|(families, _)| is_among(families)) {
        return Some(Effect::Supplies(name));
    }
    let kinds = [(GENERATORS, Effect::Generates), (MODULE_TOOLS, Effect::LoosensModules)];
    let special = kinds.iter().find(|(families, _)| is_among(families)).map(|it| it.1);
    special.or((is_among(CORE) || is_among(HARMLESS)).then_some(Effect::None))
}

/// Whether `id` is `family`, or starts with it and a separator.
fn is_of_family(id: &str, family: &str) -> bool {
    let is_separated = |rest: &str| family.contains('.') && rest.starts_with(['.', '-']);
    id.strip_prefix(family).is_some_and(|rest| rest.is_empty() || is_separated(rest))
}

/// The one id of a plugin that has several, or that is named by its class.
pub(super) fn canonical(id: &str) -> &str {
    match id.strip_prefix("org.gradle.").unwrap_or(id) {
        "JavaPlugin" => "java",
        "JavaBasePlugin" => "java-base",
        "JavaLibraryPlugin" => "java-library",
        "JavaPlatformPlugin" => "java-platform",
        "JavaTestFixturesPlugin" => "java-test-fixtures",
        "ApplicationPlugin" => "application",
        "GroovyPlugin" => "groovy",
        "ScalaPlugin" => "scala",
        "WarPlugin" => "war",
        "MavenPublishPlugin" => "maven-publish",
        "SigningPlugin" => "signing",
        "JacocoPlugin" => "jacoco",
        "CheckstylePlugin" => "checkstyle",
        "IdeaPlugin" => "idea",
        "EclipsePlugin" => "eclipse",
        "android" | "AppPlugin" => "com.android.application",
        "android-library" | "LibraryPlugin" => "com.android.library",
        "kotlin" => "org.jetbrains.kotlin.jvm",
        "kotlin-android" => "org.jetbrains.kotlin.android",
        "kotlin-kapt" => "org.jetbrains.kotlin.kapt",
        "spring-boot" => "org.springframework.boot",
        "me.champeau.gradle.jmh" => "me.champeau.jmh",
        other => other,
    }
}

/// The plugins that a plugin applies.
pub(super) fn implied(id: &str) -> &'static [&'static str] {
    match id {
        "java" | "com.android.base" => &["java-base"],
        "java-library"
        | "application"
        | "groovy"
        | "scala"
        | "war"
        | "java-test-fixtures"
        | "org.jetbrains.kotlin.jvm"
        | "me.champeau.jmh"
        | "io.quarkus" => &["java"],
        "antlr" | "java-gradle-plugin" | "java-library-distribution" => &["java-library"],
        "kotlin-dsl" | "groovy-gradle-plugin" => &["java-gradle-plugin"],
        "com.android.application"
        | "com.android.library"
        | "com.android.test"
        | "com.android.dynamic-feature" => &["com.android.base"],
        _ if id.starts_with("io.micronaut.") => &["java"],
        _ => &[],
    }
}

pub(super) fn compiles_kotlin(id: &str) -> bool {
    matches!(id, "org.jetbrains.kotlin.jvm" | "org.jetbrains.kotlin.android")
}

/// Whether an annotation processor makes no classes that the sources could name.
pub(super) fn is_silent_processor(group: &str, artifact: &str) -> bool {
    let groups = "org.projectlombok com.google.errorprone com.uber.nullaway org.checkerframework \
        com.google.auto.service org.kohsuke.metainf-services org.openjdk.jmh androidx.annotation \
        org.springframework.boot org.springframework org.apache.logging.log4j info.picocli \
        org.hibernate.validator com.github.bsideup.jabel tech.picnic.error-prone-support";
    groups.split_whitespace().any(|it| it == group) || artifact == "guava-beta-checker"
}

const CORE: &str = "base java java-base java-library java-platform java-test-fixtures application \
    groovy scala antlr war ear distribution java-library-distribution maven maven-publish ivy-publish \
    publishing signing jacoco jacoco-report-aggregation test-report-aggregation jvm-test-suite \
    jvm-ecosystem jvm-toolchains checkstyle pmd findbugs jdepend codenarc idea eclipse eclipse-wtp \
    project-report project-reports build-dashboard reporting-base version-catalog osgi jetty cpp c \
    kotlin-dsl groovy-gradle-plugin kotlin-parcelize kotlin-android-extensions kotlin-spring \
    kotlin-jpa kotlinx-serialization lifecycle-base wrapper license jacoco-android";

/// Each of these stands for the ids that start with it, too.
const HARMLESS: &str = "com.android.base com.android.application com.android.library \
    com.android.dynamic-feature com.android.lint org.jetbrains.kotlin org.jetbrains.dokka \
    org.jetbrains.kotlinx org.jetbrains.gradle.plugin.idea-ext org.jetbrains.changelog \
    com.google.devtools.ksp org.springframework.boot io.spring.dependency-management \
    io.spring.javaformat io.spring.nohttp io.spring.nullability org.graalvm.buildtools \
    org.cyclonedx com.diffplug net.ltgt.errorprone net.ltgt.nullaway net.ltgt.apt \
    com.github.spotbugs org.sonarqube org.owasp.dependencycheck com.github.ben-manes.versions \
    io.github.ben-manes.versions com.github.johnrengelman.shadow com.gradleup.shadow \
    io.github.goooler.shadow com.gradleup.nmcp com.google.protobuf com.google.osdetector \
    com.google.cloud.tools com.google.gms com.google.firebase com.google.dagger.hilt \
    dagger.hilt.android.plugin androidx.navigation.safeargs androidx.room com.github.triplet.play \
    me.champeau.gradle.japicmp ru.vyarus.animalsniffer biz.aQute.bnd.builder \
    com.github.hierynomus.license com.github.jk1.dependency-license-report org.cadixdev.licenser \
    com.vanniktech io.github.gradle-nexus io.codearte.nexus-staging de.marcphilipp.nexus-publish \
    com.bmuschko com.jfrog org.jreleaser org.shipkit net.researchgate.release \
    pl.allegro.tech.build.axion-release com.palantir.git-version com.palantir.docker \
    com.palantir.java-format org.ajoberstar com.gorylenko.gradle-git-properties \
    com.github.kt3k.coveralls com.adarshr.test-logger test-retry com.gradle \
    org.asciidoctor de.undercouch.download info.solidsoft.pitest org.jlleitschuh.gradle.ktlint \
    org.jmailen.kotlinter io.gitlab.arturbosch.detekt org.flywaydb.flyway org.liquibase.gradle \
    com.github.node-gradle.node com.moowork com.github.sherter.google-java-format \
    de.thetaphi.forbiddenapis org.nosphere.apache.rat org.scoverage org.beryx.jlink \
    org.beryx.runtime edu.sc.seis.launch4j com.autonomousapps.dependency-analysis \
    org.openrewrite.rewrite com.avast.gradle.docker-compose org.springdoc.openapi-gradle-plugin \
    io.swagger.core.v3.swagger-gradle-plugin org.hibernate.orm nebula.release nebula.lint \
    com.dorongold.task-tree io.morethan.jmhreport org.gretty se.patrikerdes.use-latest-versions \
    io.freefair.javadoc io.freefair.aggregate-javadoc org.kordamp.gradle.jandex dev.sigstore.sign \
    com.github.vlsi net.bytebuddy.byte-buddy-gradle-plugin";

const SUPPLIERS: [(&str, &str); 7] = [
    ("io.quarkus", "Quarkus's libraries"),
    ("io.micronaut", "Micronaut's libraries"),
    ("org.jetbrains.intellij", "the IntelliJ Platform"),
    ("org.openjfx.javafxplugin", "JavaFX"),
    ("org.checkerframework", "the Checker Framework's annotations"),
    ("org.jenkins-ci.jpi", "Jenkins's core"),
    (
        "fabric-loom net.fabricmc.fabric-loom org.quiltmc.loom dev.architectury.loom \
        net.minecraftforge.gradle net.neoforged io.papermc.paperweight",
        "Minecraft's libraries",
    ),
];

const GENERATORS: &str = "org.openapi.generator org.hidetake.swagger.generator nu.studer.jooq \
    org.jooq.jooq-codegen-gradle com.github.davidmc24.gradle.plugin.avro \
    com.commercehub.gradle.plugin.avro com.github.bjornvester org.unbroken-dome.xjc \
    com.intershop.gradle.jaxb no.nils.wsdl2java jsonschema2pojo org.jsonschema2pojo \
    com.squareup.wire com.squareup.sqldelight app.cash.sqldelight com.apollographql \
    com.apollographql.apollo3 com.netflix.dgs.codegen com.github.gmazzo.buildconfig \
    de.fuerstenau.buildconfig ca.coglinc.javacc org.javacc.javacc org.xbib.gradle.plugin.jflex \
    org.jetbrains.grammarkit org.jruyi.thrift com.ewerk.gradle.plugins.querydsl net.kyori.blossom \
    io.github.kobylynskyi.graphql.codegen gg.jte.gradle";

const MODULE_TOOLS: &str = "org.javamodularity.moduleplugin org.beryx.jar org.moditect.gradleplugin \
    org.gradlex.extra-java-module-info de.jjohannes.extra-java-module-info";
