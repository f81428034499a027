package dev.studyhall;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.Architectures.layeredArchitecture;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaCodeUnitAccess;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import dev.studyhall.app.FeatureList;
import dev.studyhall.core.bank.Listing;
import dev.studyhall.core.bank.QuestionTable;
import dev.studyhall.core.bank.Revision;
import dev.studyhall.core.key.KeyGate;
import dev.studyhall.core.key.Revealed;
import dev.studyhall.features.daily.ClosedPost;
import dev.studyhall.platform.delivery.MessageSpec;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.NullMarked;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ArchitectureTest {
    private static final JavaClasses SOURCE = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("dev.studyhall");
    private static final String STORE_CLASS = ".*(Table|Query)(\\$.*)?";

    @Test
    void importsPointOneWay() {
        var layers = layeredArchitecture()
                .consideringOnlyDependenciesInLayers()
                .ensureAllClassesAreContainedInArchitecture();
        for (String name : List.of("app", "features", "core", "platform", "formats", "sandbox")) {
            layers = layers.layer(name).definedBy("dev.studyhall." + name + "..");
        }
        layers.whereLayer("app")
                .mayNotBeAccessedByAnyLayer()
                .whereLayer("features")
                .mayOnlyAccessLayers("core", "platform", "formats")
                .whereLayer("core")
                .mayOnlyAccessLayers("platform")
                .whereLayer("platform")
                .mayNotAccessAnyLayer()
                .whereLayer("sandbox")
                .mayNotAccessAnyLayer()
                .check(SOURCE);
    }

    @Test
    void formatsSeeOnlyQuestionsExamsAndText() {
        assertThat(SOURCE.stream()
                        .filter(type -> type.getPackageName().startsWith("dev.studyhall.formats"))
                        .flatMap(type -> type.getDirectDependenciesFromSelf().stream())
                        .map(dependency -> dependency.getTargetClass().getName())
                        .filter(name -> name.startsWith("dev.studyhall.")))
                .allMatch(
                        name -> name.matches(
                                "dev.studyhall.(formats|core.question|core.exam|platform.text|platform.time|platform.(Operator|Member)Exception).*"));
    }

    @Test
    void featuresFormNoCircle() {
        slices().matching("dev.studyhall.features.(*)..")
                .should()
                .beFreeOfCycles()
                .check(SOURCE);
    }

    @Test
    void onlyTheListNamesMocks() {
        noClasses()
                .that()
                .resideOutsideOfPackage("..features.mock..")
                .and()
                .doNotBelongToAnyOf(FeatureList.class)
                .should()
                .dependOnClassesThat()
                .resideInAPackage("..features.mock..")
                .check(SOURCE);
    }

    @ParameterizedTest
    @CsvSource({"com.slack.api.., dev.studyhall..slack..", "com.github.kagkarlsson.., ..platform.jobs.."})
    void eachLibraryStaysInItsFolders(String library, String folders) {
        noClasses()
                .that()
                .resideOutsideOfPackage(folders)
                .should()
                .dependOnClassesThat()
                .resideInAPackage(library)
                .check(SOURCE);
    }

    @Test
    void onlyStoreClassesHoldSql() {
        noClasses()
                .that()
                .resideOutsideOfPackage("..platform.database..")
                .and()
                .haveNameNotMatching(STORE_CLASS)
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("org.jdbi..", "java.sql..")
                .check(SOURCE);
    }

    @Test
    void screensDoNotReadTheDatabase() {
        noClasses()
                .that()
                .resideInAPackage("dev.studyhall..slack..")
                .should()
                .dependOnClassesThat()
                .haveNameMatching("dev.studyhall.*(Table|Query|\\.Tx|KeyGate)")
                .check(SOURCE);
    }

    /** Besides what the gate has revealed, a screen may show what its member has just written or handed in. */
    @Test
    void screensGetKeysOnlyFromTheGate() {
        Set<String> keyed = Set.of("Question", "LetteredQuestion", "Edit", "Bank", "WrittenQuestion");

        assertThat(SOURCE.stream()
                        .filter(ArchitectureTest::isScreen)
                        .flatMap(type -> type.getCodeUnitAccessesFromSelf().stream())
                        .filter(call -> !isScreen(call.getTargetOwner())
                                && !keyed.contains(call.getTargetOwner().getSimpleName()))
                        .filter(call -> call.getTarget().resolveMember().stream()
                                .flatMap(method -> method.getReturnType().getAllInvolvedRawTypes().stream())
                                .anyMatch(type -> keyed.contains(type.getSimpleName())))
                        .map(ArchitectureTest::name))
                .containsOnly(
                        "Revealed.question",
                        "Revealed.lettered",
                        "Breakdown.lettered",
                        "ClosedPost.lettered",
                        "Case.lettered",
                        "Case.proposedEdit",
                        "Case.ownEdit",
                        "Authoring.open",
                        "Authoring.written",
                        "Preview.lettered",
                        "ImportSummary.sample");
    }

    /** A new entry here needs a look at whether what it reads can reach a member without the gate. */
    @Test
    void fewClassesReadAStoredKeyPastTheGate() {
        assertThat(callers(Revision.class, "question"))
                .containsOnly("Revealed", "BeforeChange", "Discussion", "WarmUp", "WrongKeySearch", "History");

        assertThat(callers(Listing.class, "question"))
                .containsOnly(
                        "Authoring",
                        "BankAdmin",
                        "BankComparison",
                        "BeforeChange",
                        "BuiltInTable",
                        "Cases",
                        "CheatSheets",
                        "Decisions",
                        "History",
                        "Practising",
                        "ReadingLinks");
        assertThat(callers(QuestionTable.class, "keys")).containsOnly("BeforeChange", "MockResult");
        assertThat(callers(KeyGate.class, "revealClosed")).containsOnly("ClosedPost");
        assertThat(callers(KeyGate.class, "revealToAll")).containsOnly("RoundResults");
        assertThat(callers(ClosedPost.class, "of"))
                .containsOnly("ClosingMessage", "WeeklyResults", "WeeklyThreadMessage");
        assertThat(callers(KeyGate.class, "revealAnswered")).containsOnly("Grading", "Answering");
    }

    @Test
    void onlyTheGateReveals() {
        assertThat(SOURCE.get(Revealed.class).getConstructorCallsToSelf())
                .isNotEmpty()
                .allMatch(call -> call.getOriginOwner().isEquivalentTo(KeyGate.class));
    }

    @Test
    void timeAndChanceAreInjected() {
        noClasses()
                .that()
                .resideOutsideOfPackages("dev.studyhall.app..", "..database.postgres..", "dev.studyhall.sandbox..")
                .should()
                .callMethod(Instant.class, "now")
                .orShould()
                .callMethod(LocalDate.class, "now")
                .orShould()
                .callMethod(System.class, "currentTimeMillis")
                .orShould()
                .callMethod(Clock.class, "systemUTC")
                .orShould()
                .callMethod(UUID.class, "randomUUID")
                .orShould()
                .callConstructor(Random.class)
                .check(SOURCE);
    }

    @Test
    void everyPackageIsCheckedForNulls() {
        assertThat(SOURCE).allMatch(type -> type.getPackage().isAnnotatedWith(NullMarked.class));
    }

    @Test
    void noTwoClassesShareANameAndNoFolderIsALongList() throws IOException {
        try (Stream<Path> tree = Files.walk(Path.of("src"))) {
            List<Path> classes = tree.filter(
                            file -> file.toString().endsWith(".java") && !file.endsWith("package-info.java"))
                    .toList();

            assertThat(classes).extracting(Path::getFileName).doesNotHaveDuplicates();
            assertThat(classes.stream().collect(Collectors.groupingBy(Path::getParent)))
                    .allSatisfy((folder, files) -> assertThat(files).hasSizeLessThanOrEqualTo(21));
        }
    }

    private static Stream<String> callers(Class<?> owner, String method) {
        return SOURCE.get(owner).getCodeUnitAccessesToSelf().stream()
                .filter(call -> call.getName().equals(method))
                .map(call -> call.getOriginOwner().getName().replaceAll(".*\\.|\\$.*", ""));
    }

    private static boolean isScreen(JavaClass type) {
        return type.getPackageName().matches("dev\\.studyhall\\..*slack.*") || type.isAssignableTo(MessageSpec.class);
    }

    private static String name(JavaCodeUnitAccess<?> call) {
        return call.getTargetOwner().getSimpleName() + "." + call.getName();
    }
}
