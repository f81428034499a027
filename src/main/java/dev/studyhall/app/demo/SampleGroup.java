package dev.studyhall.app.demo;

import dev.studyhall.app.ManualClock;
import dev.studyhall.app.Studyhall;
import dev.studyhall.sandbox.Channel;
import dev.studyhall.sandbox.Message;
import dev.studyhall.sandbox.Person;
import dev.studyhall.sandbox.Sandbox;
import dev.studyhall.sandbox.preview.PreviewHost;
import java.time.DayOfWeek;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.ZoneId;
import java.time.temporal.TemporalAdjusters;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;

/** A study group whose days pass on request. Members answer as a day ends, so the newest post waits for everyone. */
public final class SampleGroup implements PreviewHost {
    private static final ZoneId ZONE = ZoneId.of("Europe/London");
    private static final LocalTime AFTER_THE_POST = LocalTime.of(9, 30);
    private static final int DAYS_OF_HISTORY = 14;
    /** By the organiser alone, so that one member has a readiness figure and reviews. */
    private static final int PRACTICE_A_DAY = 2;

    private static final int DAYS_TO_EXAM = 56;

    private static final String NOT_SHARING = "Puffin";

    /** Lets work that the bot has put a second or two ahead come due. */
    private static final Duration GESTURE = Duration.ofSeconds(2);

    /** Lets a live round's counter catch up. */
    private static final Duration UNTIL_COUNTED = Duration.ofSeconds(4);

    private final Sandbox slack;
    private final Studyhall bot;
    private final ManualClock clock;
    private final AnswerKey key;
    private final RandomGenerator random;
    private final List<SampleMember> members;
    private final SamplePlayers players;
    private final Person organiser;
    private final Person newcomer;
    private final Set<String> postsMet = new HashSet<>();

    public SampleGroup(Sandbox slack, Studyhall bot, ManualClock clock, AnswerKey key, RandomGenerator random) {
        this.slack = slack;
        this.bot = bot;
        this.clock = clock;
        this.key = key;
        this.random = random;
        players = new SamplePlayers(slack, bot, key, random);
        organiser = slack.addAdmin("Otter", ZONE);
        members = List.of(
                new SampleMember(organiser, "Gradients", 0.75, 1),
                member("Heron", "America/New_York", "Tensors", 0.85, 1),
                member("Lynx", "Europe/Berlin", "Gradients", 0.8, 0.9),
                member("Badger", "Europe/London", "Tensors", 0.6, 0.95),
                member("Gecko", "Asia/Kolkata", "Tensors", 0.65, 0.85),
                member("Puffin", "Europe/Lisbon", "Gradients", 0.5, 0.85),
                member("Walrus", "Europe/Oslo", "Gradients", 0.45, 0.65));
        newcomer = slack.addPerson("Newt", ZONE);
    }

    /** Where the clock has to start for the history to end on the given day. */
    public static Instant founding(LocalDate today) {
        return today.minusDays(DAYS_OF_HISTORY).atTime(8, 30).atZone(ZONE).toInstant();
    }

    public void makeHistory(Runnable beforeEachDay) {
        LocalDate last = today().plusDays(DAYS_OF_HISTORY);
        Person[] everyone = slack.people().toArray(Person[]::new);
        Channel study = slack.addChannel("pmle-study", everyone);
        slack.addChannel("general", everyone);
        organiser.say(study, "This is sample data. We are simulated members, and the bot that we talk to is real.");
        setUp(study, last.plusDays(DAYS_TO_EXAM));
        members.forEach(member -> member.person().type(study, "/quiz team join " + member.team()));
        runTo(today());
        while (today().isBefore(last)) {
            beforeEachDay.run();
            nextDay(newcomer);
            members.get(0).practise(study, PRACTICE_A_DAY, key, random, bot);
        }
        slack.people().forEach(Person::reload);
    }

    @Override
    public Instant now() {
        return clock.instant();
    }

    @Override
    public String caption(Person person) {
        return person.equals(organiser) ? "organiser" : person.equals(newcomer) ? "new here" : "";
    }

    @Override
    public void settle(Person viewer) {
        clock.runTo(now().plus(GESTURE), bot);
        if (players.play(members.stream()
                .filter(member -> !member.person().equals(viewer))
                .toList())) {
            clock.runTo(now().plus(UNTIL_COUNTED), bot);
        }
    }

    @Override
    public void nextDay(Person viewer) {
        liveUntil(today().plusDays(1), viewer);
    }

    @Override
    public void nextWeek(Person viewer) {
        liveUntil(today().with(TemporalAdjusters.next(DayOfWeek.MONDAY)), viewer);
    }

    /** Every day, so that there is a question today whichever day the demo is started on. */
    private void setUp(Channel study, LocalDate examDate) {
        organiser.type(study, "/quiz setup pmle 09:00 everyday");
        bot.awaitReplies();
        organiser.type(study, "/quiz plan until " + examDate);
        bot.awaitReplies();
        organiser.click(
                organiser.ephemerals(study).get(organiser.ephemerals(study).size() - 1), "Start the plan");
        clock.runTo(now().plus(GESTURE), bot);
        Message week = study.messages().get(study.messages().size() - 1);
        for (SampleMember member : members) {
            member.join(week, !member.person().name().equals(NOT_SHARING), bot);
        }
    }

    private void liveUntil(LocalDate last, Person viewer) {
        while (today().isBefore(last)) {
            newPosts()
                    .forEach(post -> key.find(post.text())
                            .ifPresent(letters -> members.stream()
                                    .filter(member -> !member.person().equals(viewer))
                                    .forEach(member -> member.mayAnswer(post, letters, random, bot))));
            runTo(today().plusDays(1));
        }
    }

    private Stream<Message> newPosts() {
        return slack.channels().stream()
                .filter(channel -> channel.kind() != Channel.Kind.DIRECT)
                .flatMap(channel -> channel.messages().stream())
                .filter(message ->
                        postsMet.add(message.id()) && message.buttons().contains("A"));
    }

    private void runTo(LocalDate day) {
        clock.runTo(day.atTime(AFTER_THE_POST).atZone(ZONE).toInstant(), bot);
    }

    private LocalDate today() {
        return LocalDate.ofInstant(now(), ZONE);
    }

    private SampleMember member(String name, String zone, String team, double skill, double attendance) {
        return new SampleMember(slack.addPerson(name, ZoneId.of(zone)), team, skill, attendance);
    }
}
