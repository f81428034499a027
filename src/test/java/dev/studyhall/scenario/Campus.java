package dev.studyhall.scenario;

import static dev.studyhall.scenario.Classroom.LONDON;
import static dev.studyhall.scenario.Classroom.last;
import static org.assertj.core.api.Assertions.assertThat;

import ch.qos.logback.classic.Logger;
import ch.qos.logback.classic.spi.ILoggingEvent;
import ch.qos.logback.classic.spi.ThrowableProxyUtil;
import ch.qos.logback.core.AppenderBase;
import dev.studyhall.app.ManualClock;
import dev.studyhall.app.Settings;
import dev.studyhall.app.Studyhall;
import dev.studyhall.core.question.Bank;
import dev.studyhall.platform.database.postgres.Postgres;
import dev.studyhall.platform.database.postgres.TestDatabase;
import dev.studyhall.sandbox.Channel;
import dev.studyhall.sandbox.Message;
import dev.studyhall.sandbox.Person;
import dev.studyhall.sandbox.Sandbox;
import dev.studyhall.sandbox.Surface;
import dev.studyhall.sandbox.View;
import dev.studyhall.sandbox.Workspace;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Function;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.slf4j.LoggerFactory;

/**
 * A {@link Classroom} for many workspaces and replicas. It opens at 08:00 on Monday 4 January 2027, and fails the test
 * if the bot sends what Slack would reject, or logs a secret.
 */
public final class Campus implements AfterEachCallback {
    public final ManualClock clock = new ManualClock(Classroom.at("2027-01-04T08:00"));
    public final Sandbox slack = Sandbox.start(clock);
    public final Map<String, String> environment = new HashMap<>(Installer.settings(slack));
    final List<Studyhall> bots = new ArrayList<>();
    public final List<String> log = new CopyOnWriteArrayList<>();

    private final Random random;
    private final Logger root = (Logger) LoggerFactory.getLogger(Logger.ROOT_LOGGER_NAME);
    private final AppenderBase<ILoggingEvent> listener = new AppenderBase<>() {
        @Override
        protected void append(ILoggingEvent event) {
            log.add(event.getLevel() + " " + event.getFormattedMessage() + " "
                    + ThrowableProxyUtil.asString(event.getThrowableProxy()));
        }
    };
    private List<Bank> banks;

    /** A workspace with an admin, a member and a public channel. */
    public final class School {
        public final Workspace workspace;
        public final Person admin;
        public final Person member;
        public final Channel channel;

        School(String name) {
            workspace = slack.addWorkspace(name);
            admin = workspace.addAdmin("admin", LONDON);
            member = workspace.addPerson("member", LONDON);
            channel = workspace.addChannel("study", admin, member);
        }

        public School install() {
            Installer.install(bot().address(), admin);
            settle();
            return this;
        }

        public List<Message> posts() {
            return Campus.posts(channel);
        }

        /** Types a command and returns its private reply or its form. */
        public Surface type(Person person, String line) {
            return type(person, channel, line);
        }

        public Surface type(Person person, Channel in, String line) {
            person.reload();
            assertThat(person.type(in, line).ok()).isTrue();
            return inFrontOf(person);
        }

        public Surface tap(Person person, Surface surface, String label) {
            if (surface instanceof Message && person.modal().isPresent()) {
                person.reload();
            }
            assertThat(person.click(surface, label).ok()).isTrue();
            return inFrontOf(person);
        }

        public Surface submit(Person person) {
            assertThat(person.submit().ok()).isTrue();
            return inFrontOf(person);
        }

        public Surface answerRight(Person person, Surface question) {
            List<String> letters = TestBanks.right(question);
            Surface pad = question.buttons().contains("Submit") ? question : tap(person, question, letters.get(0));
            if (letters.size() == 1) {
                return pad;
            }
            person.tick(pad, letters.toArray(String[]::new));
            return pad instanceof View ? submit(person) : tap(person, pad, "Submit");
        }

