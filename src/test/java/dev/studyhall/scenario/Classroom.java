package dev.studyhall.scenario;

import static org.assertj.core.api.Assertions.assertThat;

import dev.studyhall.app.ManualClock;
import dev.studyhall.app.Settings;
import dev.studyhall.app.Studyhall;
import dev.studyhall.core.question.Bank;
import dev.studyhall.platform.database.postgres.Postgres;
import dev.studyhall.platform.database.postgres.TestDatabase;
import dev.studyhall.platform.slack.Manifest;
import dev.studyhall.sandbox.Channel;
import dev.studyhall.sandbox.Message;
import dev.studyhall.sandbox.Person;
import dev.studyhall.sandbox.Sandbox;
import dev.studyhall.sandbox.Surface;
import dev.studyhall.sandbox.View;
import dev.studyhall.sandbox.events.Ack;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;

/**
 * The real bot on real PostgreSQL, in a sandbox workspace with a public channel and five members in London. It opens
 * at 08:00 on Monday 4 January 2027, and fails the test if the bot ever sends what Slack would reject.
 */
public final class Classroom implements AfterEachCallback {
    public enum Transport {
        SOCKET,
        HTTP
    }

    public static final ZoneId LONDON = ZoneId.of("Europe/London");

    public final ManualClock clock = new ManualClock(at("2027-01-04T08:00"));
    public final Sandbox slack = Sandbox.start(clock);
    public final Person ada = slack.addPerson("ada", LONDON);
    public final Person ben = slack.addPerson("ben", LONDON);
    public final Person cy = slack.addPerson("cy", LONDON);
    public final Person dee = slack.addPerson("dee", LONDON);
    public final Person eli = slack.addPerson("eli", LONDON);
    public final Channel channel = slack.addChannel("study", ada, ben, cy, dee, eli);
    public final Map<String, String> environment = new HashMap<>();
    public Studyhall bot;

    private final Random random = new Random(7);
    private List<Bank> banks;

    public static Instant at(String londonTime) {
        return LocalDateTime.parse(londonTime).atZone(LONDON).toInstant();
    }

    public static <T> T last(List<T> items) {
        assertThat(items).isNotEmpty();
        return items.get(items.size() - 1);
    }

    public static String mention(Person person) {
        return "<@" + person.id() + ">";
    }

    public void open(List<Bank> banks) {
        open(Transport.HTTP, banks);
    }

    public void open(Transport transport, List<Bank> banks) {
        slack.install(Manifest.of(new Settings(environment).command(), true, null));
        environment.putAll(Map.of(
                "SLACK_API_URL",
                slack.apiUrl(),
                "SLACK_BOT_TOKEN",
                slack.botToken(),
                "DATABASE_URL",
                TestDatabase.migratedUrl(),
                "PORT",
                "0"));
        environment.putAll(
                transport == Transport.SOCKET
                        ? Map.of("SLACK_APP_TOKEN", slack.appToken())
                        : Map.of("SLACK_SIGNING_SECRET", slack.signingSecret()));
        start(banks);
    }

    /** Opens, sets the channel up for weekdays at 09:00, and returns Monday's post. */
    public Message openWithPost(List<Bank> banks) {
        open(banks);
        say(ada, "/quiz setup pmle 09:00 weekdays");
        return postOf("2027-01-04");
    }

    public void stop() {
        bot.close();
        bot = null;
        slack.await(Duration.ofSeconds(10), () -> slack.openSockets() == 0);
    }

    public void start() {
        start(banks);
    }

    public void start(List<Bank> banks) {
        this.banks = banks;
        bot = new Studyhall(new Settings(environment), TestBanks.sources(banks), clock, random);
        if (environment.containsKey("SLACK_APP_TOKEN")) {
            slack.awaitSocket(Duration.ofSeconds(10));
        } else {
            slack.deliverOverHttp(bot.address().resolve("/slack/events"));
        }
    }

    public void restart() {
        stop();
        start();
    }

    public void runTo(String londonTime) {
        clock.runTo(at(londonTime), bot);
    }

    /** Runs to 09:30 of that date and returns the post made then. */
    public Message postOf(String date) {
        runTo(date + "T09:30");
        Message post = last(posts());
        assertThat(LocalDate.ofInstant(post.postedAt(), LONDON)).hasToString(date);
        return post;
    }

    public List<Message> posts() {
        return posts(channel);
    }

    public List<Message> posts(Channel in) {
        return in.messages().stream()
                .filter(message -> message.buttons().contains("A"))
                .toList();
    }

    public List<Message> weeklyPosts() {
        return channel.messages().stream()
                .filter(message -> message.text().contains("week in review"))
                .toList();
    }

    /** Types a command and returns the private reply's text. */
    public String say(Person person, String line) {
        return ask(person, channel, line).text();
    }

