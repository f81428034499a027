package dev.studyhall.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.studyhall.app.Main;
import dev.studyhall.app.Settings;
import dev.studyhall.app.Studyhall;
import dev.studyhall.platform.database.postgres.TestDatabase;
import dev.studyhall.platform.slack.Manifest;
import dev.studyhall.sandbox.Channel;
import dev.studyhall.sandbox.Message;
import dev.studyhall.sandbox.Person;
import dev.studyhall.sandbox.Sandbox;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.time.ZoneOffset;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** {@code import}, {@code export} and {@code results}. */
class BankCommandsTest {
    private record Run(int status, String out, String err) {}

    private static final String NOTES = "1. Sum?\nA) =1+1\nB) 3\nAnswer: A\n\n2. Unmarked?\nA) x\nB) y\n";

    @TempDir
    Path folder;

    private final Map<String, String> environment = new HashMap<>(Map.of("DATABASE_URL", TestDatabase.freshUrl()));

    private Run run(String... arguments) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        int status = Main.run(new Settings(environment), new PrintWriter(out), new PrintWriter(err), arguments);
        assertThat(err.toString()).doesNotContain("\tat ");
        return new Run(status, out.toString(), err.toString());
    }

    private String file(String name, String text) throws IOException {
        return Files.writeString(folder.resolve(name), text).toString();
    }

    @Test
    void aFolderIsImportedOnceAndAChangedKeyOnlyWhenAsked() throws IOException {
        String notes = file("notes.txt", NOTES);
        file("more.csv", "Question;A;B;Answer\nColour?;Red;Loud;A\n");

        Run first = run("import", folder.toString(), "--exam", "Sums 1");
        assertThat(first.out()).isEqualToIgnoringNewLines("Added 2 questions to the new bank sums-1. 1 skipped.");
        assertThat(first.err()).contains("notes.txt", "line 6", "Unmarked?");
        assertThat(run("import", folder.toString(), "--exam", "sums1").out())
                .contains("Added 0 questions", "2 already there");

        file("notes.txt", NOTES.replace("Answer: A", "Answer: B"));
        String before = run("export", "sums-1").out();
        assertThat(run("import", notes, "--exam", "sums-1").err()).contains("another answer", "without --update");
        assertThat(run("import", notes, "--exam", "sums-1", "--update", "--dry-run")
                        .out())
                .contains("1 updated", "nothing was changed");
        assertThat(run("export", "sums-1").out()).isEqualTo(before);
        assertThat(run("import", notes, "--exam", "sums-1", "--update").out()).contains("1 updated");
        assertThat(run("export", "sums-1", "--to", "json").out().replaceAll("\\s", ""))
                .contains("\"text\":\"3\",\"correct\":true");
        assertThat(run("export", "sums-1", "--to", "csv").out()).contains("'=1+1");
    }

    @Test
    void aMistakeGetsOneMessageAndChangesNothing() throws IOException {
        String open = file("open.json", "[{\"question\": \"Q?\", \"options\": [\"x\", \"y\", \"z\"], \"answer\": 1}]");

        assertThat(List.of(
                        run("import", file("notes.txt", NOTES), open, "--exam", "sums"),
                        run("import", open, "--numbers-from", "0", "--exam", "help"),
                        run("import", open, "--numbers-from", "0", "--exam", "sums", "--workspace", "T1"),
                        run("export", "sums")))
                .allSatisfy(run -> assertThat(run.status()).isEqualTo(1))
                .extracting(Run::err)
                .satisfiesExactly(
                        err -> assertThat(err).contains("--numbers-from"),
                        err -> assertThat(err).contains("means something else"),
                        err -> assertThat(err).contains("has not met a workspace"),
                        err -> assertThat(err).contains("no exam \"sums\"", "pmle"));
    }

    @Test
    void whatIsImportedBeforeOrWhileTheBotRunsIsServedAndItsAnswersArePrinted() throws IOException {
        run("import", file("notes.txt", NOTES), "--exam", "early");
        try (Sandbox slack = Sandbox.start(Clock.systemUTC())) {
            slack.install(Manifest.of("/quiz", true, null));
            environment.putAll(Map.of(
                    "SLACK_API_URL",
                    slack.apiUrl(),
                    "SLACK_BOT_TOKEN",
                    slack.botToken(),
                    "SLACK_SIGNING_SECRET",
                    slack.signingSecret(),
                    "PORT",
                    "0"));
            Person ada = slack.addPerson("ada", ZoneOffset.UTC);
            Channel channel = slack.addChannel("study", ada);
            try (Studyhall bot =
                    new Studyhall(new Settings(environment), List.of(), Clock.systemUTC(), new Random(1))) {
                slack.deliverOverHttp(bot.address().resolve("/slack/events"));
                run("import", file("notes.txt", NOTES), "--exam", "late");
                ada.type(channel, "/quiz team join =cmd");
                for (String exam : List.of("early", "late")) {
                    ada.reload();
                    ada.type(channel, "/quiz " + exam);
                    Message question = ada.ephemerals(channel).get(0);
                    ada.click(question, question.text().contains("A.  3") == exam.equals("early") ? "A" : "B");
                    bot.awaitReplies();
                }
            }

            assertThat(run("results").out().lines())
                    .satisfiesExactly(
                            header -> assertThat(header)
                                    .isEqualTo(
                                            "answered_at,workspace,user,team,channel,exam,question,domain,picked,key,correct,ranked,voided"),
                            row -> assertThat(row)
                                    .contains(slack.teamId() + "," + ada.id() + ",'=cmd,,early,")
                                    .matches(".*,(A,B|B,A),false,false,false"),
                            row -> assertThat(row).contains(",late,").matches(".*,(A,A|B,B),true,false,false"));
        }
    }

    @Test
    void aDoubtIsHeldBackUntilItsRuleIsConfirmed() throws IOException {
        String notes = file(
                "notes.txt",
                "1. Sure?\nA. x\nB. y\nAnswer: B\n\n2. Unsure?\nA. one\nB. two\nC. three\nAnswer: A, though some say C\n");
        assertThat(run("import", notes, "--exam", "bio").err()).contains("line 10", "more-words");
        run("import", notes, "--exam", "bio", "--confirm", "lone-mark");
        assertThat(run("export", "bio").out()).contains("Sure?").doesNotContain("Unsure?");
        assertThat(run("import", notes, "--exam", "bio", "--confirm", "more-words")
                        .out())
                .contains("No longer held back: 1");
        assertThat(run("export", "bio").out()).contains("Unsure?");
    }

    @Test
    void aTableWithUnknownHeadingsIsReadOnceItsColumnsAreNamed() throws IOException {
        String table = file("cards.csv", "Ask,Good,Bad\nA fruit?,Plum,Leek\nA bird?,Owl,Ant\n");
        assertThat(run("import", table, "--exam", "bio").err()).contains("--columns");
        assertThat(run("import", table, "--exam", "bio", "--first-row", "2").err())
                .contains("needs --columns");
        assertThat(run("import", table, "--exam", "bio", "--columns", "question,right,wrong", "--first-row", "2")
                        .out())
                .contains("Added 2 questions");
    }
}
