package dev.studyhall.benchmark;

import dev.studyhall.app.ServedJar;
import dev.studyhall.sandbox.Person;
import java.util.List;

/** The bot and stock Bolt take turns on the same posts, so that both meet the machine in the same state. */
final class SustainedRow implements Benchmark.Row {
    @Override
    public void run(Report report) throws Exception {
        try (Stage stage = new Stage()) {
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
                Stage.Post post = stage.post(false);
                Round one = Round.play(stage, bot, post, members, () -> stage.answersTo(post));
                Round other = Round.play(stage, stock, post, members, () -> stage.count("select count(*) from clicks"));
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
    }
}