    public Message ask(Person person, Channel in, String line) {
        person.reload();
        assertThat(person.type(in, line).ok()).isTrue();
        bot.settle();
        return last(person.ephemerals(in));
    }

    /** Taps a button and returns what the person then has in front of them. */
    public Surface tap(Person person, Surface surface, String label) {
        if (surface instanceof Message && person.modal().isPresent()) {
            person.reload();
        }
        assertThat(person.click(surface, label).ok()).isTrue();
        return inFrontOf(person);
    }

    public Surface inFrontOf(Person person) {
        bot.awaitReplies();
        return person.modal()
                .<Surface>map(view -> view)
                .orElseGet(() -> slack.channels().stream()
                        .flatMap(in -> person.ephemerals(in).stream())
                        .max(Comparator.comparing(Message::ts))
                        .orElseThrow(() -> new AssertionError(person + " got no reply")));
    }

    public Surface submit(Person person, Surface pad, List<String> letters) {
        person.tick(pad, letters.toArray(String[]::new));
        assertThat((pad instanceof View ? person.submit() : person.click(pad, "Submit")).ok())
                .isTrue();
        return inFrontOf(person);
    }

    /** Answers a post or a practice question, through the pad if it takes one, and returns the breakdown. */
    public Surface answer(Person person, Surface question, List<String> letters) {
        if (question.buttons().contains("Submit")) {
            return submit(person, question, letters);
        }
        Surface reply = tap(person, question, letters.get(0));
        return letters.size() == 1 ? reply : submit(person, reply, letters);
    }

    public Surface answerRight(Person person, Surface question) {
        return answer(person, question, TestBanks.right(question));
    }

    public Surface answerWrong(Person person, Surface question) {
        return answer(
                person,
                question,
                TestBanks.wrong(question).subList(0, TestBanks.right(question).size()));
    }

    /** A workspace admin, who is in the channel. */
    public Person admin() {
        Person admin = slack.addAdmin("admin", LONDON);
        channel.add(admin);
        return admin;
    }

    /** Types a command that opens a form. */
    public Surface form(Person person, String line) {
        person.reload();
        assertThat(person.type(channel, line).ok()).isTrue();
        return inFrontOf(person);
    }

    public Surface home(Person person) {
        person.reload();
        assertThat(person.openHome().ok()).isTrue();
        bot.awaitReplies();
        return person.home().orElseThrow();
    }

    /** Submits the open form. */
    public Surface submit(Person person) {
        assertThat(person.submit().ok()).isTrue();
        return inFrontOf(person);
    }

    public List<Person> crowd(int size) {
        List<Person> crowd = IntStream.range(0, size)
                .mapToObj(i -> slack.addPerson("member" + i, LONDON))
                .toList();
        crowd.forEach(channel::add);
        return crowd;
    }

    /** Does something for each item, many at a time, and expects every request to be acknowledged. */
    public <T> void together(List<T> items, int atOnce, Function<T, Ack> action) throws Exception {
        ExecutorService pool = Executors.newFixedThreadPool(atOnce);
        try {
            for (Future<Ack> ack : pool.invokeAll(items.stream()
                    .<Callable<Ack>>map(item -> () -> action.apply(item))
                    .toList())) {
                assertThat(ack.get().ok()).isTrue();
            }
        } finally {
            pool.shutdownNow();
        }
        bot.awaitReplies();
    }

    public <T> T sql(Function<Handle, T> work) {
        try (Postgres postgres = Postgres.external(environment.get("DATABASE_URL"))) {
            return Jdbi.create(postgres.dataSource()).withHandle(work::apply);
        }
    }

    public int storedAnswers() {
        return count("answers");
    }

    /** Takes what follows "from". */
    public int count(String rows) {
        return sql(handle -> handle.select("select count(*) from " + rows)
                .mapTo(Integer.class)
                .one());
    }

    public List<String> tablesThatName(Person person) {
        return sql(handle -> handle
                .select("select tablename from pg_tables where schemaname = current_schema()")
                .mapTo(String.class)
                .list()
                .stream()
                .filter(table -> handle.select(
                                "select exists (select from " + table + " t where strpos(cast(t as text), ?) > 0)",
                                person.id())
                        .mapTo(Boolean.class)
                        .one())
                .toList());
    }

    /** Makes this option the right one, as a member who may. */
    public void rekey(Person owner, int question, String optionText) {
        Surface found = tap(owner, ask(owner, channel, "/quiz edit q" + question), "Open");
        Surface form = tap(owner, found, "Change the answer");
        owner.tick(form, TestBanks.letters(form, optionText).get(0) + ". " + optionText);
        tap(owner, submit(owner), "Save");
    }

    @Override
    public void afterEach(ExtensionContext context) {
        if (bot != null) {
            bot.close();
        }
        List<String> violations = slack.violations();
        slack.close();
        TestDatabase.drop(environment.get("DATABASE_URL"));
        assertThat(violations).isEmpty();
    }
}
