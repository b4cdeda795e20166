package dev.whirl.cli;

import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The boundaries between Whirl's parts. It lives here because the command line depends on all of them. */
class ArchitectureTest {
    private static final JavaClasses WHIRL = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .withImportOption(location -> !location.contains("-tests.jar"))
            .importPackages("dev.whirl");

    private static final String[] ENGINES = {"dev.whirl.cpu..", "dev.whirl.engine..", "dev.whirl.tornado.."};
    private static final String[] PROGRAMS = {"dev.whirl.cli..", "dev.whirl.samples.."};
    private static final String OPERATIONS = "dev.whirl.op..";
    private static final String PRIMITIVES = "dev.whirl.graph..";

    @Test
    void enginesAndPrimitivesKnowNoOperation() {
        noClasses()
                .that(resideInAnyPackage(ENGINES).or(resideInAnyPackage(PRIMITIVES)))
                .should()
                .dependOnClassesThat()
                .resideInAPackage(OPERATIONS)
                .check(WHIRL);
    }

    @Test
    void operationsAndPrimitivesKnowNoEngine() {
        noClasses()
                .that()
                .resideInAnyPackage(OPERATIONS, PRIMITIVES)
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(ENGINES)
                .check(WHIRL);
    }

    @Test
    void programsAndVideoReachEnginesOnlyThroughTheApi() {
        noClasses()
                .that(resideInAnyPackage(PROGRAMS).or(resideInAnyPackage("dev.whirl.video..")))
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("dev.whirl.cpu..", "dev.whirl.tornado..")
                .check(WHIRL);
    }

    @ParameterizedTest(name = "only {1} uses {0}")
    @CsvSource({
        "uk.ac.manchester.., dev.whirl.tornado..",
        "jdk.incubator.., dev.whirl.cpu..",
        "org.bytedeco.., dev.whirl.video..",
        "com.twelvemonkeys.., dev.whirl.io..",
        "picocli.., dev.whirl.cli..",
        "javax.swing.., dev.whirl.samples..",
        "com.formdev.., dev.whirl.samples.."
    })
    void eachLibraryStaysInOnePart(String library, String owner) {
        noClasses()
                .that()
                .resideOutsideOfPackage(owner)
                .should()
                .dependOnClassesThat()
                .resideInAPackage(library)
                .check(WHIRL);
    }

    @Test
    void onlyProgramsUseStdoutOrEndTheJvm() {
        noClasses()
                .that()
                .resideOutsideOfPackages(PROGRAMS)
                .should()
                .accessField(System.class, "out")
                .orShould()
                .callMethod(System.class, "exit", int.class)
                .check(WHIRL);
    }
}
