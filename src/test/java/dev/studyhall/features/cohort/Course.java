package dev.studyhall.features.cohort;

import de.siegmar.fastcsv.reader.CsvReader;
import dev.studyhall.core.exam.Exam;
import dev.studyhall.core.exam.Topic;
import dev.studyhall.core.question.Bank;
import dev.studyhall.sandbox.Message;
import dev.studyhall.sandbox.Person;
import dev.studyhall.sandbox.Surface;
import dev.studyhall.sandbox.files.SlackFile;
import dev.studyhall.scenario.Classroom;
import dev.studyhall.scenario.TestBanks;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A classroom whose bank has six objectives, and whose channel can follow a plan. Ada organises it. */
public record Course(Classroom room) {
    public static final List<String> TOPICS = List.of("1.1", "1.2", "1.3", "2.1", "2.2", "3.1");

    public static final Exam EXAM = new Exam(
            "pmle",
            "A test exam",
            "https://example.com/guide",
            null,
            null,
            null,
            List.of(
                    new Exam.Domain(
                            "1",
                            "Training",
                            50,
                            List.of(
                                    new Topic("1.1", "Data"),
                                    new Topic("1.2", "Hardware"),
                                    new Topic("1.3", "Tuning"))),
                    new Exam.Domain(
                            "2", "Serving", 25, List.of(new Topic("2.1", "Endpoints"), new Topic("2.2", "Batches"))),
                    new Exam.Domain("3", "Monitoring", 25, List.of(new Topic("3.1", "Drift")))));

    /** Twenty questions on each objective. */
    public static List<Bank> bank() {
        return List.of(new Bank(
                EXAM,
                IntStream.range(0, 120)
                        .mapToObj(number -> TestBanks.question(number, 1, 4)
                                .filedUnder(topicOf(number).substring(0, 1), topicOf(number)))
                        .toList()));
    }

    public static String topicOf(int number) {
        return TOPICS.get(number % TOPICS.size());
    }

    public static String topicOf(Surface question) {
        return topicOf(TestBanks.number(question));
    }

    public void open() {
        room.open(bank());
        room.say(room.ada, "/quiz setup pmle 09:00 weekdays");
    }

    /** Ten weeks from Monday 4 January. */
    public void openWithPlan() {
        open();
        start("15 March");
    }

    public void start(String date) {
        room.tap(room.ada, room.ask(room.ada, room.channel, "/quiz plan until " + date), "Start the plan");
        room.bot.settle();
    }

    public List<Message> inChannel(String words) {
        room.bot.settle();
        return room.channel.messages().stream()
                .filter(message -> message.text().contains(words))
                .toList();
    }

    public List<Message> weekPosts() {
        return inChannel("📅 Week ");
    }

    public Surface join(Person person, String choice) {
        return room.tap(person, room.tap(person, Classroom.last(weekPosts()), "Join"), choice);
    }

    public void share(Person... people) {
        Stream.of(people).forEach(person -> join(person, "Share my progress"));
    }

    public Message table() {
        return room.ask(room.ada, room.channel, "/quiz cohort");
    }

    /** The table's text, with ordinary spaces. */
    public String tableText() {
        return table().text().replace('\u00a0', ' ');
    }

    public List<Message> toldTo(Person person, String words) {
        room.bot.settle();
        return person.notifications().stream()
                .filter(message -> message.text().contains(words))
                .toList();
    }

    /** Returns the question's number. */
    public int practise(Person person, String topic, boolean right) {
        Message question = room.ask(person, room.channel, "/quiz pmle " + topic);
        room.answer(person, question, (right ? TestBanks.right(question) : TestBanks.wrong(question)).subList(0, 1));
        return TestBanks.number(question);
    }

    public String nudge(String button, String line) {
        Surface form = room.tap(room.ada, table(), button);
        room.ada.fill(form, "Add a line", line);
        return room.submit(room.ada).text();
    }

    /** By Slack id, each row's cells by their column. */
    public Map<String, Map<String, String>> csv() {
        room.say(room.ada, "/quiz cohort csv");
        room.bot.awaitReplies();
        SlackFile file = Classroom.last(room.ada.directMessages().stream()
                .flatMap(message -> message.files().stream())
                .filter(it -> !it.isImage())
                .toList());
        return CsvReader.builder()
                .ofNamedCsvRecord(new String(file.bytes(), StandardCharsets.UTF_8).substring(1))
                .stream()
                .collect(Collectors.toMap(row -> row.getField("Slack id"), row -> row.getFieldsAsMap()));
    }
}