        /** The preview of making another option the right one, which the admin has yet to save. */
        public Surface rekey(String code, String option) {
            Surface form = tap(admin, tap(admin, type(admin, "/quiz edit " + code), "Open"), "Change the answer");
            admin.tick(form, TestBanks.letters(form, option).get(0) + ". " + option);
            admin.fill(form, "Why", "The manual says so.");
            return submit(admin);
        }

        public Surface inFrontOf(Person person) {
            bots.forEach(Studyhall::awaitReplies);
            return person.modal()
                    .<Surface>map(view -> view)
                    .orElseGet(() -> workspace.channels().stream()
                            .flatMap(in -> person.ephemerals(in).stream())
                            .max(Comparator.comparing(Message::ts))
                            .orElseGet(() -> last(person.directMessages())));
        }
    }

    public Campus() {
        this(7);
    }

    /** The seed decides the ids that the bot makes. */
    public Campus(long seed) {
        random = new Random(seed);
    }

    public static List<Message> posts(Channel in) {
        return in.messages().stream()
                .filter(message -> message.buttons().contains("A"))
                .toList();
    }

    public void open(List<Bank> banks) {
        this.banks = banks;
        listener.start();
        root.addAppender(listener);
        environment.put("DATABASE_URL", TestDatabase.migratedUrl());
        addReplica();
    }

    /** Slack's requests then go to each in turn. */
    public Studyhall addReplica() {
        bots.add(new Studyhall(new Settings(environment), TestBanks.sources(banks), clock, random));
        routeTo(bots.toArray(Studyhall[]::new));
        return last(bots);
    }

    void routeTo(Studyhall... replicas) {
        slack.deliverOverHttp(List.of(replicas).stream()
                .map(bot -> bot.address().resolve("/slack/events"))
                .toList());
    }

    public void restart() {
        bots.forEach(Studyhall::close);
        bots.clear();
        addReplica();
    }

    public Studyhall bot() {
        return bots.get(0);
    }

    /** One that has not installed the app. */
    public School visitor(String name) {
        return new School(name);
    }

    /** One that has installed the app and set its channel up for weekdays at 09:00. */
    public School school(String name) {
        School school = new School(name).install();
        assertThat(school.type(school.admin, "/quiz setup pmle 09:00 weekdays").text())
                .contains("All set");
        return school;
    }

    public void settle() {
        bots.forEach(Studyhall::settle);
    }

    public void runTo(String londonTime) {
        clock.runTo(Classroom.at(londonTime), bot());
    }

    public <T> T sql(Function<Handle, T> work) {
        try (Postgres postgres = Postgres.external(environment.get("DATABASE_URL"))) {
            return Jdbi.create(postgres.dataSource()).withHandle(work::apply);
        }
    }

    public List<String> column(String query, Object... arguments) {
        return sql(handle -> handle.select(query, arguments).mapTo(String.class).list());
    }

    /** Every row that holds this text anywhere, in whatever tables the database has. */
    public List<String> rowsWith(String text) {
        return sql(handle -> handle
                .select("select tablename from pg_tables where schemaname = current_schema() order by 1")
                .mapTo(String.class)
                .list()
                .stream()
                .flatMap(table -> handle
                        .select("select t::text from " + table + " t where strpos(t::text, ?) > 0 order by 1", text)
                        .mapTo(String.class)
                        .list()
                        .stream()
                        .map(row -> table + " " + row))
                .toList());
    }

    @Override
    public void afterEach(ExtensionContext context) {
        bots.forEach(Studyhall::close);
        root.detachAppender(listener);
        List<String> violations = slack.violations();
        String origin = slack.apiUrl().replace("/api/", "/");
        slack.close();
        TestDatabase.drop(environment.get("DATABASE_URL"));
        assertThat(violations).isEmpty();
        // A code has 32 hexadecimal digits or more, as have a state, a cookie and the app's secrets.
        assertThat(String.join("\n", log))
                .doesNotContain("xoxb-", Installer.KEY, origin)
                .doesNotContainPattern("[0-9a-f]{32}");
    }
}
