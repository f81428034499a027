package dev.studyhall.benchmark.row;

import static org.assertj.core.api.Assertions.assertThat;

import dev.studyhall.app.ServedJar;
import dev.studyhall.benchmark.Benchmark;
import dev.studyhall.benchmark.BenchmarkReport;
import dev.studyhall.benchmark.BenchmarkSetup;
import dev.studyhall.benchmark.BusyMember;
import dev.studyhall.benchmark.Past;
import dev.studyhall.benchmark.Round;
import dev.studyhall.benchmark.Timings;
import dev.studyhall.sandbox.Channel;
import dev.studyhall.sandbox.Person;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** One channel of 1,000 members, after 100 and 1,000 days: every command, Home, a tap and the weekly post. */
public final class HistoryRow implements Benchmark.Row {
    /** {@code undo} is SQL that lets the same command do its work again. */
    private record Typed(String line, boolean byOrganiser, String proof, String undo) {}

    private static final String RUN_AGAIN = "update groups set state = 'RUNNING'";

    private static final String END_ROUND = "update live_rounds set phase = 'ENDED', ending = 'STOPPED'";
    private static final List<Typed> COMMANDS = List.of(
            member("status", "PMLE"),
            member("leaderboard all", "point"),
            member("leaderboard all workspace", "point"),
            member("leaderboard", "point"),
            member("leaderboard month", "point"),
            member("pmle", "PMLE practice"),
            member("review", ""),
            member("mock pmle", "1 of"),
            member("stats", "PMLE stats"),
            member("goal pmle 30 June", "30 Jun"),
            member("remind 7am", "07:00"),
            member("exams", "questions"),
            member("exams pmle", "of the exam"),
            member("history", ""),
            member("team join Red", "Red"),
            member("team", "Red"),
            member("hide", ""),
            member("show", ""),
            member("settings", ""),
            member("forget me", "rase"),
            member("help", "/quiz"),
            member("today", "📚"),
            member("book", "target"),
            member("search endpoint", "questions"),
            member("saved", "saved"),
            member("cheatsheet", "cheat sheet"),
            member("import", ""),
            member("add pmle", ""),
            organiser("edit endpoint", "In use", null),
            organiser("export pmle", "I have sent you", null),
            organiser("now", "", """
                    update posts set closes_at = made_at, ordinal = -abs(hashtext(cast(id as text)))
                    where not scheduled and closes_at > made_at"""),
            organiser("live", "posting the lobby", END_ROUND),
            organiser("live misses", "posting the lobby", END_ROUND),
            organiser("ask on", "is on", null),
            organiser("focus serving", "Serving", null),
            organiser("season", "season", null),
            organiser("plan until in 10 weeks", "proposal", null),
            organiser("cohort", "no study plan", null),
            member("passed", "How did"),
            organiser("pause", "aused", RUN_AGAIN),
            organiser("resume", "", null),
            organiser("stop", "topped", RUN_AGAIN),
            organiser("setup pmle 11:00 everyday", "PMLE", null));

    /** These have a target for p99 too. */
    private static final List<String> QUICK =
            List.of("status", "now", "reports", "leaderboard all", "leaderboard all workspace");

    private static final List<String> FLAT = Stream.concat(QUICK.stream(), Stream.of("Home", "tap", "weekly post"))
            .toList();

    private static Typed member(String line, String proof) {
        return new Typed(line, false, proof, null);
    }

    private static Typed organiser(String line, String proof, String undo) {
        return new Typed(line, true, proof, undo);
    }

    @Override
    public void run(BenchmarkReport report) throws Exception {
        int days = report.size(100, 15);
        Map<String, Timings> small = measure(report, days, false);
        Map<String, Timings> large = measure(report, 10 * days, true);
        assertThat(large.keySet().stream().map(line -> line.split(" ", 2)[0])).containsAll(documentedVerbs());
        large.forEach((name, slow) -> {
            Timings quick = small.get(name);
            String medians = String.format(
                    Locale.ENGLISH, "%s: median %.0f, then %.0f ms", name, quick.percentile(50), slow.percentile(50));
            double ratio = slow.percentile(50) / quick.percentile(50);
            if (FLAT.contains(name)) {
                report.atMost(medians, ratio, 2, "times");
            } else {
                report.note(medians, ratio, "times");
            }
            if (QUICK.contains(name)) {
                report.under(name + ": p99 at the larger size", slow.percentile(99), 100, "ms");
            }
        });
    }

    private static List<String> documentedVerbs() throws IOException {
        return Pattern.compile("(?m)^\\| `/quiz ([a-z]+)")
                .matcher(Files.readString(Path.of("docs/commands.md")))
                .results()
                .map(found -> found.group(1))
                .toList();
    }

    private static Map<String, Timings> measure(BenchmarkReport report, int days, boolean withBusyMember)
            throws Exception {
        try (BenchmarkSetup stage = new BenchmarkSetup()) {
            ServedJar earlier = stage.start(ServedJar.Transport.HTTP);
            Channel channel = stage.scheduledChannel();
            List<Person> members = stage.members(1_000);
            members.forEach(channel::add);
            earlier.close();
            Past.ofChannels(stage, Map.of(channel, BenchmarkSetup.ids(members)), days);
            stage.sql.execute(
                    "insert into exams (workspace_id, id, owners) values (?, 'pmle', array[?])",
                    stage.organiser.teamId(),
                    stage.organiser.id());
            stage.startAfterUpkeep();

            Map<String, Timings> timings = new LinkedHashMap<>();
            int samples = report.size(300, 10);
            BenchmarkSetup.Post post = stage.post(channel, false);
            timings.put("tap", new Timings());
            timings.put("reports", new Timings());
            // Each `reports` finds a new answer to a question that most get wrong, which is its most work.
            for (int i = -samples / 3; i < samples; i++) {
                Person member = members.get(Math.floorMod(i, members.size()));
                (i < 0 ? new Timings() : timings.get("tap")).add(member.click(post.message(), Round.letter(i)));
                stage.slack.await(ServedJar.PATIENCE, () -> post.replyTo(member).isPresent());
                assertThat(post.replyTo(member).orElseThrow().text()).contains(days + "-day streak");
                stage.type(
                        stage.organiser, channel, "/quiz reports", "", i < 0 ? new Timings() : timings.get("reports"));
                stage.sql.execute("delete from reports");
            }
            if (withBusyMember) {
                BusyMember.measure(report, stage, post, members.subList(400, 900));
            }
            timings.put("Home", sample(samples, (i, into) -> into.add(HomeRow.open(stage, members.get(i)))));
            timings.put(
                    "weekly post", sample(report.size(6, 3), (i, into) -> into.add(WeeklyRow.post(stage, channel))));
            for (Typed typed : COMMANDS) {
                int count =
                        QUICK.contains(typed.line()) ? samples : typed.line().startsWith("export") ? 6 : samples / 5;
                timings.put(typed.line(), sample(count, (i, into) -> {
                    stage.type(
                            typed.byOrganiser() ? stage.organiser : members.get(i),
                            channel,
                            "/quiz " + typed.line(),
                            typed.proof(),
                            into);
                    Optional.ofNullable(typed.undo()).ifPresent(stage.sql::execute);
                }));
                stage.slack.clearLog();
            }
            return timings;
        }
    }

    /** A third as many come first, to warm up. */
    private static Timings sample(int count, BiConsumer<Integer, Timings> once) {
        Timings timings = new Timings();
        for (int i = 0; i < count + count / 3; i++) {
            once.accept(i, i < count / 3 ? new Timings() : timings);
        }
        return timings;
    }
}
