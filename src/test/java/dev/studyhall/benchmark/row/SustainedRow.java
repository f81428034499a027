package dev.studyhall.benchmark.row;

import dev.studyhall.app.ServedJar;
import dev.studyhall.benchmark.Benchmark;
import dev.studyhall.benchmark.BenchmarkReport;
import dev.studyhall.benchmark.BenchmarkSetup;
import dev.studyhall.benchmark.QuestionText;
import dev.studyhall.benchmark.Round;
import dev.studyhall.benchmark.StockBolt;
import dev.studyhall.sandbox.Person;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;

/** The bot and stock Bolt take turns on the same posts, so that both meet the machine in the same state. */
public final class SustainedRow implements Benchmark.Row {
    @Override
    public void run(BenchmarkReport report) throws Exception {
        try (BenchmarkSetup stage = new BenchmarkSetup()) {
            List<Person> members = stage.members(report.size(5_000, 300));
            ServedJar bot = stage.start(ServedJar.Transport.HTTP);
            stage.sql.execute(StockBolt.TABLE);
            ServedJar stock = stage.start(
                    ServedJar.settings(stage.slack, ServedJar.Transport.HTTP),
                    List.of("-cp", System.getProperty("java.class.path"), StockBolt.class.getName()));

            Round ours = Round.NONE;
            Round theirs = Round.NONE;
            int measured = report.size(6, 1);
            for (int round = -report.size(2, 1); round < measured; round++) {
                stage.slack.deliverOverHttp(bot.events());
                List<BenchmarkSetup.Post> posts = Round.posts(stage);
                Round one = Round.play(stage, bot, posts, members, () -> stage.count("select count(*) from answers"));
                Round other =
                        Round.play(stage, stock, posts, members, () -> stage.count("select count(*) from clicks"));
                if (round >= 0) {
                    ours = ours.plus(one);
                    theirs = theirs.plus(other);
                }
            }
            ours.describe(report, "Studyhall");
            theirs.describe(report, "stock Bolt");
            report.exactly(
                    "answers completed, by both", ours.answers() + theirs.answers(), 2L * measured * members.size());
            report.atLeast("Studyhall against stock Bolt", ours.perSecond() / theirs.perSecond(), 1.5, "times");
        }
        String earlier = System.getenv("BENCHMARK_EARLIER_JAR");
        if (earlier != null) {
            compare(report, Path.of(earlier).toAbsolutePath());
        }
    }

    /** Each jar has a database of its own, and both serve the same imported questions. */
    private static void compare(BenchmarkReport report, Path earlierJar) throws Exception {
        try (BenchmarkSetup present = new BenchmarkSetup();
                BenchmarkSetup earlier = new BenchmarkSetup(earlierJar)) {
            List<Callable<Round>> sides = List.of(side(report, present), side(report, earlier));
            Round[] sums = {Round.NONE, Round.NONE};
            for (int round = -report.size(2, 1); round < report.size(6, 1); round++) {
                for (int turn = 0; turn < 2; turn++) {
                    int side = Math.floorMod(round + turn, 2);
                    Round played = sides.get(side).call();
                    sums[side] = round < 0 ? sums[side] : sums[side].plus(played);
                }
            }
            sums[0].describe(report, "this jar");
            sums[1].describe(report, "the earlier jar");
            report.atLeast("this jar against the earlier one", sums[0].perSecond() / sums[1].perSecond(), 1, "times");
        }
    }

    private static Callable<Round> side(BenchmarkReport report, BenchmarkSetup stage) throws Exception {
        List<Person> members = stage.members(report.size(5_000, 300));
        ServedJar bot = stage.start(ServedJar.Transport.HTTP);
        stage.study(QuestionText.LETTERED.file(300));
        return () -> Round.play(stage, bot, members);
    }
}
